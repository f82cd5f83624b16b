"""RPCs that plan, create and follow repairs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from run_ledger.errors import NotFound
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event, RepairCreated
from run_ledger.v1.terms_pb2 import (
    REPAIR_STATE_RUNNING,
    REPAIR_STATE_SUCCEEDED,
)
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.commits import checked_commits
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.repairs import requests, rules, summary
from run_ledger_server.domain.repairs.assessment import assess
from run_ledger_server.domain.repairs.cautions import cautions, other_keys_note
from run_ledger_server.domain.repairs.results import results_of
from run_ledger_server.domain.repairs.status import repair_status
from run_ledger_server.domain.state.key_spans import unpack
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.store.log import event_log
from run_ledger_server.store.queries import backfills as queries

_WATCH_EVERY_S = 0.2


async def plan_repair(call: Call, request: api.PlanRepairRequest) -> api.PlanRepairResponse:
    def decide() -> Inquiry[records.Repair]:
        return (yield from _view_plan(call, (yield from _plan(call, request))))

    return api.PlanRepairResponse(repair=await call.inquire(decide))


async def create_repair(call: Call, request: api.CreateRepairRequest) -> api.CreateRepairResponse:
    writer, plan_view = call.writer, records.Repair()

    def decide() -> Inquiry[int]:
        plan = yield from _plan(call, request)
        plan_view.CopyFrom((yield from _view_plan(call, plan)))
        return requests.create_repair(writer.journal, call.caller, plan, request.plan_digest).id

    decided = await call.inquire_and_write(request, decide)
    repair_id = decided.repair_created.repair_id if isinstance(decided, Event) else decided
    # After its first round it has backfills to show, or has ended.
    await writer.until(lambda: not (rounds := writer.engine.rounds.get(repair_id)) or rounds.done > 0)
    view = await _view(call, *await _find(call, repair_id))
    planned = {part.pipeline: part for part in plan_view.pipelines}
    for part in view.pipelines:
        if plan := planned.get(part.pipeline):
            part.runs = plan.runs
            part.bad_versions.extend(plan.bad_versions)
            part.changed_files.extend(plan.changed_files)
            if not view.HasField("ended_at_us"):
                part.left_out, part.notes[:] = plan.left_out, plan.notes
                part.unplaced.extend(plan.unplaced)
    return api.CreateRepairResponse(repair=view)


async def get_repair(call: Call, request: api.GetRepairRequest) -> api.GetRepairResponse:
    return api.GetRepairResponse(repair=await _view(call, *await _find(call, request.repair_id)))


async def watch_repair(call: Call, request: api.WatchRepairRequest) -> AsyncIterator[api.WatchRepairResponse]:
    (repair, created), shown = await _find(call, request.repair_id), None
    while True:
        view = await _view(call, repair, created)
        if view != shown:
            yield api.WatchRepairResponse(repair=(shown := view))
        if view.state != REPAIR_STATE_RUNNING and not any(part.counts.running for part in view.pipelines):
            return
        call.writer.require_writable()
        with suppress(TimeoutError):
            async with asyncio.timeout(_WATCH_EVERY_S):
                await call.writer.until(lambda: repair.final_state is not None)


def _plan(
    call: Call, request: api.PlanRepairRequest | api.CreateRepairRequest
) -> Inquiry[requests.RepairPlan]:
    writer = call.writer
    commits = checked_commits(writer.state, request.commits)
    return requests.plan_repair(writer.journal, writer.engine.workers, call.caller, request.spec, commits)


def _view_plan(call: Call, plan: requests.RepairPlan) -> Inquiry[records.Repair]:
    workers, mendable = call.writer.engine.workers, set[str]()
    view = records.Repair(spec=plan.spec, refusal=plan.refusal.describe() if plan.refusal else "")
    view.digest = plan.digest()
    for found in plan.assessments:
        part = summary.outline(plan.spec, found.pipeline, found.tainted, found.partitions)
        part.notes.extend((yield from other_keys_note(plan.bad, plan.spec, found.pipeline)))
        if part.named or part.notes or not found.is_clean:
            summary.add_what_is_left(plan.bad, workers, plan.spec, found, part, mendable)
            yield from summary.add_plan(plan.bad, workers, plan.spec, found, part)
            if part.named:
                part.notes.extend((yield from cautions(plan.bad, plan.spec, found.pipeline)))
            view.pipelines.append(part)
    return view


async def _find(call: Call, repair_id: int) -> tuple[Repair, RepairCreated]:
    repair = call.writer.state.repairs.get(repair_id)
    if not repair:
        if not (
            row := await call.writer.query(lambda connection: queries.find_repair(connection, repair_id))
        ):
            raise NotFound(f"there is no repair {repair_id}.")
        repair = row.restore()
        repair.rename(lambda name: call.writer.state.recorded_as(name).name)
    for name in repair.targets:
        call.caller.require_pipeline(name)
    position = repair.created_position
    [event] = await call.writer.query(lambda connection: event_log.read_at(connection, [position]))
    return repair, event.repair_created


async def _view(call: Call, repair: Repair, created: RepairCreated) -> records.Repair:
    writer, state, workers = call.writer, call.writer.state, call.writer.engine.workers
    view = await call.read(
        lambda: repair_status(
            writer.engine.dispatcher, repair, writer.engine.rounds.get(repair.id), call.caller.sees
        )
    )
    backfill_ids = list(repair.backfill_ids)
    backfills = await writer.query(lambda connection: queries.backfills_with_ids(connection, backfill_ids))

    def describe() -> Inquiry[list[records.PipelineRepair]]:
        taint, mendable, parts = Taint(BadCode(state)), set[str](), {}
        for target in created.targets:
            pipeline = state.recorded_as(target.pipeline)
            tainted = unpack(target.tainted, target.tainted_keys)
            part = parts[pipeline.name] = summary.outline(repair.spec, pipeline, tainted, target.partitions)
            if part.partitions:
                codes = rules.connected_code(taint.bad, workers, repair.spec, pipeline)
                part.runs_on.extend(sorted(code.version for code in codes))
            if view.state == REPAIR_STATE_SUCCEEDED:
                part.tainted = 0
            elif view.HasField("ended_at_us"):
                found = yield from assess(
                    taint, repair.spec, pipeline, set(backfill_ids), writer.journal.now_us
                )
                summary.add_what_is_left(taint.bad, workers, repair.spec, found, part, mendable)
                mendable.clear()  # Nothing more will be run.
            elif part.partitions and not any(
                state.recorded_as(row.pipeline) is pipeline for row in backfills
            ):
                why = rules.why_left_out(taint.bad, workers, repair.spec, pipeline, part.partitions)
                part.left_out, part.notes[:] = bool(why), filter(None, [why])
            if view.HasField("ended_at_us"):
                results = yield from results_of(repair, pipeline, tainted)
                part.rerun, part.digests_changed = results.rerun, results.digests_changed
                part.numbers.extend(results.numbers)
                part.notes.extend((yield from other_keys_note(taint.bad, repair.spec, pipeline)))
                if part.named:
                    part.notes.extend(
                        (yield from cautions(taint.bad, repair.spec, pipeline, results.versions))
                    )
        for row in backfills:
            counts = (part := parts[state.recorded_as(row.pipeline).name]).counts
            part.backfill_ids.append(row.id)
            counts.queued += row.total - row.running - row.succeeded - row.failed - row.cancelled
            counts.running, counts.succeeded = counts.running + row.running, counts.succeeded + row.succeeded
            counts.failed, counts.cancelled = counts.failed + row.failed, counts.cancelled + row.cancelled
        return [
            part
            for part in parts.values()
            if part.named or part.partitions or part.tainted or part.notes or part.backfill_ids
        ]

    view.pipelines.extend(await call.inquire(describe))
    return view
