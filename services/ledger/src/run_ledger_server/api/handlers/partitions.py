"""RPCs about partitions and the audit."""

from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection

from run_ledger.errors import HistoryChanged, InvalidRequest
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import OUTCOME_RUNNING
from run_ledger_server.api.handlers.runs import fill_attempt, fill_request
from run_ledger_server.api.transport.calls import Call, rpc
from run_ledger_server.api.transport.paging import page_size, token_numbers
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Right, is_actor
from run_ledger_server.domain.code.versions import find_version, find_versions
from run_ledger_server.domain.partitions import listing, ranges
from run_ledger_server.domain.partitions.history import NOW, fold
from run_ledger_server.domain.questions import History, NextStart
from run_ledger_server.domain.runs.triggers import invalidate
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST, read_date
from run_ledger_server.store.log import event_log
from run_ledger_server.store.queries import history
from run_ledger_server.store.schema import AnyRow


@rpc(Right.LOOK_UP)
async def list_partitions(call: Call, request: api.ListPartitionsRequest) -> api.ListPartitionsResponse:
    pipeline, state, now_us = call.pipeline(request.pipeline), call.writer.state, call.writer.clock.now_us()
    grid, produced_by = pipeline.grid, find_versions(state, request.produced_by)
    as_of = await _as_of(call, pipeline, request)
    from_us, end_us = token_numbers(request, 2) or ranges.listed_range(
        pipeline,
        request.from_date,
        request.to_date,
        last=request.last,
        written_only=bool(produced_by),
        now_us=now_us,
    )
    response = api.ListPartitionsResponse(timezone=pipeline.config.zone.key)
    if from_us >= end_us:
        await call.writer.committed()
        return response

    edges = grid.take(from_us, grid.ceil(end_us) + 1, page_size(request) + 1)
    listed = await call.inquire(
        lambda: listing.list_partitions(
            state, pipeline, edges, as_of=as_of, produced_by=produced_by, from_us=from_us
        )
    )
    due_before_us = pipeline.due_before(
        now_us if as_of == NOW else await _time_asked(call, pipeline, request)
    )
    any_revoked = bool(state.revocations)
    for interval, partition, retired in listed:
        if interval[0] >= end_us:
            break
        view = response.partitions.add()
        view.interval_start_us, view.interval_end_us = interval
        view.status = status = listing.listed_status(pipeline, interval, partition, due_before_us)
        view.basic_status = min(status, records.PARTITION_STATUS_MISSING)
        view.code_version, view.run_id = partition.code_version, partition.open_run_id or partition.run_id
        if partition.success_run_id:
            success = view.last_success
            success.run_id, success.code_version = partition.success_run_id, partition.success_version
            success.ended_at_us = partition.success_ended[0]
        tainted = any_revoked and listing.is_tainted(state, pipeline.name, partition.writers, as_of)
        if partition.stale or tainted or retired:
            view.stale, view.tainted, view.retired = partition.stale, tainted, retired
        if not retired and interval[1] <= due_before_us:
            view.needs_run = listing.needs_run(status, outdated=partition.stale or tainted)
    if edges[-1] < end_us:
        response.next_page_token = f"{edges[-1]}:{end_us}"
    return response


@rpc(Right.READ)
async def count_partitions(call: Call, request: api.CountPartitionsRequest) -> api.CountPartitionsResponse:
    pipeline, state = call.pipeline(request.pipeline), call.writer.state
    totals = await call.inquire(lambda: listing.count_totals(state, pipeline))
    return api.CountPartitionsResponse(
        succeeded=totals.succeeded,
        failed=totals.failed,
        partial=totals.partial,
        stale=totals.stale,
        tainted=totals.tainted(state, pipeline.name),
    )


@rpc(Right.OPERATE)
async def invalidate_partitions(
    call: Call, request: api.InvalidatePartitionsRequest
) -> api.InvalidatePartitionsResponse:
    pipeline = call.pipeline(request.pipeline)
    await call.write(request, lambda: invalidate(call.writer.journal, request))
    bounds = ranges.required_range(pipeline, request.from_date, request.to_date)
    return api.InvalidatePartitionsResponse(partitions=ranges.check_size(pipeline.grid, *bounds))


