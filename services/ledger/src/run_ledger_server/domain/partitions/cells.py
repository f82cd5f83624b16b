"""Sets of one pipeline's partitions, over keys and time."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from run_ledger_server.domain.state.key_sets import KeySet, key_set
from run_ledger_server.domain.time.span_map import SpanMap

EVERY_KEY = -1
"""It has every bit set, so it must be narrowed to a pipeline's own keys before they are counted."""

_CELLS_WORTH_A_QUERY = 50


@dataclass(slots=True)
class Cells(SpanMap[KeySet]):
    """A partition is in it if its key is there at its start."""

    edges: list[int] = field(default_factory=list)
    values: list[KeySet] = field(default_factory=lambda: [0])

    @classmethod
    def of(cls, spans: Iterable[tuple[int, int, KeySet]]) -> "Cells":
        cells = cls()
        for start_us, end_us, keys in spans:
            cells.change(start_us, end_us, keys.__or__)
        return cells

    @classmethod
    def of_each(cls, spans: Iterable[tuple[int, int, int]]) -> "Cells":
        """From spans that each have one timeline's number."""
        numbers = defaultdict(list)
        for start_us, end_us, number in spans:
            numbers[start_us, end_us].append(number)
        return cls.of((*span, key_set(own)) for span, own in numbers.items())

    def __bool__(self) -> bool:
        return bool(self.edges)

    def __or__(self, other: "Cells") -> "Cells":
        return Cells.of((*self, *other))

    def __sub__(self, other: "Cells") -> "Cells":
        return Cells.of(
            (low_us, high_us, keys & ~gone)
            for start_us, end_us, keys in self
            for low_us, high_us, gone in other.within(start_us, end_us)
        )

    def __and__(self, other: "Cells") -> "Cells":
        return self - (self - other)

    def size(self, step_us: int) -> int:
        """About how many it has, if each is so long."""
        return sum(_size(*span, step_us) for span in self)

    def coarsened(self, step_us: int) -> "Cells":
        """With more cells, wherever reading those costs less than the query that they spare."""
        spans: list[tuple[int, int, KeySet]] = []
        for span in self:
            if spans:
                joined = spans[-1][0], span[1], spans[-1][2] | span[2]
                apart = _size(*spans[-1], step_us) + _size(*span, step_us)
                if _size(*joined, step_us) <= apart + _CELLS_WORTH_A_QUERY:
                    spans[-1] = joined
                    continue
            spans.append(span)
        return Cells.of(spans)


def _size(start_us: int, end_us: int, keys: KeySet, step_us: int) -> int:
    return keys.bit_count() * max((end_us - start_us) // step_us, 1)
