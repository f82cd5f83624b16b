"""RPCs that read and purge job output."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial

from sqlalchemy import Connection

from run_ledger.errors import InvalidRequest, InvalidState, UnknownRun
from run_ledger.formatting.suggestions import suggestion
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1.events_pb2 import Event, LogsPurged
from run_ledger.v1.records_pb2 import LogChunk
from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED, RUN_STATE_QUEUED, RUN_STATE_RUNNING
from run_ledger_server.api.handlers.runs import require_run
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain import limits
from run_ledger_server.domain.dispatch.tries import purge_try_output
from run_ledger_server.domain.job_logs import Chunk
from run_ledger_server.domain.questions import at_once
from run_ledger_server.domain.text import checked_text, quoted
from run_ledger_server.domain.time.dates import read_date, read_zone
from run_ledger_server.store.queries import job_logs as queries
from run_ledger_server.store.queries.log_changes import purge_some_logs, remember_purge
from run_ledger_server.store.queries.runs import AttemptRow, RunRow, attempts_of, find_run
from run_ledger_server.writer.writer import Writer

# A follower polls the tables, so it also works with `--db` beside the process that writes them.
_POLL_S = 0.5
_POLLS_FOR_THE_END = 10
"""How long a follower waits for the rest of an ended attempt's output."""


async def get_run_logs(call: Call, request: api.GetRunLogsRequest) -> api.GetRunLogsResponse:
    run = await require_run(call, request.run_id)
    attempts = await call.writer.database.read(partial(attempts_of, run_id=run.id))
    if not (attempt := _chosen(run, attempts, request.attempt)):
        return api.GetRunLogsResponse(tail=await _last_try_output(call.writer, run.id))
    data, end_offset = await call.writer.logs.read_tail(attempt.fence, limits.LOG_TAIL_BYTES)
    return api.GetRunLogsResponse(attempt=attempt.number, tail=data, earlier_bytes=end_offset - len(data))


async def read_run_logs(
    call: Call, request: api.ReadRunLogsRequest
) -> AsyncIterator[api.ReadRunLogsResponse]:
    run, cursor = await require_run(call, request.run_id), request.after
    if cursor.attempt > 0:
        yield api.ReadRunLogsResponse(cursor=cursor)
    else:
        cursor = api.LogCursor(attempt=await _first_to_read(call, run, request))
        yield _beginning(cursor)
        if not cursor.attempt and (output := await _last_try_output(call.writer, run.id)):
            yield api.ReadRunLogsResponse(chunks=[LogChunk(data=output)], cursor=cursor)
    while True:
        async for response in _read_attempt(call.writer, request, cursor):
            yield response
        if not request.follow or request.attempt:
            return
        if not (number := await _next_attempt(call.writer, run.id, cursor.attempt)):
            return
        cursor = api.LogCursor(attempt=number)
        yield _beginning(cursor)


async def _last_try_output(writer: Writer, run_id: int) -> bytes:
    """What a run that has no attempt has to show: the output of its `wait_for`."""
    if wait := writer.state.waits.get(run_id):
        return wait.last_try.output if wait.last_try else b""
    position = await writer.query(partial(queries.timed_out_at, run_id=run_id))
    return (await writer.logs.read_tail(position, limits.TRY_OUTPUT_BYTES)).data if position else b""


async def _read_attempt(
    writer: Writer, request: api.ReadRunLogsRequest, cursor: api.LogCursor
) -> AsyncIterator[api.ReadRunLogsResponse]:
    """Each page is read when the last has been taken, so a slow reader holds only one."""
    read, offset, polls_since_end = writer.database.read, max(cursor.offset, 0), 0
    while True:
        # The state is read before the output, so that all the output of an attempt that has ended is seen.
        attempts = await read(partial(attempts_of, run_id=request.run_id))
        if not (attempt := next((each for each in attempts if each.number == cursor.attempt), None)):
            # An attempt that is handed back unstarted leaves its number to the next.
            if not (request.follow and cursor.attempt):
                return
            await _until_next_poll(writer)
            if await _next_attempt(writer, request.run_id, cursor.attempt - 1):
                continue
            return
        await writer.logs.tails_stored()
        has_ended = attempt.ended_position is not None
        lacks_end = has_ended and await read(partial(queries.is_unfinished, fence=attempt.fence))
        while chunks := await read(partial(queries.chunks_after, fence=attempt.fence, offset=offset)):
            yield _page(attempt.number, offset, chunks, request.task)
            offset, polls_since_end = chunks[-1].end_offset, 0
        polls_since_end += lacks_end
        expects_more = not has_ended or (lacks_end and polls_since_end <= _POLLS_FOR_THE_END)
        if not (request.follow and expects_more):
            break
        await _until_next_poll(writer)
    if lacks_end:
        yield api.ReadRunLogsResponse(
            chunks=[LogChunk(attempt=attempt.number, end_missing=True)],
            cursor=api.LogCursor(attempt=attempt.number, offset=offset),
        )


