"""When a schedule's runs fall due, and which overdue ones it catches up."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from run_ledger.v1.events_pb2 import CursorsMoved, IntervalsSkipped, RunCreated
from run_ledger.v1.records_pb2 import UpcomingRun
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, CATCHUP_NONE, RUN_TYPE_SCHEDULED
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Interval, predecessors, read_written, superseded
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST, SECOND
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
        return max(first_us, _horizon(schedule, config, now_us))
    return max(
        first_us, _after_catchup(schedule, config, now_us, keep_latest=definition.catchup != CATCHUP_NONE)
    )


def cursor_under(timeline: Timeline, new: PipelineConfig, now_us: int) -> int | None:
    """Where a timeline's schedule goes on from under another definition."""
    old, cursor_us, config = timeline.config, timeline.cursor_us, timeline.narrowed(new)
    fresh_us = first_cursor(config, now_us)
    if cursor_us is None or fresh_us is None:
        return fresh_us
    if not isinstance(grid := config.schedule, Grid):
        begun = timeline.has_scheduled and config.schedule is old.schedule
        return (
            max(cursor_us, config.first_us)
            if begun or (config.schedule, config.first_us) == (old.schedule, old.first_us)
            else fresh_us
        )
    if not isinstance(old.schedule, Grid) or not (
        timeline.has_history
        or (config.same_partitions(old) and config.definition.exclusions == old.definition.exclusions)
    ):
        return fresh_us
    is_other_catchup = (old.definition.catchup, old.catchup_within_us) != (
        config.definition.catchup,
        config.catchup_within_us,
    )
    if config.first_us < old.first_us or is_other_catchup:
        # Catchup passes over what has run, so looking again from further back repeats nothing.
        cursor_us = fresh_us if config.definition.catchup == CATCHUP_ALL else min(cursor_us, fresh_us)
    return grid.ceil(max(cursor_us, config.first_us))


def due_at(timeline: Timeline) -> int | None:
    """When its next scheduled run falls due."""
    config, cursor_us, pipeline = timeline.config, timeline.cursor_us, timeline.pipeline
    if (
        cursor_us is None
        or pipeline.paused
        or cursor_us > config.last_us
        or config.is_keyed != bool(timeline.key)
    ):
        return None
    if isinstance(config.schedule, Grid):
        return config.schedule.ceil(cursor_us + 1) + config.delay_us
    if config.schedule is Unpartitioned.ONCE:
        return None if timeline.has_scheduled else cursor_us + config.delay_us
    if pipeline.unfinished_unpartitioned_scheduled:
        return None
    return cursor_us + config.delay_us + (SHORTEST_CONTINUOUS_US if timeline.has_scheduled else 1)


def next_tick_at(timeline: Timeline) -> int | None:
    """When `tick` next has a run to create."""
    due_us = due_at(timeline)
    if timeline.awaiting_full_run and (owed := next(_awaiting_full_run(timeline), None)):
        return min(owed[1] + timeline.config.delay_us, LATEST if due_us is None else due_us)
    return due_us


def upcoming(pipeline: Pipeline, count: int, now_us: int) -> list[UpcomingRun]:
    """Its next runs, or those of the key that is furthest behind. If it is paused, those that resuming leads to."""
    timeline = furthest_behind(pipeline.live_timelines)
    if not timeline or (cursor_us := timeline.cursor_us) is None or timeline.config.is_key_only:
        return []
    config = timeline.config
    if not isinstance(grid := config.schedule, Grid):
        due_us = due_at(timeline)
        return [] if due_us is None else [_upcoming(config, cursor_us, due_us - config.delay_us)]
    if pipeline.paused:
        cursor_us = _resumed_cursor(config, cursor_us, now_us)
    runs: list[UpcomingRun] = []
    while len(runs) < count and cursor_us <= config.last_us:
        runs.append(_upcoming(config, cursor_us, cursor_us := grid.ceil(cursor_us + 1)))
    return runs


def furthest_behind(timelines: Iterable[Timeline]) -> Timeline | None:
    return min(timelines, key=lambda item: LATEST if item.cursor_us is None else item.cursor_us, default=None)


def overdue_runs(timeline: Timeline, now_us: int) -> int:
    """How many runs its schedule would create at once."""
    config, cursor_us, due_us = timeline.config, timeline.cursor_us, due_at(timeline)
    if cursor_us is None or due_us is None or due_us > now_us:
        return 0
    if not isinstance(grid := config.schedule, Grid):
        return 1
    start_us, end_us = _to_schedule(grid, config, cursor_us, now_us)
    total = grid.count(start_us, end_us, most=limits.PARTITIONS_IN_RANGE)
    if total > limits.PARTITIONS_IN_RANGE:
        return total
    taken = SpanSet.of((grid.floor(low), grid.ceil(high)) for low, high in timeline.taken(start_us, end_us))
    return total - sum(grid.count(*span, most=total) for span in taken)


