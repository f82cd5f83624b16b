"""Waiting for the next time that something happens."""

import asyncio
from collections.abc import Callable


class Signal:
    def __init__(self) -> None:
        self._event: asyncio.Event | None = None

    def next(self) -> asyncio.Event:
        """Set at the next `fire`. It costs nothing while nobody asks."""
        self._event = self._event or asyncio.Event()
        return self._event

    def take(self) -> asyncio.Event | None:
        """Those who wait now, to be woken later. Whoever comes after waits for the next time."""
        event, self._event = self._event, None
        return event

    def fire(self) -> None:
        if event := self.take():
            event.set()


class Conditions:
    """Waiters who are woken only when what they wait for is true, which is far cheaper than waking them to look."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, Callable[[], bool]] = {}

    async def wait(self, condition: Callable[[], bool]) -> None:
        self._waiting[woken := asyncio.Event()] = condition
        try:
            await woken.wait()
        finally:
            del self._waiting[woken]

    def check(self) -> None:
        for woken, condition in self._waiting.items():
            if condition():
                woken.set()
