"""RPCs about partitions."""

from bisect import bisect_right
from functools import partial
from zoneinfo import ZoneInfo

from run_ledger.errors import HistoryChanged, InvalidRequest
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import page_size, token_numbers
from run_ledger_server.domain.apply.pipelines import recorded_config
from run_ledger_server.domain.external.marks import mark
from run_ledger_server.domain.partitions import listing, ranges
from run_ledger_server.domain.partitions.invalidation import invalidate
from run_ledger_server.domain.partitions.selection import read_filter, with_fingerprints
from run_ledger_server.domain.partitions.totals import count_totals
from run_ledger_server.domain.questions import NOW
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.dates import read_date
from run_ledger_server.store.log import event_log


async def list_partitions(call: Call, request: api.ListPartitionsRequest) -> api.ListPartitionsResponse:
    current, state, now_us = call.pipeline(request.pipeline), call.writer.state, call.writer.clock.now_us()
    as_of = await position_asked(call, current.config.zone, request)
    pipeline = await _as_defined_at(call, current, as_of)
    grid = pipeline.grid
    written = read_filter(
        state,
        pipeline.config.zone,
        request.produced_by,
        request.written_after,
        request.written_before,
        now_us,
    )
    if written.versions:
        written = await call.inquire(partial(with_fingerprints, written, current, call.writer.engine.workers))
    from_us, end_us = token_numbers(request, 2) or ranges.listed_range(
        pipeline,
        request.from_date,
        request.to_date,
        last=request.last,
        written_only=bool(written),
        now_us=now_us,
    )
    response = api.ListPartitionsResponse(timezone=pipeline.config.zone.key)
    if from_us >= end_us:
        await call.writer.committed()
        return response

    edges = grid.take(from_us, grid.ceil(end_us) + 1, page_size(request) + 1)
    listed = await call.inquire(
        lambda: listing.list_partitions(state, pipeline, edges, as_of=as_of, written=written, from_us=from_us)
    )
    due_before_us = pipeline.due_before(
        now_us if as_of == NOW else await _time_asked(call, pipeline, request)
    )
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
        if (
            partition.stale
            or partition.tainted_writes
            or partition.unplaced_versions
            or retired
            or item.input_tainted
        ):
            view.stale, view.retired, view.input_tainted = partition.stale, retired, item.input_tainted
            view.tainted, view.unplaced = bool(partition.tainted_writes), bool(partition.unplaced_versions)
        if interval[1] <= due_before_us:
            view.needs_run = listing.needs_run(item, status)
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
        tainted=totals.tainted,
        unplaced=totals.unplaced,
    )


async def invalidate_partitions(
    call: Call, request: api.InvalidatePartitionsRequest
) -> api.InvalidatePartitionsResponse:
    pipeline = call.pipeline(request.pipeline)
    await call.write(request, lambda: invalidate(call.writer.journal, request))
    bounds = ranges.required_range(pipeline, request.from_date, request.to_date, call.writer.clock.now_us())
    return api.InvalidatePartitionsResponse(partitions=ranges.check_size(pipeline.grid, *bounds))


async def mark_partitions(call: Call, request: api.MarkPartitionsRequest) -> api.MarkPartitionsResponse:
    pipeline = call.pipeline(request.pipeline)
    async with call.writer.reporting:
        await call.inquire_and_write(request, lambda: mark(call.writer.journal, request))
    bounds = ranges.required_range(pipeline, request.from_date, request.to_date, call.writer.clock.now_us())
    return api.MarkPartitionsResponse(partitions=ranges.check_size(pipeline.grid, *bounds))


async def _as_defined_at(call: Call, pipeline: Pipeline, as_of: int) -> Pipeline:
    """Before its first definition it had no runs, so any will do."""
    positions = pipeline.definition_positions
    if not 0 < (count := bisect_right(positions, as_of)) < len(positions):
        return pipeline
    [event] = await call.writer.query(
        lambda connection: event_log.read_at(connection, [positions[count - 1]])
    )
    return pipeline.as_if(recorded_config(event.pipeline_applied), pipeline.timeline.cursor_us)


async def _time_asked(call: Call, pipeline: Pipeline, request: api.ListPartitionsRequest) -> int:
    """The moment of a listing of the past."""
    if request.as_of:
        now_us = call.writer.clock.now_us()
        return min(read_date(request.as_of, pipeline.config.zone, now_us).last_us, now_us)
    events = await call.writer.query(
        lambda connection: event_log.read_at(connection, [request.as_of_position or 1])
    )
    return events[0].time_us if events else call.writer.clock.now_us()


async def position_asked(
    call: Call, zone: ZoneInfo, request: api.ListPartitionsRequest | api.ListAuditRequest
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
    time_us = read_date(request.as_of, zone, call.writer.clock.now_us()).last_us
    return await call.writer.database.read(lambda connection: event_log.position_at(connection, time_us))
