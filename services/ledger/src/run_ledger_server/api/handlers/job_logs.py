"""RPCs about job output."""

from functools import partial

from run_ledger.errors import InvalidState, UnknownRun
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1.events_pb2 import Event, LogsPurged
from run_ledger_server.api.handlers.runs import (
    require_run,
)
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain.questions import at_once
from run_ledger_server.domain.time.dates import read_date, read_zone
from run_ledger_server.store.queries.job_logs import log_tail, purge_some_logs
from run_ledger_server.store.queries.runs import attempts_of


async def get_run_logs(call: Call, request: api.GetRunLogsRequest) -> api.GetRunLogsResponse:
    row, read = await require_run(call, request.run_id), call.writer.database.read
    number = request.attempt or row.number or 0
    for attempt in await read(lambda connection: attempts_of(connection, row.id)):
        if attempt.number == number:
            return api.GetRunLogsResponse(
                attempt=number, tail=await read(partial(log_tail, fence=attempt.fence))
            )
    if number:
        raise UnknownRun(f"run {row.id} has no attempt {number}. See `run-ledger runs show {row.id}`.")
    return api.GetRunLogsResponse()


async def purge_logs(call: Call, request: api.PurgeLogsRequest) -> api.PurgeLogsResponse:
    writer = call.writer
    zone = call.pipeline(request.pipeline).config.zone if request.pipeline else read_zone("UTC")
    before_us = read_date(request.before, zone, writer.clock.now_us()).first_us if request.before else None
    if request.run_id:
        await require_run(call, request.run_id)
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
            purge_some_logs,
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
