"""From plans to backfills: the guards that a plan must pass, and the event that records it."""

from run_ledger.errors import InvalidOptions, LedgerError, LimitExceeded, PlanChanged
from run_ledger.formatting import humanize
from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.ledger_pb2 import BackfillSpec
from run_ledger.v1.records_pb2 import DECISION_UNSPECIFIED
from run_ledger.v1.terms_pb2 import (
    Span,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills import controls
from run_ledger_server.domain.backfills.plan import Plan, digest_of
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.key_spans import pack
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.workers import Workers


def eligible_code(bad: BadCode, workers: Workers, plan: Plan) -> set[JobCode]:
    """The code that its runs would go to now."""
    name = plan.pipeline.name
    offered = workers.candidates(name, plan.pacing.code_version)
    return {code for code in offered if not plan.requirement.objection(bad, name, code)}


def lacks_worker(state: State, workers: Workers, plan: Plan) -> bool:
    return eligible_code(BadCode(state), workers, plan).isdisjoint(workers.candidates(plan.pipeline.name))


def refusal(state: State, workers: Workers, plan: Plan, spec: BackfillSpec) -> LedgerError | None:
    pipeline = plan.pipeline
    if plan.held_by:
        return guards.already_running(plan.held_by)
    if not plan.runs:
        return None
    try:
        guards.check_side_effects(pipeline, spec.allow_side_effects)
        codes = eligible_code(BadCode(state), workers, plan)
        guards.check_overrides(pipeline, plan.lacking_overrides, spec.force)
        guards.check_rerun(pipeline, plan.reruns, codes, spec.force)
        if plan.pacing.options.verify_idempotent and not spec.force:
            guards.check_idempotency_proof(pipeline, codes)
        guards.check_room(state, plan.runs)
    except LedgerError as error:
        return error
    if plan.follows and pipeline.config.definition.depends_on_past:
        return InvalidOptions(
            f"partitions of {pipeline.name} were written with several sets of parameters, and each depends on the "
            "one before. Run one set at a time with --param, or use `run-ledger repair`."
        )
    if (
        sum(len(edges) // 2 for edges in {tuple(part.spans.edges) for part in plan.parts})
        > limits.SPANS_IN_PLAN
    ):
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


def check_unchanged(plans: list[Plan], shown_digest: str) -> None:
    if shown_digest and shown_digest != digest_of(plans):
        runs = humanize.count(sum(plan.runs for plan in plans), "run")
        raise PlanChanged(
            f"the plan has changed since it was shown, so nothing was started. It now has {runs}. Check it again."
        )


def create_backfills(
    journal: Journal, workers: Workers, plans: list[Plan], spec: BackfillSpec
) -> list[Backfill]:
    state = journal.state
    for plan in plans:
        if error := refusal(state, workers, plan, spec):
            raise error
    request, journal.request = journal.request, (None, None)
    for replaced in dict.fromkeys(item for plan in plans for item in plan.selection.replacing):
        controls.cancel(journal, replaced, stop_running=False)
        controls.cancel_queued(journal, replaced, most=replaced.last_run_id + 1)
    journal.request = request  # A repeat of the request finds its answer in the first BackfillCreated.

    created: dict[Plan, Backfill] = {}
    first_id = state.last_backfill_id + 1
    for plan in (plan for plan in plans if plan.runs):
        event = creation_event(state, plan, spec)
        # A dependent whose upstream has nothing left to run heads the family itself.
        event.parent_id = 0 if plan is plans[0] else first_id
        event.follows.extend(created[other].id for other in plan.follows)
        created[plan] = record_creation(journal, plan, event)
    return list(created.values())


def record_creation(journal: Journal, plan: Plan, event: BackfillCreated) -> Backfill:
    journal.record(event, event.pipeline)
    backfill = journal.state.backfills[event.backfill_id]
    # If it follows another backfill, that one will change the history that the plan read.
    if not event.follows:
        backfill.planned_history = plan.history
    return backfill


def creation_event(state: State, plan: Plan, spec: BackfillSpec) -> BackfillCreated:
    selection, config = plan.selection, plan.pipeline.config
    spans, key_spans = pack({part.timeline.key: part.spans for part in plan.parts})
    decided = sum(len(part.decisions) for part in plan.parts) - plan.count(DECISION_UNSPECIFIED)
    return BackfillCreated(
        backfill_id=state.last_backfill_id + 1,
        pipeline=plan.pipeline.name,
        range=Span(start_us=selection.start_us, end_us=selection.end_us),
        spans=spans,
        key_spans=key_spans,
        key_count=plan.key_count,
        named_keys=selection.named_keys,
        total=plan.runs,
        partitions=plan.partitions,
        skipped=decided - plan.partitions,
        options=plan.pacing.options,
        reprocess_behavior=selection.behavior,
        produced_by=sorted(plan.requirement.repaired_versions),
        produced_by_fingerprints=sorted(plan.requirement.repaired_fingerprints),
        same_code=plan.requirement.same_code,
        fixes=plan.requirement.fixes,
        overrides_revocations=plan.requirement.exempt_through > 0,
        stale=selection.stale,
        rerun_of=selection.written.failed_in,
        params_json=plan.params_json,
        overrides_json=plan.overrides_json or "",
        per_params=not plan.lacking_overrides,
        reason=spec.reason or plan.default_reason,
        forced=spec.force,
        side_effects_allowed=spec.allow_side_effects,
        schedule=config.definition.schedule,
        timezone=config.zone.key,
        anchor_us=config.anchor_us,
        exclusions=config.definition.exclusions if config.definition.exclusions.periods else None,
        calendar_days=True,
        begun_position=(selection.done_since or state.position + 1) if spec.carry_on else 0,
    )
