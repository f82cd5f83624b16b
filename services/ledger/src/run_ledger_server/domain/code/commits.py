"""Taking in commits from workers and clones."""

import re
from collections.abc import Sequence

from run_ledger.coverage import is_prose
from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger.v1.events_pb2 import CommitsRecorded
from run_ledger.v1.terms_pb2 import Commit
from run_ledger_server.domain import limits
from run_ledger_server.domain.apply.code_versions import to_node
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.commits import CommitGraph
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.text import clipped, quoted

_COMMIT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_COMMITS_IN_EVENT = 500


def checked_commits(state: State, given: Sequence[Commit]) -> list[Commit]:
    """Those that the ledger lacks, in the form that is recorded."""
    if len(given) > limits.COMMITS_IN_REQUEST:
        raise LimitExceeded(f"one request holds at most {limits.COMMITS_IN_REQUEST:,} commits. Send several.")
    new = {commit.id: commit for commit in given if commit.id not in state.commits.nodes}
    if len(state.commits.nodes) + len(new) > limits.COMMITS:
        raise LimitExceeded(f"the ledger holds at most {limits.COMMITS:,} commits.")
    for commit_id, commit in new.items():
        for text in (commit_id, *commit.parents):
            if not _COMMIT_ID.fullmatch(text):
                raise InvalidRequest(f"{quoted(text)} is not a commit's full id, in lower case.")
        commit.subject = clipped(commit.subject, limits.NAME_LENGTH)
        if len(commit.paths) > limits.LIST_ITEMS:
            commit.more_paths = True
            del commit.paths[limits.LIST_ITEMS :]
    return list(new.values())


def graph_with(state: State, commits: Sequence[Commit]) -> CommitGraph:
    """The graph as it would be with these commits recorded."""
    prose_only = _prose_only(state, commits)
    return state.commits.with_commits(to_node(item, prose_only=item.id in prose_only) for item in commits)


def record_commits(journal: Journal, commits: Sequence[Commit]) -> int:
    """They must have been checked. Gives the number that were still new."""
    new = [commit for commit in commits if commit.id not in journal.state.commits.nodes]
    prose_only = _prose_only(journal.state, new)
    for offset in range(0, len(new), _COMMITS_IN_EVENT):
        some = new[offset : offset + _COMMITS_IN_EVENT]
        journal.record(
            CommitsRecorded(commits=some, prose_only=[item.id for item in some if item.id in prose_only])
        )
    return len(new)


def _prose_only(state: State, commits: Sequence[Commit]) -> set[str]:
    """A file that a job names is code, wherever it lies."""
    latest = (pipeline.coverages[-1] for pipeline in state.pipelines.values() if pipeline.coverages)
    named = {path for coverage in latest for path in coverage.named} if commits else set()
    return {
        commit.id
        for commit in commits
        if not commit.more_paths and all(is_prose(path) and path not in named for path in commit.paths)
    }
