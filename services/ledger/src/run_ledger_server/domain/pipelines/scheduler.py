"""When a schedule's runs fall due, and which overdue ones it catches up."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby, pairwise

from run_ledger.v1.events_pb2 import IntervalsSkipped, PipelineApplied, RunCreated
from run_ledger.v1.records_pb2 import UpcomingRun
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, CATCHUP_NONE, RUN_TYPE_SCHEDULED
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Interval, predecessors, read_written, superseded
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import DAY, SECOND, local, to_us
from run_ledger_server.domain.time.schedules import Unpartitioned
from run_ledger_server.domain.time.spans import SpanSet

SHORTEST_CONTINUOUS_US = SECOND
"""Without a floor, a job that fails at once would fill the log."""


def first_cursor(config: PipelineConfig, now_us: int) -> int | None:
    """Where a schedule that has not run before starts."""
    schedule, definition = config.schedule, config.definition
    if definition.external or schedule is Unpartitioned.NEVER:
        return None
    if not isinstance(schedule, Grid):
        return config.first_us if definition.start_date else now_us - config.delay_us
    first_us = schedule.ceil(config.first_us)
    if definition.catchup == CATCHUP_ALL:
        return first_us
    return max(
        first_us, _after_catchup(schedule, config, now_us, keep_latest=definition.catchup != CATCHUP_NONE)
    )


def due_at(pipeline: Pipeline) -> int | None:
    """When its next scheduled run falls due."""
    config, cursor_us = pipeline.config, pipeline.timeline.cursor_us
    if cursor_us is None or pipeline.paused or cursor_us > config.last_us:
        return None
    if isinstance(config.schedule, Grid):
        return config.schedule.ceil(cursor_us + 1) + config.delay_us
    if config.schedule is Unpartitioned.ONCE:
        return None if pipeline.timeline.has_scheduled else cursor_us + config.delay_us
    if pipeline.unfinished_unpartitioned_scheduled:
        return None
    return cursor_us + config.delay_us + (SHORTEST_CONTINUOUS_US if pipeline.timeline.has_scheduled else 1)


def next_tick_at(pipeline: Pipeline) -> int | None:
    """When `tick` next has a run to create."""
    owed = next(_awaiting_full_run(pipeline), None)
    times_us = (due_at(pipeline), owed[1] + pipeline.config.delay_us if owed else None)
    return min((time_us for time_us in times_us if time_us is not None), default=None)


def upcoming(pipeline: Pipeline, count: int, now_us: int) -> list[UpcomingRun]:
    """Its next runs. Those of a paused pipeline are the ones that resuming now would lead to."""
    config, cursor_us = pipeline.config, pipeline.timeline.cursor_us
    if cursor_us is None:
        return []
    if not isinstance(grid := config.schedule, Grid):
        due_us = due_at(pipeline)
        return [] if due_us is None else [_upcoming(config, cursor_us, due_us - config.delay_us)]
    if pipeline.paused:
        cursor_us = _resumed_cursor(pipeline, cursor_us, now_us)
    runs: list[UpcomingRun] = []
    while len(runs) < count and cursor_us <= config.last_us:
        runs.append(_upcoming(config, cursor_us, cursor_us := grid.ceil(cursor_us + 1)))
    return runs


def overdue_runs(pipeline: Pipeline, config: PipelineConfig, cursor_us: int | None, now_us: int) -> int:
    """How many runs the pipeline's schedule would create at once, under these rules and from this cursor."""
    trial = pipeline.as_if(config, cursor_us)
    trial.timeline.has_scheduled &= config.same_partitions(pipeline.config)
    due_us = due_at(trial)
    if cursor_us is None or due_us is None or due_us > now_us:
        return 0
    if not isinstance(grid := config.schedule, Grid):
        return 1
    start_us, end_us = _to_schedule(grid, config, cursor_us, now_us)
    total = grid.count(start_us, end_us, most=limits.PARTITIONS_IN_RANGE)
    if total > limits.PARTITIONS_IN_RANGE:
        return total
    taken = SpanSet.of((grid.floor(low), grid.ceil(high)) for low, high in pipeline.taken(start_us, end_us))
    return total - sum(grid.count(*span, most=total) for span in taken)


