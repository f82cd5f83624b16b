"""RPCs about partitions."""

from run_ledger.errors import HistoryChanged, InvalidRequest
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import page_size, token_numbers
from run_ledger_server.domain.code.versions import find_versions
from run_ledger_server.domain.partitions import listing, ranges
from run_ledger_server.domain.partitions.invalidation import invalidate
from run_ledger_server.domain.partitions.taint import is_tainted
from run_ledger_server.domain.partitions.totals import count_totals
from run_ledger_server.domain.questions import NOW
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.dates import read_date
from run_ledger_server.store.log import event_log


async def list_partitions(call: Call, request: api.ListPartitionsRequest) -> api.ListPartitionsResponse:
    pipeline, state, now_us = call.pipeline(request.pipeline), call.writer.state, call.writer.clock.now_us()
    grid, produced_by = pipeline.grid, find_versions(state, request.produced_by)
    as_of = await position_asked(call, pipeline, request)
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
    for item in listed:
        interval, partition, retired = item.interval, item.partition, item.retired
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
        tainted = any_revoked and is_tainted(state, pipeline.name, partition.writers, as_of)
        if partition.stale or tainted or retired:
            view.stale, view.tainted, view.retired = partition.stale, tainted, retired
        if not retired and interval[1] <= due_before_us:
            view.needs_run = listing.needs_run(status, outdated=partition.stale or tainted)
    if edges[-1] < end_us:
        response.next_page_token = f"{edges[-1]}:{end_us}"
    return response


async def count_partitions(call: Call, request: api.CountPartitionsRequest) -> api.CountPartitionsResponse:
    pipeline, state = call.pipeline(request.pipeline), call.writer.state
    totals = await call.inquire(lambda: count_totals(state, pipeline))
    return api.CountPartitionsResponse(
        succeeded=totals.succeeded,
        failed=totals.failed,
        partial=totals.partial,
        stale=totals.stale,
        tainted=totals.tainted(state, pipeline.name),
    )


async def invalidate_partitions(
    call: Call, request: api.InvalidatePartitionsRequest
) -> api.InvalidatePartitionsResponse:
    pipeline = call.pipeline(request.pipeline)
    await call.write(request, lambda: invalidate(call.writer.journal, request))
    bounds = ranges.required_range(pipeline, request.from_date, request.to_date)
    return api.InvalidatePartitionsResponse(partitions=ranges.check_size(pipeline.grid, *bounds))


async def _time_asked(call: Call, pipeline: Pipeline, request: api.ListPartitionsRequest) -> int:
    """The moment of a listing of the past."""
    if request.as_of:
        return min(read_date(request.as_of, pipeline.config.zone).last_us, call.writer.clock.now_us())
    events = await call.writer.query(
        lambda connection: event_log.read_at(connection, [request.as_of_position or 1])
    )
    return events[0].time_us if events else call.writer.clock.now_us()


async def position_asked(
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
