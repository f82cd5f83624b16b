"""Counting a pipeline's partitions over its whole history."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import product

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_SUCCEEDED,
)
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.history import Interval, code_of, for_each, read_page
from run_ledger_server.domain.partitions.inputs import span_reading, timelines_reading
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.kept_answers import Kept, keep_current
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet

_STRETCHES_READ_APART = 20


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
    doubts_by_key: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By key and by `tainted`, `unplaced` or `stale`."""

    def replacing(self, before: "Totals", after: "Totals") -> "Totals":
        """These totals, with some partitions counted as they are now in place of how they were."""
        return Totals(
            **{
                name: value + getattr(after, name) - getattr(before, name)
                for name, value in vars(self).items()
            }
        )

    def by_version(self) -> Counter[str]:
        holding = Counter[str]()
        for codes, count in self.by_code.items():
            holding.update(dict.fromkeys({code.version for code in codes}, count))
        return holding


def count_totals(state: State, pipeline: Pipeline) -> Inquiry[Totals]:
    taint, position = Taint(BadCode(state, state.position)), state.position
    upstreams = [state.pipelines[name] for name in pipeline.config.definition.upstream]
    sources = taint.sources(pipeline) if taint.inputs(pipeline) else [pipeline, *dict.fromkeys(upstreams)]
    # A report may come late, and so change what partitions anywhere downstream were computed from.
    reports = state.external_reports if taint.inputs(pipeline) else None
    basis = state.code_changes, reports, [(source.config, len(source.keys)) for source in sources]

    def find(last: Kept[Totals] | None) -> Inquiry[Totals]:
        if not last:
            return (yield from count_with(taint, pipeline.timelines))
        totals, earlier = last.answer, Taint(BadCode(state, last.position))
        for bounds, timelines in _changed_stretches(state, pipeline, last.changes).items():
            before = yield from count_with(earlier, timelines, bounds)
            totals = totals.replacing(before, (yield from count_with(taint, timelines, bounds)))
        return totals

    return (yield from keep_current("totals", sources, position, basis, find))


def _changed_stretches(
    state: State, pipeline: Pipeline, changes: dict[Pipeline, Endings]
) -> dict[Interval, list[Timeline]]:
    """Where the partitions start that may now count otherwise. No partition is in two of them."""
    config, changed = pipeline.config, defaultdict[Timeline, SpanSet](SpanSet)
    for run in state.running.values() if pipeline.running else ():  # Taint may have reached it from afar.
        if run.origin.pipeline is pipeline and run.partitions:
            changed[run.timeline].add(run.start_us, run.end_us)
    for source, by_key in changes.items():
        for key, spans in by_key.items():
            is_own = source is pipeline
            inputs = [item for item in config.inputs if item.name == source.name]
            reached = (
                list(spans)
                if is_own
                else [span_reading(config, item, source, *span) for item in inputs for span in spans]
            )
            # What has no key may count for the keys that took it over.
            is_for_all = not pipeline.keys or (is_own and not key)
            readers = pipeline.timelines if is_for_all else timelines_reading(source.timeline(key), pipeline)
            for timeline, (start_us, end_us) in product(readers, reached):
                changed[timeline].add(start_us - pipeline.longest_run_us + 1, end_us)
    stretches = defaultdict(list)
    for timeline, spans in changed.items():
        for span in [(spans.edges[0], spans.edges[-1])] if len(spans) > _STRETCHES_READ_APART else spans:
            stretches[span].append(timeline)
    return stretches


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
    totals, as_of = Totals(), taint.bad.as_of

    def add(timeline: Timeline) -> Inquiry[None]:
        start_us: int | None = bounds[0]
        doubts, key = totals.doubts_by_key, timeline.key
        while start_us is not None and timeline.has_history:
            partitions, start_us = yield from read_page(timeline, start_us, bounds[1], as_of)
            yield from mark_stale(taint.bad.state, timeline, partitions, as_of)
            yield from taint.mark(timeline, partitions)
            for partition in partitions.values():
                totals.succeeded += partition.data == PARTITION_STATUS_SUCCEEDED
                if partition.writes:  # Otherwise a later schedule has written over it.
                    totals.failed += partition.data == PARTITION_STATUS_FAILED
                    totals.partial += partition.data == PARTITION_STATUS_PARTIAL
                    totals.stale += partition.stale
                totals.tainted += bool(partition.tainted_writes)
                totals.unplaced += bool(partition.unplaced_versions)
                if partition.writes and (
                    partition.stale or partition.tainted_writes or partition.unplaced_versions
                ):
                    doubts[key, "stale"] += partition.stale
                    doubts[key, "tainted"] += bool(partition.tainted_writes)
                    doubts[key, "unplaced"] += bool(partition.unplaced_versions)
                totals.by_code[frozenset(code for write in partition.writes for code in code_of(write))] += 1

    yield from for_each(timelines, add, bounds[1] - bounds[0])
    return totals