def next_start(grid: Grid, config: PipelineConfig, cursor_us: int, now_us: int) -> int:
    """The first interval from this cursor on that catchup does not pass over."""
    return _to_schedule(grid, config, cursor_us, now_us)[0]


def skip_pause(journal: Journal, pipeline: Pipeline) -> None:
    if (cursor_us := pipeline.timeline.cursor_us) is not None and isinstance(pipeline.config.schedule, Grid):
        _skip(journal, pipeline, _resumed_cursor(pipeline, cursor_us, journal.now_us), "pause")


def rewind(journal: Journal, pipeline: Pipeline) -> None:
    """A clock that was wrongly ahead leaves the cursor in the future, where the schedule would be silent."""
    config, cursor_us, now_us = pipeline.config, pipeline.timeline.cursor_us, journal.now_us
    if cursor_us is None or cursor_us <= now_us or not isinstance(grid := config.schedule, Grid):
        return
    present_us = max(grid.floor(now_us - config.delay_us), grid.ceil(config.first_us))
    if present_us < cursor_us and now_us < grid.floor(cursor_us - 1):
        # Ticks pass over what has run, so this repeats nothing.
        journal.record_as_ledger(
            PipelineApplied(definition=config.definition, cursor_us=present_us, calendar_days=True),
            pipeline.name,
        )


def tick(journal: Journal, pipeline: Pipeline) -> Inquiry[None]:
    """Create the runs that are due, or the first commit's worth of them."""
    yield from _advance_cursor(journal, pipeline)
    yield from _create_full_run(journal, pipeline)


def _create_full_run(journal: Journal, pipeline: Pipeline) -> Inquiry[None]:
    """A partial partition runs again once it is due, whatever catchup says."""
    interval = next(_awaiting_full_run(pipeline), None)
    if not interval or interval[1] + pipeline.config.delay_us > journal.now_us:
        return
    with pipeline.timeline.watch_endings() as ended:
        partitions = yield from read_written(pipeline, *interval)
    if interval == next(_awaiting_full_run(pipeline), None) and not ended.overlaps(*interval):
        supersedes = superseded(predecessors(interval, partitions), 0, 1)
        forced = (
            not pipeline.config.definition.idempotent
        )  # Whoever forced the partial run accepted this one.
        _create(journal, pipeline, *interval, RunCreated(first=True, supersedes=supersedes, forced=forced))


def _awaiting_full_run(pipeline: Pipeline) -> Iterator[Interval]:
    """The idle partitions that the cursor has passed, and that still lack their full run.

    After a change of schedule, one that reaches beyond the partial data is left alone: it would repeat finished work.
    """
    config, cursor_us = pipeline.config, pipeline.timeline.cursor_us
    if cursor_us is None or pipeline.paused or not isinstance(grid := config.schedule, Grid):
        return
    for start_us, end_us in pipeline.timeline.awaiting_full_run.within(config.first_us, cursor_us):
        for interval in pairwise(grid.between(start_us, end_us + 1)):
            if pipeline.is_in_range(interval[0]) and not pipeline.is_in_flight(*interval):
                yield interval


def _advance_cursor(journal: Journal, pipeline: Pipeline) -> Inquiry[None]:
    config, cursor_us, now_us = pipeline.config, pipeline.timeline.cursor_us, journal.now_us
    due_us = due_at(pipeline)
    if cursor_us is None or due_us is None or due_us > now_us:
        return
    if not isinstance(grid := config.schedule, Grid):
        end_us = cursor_us if config.schedule is Unpartitioned.ONCE else now_us - config.delay_us
        _create(journal, pipeline, cursor_us, end_us, RunCreated(unpartitioned=True))
        return

    start_us, end_us = _to_schedule(grid, config, cursor_us, now_us)
    single = grid.ceil(start_us + 1) == end_us
    edges = [start_us, end_us] if single else grid.take(start_us, end_us + 1, limits.RUNS_IN_STEP + 1)
    reruns: list[tuple[Interval, list[int]]] = []
    if config.lookback_us and edges[-1] == end_us:
        reruns = yield from _lookback(pipeline, grid, edges[-2])
        if (pipeline.config, pipeline.timeline.cursor_us, pipeline.paused) != (config, cursor_us, False):
            return

    for interval, supersedes in reruns:
        _create(journal, pipeline, *interval, RunCreated(lookback=True, first=True, supersedes=supersedes))
    _skip(journal, pipeline, start_us, "outage")
    taken = pipeline.taken(edges[0], edges[-1])
    opening_us = grid.ceil(config.first_us) if config.definition.depends_on_past else None

    def reason_to_skip(interval: Interval) -> str:
        return (
            "partial"
            if pipeline.timeline.awaiting_full_run.overlaps(*interval)
            else "already_run"
            if taken.overlaps(*interval)
            else ""
        )

    for reason, intervals in groupby(pairwise(edges), key=reason_to_skip):
        if reason:
            _skip(journal, pipeline, list(intervals)[-1][1], reason)
            continue
        for interval in intervals:
            first = not pipeline.timeline.has_scheduled or interval[0] == opening_us
            _create(journal, pipeline, *interval, RunCreated(first=first))


