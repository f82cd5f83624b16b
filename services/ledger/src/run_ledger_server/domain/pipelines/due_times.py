"""Which timelines are due next, without looking at the others."""

import heapq

from run_ledger_server.domain.pipelines.scheduler import next_tick_at
from run_ledger_server.domain.state.timeline import Timeline


class DueTimes:
    def __init__(self) -> None:
        self._due_us: dict[Timeline, int] = {}
        self._by_time: dict[int, dict[Timeline, None]] = {}
        self._heap: list[int] = []

    def refresh(self, timeline: Timeline) -> None:
        due_us, before_us = next_tick_at(timeline), self._due_us.get(timeline)
        if due_us == before_us:
            return
        if before_us is not None:
            del self._due_us[timeline], self._by_time[before_us][timeline]
        if due_us is not None:
            if due_us not in self._by_time:
                heapq.heappush(self._heap, due_us)
            self._due_us[timeline], self._by_time.setdefault(due_us, {})[timeline] = due_us, None

    @property
    def next_due_us(self) -> int | None:
        while self._heap and not self._by_time[self._heap[0]]:
            del self._by_time[heapq.heappop(self._heap)]
        return self._heap[0] if self._heap else None

    def take_due(self, now_us: int) -> list[Timeline]:
        """Those taken come back through `refresh`. The most recently due are first: catchup can wait."""
        groups = []
        while (due_us := self.next_due_us) is not None and due_us <= now_us:
            groups.append(self._by_time.pop(heapq.heappop(self._heap)))
        due = [timeline for group in reversed(groups) for timeline in group]
        for timeline in due:
            del self._due_us[timeline]
        return due
