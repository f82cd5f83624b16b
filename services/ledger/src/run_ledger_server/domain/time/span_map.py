"""Values that change with time."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class SpanMap(Generic[T]):
    """A value for every instant. Equal neighbours merge, so its form does not depend on how it was made."""

    edges: list[int]
    values: list[T]
    """The one before the first edge, and then the one from each edge on."""

    def __iter__(self) -> Iterator[tuple[int, int, T]]:
        """Its spans from the first edge to the last, but for those with an empty value."""
        spans = zip(self.edges, self.edges[1:], self.values[1:], strict=False)
        return (span for span in spans if span[2])

    def within(self, start_us: int, end_us: int) -> Iterator[tuple[int, int, T]]:
        """These bounds, cut wherever the value changes."""
        first, last = bisect_right(self.edges, start_us), bisect_left(self.edges, end_us)
        inner = self.edges[first:last]
        return zip([start_us, *inner], [*inner, end_us], self.values[first : last + 1], strict=True)

    def change(self, start_us: int, end_us: int, changed: Callable[[T], T]) -> None:
        if start_us >= end_us:
            return
        first, last = bisect_left(self.edges, start_us), bisect_right(self.edges, end_us)
        steps = [(edge, changed(value)) for edge, _, value in self.within(start_us, end_us)]
        edges, values = [], [self.values[first]]
        for edge, value in (*steps, (end_us, self.values[last])):
            if value != values[-1]:
                edges.append(edge)
                values.append(value)
        self.edges[first:last], self.values[first : last + 1] = edges, values
