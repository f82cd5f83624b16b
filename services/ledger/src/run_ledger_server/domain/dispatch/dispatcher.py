"""Starts attempts: matches ready runs with idle workers, within every limit, in fair turns."""

from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from run_ledger.v1.events_pb2 import AttemptStarted
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.progress import auto_pause
from run_ledger_server.domain.code.defaults import source_of_defaults
from run_ledger_server.domain.dispatch.adoption import adopt_orphans
from run_ledger_server.domain.dispatch.dependencies import (
    FAILURES,
    Blocker,
    BlockerStatus,
    describe_failure,
    has_failures_upstream,
    root_cause,
)
from run_ledger_server.domain.dispatch.lanes import Lane, LaneClosed, lane_key, objection_to_run
from run_ledger_server.domain.dispatch.leases import grant
from run_ledger_server.domain.dispatch.pools import PRIORITY_STARTS_IN_A_ROW, PoolLine, PoolTurns
from run_ledger_server.domain.dispatch.queue import Queue
from run_ledger_server.domain.dispatch.tries import Tries
from run_ledger_server.domain.job_logs import Tail
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.attempt import new_handle
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.workers import Fleet, Worker, Workers


@dataclass
class _Turns:
    """The lanes and the pools' lines that may have something for one fleet, in the order of their turns."""

    priority_lanes: OrderedDict[Lane | PoolLine, None] = field(default_factory=OrderedDict)
    backfill_lanes: OrderedDict[Lane | PoolLine, None] = field(default_factory=OrderedDict)
    priority_streak: int = 0