def _to_schedule(grid: Grid, config: PipelineConfig, cursor_us: int, now_us: int) -> Interval:
    """The outer edges of the due intervals that are not passed over."""
    end_us = _after_catchup(grid, config, now_us, keep_latest=False)
    if config.definition.catchup == CATCHUP_ALL or grid.ceil(cursor_us + 1) == end_us:
        return cursor_us, end_us
    return max(cursor_us, grid.floor(end_us - 1)), end_us


def _after_catchup(grid: Grid, config: PipelineConfig, now_us: int, *, keep_latest: bool) -> int:
    """The end of the last due interval, or its start if that one is to run."""
    end_us = grid.floor(now_us - config.delay_us)
    if end_us > config.last_us:
        end_us = grid.ceil(config.last_us + 1)
    return grid.floor(end_us - 1) if keep_latest else end_us


def _resumed_cursor(pipeline: Pipeline, cursor_us: int, now_us: int) -> int:
    config, catchup = pipeline.config, pipeline.config.definition.catchup
    if catchup == CATCHUP_ALL:
        return cursor_us
    return max(cursor_us, _after_catchup(pipeline.grid, config, now_us, keep_latest=catchup != CATCHUP_NONE))


def _lookback(pipeline: Pipeline, grid: Grid, start_us: int) -> Inquiry[list[tuple[Interval, list[int]]]]:
    """The partitions in the span before this that have run and are at rest, with the runs that wrote them."""
    config = pipeline.config
    since_us = start_us - config.lookback_us
    if grid.follows_wall_clock and config.lookback_us % DAY == 0:
        # Two days back is two daily partitions, even when one of them has 23 hours.
        wall = local(start_us, config.zone) - timedelta(microseconds=config.lookback_us)
        since_us = max(to_us(wall.replace(fold=fold)) for fold in (0, 1))
    edges = grid.between(grid.floor(since_us), start_us + 1)
    with pipeline.timeline.watch_endings() as ended:
        partitions = yield from read_written(pipeline, edges[0], edges[-1])
    earlier = predecessors(edges, partitions)
    return [
        (interval, superseded(earlier, index, index + 1))
        for index, interval in enumerate(pairwise(edges))
        if interval in partitions and index in earlier
        if not ended.overlaps(*interval) and not pipeline.is_in_flight(*interval)
    ]


def _create(journal: Journal, pipeline: Pipeline, start_us: int, end_us: int, event: RunCreated) -> None:
    event.run_id, event.pipeline, event.type = (
        journal.state.last_run_id + 1,
        pipeline.name,
        RUN_TYPE_SCHEDULED,
    )
    event.interval_start_us, event.interval_end_us = start_us, end_us
    event.run_after_us = end_us + pipeline.config.delay_us
    event.params_json, event.per_params = pipeline.config.definition.params_json, True
    journal.record(event, pipeline.name, event.run_id)


def _skip(journal: Journal, pipeline: Pipeline, until_us: int, reason: str) -> None:
    if pipeline.timeline.cursor_us is not None and pipeline.timeline.cursor_us < until_us:
        event = IntervalsSkipped(
            pipeline=pipeline.name, start_us=pipeline.timeline.cursor_us, end_us=until_us, reason=reason
        )
        journal.record(event, pipeline.name)


def _upcoming(config: PipelineConfig, start_us: int, end_us: int) -> UpcomingRun:
    return UpcomingRun(
        interval_start_us=start_us, interval_end_us=end_us, run_after_us=end_us + config.delay_us
    )