@rpc(Right.READ)
async def list_audit(call: Call, request: api.ListAuditRequest) -> api.ListAuditResponse:
    pipeline, size = call.pipeline(request.pipeline), page_size(request)
    version = find_version(call.writer.state, request.code_version) if request.code_version else None
    start_us, end_us = ranges.read_bounds(
        request.from_date, request.to_date, pipeline.config.zone, (EARLIEST, LATEST)
    )
    [start_us] = token_numbers(request, 1) or [start_us]
    as_of, outcomes = await _as_of(call, pipeline, request), set(request.outcomes)

    def read(connection: Connection) -> tuple[int, Any, Any]:
        next_us = history.next_start(connection, NextStart(pipeline.name, start_us, size))
        next_us = end_us if next_us is None else min(next_us, end_us)
        window = History(pipeline.name, start_us, next_us, pipeline.longest_run_us)
        return next_us, history.audit(connection, window), history.answer(connection, window.widened())

    next_us, rows, nearby = await call.writer.query(read)
    partitions = fold(nearby, as_of)
    response, room = api.ListAuditResponse(timezone=pipeline.config.zone.key), limits.PAGE_BYTES
    for logical_date_us, attempts in groupby(rows, itemgetter(0)):
        if room <= 0:
            next_us = logical_date_us
            break
        so_far = []
        for row in attempts:
            so_far.append(row)
            has_ended = row.ended_position is not None and row.ended_position <= as_of
            if (
                row.fence > as_of
                or version not in (None, row.code_version)
                or (outcomes and (row.outcome if has_ended else OUTCOME_RUNNING) not in outcomes)
                or (request.actor and not is_actor(row.requested_by, request.actor))
            ):
                continue
            view = _fill_audit(response.rows.add(), row, as_of, has_ended=has_ended)
            if row.partitions > 1:  # A batch's own list speaks for all of its partitions at once.
                known = (
                    old.id for old in reversed(so_far) if (old.ended_position or NOW) < row.created_position
                )
                view.supersedes[:] = islice(known, 1)
            partition = partitions.get((logical_date_us, row.end_us))
            view.current = partition is not None and partition.is_current(row.fence)
            room -= view.ByteSize()
    response.next_page_token = str(next_us) if next_us < end_us else ""
    return response


def _fill_audit(view: records.AuditRow, row: AnyRow, as_of: int, *, has_ended: bool) -> records.AuditRow:
    view.interval_start_us, view.interval_end_us, view.run_id = row[:3]
    view.type, view.backfill_id, view.partial = row.type, row.backfill_id or 0, row.partial or False
    fill_request(view, row[-7:])
    attempt = fill_attempt(view.attempt, row)
    if not has_ended:
        attempt.outcome = OUTCOME_RUNNING
        for name in ("ended_at_us", "error", "output_json", "digest", "code_changed"):
            attempt.ClearField(name)
    if (row.late_position or 0) > as_of:
        attempt.ClearField("late_outcome")
    return view


async def _time_asked(call: Call, pipeline: Pipeline, request: api.ListPartitionsRequest) -> int:
    """The moment of a listing of the past."""
    if request.as_of:
        return min(read_date(request.as_of, pipeline.config.zone).last_us, call.writer.clock.now_us())
    events = await call.writer.query(
        lambda connection: event_log.read_at(connection, [request.as_of_position or 1])
    )
    return events[0].time_us if events else call.writer.clock.now_us()


async def _as_of(
    call: Call, pipeline: Pipeline, request: api.ListPartitionsRequest | api.ListAuditRequest
) -> int:
    if request.HasField("as_of_position"):
        if request.as_of or request.as_of_position < 0:
            raise InvalidRequest("--as-of takes one time, or one position from 0.")
        if request.as_of_position > call.writer.state.position:
            raise HistoryChanged(
                f"the log has no event {request.as_of_position}: it ends at {call.writer.state.position}."
            )
        return request.as_of_position
    if not request.as_of:
        return NOW
    time_us = read_date(request.as_of, pipeline.config.zone).last_us
    return await call.writer.database.read(lambda connection: event_log.position_at(connection, time_us))
