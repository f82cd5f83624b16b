"""The event log: sealing entries into the hash chain, and reading them back."""

import json
import struct
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, func, select, text

from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.domain import limits
from run_ledger_server.domain.journal import Entry, decode
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.schema import RARE_RUN_EVENTS, AnyRow, events

Page = list[tuple[Any, ...]]

GENESIS = bytes(32)

_EVENTS_IN_PAGE = 8_000
_pack_head = struct.Struct(">32sqqq").pack


@lru_cache(maxsize=1_024)
def _pack_labels(labels: tuple[str | None, ...]) -> bytes:
    return json.dumps(labels, separators=(",", ":")).encode()


def seal(entries: Iterable[Entry], previous_hash: bytes) -> list[tuple[Any, ...]]:
    """The rows of these entries. A hash covers the one before and every stored field, as stored."""
    rows, last_labels, packed_labels = [], None, b""
    for position, time_us, run_id, name, pipeline, actor, request_id, digest, payload in entries:
        if (labels := (name, pipeline, actor, request_id, digest)) != last_labels:
            last_labels, packed_labels = labels, _pack_labels(labels)
        head = _pack_head(previous_hash, position, time_us, run_id)
        previous_hash = sha256(head + packed_labels + payload).digest()
        rows.append(
            (position, time_us, run_id, name, pipeline, actor, request_id, digest, payload, previous_hash)
        )
    return rows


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


def pages(connection: Connection, after: int, *, suspect: bool = False) -> Iterator[Page]:
    fetch = bulk.fetch_suspect if suspect else bulk.fetch
    in_order = select(events).order_by(events.c.position).limit(_EVENTS_IN_PAGE)
    while rows := fetch(connection, in_order.where(events.c.position > after)):
        yield rows
        after = rows[-1][0]


def read_between(
    connection: Connection,
    after: int,
    last: int,
    *,
    pipelines: Collection[str],
    run_id: int,
    types: Collection[str],
) -> Sequence[AnyRow]:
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
    return connection.execute(query.limit(limits.PAGE_ROWS)).all()


def read_at(connection: Connection, positions: Collection[int]) -> list[Event]:
    query = select(events).where(events.c.position.in_(positions)).order_by(events.c.position)
    return [to_event(row) for row in connection.execute(query)]


def rare_run_events(connection: Connection, run_id: int) -> list[Event]:
    return [
        to_event(row)
        for row in connection.execute(select(events).where(events.c.run_id == run_id, text(RARE_RUN_EVENTS)))
    ]


def find_request(connection: Connection, request_id: str) -> tuple[str, Event]:
    """What the request with this id asked, and the first event that it caused."""
    row = connection.execute(select(events).where(events.c.request_id == request_id)).one()
    return row.request_digest, to_event(row)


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


def to_event(row: Sequence[Any], event: Event | None = None) -> Event:
    position, time_us, run_id, type_name, pipeline, actor, request_id, _, payload, event_hash = row
    event = Event() if event is None else event
    event.position, event.time_us, event.run_id, event.hash = position, time_us, run_id, event_hash
    event.pipeline, event.actor, event.request_id = pipeline, actor, request_id or ""
    fact = decode(position, type_name, payload)
    getattr(event, type_name).CopyFrom(fact)
    if type_name == "token_created":
        event.token_created.ClearField("secret_sha256")
    return event
