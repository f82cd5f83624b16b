"""Where partitions may be stale, tainted or unplaced, as far as the summaries of history can tell.

The rules themselves decide, from the rows of these partitions. So one too many costs only time, while one too few
would call data clean that is not.
"""

from collections.abc import Callable
from functools import cache

from run_ledger_server.domain.code.bad_code import BadCode, Match
from run_ledger_server.domain.code.usage import versions_used
from run_ledger_server.domain.config.pipeline import Input
from run_ledger_server.domain.partitions.cells import EVERY_KEY, Cells
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import CatchUp, Holdings, Inquiry
from run_ledger_server.domain.state.code_version import JobCode, code_ran
from run_ledger_server.domain.state.holdings import Holders, Holding, code_in
from run_ledger_server.domain.state.inputs import span_reading
from run_ledger_server.domain.state.key_sets import key_set
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.summaries import VersionUse
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet

Held = list[tuple[int, int, Holders]]


def read_holdings(pipeline: Pipeline, bounds: Interval) -> Inquiry[tuple[Held, Cells]]:
    """What its partitions hold, and those of them for which that is not the whole story."""
    unsettled = Cells.of_each(
        (run.start_us, run.end_us, run.timeline.number)
        for run in pipeline.running_runs.values()
        if run.partitions
    )
    if (unkeyed := pipeline.unkeyed).has_history and pipeline.keys:
        heirs = key_set([timeline.number for timeline in pipeline.keys.values() if timeline.inherits])
        unsettled |= Cells.of([(unkeyed.earliest_us, unkeyed.latest_us, heirs)])
    yield CatchUp(pipeline.changed_position)
    held: Held = yield Holdings(pipeline.first_name, *bounds)
    is_unknown = cache(lambda holding: code_in(holding) is None)
    return held, unsettled | _holding_any(held, is_unknown)


def find_suspects(taint: Taint, pipeline: Pipeline, bounds: Interval, *, with_stale: bool) -> Inquiry[Cells]:
    """For a pipeline whose partitions all lie on its present grid. It may go beyond the bounds."""
    bad, suspects = taint.bad, _outdated(pipeline) if with_stale else Cells()
    if bad.in_force(pipeline.name):
        held, unsettled = yield from read_holdings(pipeline, bounds)
        # After the holdings, so that it knows of all the code in them.
        codes = {code for _, code in (yield from _bad_uses(bad, pipeline))}
        is_bad = cache(lambda holding: not codes.isdisjoint(code_in(holding) or ()))
        suspects |= unsettled | _holding_any(held, is_bad)
    reached = yield from _reached_by_taint(taint, pipeline, {})
    return suspects | Cells.of((*span, EVERY_KEY) for span in reached)


def _holding_any(held: Held, is_wanted: Callable[[Holding], bool]) -> Cells:
    return Cells.of(
        (start_us, end_us, keys)
        for start_us, end_us, holders in held
        for holding, keys in holders.items()
        if is_wanted(holding)
    )


def _outdated(pipeline: Pipeline) -> Cells:
    timelines = [timeline for timeline in pipeline.timelines if timeline.outdated.edges]
    spans = Cells.of_each((*span, timeline.number) for timeline in timelines for span in timeline.outdated)
    return Cells.of((*pipeline.on_grid(start_us, end_us), keys) for start_us, end_us, keys in spans)


def _reached_by_taint(taint: Taint, pipeline: Pipeline, known: dict[Pipeline, SpanSet]) -> Inquiry[SpanSet]:
    """The time in which its runs may have read what bad code wrote, or what was computed from that."""
    if pipeline in known:
        return known[pipeline]
    known[pipeline], reached = (
        SpanSet([EARLIEST, LATEST]),
        SpanSet(),
    )  # A reversed dependency leads back here.
    for item in (inputs := taint.inputs(pipeline)):
        if (source := item.pipeline) is not pipeline:
            flowing = [*(yield from _reached_by_taint(taint, source, known))]
            for span in flowing + (yield from _written_by_bad_code(taint, source)):
                reached.add(*_reading(pipeline, item.input, source, *span))
    if any(item.pipeline is pipeline for item in inputs):
        starts_us = [span[0] for span in (*reached, *(yield from _written_by_bad_code(taint, pipeline)))]
        reached = SpanSet([min(starts_us), LATEST] if starts_us else [])
    known[pipeline] = reached
    return reached


def _reading(reader: Pipeline, item: Input, source: Pipeline, start_us: int, end_us: int) -> Interval:
    """The whole of each partition that reads this span."""
    if start_us <= EARLIEST or end_us >= LATEST or not (reader.is_on_one_grid and source.is_on_one_grid):
        return EARLIEST, LATEST
    return reader.on_grid(*span_reading(reader.config, item, source, start_us, end_us))


def _written_by_bad_code(taint: Taint, pipeline: Pipeline) -> Inquiry[list[Interval]]:
    return [(use.earliest_us, use.latest_us) for use, _ in (yield from _bad_uses(taint.bad, pipeline))]


def _bad_uses(bad: BadCode, pipeline: Pipeline) -> Inquiry[list[tuple[VersionUse, JobCode]]]:
    """Those that wrote partitions at a time when a revocation may cover their code, each with that code."""
    return [
        (use, code)
        for use in ((yield from versions_used(pipeline)) if bad.in_force(pipeline.name) else ())
        if use.earliest_us < use.latest_us
        for code in code_ran(use)
        if any(_may_apply(match, use) for match in bad.matches(pipeline.name, code))
    ]


def _may_apply(match: Match, use: VersionUse) -> bool:
    after_us, before_us = match.revocation.written_after_us, match.revocation.written_before_us
    if match.unplaced_since_us is not None and use.last_ended_us < match.unplaced_since_us:
        return False
    return (
        after_us is None
        or before_us is None
        or (use.first_started_us < before_us and use.last_ended_us >= after_us)
    )
