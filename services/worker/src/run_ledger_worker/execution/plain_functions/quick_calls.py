"""Lets very quick calls end together, so that their results share a message, a commit and a look at the disk."""

import asyncio
from math import inf
from time import monotonic

QUICK_S = 0.002
"""A call that has taken longer than this never waits."""


class QuickCalls:
    """Children answer one by one, and reporting each answer alone costs several times what such a call does."""

    def __init__(self) -> None:
        self._began_at: dict[object, float] = {}
        """The children that are in a call, in the order in which they began."""
        self._release = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None

    def begin(self, child: object) -> None:
        self._began_at[child] = monotonic()

    async def end(self, child: object) -> None:
        """Wait for other calls that have only just begun, for less than QUICK_S."""
        began_at, quick_since = self._began_at.pop(child), monotonic() - QUICK_S
        newest_began_at = next(reversed(self._began_at.values()), -inf)
        if min(began_at, newest_began_at) > quick_since:
            if not self._timer:
                self._timer = asyncio.get_running_loop().call_later(began_at - quick_since, self._release_all)
            await self._release.wait()
        else:
            self._release_all()

    def _release_all(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._release.set()
            self._release.clear()
