"""Stores job output, in transactions of its own. No commit of events waits for it, and its faults end no term."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import structlog
from sqlalchemy import Connection

from run_ledger.errors import LedgerUnavailable, Overloaded
from run_ledger_server.domain.job_logs import Append, Tail
from run_ledger_server.store.backends.database import FAULTS, Database, T, describe_fault
from run_ledger_server.store.queries.job_logs import StoredTail, log_tail
from run_ledger_server.store.queries.log_changes import append_logs

logger = structlog.get_logger()

_BATCH_BYTES = 1 << 20
_WAITING_BYTES = 64 << 20
_ROW_BYTES = 200
"""What a row counts as, besides its output."""
_RETRY_S = 0.5
_READER_PATIENCE_S = 3


@dataclass
class _Batch:
    appends: list[Append] = field(default_factory=list)
    tails: list[Tail] = field(default_factory=list)
    size: int = 0
    stored: asyncio.Event = field(default_factory=asyncio.Event)


class LogWriter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[_Batch] = deque()
        self._waiting_bytes = 0
        self._has_work = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._last_with_tails: _Batch | None = None
        self._has_stopped = False

    async def append(self, appends: Sequence[Append]) -> None:
        """Return once it is stored. One transaction takes what several workers sent."""
        if self._has_stopped:
            raise LedgerUnavailable("this ledger has stopped leading. Try again.")
        size = sum(_ROW_BYTES + len(chunk.data) for append in appends for chunk in append.chunks)
        if not (batch := self._batch_for(size + _ROW_BYTES * len(appends))):
            raise Overloaded("job output arrives faster than the database stores it. Try again.")
        batch.appends += appends
        await batch.stored.wait()  # The end of a term interrupts the stream that waits here.

    def add_tails(self, tails: Sequence[Tail]) -> None:
        """Their workers wait for no answer, so they are dropped if there is no room."""
        for number, tail in enumerate(tails):
            if not (batch := self._batch_for(_ROW_BYTES + len(tail.data))):
                logger.warning(
                    "job output is dropped, as the database is behind", attempts=len(tails) - number
                )
                return
            batch.tails.append(tail)
            self._last_with_tails = batch

    async def tails_stored(self) -> None:
        """A tail that came with a result is stored a moment after it, so readers wait for that."""
        if (batch := self._last_with_tails) and not self._has_stopped:
            with suppress(TimeoutError):
                async with asyncio.timeout(_READER_PATIENCE_S):
                    await batch.stored.wait()

    async def read_tail(self, fence: int, size: int) -> StoredTail:
        await self.tails_stored()
        return await self._database.read(partial(log_tail, fence=fence, size=size))

    async def change(self, change: Callable[[Connection], T]) -> T:
        """All changes to output take turns, so that none is appended unseen while a purge deletes."""
        async with self._one_at_a_time:
            return await self._database.write_aside(change)

    async def run(self) -> None:
        try:
            while await self._has_work.wait():
                self._has_work.clear()
                while self._waiting:
                    await self._store(batch := self._waiting.popleft())
                    self._waiting_bytes -= batch.size
                    batch.stored.set()
        finally:
            self._has_stopped = True

    async def _store(self, batch: _Batch) -> None:
        """Repeating a batch does no harm, so one that fails or is in doubt is tried until it is stored."""
        complaint = None
        while True:
            try:
                return await self.change(partial(append_logs, appends=batch.appends, tails=batch.tails))
            except FAULTS as fault:
                if complaint != (complaint := describe_fault(fault)):
                    logger.warning("job output cannot be stored; trying again", cause=complaint)
            await asyncio.sleep(_RETRY_S)

    def _batch_for(self, size: int) -> _Batch | None:
        if self._waiting_bytes + size > _WAITING_BYTES:
            return None
        if not self._waiting or self._waiting[-1].size + size > _BATCH_BYTES:
            self._waiting.append(_Batch())
        self._waiting[-1].size += size
        self._waiting_bytes += size
        self._has_work.set()
        return self._waiting[-1]
