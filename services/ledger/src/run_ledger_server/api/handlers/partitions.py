"""RPCs about partitions."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import islice
from operator import attrgetter
from zoneinfo import ZoneInfo

from run_ledger.errors import HistoryChanged, InvalidRequest
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import page_size, split_token
from run_ledger_server.domain.apply.pipelines import recorded_config
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.external.marks import mark
from run_ledger_server.domain.partitions import listing, ranges
from run_ledger_server.domain.partitions.invalidation import invalidate
from run_ledger_server.domain.partitions.keys import chosen_timelines
from run_ledger_server.domain.partitions.lateness import late_spans, with_late
from run_ledger_server.domain.partitions.missing import count_missing
from run_ledger_server.domain.partitions.selection import read_filter, with_fingerprints
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.partitions.totals import count_statuses
from run_ledger_server.domain.questions import NOW, Inquiry
from run_ledger_server.domain.repairs.requests import supposed_bad_code
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.dates import read_date
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.store.log import event_log


async def list_partitions(call: Call, request: api.ListPartitionsRequest) -> api.ListPartitionsResponse:
    current, state, now_us = call.pipeline(request.pipeline), call.writer.state, call.writer.clock.now_us()
    as_of = await position_asked(call, current.config.zone, request)
    config = await _as_defined_at(call, current, as_of)
    grid = config.grid
    written = read_filter(
        state, config.zone, request.produced_by, request.written_after, request.written_before, now_us
    )
    if written.versions:
        written = await call.inquire(partial(with_fingerprints, written, current, call.writer.engine.workers))
    timelines = chosen_timelines(current, request.keys, retired_too=bool(written) or as_of != NOW)
    if as_of != NOW and not request.keys:
        asked_us = await _time_asked(call, config, request)
        timelines = [item for item in timelines if item.was_live_at(asked_us)]
    if request.HasField("supposing") and as_of != NOW:
        raise InvalidRequest("a repair can be supposed only of the present.")
    if request.late and as_of != NOW:
        raise InvalidRequest("--late lists what is late now, so it cannot be used with --as-of.")
    (numbers, first_key), size = split_token(request, 3), page_size(request)
    timelines = timelines[bisect_left(timelines, first_key, key=attrgetter("key")) :]
    if request.late:  # Only the first page, which finds the range, needs them all.
        timelines = list(islice(filter(late_spans, timelines), size + 1 if numbers else None))
    if numbers:
        start_us, end_us, from_us = numbers
    else:
        history = (LATEST, EARLIEST) if request.late else ranges.whole_history(config, timelines)
        start_us, end_us = ranges.listed_range(
            config,
            with_late(history, timelines) if as_of == NOW else history,
            request.from_date,
            request.to_date,
            last=request.last,
            written_only=bool(written) or request.within_history,
            now_us=now_us,
        )
        from_us = start_us
    response = api.ListPartitionsResponse(timezone=config.zone.key)
    if from_us >= end_us or not timelines:
        await call.writer.committed()
        return response

    edges = grid.take(from_us, grid.ceil(end_us) + 1, size + 1)
    is_whole = from_us == start_us and edges[-1] >= end_us
    page = timelines[: size // max(len(edges) - 1, 1) if is_whole else 1]

    def read() -> Inquiry[list[list[listing.Listed]]]:
        bad, writer = BadCode(state, as_of), call.writer
        if request.HasField("supposing"):
            bad = yield from supposed_bad_code(
                writer.journal, writer.engine.workers, call.caller, request.supposing
            )
        return (
            yield from listing.list_partitions(
                Taint(bad), config, edges, page, written=written, from_us=from_us
            )
        )

    listed = await call.inquire(read)
    due_before_us = config.due_before(now_us if as_of == NOW else await _time_asked(call, config, request))
    for timeline, items in zip(page, listed, strict=True):
        then = timeline if config is current.config else timeline.as_if(config, None)
        late = late_spans(timeline) if timeline.late.edges and as_of == NOW else None
        for item in items:
            is_late = bool(late and not item.retired and late.overlaps(*item.interval))
            if item.interval[0] < end_us and (is_late or not request.late):
                _fill(view := response.partitions.add(), then, item, due_before_us)
                if is_late:
                    view.late = True
    if edges[-1] < end_us:
        response.next_page_token = f"{start_us}:{end_us}:{edges[-1]} {page[0].key}"
    elif len(page) < len(timelines):
        response.next_page_token = f"{start_us}:{end_us}:{start_us} {timelines[len(page)].key}"
    return response


def _fill(view: records.Partition, timeline: Timeline, item: listing.Listed, due_before_us: int) -> None:
    interval, partition, retired = item.interval, item.partition, item.retired
    view.interval_start_us, view.interval_end_us = interval
    view.status = status = listing.listed_status(timeline, interval, partition, due_before_us)
    view.basic_status = min(status, records.PARTITION_STATUS_MISSING)
    view.code_version, view.run_id = partition.code_version, partition.open_run_id or partition.run_id
    if timeline.key:
        view.key = timeline.key
    if len(partition.writes) > 1 or (partition.writes and partition.writes[0].also_ran_json):
        view.other_versions.extend(sorted(partition.writers - {partition.code_version}))
    if retired and partition.run_id and not partition.writes:
        view.replaced = True
    if partition.writes and (fingerprint := partition.writes[-1].fingerprint):
        view.fingerprint = fingerprint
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
    if interval[1] <= due_before_us and listing.needs_run(item, status):
        view.needs_run = True


async def count_partitions(call: Call, request: api.CountPartitionsRequest) -> api.CountPartitionsResponse:
    pipeline, state = call.pipeline(request.pipeline), call.writer.state
    timelines = chosen_timelines(pipeline, request.keys, retired_too=True)
    bounds = ranges.bounds_for(
        pipeline.config, request.from_date, request.to_date, (EARLIEST, LATEST), call.writer.clock.now_us()
    )
    totals = await call.inquire(lambda: count_statuses(state, pipeline, timelines, bounds))
    missing = await call.inquire(
        lambda: count_missing(pipeline, timelines, bounds, call.writer.clock.now_us())
    )
    return api.CountPartitionsResponse(
        missing=missing,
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
    partitions = _count(call, request)
    await call.write(request, lambda: invalidate(call.writer.journal, request))
    return api.InvalidatePartitionsResponse(partitions=partitions)


async def mark_partitions(call: Call, request: api.MarkPartitionsRequest) -> api.MarkPartitionsResponse:
    call.pipeline(request.pipeline)
    async with call.writer.reporting:
        await call.inquire_and_write(request, lambda: mark(call.writer.journal, request))
    return api.MarkPartitionsResponse(partitions=_count(call, request))


def _count(call: Call, request: api.InvalidatePartitionsRequest | api.MarkPartitionsRequest) -> int:
    pipeline = call.pipeline(request.pipeline)
    bounds = ranges.required_range(pipeline, request.from_date, request.to_date, call.writer.clock.now_us())
    return ranges.check_size(pipeline.grid, *bounds) * len(chosen_timelines(pipeline, request.keys))


async def _as_defined_at(call: Call, pipeline: Pipeline, as_of: int) -> PipelineConfig:
    """Before its first definition it had no runs, so any will do."""
    positions = pipeline.definition_positions
    if not 0 < (count := bisect_right(positions, as_of)) < len(positions):
        return pipeline.config
    [event] = await call.writer.query(
        lambda connection: event_log.read_at(connection, [positions[count - 1]])
    )
    return recorded_config(event.pipeline_applied)


async def _time_asked(call: Call, config: PipelineConfig, request: api.ListPartitionsRequest) -> int:
    """The moment of a listing of the past."""
    if request.as_of:
        now_us = call.writer.clock.now_us()
        return min(read_date(request.as_of, config.zone, now_us).last_us, now_us)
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
