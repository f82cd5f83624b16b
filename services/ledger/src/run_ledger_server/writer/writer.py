"""The commit loop of the active ledger.

Decisions run on the event loop, each to its end, so they need no locks. They change the live state at once,
but nobody hears of them until the commit that follows. If a commit fails or is in doubt the writer stops, and
its state is thrown away.
"""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from sqlalchemy import Connection

from run_ledger.errors import InvalidState, LedgerError, LedgerUnavailable, Overloaded, RequestIdReused
from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger.v1.worker_pb2 import WorkResponse
from run_ledger_server.domain import limits
from run_ledger_server.domain.engine import LEASE_CHECK_US, Engine
from run_ledger_server.domain.hash_chain import EventRow
from run_ledger_server.domain.journal import LEDGER, NO_REQUEST, Request
from run_ledger_server.domain.modes import Mode
from run_ledger_server.domain.questions import CatchUp, Inquiry, KnownReports, Outdated
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.time.instants import SECOND
from run_ledger_server.domain.workers import Worker
from run_ledger_server.store.backends.database import Database
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections.encoded_rows import identity_digest
from run_ledger_server.store.queries import history
from run_ledger_server.writer.alarm import Alarm
from run_ledger_server.writer.caller_priority import CallerPriority
from run_ledger_server.writer.clock import Clock
from run_ledger_server.writer.log_writer import LogWriter
from run_ledger_server.writer.projector import Projector
from run_ledger_server.writer.request_ids import RequestIds
from run_ledger_server.writer.signals import Conditions, Signal

T = TypeVar("T")
Rule = Callable[[], Inquiry[T]]

_TRIES = 5


