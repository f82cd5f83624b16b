"""RPCs that read the log itself."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from sqlalchemy import Connection

from run_ledger.errors import HistoryChanged, InvalidRequest
from run_ledger.formatting.suggestions import suggestion
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain import limits
from run_ledger_server.domain.apply import EVENT_TYPES
from run_ledger_server.domain.text import quoted
from run_ledger_server.store.log import event_log

_FILTERED_STRETCH = 20_000
_GATHER_S = 0.02


async def subscribe(call: Call, request: api.SubscribeRequest) -> AsyncIterator[api.SubscribeResponse]:
    """Each page is read from the database when the last has been taken, so a slow subscriber holds only one."""
    writer, pipelines, position = call.writer, call.recorded_names(request.pipeline), request.after.position
    for name in set(request.types).difference(EVENT_TYPES):
        raise InvalidRequest(f"{quoted(name)} is not a type of event.{suggestion(name, EVENT_TYPES)}")
    if request.follow:
        writer.require_writable()
    await writer.committed()
    stored_hash = await writer.database.read(lambda connection: event_log.hash_at(connection, position))
    if stored_hash is None or request.after.hash not in (b"", stored_hash):
        raise HistoryChanged(
            f"the log does not hold that event {position}: it ends at {writer.position}, or was restored or "
            "rewritten."
        )

    def read(connection: Connection, after: int, last: int) -> api.SubscribeResponse:
        response, room = api.SubscribeResponse(), limits.PAGE_BYTES
        wanted = event_log.read_between(
            connection, after, last, pipelines=pipelines, run_id=request.run_id, types=set(request.types)
        )
        for row in wanted:
            room -= event_log.to_event(row, response.events.add()).ByteSize()
            if room <= 0 or len(response.events) == limits.PAGE_ROWS:
                last = row.position
                break
        response.cursor.position, response.cursor.hash = last, event_log.hash_at(connection, last) or b""
        return response

    end = writer.position
    stretch = _FILTERED_STRETCH if pipelines or request.run_id or request.types else limits.PAGE_ROWS
    yield api.SubscribeResponse(cursor=Checkpoint(position=position, hash=stored_hash))
    while request.follow or position < end:
        if position == end:
            await writer.until(lambda: writer.position > end)  # noqa: B023
            end = writer.position
        response = await writer.database.read(
            partial(read, after=position, last=min(position + stretch, end))
        )
        yield response
        position = response.cursor.position
        if position == end and request.follow:
            await asyncio.sleep(_GATHER_S)  # One query for many commits.


async def get_checkpoint(call: Call, request: api.GetCheckpointRequest) -> api.GetCheckpointResponse:
    await call.writer.committed()
    return api.GetCheckpointResponse(
        checkpoint=Checkpoint(position=call.writer.position, hash=call.writer.hash)
    )
