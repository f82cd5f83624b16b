"""The whole ledger with no I/O. The writer drives it with real clocks, and the simulator with made-up ones."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import groupby, islice
from operator import attrgetter

from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills import controls
from run_ledger_server.domain.backfills.progress import review, review_pin
from run_ledger_server.domain.backfills.run_creation import create_some_runs
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.leases import expire_leases
from run_ledger_server.domain.dispatch.queue import Queue
from run_ledger_server.domain.journal import LEDGER, NO_REQUEST, Journal, Request
from run_ledger_server.domain.modes import Mode
from run_ledger_server.domain.pipelines.deadlines import check_deadlines, next_check_at
from run_ledger_server.domain.pipelines.due_times import DueTimes
from run_ledger_server.domain.pipelines.scheduler import next_tick_at, rewind, tick
from run_ledger_server.domain.questions import Inquiry, at_once, together
from run_ledger_server.domain.repairs.rounds import Rounds
from run_ledger_server.domain.stale_reruns.watch import StaleWatch
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import SECOND
from run_ledger_server.domain.workers import Workers

LEASE_CHECK_US = SECOND // 4


class Engine:
    def __init__(
        self,
        state: State,
        last_hash: bytes,
        mode: Mode,
        now_us: int,
        monotonic_us: int,
        surviving_workers: Collection[str] = (),
    ) -> None:
        """A `run` ends the leases of an earlier one at once, except those of workers that may have survived."""
        self.state, self.mode = state, mode
        self.journal = Journal(state, last_hash)
        self.workers = Workers()
        self.queue = Queue(state)
        self._leases_checked_us = monotonic_us
        self.lost_leases = 0
        self._stale_watch = StaleWatch(self.journal, self.workers)
        self._due_times = DueTimes(next_tick_at)
        self._deadlines = DueTimes[Pipeline](lambda pipeline: next_check_at(pipeline, self.journal.now_us))
        self._configs: dict[str, tuple[PipelineConfig, int]] = {}
        """Each pipeline's definition, and where its keys last changed, when the queue last saw it."""
        self._pending_backfills: dict[int, Backfill] = {}
        self.rounds: dict[int, Rounds] = {}
        """Of each unfinished repair."""
        first_backfill_id = None if mode is Mode.SERVE else state.last_backfill_id + 1
        self.dispatcher = Dispatcher(
            self.journal, self.queue, self.workers, first_backfill_id=first_backfill_id
        )

        self.begin(now_us, monotonic_us)
        for run in state.running.values():
            assert run.last
            is_left_over = (
                mode is Mode.RUN and run.origin.backfill and run.origin.backfill.is_from_run_command
            )
            is_dead = is_left_over and run.last.worker not in surviving_workers
            run.last.lease_ends_us = monotonic_us + (0 if is_dead else run.last.lease_timeout_us)
        state.clear_pending()
        self._fill_queue()
        if mode is Mode.RUN:
            self._expire_leases()

    def begin(
        self, now_us: int, monotonic_us: int, actor: str = LEDGER, request: Request = NO_REQUEST
    ) -> None:
        """Set the time, and who is acting, for what is decided next."""
        journal = self.journal
        if now_us < journal.now_us - SECOND:  # The clock was set back, so a closed window may be open again.
            self._review_all()
        journal.now_us, journal.monotonic_us = now_us, monotonic_us
        journal.actor, journal.request = actor, request

    def prepare_commit(self, *, may_dispatch: bool = True) -> bool:
        """Do all that follows from what was decided and from the time, just before a commit.

        True if there is more to do than one commit should hold.
        """
        state, journal = self.state, self.journal
        if self.mode is Mode.READ:
            return False
        if self._renames != state.renames:  # The queue files its runs under their pipelines' names.
            self.queue = Queue(state)
            self.dispatcher.use(self.queue)
            self._fill_queue()
        if journal.monotonic_us - self._leases_checked_us >= LEASE_CHECK_US:
            self._expire_leases()
        self.queue.ring_alarms(journal.now_us)
        for run in state.stopping:
            if run.last and (worker := self.workers.by_name.get(run.last.worker)):
                self.workers.reply(worker).stop.append(run.last.fence)
        state.stopping.clear()

        left, self.workers.no_longer_offered = self.workers.no_longer_offered, set()
        state.changed_pipelines.update(
            {name: state.pipelines[name] for name in sorted(left) if name in state.pipelines}
        )
        self.queue.release_from_taint(journal.now_us)
        self._stale_watch.note_code_changes()
        self._handle_changes()
        more = may_dispatch and self.dispatcher.dispatch()
        self.dispatcher.pause_blocked_backfills()
        return more

    def _handle_changes(self) -> None:
        state, now_us = self.state, self.journal.now_us
        while state.changed_pipelines or state.changed_timelines or state.requeued:
            requeued, state.requeued = state.requeued, []
            self.queue.admit(requeued, now_us)
            changed_pipelines, state.changed_pipelines = state.changed_pipelines, {}
            for pipeline in changed_pipelines.values():
                self._review_pipeline(pipeline, now_us)
            changed_timelines, state.changed_timelines = state.changed_timelines, {}
            for timeline in changed_timelines if self.mode is Mode.SERVE else ():
                rewind(self.journal, timeline)
                self._due_times.refresh(timeline)

    def _fill_queue(self) -> None:
        state = self.state
        self._renames: int = state.renames
        state.requeued = []
        self._review_all()
        self.queue.admit(
            [run for run in state.runs.values() if run.state == RUN_STATE_QUEUED], self.journal.now_us
        )

    def _review_all(self) -> None:
        state = self.state
        state.changed_pipelines.update(state.pipelines)
        for pipeline in state.pipelines.values():
            state.changed_timelines.update(dict.fromkeys(pipeline.live_timelines))

    def _review_pipeline(self, pipeline: Pipeline, now_us: int) -> None:
        seen = pipeline.config, pipeline.keys_changed_position
        config, keys_position = self._configs.setdefault(pipeline.name, seen)
        if config is not pipeline.config or keys_position != pipeline.keys_changed_position:
            self._configs[pipeline.name] = seen
            self.queue.release_all(pipeline, now_us)
        if config is not pipeline.config:
            self.queue.try_now(pipeline)
        self.queue.release_dependents(pipeline, now_us)
        for backfill in list(pipeline.backfills.values()):
            review(self.journal, backfill)
            if backfill.pinned_fingerprint or backfill.paused:
                review_pin(self.journal, backfill, self.workers.candidates(pipeline.name))
            if backfill.has_pending_work:
                self._pending_backfills[backfill.id] = backfill
            if backfill.rest_until_us is not None and backfill.rest_until_us > now_us:
                self.queue.wake_at(self.queue.lane(backfill.origin), backfill.rest_until_us)
        for repair in self.state.repairs.values():
            if pipeline.name in repair.targets:
                self.rounds.setdefault(repair.id, Rounds(repair)).note_change(pipeline)
        if self.mode is Mode.SERVE:
            self._stale_watch.note_change(pipeline)
            self._deadlines.refresh(pipeline)
        self.dispatcher.wake(pipeline)

    @property
    def next_alarm_us(self) -> int | None:
        """When the passing of time next gives `prepare_commit` something to do, leases aside."""
        return self.queue.next_alarm_us

    @property
    def next_background_work_us(self) -> int | None:
        """When `background_work` next has something."""
        now_us = self.journal.now_us
        if self._pending_backfills or (self.queue.input_taint.unread and self.mode is not Mode.READ):
            return now_us
        times_us = (
            self._due_times.next_due_us,
            self._stale_watch.next_due_us,
            self._deadlines.next_due_us,
            *(rounds.due_at(now_us) for rounds in self.rounds.values()),
        )
        return min((time_us for time_us in times_us if time_us is not None), default=None)

    def background_work(self) -> Iterator[Inquiry[None]]:
        """One pass over schedules, taint checks, repairs, and backfills that have runs to create or cancel."""
        yield from self._ticks_due()
        for pipeline in self._deadlines.take_due(self.journal.now_us):
            yield at_once(partial(self._check_deadlines, pipeline))
        if self.queue.input_taint.unread:
            yield self.queue.input_taint.read_unread()
        for rounds in list(self.rounds.values()):
            if (due_us := rounds.due_at(self.journal.now_us)) is not None and due_us <= self.journal.now_us:
                yield self._run_round(rounds)
                yield from self._ticks_due()
        for look in self._stale_watch.due_work():
            yield look
            yield from self._ticks_due()
        for backfill in list(self._pending_backfills.values()):
            yield self._work_on(backfill)
            yield from self._ticks_due()  # So a hundred large backfills delay a schedule no more than one does.

    def _ticks_due(self) -> Iterator[Inquiry[None]]:
        for _, of_pipeline in groupby(self._due_times.take_due(self.journal.now_us), attrgetter("pipeline")):
            while timelines := list(islice(of_pipeline, limits.KEYS_IN_STEP)):
                yield self._tick(timelines)

    def _tick(self, timelines: list[Timeline]) -> Inquiry[None]:
        most = max(limits.RUNS_IN_STEP // len(timelines), 1)
        yield from together([tick(self.journal, timeline, most) for timeline in timelines])
        self.state.changed_timelines.update(dict.fromkeys(timelines))

    def _check_deadlines(self, pipeline: Pipeline) -> None:
        check_deadlines(self.journal, pipeline)
        self._deadlines.refresh(pipeline)

    def _run_round(self, rounds: Rounds) -> Inquiry[None]:
        yield from rounds.run(self.journal, self.workers)
        if rounds.repair.final_state:
            del self.rounds[rounds.repair.id]

    def _work_on(self, backfill: Backfill) -> Inquiry[None]:
        if backfill.uncreated:
            yield from create_some_runs(self.journal, backfill)
        elif backfill.has_pending_work:
            controls.cancel_queued(self.journal, backfill)
        if not backfill.has_pending_work:
            del self._pending_backfills[backfill.id]

    def _expire_leases(self) -> None:
        self._leases_checked_us = self.journal.monotonic_us
        self.lost_leases += expire_leases(self.journal, self.workers)
        self.dispatcher.tries.expire()