def next_scheduled_start(grid: Grid, config: PipelineConfig, cursor_us: int, now_us: int) -> int:
    """The first interval from this cursor on that catchup does not pass over."""
    return _to_schedule(grid, config, cursor_us, now_us)[0]


def skip_pause(journal: Journal, timeline: Timeline) -> None:
    if (cursor_us := timeline.cursor_us) is not None and isinstance(timeline.config.schedule, Grid):
        _skip(journal, timeline, _resumed_cursor(timeline.config, cursor_us, journal.now_us), "pause")


def rewind(journal: Journal, timeline: Timeline) -> None:
    """A clock that was wrongly ahead leaves the cursor in the future, where the schedule would be silent."""
    config, cursor_us, now_us = timeline.config, timeline.cursor_us, journal.now_us
    if cursor_us is None or cursor_us <= now_us or not isinstance(grid := config.schedule, Grid):
        return
    present_us = max(grid.floor(now_us - config.delay_us), grid.ceil(config.first_us))
    if present_us < cursor_us and now_us < grid.floor(cursor_us - 1):
        # Ticks pass over what has run, so this repeats nothing.
        name = timeline.pipeline.name
        journal.record_as_ledger(CursorsMoved(pipeline=name, keys=[timeline.key], cursor_us=present_us), name)


def tick(journal: Journal, timeline: Timeline, most: int) -> Inquiry[None]:
    """Create the runs that are due, or the first so many of them."""
    if not timeline.awaiting_full_run:
        yield from _advance_cursor(journal, timeline, most)
        return
    with timeline.pipeline.watch_endings() as ended:
        yield from _advance_cursor(journal, timeline, most)
        yield from _create_full_run(journal, timeline, ended)


def _create_full_run(journal: Journal, timeline: Timeline, ended: Endings) -> Inquiry[None]:
    """A partial partition runs again once it is due, whatever catchup says."""
    interval = next(_awaiting_full_run(timeline), None)
    if not interval or interval[1] + timeline.config.delay_us > journal.now_us:
        return
    partitions = yield from read_written(timeline, *interval)
    if interval == next(_awaiting_full_run(timeline), None) and not ended[timeline.key].overlaps(*interval):
        supersedes = superseded(predecessors(interval, partitions), 0, 1)
        # Whoever forced the partial run accepted this one.
        forced = not timeline.config.definition.idempotent
        _create(journal, timeline, *interval, RunCreated(first=True, supersedes=supersedes, forced=forced))


def _awaiting_full_run(timeline: Timeline) -> Iterator[Interval]:
    """The idle partitions that the cursor has passed, and that still lack their full run.

    After a change of schedule, one that reaches beyond the partial data is left alone: it would repeat finished work.
    """
    config, cursor_us = timeline.config, timeline.cursor_us
    if cursor_us is None or timeline.pipeline.paused or not isinstance(grid := config.schedule, Grid):
        return
    if config.is_keyed and not timeline.key:
        return
    for start_us, end_us in timeline.awaiting_full_run.within(config.first_us, cursor_us):
        for interval in pairwise(grid.between(start_us, end_us + 1)):
            if timeline.is_in_range(interval[0]) and not timeline.is_in_flight(*interval):
                yield interval


def _advance_cursor(journal: Journal, timeline: Timeline, most: int) -> Inquiry[None]:
    config, cursor_us, now_us, due_us = timeline.config, timeline.cursor_us, journal.now_us, due_at(timeline)
    if cursor_us is None or due_us is None or due_us > now_us:
        return
    if not isinstance(grid := config.schedule, Grid):
        end_us = cursor_us if config.schedule is Unpartitioned.ONCE else now_us - config.delay_us
        _create(journal, timeline, cursor_us, end_us, RunCreated(unpartitioned=True))
        return

    start_us, end_us = _to_schedule(grid, config, cursor_us, now_us)
    single = grid.ceil(start_us + 1) == end_us
    edges = [start_us, end_us] if single else grid.take(start_us, end_us + 1, most + 1)
    reruns: list[tuple[Interval, list[int]]] = []
    if config.lookback_us and edges[-1] == end_us:
        reruns = yield from _lookback(timeline, grid, edges[-2])
        if (timeline.config, timeline.cursor_us, timeline.pipeline.paused) != (config, cursor_us, False):
            return

    for interval, supersedes in reruns:
        _create(journal, timeline, *interval, RunCreated(lookback=True, first=True, supersedes=supersedes))
    _skip(journal, timeline, start_us, "outage")
    taken = timeline.taken(edges[0], edges[-1])
    opening_us = grid.ceil(config.first_us) if config.definition.depends_on_past else None

    def reason_to_skip(interval: Interval) -> str:
        if timeline.awaiting_full_run.overlaps(*interval):
            return "partial"
        return "already_run" if taken.overlaps(*interval) else ""

    for reason, intervals in groupby(pairwise(edges), key=reason_to_skip):
        if reason:
            _skip(journal, timeline, list(intervals)[-1][1], reason)
            continue
        for interval in intervals:
            first = not timeline.has_scheduled or interval[0] == opening_us
            _create(journal, timeline, *interval, RunCreated(first=first))


