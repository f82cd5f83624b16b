"""Telling a repeated request from a new one, by the ids in the log."""

import asyncio
from weakref import WeakValueDictionary

from run_ledger_server.store.backends.database import Database
from run_ledger_server.store.log import event_log


class RequestIds:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._greatest = ""
        self._knows_the_logs_greatest = False

    def turn(self, request_id: str) -> asyncio.Lock:
        """Held while a request is looked up and decided, so that its repeat waits."""
        return self._locks.setdefault(request_id, asyncio.Lock())

    async def is_in_log(self, request_id: str) -> bool:
        if not self._knows_the_logs_greatest:
            stored = await self._database.read(event_log.greatest_request_id)
            self._greatest, self._knows_the_logs_greatest = max(self._greatest, stored), True
        # Our clients' ids grow with time, so most need no round trip.
        if request_id > self._greatest:
            self._greatest = request_id
            return False
        return await self._database.has_request(request_id)
