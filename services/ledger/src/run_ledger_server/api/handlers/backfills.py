"""RPCs that show and steer backfills."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any, TypeVarTuple

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import BACKFILL_STATE_RUNNING
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size, token_numbers, wanted_states
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills import controls
from run_ledger_server.domain.backfills.actions import as_action
from run_ledger_server.domain.backfills.estimates import estimate_us
from run_ledger_server.domain.dispatch.holds import holds_on_backfill, next_step
from run_ledger_server.domain.engine import Engine
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.store.log import event_log
from run_ledger_server.store.queries import backfills as queries

Ts = TypeVarTuple("Ts")

_FAILURES_SHOWN = 5
_LOG_LINES_SHOWN = 10
_WATCH_EVERY_S = 0.2


async def list_backfills(call: Call, request: api.ListBackfillsRequest) -> api.ListBackfillsResponse:
    pipelines, size, writer = call.first_names(request.pipeline), min(page_size(request), 200), call.writer
    from_id = next(iter(token_numbers(request, 1) or ()), None)
    rows = await writer.query(
        lambda connection: queries.backfills_page(
            connection,
            pipelines=pipelines,
            states=wanted_states(request),
            from_id=from_id,
            size=size + 1,
            newest_first=request.newest_first,
        )
    )

    def answer() -> api.ListBackfillsResponse:
        response, state = api.ListBackfillsResponse(), writer.state
        backfills = [
            state.backfills.get(row.id) or row.restore(state) for row in rows if state.known_as(row.pipeline)
        ]
        left_out = fill_page(
            backfills, size, lambda backfill: _fill(response.backfills.add(), writer.engine, backfill)
        )
        response.next_page_token = str(left_out.id) if left_out else ""
        return response

    return await call.read(answer)


async def get_backfill(call: Call, request: api.GetBackfillRequest) -> api.GetBackfillResponse:
    return api.GetBackfillResponse(backfill=await view_backfill(call, request.backfill_id))


async def watch_backfill(
    call: Call, request: api.WatchBackfillRequest
) -> AsyncIterator[api.WatchBackfillResponse]:
    shown = None
    while True:
        view = await view_backfill(call, request.backfill_id)
        if view != shown:
            yield api.WatchBackfillResponse(backfill=(shown := view))
        if view.state != BACKFILL_STATE_RUNNING and not view.counts.running:
            return
        call.writer.require_writable()
        if backfill := call.writer.state.backfills.get(view.id):
            with suppress(TimeoutError):
                async with asyncio.timeout(_WATCH_EVERY_S):
                    await call.writer.until(
                        lambda: backfill.state != BACKFILL_STATE_RUNNING and not backfill.running
                    )


async def pause_backfill(call: Call, request: api.PauseBackfillRequest) -> api.PauseBackfillResponse:
    return api.PauseBackfillResponse(backfill=await _control(call, request, controls.pause, request.reason))


async def resume_backfill(call: Call, request: api.ResumeBackfillRequest) -> api.ResumeBackfillResponse:
    await find_backfill(call, request.backfill_id)
    journal, workers = call.writer.journal, call.writer.engine.workers
    await call.inquire_and_write(
        request,
        lambda: controls.resume(
            journal,
            workers,
            controls.unfinished(call.writer.state, request.backfill_id),
            retry_failed=request.retry_failed,
            force=request.force,
            allow_side_effects=request.allow_side_effects,
        ),
    )
    return api.ResumeBackfillResponse(backfill=await view_backfill(call, request.backfill_id))


async def cancel_backfill(call: Call, request: api.CancelBackfillRequest) -> api.CancelBackfillResponse:
    await find_backfill(call, request.backfill_id)
    family: list[Backfill] = []

    def decide() -> None:
        family[:] = controls.with_downstream(call.writer.state, request.backfill_id)
        for backfill in family:
            call.caller.require_pipeline(backfill.pipeline.name)
        for backfill in family:
            controls.cancel(call.writer.journal, backfill, stop_running=request.stop_running)

    await call.write(request, decide)
    await call.writer.until(lambda: not any(backfill.has_pending_work for backfill in family))
    return api.CancelBackfillResponse(backfill=await view_backfill(call, request.backfill_id))


async def update_backfill(call: Call, request: api.UpdateBackfillRequest) -> api.UpdateBackfillResponse:
    return api.UpdateBackfillResponse(
        backfill=await _control(call, request, controls.update, call.writer.engine.workers, request.options)
    )


async def approve_backfill(call: Call, request: api.ApproveBackfillRequest) -> api.ApproveBackfillResponse:
    return api.ApproveBackfillResponse(
        backfill=await _control(call, request, controls.approve, request.stage)
    )


async def _control(
    call: Call, request: Any, rule: Callable[[Journal, Backfill, *Ts], None], *arguments: *Ts
) -> records.Backfill:
    writer, backfill_id = call.writer, request.backfill_id
    await find_backfill(call, backfill_id)
    await call.write(
        request, lambda: rule(writer.journal, controls.unfinished(writer.state, backfill_id), *arguments)
    )
    return await view_backfill(call, backfill_id)


async def find_backfill(call: Call, backfill_id: int) -> Backfill:
    backfill = call.writer.state.backfills.get(backfill_id)
    if not backfill:
        row = await call.writer.query(lambda connection: queries.find_backfill(connection, backfill_id))
        if not row:
            raise controls.unknown(backfill_id)
        backfill = row.restore(call.writer.state)
    call.caller.require_pipeline(backfill.pipeline.name)
    return backfill


async def view_backfill(call: Call, backfill_id: int) -> records.Backfill:
    writer, backfill = call.writer, await find_backfill(call, backfill_id)
    positions = json.loads(backfill.action_positions_json)
    view = await call.read(lambda: _fill(records.Backfill(), writer.engine, backfill))
    if positions:  # They are in the log by now, so a watcher does not hurry the projections.
        events = await writer.database.read(lambda connection: event_log.read_at(connection, positions))
        view.actions.extend(map(as_action, events))
    if view.counts.failed:
        failures = await writer.query(
            lambda connection: queries.latest_failures(connection, backfill_id, _FAILURES_SHOWN)
        )
        for failure in failures:
            tail = await writer.logs.read_tail(failure.fence, 4_000)
            lines = tail.data.decode(errors="replace").rstrip().split("\n")[-_LOG_LINES_SHOWN:]
            view.failures.add(
                run_id=failure.id,
                key=failure.key,
                logical_date_us=failure.interval_start_us,
                interval_end_us=failure.interval_end_us,
                error=failure.error,
                log_tail="\n".join(lines),
            )
    return view


def _fill(view: records.Backfill, engine: Engine, backfill: Backfill) -> records.Backfill:
    plan, pacing = backfill.plan, backfill.pacing
    holds, stages = holds_on_backfill(engine.dispatcher, backfill), pacing.stage_count(backfill.total)
    left = backfill.total - backfill.ended_runs
    remaining_us = estimate_us(
        engine.state,
        backfill.pipeline,
        pacing,
        engine.workers,
        runs=left,
        partitions=plan.partitions * left // backfill.total,
        stages=stages - backfill.stage + 1,
        now_us=engine.journal.now_us,
        backfill=backfill,
    )
    counts = records.RunCounts(
        queued=backfill.queued,
        running=backfill.running,
        succeeded=backfill.succeeded,
        failed=backfill.failed,
        cancelled=backfill.cancelled,
    )
    view.MergeFrom(
        records.Backfill(
            id=backfill.id,
            pipeline=backfill.pipeline.name,
            timezone=plan.timezone,
            state=backfill.state,
            total=backfill.total,
            counts=counts,
            skipped=plan.skipped,
            partitions=plan.partitions,
            range_start_us=plan.range.start_us,
            range_end_us=plan.range.end_us,
            options=pacing.options,
            reprocess_behavior=plan.reprocess_behavior,
            produced_by=plan.produced_by,
            requested_by=backfill.requested_by,
            reason=plan.reason,
            forced=plan.forced,
            params_json=plan.params_json,
            created_at_us=backfill.created_at_us,
            ended_at_us=backfill.ended_at_us,
            cancelling=backfill.cancelling,
            pause_reason=backfill.pause_reason,
            stage=backfill.stage,
            stages=stages,
            holds=holds,
            next_step=next_step(engine.dispatcher, backfill, holds),
            remaining_us=remaining_us if backfill.state == BACKFILL_STATE_RUNNING else None,
            parent_id=0 if plan.parent_id == backfill.id else plan.parent_id,
            repair_id=plan.repair_id,
            rerun_of=plan.rerun_of,
            interrupted=backfill.interrupted,
            key_count=plan.key_count,
            named_keys=plan.named_keys[: limits.LIST_ITEMS],
        )
    )
    return view
