"""Counting the partitions that a listing shows as missing."""

from collections.abc import Callable
from functools import cache

from run_ledger.v1.records_pb2 import PARTITION_STATUS_MISSING
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.pipeline import KEY_ONLY_INTERVAL
from run_ledger_server.domain.partitions.history import Interval, read_page
from run_ledger_server.domain.partitions.totals import partition_counter
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.spans import SpanSet


def count_missing(
    pipeline: Pipeline, timelines: list[Timeline], bounds: Interval, now_us: int
) -> Inquiry[int]:
    return sum((yield from missing_by_key(pipeline, timelines, bounds, now_us)).values())


def missing_by_key(
    pipeline: Pipeline, timelines: list[Timeline], bounds: Interval, now_us: int
) -> Inquiry[dict[str, int]]:
    if not (pipeline.config.is_key_only or isinstance(pipeline.config.schedule, Grid)):
        return {}
    count, floor, missing = partition_counter(pipeline, bounds), cache(pipeline.grid.floor), {}
    due_before_us = pipeline.config.due_before(now_us)
    alike: dict[tuple[int, ...], tuple[SpanSet, int]] = {}  # Most keys have the same past.
    for number, timeline in enumerate(timelines, 1):
        if number % limits.PAGE_ROWS == 0:
            yield None
        if timeline.retired_at_us is not None:
            continue
        written = (
            (yield from _written_on_grid(timeline)) if pipeline.had_other_partitions else timeline.attempted
        )
        config = timeline.config
        past = (config.first_us, config.last_us, timeline.earliest_us, timeline.latest_us, *written.edges)
        if past not in alike:
            gaps = _gaps(written, _expected(timeline, floor, due_before_us), bounds)
            alike[past] = gaps, count(gaps)
        gaps, missing[timeline.key] = alike[past]
        if gaps.edges and (pipeline.backfills or timeline.open_runs):
            missing[timeline.key] = count(_unclaimed(timeline, gaps))
    return missing


def _expected(timeline: Timeline, floor: Callable[[int], int], due_before_us: int) -> Interval:
    """From its first run until now, or until its last run if nothing schedules it."""
    config = timeline.config
    if config.is_key_only:
        return KEY_ONLY_INTERVAL if timeline.key else (0, 0)
    if not timeline.has_history:
        return 0, 0
    end_us = min(due_before_us, config.last_us + 1)
    start_us = max(floor(timeline.earliest_us), timeline.expected_from_us)
    return start_us, end_us if timeline.pipeline.expects_data else min(end_us, timeline.latest_us)


def _gaps(written: SpanSet, expected: Interval, bounds: Interval) -> SpanSet:
    start_us, end_us = max(expected[0], bounds[0]), min(expected[1], bounds[1])
    gaps = SpanSet([start_us, end_us] if start_us < end_us else [])
    for span in written.within(start_us, end_us):
        gaps.remove(*span)
    return gaps


def _unclaimed(timeline: Timeline, gaps: SpanSet) -> SpanSet:
    """Those that no run is on its way to fill."""
    left = SpanSet(gaps.edges[:])
    # A backfill's plan stands for its runs, of which there may be a million.
    for backfill in timeline.pipeline.backfills.values():
        if (part := backfill.parts.get(timeline.key)) and not backfill.cancelling:
            for span in part.spans.within(gaps.edges[0], gaps.edges[-1]):
                left.remove(*span)
    for run in [run for gap in left for run in timeline.open_runs.overlapping(*gap)]:
        left.remove(run.start_us, run.end_us)
    return left


def _written_on_grid(timeline: Timeline) -> Inquiry[SpanSet]:
    """What an earlier schedule wrote does not fill a partition of this one."""
    grid, written = timeline.pipeline.grid, SpanSet()
    start_us: int | None = timeline.earliest_us
    while start_us is not None and timeline.has_history:
        partitions, start_us = yield from read_page(timeline, start_us)
        for interval, partition in sorted(partitions.items()):
            is_on_grid = tuple(grid.take(interval[0], interval[1] + 1, 2)) == interval
            if is_on_grid and partition.status != PARTITION_STATUS_MISSING:
                written.add(*interval)
    return written