class Dispatcher:
    def __init__(
        self, journal: Journal, queue: Queue, workers: Workers, *, first_backfill_id: int | None
    ) -> None:
        """With `first_backfill_id`, only that backfill, later ones and those of repairs are served."""
        self.journal, self.workers = journal, workers
        self.state = journal.state
        self.log_tails: list[Tail] = []
        """Output that came on workers' streams. The writer stores it apart from the commit."""
        self.tries = Tries(journal, queue, workers, self.log_tails)
        self._first_backfill_id = first_backfill_id
        self.use(queue)

    def use(self, queue: Queue) -> None:
        """Forget whose turn it was, and serve this queue."""
        self.queue = queue
        self.tries.use(queue)
        self._turns: WeakKeyDictionary[Fleet, _Turns] = WeakKeyDictionary()
        self.pools = PoolTurns(self.state, self.workers, self._is_ready, self._give_turn)
        self._called: OrderedDict[Fleet, dict[Pool, None]] = OrderedDict()
        """The idle fleets that pools have given a turn since they were last served, and those pools."""

    def wake(self, pipeline: Pipeline) -> None:
        """Something about the pipeline has changed, so its lanes may be able to move."""
        lanes = self.queue.lanes.get(pipeline.name)
        if lanes is None:
            return
        for key, lane in list(lanes.items()):
            backfill = lane.backfill
            if self.pools.reservations:
                self.pools.review_reservation(lane)
            if backfill.final_state if backfill else not pipeline.unfinished:
                del lanes[key]
            elif self._serves(lane):
                for fleet in self.workers.serving(pipeline.name):
                    if pipeline.config.pools:
                        self.pools.join(lane, fleet)
                    else:
                        self._add_turn(lane, fleet)
                if backfill and lane.parked:
                    self.queue.maybe_blocked[lane] = None
        if not lanes:
            del self.queue.lanes[pipeline.name]

    def dispatch(self) -> bool:
        """Start what can start. True if there is more than one commit should hold."""
        budget = limits.STARTS_IN_COMMIT
        if self.state.orphans:
            adopt_orphans(self.journal, self.workers)
        if self.state.changed_pools:
            self.pools.call_next()
        for key, fleet in list(self.workers.fleets.items()):
            if fleet.idle and (started := self._serve(fleet, budget)):
                # Fleets compete for a pipeline's limit, so they take turns too.
                if len(fleets := self.workers.fleets) > 1:
                    fleets[key] = fleets.pop(key)
                if (budget := budget - started) <= 0:
                    return True
        while self._called and budget > 0:
            budget -= self._serve(next(iter(self._called)), budget)
        return budget <= 0

    def pause_blocked_backfills(self) -> None:
        """A backfill that can no longer move because a dependency failed pauses, and says which."""
        maybe_blocked = self.queue.maybe_blocked
        while maybe_blocked:
            lane, _ = maybe_blocked.popitem()
            if lane.backfill and (cause := self._blocking_failure(lane)):
                auto_pause(self.journal, lane.backfill, f"it waits for {cause}", blocked=True)
                self.queue.recheck_blocked_backfills()

    def _serves(self, lane: Lane) -> bool:
        first_id = self._first_backfill_id
        return first_id is None or (
            lane.backfill is not None and (lane.backfill.id >= first_id or lane.backfill.plan.repair_id > 0)
        )

    def _add_turn(self, entry: Lane | PoolLine, fleet: Fleet) -> None:
        turns = self._turns.get(fleet) or self._turns.setdefault(fleet, _Turns())
        (turns.backfill_lanes if entry.backfill else turns.priority_lanes)[entry] = None

    def _give_turn(self, entry: Lane | PoolLine, fleet: Fleet) -> None:
        self._add_turn(entry, fleet)
        if fleet.idle:
            pools = self._called.setdefault(fleet, {})
            if isinstance(entry, PoolLine):
                pools[entry.pool] = None

    def _serve(self, fleet: Fleet, budget: int) -> int:
        """Start runs on a fleet's idle workers, and say how many."""
        turns, started = self._turns.get(fleet), 0
        while turns and fleet.idle and (turns.priority_lanes or turns.backfill_lanes) and started < budget:
            # Lanes that compete take one start a turn. A lane alone is shared evenly among the workers.
            alone = len(turns.priority_lanes) + len(turns.backfill_lanes) == 1
            runs = self._choose(fleet, turns, min(fleet.credits, budget - started) if alone else 1)
            share = -(-len(runs) // len(fleet.idle))
            started += len(runs)
            while runs:
                worker = next(iter(fleet.idle))
                taken = min(share, worker.credits)
                self._start(worker, runs[:taken], fleet)
                del runs[:taken]
            if self.state.changed_pools:
                self.pools.call_next()
        if started < budget and (pools := self._called.pop(fleet, None)) and not fleet.idle:
            # Its workers may have gone to other lanes, so the slots are offered to the next in line.
            self.pools.look_again(pools)
            self.pools.call_next()
        return started

    def _choose(self, fleet: Fleet, turns: _Turns, most: int) -> list[Run]:
        groups = (turns.priority_lanes, turns.backfill_lanes)
        for lanes in reversed(groups) if turns.priority_streak >= PRIORITY_STARTS_IN_A_ROW else groups:
            while lanes:
                lane = next(iter(lanes))
                if isinstance(lane, PoolLine) or lane.pipeline.config.pools:
                    del lanes[lane]  # The pool gives it another turn, if it is still next.
                    if runs := self._take_from_pools(lane, fleet, most):
                        self._count_turn(turns, runs)
                    return runs
                if runs := self._backfill_owed(lane, fleet) or self._take(lane, fleet, most):
                    lanes.move_to_end(lane)
                    self._count_turn(turns, runs)
                    return runs
                del lanes[lane]
        return []

    def _take_from_pools(self, entry: Lane | PoolLine, fleet: Fleet, most: int) -> list[Run]:
        pools = self.pools
        if isinstance(entry, PoolLine):
            lane = pools.next_lane(entry)
            most = most if lane and pools.is_alone(entry) else 1
        else:
            lane, most = entry if entry in pools.reservations and self._is_ready(entry, fleet) else None, 1
            pools.look_again(pools.reservations.get(entry, ()))
        if not lane or not (room := pools.room(lane)):
            return []
        pools.pass_over_busy_lines(lane)
        runs = self._backfill_owed(lane, fleet) or self._take(lane, fleet, min(most, room))
        if runs:
            pools.count_turn(lane, fleet, len(runs), backfill=runs[0].origin.backfill is not None)
        else:
            pools.end_reservation(lane)
        # Lanes that a pipeline's own limit stops come back in the order of their turns, and not of their places.
        if (
            not runs
            or lane.pipeline.running + lane.pipeline.trying + len(runs)
            >= lane.pipeline.config.max_active_runs
        ):
            pools.leave(lane, fleet)
        return runs

    def _is_ready(self, lane: Lane, fleet: Fleet) -> bool:
        """Whether only pools and busy workers keep the lane's next run from this fleet."""
        job, now_us = fleet.jobs[lane.pipeline.name], self.journal.now_us
        room = lane.room(now_us)
        if isinstance(room, LaneClosed):
            if room.until_us is not None:
                self.queue.wake_at(lane, room.until_us)
            return False
        if lane in self.pools.reservations and lane.backfill and (window := lane.backfill.pacing.window):
            self.queue.wake_at(lane, window.next_change(now_us, lane.pipeline.config.zone))
        has_run = any(not objection_to_run(run, job) for run in lane.heads())
        return has_run and not lane.objection(self.queue.input_taint.bad_code, job.code)

    def _backfill_owed(self, lane: Lane, fleet: Fleet) -> list[Run]:
        """Under a pipeline's own limit, its backfills need their fifth start whatever others have had."""
        lanes = self.queue.lanes.get(lane.pipeline.name)
        if not lane.backfill and lanes and lanes.priority_streak >= PRIORITY_STARTS_IN_A_ROW:
            for other in lanes.values():
                if other.backfill and (runs := self._take(other, fleet, 1)):
                    return runs
        return []

    def _count_turn(self, turns: _Turns, runs: list[Run]) -> None:
        origin = runs[0].origin
        lanes = self.queue.lanes[origin.pipeline.name]
        lanes.move_to_end(lane_key(origin))
        turns.priority_streak = 0 if origin.backfill else turns.priority_streak + len(runs)
        lanes.priority_streak = 0 if origin.backfill else lanes.priority_streak + len(runs)

    def _take(self, lane: Lane, fleet: Fleet, most: int) -> list[Run]:
        pipeline = lane.pipeline
        runs: list[Run] = []
        job = fleet.jobs[pipeline.name]
        room = lane.room(self.journal.now_us)
        if isinstance(room, LaneClosed):
            if room.until_us is not None:
                self.queue.wake_at(lane, room.until_us)
            return runs
        if lane.objection(self.queue.input_taint.bad_code, job.code):
            return runs
        most, open_ranks = min(most, room), lane.open_ranks
        dependent = pipeline.config.inputs
        for line in (lane.interrupted, lane):
            while len(runs) < most and (run := line.pop(open_ranks)):
                # A dependency that held when the run was admitted may have been rerun since.
                if dependent and self.queue.park_if_blocked(lane, run):
                    continue
                if objection_to_run(run, job):
                    line.push(run)
                    break
                runs.append(run)
        # A backfill's rate is one of writes.
        if runs and not (pipeline.config.wait_every_us and all(map(self.state.awaits_data, runs))):
            lane.last_start_us = self.journal.now_us
        return runs

    def _start(self, worker: Worker, runs: list[Run], fleet: Fleet) -> None:
        pipeline, journal = runs[0].origin.pipeline, self.journal
        name, lease_timeout_us = pipeline.name, pipeline.config.lease_timeout_us
        job, backfill = fleet.jobs[name], runs[0].origin.backfill
        if job.has_wait_for:
            for run in filter(self.state.awaits_data, runs):
                self.tries.start(worker, run, job.code.version)
            runs = [run for run in runs if not self.state.awaits_data(run)]
        event = AttemptStarted(
            worker=worker.name,
            code_version=job.code.version,
            fingerprint="" if job.code.fingerprint == job.code.version else job.code.fingerprint,
            environment=job.environment,
            lease_timeout_us=lease_timeout_us,
            exempt_through=backfill.exempt_through if backfill else 0,
            remote=job.remote,
        )
        actor, journal.actor = journal.actor, worker.actor
        origin = None
        for run in runs:
            if run.origin is not origin:
                origin = run.origin
                event.ClearField("defaults_from")
                if code := source_of_defaults(
                    pipeline, origin.params_json, origin.overrides_json, job.params_json
                ):
                    event.defaults_from.version, event.defaults_from.fingerprint = code
            event.run_id = run.id
            event.attempt = run.last.number + 1 if run.last else 1
            if job.remote:
                event.handle = new_handle(run.id, event.attempt, journal.now_us)
            journal.record(event, name, run.id)
        journal.actor = actor
        grant(self.workers.reply(worker), runs, journal)
        worker.add_credits(-len(runs))
        if worker in fleet.idle:
            fleet.idle.move_to_end(worker)

    def _blocking_failure(self, lane: Lane) -> str | None:
        """The failure that keeps a backfill from ever moving, in words."""
        backfill, state = lane.backfill, self.journal.state
        assert backfill
        moving = backfill.running or backfill.uncreated or lane.delayed or lane.peek()
        if lane.trying or lane.between_tries:
            return None
        if moving or backfill.paused or backfill.cancelling or backfill.final_state:
            return None
        if not has_failures_upstream(state, lane.pipeline):
            return None
        failed, known = None, dict[Blocker, Blocker]()
        for run, nearest in lane.parked.values():
            if run.rank < backfill.open_ranks:
                blocker = root_cause(state, nearest, known)
                status, holder = blocker.status()
                if status is BlockerStatus.UNDER_WAY and holder is not backfill:
                    return None
                if status in (*FAILURES, BlockerStatus.BLOCKED):
                    failed = failed or describe_failure(lane.pipeline, nearest, blocker)
        return failed
