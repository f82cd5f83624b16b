"""Waiting for the next time that something happens."""

import asyncio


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
