"""Finding and listing backfills, and the repairs that make them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.terms_pb2 import BackfillOptions
from run_ledger_server.domain import limits
from run_ledger_server.domain.questions import PastTerms
from run_ledger_server.store import joins
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import read, read_one, select_fields
from run_ledger_server.store.projections.code_rows import RepairRow
from run_ledger_server.store.projections.encoded_rows import BackfillRow
from run_ledger_server.store.schema import (
    attempts,
    backfills,
    cancellations,
    failed_runs,
    repairs,
    runs,
)

_BACKFILLS = select_fields(BackfillRow, backfills)


@dataclass
class FailureRow:
    id: int
    key: str
    interval_start_us: int
    interval_end_us: int
    error: str | None
    fence: int


def find_backfill(connection: Connection, backfill_id: int) -> BackfillRow | None:
    return read_one(connection, BackfillRow, _BACKFILLS.where(backfills.c.id == backfill_id))


def ended_terms(connection: Connection, pipeline: str, backfill_id: int) -> PastTerms | None:
    row = find_backfill(connection, backfill_id)
    if not row or row.pipeline != pipeline or not row.final_state:
        return None
    plan, options = BackfillCreated.FromString(row.plan), BackfillOptions.FromString(row.options)
    return PastTerms(plan, options, row.pinned_fingerprint, row.exempt_through)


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
) -> list[BackfillRow]:
    query = _BACKFILLS.order_by(backfills.c.id.desc() if newest_first else backfills.c.id)
    if from_id is not None:
        query = query.where(backfills.c.id <= from_id if newest_first else backfills.c.id >= from_id)
    if pipelines:
        query = query.where(backfills.c.pipeline.in_(pipelines))
    if states:
        query = query.where(backfills.c.state.in_(states))
    return read(connection, BackfillRow, query.limit(size))


def latest_failures(connection: Connection, backfill_id: int, count: int) -> list[FailureRow]:
    latest = select(failed_runs.c.run_id).where(failed_runs.c.backfill_id == backfill_id)
    run_ids = connection.scalars(latest.order_by(failed_runs.c.run_id.desc()).limit(count)).all()
    query = select_fields(
        FailureRow,
        runs,
        error=func.coalesce(cancellations.c.error, attempts.c.error),
        fence=func.coalesce(cancellations.c.position, attempts.c.fence),
    ).select_from(joins.runs_with_last_attempt)
    return read(connection, FailureRow, query.where(runs.c.id.in_(run_ids)).order_by(runs.c.id))


def find_repair(connection: Connection, repair_id: int) -> RepairRow | None:
    return read_one(connection, RepairRow, select_fields(RepairRow, repairs).where(repairs.c.id == repair_id))


def backfills_with_ids(connection: Connection, ids: Sequence[int]) -> list[BackfillRow]:
    return read(
        connection, BackfillRow, _BACKFILLS.where(bulk.among(connection, backfills.c.id, ids)).order_by("id")
    )
