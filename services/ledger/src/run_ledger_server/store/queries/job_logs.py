"""Reading job output."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from run_ledger_server.domain import limits
from run_ledger_server.domain.job_logs import Chunk, LogOwner
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.schema import attempt_logs, attempts, cancellations, log_chunks, runs

_PAGE_BYTES = 1 << 20
_CHUNKS = select(log_chunks.c.end_offset, log_chunks.c.task, log_chunks.c.data).order_by(
    log_chunks.c.end_offset
)


class StoredTail(NamedTuple):
    data: bytes
    end_offset: int


def log_tail(connection: Connection, fence: int, size: int = limits.LOG_TAIL_BYTES) -> StoredTail:
    """At most the last `size` bytes, and nothing from before a hole."""
    own, end_offset = log_chunks.c.fence == fence, log_chunks.c.end_offset
    last = select(func.max(end_offset)).where(own).scalar_subquery()
    data, end = bytearray(), 0
    for chunk in map(Chunk._make, connection.execute(_CHUNKS.where(own, end_offset > last - size))):
        if chunk.offset != end:
            data.clear()
        data += chunk.data
        end = chunk.end_offset
    return StoredTail(bytes(data[-size:]), end)


def chunks_after(connection: Connection, fence: int, offset: int) -> list[Chunk]:
    """A page of the chunks that end after this offset."""
    end_offset = log_chunks.c.end_offset
    later = (log_chunks.c.fence == fence, end_offset > offset)
    first = select(func.min(end_offset)).where(*later).scalar_subquery()
    page = _CHUNKS.where(*later, end_offset < first + _PAGE_BYTES).limit(limits.PAGE_ROWS)
    return list(map(Chunk._make, connection.execute(page)))


def is_unfinished(connection: Connection, fence: int) -> bool:
    """Whether some of an attempt's output is stored, and its worker has yet to say that it was all."""
    return bool(connection.scalar(select(attempt_logs.c.unfinished).where(attempt_logs.c.fence == fence)))


def task_has_printed(connection: Connection, fence: int, task: str) -> bool:
    found = select(log_chunks.c.fence).where(log_chunks.c.fence == fence, log_chunks.c.task == task)
    return connection.scalar(found.limit(1)) is not None


def owners_among(connection: Connection, run_ids: Collection[int], worker: str) -> list[LogOwner]:
    """The attempts of these runs that this worker made."""
    query = (
        select(attempts.c.fence, attempts.c.run_id, runs.c.pipeline, attempts.c.started_at_us)
        .join_from(attempts, runs, runs.c.id == attempts.c.run_id)
        .where(bulk.among(connection, attempts.c.run_id, list(run_ids)), attempts.c.worker == worker)
    )
    return list(map(LogOwner._make, connection.execute(query)))


def timed_out_at(connection: Connection, run_id: int) -> int | None:
    """The position at which a run's wait for data timed out, under which its last try's output is kept."""
    given_up = (cancellations.c.run_id == run_id, cancellations.c.error.is_not(None))
    position: int | None = connection.scalar(select(cancellations.c.position).where(*given_up))
    return position
