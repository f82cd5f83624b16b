"""Sets of time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

Interval = tuple[int, int]


@dataclass(slots=True)
class SpanSet:
    """Half-open spans that merge where they touch, so years of adjacent partitions are two numbers."""

    edges: list[int] = field(default_factory=list)
    """Starts and ends in turn, ascending."""

    @classmethod
    def of(cls, spans: Iterable[tuple[int, int]]) -> "SpanSet":
        united = cls()
        for start_us, end_us in spans:
            united.add(start_us, end_us)
        return united

    def __bool__(self) -> bool:
        return bool(self.edges)

    def __len__(self) -> int:
        return len(self.edges) // 2

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return zip(self.edges[::2], self.edges[1::2], strict=True)

    def add(self, start_us: int, end_us: int) -> None:
        edges = self.edges
        if edges and edges[-1] == start_us:
            edges[-1] = end_us
        else:
            self._cut(start_us, end_us, inside=0)

    def remove(self, start_us: int, end_us: int) -> None:
        self._cut(start_us, end_us, inside=1)

    def put(self, start_us: int, end_us: int, present: bool) -> None:
        (self.add if present else self.remove)(start_us, end_us)

    def _cut(self, start_us: int, end_us: int, inside: int) -> None:
        first, last = bisect_left(self.edges, start_us), bisect_right(self.edges, end_us)
        self.edges[first:last] = [start_us] * (first % 2 == inside) + [end_us] * (last % 2 == inside)

    def within(self, start_us: int, end_us: int) -> Iterator[tuple[int, int]]:
        """Its spans, clipped to these bounds."""
        edges = self.edges
        index = bisect_right(edges, start_us) & ~1
        while start_us < end_us and index < len(edges) and edges[index] < end_us:
            yield max(edges[index], start_us), min(edges[index + 1], end_us)
            index += 2

    def overlaps(self, start_us: int, end_us: int) -> bool:
        index = bisect_right(self.edges, start_us)
        return index % 2 == 1 or (index < len(self.edges) and self.edges[index] < end_us)

    def gap(self, start_us: int, end_us: int) -> tuple[int, int] | None:
        """The first span in these bounds that it lacks."""
        if start_us >= end_us or (gap_us := self.first_gap(start_us, end_us)) is None:
            return None
        return gap_us, next(self.within(gap_us, end_us), (end_us,))[0]

    def first_gap(self, start_us: int, end_us: int) -> int | None:
        """The first instant in these bounds that it lacks."""
        index = bisect_right(self.edges, start_us)
        if index % 2 == 0:
            return start_us
        return self.edges[index] if self.edges[index] < end_us else None
