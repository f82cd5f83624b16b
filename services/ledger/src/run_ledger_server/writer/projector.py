"""Writes the projections, a moment behind the log.

Batches are small, so that making and writing one holds nothing up. Under load many share a transaction,
since each transaction writes every running attempt and changed timeline again.
"""

from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from run_ledger_server.domain.state.ledger import State
from run_ledger_server.store.backends.database import Database
from run_ledger_server.store.projections.batches import Batch, take_batch, write_batch
from run_ledger_server.writer.signals import Signal

_EVENTS_IN_BATCH = 4_000
_LAG_US = 500_000
_BACKLOG = 2


class Projector:
    def __init__(self, database: Database, position: int, on_room: Callable[[], None]) -> None:
        self.position = position
        self.advanced = Signal()
        self.wanted = position
        """A reader waits for this position."""
        self._database, self._on_room = database, on_room
        self._taken = position
        self._closed, self._closed_at_us = position, 0
        """The position and time of the last batch that was taken to end a transaction."""
        self._backlog: deque[Batch] = deque()
        self._report_identities: deque[set[str]] = deque()
        """Of each transaction that is taken whole and not yet committed."""
        self._submitted = Signal()

    @property
    def is_behind(self) -> bool:
        """New work must wait, or memory would grow without bound."""
        return len(self._backlog) > _BACKLOG

    @property
    def needs_a_turn(self) -> bool:
        """Long jobs should wait, for a reader's sake or so that it does not fall behind."""
        return bool(self._backlog) and (self.wanted > self.position or len(self._backlog) >= _BACKLOG)

    def lacks_report(self, state: State, identities: Sequence[str]) -> bool:
        """Whether one of these runs has a report that the projections do not show yet."""
        unwritten = (state.changes.report_identities, *self._report_identities)
        return not all(some.isdisjoint(identities) for some in unwritten if some)

    def take_if_due(self, state: State, monotonic_us: int) -> Batch | None:
        """The changes up to the state's position, to be submitted once the log has that too."""
        if state.position == self._closed:
            self._closed_at_us = monotonic_us
            return None
        is_last = (
            self.wanted > self._closed
            or monotonic_us - self._closed_at_us >= _LAG_US
            or state.position - self._closed >= self._database.events_in_projection
        )
        waiting = state.position - self._taken
        if not (
            waiting >= _EVENTS_IN_BATCH * 3 // 2 if self._backlog else is_last or waiting >= _EVENTS_IN_BATCH
        ):
            return None
        if is_last:
            self._report_identities.append(state.changes.report_identities)
            self._closed, self._closed_at_us = state.position, monotonic_us
        after, self._taken = self._taken, state.position
        return take_batch(state, after, is_last=is_last)

    def submit(self, batch: Batch) -> None:
        self._backlog.append(batch)
        self._submitted.fire()

    async def run(self) -> None:
        while True:
            await self._next_batch()
            # A crash can only set the projections back, and the log brings them forward again.
            await self._database.project(self._one_transaction())
            self._report_identities.popleft()
            self.position = self._backlog[0].position
            self._drop_batch()

    async def _one_transaction(self) -> AsyncIterator[Callable[[Connection], None]]:
        """Its last batch stays in the backlog until the commit."""
        while True:
            batch = await self._next_batch()
            yield partial(write_batch, batch=batch)
            if batch.is_last:
                return
            self._drop_batch()

    async def _next_batch(self) -> Batch:
        while not self._backlog:
            await self._submitted.next().wait()
        return self._backlog[0]

    def _drop_batch(self) -> None:
        if self.is_behind:
            self._on_room()
        self._backlog.popleft()
        self.advanced.fire()
