"""Which pipeline is due next, without looking at the others."""

import heapq

from run_ledger_server.domain.pipelines.scheduler import next_tick_at
from run_ledger_server.domain.state.pipeline import Pipeline


class DueTimes:
    def __init__(self) -> None:
        self._due_us: dict[str, int] = {}
        self._heap: list[tuple[int, str]] = []

    def refresh(self, pipeline: Pipeline) -> None:
        due_us = next_tick_at(pipeline)
        if due_us is None:
            self._due_us.pop(pipeline.name, None)
        elif self._due_us.get(pipeline.name) != due_us:
            self._due_us[pipeline.name] = due_us
            heapq.heappush(self._heap, (due_us, pipeline.name))

    @property
    def next_due_us(self) -> int | None:
        while self._heap and self._due_us.get(self._heap[0][1]) != self._heap[0][0]:
            heapq.heappop(self._heap)
        return self._heap[0][0] if self._heap else None

    def take_due(self, now_us: int) -> list[str]:
        """Those taken come back through `refresh`. The most recently due are first: catchup can wait."""
        due = []
        while (due_us := self.next_due_us) is not None and due_us <= now_us:
            due.append(heapq.heappop(self._heap)[1])
            del self._due_us[due[-1]]
        return due[::-1]
