"""Appending, expiring and purging job output. Each call does a bounded amount, since SQLite has one writer."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    tuple_,
    update,
)

from run_ledger.v1.events_pb2 import LogsPurged
from run_ledger_server.domain import limits
from run_ledger_server.domain.job_logs import Append, Chunk, LogOwner, Tail
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.queries.job_logs import log_tail
from run_ledger_server.store.schema import attempt_logs, attempts, log_chunks, log_purges

_ATTEMPTS_IN_STEP = 500
_CHUNKS_IN_STEP = 2_000
_BYTES_IN_STEP = 2 << 20

_LENGTH = func.length(log_chunks.c.data)
_OF_ATTEMPT = (attempts.c.run_id == attempt_logs.c.run_id, attempts.c.fence == attempt_logs.c.fence)

# Every append runs this, so it is built once, and asks both of its questions in one round trip.
_LAST_PURGE = select(func.coalesce(func.max(log_purges.c.position), 0).label("position")).subquery()
_END = select(func.max(log_chunks.c.end_offset)).where(log_chunks.c.fence == attempt_logs.c.fence)
_STORED = select(
    _LAST_PURGE.c.position,
    attempt_logs.c.fence,
    func.coalesce(_END.scalar_subquery(), 0),
    attempt_logs.c.unfinished,
    attempt_logs.c.expires,
).outerjoin_from(_LAST_PURGE, attempt_logs, attempt_logs.c.fence.in_(bindparam("fences", expanding=True)))
_PURGES = select(log_purges).where(log_purges.c.position > bindparam("after")).order_by(log_purges.c.position)


class _Stored(NamedTuple):
    """What `attempt_logs` says of an attempt's output, and where it ends."""

    end_offset: int
    unfinished: bool | None
    expires: bool | None


class _Found(NamedTuple):
    by_fence: dict[int, _Stored]
    last_purge: int
    """The position of the last purge of any output, or 0."""


def append_logs(connection: Connection, appends: Sequence[Append], tails: Sequence[Tail]) -> None:
    if appends:
        _append(connection, appends)
    if tails:
        _append_tails(connection, tails)


def _append(connection: Connection, appends: Sequence[Append]) -> None:
    owners = {append.owner.fence: append.owner for append in appends}
    before, last_purge = _find_stored(connection, list(owners))
    purged = _purged(connection, list(owners.values())) if last_purge > min(owners) else set()
    after: dict[int, _Stored] = {}
    rows = []
    for owner, chunks, finished in appends:
        if (fence := owner.fence) in purged:
            continue
        end, unfinished, expires = after.get(fence) or before.get(fence) or _Stored(0, True, None)
        for chunk in chunks:
            # What is stored already is a repeat. A worker that adopts an attempt cuts it in other places.
            if chunk.end_offset > end:
                rows.append((fence, chunk.end_offset, chunk.task, chunk.data[max(end - chunk.offset, 0) :]))
                end = chunk.end_offset
                expires = end > limits.LOG_TAIL_BYTES or None
        if end:
            after[fence] = _Stored(end, None if finished else unfinished, expires)
    bulk.insert(connection, log_chunks, rows)
    changed = [
        (*owners[fence], now.unfinished, now.expires)
        for fence, now in after.items()
        if not (was := before.get(fence)) or (was.unfinished, was.expires) != (now.unfinished, now.expires)
    ]
    bulk.replace(connection, attempt_logs, changed)
    for fence, now in after.items():
        if now.end_offset > limits.LOG_START_BYTES + limits.LOG_END_BYTES:
            middle = delete(log_chunks).where(
                log_chunks.c.fence == fence,
                log_chunks.c.end_offset.between(
                    limits.LOG_START_BYTES, now.end_offset - limits.LOG_END_BYTES
                ),
                log_chunks.c.end_offset - _LENGTH >= limits.LOG_START_BYTES,
            )
            connection.execute(middle)


def _append_tails(connection: Connection, tails: Sequence[Tail]) -> None:
    """Add only what is new in each tail, and delete what it no longer holds."""
    latest = {tail.owner.fence: tail for tail in tails if tail.data}
    known = _find_stored(connection, list(latest)).by_fence
    appends = []
    for fence, tail in latest.items():
        new, end = tail.data, 0
        if fence in known:
            stored = log_tail(connection, fence)
            overlap = tail.overlap(stored.data)
            new, end = tail.data[overlap:], stored.end_offset
            connection.execute(
                delete(log_chunks).where(
                    log_chunks.c.fence == fence, log_chunks.c.end_offset <= end - overlap
                )
            )
        appends.append(Append(tail.owner, [Chunk(end + len(new), "", new)], finished=True))
    if appends:
        _append(connection, appends)


