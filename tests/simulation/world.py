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
from run_ledger_server.api.routes import HANDLERS
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain import access, limits
from run_ledger_server.domain.modes import Mode
from run_ledger_server.settings import ServerSettings
from run_ledger_server.writer import leadership, projector
from tests.simulation.books import HOUR, MINUTE, SECOND, Violation, require
from tests.simulation.operators import NOW, VERSIONS, Operators
from tests.simulation.referee import Referee
from tests.simulation.snapshots import differences, snapshot
from tests.simulation.storage import InjectedFault, Session, cut_back, empty_disk
from tests.simulation.workers import Worker
from tests.support.clock import ManualClock

LEDGER_FAULTS = ("crash", "failover", "failed commit", "doubtful commit", "doubtful projection")
FAULTS = (
    *LEDGER_FAULTS,
    "promotion",
    "lost tail",
    "stalled projections",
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
    "workers without keys",
    "failing jobs",
    "clock forward",
    "clock back",
)
_TURNS_IN_STEP = 12
_MOST_COMMITS_LOST = 8
_MOST_BATCHES_WAITING = 12
"""The ledger takes no new work once three wait. The rest is room for the results of what is under way."""


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self, clock):
        self._clock = clock
        super().__init__()

    def time(self):
        return self._clock.elapsed_us / SECOND

    def run_in_executor(self, _, function, *arguments):
        """A thread would finish at a time that the seed does not decide."""
        future = self.create_future()
        future.set_result(function(*arguments))
        return future


class _Silence:
    def info(self, *_, **__):
        pass

    warning = info


