"""A made-up git repository, whose commits know from their files' lines whether they have the bug."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from run_ledger.v1 import terms_pb2

LIBRARY = "library.py"
"""The file in which the bug comes and goes."""


class Line(NamedTuple):
    path: str
    text: str
    added_by: str


@dataclass(frozen=True, eq=False)
class Commit:
    id: str
    parents: tuple["Commit", ...]
    subject: str
    at_us: int
    added: frozenset[Line]
    removed: frozenset[Line]

    @property
    def lines(self):
        return self.added - self.removed

    @property
    def bugs(self):
        """The ids of the commits that brought the copies of the bug that it has."""
        return {line.added_by for line in self.lines if line.text == "bug"}

    def bugs_but_for(self, fixes):
        """The copies of the bug that it would have if only these fixes worked."""
        removed = (commit.removed for commit in self.history() if commit in fixes)
        return {line.added_by for line in self.added.difference(*removed) if line.text == "bug"}

    def fingerprint(self, paths):
        content = sorted({(line.path, line.text) for line in self.lines if line.path in paths})
        return hashlib.sha256(repr((sorted(paths), content)).encode()).hexdigest()[:16]

    def history(self):
        for commit in (found := [self]):  # It grows while it is walked.
            found += [parent for parent in commit.parents if parent not in found]
        return found

    def message(self):
        changed = self.lines ^ self.parents[0].lines if self.parents else self.lines
        return terms_pb2.Commit(
            id=self.id,
            parents=[parent.id for parent in self.parents],
            committed_at_us=self.at_us,
            subject=self.subject,
            paths=sorted({line.path for line in changed}),
        )

    def __repr__(self):
        return f"{self.id[:7]} ({self.subject})"


class Repository:
    def __init__(self, random, clock, paths):
        self.random, self.clock, self.paths = random, clock, paths
        self.commits, self.introduced, self.fixed, self.branches = [], [], [], {}
        self.branches["release"] = self._commit("main", "begin")

    def harmless_change(self):
        """Prose, other code, or a merge. A merge may carry the bug or its fix to the other branch."""
        branch, other = self.random.sample(sorted(self.branches), 2)
        if self.random.random() < 0.3:
            return self._commit(branch, f"merge {other}", merged=self.branches[other])
        path = self.random.choice(["README.md", "README.md", "unrelated.py", *self.paths])
        return self._commit(branch, f"edit {path}", add=(path, f"line {len(self.commits)}"))

    def bring_bug(self, branch):
        """For the first time, by a cherry-pick, or by reverting its fix."""
        if not self.branches[branch].bugs:
            self.introduced.append(self._commit(branch, "bring the bug", add=(LIBRARY, "bug")))
        return self.branches[branch]

    def fix_bug(self, branch):
        """A revert brings back an earlier fingerprint, and any other fix makes a new one."""
        if bugs := {line for line in self.branches[branch].lines if line.text == "bug"}:
            add = self.random.choice([None, (LIBRARY, "fix")])
            self.fixed.append(self._commit(branch, "fix" if add else "revert", add=add, remove=bugs))
        return self.branches[branch]

    def _commit(self, branch, subject, *, add=None, remove=(), merged=None):
        parents = tuple(dict.fromkeys(filter(None, [self.branches.get(branch), merged])))
        commit_id = self.random.randbytes(20).hex()
        added = frozenset([Line(*add, commit_id)] if add else []).union(*(item.added for item in parents))
        removed = frozenset(remove).union(*(item.removed for item in parents))
        commit = Commit(commit_id, parents, f"{branch}: {subject}", self.clock.now_us(), added, removed)
        print("commit", commit, "after", *(parent.id[:7] for parent in parents))
        self.commits.append(commit)
        self.branches[branch] = commit
        return commit