def _to_schedule(grid: Grid, config: PipelineConfig, cursor_us: int, now_us: int) -> Interval:
    """The outer edges of the due intervals that are not passed over."""
    end_us = _after_catchup(grid, config, now_us, keep_latest=False)
    if grid.ceil(cursor_us + 1) == end_us:
        return cursor_us, end_us
    start_us = grid.floor(end_us - 1)  # After an outage the latest runs, whatever catchup says.
    if config.definition.catchup == CATCHUP_ALL:
        start_us = min(start_us, _horizon(grid, config, now_us))
    return max(cursor_us, start_us), end_us


def _horizon(grid: Grid, config: PipelineConfig, now_us: int) -> int:
    """The start of the first interval that fell due recently enough to be caught up."""
    if not config.catchup_within_us:
        return EARLIEST
    return grid.floor(max(config.shifted(now_us - config.delay_us, -config.catchup_within_us), EARLIEST))


def _after_catchup(grid: Grid, config: PipelineConfig, now_us: int, *, keep_latest: bool) -> int:
    """The end of the last due interval, or its start if that one is to run."""
    end_us = grid.floor(now_us - config.delay_us)
    if end_us > config.last_us:
        end_us = grid.ceil(config.last_us + 1)
    return grid.floor(end_us - 1) if keep_latest else end_us


def _resumed_cursor(config: PipelineConfig, cursor_us: int, now_us: int) -> int:
    if (catchup := config.definition.catchup) == CATCHUP_ALL:
        return max(cursor_us, _horizon(config.grid, config, now_us))
    return max(cursor_us, _after_catchup(config.grid, config, now_us, keep_latest=catchup != CATCHUP_NONE))


def _lookback(timeline: Timeline, grid: Grid, start_us: int) -> Inquiry[list[tuple[Interval, list[int]]]]:
    """The partitions in the span before this that have run and are at rest, with the runs that wrote them."""
    config = timeline.config
    edges = grid.between(grid.floor(config.shifted(start_us, -config.lookback_us)), start_us + 1)
    with timeline.pipeline.watch_endings() as ended:
        partitions = yield from read_written(timeline, edges[0], edges[-1])
    earlier = predecessors(edges, partitions)
    return [
        (interval, superseded(earlier, index, index + 1))
        for index, interval in enumerate(pairwise(edges))
        if interval in partitions and index in earlier
        if not ended[timeline.key].overlaps(*interval) and not timeline.is_in_flight(*interval)
    ]


def _create(journal: Journal, timeline: Timeline, start_us: int, end_us: int, event: RunCreated) -> None:
    name, config = timeline.pipeline.name, timeline.config
    event.run_id, event.type = journal.state.last_run_id + 1, RUN_TYPE_SCHEDULED
    event.pipeline, event.key = name, timeline.key
    event.interval_start_us, event.interval_end_us = start_us, end_us
    event.run_after_us = end_us + config.delay_us
    event.params_json, event.per_params = config.definition.params_json, True
    journal.record(event, name, event.run_id)


def _skip(journal: Journal, timeline: Timeline, until_us: int, reason: str) -> None:
    if timeline.cursor_us is not None and timeline.cursor_us < until_us:
        name = timeline.pipeline.name
        event = IntervalsSkipped(
            pipeline=name, key=timeline.key, start_us=timeline.cursor_us, end_us=until_us, reason=reason
        )
        journal.record(event, name)


def _upcoming(config: PipelineConfig, start_us: int, end_us: int) -> UpcomingRun:
    return UpcomingRun(
        interval_start_us=start_us, interval_end_us=end_us, run_after_us=end_us + config.delay_us
    )
