"""From a request to plans: the pipeline's own, and those of its dependents."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from graphlib import TopologicalSorter
from itertools import product

from run_ledger.errors import InvalidOptions, InvalidRange
from run_ledger.v1.ledger_pb2 import BackfillSpec
from run_ledger.v1.terms_pb2 import (
    REPROCESS_BEHAVIOR_COMPLETED,
    REPROCESS_BEHAVIOR_FAILED,
    REPROCESS_BEHAVIOR_NONE,
    BackfillOptions,
)
from run_ledger_server.domain.backfills.continuation import continue_interrupted, interrupted
from run_ledger_server.domain.backfills.eligibility import CodeRequirement, pacing_for
from run_ledger_server.domain.backfills.plan import Plan, Selection
from run_ledger_server.domain.backfills.planning import RUNNABLE, fill, split_by_overrides
from run_ledger_server.domain.backfills.reruns import draft_rerun
from run_ledger_server.domain.config.pipeline import Input
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.partitions.keys import required_timelines
from run_ledger_server.domain.partitions.selection import read_filter, with_fingerprints
from run_ledger_server.domain.questions import NOW, Inquiry, Outdated
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.state.inputs import span_reading, timelines_reading
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import checked_overrides, checked_text, merged_json
from run_ledger_server.domain.time.instants import EARLIEST, LATEST, show
from run_ledger_server.domain.time.spans import SpanSet
from run_ledger_server.domain.workers import Workers


def make_plans(
    journal: Journal, workers: Workers, spec: BackfillSpec, authorise: Callable[[str], None]
) -> Inquiry[list[Plan]]:
    """The pipeline's plan, then its dependents'. They are true at the moment that this returns."""
    state = journal.state
    checked_text(spec.reason, "the reason")
    pipeline = state.pipeline(spec.pipeline)
    pipelines = with_dependents(state, {pipeline.name}) if spec.downstream else [pipeline]
    guards.check_rename_is_applied(state, pipeline)
    pipelines = [member for member in pipelines if member is pipeline or not member.retired]
    seen = [(member.config, member.keys_changed_position) for member in pipelines]

    def is_redefined() -> bool:
        return any(
            member.config is not config or member.keys_changed_position != position
            for member, (config, position) in zip(pipelines, seen, strict=True)
        )

    with ExitStack() as stack:
        ended = {member: stack.enter_context(member.watch_endings()) for member in pipelines}
        if spec.rerun_of:
            first = yield from draft_rerun(state, workers, pipeline, spec)
        else:
            first = draft_plan(journal, workers, pipeline, spec)
        if first.selection.written.versions:
            written = yield from with_fingerprints(first.selection.written, pipeline, workers)
            first.selection = replace(first.selection, written=written)
            first.requirement = first.requirement._replace(repaired_fingerprints=written.fingerprints)
        if spec.carry_on:
            versions = {code.version for code in workers.candidates(pipeline.name)}
            yield from continue_interrupted(first, pipelines[1:], versions)
        if is_redefined():  # The drafted range may no longer end on a tick.
            raise Outdated
        yield from fill(state, first, journal.now_us, ended[pipeline])
        plans = split_by_overrides(first)
        for dependent in pipelines[1:]:
            if plan := _dependent_plan(state, workers, dependent, plans, spec):
                authorise(dependent.name)
                yield from fill(state, plan, journal.now_us, ended[dependent])
                plans += split_by_overrides(plan)
    if is_redefined() or any(plan.is_outdated(ended[plan.pipeline]) for plan in plans):
        raise Outdated
    return plans


def draft_plan(journal: Journal, workers: Workers, pipeline: Pipeline, spec: BackfillSpec) -> Plan:
    """The request, read and checked, with nothing decided yet."""
    state, zone = journal.state, pipeline.config.zone
    written = read_filter(
        state, zone, spec.produced_by, spec.written_after, spec.written_before, journal.now_us
    )
    selective = bool(written or spec.stale)
    timelines = required_timelines(pipeline, spec.keys, retired_too=bool(written))
    if selective and not (spec.from_date and spec.to_date):
        history = ranges.whole_history(pipeline.config, timelines)
        start_us, end_us = ranges.snap(
            pipeline.grid,
            *ranges.bounds_for(pipeline.config, spec.from_date, spec.to_date, history, journal.now_us),
        )
    else:
        start_us, end_us = ranges.required_range(pipeline, spec.from_date, spec.to_date, journal.now_us)
        if start_us > journal.now_us:
            raise InvalidRange(
                f"the range starts on {show(start_us, zone)}, in the future. Choose past dates."
            )
    ranges.check_size(pipeline.grid, start_us, end_us, len(timelines))

    behavior = spec.reprocess_behavior or (
        REPROCESS_BEHAVIOR_COMPLETED if selective else REPROCESS_BEHAVIOR_NONE
    )
    if behavior not in RUNNABLE:
        raise InvalidOptions("--reprocess-behavior is none, failed or completed.")
    if selective and behavior == REPROCESS_BEHAVIOR_NONE:
        raise InvalidOptions(
            "--produced-by, --stale and a time of writing select what has run, and --reprocess-behavior none skips it."
        )

    overrides = bool(spec.options.code_version and (written.versions or spec.force))
    pacing = pacing_for(state, workers, pipeline, spec.options, overrides_revocations=overrides)
    requirement = CodeRequirement(written.versions, exempt_through=NOW if overrides else 0)
    selection = Selection(
        timelines, start_us, end_us, behavior, written, spec.stale, named_keys=tuple(sorted(spec.keys))
    )
    if spec.carry_on:
        may_rerun = spec.force or guards.may_rerun(
            pipeline, workers.candidates(pipeline.name, pacing.code_version)
        )
        if behavior == REPROCESS_BEHAVIOR_NONE and may_rerun:
            selection = replace(selection, behavior=REPROCESS_BEHAVIOR_FAILED)
    overrides_json = checked_overrides(merged_json(spec.params_json), pipeline.config.definition.params_json)
    return Plan(pipeline, selection, pacing, overrides_json or (None if selective else ""), requirement)


def _dependent_plan(
    state: State, workers: Workers, pipeline: Pipeline, earlier: list[Plan], spec: BackfillSpec
) -> Plan | None:
    definition = pipeline.config.definition
    asked, rerun = earlier[0].selection, defaultdict[Timeline, SpanSet](SpanSet)
    for plan, item in product(earlier, pipeline.config.inputs):
        for part in plan.parts if plan.pipeline.name == item.name else ():
            for timeline, written in product(timelines_reading(part.timeline, pipeline), part.spans):
                for span in _spans_reached(timeline, item, part.timeline, *written):
                    rerun[timeline].add(*span)
    # What an interrupted command still owed this pipeline is owed yet, though its upstream part may be done.
    replacing = tuple(other for other in interrupted(pipeline) if spec.carry_on and other.plan.parent_id)
    for timeline in pipeline.timelines if spec.carry_on else ():
        for start_us, end_us, backfill in timeline.in_flight(EARLIEST, LATEST) if replacing else ():
            if backfill in replacing:
                rerun[timeline].add(start_us, end_us)
        if not (timeline.key and asked.named_keys) or timeline.key in asked.named_keys:
            for span in timeline.failed.within(asked.start_us, asked.end_us):
                rerun[timeline].add(*span)
    for timeline in () if asked.written else list(rerun):
        if timeline.retired_at_us is not None and timeline.key not in asked.named_keys:
            del rerun[timeline]
    if not rerun:
        return None
    selection = replace(selection_of(pipeline, rerun), replacing=replacing)
    backwards = earlier[0].pacing.options.run_backwards and not definition.depends_on_past
    pacing = pacing_for(state, workers, pipeline, BackfillOptions(run_backwards=backwards))
    return Plan(pipeline, selection, pacing, overrides_json=None, default_reason=earlier[0].default_reason)


def _spans_reached(
    reader: Timeline, item: Input, source: Timeline, start_us: int, end_us: int
) -> list[Interval]:
    """What a dependent runs when its upstream runs this span."""
    low_us, high_us = span_reading(reader.config, item, source.pipeline, start_us, end_us)
    if (low_us, high_us) == (EARLIEST, LATEST):
        return [(reader.earliest_us, reader.latest_us)] if reader.has_history else []
    # Beyond a hole in the upstream, a window that has never run would only wait for that hole.
    if not item.offset and end_us < high_us:
        hole_us = source.taken(end_us, high_us).first_gap(end_us, high_us)
        if hole_us is not None:
            return [(low_us, hole_us), *reader.attempted.within(hole_us, high_us)]
    return [(low_us, high_us)]


def selection_of(pipeline: Pipeline, spans: dict[Timeline, SpanSet]) -> Selection:
    """Run the partitions that overlap these spans, whatever they hold."""
    start_us = pipeline.grid.floor(min(own.edges[0] for own in spans.values()))
    end_us = pipeline.grid.ceil(max(own.edges[-1] for own in spans.values()))
    ranges.check_size(pipeline.grid, start_us, end_us, len(spans))
    return Selection(list(spans), start_us, end_us, REPROCESS_BEHAVIOR_COMPLETED, only=spans)


def with_dependents(state: State, names: set[str]) -> list[Pipeline]:
    """These pipelines and all that depend on them, directly or not, each after its own upstreams."""
    upstreams = {name: other.config.definition.upstream for name, other in state.pipelines.items()}
    reached: dict[str, Pipeline] = {}
    for name in TopologicalSorter(upstreams).static_order():
        if name in names or any(upstream in reached for upstream in upstreams[name]):
            reached[name] = state.pipelines[name]
    return list(reached.values())
