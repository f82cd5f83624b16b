"""A timeline's unfinished runs of partitions, which can be searched by time."""

from collections import deque
from collections.abc import Callable, Iterator
from operator import attrgetter

from sortedcontainers import SortedKeyList

from run_ledger_server.domain.state.run import UNFINISHED, Run

_SLACK = 1_000


class OpenRuns:
    """No two of them overlap.

    Sorting costs as much as the rest of a run, so runs wait in a line until someone searches.
    """

    def __init__(self) -> None:
        self._sorted: SortedKeyList[Run, int] | None = None
        self._line: deque[Run] = deque()
        self._finished_in_line = 0
        """They leave when they reach its head, as most soon do."""
        self.add: Callable[[Run], None] = self._line.append

    def __len__(self) -> int:
        return len(self._line) - self._finished_in_line if self._sorted is None else len(self._sorted)

    def remove(self, run: Run) -> None:
        """Its state must already say that it has finished."""
        if self._sorted is not None:
            self._sorted.remove(run)
            if not self._sorted:
                self._sorted, self.add = None, self._line.append
            return
        line = self._line
        self._finished_in_line += 1
        while line and line[0].state not in UNFINISHED:
            line.popleft()
            self._finished_in_line -= 1
        if self._finished_in_line > _SLACK + len(line) // 8:
            line.extend(self._empty_the_line())

    def overlapping(self, start_us: int, end_us: int) -> Iterator[Run]:
        if self._line:
            self._sorted = SortedKeyList(self._empty_the_line(), key=attrgetter("start_us"))
            self.add = self._sorted.add
        if self._sorted is None:
            return
        earlier = next(self._sorted.irange_key(max_key=start_us, reverse=True), None)
        for run in self._sorted.irange_key(earlier.start_us if earlier else start_us, end_us - 1):
            if run.end_us > start_us:
                yield run

    def _empty_the_line(self) -> list[Run]:
        unfinished = [run for run in self._line if run.state in UNFINISHED]
        self._line.clear()
        self._finished_in_line = 0
        return unfinished
