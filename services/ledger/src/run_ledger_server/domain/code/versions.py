"""Code versions: noting them, and finding them by prefix."""

import re
from collections.abc import Sequence

from run_ledger.errors import (
    AmbiguousCodeVersion,
    LimitExceeded,
    UnknownCodeVersion,
)
from run_ledger.formatting.credentials import without_credentials
from run_ledger.v1.events_pb2 import CodeVersionSeen
from run_ledger.v1.terms_pb2 import CodeVersion
from run_ledger_server.domain import limits
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.commits import CommitGraph
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.text import checked_text, clipped, quoted

UNKNOWN = "unknown"
"""How users name the version of attempts that have none. It is stored as empty text."""

_FULL_HASH = re.compile(r"^((?:sha256:)?[0-9a-f]{12})[0-9a-f]{28,52}")
_ABBREVIATED_HASH = re.compile(r"[0-9a-f]{4,}(\+[0-9a-f]*)?")


def without_secrets(code: CodeVersion) -> CodeVersion:
    version = checked_text(code.version.strip(), "a code version", limits.NAME_LENGTH)
    if version in ("", UNKNOWN):
        return CodeVersion()
    return CodeVersion(
        version=version,
        commit=clipped(code.commit, limits.NAME_LENGTH),
        dirty_digest=clipped(code.dirty_digest, limits.NAME_LENGTH),
        only_prose_dirty=code.only_prose_dirty,
        repository=clipped(without_credentials(code.repository[: 2 * limits.TEXT_LENGTH])),
    )


def note_version(journal: Journal, code: CodeVersion) -> None:
    if (version := code.version) and version not in journal.state.versions:
        journal.record(CodeVersionSeen(code=code))


def find_version(state: State, typed: str, commits: CommitGraph | None = None) -> str:
    """The version that a name or a unique prefix stands for. A known commit is one, even if it has never run."""
    typed = typed.strip()
    if typed == UNKNOWN:
        return ""
    if found := _completed(state, typed) or _completed_commit(commits or state.commits, typed):
        return found
    raise UnknownCodeVersion(f"no version starts with {quoted(typed)}. See `run-ledger code list`.")


def find_versions(state: State, typed: Sequence[str], commits: CommitGraph | None = None) -> frozenset[str]:
    if len(typed) > limits.LIST_ITEMS:
        raise LimitExceeded(f"--produced-by takes at most {limits.LIST_ITEMS:,} versions.")
    return frozenset(find_version(state, version, commits) for version in typed)


def pinned_version(state: State, typed: str) -> str:
    """A pin may name code that no worker has shown yet, so `v1` must not turn into `v10`."""
    typed = typed.strip()
    return (
        _ABBREVIATED_HASH.fullmatch(typed)
        and (_completed(state, typed) or _completed_commit(state.commits, typed))
    ) or typed


def find_commits(commits: CommitGraph, typed: Sequence[str], option: str) -> list[str]:
    if len(typed) > limits.LIST_ITEMS:
        raise LimitExceeded(f"{option} takes at most {limits.LIST_ITEMS:,} commits.")
    found = set()
    for text in typed:
        if not (commit := _completed_commit(commits, text.strip().lower())):
            raise UnknownCodeVersion(
                f"{option} {quoted(text)}: the ledger knows no such commit. Run this in a clone that has it, "
                "or send its history with `run-ledger code sync`."
            )
        found.add(commit)
    return sorted(found)


def _completed_commit(commits: CommitGraph, typed: str) -> str | None:
    fits = commits.starting_with(typed) if _ABBREVIATED_HASH.fullmatch(typed) else []
    if len(fits) > 1:
        raise AmbiguousCodeVersion(
            f"{quoted(typed)} fits the commits {', '.join(fits[:5])}. Type more of it."
        )
    return fits[0] if fits else None


def short(version: str) -> str:
    """A version inside a sentence."""
    return _FULL_HASH.sub(r"\1", version) or UNKNOWN


def _completed(state: State, typed: str) -> str | None:
    if not typed or typed in state.versions:
        return typed or None
    commit, plus, digest = typed.partition("+")
    fits = [name for name in state.versions if name.startswith(commit) and plus + digest in name]
    # A bare commit means the clean checkout, if one was seen.
    if len(commits := {name.partition("+")[0] for name in fits}) == 1:
        fits = list(commits.intersection(fits)) or fits
    if len(fits) > 1:
        raise AmbiguousCodeVersion(f"{quoted(typed)} fits {', '.join(fits[:5])}. Type more of it.")
    return fits[0] if fits else None
