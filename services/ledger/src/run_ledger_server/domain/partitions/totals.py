"""Counting a pipeline's partitions from the summaries of its history, and from rows only where those leave doubt."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import starmap

from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.cells import Cells
from run_ledger_server.domain.partitions.counting import Totals, count_cells, count_kept
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.partitions.suspects import find_suspects, read_holdings
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.holdings import Holding, code_in
from run_ledger_server.domain.state.kept_answers import until_changed
from run_ledger_server.domain.state.key_sets import key_set
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import ALL_TIME, LATEST
from run_ledger_server.domain.time.spans import SpanSet

ByCode = Counter[frozenset[JobCode]]


def count_statuses(
    state: State, pipeline: Pipeline, timelines: list[Timeline], bounds: Interval
) -> Inquiry[Totals]:
    """The totals without `by_code`."""
    doubted = yield from count_doubts(state, pipeline, timelines, bounds)
    if not pipeline.is_on_one_grid:
        return doubted
    count = partition_counter(pipeline, bounds)
    totals = replace(doubted, succeeded=0, failed=0, partial=0)
    for timeline in timelines:
        succeeded, failed, partial = statuses_in(timeline, count)
        totals.succeeded += succeeded
        totals.failed += failed
        totals.partial += partial
    return totals


def count_doubts(
    state: State, pipeline: Pipeline, timelines: list[Timeline], bounds: Interval = ALL_TIME
) -> Inquiry[Totals]:
    """Totals that cover at least all that is stale, tainted or unplaced. Without one grid, they cover everything."""
    cells = yield from cells_in_doubt(Taint(BadCode(state)), pipeline, timelines, bounds)
    if bounds == ALL_TIME and len(timelines) == len(pipeline.timelines):
        return (yield from count_kept(state, pipeline, cells, with_doubts=True))
    return (yield from count_cells(Taint(BadCode(state)), pipeline, cells))


def count_supposed(taint: Taint, pipeline: Pipeline, timelines: list[Timeline]) -> Inquiry[Totals]:
    """The same under revocations that need not be the recorded ones."""
    cells = yield from cells_in_doubt(taint, pipeline, timelines, ALL_TIME)
    return (yield from count_cells(taint, pipeline, cells))


@until_changed
def count_by_code(pipeline: Pipeline, state: State) -> Inquiry[ByCode]:
    """The number of partitions, by all the code that may have written their present data."""
    whole = _cells_of(pipeline.timelines, ALL_TIME)
    if not pipeline.is_on_one_grid:
        return (yield from count_kept(state, pipeline, whole, with_doubts=False)).by_code
    grid = pipeline.grid
    held, unsettled = yield from read_holdings(pipeline, ALL_TIME)
    unsettled = (unsettled & whole).coarsened(grid.usual_step_us)
    settled, holdings = whole - unsettled, Counter[Holding]()
    for start_us, end_us, holders in held:
        for low_us, high_us, counted in settled.within(start_us, end_us):
            partitions = grid.count(low_us, high_us, most=LATEST)
            for holding, keys in holders.items():
                holdings[holding] += partitions * (keys & counted).bit_count()
    by_code = ByCode()
    for holding, partitions in (+holdings).items():
        by_code[code_in(holding) or frozenset()] += partitions
    return by_code + (yield from count_kept(state, pipeline, unsettled, with_doubts=False)).by_code


def by_version(by_code: ByCode) -> Counter[str]:
    holding = Counter[str]()
    for codes, count in by_code.items():
        for version in {code.version for code in codes}:
            holding[version] += count
    return holding


def partition_counter(pipeline: Pipeline, bounds: Interval) -> Callable[[SpanSet], int]:
    """Counts the partitions that start in some spans and within the bounds. Most keys have the same spans."""
    count_in = cache(partial(pipeline.grid.count, most=LATEST))

    @cache
    def count(*edges: int) -> int:
        return sum(starmap(count_in, SpanSet(list(edges)).within(*bounds)))

    return lambda spans: count(*spans.edges)


def statuses_in(timeline: Timeline, count: Callable[[SpanSet], int]) -> tuple[int, int, int]:
    """How many of its partitions have succeeded, have failed and are partial."""
    if not (timeline.failed.edges or timeline.partial.edges):
        return count(timeline.attempted), 0, 0
    failed, partial = count(timeline.failed), count(timeline.partial)
    if failed and partial:
        partial -= count(
            SpanSet.of(both for span in timeline.partial for both in timeline.failed.within(*span))
        )
    return count(timeline.attempted) - failed - partial, failed, partial


def cells_in_doubt(
    taint: Taint, pipeline: Pipeline, timelines: list[Timeline], bounds: Interval, *, with_stale: bool = True
) -> Inquiry[Cells]:
    """At least all that is stale, tainted or unplaced."""
    if not pipeline.is_on_one_grid:
        return _cells_of(timelines, bounds)
    suspects = yield from find_suspects(taint, pipeline, bounds, with_stale=with_stale)
    return suspects and (suspects & _cells_of(timelines, bounds)).coarsened(pipeline.grid.usual_step_us)


def _cells_of(timelines: Sequence[Timeline], bounds: Interval) -> Cells:
    return Cells.of([(*bounds, key_set([timeline.number for timeline in timelines]))])
