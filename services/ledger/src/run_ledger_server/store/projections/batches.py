"""Turning the state's changes into rows, and writing them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from sqlalchemy import BigInteger, Connection, Table, bindparam, cast, delete, select, update

from run_ledger.errors import LedgerUnavailable
from run_ledger_server.domain.state.changes import AttemptKey, BatchedPartition, FailedRun, OpenRun
from run_ledger_server.domain.state.external_run import ReportedRun
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.summaries import VersionUse, Written
from run_ledger_server.store import schema
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import LazyTuples, to_tuples
from run_ledger_server.store.projections import summaries
from run_ledger_server.store.projections.code_rows import (
    CodeVersionRow,
    CommitRow,
    EnvironmentRow,
    RepairRow,
    RevocationRow,
)
from run_ledger_server.store.projections.encoded_rows import (
    BackfillRow,
    ExternalRunRow,
    PipelineRow,
    PoolRow,
    ProgressRow,
    TimelineRow,
    TokenRow,
)

_ADVANCE = update(schema.progress).where(schema.progress.c.position == bindparam("after"))


@dataclass
class Batch:
    """What takes the projections from one position to a later one. No later event changes it."""

    after: int
    progress: ProgressRow
    is_last: bool
    """The projections are whole only after such a batch, so only then may its transaction commit."""
    deletes: dict[Table, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """Values of each table's first column."""
    outdated_attempts: Sequence[AttemptKey] = ()
    inserts: list[tuple[Table, bulk.Rows]] = field(default_factory=list)
    replacements: dict[Table, list[Any]] = field(default_factory=dict)
    uses: list[VersionUse] = field(default_factory=list)
    writes: list[Written] = field(default_factory=list)

    @property
    def position(self) -> int:
        return self.progress.position

    def insert(self, table: Table, rows: Iterable[object]) -> None:
        self.inserts.append((table, to_tuples(table, rows)))

    def insert_final(self, table: Table, rows: Sequence[object]) -> None:
        """For rows that will never change, which need no copy."""
        self.inserts.append((table, LazyTuples(table, rows)))

    def replace(self, table: Table, rows: Iterable[object]) -> None:
        self.replacements[table] = to_tuples(table, rows)


def take_batch(state: State, after: int, *, is_last: bool = True) -> Batch:
    changes = state.take_changes(is_last=is_last)
    batch = Batch(after, ProgressRow.of(state), is_last, outdated_attempts=changes.outdated_attempts)
    pipelines = changes.pipelines.values()
    backfills = [backfill for pipeline in pipelines for backfill in pipeline.backfills.values()]

    batch.deletes[schema.pipelines] = batch.deletes[schema.timelines] = changes.dropped_pipelines
    batch.replace(schema.pipelines, map(PipelineRow.of, pipelines))
    batch.replace(schema.timelines, map(TimelineRow.of, changes.timelines))
    batch.replace(schema.backfills, map(BackfillRow.of, (*backfills, *changes.ended_backfills)))
    batch.replace(schema.revocations, map(RevocationRow.of, changes.revocations.values()))
    batch.replace(schema.repairs, map(RepairRow.of, changes.repairs.values()))
    batch.insert(schema.commits, map(CommitRow.of, changes.commits))
    batch.insert(schema.environments, map(EnvironmentRow.of, changes.environments))
    batch.replace(schema.pools, map(PoolRow.of, changes.pools.values()))
    batch.replace(schema.tokens, map(TokenRow.of, changes.tokens.values()))
    # Only the last batch has running attempts.
    (batch.insert if is_last else batch.insert_final)(schema.attempts, list(changes.attempts.values()))
    batch.insert_final(schema.runs, changes.runs)
    batch.insert(schema.batched_partitions, changes.batched_partitions)
    batch.insert(schema.cancellations, changes.cancellations)
    batch.insert(schema.late_results, changes.late_results)
    batch.insert(schema.invalidations, changes.invalidations)
    batch.insert(schema.code_versions, map(CodeVersionRow.of, changes.versions))
    batch.deletes[schema.waits] = list(changes.waits)
    batch.insert(schema.waits, filter(None, changes.waits.values()))
    _add_members(batch, schema.open_runs, changes.opened_runs, changes.closed_runs)
    _add_members(batch, schema.failed_runs, changes.failed_runs, changes.cleared_failures)
    _add_external_runs(batch, changes.external_runs.values())
    batch.uses, batch.writes = changes.summaries.take()
    return batch


