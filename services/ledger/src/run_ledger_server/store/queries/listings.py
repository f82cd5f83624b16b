"""Queries for runs, backfills and job output. Each reads a bounded page."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, or_, select

from run_ledger.v1.events_pb2 import BackfillCreated, LogsPurged
from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain import limits
from run_ledger_server.domain.state.run import RunRecord
from run_ledger_server.store.queries import joins
from run_ledger_server.store.schema import (
    AnyRow,
    attempt_logs,
    attempts,
    backfills,
    cancellations,
    failed_runs,
    late_results,
    runs,
)

_IDS_SCANNED = 10_000

RUNS = select(
    *runs.c["id", "pipeline", "type", "interval_start_us", "interval_end_us", "partitions"],
    *runs.c["run_after_us", "created_at_us", "created_position", "backfill_id"],
    joins.run_state.label("state"),
    func.coalesce(cancellations.c.time_us, attempts.c.ended_at_us).label("ended_at_us"),
    *attempts.c["number", "started_at_us", "code_version", "retry_at_us", "error"],
    runs.c.partial,
    *joins.request_columns,
).select_from(joins.runs_with_last_attempt.outerjoin(*joins.of_backfill).outerjoin(*joins.of_external))


@dataclass(frozen=True)
class RunFilter:
    first_id: int
    last_id: int
    pipelines: Collection[str] = ()
    states: Collection[int] = ()
    backfill_id: int = 0
    code_version: str | None = None


def runs_page(
    connection: Connection, wanted: RunFilter, size: int, *, newest_first: bool
) -> tuple[Sequence[AnyRow], int | None]:
    """Some runs, and the id to go on from. However few match, only so many are looked at."""
    order = runs.c.id.desc() if newest_first else runs.c.id.asc()
    in_scope = [runs.c.pipeline.in_(wanted.pipelines)] if wanted.pipelines else []
    is_narrowed = wanted.states or wanted.backfill_id or wanted.code_version is not None
    ids = (
        select(runs.c.id).where(*in_scope, runs.c.id.between(wanted.first_id, wanted.last_id)).order_by(order)
    )
    next_id = connection.scalar(ids.offset(_IDS_SCANNED if is_narrowed else size).limit(1))
    first_id = next_id + 1 if next_id and newest_first else wanted.first_id
    last_id = next_id - 1 if next_id and not newest_first else wanted.last_id

    query = RUNS.where(*in_scope, runs.c.id.between(first_id, last_id)).order_by(order).limit(size + 1)
    if wanted.states:
        query = query.where(joins.run_state.in_(wanted.states))
    if wanted.backfill_id:
        query = query.where(runs.c.backfill_id == wanted.backfill_id)
    if wanted.code_version is not None:
        query = query.where(attempts.c.code_version == wanted.code_version)
    rows = connection.execute(query).all()
    return rows[:size], rows[size].id if len(rows) > size else next_id


def run(connection: Connection, run_id: int) -> AnyRow | None:
    return connection.execute(RUNS.where(runs.c.id == run_id)).first()


def as_queued(record: RunRecord) -> list[Any]:
    """What `run` would find of a run that was just created, without waiting for the projections."""
    known = record._asdict() | {"state": RUN_STATE_QUEUED}
    return [known.get(column.name) for column in RUNS.selected_columns]


def attempts_of(connection: Connection, run_id: int) -> Sequence[AnyRow]:
    late = and_(late_results.c.run_id == attempts.c.run_id, late_results.c.number == attempts.c.number)
    query = select(attempts, late_results.c.outcome.label("late_outcome")).outerjoin(late_results, late)
    return connection.execute(query.where(attempts.c.run_id == run_id).order_by(attempts.c.number)).all()


def backfill(connection: Connection, backfill_id: int) -> AnyRow | None:
    return connection.execute(select(backfills).where(backfills.c.id == backfill_id)).first()


def children(connection: Connection, backfill_id: int) -> list[int]:
    """The backfills that one's `downstream` option made. They were created just after it."""
    later = (
        select(backfills.c.id, backfills.c.plan).where(backfills.c.id > backfill_id).order_by(backfills.c.id)
    )
    rows = connection.execute(later.limit(limits.LIST_ITEMS))
    return [number for number, plan in rows if BackfillCreated.FromString(plan).parent_id == backfill_id]


def backfills_page(
    connection: Connection,
    *,
    pipelines: Collection[str],
    states: Collection[int],
    from_id: int | None,
    size: int,
    newest_first: bool,
) -> Sequence[AnyRow]:
    query = select(backfills).order_by(backfills.c.id.desc() if newest_first else backfills.c.id)
    if from_id is not None:
        query = query.where(backfills.c.id <= from_id if newest_first else backfills.c.id >= from_id)
    if pipelines:
        query = query.where(backfills.c.pipeline.in_(pipelines))
    if states:
        query = query.where(backfills.c.state.in_(states))
    return connection.execute(query.limit(size)).all()


def latest_failures(connection: Connection, backfill_id: int, count: int) -> Sequence[AnyRow]:
    latest = select(failed_runs.c.run_id).where(failed_runs.c.backfill_id == backfill_id)
    run_ids = connection.scalars(latest.order_by(failed_runs.c.run_id.desc()).limit(count)).all()
    query = select(runs.c.id, runs.c.interval_start_us, attempts.c.error, attempt_logs.c.tail).select_from(
        joins.runs_with_last_attempt.outerjoin(attempt_logs, attempt_logs.c.fence == attempts.c.fence)
    )
    return connection.execute(query.where(runs.c.id.in_(run_ids)).order_by(runs.c.id)).all()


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