class Writer:
    def __init__(
        self,
        database: Database,
        state: State,
        head: Checkpoint,
        mode: Mode,
        clock: Clock,
        surviving_workers: Collection[str] = (),
    ) -> None:
        self.database, self.state, self.clock = database, state, clock
        self._wake_committer, self._has_background_work = asyncio.Event(), asyncio.Event()
        # Before the engine, which may record as it starts.
        self.projector = Projector(database, state.position, on_room=self._wake_committer.set)
        self.engine = Engine(state, head.hash, mode, clock.now_us(), clock.monotonic_us(), surviving_workers)
        self.journal = self.engine.journal
        self.logs = LogWriter(database)
        self.position, self.hash = head.position, head.hash
        """The end of the log."""
        self.outboxes: dict[Worker, Callable[[WorkResponse], None]] = {}
        self.on_commit: Callable[[list[EventRow], float], None] | None = None
        self.reporting = asyncio.Lock()

        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._is_working_in_background = False
        self._caller_priority = CallerPriority()
        self._commit_began, self._committed = Signal(), Signal()
        self._conditions = Conditions()
        self._in_doubt: asyncio.Event | None = None
        self._alarm = Alarm(self._wake_committer.set)
        self._requests = RequestIds(database)
        self._last_request_position = 0

    async def run(self) -> None:
        """Work until cancelled, or raise what stopped it."""
        tasks = [
            asyncio.create_task(job)
            for job in (self._commit(), self._work_in_background(), self.projector.run(), self.logs.run())
        ]
        try:
            done, _ = await asyncio.wait([self._ended, *tasks], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            self._ended.cancel()
            for task in tasks:
                task.cancel()
            for signal in (self._committed, self.projector.advanced):
                signal.fire()
            self._conditions.check()
            if self._in_doubt:
                self._in_doubt.set()
            self._alarm.cancel()
            await asyncio.wait(tasks, timeout=2)

    def step(self, decide: Callable[[], T], actor: str = LEDGER, request: Request = NO_REQUEST) -> T:
        """Decide now. What comes of it must not leave the process before `committed` returns."""
        self._wake_committer.set()
        return self._step_quietly(decide, actor, request)

    def _step_quietly(self, decide: Callable[[], T], actor: str, request: Request) -> T:
        self._check_alive()
        self.engine.begin(self.clock.now_us(), self.clock.monotonic_us(), actor, request)
        position = self.state.position
        try:
            return decide()
        except StopIteration:
            raise
        except Exception as error:
            if self.state.position != position:  # Half a decision must never reach the log.
                self._ended.set_exception(
                    RuntimeError(f"a decision failed after it had recorded events: {error!r}")
                )
            raise
        finally:
            if request[0] and self.state.position != position:
                self._last_request_position = self.state.position

    async def decide(self, decide: Rule[T], actor: str = LEDGER, request: Request = NO_REQUEST) -> T:
        """Decide, with any history that this asks for. The answer, or refusal, comes once it is safe to give."""
        with self._caller_priority:
            for _ in range(_TRIES):
                try:
                    result = await self._drive(self._step_quietly(decide, actor, NO_REQUEST), actor, request)
                except Outdated:
                    continue
                except LedgerError:
                    await self.committed()
                    raise
                await self.committed()
                return result
        raise Overloaded("other runs keep starting and ending on these partitions. Try again.")

    async def decide_once(self, decide: Rule[T], actor: str, request_id: str, digest: str) -> T | Event:
        """The same, for a write. A request that the log has seen gives the first event that it caused."""
        self.require_writable()
        await self.room_for_work()
        if not request_id:
            return await self.decide(decide, actor)
        async with self._requests.turn(request_id):
            if (
                self._last_request_position > self.position
            ):  # An earlier try may still be on its way to the log.
                await self.committed()
            if not await self._requests.is_in_log(request_id):
                return await self.decide(decide, actor, (request_id, digest))
        earlier = await self.database.read(lambda connection: event_log.find_request(connection, request_id))
        if earlier.request_digest != digest:
            raise RequestIdReused(
                f"a different request had this id, at position {earlier.position}. Use a new one."
            )
        return event_log.to_event(earlier)

    async def query(self, query: Callable[[Connection], T]) -> T:
        """Read the projections, once they reflect every write that has been acknowledged."""
        self.projector.wanted = position = self.state.position
        with self._caller_priority:
            await self.committed()
            await self.projected(position)
            return await self.database.read(query)

    async def committed(self) -> None:
        """Return once all that was decided is in the log, and this ledger has been seen to lead since."""
        self._check_alive()
        self._wake_committer.set()
        await self._committed.next().wait()
        self._check_alive()

    async def projected(self, position: int) -> None:
        while self.projector.position < min(position, self.state.position):
            self._check_alive()
            self.project_soon(position)
            await self.projector.advanced.next().wait()

    async def room_for_work(self) -> None:
        """Wait while the projections are far behind. Heartbeats and results never wait for this."""
        while self.projector.is_behind:
            self._check_alive()
            await self.projector.advanced.next().wait()

    def project_soon(self, position: int) -> None:
        self.projector.wanted = max(self.projector.wanted, position)
        self._wake_committer.set()

    async def until(self, condition: Callable[[], bool]) -> None:
        """Wait for events to make something true of the live state."""
        while not condition():
            self._check_alive()
            await self._conditions.wait(lambda: self._ended.done() or condition())

    @property
    def is_idle(self) -> bool:
        """Nothing that it does by itself is due or under way."""
        return not self._is_working_in_background and not self._is_background_work_due

    @property
    def _is_background_work_due(self) -> bool:
        background_us = self.engine.next_background_work_us
        return background_us is not None and background_us <= self.clock.now_us()

    def require_writable(self) -> None:
        if self.engine.mode is Mode.READ:
            raise InvalidState("this needs a running ledger. Leave out --db, and give its address.")

    def _check_alive(self) -> None:
        if self._ended.done():
            raise LedgerUnavailable("this ledger has stopped leading. Try again.")

    async def _drive(
        self, inquiry: Inquiry[T], actor: str, request: Request, *, in_background: bool = False
    ) -> T:
        """Run a rule to its end, answering its questions. This starts no commit, so that its events share one."""
        answer: object = None
        caught_up = False
        try:
            while True:
                try:
                    question = self._step_quietly(lambda: inquiry.send(answer), actor, request)  # noqa: B023
                except StopIteration as finished:
                    return finished.value  # type: ignore[no-any-return]
                request, answer = self.journal.request, None
                if isinstance(question, KnownReports) and await self._are_new(question.identities):
                    answer = []
                    continue
                if isinstance(question, CatchUp):
                    await self.projected(question.position)
                    continue
                if question and not caught_up:
                    await self.projected(self.state.position)
                    caught_up = True
                await (self._caller_priority.give_way() if in_background else asyncio.sleep(0))
                if question:
                    answer = await self.database.read(lambda connection: history.answer(connection, question))  # noqa: B023
        finally:
            inquiry.close()

    async def _are_new(self, identities: Sequence[str]) -> bool:
        """Whether none of these runs has been reported. Most have not, and that needs no wait for the projections."""
        if self.engine.mode is Mode.READ or self.projector.lacks_report(self.state, identities):
            return False
        return not await self.database.has_report(list(map(identity_digest, identities)))

    async def _commit(self) -> None:
        engine, projector, defers_projection = self.engine, self.projector, False
        while True:
            self._check_alive()
            engine.begin(self.clock.now_us(), self.clock.monotonic_us())
            has_more = engine.prepare_commit(may_dispatch=not projector.is_behind)
            self._wake_committer.clear()
            rows = self.journal.take_uncommitted()
            self._commit_began.fire()
            if tails := engine.dispatcher.log_tails:
                self.logs.add_tails(tails)
                tails.clear()
            replies = engine.workers.take_replies()
            self._in_doubt = waiting = self._committed.take()
            # Turning many events into rows takes time. Answer a waiting caller first, but never twice in a row.
            defers_projection = bool(waiting and len(rows) > limits.RUNS_IN_STEP) and not defers_projection
            batch = (
                None if defers_projection else projector.take_if_due(self.state, self.journal.monotonic_us)
            )

            began = time.perf_counter()
            if engine.mode is not Mode.READ:
                if rows or replies or waiting:
                    await self.database.append(rows)
                else:
                    await self.database.check_lock()
            # Commit first: a worker must never hold a lease that the log has not seen.
            for worker, reply in replies.items():
                if deliver := self.outboxes.get(worker):
                    deliver(reply)
            if waiting:
                waiting.set()
            if rows:
                self._announce(rows, time.perf_counter() - began)
            self._conditions.check()
            if batch:
                projector.submit(batch)

            self._set_alarm()
            await (
                asyncio.sleep(0)
                if has_more or defers_projection or self._wake_committer.is_set()
                else self._wake_committer.wait()
            )

    def _announce(self, rows: list[EventRow], seconds: float) -> None:
        self.position, self.hash = rows[-1].position, rows[-1].hash
        if self.on_commit:  # After the replies have gone.
            asyncio.get_running_loop().call_soon(self.on_commit, rows, seconds)

    def _set_alarm(self) -> None:
        """Wake for whatever is due next, and a few times a second for leases and steps of the clock."""
        engine, now_us = self.engine, self.clock.now_us()
        wait_us = LEASE_CHECK_US
        if (background_us := engine.next_background_work_us) is not None:
            if background_us <= now_us:
                self._has_background_work.set()
            else:
                wait_us = min(wait_us, background_us - now_us)
        if engine.mode is not Mode.READ and (alarm_us := engine.next_alarm_us) is not None:
            wait_us = min(wait_us, alarm_us - now_us)
        self._alarm.ring_within(wait_us / SECOND)

    async def _work_in_background(self) -> None:
        while True:
            await self._has_background_work.wait()
            self._has_background_work.clear()
            self._is_working_in_background = True
            while self._is_background_work_due:
                await self._do_round_of_background_work()
            self._is_working_in_background = False

    async def _do_round_of_background_work(self) -> None:
        yielded_at = self.state.position
        for work in self._step_quietly(self.engine.background_work, LEDGER, NO_REQUEST):
            await self.room_for_work()
            await self._drive(work, LEDGER, NO_REQUEST, in_background=True)
            if self.state.position - yielded_at >= limits.RUNS_IN_STEP:
                await self._give_way()
                yielded_at = self.state.position
        await self._give_way()

    async def _give_way(self) -> None:
        """The next runs are made while the database is still writing the last."""
        self._wake_committer.set()
        await self._caller_priority.give_way()
        if self.projector.needs_a_turn:
            await self.projector.advanced.next().wait()
        if len(self.journal.uncommitted) >= limits.EVENTS_IN_COMMIT:
            await self._commit_began.next().wait()
