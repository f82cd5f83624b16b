"""One seed's world: the real API, writer, rules and projections, with everything around them made up.

Nothing here reads a real clock or socket, so a seed always gives the same log.
"""

import asyncio
from collections import Counter
from random import Random
from unittest.mock import patch

from run_ledger.errors import LedgerUnavailable
from run_ledger.v1.terms_pb2 import OUTCOME_LOST
from run_ledger_server.api.handlers import workers as worker_api
from run_ledger_server.api.transport.calls import Call, Gateway
from run_ledger_server.api.transport.grpc_server import HANDLERS
from run_ledger_server.domain import access, limits
from run_ledger_server.domain.modes import Mode
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections import recovery
from run_ledger_server.writer.clock import Clock
from run_ledger_server.writer.writer import Writer
from tests.simulation.books import HOUR, MINUTE, SECOND, Violation, require
from tests.simulation.operators import NOW, VERSIONS, Operators
from tests.simulation.referee import Referee
from tests.simulation.snapshots import differences, snapshot
from tests.simulation.storage import InjectedFault, Session, empty_disk
from tests.simulation.workers import Worker

LEDGER_FAULTS = ("crash", "failover", "failed commit", "doubtful commit", "doubtful projection")
FAULTS = (
    *LEDGER_FAULTS,
    "slow database",
    "slow network",
    "cut streams",
    "repeated messages",
    "lost answers",
    "impatient callers",
    "killed workers",
    "frozen workers",
    "draining workers",
    "code changes",
    "failing jobs",
    "clock forward",
    "clock back",
)
_TURNS_IN_STEP = 12


class Time(Clock):
    def __init__(self):
        self.wall_us, self.elapsed_us = NOW * HOUR, 0

    def now_us(self):
        return self.wall_us

    def monotonic_us(self):
        return self.elapsed_us


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self, clock):
        self._clock = clock
        super().__init__()

    def time(self):
        return self._clock.elapsed_us / SECOND


class _Silence:
    def info(self, *_, **__):
        pass


