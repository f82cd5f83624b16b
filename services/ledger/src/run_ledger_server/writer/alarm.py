"""One timer, for the earliest of the times that it is asked for."""

import asyncio
from collections.abc import Callable


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._on_ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._due_at = 0.0

    def ring_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        due_at = loop.time() + seconds
        if not self._timer or due_at < self._due_at:
            self.cancel()
            self._timer, self._due_at = loop.call_later(max(seconds, 0.001), self._ring), due_at

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _ring(self) -> None:
        self._timer = None
        self._on_ring()
