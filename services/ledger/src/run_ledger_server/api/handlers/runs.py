"""RPCs about runs."""

import json
from dataclasses import replace
from datetime import UTC

from sqlalchemy import Connection

from run_ledger.errors import InvalidRequest, InvalidState, UnknownRun
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.terms_pb2 import (
    RUN_STATE_CANCELLED,
    RUN_STATE_QUEUED,
    RUN_TYPE_EXTERNAL,
    RunType,
)
from run_ledger_server.api.handlers.backfills import find_backfill
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size, token_numbers, wanted_states
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.versions import find_version
from run_ledger_server.domain.config.pipeline import KEY_ONLY_INTERVAL
from run_ledger_server.domain.dispatch import adoption
from run_ledger_server.domain.dispatch.holds import hold_on_run
from run_ledger_server.domain.partitions.keys import chosen_timelines
from run_ledger_server.domain.questions import Environments
from run_ledger_server.domain.runs import cancellation
from run_ledger_server.domain.runs.triggers import trigger
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.run import UNFINISHED
from run_ledger_server.domain.time.instants import local
from run_ledger_server.store.log import event_log
from run_ledger_server.store.queries import history
from run_ledger_server.store.queries.runs import (
    AttemptRow,
    RequestRow,
    RunFilter,
    RunRow,
    as_queued,
    attempts_of,
    find_run,
    runs_page,
)

_TYPE_NAMES = {number: name.removeprefix("RUN_TYPE_").lower() for name, number in RunType.items()}

_FEW_UNFINISHED = 50_000


async def trigger_run(call: Call, request: api.TriggerRunRequest) -> api.TriggerRunResponse:
    call.caller.require_pipeline(request.pipeline)
    created = await call.inquire_and_write(
        request, lambda: trigger(call.writer.journal, call.writer.engine.workers, request)
    )
    if isinstance(created, Event):
        row, count = await require_run(call, created.run_id), created.run_created.followers + 1
    else:
        row, count = as_queued(created[0]), len(created)
    return api.TriggerRunResponse(run=_fill(records.Run(), BadCode(call.writer.state), row), runs=count)


async def cancel_run(call: Call, request: api.CancelRunRequest) -> api.CancelRunResponse:
    row = await require_run(call, request.run_id)

    def decide() -> None:
        if run := call.writer.state.runs.get(request.run_id):
            cancellation.cancel_run(call.writer.journal, run)
        elif row.state != RUN_STATE_CANCELLED:
            why = f"belongs to {row.source}" if row.type == RUN_TYPE_EXTERNAL else "has ended"
            raise InvalidState(f"run {row.id} {why}, so it cannot be cancelled.")

    await call.write(request, decide)
    return api.CancelRunResponse(
        run=_fill(records.Run(), BadCode(call.writer.state), await require_run(call, request.run_id))
    )


async def abandon_run(call: Call, request: api.AbandonRunRequest) -> api.AbandonRunResponse:
    row = await require_run(call, request.run_id)

    def decide() -> None:
        if not (run := call.writer.state.runs.get(request.run_id)):
            why = f"belongs to {row.source}" if row.type == RUN_TYPE_EXTERNAL else "has ended"
            raise InvalidState(f"run {row.id} {why}, so it cannot be abandoned.")
        adoption.abandon(call.writer.journal, run, request.reason)

    await call.write(request, decide)
    return api.AbandonRunResponse(
        run=_fill(records.Run(), BadCode(call.writer.state), await require_run(call, request.run_id))
    )


async def list_runs(call: Call, request: api.ListRunsRequest) -> api.ListRunsResponse:
    state, size = call.writer.state, page_size(request)
    version = find_version(state, request.code_version) if request.code_version else None
    wanted = RunFilter(
        1,
        state.last_run_id,
        call.first_names(request.pipeline),
        wanted_states(request),
        request.backfill_id,
        version,
    )
    pipeline = call.pipeline(request.pipeline) if request.pipeline else None
    if request.backfill_id:
        pipeline = (backfill := await find_backfill(call, request.backfill_id)).pipeline
        wanted = replace(wanted, first_id=backfill.first_run_id, last_id=backfill.last_run_id)
    if request.keys:
        if not pipeline:
            raise InvalidRequest("keys belong to one pipeline, so --key needs its name.")
        keys = [timeline.key for timeline in chosen_timelines(pipeline, request.keys)]
        wanted = replace(wanted, pipelines=wanted.pipelines or [pipeline.first_name], keys=keys)
    if RUN_STATE_QUEUED in wanted.states and len(state.runs) <= _FEW_UNFINISHED:
        wanted = replace(wanted, unfinished_ids=list(state.runs))
    if request.waiting_for_data:
        waiting = (state.runs[run_id] for run_id in state.waits)
        ids = [run.id for run in waiting if run.state == RUN_STATE_QUEUED and state.awaits_data(run)]
        wanted = replace(wanted, ids=ids)
    for from_id in token_numbers(request, 1) or ():
        wanted = (
            replace(wanted, last_id=from_id) if request.newest_first else replace(wanted, first_id=from_id)
        )
    rows, next_id = await call.writer.query(
        lambda connection: runs_page(connection, wanted, size, newest_first=request.newest_first)
    )
    response, bad = api.ListRunsResponse(), BadCode(state)
    left_out = fill_page(rows, size, lambda row: _fill(response.runs.add(), bad, row))
    response.next_page_token = str(left_out.id if left_out else next_id or "")
    return response


