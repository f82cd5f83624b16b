"""RPCs that plan and create backfills."""

from array import array
from collections import defaultdict
from collections.abc import AsyncIterator
from functools import partial
from itertools import compress, pairwise

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.terms_pb2 import BACKFILL_STATE_SUCCEEDED
from run_ledger_server.api.handlers.backfills import view_backfill
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain.backfills import creation, requests
from run_ledger_server.domain.backfills.advice import add_advice, partition_range, version_shares
from run_ledger_server.domain.backfills.estimates import estimate_us, stopped_pools
from run_ledger_server.domain.backfills.plan import Plan, PlanPart, advice, digest_of
from run_ledger_server.domain.backfills.run_creation import create_some_runs
from run_ledger_server.domain.external.source_runs import first_source_runs, source_runs
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.store.queries import backfills as queries

_DECISIONS_IN_MESSAGE = 50_000
_SOURCE_RUNS_IN_MESSAGE = 500
_RANGES_SHOWN = 10
_STAGES_SHOWN = 20


async def plan_backfill(
    call: Call, request: api.PlanBackfillRequest
) -> AsyncIterator[api.PlanBackfillResponse]:
    def decide() -> Inquiry[tuple[list[Plan], list[records.Plan], str]]:
        plans = yield from _make_plans(call, request.spec)
        digest = digest_of(plans)
        summaries = [_summarise(call, plan, request.spec) for plan in plans]
        yield from _advise(call, plans, summaries)
        for plan, summary in zip(plans, summaries, strict=True):
            summary.source_runs.extend(
                (yield from first_source_runs((part.timeline, part.spans) for part in plan.parts))
            )
        return plans, summaries, digest

    plans, summaries, digest = await call.inquire(decide)
    yield api.PlanBackfillResponse(plans=summaries, digest=digest)
    listed = [(plan, part) for plan in plans if request.list_partitions for part in plan.parts]
    for plan, part in listed:
        order = -1 if plan.pacing.options.run_backwards else 1
        dates, decisions = plan.edges[:-1][::order], part.decisions[::order]
        if records.DECISION_UNSPECIFIED in decisions:
            dates, decisions = array("q", compress(dates, decisions)), decisions.replace(b"\0", b"")
        is_external = plan.pipeline.config.definition.external
        size = _SOURCE_RUNS_IN_MESSAGE if is_external else _DECISIONS_IN_MESSAGE
        for offset in range(0, len(decisions), size):
            some, name = slice(offset, offset + size), plan.pipeline.name
            response = api.PlanBackfillResponse(
                pipeline=name, key=part.timeline.key, logical_dates_us=dates[some]
            )
            response.decisions.extend(decisions[some])  # type: ignore[arg-type]
            if is_external:
                wanted = set(dates[some])
                found = await call.inquire(
                    partial(source_runs, part.timeline, min(wanted), max(wanted) + 1, len(plan.edges))
                )
                response.source_runs.extend(run for run in found if run.logical_date_us in wanted)
            yield response


async def create_backfill(call: Call, request: api.CreateBackfillRequest) -> api.CreateBackfillResponse:
    writer, spec = call.writer, request.spec
    call.caller.require_pipeline(spec.pipeline)

    def decide() -> Inquiry[tuple[list[records.Plan], list[int]]]:
        plans = yield from _make_plans(call, spec)
        creation.check_unchanged(plans, request.plan_digest)
        summaries = [_summarise(call, plan, spec) for plan in plans]
        created = creation.create_backfills(writer.journal, writer.engine.workers, plans, spec)
        if created and created[0].has_pending_work:
            # The first runs start in the very commit that records the request.
            yield from create_some_runs(writer.journal, created[0])
        yield from _advise(call, plans, summaries)
        return summaries, [backfill.id for backfill in created]

    decided = await call.inquire_and_write(request, decide)
    if isinstance(decided, Event):
        first_id = decided.backfill_created.backfill_id
        decided = (
            [],
            [first_id, *await writer.query(lambda connection: queries.children(connection, first_id))],
        )
    summaries, ids = decided
    unfinished = [writer.state.backfills[number] for number in ids if number in writer.state.backfills]
    await writer.until(lambda: all(not backfill.uncreated or backfill.follows for backfill in unfinished))

    views = [await view_backfill(call, number) for number in ids]
    if not views or views[0].pipeline != spec.pipeline:
        skipped = sum(group.partitions for plan in summaries[:1] for group in plan.groups)
        nothing = records.Backfill(pipeline=spec.pipeline, state=BACKFILL_STATE_SUCCEEDED, skipped=skipped)
        nothing.timezone = call.pipeline(spec.pipeline).config.zone.key
        views.insert(0, nothing)
    return api.CreateBackfillResponse(backfill=views[0], downstream=views[1:], plans=summaries)


