"""The attempts on each partition, with who asked for them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, case, func, or_, select

from run_ledger_server.domain.questions import History
from run_ledger_server.store import joins
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import select_fields
from run_ledger_server.store.queries.runs import (
    FROM_LATE_RESULT,
    FROM_RUN_OR_BACKFILL,
    AttemptRow,
    RequestRow,
)
from run_ledger_server.store.queries.windows import read_windows
from run_ledger_server.store.schema import attempts, external_runs, late_results, runs


@dataclass
class _PartitionOfRun(RequestRow):
    key: str
    start_us: int
    end_us: int
    partitions: int
    created_position: int


@dataclass
class AuditRow(AttemptRow, _PartitionOfRun):
    """One attempt on one partition."""


AUDIT = (
    select_fields(
        AuditRow,
        runs,
        attempts,
        external_runs,
        start_us=joins.partition_start,
        end_us=joins.partition_end,
        supersedes_json=case((~joins.is_batch, runs.c.supersedes_json)),
        **FROM_RUN_OR_BACKFILL,
        **FROM_LATE_RESULT,
    )
    .select_from(
        joins.partitions_with_attempts.outerjoin(late_results, joins.late_result)
        .outerjoin(*joins.of_backfill)
        .outerjoin(*joins.of_external)
    )
    .where(joins.starts_before_window_ends, joins.partition_start >= bindparam("start_us"))
    .where(attempts.c.fence.is_not(None))
    .order_by(joins.partition_start, *joins.writing_order)
)


def audit_rows(connection: Connection, windows: Sequence[History]) -> list[list[AuditRow]]:
    """For the partitions that start in each window."""
    return read_windows(connection, AuditRow, AUDIT, runs.c.key, windows)


def extent_of_matches(
    connection: Connection,
    window: History,
    version: str | None,
    started: tuple[int, int],
    outcomes: Collection[int],
) -> tuple[int, int] | None:
    """Bounds on the starts of the partitions that may have such an attempt. None if there is none."""
    query = (
        select(func.min(joins.partition_start), func.max(joins.partition_start))
        .select_from(joins.partitions_with_attempts)
        .where(joins.starts_before_window_ends, joins.partition_start >= bindparam("start_us"))
        .where(bulk.among(connection, runs.c.key, window.keys), attempts.c.started_at_us.between(*started))
    )
    if version is not None:
        query = query.where(or_(attempts.c.code_version == version, attempts.c.also_ran_json.is_not(None)))
    if outcomes:
        query = query.where(or_(attempts.c.outcome.in_(outcomes), attempts.c.ended_position.is_(None)))
    [(first_us, last_us)] = bulk.fetch(connection, query, joins.window_parameters(window))
    return None if first_us is None else (first_us, last_us + 1)