async def get_run(call: Call, request: api.GetRunRequest) -> api.GetRunResponse:
    writer = call.writer
    await require_run(call, request.run_id)
    row, attempt_rows, events = await writer.database.read(
        lambda connection: _read_run_in_full(connection, request.run_id)
    )
    bad = BadCode(writer.state)
    response = api.GetRunResponse(run=_fill(records.Run(), bad, row), events=events)
    by_number = {
        item.number: fill_attempt(response.attempts.add(), item, bad, response.run.pipeline)
        for item in attempt_rows
    }
    for task in (event.task_ended for event in events if event.HasField("task_ended")):
        if attempt := by_number.get(task.attempt):
            attempt.tasks.add(
                name=task.task, outcome=task.outcome, duration_us=task.duration_us, error=task.error
            )
    if digests := sorted({item.environment for item in attempt_rows if item.environment}):
        found = await writer.database.read(
            lambda connection: history.answer(connection, Environments(digests))
        )
        response.environments.extend(found)
    run = writer.state.runs.get(row.id)
    if run and row.state == RUN_STATE_QUEUED:
        response.hold.CopyFrom(await call.read(lambda: hold_on_run(writer.engine.dispatcher, run)))
    elif run and run.last and run.last.fence in writer.state.orphans:
        response.hold.CopyFrom(await call.read(lambda: adoption.hold_on_orphan(writer.engine.workers, run)))
    return response


def fill_attempt(view: records.Attempt, row: AttemptRow, bad: BadCode, pipeline: str) -> records.Attempt:
    view.number, view.fence, view.outcome, view.worker = row.number, row.fence, row.outcome, row.worker
    view.code_version, view.started_at_us = row.code_version, row.started_at_us
    if row.ended_at_us is not None:
        view.ended_at_us = row.ended_at_us
    view.error, view.output_json, view.digest = row.error or "", row.output_json or "", row.digest or ""
    view.fingerprint, view.environment = row.fingerprint or row.code_version, row.environment or ""
    if remote := row.remote:
        view.remote, view.handle = remote.system, remote.handle
    view.revoked = _ran_revoked_code(row, bad, pipeline)
    if row.also_ran_json:
        view.also_ran.extend(also_ran(row))
    view.code_changed, view.late_outcome = row.code_changed or False, row.late_outcome or view.late_outcome
    return view


def _ran_revoked_code(row: AttemptRow | RunRow, bad: BadCode, pipeline: str) -> bool:
    if not bad.state.revocations:
        return False
    codes = [(row.code_version or "", row.fingerprint), *json.loads(row.also_ran_json or "[]")]
    return any(bad.is_revoked(pipeline, JobCode.of(*code)) for code in codes)


def also_ran(row: AttemptRow) -> list[str]:
    return [version for version, _ in json.loads(row.also_ran_json)] if row.also_ran_json else []


def fill_request(view: records.Run | records.AuditRow, row: RequestRow) -> None:
    view.type, view.backfill_id = row.type, row.backfill_id or 0
    view.requested_by, view.reason, view.params_json = row.requested_by, row.reason, row.params_json
    view.forced, view.partial = row.forced or False, row.partial or False
    if row.supersedes_json:
        view.supersedes.extend(json.loads(row.supersedes_json))
    if row.source:
        view.source, view.external_id = row.source, row.external_id or ""


async def require_run(call: Call, run_id: int) -> RunRow:
    row = await call.writer.query(lambda connection: find_run(connection, run_id))
    if not row:
        raise UnknownRun(f"there is no run {run_id}. See `run-ledger runs list`.")
    row.pipeline = call.writer.state.renamed.get(row.pipeline, row.pipeline)
    call.caller.require_pipeline(row.pipeline)
    return row


def _read_run_in_full(connection: Connection, run_id: int) -> tuple[RunRow, list[AttemptRow], list[Event]]:
    row, attempt_rows = find_run(connection, run_id), attempts_of(connection, run_id)
    assert row
    rare = event_log.rare_run_events(connection, run_id)
    positions = {row.created_position, *(event.attempt_returned.fence for event in rare)}
    positions.update(position for item in attempt_rows for position in (item.fence, item.ended_position or 0))
    common = event_log.read_at(connection, positions.difference(event.position for event in rare))
    return row, attempt_rows, sorted(rare + common, key=lambda event: event.position)


def _fill(view: records.Run, bad: BadCode, row: RunRow) -> records.Run:
    state = bad.state
    name = state.renamed.get(row.pipeline, row.pipeline)
    view.id, view.pipeline, view.state, view.partitions = row.id, name, row.state, row.partitions
    is_dated = not row.key or (row.interval_start_us, row.interval_end_us) != KEY_ONLY_INTERVAL
    date = local(row.interval_start_us if is_dated else row.created_at_us, UTC)
    view.name, view.key = f"{_TYPE_NAMES[row.type]}__{date.isoformat()}", row.key
    view.interval_start_us, view.interval_end_us = row.interval_start_us, row.interval_end_us
    view.timezone = known.config.zone.key if (known := state.pipelines.get(name)) else "UTC"
    view.created_at_us = row.created_at_us
    view.run_after_us = (
        row.retry_at_us
        if row.retry_at_us and row.state == RUN_STATE_QUEUED
        else row.run_after_us
        if is_dated
        else row.created_at_us
    )
    if row.number:
        view.revoked = _ran_revoked_code(row, bad, name)
        view.attempt, view.started_at_us = row.number, row.started_at_us or 0
        view.code_version = row.code_version or ""
    view.error = row.error or ""
    if row.state not in UNFINISHED:
        view.ended_at_us = row.ended_at_us or 0
    fill_request(view, row)
    return view
