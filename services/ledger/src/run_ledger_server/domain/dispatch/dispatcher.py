"""Starts attempts: matches ready runs with idle workers, within every limit, in fair turns."""

from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from run_ledger.v1.events_pb2 import AttemptStarted
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.progress import auto_pause
from run_ledger_server.domain.code.defaults import source_of_defaults
from run_ledger_server.domain.dispatch.dependencies import (
    Blocker,
    BlockerStatus,
    describe_failure,
    has_failures_upstream,
    root_cause,
)
from run_ledger_server.domain.dispatch.lanes import Lane, LaneClosed, lane_key, objection_to_run
from run_ledger_server.domain.dispatch.leases import grant
from run_ledger_server.domain.dispatch.queue import Queue
from run_ledger_server.domain.job_logs import Tail
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.workers import Fleet, Worker, Workers

PRIORITY_STARTS_IN_A_ROW = 4
"""Scheduled and manual runs go first, but a waiting backfill gets every fifth start."""


@dataclass
class _Turns:
    """The lanes that may have something for one fleet, in the order of their turns."""

    priority_lanes: OrderedDict[Lane, None] = field(default_factory=OrderedDict)
    backfill_lanes: OrderedDict[Lane, None] = field(default_factory=OrderedDict)
    priority_streak: int = 0


class Dispatcher:
    def __init__(
        self, journal: Journal, queue: Queue, workers: Workers, *, first_backfill_id: int | None
    ) -> None:
        """With `first_backfill_id`, only that backfill, later ones and those of repairs are served."""
        self.journal, self.queue, self.workers = journal, queue, workers
        self.state = journal.state
        self.log_tails: list[Tail] = []
        """Output that came on workers' streams. The writer stores it apart from the commit."""
        self._first_backfill_id = first_backfill_id
        self._turns: WeakKeyDictionary[Fleet, _Turns] = WeakKeyDictionary()

    def wake(self, pipeline: Pipeline) -> None:
        """Something about the pipeline has changed, so its lanes may be able to move."""
        lanes = self.queue.lanes.get(pipeline.name)
        if lanes is None:
            return
        for key, lane in list(lanes.items()):
            backfill = lane.backfill
            if backfill.final_state if backfill else not pipeline.unfinished:
                del lanes[key]
            elif self._serves(lane):
                for fleet in self.workers.serving(pipeline.name):
                    turns = self._turns.get(fleet) or self._turns.setdefault(fleet, _Turns())
                    (turns.backfill_lanes if backfill else turns.priority_lanes)[lane] = None
                if backfill and lane.parked:
                    self.queue.maybe_blocked[lane] = None
        if not lanes:
            del self.queue.lanes[pipeline.name]

    def dispatch(self) -> bool:
        """Start what can start. True if there is more than one commit should hold."""
        budget = limits.RUNS_IN_STEP
        fleets = self.workers.fleets
        for key, fleet in list(fleets.items()):
            turns = self._turns.get(fleet)
            while turns and fleet.idle and (turns.priority_lanes or turns.backfill_lanes):
                if budget <= 0:
                    return True
                # Lanes that compete take one start a turn. A lane alone is shared evenly among the workers.
                alone = len(turns.priority_lanes) + len(turns.backfill_lanes) == 1
                runs = self._choose(fleet, turns, min(fleet.credits, budget) if alone else 1)
                share = -(-len(runs) // len(fleet.idle))
                budget -= len(runs)
                if runs and len(fleets) > 1:  # Fleets compete for a pipeline's limit, so they take turns too.
                    fleets[key] = fleets.pop(key)
                while runs:
                    worker = next(iter(fleet.idle))
                    taken = min(share, worker.credits)
                    self._start(worker, runs[:taken], fleet)
                    del runs[:taken]
        return False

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

    def _choose(self, fleet: Fleet, turns: _Turns, most: int) -> list[Run]:
        groups = (turns.priority_lanes, turns.backfill_lanes)
        for lanes in reversed(groups) if turns.priority_streak >= PRIORITY_STARTS_IN_A_ROW else groups:
            while lanes:
                lane = next(iter(lanes))
                if runs := self._backfill_owed(lane, fleet) or self._take(lane, fleet, most):
                    lanes.move_to_end(lane)
                    self._count_turn(turns, runs)
                    return runs
                del lanes[lane]
        return []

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
        unsafe: list[Run] = []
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
        while len(runs) < most and not unsafe and (run := lane.pop(open_ranks)):
            # A dependency that held when the run was admitted may have been rerun since.
            if not (dependent and self.queue.park_if_blocked(lane, run)):
                (unsafe if objection_to_run(run, job) else runs).append(run)
        for run in unsafe:
            lane.push(run)
        if runs:
            lane.last_start_us = self.journal.now_us
        return runs

    def _start(self, worker: Worker, runs: list[Run], fleet: Fleet) -> None:
        pipeline, journal = runs[0].origin.pipeline, self.journal
        name, lease_timeout_us = pipeline.name, pipeline.config.lease_timeout_us
        job, backfill = fleet.jobs[name], runs[0].origin.backfill
        event = AttemptStarted(
            worker=worker.name,
            code_version=job.code.version,
            fingerprint="" if job.code.fingerprint == job.code.version else job.code.fingerprint,
            environment=job.environment,
            lease_timeout_us=lease_timeout_us,
            exempt_through=backfill.exempt_through if backfill else 0,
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
            journal.record(event, name, run.id)
        journal.actor = actor
        grant(self.workers.reply(worker), runs, journal.monotonic_us)
        worker.add_credits(-len(runs))
        if worker in fleet.idle:
            fleet.idle.move_to_end(worker)

    def _blocking_failure(self, lane: Lane) -> str | None:
        """The failure that keeps a backfill from ever moving, in words."""
        backfill, state = lane.backfill, self.journal.state
        assert backfill
        moving = backfill.running or backfill.uncreated or lane.delayed or lane.peek()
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
                if status in (BlockerStatus.FAILED, BlockerStatus.BLOCKED):
                    failed = failed or describe_failure(lane.pipeline, nearest, blocker)
        return failed
