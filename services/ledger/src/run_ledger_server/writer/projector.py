"""Writes the projections, a moment behind the log."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from run_ledger_server.domain.state.ledger import State
from run_ledger_server.store.backends.database import Database
from run_ledger_server.store.projections.batches import Batch, take_batch, write_batch
from run_ledger_server.writer.signals import Signal

_EVENTS_IN_BATCH = 4_000
_MORE_FOR_EACH_RUNNING = 8
_MOST_EVENTS_IN_BATCH = 20_000
_LAG_US = 250_000
_BACKLOG = 2


class Projector:
    def __init__(self, database: Database, position: int, on_room: Callable[[], None]) -> None:
        self.position = position
        self.advanced = Signal()
        self.wanted = position
        """A reader waits for this position."""
        self._database, self._on_room = database, on_room
        self._taken = position
        self._taken_at_us = self._read_at_us = 0
        self._backlog: deque[Batch] = deque()
        self._report_identities: deque[set[str]] = deque()
        """Of each batch that is taken and not yet written."""
        self._has_work = asyncio.Event()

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
        waiting = state.position - self._taken
        if not waiting:
            self._taken_at_us = monotonic_us
            return None
        if is_awaited := self.wanted > self._taken:
            self._read_at_us = monotonic_us
        if self._backlog:
            is_due = waiting >= self._enough(state, monotonic_us) * 3 // 2
        else:
            is_late = monotonic_us - self._taken_at_us >= _LAG_US
            is_due = is_awaited or is_late or waiting >= self._enough(state, monotonic_us)
        if not is_due:
            return None
        self._report_identities.append(state.changes.report_identities)
        batch = take_batch(state, self._taken)
        self._taken, self._taken_at_us = state.position, monotonic_us
        return batch

    def _enough(self, state: State, monotonic_us: int) -> int:
        """How many events are worth a batch."""
        if monotonic_us - self._read_at_us < _LAG_US:  # The next reader will wait for all that gathers.
            return _EVENTS_IN_BATCH // 2
        # An attempt that spans two batches is written twice, so batches grow with the number that run.
        return min(_EVENTS_IN_BATCH + len(state.running) * _MORE_FOR_EACH_RUNNING, _MOST_EVENTS_IN_BATCH)

    def submit(self, batch: Batch) -> None:
        self._backlog.append(batch)
        self._has_work.set()

    async def run(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            while self._backlog:
                # A crash can only set the projections back, and the log brings them forward again.
                await self._database.write(
                    lambda connection: write_batch(connection, self._backlog[0]), durable=False
                )
                if self.is_behind:
                    self._on_room()
                self.position = self._backlog.popleft().position
                self._report_identities.popleft()
                self.advanced.fire()
