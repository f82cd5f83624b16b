"""Admission control: bounds the calls at work, and makes a backlog visible to the overload limit."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_AT_WORK = 64
_PAUSE_EVERY_S = 1
_TURNS_WATCHED = 12
_ARRIVALS_OF_A_BACKLOG = 3
_LONGEST_PAUSE_S = 1


class Admission:
    """gRPC queues new calls where we cannot count them, and cancels them after 30 s, a worker's new stream too.

    So once a second, if calls overlap, the handlers pause while more keep arriving. That drains gRPC's queue
    into the event loop, where the overload limit applies.
    """

    def __init__(self) -> None:
        self.arrivals = 0
        self._turns = asyncio.Semaphore(_AT_WORK)
        self._pause: asyncio.Task[None] | None = None
        self._next_pause_at = 0.0
        self._newest: object = None
        """The last call to arrive, while it is open. One long call is no sign of a backlog."""

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        overlaps, self._newest = self._newest is not None, (this := object())
        try:
            async with self._turns:
                if overlaps and not self._pause and time.monotonic() >= self._next_pause_at:
                    self._pause = asyncio.create_task(self._pause_while_calls_arrive())
                if self._pause:
                    await asyncio.shield(self._pause)
                yield
        finally:
            if self._newest is this:
                self._newest = None

    async def _pause_while_calls_arrive(self) -> None:
        deadline, arrived = time.monotonic() + _LONGEST_PAUSE_S, _ARRIVALS_OF_A_BACKLOG
        while arrived >= _ARRIVALS_OF_A_BACKLOG and time.monotonic() < deadline:
            before = self.arrivals
            for _ in range(_TURNS_WATCHED):
                await asyncio.sleep(0.001)
            arrived = self.arrivals - before
        self._pause, self._next_pause_at = None, time.monotonic() + _PAUSE_EVERY_S
