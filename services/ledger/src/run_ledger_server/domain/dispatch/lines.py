"""The order in which a lane's ready runs start."""

import heapq
from collections import OrderedDict, deque

from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain.state.run import Run


class Line:
    """By rank. Cancelled runs stay in it until they reach its head."""

    def __init__(self) -> None:
        # Nearly all runs arrive in order, and a deque serves those faster than a heap.
        self._in_order: deque[Run] = deque()
        self._out_of_order: list[tuple[int, int, Run]] = []

    def __len__(self) -> int:
        return len(self._in_order) + len(self._out_of_order)

    def push(self, run: Run) -> None:
        if not self._in_order or run.rank > self._in_order[-1].rank:
            self._in_order.append(run)
        else:
            heapq.heappush(self._out_of_order, (run.rank, run.id, run))

    def pop(self, below_rank: int) -> Run | None:
        """Take the first queued run, if its rank is low enough."""
        in_order, out_of_order = self._in_order, self._out_of_order
        while True:
            if out_of_order and not (in_order and in_order[0].rank < out_of_order[0][0]):
                if out_of_order[0][0] >= below_rank:
                    return None
                run = heapq.heappop(out_of_order)[2]
            elif in_order and in_order[0].rank < below_rank:
                run = in_order.popleft()
            else:
                return None
            if run.state == RUN_STATE_QUEUED:
                return run

    def peek(self, below_rank: int) -> Run | None:
        if run := self.pop(below_rank):
            self.push(run)
        return run


class LinesInTurn:
    """A line for each key. They take turns, so that one key's catchup delays no other's next run."""

    def __init__(self) -> None:
        self._lines: OrderedDict[str, Line] = OrderedDict()

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def push(self, run: Run) -> None:
        key, lines = run.timeline.key, self._lines
        (lines[key] if key in lines else lines.setdefault(key, Line())).push(run)

    def pop(self, below_rank: int) -> Run | None:
        while self._lines:
            key, line = self._lines.popitem(last=False)
            if run := line.pop(below_rank):
                if line:
                    self._lines[key] = line
                return run
        return None

    def peek(self, below_rank: int) -> Run | None:
        while self._lines:
            if run := next(iter(self._lines.values())).peek(below_rank):
                return run
            self._lines.popitem(last=False)
        return None