def _make_plans(call: Call, spec: api.BackfillSpec) -> Inquiry[list[Plan]]:
    call.caller.require_pipeline(spec.pipeline)
    return requests.make_plans(
        call.writer.journal,
        call.writer.engine.workers,
        spec,
        call.caller.require_pipeline,
    )


def _advise(call: Call, plans: list[Plan], summaries: list[records.Plan]) -> Inquiry[None]:
    for plan, summary in zip(plans, summaries, strict=True):
        yield from add_advice(call.writer.state, call.writer.engine.workers, plan, summary)


def _summarise(call: Call, plan: Plan, spec: api.BackfillSpec) -> records.Plan:
    pipeline, pacing, engine = plan.pipeline, plan.pacing, call.writer.engine
    stages = pacing.stage_count(plan.runs) if plan.runs else 0
    stage_ends = [pacing.stage_end(stage, plan.runs) for stage in range(min(stages, _STAGES_SHOWN) + 1)]
    refusal = creation.refusal(engine.state, engine.workers, plan, spec)
    return records.Plan(
        pipeline=pipeline.name,
        timezone=pipeline.config.zone.key,
        runs=plan.runs,
        partitions=plan.partitions,
        key_count=plan.key_count,
        reruns=plan.reruns,
        out_of_range=plan.out_of_range,
        groups=_groups(plan),
        options=pacing.options,
        stage_sizes=[end - start for start, end in pairwise(stage_ends)],
        stages=stages,
        overwrites=version_shares(plan.overwrites),
        leaves=version_shares(plan.leaves),
        side_effects=pipeline.config.definition.side_effects,
        duration_us=estimate_us(
            engine.state,
            pipeline,
            pacing,
            engine.workers,
            runs=plan.runs,
            partitions=plan.partitions,
            stages=stages,
            now_us=engine.journal.now_us,
        ),
        refusal=refusal.describe() if refusal else "",
        lacks_worker=plan.runs > 0 and creation.lacks_worker(engine.state, engine.workers, plan),
        stopped_pools=stopped_pools(engine.state, pipeline),
    )


def _groups(plan: Plan) -> list[records.PlanGroup]:
    alike: dict[bytes, list[PlanPart]] = defaultdict(list)
    for part in plan.parts:
        alike[bytes(part.decisions)].append(part)
    stretches: dict[int, list[tuple[int, int, list[str]]]] = defaultdict(list)
    for parts in alike.values():
        keys = [part.timeline.key for part in parts if part.timeline.key]
        for decision, first, last in parts[0].stretches():
            stretches[decision].append((first, last, keys))
    groups = []
    for decision, found in sorted(stretches.items()):
        group = records.PlanGroup(
            range_count=len(found), failed=plan.failed[decision], advice=advice(plan, decision)
        )
        group.decision, group.partitions = decision, plan.count(decision)  # type: ignore[assignment]
        for first, last, keys in (found[::-1] if plan.pacing.options.run_backwards else found)[
            :_RANGES_SHOWN
        ]:
            edges = plan.edges[first], plan.edges[last - 1], plan.edges[last]
            group.ranges.append(partition_range(*edges, last - first, keys))
        groups.append(group)
    return groups
