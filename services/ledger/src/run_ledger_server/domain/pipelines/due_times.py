"""Which timelines or pipelines are due next, without looking at the others."""

import heapq
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class DueTimes(Generic[T]):
    def __init__(self, due_at: Callable[[T], int | None]) -> None:
        self._due_at = due_at
        self._due_us: dict[T, int] = {}
        self._by_time: dict[int, dict[T, None]] = {}
        self._heap: list[int] = []

    def refresh(self, item: T) -> None:
        due_us, before_us = self._due_at(item), self._due_us.get(item)
        if due_us == before_us:
            return
        if before_us is not None:
            del self._due_us[item], self._by_time[before_us][item]
        if due_us is not None:
            if due_us not in self._by_time:
                heapq.heappush(self._heap, due_us)
            self._due_us[item], self._by_time.setdefault(due_us, {})[item] = due_us, None

    @property
    def next_due_us(self) -> int | None:
        while self._heap and not self._by_time[self._heap[0]]:
            del self._by_time[heapq.heappop(self._heap)]
        return self._heap[0] if self._heap else None

    def take_due(self, now_us: int) -> list[T]:
        """Those taken come back through `refresh`. The most recently due are first: catchup can wait."""
        groups = []
        while (due_us := self.next_due_us) is not None and due_us <= now_us:
            groups.append(self._by_time.pop(heapq.heappop(self._heap)))
        due = [item for group in reversed(groups) for item in group]
        for item in due:
            del self._due_us[item]
        return due
