"""RPCs about runs and their output."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC
from functools import partial
from typing import Any

from sqlalchemy import Connection

from run_ledger.errors import InvalidState, PermissionDenied, UnknownRun
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event, LogsPurged
from run_ledger.v1.terms_pb2 import (
    ROLE_WORKER,
    RUN_STATE_CANCELLED,
    RUN_STATE_QUEUED,
    RUN_TYPE_EXTERNAL,
    RunType,
)
from run_ledger_server.api.handlers.backfills import find_backfill
from run_ledger_server.api.transport.calls import Call, rpc
from run_ledger_server.api.transport.paging import fill_page, page_size, token_numbers, wanted_states
from run_ledger_server.domain.access import Right
from run_ledger_server.domain.code.versions import find_version
from run_ledger_server.domain.dispatch import attempts
from run_ledger_server.domain.dispatch.holds import hold_on_run
from run_ledger_server.domain.external.reports import record_reports
from run_ledger_server.domain.questions import at_once
from run_ledger_server.domain.runs.triggers import trigger
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import UNFINISHED
from run_ledger_server.domain.time.instants import local, read_date, read_zone
from run_ledger_server.store.log import event_log
from run_ledger_server.store.queries import listings
from run_ledger_server.store.schema import AnyRow

_TYPE_NAMES = {number: name.removeprefix("RUN_TYPE_").lower() for name, number in RunType.items()}


@rpc(Right.OPERATE)
async def trigger_run(call: Call, request: api.TriggerRunRequest) -> api.TriggerRunResponse:
    call.caller.require_pipeline(request.pipeline)
    created = await call.inquire_and_write(
        request, lambda: trigger(call.writer.journal, call.writer.engine.workers, request)
    )
    row = await _find(call, created.run_id) if isinstance(created, Event) else listings.as_queued(created)
    return api.TriggerRunResponse(run=_fill(records.Run(), call.writer.state, row))


@rpc(Right.OPERATE)
async def cancel_run(call: Call, request: api.CancelRunRequest) -> api.CancelRunResponse:
    row = await _find(call, request.run_id)

    def decide() -> None:
        if run := call.writer.state.runs.get(request.run_id):
            attempts.cancel_run(call.writer.journal, run)
        elif row.state != RUN_STATE_CANCELLED:
            why = f"belongs to {row.source}" if row.type == RUN_TYPE_EXTERNAL else "has ended"
            raise InvalidState(f"run {row.id} {why}, so it cannot be cancelled.")

    await call.write(request, decide)
    return api.CancelRunResponse(
        run=_fill(records.Run(), call.writer.state, await _find(call, request.run_id))
    )


@rpc(Right.READ)
async def list_runs(call: Call, request: api.ListRunsRequest) -> api.ListRunsResponse:
    state, size = call.writer.state, page_size(request)
    version = find_version(state, request.code_version) if request.code_version else None
    wanted = listings.RunFilter(
        1,
        state.last_run_id,
        call.pipelines(request.pipeline),
        wanted_states(request),
        request.backfill_id,
        version,
    )
    if request.backfill_id:
        backfill = await find_backfill(call, request.backfill_id)
        wanted = replace(wanted, first_id=backfill.first_run_id, last_id=backfill.last_run_id)
    for from_id in token_numbers(request, 1) or ():
        wanted = (
            replace(wanted, last_id=from_id) if request.newest_first else replace(wanted, first_id=from_id)
        )
    rows, next_id = await call.writer.query(
        lambda connection: listings.runs_page(connection, wanted, size, newest_first=request.newest_first)
    )
    response = api.ListRunsResponse()
    left_out = fill_page(rows, size, lambda row: _fill(response.runs.add(), state, row))
    response.next_page_token = str(left_out.id if left_out else next_id or "")
    return response


@rpc(Right.READ)
async def get_run(call: Call, request: api.GetRunRequest) -> api.GetRunResponse:
    writer = call.writer
    await _find(call, request.run_id)
    row, attempt_rows, events = await writer.database.read(
        lambda connection: _story(connection, request.run_id)
    )
    response = api.GetRunResponse(run=_fill(records.Run(), writer.state, row), events=events)
    by_number = {item.number: fill_attempt(response.attempts.add(), item) for item in attempt_rows}
    for task in (event.task_ended for event in events if event.HasField("task_ended")):
        if attempt := by_number.get(task.attempt):
            attempt.tasks.add(
                name=task.task, outcome=task.outcome, duration_us=task.duration_us, error=task.error
            )
    run = writer.state.runs.get(row.id)
    if run and row.state == RUN_STATE_QUEUED:
        response.hold.CopyFrom(await call.read(lambda: hold_on_run(writer.engine, run)))
    return response


@rpc(Right.READ)
async def get_run_logs(call: Call, request: api.GetRunLogsRequest) -> api.GetRunLogsResponse:
    row, read = await _find(call, request.run_id), call.writer.database.read
    number = request.attempt or row.number or 0
    for attempt in await read(lambda connection: listings.attempts_of(connection, row.id)):
        if attempt.number == number:
            return api.GetRunLogsResponse(
                attempt=number, tail=await read(partial(listings.log_tail, fence=attempt.fence))
            )
    if number:
        raise UnknownRun(f"run {row.id} has no attempt {number}. See `run-ledger runs show {row.id}`.")
    return api.GetRunLogsResponse()


@rpc(Right.ADMINISTER)
async def purge_logs(call: Call, request: api.PurgeLogsRequest) -> api.PurgeLogsResponse:
    writer = call.writer
    zone = call.pipeline(request.pipeline).config.zone if request.pipeline else read_zone("UTC")
    before_us = read_date(request.before, zone).first_us if request.before else None
    if request.run_id:
        await _find(call, request.run_id)
    event = LogsPurged(pipeline=request.pipeline, run_id=request.run_id, before_us=before_us)

    def record() -> Event:
        writer.journal.record(event, request.pipeline, request.run_id)
        return Event(position=writer.state.position, logs_purged=event)

    # A repeated request gives its first event, and so leaves newer output alone.
    recorded = await call.inquire_and_write(request, partial(at_once, record))
    await writer.projected(recorded.position)
    purged, running_id = 0, None
    after: int | None = 0
    while after is not None:
        purge = partial(
            listings.purge_some_logs,
            purge=recorded.logs_purged,
            position=recorded.position,
            after_fence=after,
        )
        count, kept_id, after = await writer.database.write(purge)
        purged, running_id = purged + count, running_id or kept_id
        await writer.committed()
    if not await writer.database.erase_deleted():
        raise InvalidState(
            "the output is deleted, but its text is still in the database's files, because another program has "
            "an older transaction open.\nEnd that transaction, and repeat the purge."
        )
    if running_id:
        raise InvalidState(
            f"run {running_id} was still running, so its output is kept. That of ended attempts is deleted.\n"
            "Let it end or cancel it, and then make a new purge."
        )
    return api.PurgeLogsResponse(attempts=purged)


@rpc(Right.REPORT)
async def report_runs(call: Call, request: api.ReportRunsRequest) -> api.ReportRunsResponse:
    writer = call.writer
    for name in {run.pipeline for run in request.runs}.union(item.name for item in request.definitions):
        call.caller.require_pipeline(name)
        known = writer.state.pipelines.get(name)
        # A worker speaks for the ledger's own runs only under a lease.
        if known and not known.config.definition.external and call.caller.role == ROLE_WORKER:
            raise PermissionDenied(f"{name} is not external, so only an operator may report runs of it.")
    if not request.dry_run:
        writer.require_writable()
    async with writer.reporting:
        await writer.room_for_work()
        response = await writer.decide(lambda: record_reports(writer.journal, request), call.caller.actor)
    writer.project_soon(writer.position)  # The next request will have to know these.
    return response


def fill_attempt(view: records.Attempt, row: AnyRow) -> records.Attempt:
    view.number, view.fence, view.outcome, view.worker = row.number, row.fence, row.outcome, row.worker
    view.code_version, view.started_at_us = row.code_version, row.started_at_us
    if (ended_at_us := row.ended_at_us) is not None:
        view.ended_at_us = ended_at_us
    view.error, view.output_json, view.digest = row.error or "", row.output_json or "", row.digest or ""
    view.code_changed, view.late_outcome = row.code_changed or False, row.late_outcome or view.late_outcome
    return view


def fill_request(view: records.Run | records.AuditRow, columns: Sequence[Any]) -> None:
    requested_by, reason, forced, params_json, supersedes_json, source, external_id = columns
    view.requested_by, view.reason, view.forced, view.params_json = (
        requested_by,
        reason,
        forced or False,
        params_json,
    )
    if supersedes_json:
        view.supersedes.extend(json.loads(supersedes_json))
    if source:
        view.source, view.external_id = source, external_id


async def _find(call: Call, run_id: int) -> AnyRow:
    row = await call.writer.query(lambda connection: listings.run(connection, run_id))
    if not row:
        raise UnknownRun(f"there is no run {run_id}. See `run-ledger runs list`.")
    call.caller.require_pipeline(row.pipeline)
    return row


def _story(connection: Connection, run_id: int) -> tuple[AnyRow, Sequence[AnyRow], list[Event]]:
    row, attempt_rows = listings.run(connection, run_id), listings.attempts_of(connection, run_id)
    assert row
    rare = event_log.rare_run_events(connection, run_id)
    positions = {row.created_position, *(event.attempt_returned.fence for event in rare)}
    positions.update(position for item in attempt_rows for position in (item.fence, item.ended_position or 0))
    common = event_log.read_at(connection, positions.difference(event.position for event in rare))
    return row, attempt_rows, sorted(rare + common, key=lambda event: event.position)


def _fill(view: records.Run, state: State, row: Sequence[Any]) -> records.Run:
    (
        view.id, pipeline, run_type, start_us, view.interval_end_us, view.partitions, run_after_us, view.created_at_us,
        _, backfill_id, run_state, ended_at_us, number, started_at_us, code_version, retry_at_us, error, partial,
        *request,
    ) = row  # fmt: skip
    view.name = f"{_TYPE_NAMES[run_type]}__{local(start_us, UTC).isoformat()}"
    view.pipeline, view.type, view.state, view.interval_start_us = pipeline, run_type, run_state, start_us
    view.timezone = known.config.zone.key if (known := state.pipelines.get(pipeline)) else "UTC"
    view.run_after_us = retry_at_us if retry_at_us and run_state == RUN_STATE_QUEUED else run_after_us
    view.backfill_id, view.partial = backfill_id or 0, partial or False
    if number:
        view.attempt, view.started_at_us, view.code_version, view.error = (
            number,
            started_at_us,
            code_version,
            error or "",
        )
    if run_state not in UNFINISHED:
        view.ended_at_us = ended_at_us
    fill_request(view, request)
    return view