class World:
    def __init__(self, seed, faults=None, mode=Mode.SERVE):
        self.seed, self.random, self.mode = seed, Random(seed), mode
        # Each seed has only some kinds of fault, so that the mild ones are not always drowned out.
        self.faults = {fault for fault in FAULTS if self.random.random() < 0.5} if faults is None else faults
        self.failure_rate, self.pace = self.random.choice((0.1, 0.4)), self.random.choice((0.2, 0.6, 1))
        self.struck, self.is_calm = Counter(), False
        self.clock, self.disk, self.referee = Time(), empty_disk(), Referee()
        self.operators, self.workers = Operators(self), []
        self.writer = None
        self.snapshots = {}
        self.requests = []
        self._tasks, self._calls, self._abandoned = [], {}, []
        self._started, self._failure, self._ticked = set(), None, None

    def run(self, story):
        """Raises the first broken promise."""
        step, page = self.random.choice((2, 5, 2_000)), self.random.choice((4, 2_000))
        sizes = {"RUNS_IN_STEP": step, "RUNS_IN_TURN": step, "EVENTS_IN_COMMIT": 2 * step, "PAGE_ROWS": page}
        # Small pages and commits make a dozen partitions behave as a million do.
        with (
            patch.multiple(limits, **sizes),
            patch.object(worker_api, "logger", _Silence()),
            asyncio.Runner(loop_factory=lambda: _Loop(self.clock)) as runner,
        ):
            try:
                runner.run(self._live(story))
            except Exception as error:
                error.add_note(f"Seed {self.seed}, after event {len(self.referee.events)}.")
                raise
        return self

    async def _live(self, story):
        self._ticked = asyncio.Event()
        self._become_leader()
        await story(self)

    def hire(self, pipelines):
        self.workers = [Worker(self, version, pipelines) for version in VERSIONS]

    def strikes(self, fault, chance):
        struck = not self.is_calm and fault in self.faults and self.random.random() < chance
        if struck:
            self.struck[fault] += 1
        return struck

    async def step(self, elapsed_us):
        """Time passes, faults strike, the workers act, and the ledger gets a few turns."""
        self.clock.elapsed_us += elapsed_us
        self.clock.wall_us += elapsed_us
        for worker in self.workers:
            worker.watch_leases()
        if not self.writer and (self.is_calm or self.random.random() < 0.5):
            self._become_leader()
        self._disturb_ledger()
        self._disturb_others()
        self.referee.latest_wall_us = max(self.referee.latest_wall_us, self.clock.wall_us)
        ticked, self._ticked = self._ticked, asyncio.Event()
        ticked.set()
        for worker in self.workers:
            worker.act()
        for _ in range(2 * _TURNS_IN_STEP if self.is_calm else self.random.randint(1, 2 * _TURNS_IN_STEP)):
            await asyncio.sleep(0)
        if self._failure:
            raise self._failure

    async def steps(self, count):
        for _ in range(count):
            await self._ticked.wait()

    def spawn(self, job, *, is_request=False):
        task = asyncio.create_task(job)
        task.add_done_callback(lambda task: task.cancelled() or self.check(task.result))
        self._tasks.append(task)
        if is_request:
            self.requests.append(task)
        return task

    def check(self, assertion):
        """For checks inside the ledger's own tasks, which might swallow what is raised."""
        try:
            assertion()
        except Exception as error:
            self._failure = self._failure or error

    async def call(self, method, request):
        if not (writer := self.writer):
            raise LedgerUnavailable("no ledger is up.")
        call = Call(Gateway(asks_for_tokens=False), writer, access.unverified("someone"), method, ("", ""))
        self._calls[call] = None
        try:
            return await HANDLERS[method].handle(call, request)
        except InjectedFault:
            raise LedgerUnavailable("its database has failed.") from None
        except asyncio.CancelledError:
            if not call.interruption:
                raise
            call.task.uncancel()
            raise call.interruption from None
        finally:
            del self._calls[call]

    def abandon(self, stream):
        """Its worker has given up on it. What was sent may yet arrive, or be lost."""
        if self.random.random() < 0.5:
            stream.to_ledger.clear()
        self._abandoned.append(stream)

    def start_job(self, fence, job):
        attempt = self.referee.attempts[fence]
        require(fence not in self._started, "an attempt is executed once")
        require(not attempt.outcome, "a job runs only under a valid lease")
        for other in (other for worker in self.workers for other in worker.jobs.values()):
            clashes = (
                other.is_started and other.pipeline == job.pipeline and set(other.hours) & set(job.hours)
            )
            require(not clashes, "a partition has one valid lease")
        self._started.add(fence)
        job.is_started = True

    def judge(self, rows, wall_us):
        self.check(lambda: self.referee.judge(rows, wall_us))
        self.check(self._check_leases)

    def remember_state(self):
        if self.writer:
            self.snapshots[self.writer.state.position] = snapshot(self.writer.state)

    def _check_leases(self):
        for fence, job in (item for worker in self.workers for item in worker.jobs.items()):
            attempt = self.referee.attempts[fence]
            if job.is_started:
                require(attempt.outcome != OUTCOME_LOST, "a lease outlasts its job")
                require(not attempt.returned, "only an attempt that never started is undone")

    def _become_leader(self):
        with self.disk.begin():
            state, head = recovery.recover(self.disk), event_log.head(self.disk)
        self.snapshots = {
            position: kept for position, kept in self.snapshots.items() if position <= head.position
        }
        if (live := self.snapshots.get(state.position)) and (wrong := differences(live, snapshot(state))):
            raise Violation(f"recovery equals the live state: {wrong}")
        self.writer = Writer(Session(self), state, head, self.mode, self.clock)
        self._term = self.spawn(self._lead(self.writer))

    async def _lead(self, writer):
        try:
            await writer.run()
        except InjectedFault:
            pass
        except LedgerUnavailable:
            require(writer.database.deposed, "only a deposed ledger finds the projections moved")
        finally:
            await writer.database.close()
            if self.writer is writer:
                self.writer = None
            self._interrupt(call for call in self._calls if call.writer is writer and call.method == "Work")

    def _interrupt(self, calls):
        for call in list(calls):
            call.interrupt(LedgerUnavailable("the connection broke."))

    def _disturb_ledger(self):
        writer = self.writer
        fault = next((fault for fault in LEDGER_FAULTS if writer and self.strikes(fault, 0.015)), None)
        if fault in ("crash", "failover"):
            self.depose(lives_on=fault == "failover")
        elif fault:
            writer.database.next_fault = fault

    def depose(self, *, lives_on):
        """A ledger that lives on may still write projections, while the next one leads."""
        writer = self.writer
        if writer.state.position == len(self.referee.events):
            self.remember_state()
        self.writer, writer.database.deposed = None, True
        if lives_on:
            self._become_leader()
        else:
            writer.database.severed = True
            self._term.cancel()
            self._interrupt(call for call in self._calls if call.writer is writer)

    def _disturb_others(self):
        random, clock = self.random, self.clock
        if self.strikes("clock forward", 0.04):
            clock.wall_us += random.randint(1, 90) * MINUTE
        if self.strikes("clock back", 0.02):
            clock.wall_us -= random.randint(1, 90) * MINUTE
            self.referee.stamps_are_true = False
        if self.strikes("impatient callers", 0.1):
            self._interrupt(call for call in self._calls if call.method != "Work")
        for worker in self.workers:
            if self.strikes("cut streams", 0.03):
                worker.disconnect()
            if self.strikes("killed workers", 0.01):
                worker.restart()
            if self.strikes("frozen workers", 0.015):
                worker.frozen_until_us = clock.elapsed_us + random.randint(1, 25) * SECOND
            if self.strikes("draining workers", 0.01):
                worker.draining = True
        for stream in list(self._abandoned):
            if not self.strikes("slow network", 0.5):
                self._abandoned.remove(stream)
                stream.deliver()
                stream.hang_up()