class World:
    def __init__(self, seed, faults=None, mode=Mode.SERVE):
        self.seed, self.random, self.mode = seed, Random(seed), mode
        # Each seed has only some kinds of fault, so that the mild ones are not always drowned out.
        self.faults = {fault for fault in FAULTS if self.random.random() < 0.5} if faults is None else faults
        self.failure_rate, self.pace = self.random.choice((0.1, 0.4)), self.random.choice((0.2, 0.6, 1))
        self.struck, self.is_calm = Counter(), False
        self.clock, self.disk, self.referee = ManualClock(NOW * HOUR), empty_disk(), Referee()
        self.operators, self.workers = Operators(self), []
        self.session = self.writer = None
        """The ledger that holds the lock has a session at once, and a writer when it has recovered."""
        self.replicated = 0
        """The position that the synchronous replica has."""
        self.losses = []
        """The position that each lost tail took the log back to."""
        self.stalled_until_us = 0
        self.snapshots = {}
        self.requests = []
        self._tasks, self._calls, self._abandoned, self._terms = [], {}, [], {}
        self._started, self._failure, self._ticked = set(), None, None

    def run(self, story):
        """Raises the first broken promise."""
        step, page = self.random.choice((2, 5, 2_000)), self.random.choice((4, 2_000))
        sizes = dict.fromkeys(("RUNS_IN_STEP", "RUNS_IN_TURN", "STARTS_IN_COMMIT"), step)
        sizes |= {"EVENTS_IN_COMMIT": 2 * step, "PAGE_ROWS": page}
        batch = 4 if "stalled projections" in self.faults else 4_000
        # Small pages and commits make a dozen partitions behave as a million do.
        with (
            patch.multiple(limits, **sizes),
            patch.object(projector, "_EVENTS_IN_BATCH", batch),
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

    @property
    def are_projections_stalled(self):
        return not self.is_calm and self.clock.elapsed_us < self.stalled_until_us

    def require_replicated(self, position):
        require(position <= self.replicated, "nothing is acknowledged or dispatched before it is replicated")

    def is_orphan(self, job):
        """Whether its attempt was in a tail of the log that has been lost since."""
        return any(position < job.fence for position in self.losses[job.losses_before :])

    async def step(self, elapsed_us):
        """Time passes, faults strike, the workers act, and the ledger gets a few turns."""
        self.clock.elapsed_us += elapsed_us
        self.clock.wall_us += elapsed_us
        for worker in self.workers:
            worker.watch_leases()
        if not self.session and (self.is_calm or self.random.random() < 0.5):
            self._become_leader()
        self._disturb_ledger()
        self._disturb_database()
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
        if self.writer:
            waiting = len(self.writer.projector._backlog)
            require(waiting <= _MOST_BATCHES_WAITING, "the backlog of projections is bounded")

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
        call = Call(lambda: None, writer, access.unverified("someone"), method, ("", ""))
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

    def start_job(self, worker, job):
        require(not any(map(job.clashes_with, worker.jobs.values())), "a worker runs one job on a partition")
        # No ledger knows of an orphan until its worker says so, so other workers may get its partition.
        if not self.is_orphan(job):
            require(job.fence not in self._started, "an attempt is executed once")
            require(not self.referee.attempts[job.fence].outcome, "a job runs only under a valid lease")
            require(not any(map(job.clashes_with, self._logged_jobs())), "a partition has one valid lease")
            self._started.add(job.fence)
        job.is_started = True

    def judge(self, rows, wall_us):
        self.check(lambda: self.referee.judge(rows, wall_us))
        self.check(self._check_leases)

    def remember_state(self):
        if self.writer:
            self.snapshots[self.writer.state.position] = snapshot(self.writer.state)

    def check_recovery(self, state):
        self.snapshots = {
            position: kept for position, kept in self.snapshots.items() if position <= state.position
        }
        if (live := self.snapshots.get(state.position)) and (wrong := differences(live, snapshot(state))):
            raise Violation(f"recovery equals the live state: {wrong}")

    def _logged_jobs(self):
        return (job for worker in self.workers for job in worker.jobs.values() if not self.is_orphan(job))

    def _check_leases(self):
        for job in self._logged_jobs():
            attempt = self.referee.attempts[job.fence]
            if job.is_started:
                require(attempt.outcome != OUTCOME_LOST, "a lease outlasts its job")
                require(not attempt.returned, "only an attempt that never started is undone")

    def _become_leader(self):
        self.session = session = Session(self)
        self._terms[session] = self.spawn(self._lead(session))

    async def _lead(self, session):
        settings = ServerSettings(session.name, mode=self.mode, is_worker_dead=lambda _: True)
        try:
            self.writer = writer = await leadership.become_leader(session, settings, self.clock)
            await writer.run()
        except InjectedFault:
            pass
        except LedgerUnavailable:
            require(session.deposed, "only a deposed ledger finds the projections moved")
        finally:
            await session.close()
            if self.session is session:
                self.session = self.writer = None
            self._interrupt(call for call in self._calls_on(session) if call.method == "Work")

    def _calls_on(self, session):
        return (call for call in self._calls if call.writer.database is session)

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
        session = self.session
        if self.writer and self.writer.state.position == len(self.referee.events):
            self.remember_state()
        self.session, self.writer, session.deposed = None, None, True
        if lives_on:
            self._become_leader()
        else:
            self._kill(session)

    def _kill(self, session):
        session.severed = True
        self._terms.pop(session).cancel()
        self._interrupt(self._calls_on(session))

    def _disturb_database(self):
        if not self.are_projections_stalled and self.strikes("stalled projections", 0.015):
            self.stalled_until_us = self.clock.elapsed_us + self.random.randint(7, 25) * SECOND
        # A promotion matters most just after a term has ended with a commit in doubt.
        is_in_doubt = not self.writer and self.replicated < len(self.referee.events)
        if self.strikes("promotion", 0.3 if is_in_doubt else 0.005):
            self._promote(self.replicated)
        elif any(worker.jobs for worker in self.workers) and self.strikes("lost tail", 0.06):
            # The stories need their pipelines, so the commit that made them stays.
            first = next(
                event.position for event in self.referee.events if event.HasField("pipeline_applied")
            )
            ends = [rows[-1].position for rows, _ in self.referee.commits if rows[-1].position >= first]
            self.losses.append(self.random.choice(ends[-_MOST_COMMITS_LOST:]))
            self._promote(self.losses[-1])
            # The others are given fences again before this one finds the new ledger.
            late = self.random.choice([worker for worker in self.workers if worker.jobs])
            late.frozen_until_us = self.clock.elapsed_us + self.random.randint(0, 4) * SECOND

    def _promote(self, position):
        """The database goes down with every ledger on it. A copy that ends at this position takes its place."""
        if self.session:
            self.depose(lives_on=False)
        for session in list(self._terms):
            self._kill(session)
        referee, self.replicated = self.referee, position
        if position == len(referee.events):
            return
        # An attempt whose result is lost is open again, and is sent again.
        self._started = {
            fence
            for fence in self._started
            if fence <= position and (referee.attempts[fence].closed_at or 0) <= position
        }
        referee.rewind(position)
        cut_back(
            self.disk, position, [fence for fence, attempt in referee.attempts.items() if attempt.outcome]
        )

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