async def _next_attempt(writer: Writer, run_id: int, number: int) -> int | None:
    """Wait for the attempt after this one to start. None if the run ends without it."""
    while run := await writer.database.read(partial(find_run, run_id=run_id)):
        if (run.number or 0) > number:
            return number + 1
        if run.state not in (RUN_STATE_QUEUED, RUN_STATE_RUNNING):
            break
        await _until_next_poll(writer)
    return None


async def _until_next_poll(writer: Writer) -> None:
    writer.project_soon(writer.state.position)
    await asyncio.sleep(_POLL_S)


async def _first_to_read(call: Call, run: RunRow, request: api.ReadRunLogsRequest) -> int:
    """The number of the attempt that a request means, or 0 if none has started."""
    database, task = call.writer.database, checked_text(request.task, "a task's name", limits.NAME_LENGTH)
    attempts = await database.read(partial(attempts_of, run_id=run.id))
    chosen = _chosen(run, attempts, request.attempt)
    if task:
        ended = {name for attempt in attempts for name in attempt.tasks}
        defined = call.writer.state.pipeline(run.pipeline).config.definition.tasks
        names = ended | {each.name for each in defined}
        has_printed = partial(queries.task_has_printed, fence=chosen.fence if chosen else 0, task=task)
        if task not in names and not await database.read(has_printed):
            advice = suggestion(task, names) or f" See `run-ledger runs show {run.id}`."
            raise InvalidRequest(f"run {run.id} has no task {quoted(task)}.{advice}")
        if not request.attempt:
            chosen = await database.read(partial(_last_to_run, attempts=attempts, task=task))
    return chosen.number if chosen else 0


def _last_to_run(connection: Connection, attempts: Sequence[AttemptRow], task: str) -> AttemptRow | None:
    """A retry leaves out the tasks that have succeeded. If none has run it yet, the last attempt may."""
    for attempt in reversed(attempts):
        has_ended = attempt.tasks.get(task, OUTCOME_SKIPPED) != OUTCOME_SKIPPED
        if has_ended or queries.task_has_printed(connection, attempt.fence, task):
            return attempt
    return attempts[-1] if attempts else None


def _chosen(run: RunRow, attempts: Sequence[AttemptRow], number: int) -> AttemptRow | None:
    """The attempt with this number, or the last for 0."""
    found = next((attempt for attempt in reversed(attempts) if number in (0, attempt.number)), None)
    if number and not found:
        raise UnknownRun(f"run {run.id} has no attempt {number}. See `run-ledger runs show {run.id}`.")
    return found


def _beginning(cursor: api.LogCursor) -> api.ReadRunLogsResponse:
    """An empty chunk tells the reader which attempt this is, even if it prints nothing."""
    chunks = [LogChunk(attempt=cursor.attempt)] if cursor.attempt else []
    return api.ReadRunLogsResponse(chunks=chunks, cursor=cursor)


def _page(attempt: int, offset: int, chunks: Sequence[Chunk], task: str) -> api.ReadRunLogsResponse:
    response = api.ReadRunLogsResponse()
    for chunk in chunks:
        dropped = max(chunk.offset - offset, 0)
        if task in ("", chunk.task):
            data = chunk.data[max(offset - chunk.offset, 0) :]
            response.chunks.add(attempt=attempt, task=chunk.task, data=data, dropped_bytes=dropped)
        elif dropped:
            response.chunks.add(attempt=attempt, dropped_bytes=dropped)
        offset = chunk.end_offset
    response.cursor.attempt, response.cursor.offset = attempt, offset
    return response


async def purge_logs(call: Call, request: api.PurgeLogsRequest) -> api.PurgeLogsResponse:
    writer = call.writer
    pipeline = call.pipeline(request.pipeline) if request.pipeline else None
    zone, first_name = (pipeline.config.zone, pipeline.first_name) if pipeline else (read_zone("UTC"), "")
    before_us = read_date(request.before, zone, writer.clock.now_us()).first_us if request.before else None
    if request.run_id:
        await require_run(call, request.run_id)
    event = LogsPurged(pipeline=first_name, run_id=request.run_id, before_us=before_us)

    def record() -> Event:
        writer.journal.record(event, request.pipeline, request.run_id)
        purge_try_output(writer.state, event)
        return Event(position=writer.state.position, logs_purged=event)

    # A repeated request gives its first event, and so leaves newer output alone.
    recorded = await call.inquire_and_write(request, partial(at_once, record))
    await writer.projected(recorded.position)
    await writer.logs.tails_stored()
    await writer.logs.change(partial(remember_purge, purge=recorded.logs_purged, position=recorded.position))
    purged, running_id = 0, None
    after: int | None = 0
    while after is not None:
        purge = partial(
            purge_some_logs,
            purge=recorded.logs_purged,
            position=recorded.position,
            after_fence=after,
        )
        count, kept_id, after = await writer.logs.change(purge)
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
