"""Finding and listing runs and their attempts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select, text

from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED, RUN_STATE_SUCCEEDED, Outcome, RunState, RunType
from run_ledger_server.domain.state.attempt import AttemptRecord
from run_ledger_server.domain.state.run import RunRecord
from run_ledger_server.store import joins
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import read, read_one, select_fields
from run_ledger_server.store.schema import (
    UNSUCCESSFUL,
    attempts,
    backfills,
    cancellations,
    external_runs,
    late_results,
    runs,
)

_IDS_SCANNED = 10_000


@dataclass
class RequestRow:
    """Who asked for a run, and how."""

    type: RunType
    backfill_id: int | None
    requested_by: str
    reason: str
    forced: bool | None
    partial: bool | None
    params_json: str
    supersedes_json: str | None
    source: str | None
    external_id: str | None


@dataclass
class RunRow(RequestRow):
    id: int
    pipeline: str
    key: str
    interval_start_us: int
    interval_end_us: int
    partitions: int
    run_after_us: int
    created_at_us: int
    created_position: int
    state: RunState
    ended_at_us: int | None
    # Of its last attempt.
    number: int | None
    started_at_us: int | None
    code_version: str | None
    fingerprint: str | None
    also_ran_json: str | None
    retry_at_us: int | None
    error: str | None


@dataclass(slots=True)
class AttemptRow(AttemptRecord):
    late_outcome: Outcome | None = None
    late_position: int | None = None


FROM_RUN_OR_BACKFILL = {
    name: func.coalesce(runs.c[name], backfills.c[name])
    for name in ("requested_by", "reason", "forced", "params_json")
}
FROM_LATE_RESULT = {"late_outcome": late_results.c.outcome, "late_position": late_results.c.position}

RUNS = select_fields(
    RunRow,
    runs,
    attempts,
    external_runs,
    state=joins.run_state,
    ended_at_us=func.coalesce(cancellations.c.time_us, attempts.c.ended_at_us),
    error=func.coalesce(cancellations.c.error, attempts.c.error),
    **FROM_RUN_OR_BACKFILL,
).select_from(joins.runs_with_last_attempt.outerjoin(*joins.of_backfill).outerjoin(*joins.of_external))


@dataclass(frozen=True)
class RunFilter:
    first_id: int
    last_id: int
    pipelines: Collection[str] = ()
    states: Collection[int] = ()
    backfill_id: int = 0
    code_version: str | None = None
    keys: Sequence[str] = ()
    ids: Sequence[int] | None = None
    unfinished_ids: Sequence[int] | None = None
    """No table lists the runs that have yet to start. Without these, a search for them looks at every run."""


def runs_page(
    connection: Connection, wanted: RunFilter, size: int, *, newest_first: bool
) -> tuple[list[RunRow], int | None]:
    """Some runs, and the id to go on from. However few match, only so many are looked at."""
    order = runs.c.id.desc() if newest_first else runs.c.id.asc()
    in_scope: list[ColumnElement[bool]] = [runs.c.pipeline.in_(wanted.pipelines)] if wanted.pipelines else []
    in_scope += [bulk.among(connection, runs.c.key, wanted.keys)] if wanted.keys else []
    in_scope += [] if wanted.ids is None else [bulk.among(connection, runs.c.id, wanted.ids)]
    is_narrowed = wanted.states or wanted.backfill_id or wanted.code_version is not None
    ids = (
        select(runs.c.id).where(*in_scope, runs.c.id.between(wanted.first_id, wanted.last_id)).order_by(order)
    )
    next_id = connection.scalar(ids.offset(_IDS_SCANNED if is_narrowed else size).limit(1))
    unindexed = {RUN_STATE_SUCCEEDED, *[RUN_STATE_QUEUED] * (wanted.unfinished_ids is None)}
    if next_id and wanted.states and unindexed.isdisjoint(wanted.states):
        candidates = _unsuccessful_ids(connection, wanted, newest_first=newest_first)
        following = candidates.pop() if len(candidates) > _IDS_SCANNED else None
        # Take the way that gets further: a small pipeline may have fewer runs than a large one has queued.
        if following is None or (following < next_id if newest_first else following > next_id):
            in_scope.append(bulk.among(connection, runs.c.id, candidates))
            next_id = following
    first_id = next_id + 1 if next_id and newest_first else wanted.first_id
    last_id = next_id - 1 if next_id and not newest_first else wanted.last_id

    query = RUNS.where(*in_scope, runs.c.id.between(first_id, last_id)).order_by(order).limit(size + 1)
    if wanted.states:
        query = query.where(joins.run_state.in_(wanted.states))
    if wanted.backfill_id:
        query = query.where(runs.c.backfill_id == wanted.backfill_id)
    if wanted.code_version is not None:
        query = query.where(attempts.c.code_version == wanted.code_version)
    rows = read(connection, RunRow, query)
    return rows[:size], rows[size].id if len(rows) > size else next_id


def _unsuccessful_ids(connection: Connection, wanted: RunFilter, *, newest_first: bool) -> list[int]:
    """The first of the runs that may be in the wanted states, and one more if there is one."""
    sources = [select(attempts.c.run_id).where(text(UNSUCCESSFUL)).distinct(), select(cancellations.c.run_id)]
    found = {run_id for run_id in wanted.unfinished_ids or () if wanted.first_id <= run_id <= wanted.last_id}
    for source in sources:
        [run_id] = source.selected_columns
        within = source.where(run_id.between(wanted.first_id, wanted.last_id))
        found.update(
            connection.scalars(
                within.order_by(run_id.desc() if newest_first else run_id).limit(_IDS_SCANNED + 1)
            )
        )
    return sorted(found, reverse=newest_first)[: _IDS_SCANNED + 1]


def find_run(connection: Connection, run_id: int) -> RunRow | None:
    return read_one(connection, RunRow, RUNS.where(runs.c.id == run_id))


def as_queued(record: RunRecord) -> RunRow:
    """What `find_run` would give for a run that was just created, without waiting for the projections."""
    known: dict[str, Any] = {field.name: getattr(record, field.name, None) for field in fields(RunRow)}
    known["state"] = RUN_STATE_QUEUED
    return RunRow(**known)


def attempts_of(connection: Connection, run_id: int) -> list[AttemptRow]:
    query = select_fields(AttemptRow, attempts, **FROM_LATE_RESULT).select_from(
        attempts.outerjoin(late_results, joins.late_result)
    )
    return read(connection, AttemptRow, query.where(attempts.c.run_id == run_id).order_by(attempts.c.number))
