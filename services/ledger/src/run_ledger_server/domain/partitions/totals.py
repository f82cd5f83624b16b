"""Counting a pipeline's partitions over its whole history."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from weakref import WeakKeyDictionary

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_SUCCEEDED,
)
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.history import Interval, code_of, for_each, read_page
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet


@dataclass
class Totals:
    succeeded: int = 0
    failed: int = 0
    partial: int = 0
    stale: int = 0
    tainted: int = 0
    unplaced: int = 0
    by_code: Counter[frozenset[JobCode]] = field(default_factory=Counter)
    """The number of partitions, by all the code that may have written their present data."""

    def by_version(self) -> Counter[str]:
        holding = Counter[str]()
        for codes, count in self.by_code.items():
            holding.update(dict.fromkeys({code.version for code in codes}, count))
        return holding


_counted: WeakKeyDictionary[Pipeline, tuple[list[int], Totals]] = WeakKeyDictionary()


def count_totals(state: State, pipeline: Pipeline) -> Inquiry[Totals]:
    """This reads the pipeline's whole history, so the answer is kept until something that it rests on changes."""
    taint = Taint(BadCode(state))
    upstreams = [state.pipelines[name] for name in pipeline.config.definition.upstream]
    sources = taint.sources(pipeline) if taint.inputs(pipeline) else [pipeline, *upstreams]
    positions = [state.code_changes, *(source.changed_position for source in sources)]
    counted_at, totals = _counted.get(pipeline, (None, Totals()))
    if counted_at != positions:
        totals = yield from count_with(taint, pipeline.timelines)
        _counted[pipeline] = (positions, totals)
    return totals


def count_statuses(
    state: State, pipeline: Pipeline, timelines: list[Timeline], bounds: Interval
) -> Inquiry[Totals]:
    """The totals without `by_code`. Where nothing can be stale or tainted, the live state has them."""
    taint = Taint(BadCode(state))
    has_upstream, is_partitioned = (
        pipeline.config.definition.upstream,
        isinstance(pipeline.config.schedule, Grid),
    )
    if has_upstream or taint.may_reach(pipeline) or pipeline.had_other_partitions or not is_partitioned:
        is_whole = bounds == (EARLIEST, LATEST) and len(timelines) == len(pipeline.timelines)
        return (
            yield from count_totals(state, pipeline) if is_whole else count_with(taint, timelines, bounds)
        )

    invalidated = {item: None for item in timelines if item.invalidated.overlaps(*bounds)}
    totals, count = (
        (yield from count_with(taint, list(invalidated), bounds)),
        partition_counter(pipeline, bounds),
    )
    for timeline in timelines:
        if timeline not in invalidated:
            succeeded, failed, partial = statuses_in(timeline, count)
            totals.succeeded += succeeded
            totals.failed += failed
            totals.partial += partial
    return totals


def partition_counter(pipeline: Pipeline, bounds: Interval) -> Callable[[SpanSet], int]:
    """Counts the partitions that start in some spans and within the bounds. Most keys have the same spans."""
    grid = pipeline.grid

    @cache
    def count(edges: tuple[int, ...]) -> int:
        return sum(grid.count(*span, most=LATEST) for span in SpanSet(list(edges)).within(*bounds))

    return lambda spans: count(tuple(spans.edges)) if spans.edges else 0


def statuses_in(timeline: Timeline, count: Callable[[SpanSet], int]) -> tuple[int, int, int]:
    """How many of its partitions have succeeded, have failed and are partial."""
    failed, partial = count(timeline.failed), count(timeline.partial)
    if failed and partial:
        partial -= count(
            SpanSet.of(both for span in timeline.partial for both in timeline.failed.within(*span))
        )
    return count(timeline.attempted) - failed - partial, failed, partial


def count_with(
    taint: Taint, timelines: list[Timeline], bounds: Interval = (EARLIEST, LATEST)
) -> Inquiry[Totals]:
    totals = Totals()

    def add(timeline: Timeline) -> Inquiry[None]:
        start_us: int | None = bounds[0]
        while start_us is not None and timeline.has_history:
            partitions, start_us = yield from read_page(timeline, start_us, bounds[1])
            yield from mark_stale(taint.bad.state, timeline, partitions)
            yield from taint.mark(timeline, partitions)
            for partition in partitions.values():
                totals.succeeded += partition.data == PARTITION_STATUS_SUCCEEDED
                if partition.writes:  # Otherwise a later schedule has written over it.
                    totals.failed += partition.data == PARTITION_STATUS_FAILED
                    totals.partial += partition.data == PARTITION_STATUS_PARTIAL
                    totals.stale += partition.stale
                totals.tainted += bool(partition.tainted_writes)
                totals.unplaced += bool(partition.unplaced_versions)
                totals.by_code[frozenset(code for write in partition.writes for code in code_of(write))] += 1

    yield from for_each(timelines, add, bounds[1] - bounds[0])
    return totals
