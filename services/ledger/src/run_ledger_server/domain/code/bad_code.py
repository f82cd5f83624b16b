"""Which code the revocations cover."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from run_ledger_server.domain.questions import NOW
from run_ledger_server.domain.state.code_version import JobCode, Revocation
from run_ledger_server.domain.state.commits import CommitGraph
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline

_COMMIT_AS_NAME = re.compile(r"[0-9a-f]{7,64}")


class Match(NamedTuple):
    """A revocation that concerns some code."""

    revocation: Revocation
    unplaced_since_us: int | None = None
    """Set if the code may or may not be in the revoked range: when the first such commit was made."""


class BadCode:
    """The revocations of one moment. It keeps its answers, so make a new one after any event."""

    def __init__(
        self,
        state: State,
        as_of: int = NOW,
        *,
        commits: CommitGraph | None = None,
        proposed: Iterable[Revocation] = (),
        only_proposed: bool = False,
    ) -> None:
        """With `commits` and `proposed`, it answers as if those had been recorded."""
        self.state, self.as_of, self.commits = state, as_of, commits or state.commits
        self._recorded = {} if only_proposed else state.revocations
        self._proposed: dict[str, list[Revocation]] = {}
        for revocation in proposed:
            self._proposed.setdefault(revocation.pipeline, []).append(revocation)
        self._matches: dict[tuple[str, JobCode], list[Match]] = {}

    def in_force(self, pipeline: str) -> list[Revocation]:
        scopes = {"": None, pipeline: None}
        recorded = [
            item for scope in scopes for item in self._recorded.get(scope, ()) if item.is_in_force(self.as_of)
        ]
        return recorded + [item for scope in scopes for item in self._proposed.get(scope, ())]

    def matches(self, pipeline: str, code: JobCode) -> list[Match]:
        if (found := self._matches.get((pipeline, code))) is None:
            each = (self._match(revocation, pipeline, code) for revocation in self.in_force(pipeline))
            found = self._matches[pipeline, code] = list(filter(None, each))
        return found

    def is_revoked(self, pipeline: str, code: JobCode, exempt_through: int = 0) -> bool:
        """Whether it gets no work. A revocation by time of writing keeps no code from work."""
        return any(
            since_us is None and item.written_before_us is None and item.position > exempt_through
            for item, since_us in self.matches(pipeline, code)
        )

    def is_unplaced(self, pipeline: str, code: JobCode) -> bool:
        return any(match.unplaced_since_us is not None for match in self.matches(pipeline, code))

    def commit_of(self, pipeline: str, code: JobCode) -> str | None:
        """The commit whose ancestry it has. A checkout with uncommitted changes takes one with its fingerprint."""
        known: Pipeline | None = self.state.pipelines.get(pipeline)
        if known and "+" in code.version and (commit := known.dirty_fingerprints.get(code.fingerprint)):
            return commit
        return self._base_commit(code.version)

    def contains(self, pipeline: str, code: JobCode, commit: str) -> bool | None:
        """None if the code cannot be placed."""
        own = self.commit_of(pipeline, code)
        return self.commits.contains(own, commit) if own else None

    def is_same_code(self, code: JobCode, versions: Collection[str], fingerprints: Collection[str]) -> bool:
        """Whether it is one of these versions, has one of their fingerprints, or differs from one only in prose."""
        if code.version in versions or code.fingerprint in fingerprints:
            return True
        if fingerprints and code.fingerprint != code.version:
            return False  # Fingerprints know better than the paths of commits do.
        own = self._apart_from_prose(code.version)
        return own is not None and any(own == self._apart_from_prose(version) for version in versions)

    def _match(self, revocation: Revocation, pipeline: str, code: JobCode) -> Match | None:
        if revocation.introduced:
            return self._match_range(revocation, pipeline, code)
        if revocation.any_version or code.version == revocation.version:
            return Match(revocation)
        is_same = revocation.flows and self.is_same_code(code, [revocation.version], revocation.fingerprints)
        return Match(revocation) if is_same else None

    def _match_range(self, revocation: Revocation, pipeline: str, code: JobCode) -> Match | None:
        if "+" in code.version and code.fingerprint in revocation.fingerprints:
            return Match(revocation)  # Uncommitted changes have brought the revoked code back.
        doubtful_us = []
        for introduced in revocation.introduced:
            has_bug = self.contains(pipeline, code, introduced)
            if has_bug is None:
                doubtful_us.append(self.commits.nodes[introduced].committed_at_us)
            elif has_bug and not self._has_fix_for(pipeline, code, introduced, revocation):
                return Match(revocation)
            elif parent := self._may_have_become(pipeline, code, introduced):
                doubtful_us.append(self.commits.nodes[parent].committed_at_us)
        return Match(revocation, min(doubtful_us)) if doubtful_us else None

    def _has_fix_for(self, pipeline: str, code: JobCode, introduced: str, revocation: Revocation) -> bool:
        """A later revocation that repeats a range's fixes, if it had any, adds its own for its pipeline and commits."""
        fixes = set(revocation.fixed)
        for other in self.in_force(pipeline):
            is_later = other.position > revocation.position
            if is_later and introduced in other.introduced and set(other.fixed) >= set(revocation.fixed):
                fixes.update(other.fixed)
        return any(
            self.commits.contains(fix, introduced) and self.contains(pipeline, code, fix) for fix in fixes
        )

    def _may_have_become(self, pipeline: str, code: JobCode, introduced: str) -> str | None:
        """The parent of that commit, if this code is uncommitted changes to it that no commit is known to match."""
        seen, known = self.state.versions.get(code.version), self.state.pipelines.get(pipeline)
        if "+" not in code.version or (seen and seen.code.only_prose_dirty):
            return None
        base = self._base_commit(code.version)
        is_matched = known and known.dirty_fingerprints.get(code.fingerprint)
        return base if not is_matched and base in self.commits.nodes[introduced].parents else None

    def _base_commit(self, version: str) -> str | None:
        seen = self.state.versions.get(version)
        name = (seen and seen.code.commit) or version.partition("+")[0]
        fits = self.commits.starting_with(name) if _COMMIT_AS_NAME.fullmatch(name) else []
        return fits[0] if len(fits) == 1 else None

    def _apart_from_prose(self, version: str) -> tuple[str, str] | None:
        """Equal for two versions that differ only in prose: a commit, and a digest of uncommitted changes."""
        if not (commit := self._base_commit(version)):
            return None
        seen = self.state.versions.get(version)
        return self.commits.code_commit(
            commit
        ), "" if seen and seen.code.only_prose_dirty else version.partition("+")[2]
