"""The commits that the ledger knows, and which of them descend from which."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class CommitNode:
    id: str
    parents: tuple[str, ...]
    committed_at_us: int
    prose_only: bool


class _Ancestry(NamedTuple):
    depth: int
    """Greater than that of every ancestor."""
    unknown: frozenset[str]
    """The ancestors that are named as parents, but are not in the graph."""
    code_commit: str
    """The last commit on its first-parent line that changed more than prose."""


@dataclass(eq=False)
class CommitGraph:
    """Commits may arrive in any order, and some never do. Answers are worked out when asked for, and kept."""

    nodes: dict[str, CommitNode] = field(default_factory=dict)
    _ancestries: dict[str, _Ancestry] = field(default_factory=dict)
    _descends_from: dict[str, dict[str, bool]] = field(default_factory=dict)
    _completions: dict[str, list[str]] = field(default_factory=dict)

    def add(self, node: CommitNode) -> None:
        if node.id in self._ancestries:  # It was an unknown ancestor, so what was worked out no longer holds.
            self._ancestries, self._descends_from = {}, {}
        self._completions.clear()
        self.nodes[node.id] = node

    def with_commits(self, nodes: Iterable[CommitNode]) -> "CommitGraph":
        """The graph as it would be with these too. This one is left as it is."""
        if not (new := [node for node in nodes if node.id not in self.nodes]):
            return self
        graph = CommitGraph(dict(self.nodes), dict(self._ancestries))
        for node in new:
            graph.add(node)
        return graph

    def starting_with(self, prefix: str) -> list[str]:
        if prefix in self.nodes:
            return [prefix]
        if prefix not in self._completions:
            self._completions[prefix] = [commit for commit in self.nodes if commit.startswith(prefix)]
        return self._completions[prefix]

    def is_complete(self, commit: str) -> bool:
        return not self._ancestry(commit).unknown

    def code_commit(self, commit: str) -> str:
        return self._ancestry(commit).code_commit

    def contains(self, commit: str, ancestor: str) -> bool | None:
        """A commit contains itself. None if the answer depends on commits that are unknown."""
        depth = self._ancestry(ancestor).depth

        def settled(other: str) -> bool | None:
            return other == ancestor if self._ancestry(other).depth <= depth else None

        answers = self._descends_from.setdefault(ancestor, {})
        if self._work_out(commit, answers, settled, lambda _, parents: any(parents)):
            return True
        # An unknown commit that both descend from cannot lie between them.
        return False if self._ancestry(commit).unknown <= self._ancestry(ancestor).unknown else None

    def difference(self, commit: str, other: str, most: int) -> list[str]:
        """The commits that the first contains and the other does not, newest first."""
        shared, found = {commit: False} | {other: True}, list[str]()
        heap = sorted((-self._ancestry(each).depth, each) for each in shared)
        waiting = sum(not is_shared for is_shared in shared.values())
        while waiting and len(found) < most:
            _, current = heapq.heappop(heap)
            waiting -= not shared[current]
            if not (node := self.nodes.get(current)):
                continue
            if not shared[current]:
                found.append(current)
            for parent in node.parents:
                if parent not in shared:
                    shared[parent] = shared[current]
                    waiting += not shared[parent]
                    heapq.heappush(heap, (-self._ancestry(parent).depth, parent))
                elif shared[current] and not shared[parent]:
                    shared[parent] = True
                    waiting -= 1
        return found

    def _ancestry(self, commit: str) -> _Ancestry:
        def unknown(other: str) -> _Ancestry | None:
            return None if other in self.nodes else _Ancestry(0, frozenset([other]), other)

        return self._ancestries.get(commit) or self._work_out(commit, self._ancestries, unknown, _inherit)

    def _work_out(
        self,
        commit: str,
        answers: dict[str, T],
        settled: Callable[[str], T | None],
        from_parents: Callable[[CommitNode, list[T]], T],
    ) -> T:
        """Answer for a commit from the answers for its parents, with no recursion, since histories are long."""
        stack, entered = [commit], set[str]()
        while stack:
            current = stack[-1]
            if current in answers:
                stack.pop()
            elif current in entered:
                node = self.nodes[current]
                # A parent with no answer is in a cycle, which git cannot make but a sender could.
                answers[current] = from_parents(node, [answers[p] for p in node.parents if p in answers])
            elif (answer := settled(current)) is not None:
                answers[current] = answer
            else:
                entered.add(current)
                stack += [parent for parent in self.nodes[current].parents if parent not in entered]
        return answers[commit]


def _inherit(node: CommitNode, parents: list[_Ancestry]) -> _Ancestry:
    if not parents:
        return _Ancestry(1, frozenset(), node.id)
    depth, unknown, code_commit = parents[0]
    for parent in parents[1:]:
        depth, unknown = max(depth, parent.depth), unknown | parent.unknown
    return _Ancestry(depth + 1, unknown, code_commit if node.prose_only else node.id)
