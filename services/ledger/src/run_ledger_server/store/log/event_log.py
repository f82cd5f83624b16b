"""Reading the log."""

from collections.abc import Collection, Iterator
from itertools import starmap

from sqlalchemy import Connection, Executable, func, select, text

from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.domain import limits
from run_ledger_server.domain.hash_chain import GENESIS, EventRow
from run_ledger_server.domain.journal import decode
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.schema import RARE_RUN_EVENTS, events

_EVENTS_IN_PAGE = 8_000


def head(connection: Connection) -> Checkpoint:
    last = connection.execute(
        select(events.c.position, events.c.hash).order_by(events.c.position.desc()).limit(1)
    )
    position, last_hash = last.first() or (0, GENESIS)
    return Checkpoint(position=position, hash=last_hash)


def last_position(connection: Connection) -> int:
    return connection.scalar(select(func.max(events.c.position))) or 0


def hash_at(connection: Connection, position: int) -> bytes | None:
    return (
        connection.scalar(select(events.c.hash).where(events.c.position == position)) if position else GENESIS
    )


def pages(connection: Connection, after: int, *, unverified: bool = False) -> Iterator[list[EventRow]]:
    fetch = bulk.fetch_unverified if unverified else bulk.fetch
    in_order = select(events).order_by(events.c.position).limit(_EVENTS_IN_PAGE)
    while rows := list(starmap(EventRow, fetch(connection, in_order.where(events.c.position > after)))):
        yield rows
        after = rows[-1].position


def read_between(
    connection: Connection,
    after: int,
    last: int,
    *,
    pipelines: Collection[str],
    run_id: int,
    types: Collection[str],
) -> list[EventRow]:
    """Filters that are empty keep everything."""
    query = (
        select(events).where(events.c.position > after, events.c.position <= last).order_by(events.c.position)
    )
    if pipelines:
        query = query.where(events.c.pipeline.in_(pipelines))
    if run_id:
        query = query.where(events.c.run_id == run_id)
    if types:
        query = query.where(events.c.type.in_(types))
    return _read(connection, query.limit(limits.PAGE_ROWS))


def read_at(connection: Connection, positions: Collection[int]) -> list[Event]:
    query = select(events).where(events.c.position.in_(positions)).order_by(events.c.position)
    return [to_event(row) for row in _read(connection, query)]


def rare_run_events(connection: Connection, run_id: int) -> list[Event]:
    return [
        to_event(row)
        for row in _read(connection, select(events).where(events.c.run_id == run_id, text(RARE_RUN_EVENTS)))
    ]


def find_request(connection: Connection, request_id: str) -> EventRow:
    """The first event that the request with this id caused."""
    [row] = _read(connection, select(events).where(events.c.request_id == request_id))
    return row


def greatest_request_id(connection: Connection) -> str:
    with_id = events.c.request_id.is_not(None)
    return connection.scalar(select(func.max(events.c.request_id)).where(with_id)) or ""


def position_at(connection: Connection, time_us: int) -> int:
    """The last position at or before a time. Times never go back, so bisecting spares an index."""
    low, high = 0, last_position(connection)
    while low < high:
        # Several probes a round trip.
        probes = {low + -(-(high - low) * part // 32) for part in range(1, 33)}
        query = select(events.c.position, events.c.time_us).where(events.c.position.in_(probes))
        for position, probed_us in connection.execute(query):
            low, high = (max(low, position), high) if probed_us <= time_us else (low, min(high, position - 1))
    return low


def to_event(row: EventRow, event: Event | None = None) -> Event:
    event = Event() if event is None else event
    event.position, event.time_us, event.run_id, event.hash = row.position, row.time_us, row.run_id, row.hash
    event.pipeline, event.actor, event.request_id = row.pipeline, row.actor, row.request_id or ""
    fact = decode(row.position, row.type, row.payload)
    getattr(event, row.type).CopyFrom(fact)
    if row.type == "token_created":
        event.token_created.ClearField("secret_sha256")
    return event


def _read(connection: Connection, query: Executable) -> list[EventRow]:
    return list(starmap(EventRow, bulk.fetch(connection, query)))
