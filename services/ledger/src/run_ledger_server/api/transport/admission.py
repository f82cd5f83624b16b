import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_AT_WORK = 64
_LOOK_EVERY_S = 1
_TURNS_WATCHED = 12
_ARRIVALS_OF_A_BACKLOG = 3
_LONGEST_LOOK_S = 1


class Admission:
    """Brings a backlog of calls to where it can be counted and refused.

    gRPC hands over one call in every few turns of the event loop, about as fast as they are answered. So under
    overload they would wait unseen inside it, a worker's new stream among them, until it cancels them after 30 s.
    Once a second, calls that overlap hold still for as long as more pour in.
    """

    def __init__(self) -> None:
        self.arrivals = 0
        self._turns = asyncio.Semaphore(_AT_WORK)
        self._look: asyncio.Task[None] | None = None
        self._look_at = 0.0
        self._newest: object = None
        """The last call to arrive, while it is open. One long call is no sign of a backlog."""

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        overlaps, self._newest = self._newest is not None, (this := object())
        try:
            async with self._turns:
                if overlaps and not self._look and time.monotonic() >= self._look_at:
                    self._look = asyncio.create_task(self._wait_for_quiet())
                if self._look:
                    await asyncio.shield(self._look)
                yield
        finally:
            if self._newest is this:
                self._newest = None

    async def _wait_for_quiet(self) -> None:
        deadline, arrived = time.monotonic() + _LONGEST_LOOK_S, _ARRIVALS_OF_A_BACKLOG
        while arrived >= _ARRIVALS_OF_A_BACKLOG and time.monotonic() < deadline:
            before = self.arrivals
            for _ in range(_TURNS_WATCHED):
                await asyncio.sleep(0.001)
            arrived = self.arrivals - before
        self._look, self._look_at = None, time.monotonic() + _LOOK_EVERY_S
