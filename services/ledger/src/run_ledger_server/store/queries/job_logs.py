"""Reading and purging job output."""

from sqlalchemy import ColumnElement, Connection, delete, exists, or_, select

from run_ledger.v1.events_pb2 import LogsPurged
from run_ledger_server.store.schema import (
    attempt_logs,
    attempts,
)


def log_tail(connection: Connection, fence: int) -> bytes:
    return connection.scalar(select(attempt_logs.c.tail).where(attempt_logs.c.fence == fence)) or b""


def purge_some_logs(
    connection: Connection, purge: LogsPurged, position: int, after_fence: int
) -> tuple[int, int | None, int | None]:
    """Delete, in the next stretch of output, that of attempts that had ended before the purge's position.

    Gives how many went, a run that matches but was still running then, and the fence to go on from.
    """
    fence = attempt_logs.c.fence
    matching: list[ColumnElement[bool]] = [fence > after_fence, fence < position]
    last = connection.scalar(select(fence).where(*matching).order_by(fence).offset(500).limit(1))
    if last is not None:
        matching.append(fence <= last)
    if purge.pipeline:
        matching.append(attempt_logs.c.pipeline == purge.pipeline)
    if purge.run_id:
        matching.append(attempt_logs.c.run_id == purge.run_id)
    if purge.HasField("before_us"):
        matching.append(attempt_logs.c.started_at_us < purge.before_us)
    was_running = exists().where(
        attempts.c.run_id == attempt_logs.c.run_id,
        attempts.c.fence == fence,
        or_(attempts.c.ended_position.is_(None), attempts.c.ended_position > position),
    )
    count = connection.execute(delete(attempt_logs).where(*matching, ~was_running)).rowcount
    return count, connection.scalar(select(attempt_logs.c.run_id).where(*matching).limit(1)), last
