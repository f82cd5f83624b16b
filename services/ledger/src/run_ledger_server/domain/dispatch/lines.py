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


class LineWithTries:
    """A line, and the runs whose `wait_for` is due again, in the order that they fell due.

    The two take turns. By rank alone, the first of many waiting runs would be tried for ever and the last never.
    """

    def __init__(self, line: Line | LinesInTurn) -> None:
        self.push = line.push
        self._line = line
        self._due: deque[Run] = deque()
        self._tries_go_first = False

    def __len__(self) -> int:
        return len(self._line) + len(self._due)

    def push_for_another_try(self, run: Run) -> None:
        self._due.append(run)

    def pop(self, below_rank: int) -> Run | None:
        self._tries_go_first = not (is_try := self._is_try_next(below_rank))
        return self._due.popleft() if is_try else self._line.pop(below_rank)

    def peek(self, below_rank: int) -> Run | None:
        return self._due[0] if self._is_try_next(below_rank) else self._line.peek(below_rank)

    def _is_try_next(self, below_rank: int) -> bool:
        while self._due and self._due[0].state != RUN_STATE_QUEUED:
            self._due.popleft()
        return bool(self._due) and (self._tries_go_first or not self._line.peek(below_rank))