def write_batch(connection: Connection, batch: Batch) -> None:
    # This comes first, or a deposed ledger's late write could turn a succeeded run back into a running one.
    progress = dict(vars(batch.progress), after=batch.after)
    if not connection.execute(_ADVANCE, progress).rowcount:
        raise LedgerUnavailable("another ledger has written the projections.")

    summaries.add_uses(connection, batch.uses, withdrawn_run_ids=batch.deletes[schema.external_runs])
    summaries.add_writes(connection, batch.writes)
    for table, keys in batch.deletes.items():
        if keys:
            connection.execute(delete(table).where(bulk.among(connection, table.columns[0], keys)))
    by_number = defaultdict(list)
    for run_id, number in batch.outdated_attempts:
        by_number[number].append(run_id)
    for number, run_ids in by_number.items():
        of_runs = bulk.among(connection, schema.attempts.c.run_id, run_ids)
        connection.execute(delete(schema.attempts).where(of_runs, schema.attempts.c.number == number))
    for table, rows in batch.inserts:
        bulk.insert(connection, table, rows)
    for table, rows in batch.replacements.items():
        bulk.replace(connection, table, rows)


def position(connection: Connection) -> int:
    # SQLite lets a column hold any type, and a damaged table must not stop its own rebuild.
    return connection.scalar(select(cast(schema.progress.c.position, BigInteger))) or 0


def clear(connection: Connection) -> None:
    connection.execute(delete(schema.progress))
    connection.execute(schema.progress.insert().values(dict.fromkeys(schema.progress.columns.keys(), 0)))
    for table in schema.PROJECTIONS:
        if connection.dialect.name == "sqlite":
            connection.execute(delete(table))
        else:
            connection.exec_driver_sql(f"TRUNCATE {table.name}")


def lock_tables(connection: Connection) -> None:
    """Make `clear` wait, since TRUNCATE empties even an older snapshot's tables. It must be the first statement."""
    if connection.dialect.name != "sqlite":
        names = ", ".join(table.name for table in schema.PROJECTIONS)
        connection.exec_driver_sql(f"LOCK {names} IN ACCESS SHARE MODE")


def _add_members(batch: Batch, table: Table, joined: Sequence[OpenRun | FailedRun], left: list[int]) -> None:
    """For a table that runs join and leave. One that did both is never written."""
    leaving = set(left)
    batch.insert(table, (row for row in joined if row.run_id not in leaving))
    batch.deletes[table] = list(leaving.difference(row.run_id for row in joined))


def _add_external_runs(batch: Batch, runs: Collection[ReportedRun]) -> None:
    """A later report changes a run, so the rows that it already has are deleted and written again."""
    known_ids = [run.record.id for run in runs if run.attempt.fence <= batch.after]
    for table in (schema.runs, schema.attempts, schema.external_runs, schema.batched_partitions):
        batch.deletes[table] += known_ids
    batch.insert(schema.runs, (run.record for run in runs))
    batch.insert(schema.attempts, (run.attempt for run in runs))
    batch.insert(schema.external_runs, map(ExternalRunRow.of, runs))
    batched = (run for run in runs if run.record.partitions > 1)
    batch.insert(
        schema.batched_partitions,
        (BatchedPartition(run.record.id, *pair) for run in batched for pair in pairwise(run.edges)),
    )