def _find_stored(connection: Connection, fences: Sequence[int]) -> _Found:
    rows = bulk.fetch(connection, _STORED, {"fences": fences})
    by_fence = {fence: _Stored(*rest) for _, fence, *rest in rows if fence is not None}
    return _Found(by_fence, last_purge=rows[0][0])


def _purged(connection: Connection, owners: Sequence[LogOwner]) -> set[int]:
    """The fences of those that a purge has covered."""
    positions = {
        owner: purge.position
        for purge in connection.execute(_PURGES, {"after": min(owner.fence for owner in owners)})
        for owner in owners
        if purge.position > owner.fence
        and purge.pipeline in ("", owner.pipeline)
        and purge.run_id in (0, owner.run_id)
        and (purge.before_us is None or owner.started_at_us < purge.before_us)
    }
    if not positions:
        return set()
    of_runs = bulk.among(connection, attempts.c.run_id, [owner.run_id for owner in positions])
    ends = dict(connection.execute(select(attempts.c.fence, attempts.c.ended_position).where(of_runs)).all())
    return {
        owner.fence for owner, position in positions.items() if (ends.get(owner.fence) or position) < position
    }


def expire_some_logs(connection: Connection, ended_before_us: int) -> bool:
    """Cut the output of one attempt that ended before then towards its tail. False if there is none left."""
    logs = attempt_logs.c
    due = select(logs.fence).where(
        logs.expires.is_not(None),
        logs.started_at_us < ended_before_us,
        exists().where(*_OF_ATTEMPT, attempts.c.ended_at_us < ended_before_us),
    )
    if (fence := connection.scalar(due.order_by(logs.started_at_us).limit(1))) is None:
        return False
    own, end_offset = log_chunks.c.fence == fence, log_chunks.c.end_offset
    cut = _find_stored(connection, [fence]).by_fence[fence].end_offset - limits.LOG_TAIL_BYTES
    if _delete_some_chunks(connection, own, end_offset <= cut):
        first = (own, end_offset - _LENGTH < cut)
        for end, data in connection.execute(select(end_offset, log_chunks.c.data).where(*first)).all():
            connection.execute(
                update(log_chunks).where(own, end_offset == end).values(data=data[cut - end :])
            )
        connection.execute(update(attempt_logs).where(logs.fence == fence).values(expires=None))
    return True


def remember_purge(connection: Connection, purge: LogsPurged, position: int) -> None:
    if connection.scalar(select(log_purges.c.position).where(log_purges.c.position == position)) is None:
        before_us = purge.before_us if purge.HasField("before_us") else None
        row = {
            "position": position,
            "pipeline": purge.pipeline,
            "run_id": purge.run_id,
            "before_us": before_us,
        }
        connection.execute(insert(log_purges).values(row))


def purge_some_logs(
    connection: Connection, purge: LogsPurged, position: int, after_fence: int
) -> tuple[int, int | None, int | None]:
    """Delete, in the next stretch of output, that of attempts that had ended before the purge's position.

    Gives how many went, a run that matches but was still running then, and the fence to go on from.
    """
    fence = attempt_logs.c.fence
    matching: list[ColumnElement[bool]] = [fence > after_fence, fence < position]
    last = connection.scalar(
        select(fence).where(*matching).order_by(fence).offset(_ATTEMPTS_IN_STEP).limit(1)
    )
    if last is not None:
        matching.append(fence <= last)
    if purge.pipeline:
        matching.append(attempt_logs.c.pipeline == purge.pipeline)
    if purge.run_id:
        matching.append(attempt_logs.c.run_id == purge.run_id)
    if purge.HasField("before_us"):
        matching.append(attempt_logs.c.started_at_us < purge.before_us)
    was_running = exists().where(
        *_OF_ATTEMPT, or_(attempts.c.ended_position.is_(None), attempts.c.ended_position > position)
    )
    ended = connection.scalars(select(fence).where(*matching, ~was_running)).all()
    if ended:
        if not _delete_some_chunks(connection, bulk.among(connection, log_chunks.c.fence, ended)):
            return 0, None, after_fence
        connection.execute(delete(attempt_logs).where(bulk.among(connection, fence, ended)))
    return len(ended), connection.scalar(select(attempt_logs.c.run_id).where(*matching).limit(1)), last


def _delete_some_chunks(connection: Connection, *matching: ColumnElement[bool]) -> bool:
    """Whether that was all of them."""
    key, room = (log_chunks.c.fence, log_chunks.c.end_offset), _BYTES_IN_STEP
    found = connection.execute(select(*key, _LENGTH).where(*matching).order_by(*key).limit(_CHUNKS_IN_STEP))
    for number, (fence, end_offset, length) in enumerate(found.all(), 1):
        room -= length
        if room <= 0 or number == _CHUNKS_IN_STEP:
            connection.execute(delete(log_chunks).where(*matching, tuple_(*key) <= (fence, end_offset)))
            return False
    connection.execute(delete(log_chunks).where(*matching))
    return True
