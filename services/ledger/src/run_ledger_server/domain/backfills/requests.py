"""From a request to plans, and from plans to backfills."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from graphlib import TopologicalSorter

from run_ledger.errors import InvalidOptions, InvalidRange, LedgerError, LimitExceeded
from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.ledger_pb2 import BackfillSpec
from run_ledger.v1.terms_pb2 import (
    REPROCESS_BEHAVIOR_COMPLETED,
    REPROCESS_BEHAVIOR_FAILED,
    REPROCESS_BEHAVIOR_NONE,
    BackfillOptions,
    Span,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills import controls
from run_ledger_server.domain.backfills.continuation import continue_interrupted, interrupted
from run_ledger_server.domain.backfills.planning import RUNNABLE, Plan, Selection, fill
from run_ledger_server.domain.code.versions import find_versions, pinned_version
from run_ledger_server.domain.config.pacing import Pacing, checked_pacing, with_defaults
from run_ledger_server.domain.config.pipeline import check_pacing_suits
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.questions import Inquiry, Outdated
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import checked_text, merged_json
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
    pipelines = [pipeline, *(_dependents(state, pipeline) if spec.downstream else ())]
    config = [member.config for member in pipelines]
    plans = [draft_plan(journal, workers, pipeline, spec)]
    with ExitStack() as stack:
        ended = {member.name: stack.enter_context(member.timeline.watch_endings()) for member in pipelines}
        if spec.carry_on:
            yield from continue_interrupted(plans[0], pipelines[1:], workers.candidates(pipeline.name))
        yield from fill(state, plans[0], journal.now_us, ended[pipeline.name])
        for dependent in pipelines[1:]:
            if plan := _dependent_plan(state, dependent, plans, spec):
                authorise(dependent.name)
                plans.append(plan)
                yield from fill(state, plan, journal.now_us, ended[dependent.name])
    redefined = any(member.config is not before for member, before in zip(pipelines, config, strict=True))
    if redefined or any(plan.is_outdated(ended[plan.pipeline.name]) for plan in plans):
        raise Outdated
    return plans


def refusal(state: State, workers: Workers, plan: Plan, spec: BackfillSpec) -> LedgerError | None:
    pipeline = plan.pipeline
    if plan.held_by:
        return guards.already_running(plan.held_by)
    if not plan.runs:
        return None
    try:
        guards.check_side_effects(pipeline, spec.allow_side_effects)
        versions = workers.candidates(pipeline.name, plan.pacing.code_version) - plan.selection.produced_by
        guards.check_rerun(pipeline, plan.reruns, versions, spec.force)
        if plan.pacing.options.verify_idempotent and not spec.force:
            guards.check_idempotency_proof(pipeline, versions)
        guards.check_room(state, plan.runs)
    except LedgerError as error:
        return error
    if len(plan.spans) > limits.SPANS_IN_PLAN:
        return LimitExceeded(
            f"the plan has over {limits.SPANS_IN_PLAN:,} separate stretches. Split the range."
        )
    if plan.longest_batch > limits.PARTITIONS_IN_RUN:
        return LimitExceeded(
            f"a batch holds at most {limits.PARTITIONS_IN_RUN:,} partitions. Use a smaller one."
        )
    if len(pipeline.backfills) >= limits.UNFINISHED_BACKFILLS:
        return LimitExceeded(
            f"{pipeline.name} has {len(pipeline.backfills):,} unfinished backfills. Let some end."
        )
    return None


def create_backfills(
    journal: Journal, workers: Workers, plans: list[Plan], spec: BackfillSpec
) -> list[Backfill]:
    state = journal.state
    for plan in plans:
        if error := refusal(state, workers, plan, spec):
            raise error
    request, journal.request = journal.request, (None, None)
    for plan in plans:
        for replaced in plan.selection.replacing:
            controls.cancel(journal, replaced, stop_running=False)
            controls.cancel_queued(journal, replaced, most=replaced.last_run_id + 1)
    journal.request = request  # A repeat of the request finds its answer in the first BackfillCreated.

    created: list[Backfill] = []
    for plan in (plan for plan in plans if plan.runs):
        selection, config = plan.selection, plan.pipeline.config
        event = BackfillCreated(
            backfill_id=state.last_backfill_id + 1,
            pipeline=plan.pipeline.name,
            range=Span(start_us=selection.start_us, end_us=selection.end_us),
            spans=[Span(start_us=start_us, end_us=end_us) for start_us, end_us in plan.spans],
            total=plan.runs,
            partitions=plan.partitions,
            skipped=len(plan.decisions) - plan.partitions,
            options=plan.pacing.options,
            reprocess_behavior=selection.behavior,
            produced_by=sorted(selection.produced_by),
            stale=selection.stale,
            params_json=plan.params_json,
            reason=spec.reason,
            forced=spec.force,
            side_effects_allowed=spec.allow_side_effects,
            # A dependent whose upstream has nothing left to run heads the family itself.
            parent_id=0 if plan is plans[0] else created[0].id if created else state.last_backfill_id + 1,
            schedule=config.definition.schedule,
            timezone=config.zone.key,
            anchor_us=config.anchor_us,
            calendar_days=True,
            begun_position=(selection.done_since or state.position + 1) if spec.carry_on else 0,
        )
        journal.record(event, event.pipeline)
        created.append(state.backfills[event.backfill_id])
    return created


def draft_plan(journal: Journal, workers: Workers, pipeline: Pipeline, spec: BackfillSpec) -> Plan:
    """The request, read and checked, with nothing decided yet."""
    state, zone = journal.state, pipeline.config.zone
    produced_by = find_versions(state, spec.produced_by)
    selective = bool(produced_by or spec.stale)
    if selective and not (spec.from_date and spec.to_date):
        bounds = ranges.read_bounds(spec.from_date, spec.to_date, zone, ranges.whole_history(pipeline))
        start_us, end_us = ranges.snap(pipeline.grid, *bounds)
        ranges.check_size(pipeline.grid, start_us, end_us)
    else:
        start_us, end_us = ranges.required_range(pipeline, spec.from_date, spec.to_date)
        if start_us > journal.now_us:
            raise InvalidRange(
                f"the range starts on {show(start_us, zone)}, in the future. Choose past dates."
            )

    behavior = spec.reprocess_behavior or (
        REPROCESS_BEHAVIOR_COMPLETED if selective else REPROCESS_BEHAVIOR_NONE
    )
    if behavior not in RUNNABLE:
        raise InvalidOptions("--reprocess-behavior is none, failed or completed.")
    if selective and behavior == REPROCESS_BEHAVIOR_NONE:
        raise InvalidOptions(
            "--produced-by and --stale select what has run, and --reprocess-behavior none skips it."
        )

    pacing = _pacing(state, pipeline, spec.options)
    if pacing.code_version and pacing.code_version in produced_by:
        raise InvalidOptions(f"a repair of what {pacing.code_version} produced cannot run on that version.")
    selection = Selection(start_us, end_us, behavior, produced_by, spec.stale)
    if spec.carry_on:
        may_rerun = spec.force or guards.may_rerun(
            pipeline, workers.candidates(pipeline.name, pacing.code_version)
        )
        if behavior == REPROCESS_BEHAVIOR_NONE and may_rerun:
            selection = replace(selection, behavior=REPROCESS_BEHAVIOR_FAILED)
    return Plan(
        pipeline, selection, pacing, merged_json(pipeline.config.definition.params_json, spec.params_json)
    )


def _dependent_plan(state: State, pipeline: Pipeline, earlier: list[Plan], spec: BackfillSpec) -> Plan | None:
    definition = pipeline.config.definition
    feeding = [plan for plan in earlier if plan.pipeline.name in definition.upstream]
    rerun = SpanSet.of(span for plan in feeding for span in plan.spans)
    # What an interrupted command still owed this pipeline is owed yet, though its upstream part may be done.
    replacing = tuple(other for other in interrupted(pipeline) if spec.carry_on and other.plan.parent_id)
    for start_us, end_us, backfill in pipeline.in_flight(EARLIEST, LATEST) if replacing else ():
        if backfill in replacing:
            rerun.add(start_us, end_us)
    asked = earlier[0].selection
    for span in pipeline.timeline.failed.within(asked.start_us, asked.end_us) if spec.carry_on else ():
        rerun.add(*span)
    if not rerun:
        return None
    start_us, end_us = pipeline.grid.floor(rerun.edges[0]), pipeline.grid.ceil(rerun.edges[-1])
    ranges.check_size(pipeline.grid, start_us, end_us)
    backwards = earlier[0].pacing.options.run_backwards and not definition.depends_on_past
    pacing = _pacing(state, pipeline, BackfillOptions(run_backwards=backwards))
    selection = Selection(start_us, end_us, REPROCESS_BEHAVIOR_COMPLETED, only=rerun, replacing=replacing)
    return Plan(pipeline, selection, pacing, definition.params_json)


def _dependents(state: State, pipeline: Pipeline) -> list[Pipeline]:
    """Everything that depends on it, directly or not, each after its own upstreams."""
    upstreams = {name: other.config.definition.upstream for name, other in state.pipelines.items()}
    reached = {pipeline.name: pipeline}
    for name in TopologicalSorter(upstreams).static_order():
        if any(upstream in reached for upstream in upstreams[name]):
            reached[name] = state.pipelines[name]
    return list(reached.values())[1:]


def _pacing(state: State, pipeline: Pipeline, asked: BackfillOptions) -> Pacing:
    definition = pipeline.config.definition
    options = with_defaults(asked, definition.backfill)
    if options.code_version:
        options.code_version = controls.checked_pin(
            state, pipeline, pinned_version(state, options.code_version)
        )
    pacing = checked_pacing(options)
    check_pacing_suits(pacing, pipeline.config, has_digest=definition.has_digest or pipeline.reports_digest)
    return pacing
