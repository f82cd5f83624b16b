"""Telling the ledger which commit descends from which."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from run_ledger import errors
from run_ledger.git import revisions as git_revisions
from run_ledger.git.history import Clone
from run_ledger.methods.decorators import returns, returns_after_steps
from run_ledger.models import CodeVersionUse, Commit, FoundCommits
from run_ledger.transport.calls import Call, PagedCall, Steps, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2

Folder = str | os.PathLike[str]

_MOST_COMMITS = 20_000
_MOST_BYTES = 12 << 20  # The ledger takes requests of 16 MiB.
_RECENT_COMMITS = 200
# Small enough that recording them does not hold up the ledger's other work.
_COMMITS_PER_SYNC_REQUEST = 5_000


class CommitMethods:
    @returns
    def find_commits(self, ids: Iterable[str]) -> Call[FoundCommits]:
        """Say which of up to 20,000 commits the ledger has."""
        return _find(ids)

    @returns
    def record_commits(self, commits: Iterable[Commit]) -> Call[int]:
        """Record up to 20,000 commits, and return the number that were new."""
        return unary(encode(api.RecordCommitsRequest, commits=commits), _recorded)

    @returns_after_steps
    def sync_commits(
        self, folder: Folder, revisions: str | Sequence[str] = ("HEAD",), *, place_versions: bool = False
    ) -> Steps[int]:
        """Send the commits that these revisions reach and the ledger lacks. Return the number that were new.

        `place_versions` adds those of every version that the ledger has seen, and refuses a shallow clone.
        """
        clone = Clone.open(folder)
        tips = [git_revisions.resolve(clone, revision) for revision in _listed(revisions)]
        if place_versions:
            git_revisions.require_full_history(clone)
            tips += git_revisions.commits_of(clone, (yield from _versions_of([])))
        missing = yield from _missing_commits(clone, tips)
        recorded = 0
        for batch in _batches(clone.read(missing), _COMMITS_PER_SYNC_REQUEST):
            [added] = yield unary(api.RecordCommitsRequest(commits=batch), _recorded)
            recorded += added
        return recorded


@dataclass
class NamedCode:
    """The code that a request names, and the commits that the ledger needs to understand it."""

    introduced: list[str]
    fixed: list[str]
    versions: list[str]
    commits: list[terms_pb2.Commit] = field(default_factory=list)


def resolve_code(
    repository: Folder | None,
    pipelines: Sequence[str],
    *,
    introduced: str | Sequence[str],
    fixed: str | Sequence[str],
    versions: str | Sequence[str],
) -> Steps[NamedCode]:
    """With a repository, git revisions become commit ids. A name that the ledger knows as a version stays."""
    named = NamedCode(_listed(introduced), _listed(fixed), _listed(versions))
    if repository is None:
        return named
    clone, seen = Clone.open(repository), (yield from _versions_of(pipelines))
    if named.introduced or named.fixed:
        git_revisions.require_full_history(clone)
        git_revisions.require_same_repository(clone, seen)
    named.introduced = [git_revisions.resolve(clone, revision) for revision in named.introduced]
    named.fixed = [git_revisions.resolve(clone, revision) for revision in named.fixed]
    tips = [*named.introduced, *named.fixed, *git_revisions.commits_of(clone, seen)]
    for index, name in enumerate(named.versions):
        is_version = name == "unknown" or any((use.version or "").startswith(name) for use in seen)
        if not is_version and (commit := git_revisions.look_up(clone, name)):
            git_revisions.require_same_repository(clone, seen)
            named.versions[index] = commit
            tips.append(commit)

    missing = yield from _missing_commits(clone, tips)
    newest_first = dict(islice(reversed(missing.items()), _MOST_COMMITS))
    named.commits = next(_batches(clone.read(newest_first), _MOST_COMMITS), [])
    if len(named.commits) < len(missing) and named.introduced:
        raise errors.LimitExceeded(
            f"the ledger lacks {len(missing):,} commits, which is more than one request carries. "
            "Send them first with `run-ledger code sync`."
        )
    return named


def _missing_commits(clone: Clone, tips: Sequence[str]) -> Steps[dict[str, list[str]]]:
    """The parents of each commit that the ledger lacks, oldest first.

    It asks about the tips, then about recent commits, and only then about the rest. Each commit that the ledger
    has with all of its ancestors ends the walk there.
    """
    complete: set[str] = set()
    known: set[str] = set()

    def ask(commits: Iterable[str]) -> Steps[None]:
        ids = list(commits)
        for start in range(0, len(ids), _MOST_COMMITS):
            [answer] = yield _find(ids[start : start + _MOST_COMMITS])
            complete.update(answer.complete)
            known.update(answer.complete, answer.known)

    yield from ask(set(tips))
    if complete.issuperset(tips):
        return {}
    yield from ask(recent := clone.ancestors(tips, without=complete, limit=_RECENT_COMMITS))
    parents = clone.ancestors(tips, without=complete)
    yield from ask(parents.keys() - recent)
    # The ledger keeps a commit as it first hears of it, and a shallow clone knows neither the parents nor the
    # changed files of its oldest ones.
    left_out = known | clone.shallow_boundary()
    return {commit: parents[commit] for commit in reversed(parents) if commit not in left_out}


def _versions_of(pipelines: Sequence[str]) -> Steps[list[CodeVersionUse]]:
    """No names means all pipelines."""
    versions: list[CodeVersionUse] = []
    for pipeline in pipelines or [""]:
        request = encode(api.ListCodeVersionsRequest, pipeline=pipeline, only_code=True)
        versions += yield PagedCall(request, lambda page: decode_all(CodeVersionUse, page.versions), None)
    return versions


def _batches(commits: Iterable[terms_pb2.Commit], most: int) -> Iterator[list[terms_pb2.Commit]]:
    batch: list[terms_pb2.Commit] = []
    size = 0
    for commit in commits:
        size += (own_size := commit.ByteSize())
        if batch and (len(batch) == most or size > _MOST_BYTES):
            yield batch
            batch, size = [], own_size
        batch.append(commit)
    if batch:
        yield batch


def _listed(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _recorded(response: api.RecordCommitsResponse) -> int:
    return response.recorded


def _find(ids: Iterable[str]) -> Call[FoundCommits]:
    return unary(encode(api.FindCommitsRequest, ids=ids), lambda response: decode(FoundCommits, response))
