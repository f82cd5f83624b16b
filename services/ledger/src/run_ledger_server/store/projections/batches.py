"""Turning the state's changes into rows, and writing them."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Any

from sqlalchemy import BigInteger, Connection, Table, bindparam, cast, delete, select, update

from run_ledger.errors import LedgerUnavailable
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import Changes, State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Attempt
from run_ledger_server.store import schema
from run_ledger_server.store.backends import bulk

# These columns are named after the attributes that they hold.
PIPELINE_FIELDS = schema.pipelines.columns.keys()[6:-2]
BACKFILL_FIELDS = schema.backfills.columns.keys()[8:]
ATTEMPT_FIELDS = schema.attempts.columns.keys()
_pipeline_fields, _backfill_fields = attrgetter(*PIPELINE_FIELDS), attrgetter(*BACKFILL_FIELDS)
_ADVANCE = update(schema.progress).where(schema.progress.c.position == bindparam("after"))
_NO_DETAILS = (None,) * len(schema.rare_columns(schema.attempts))


@dataclass
class Batch:
    """What takes the projections from one position to a later one."""

    after: int
    progress: tuple[int, int, int, int]
    deletes: dict[Table, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """Values of each table's first column."""
    outdated_attempts: Sequence[tuple[int, int]] = ()
    inserts: dict[Table, list[Any]] = field(default_factory=lambda: defaultdict(list))
    replacements: dict[Table, list[Any]] = field(default_factory=dict)

    @property
    def position(self) -> int:
        return self.progress[0]


def key_digest(key: str) -> int:
    """A report's key may be longer than an index entry can be. Two keys may share a digest."""
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], signed=True)


def take_batch(state: State, after: int, *, is_last: bool = True) -> Batch:
    """Until the last batch of a transaction, running attempts wait. Most end soon, and are then written once."""
    changes = state.take_changes(but_running=not is_last)
    batch = Batch(after, (state.position, state.time_us, state.last_run_id, state.last_backfill_id))
    pipelines, inserts = changes.pipelines.values(), batch.inserts
    backfills = [backfill for pipeline in pipelines for backfill in pipeline.backfills.values()]
    batch.replacements = {
        schema.pipelines: [_pipeline_row(pipeline) for pipeline in pipelines],
        schema.backfills: [_backfill_row(item) for item in (*backfills, *changes.ended_backfills)],
        schema.revocations: [astuple(revocation) for revocation in changes.revocations.values()],
        schema.tokens: [
            (token.name, token.role, json.dumps(token.pipelines), *astuple(token)[3:])
            for token in changes.tokens.values()
        ],
    }

    batch.outdated_attempts = changes.outdated_attempts
    inserts[schema.attempts] = list(map(_attempt_row, changes.attempts.values()))
    inserts[schema.runs] = changes.runs
    inserts[schema.batched_partitions] = changes.batched_partitions
    inserts[schema.cancellations] = changes.cancellations
    inserts[schema.late_results] = changes.late_results
    inserts[schema.invalidations] = changes.invalidations
    inserts[schema.code_versions] = [
        (code.version, code.commit, code.dirty_digest, code.repository, seen_us)
        for code, seen_us in changes.versions
    ]
    _add_members(batch, schema.open_runs, [(run_id,) for run_id in changes.opened_runs], changes.closed_runs)
    _add_members(batch, schema.failed_runs, changes.failed_runs, changes.cleared_failures)
    _add_external_runs(batch, changes)
    return batch


def write_batch(connection: Connection, batch: Batch) -> None:
    # First, or a deposed ledger's late write could turn a succeeded run back into a running one.
    progress = dict(zip(schema.progress.columns.keys(), batch.progress, strict=True), after=batch.after)
    if not connection.execute(_ADVANCE, progress).rowcount:
        raise LedgerUnavailable("another ledger has written the projections.")

    for table, keys in batch.deletes.items():
        if keys:
            connection.execute(delete(table).where(bulk.among(connection, table.columns[0], keys)))
    by_number = defaultdict(list)
    for run_id, number in batch.outdated_attempts:
        by_number[number].append(run_id)
    for number, run_ids in by_number.items():
        of_runs = bulk.among(connection, schema.attempts.c.run_id, run_ids)
        connection.execute(delete(schema.attempts).where(of_runs, schema.attempts.c.number == number))
    for table, rows in batch.inserts.items():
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
    """Keep `clear` off, since TRUNCATE empties even an older snapshot's tables. It must be the first statement."""
    if connection.dialect.name != "sqlite":
        names = ", ".join(table.name for table in schema.PROJECTIONS)
        connection.exec_driver_sql(f"LOCK {names} IN ACCESS SHARE MODE")


def _attempt_row(it: Attempt) -> tuple[Any, ...]:
    """Spelled out, which is three times as fast as by the columns' names."""
    row = (
        it.run_id, it.number, it.fence, it.started_at_us, it.worker, it.code_version, it.lease_timeout_us,
        it.outcome, it.run_state, it.ended_position, it.ended_at_us,
    )  # fmt: skip
    details = (
        it.retry_at_us, it.error, it.output_json, it.digest, it.tasks_json, it.code_changed, it.excused, it.stop,
        it.changed_to,
    )  # fmt: skip
    return row if details == _NO_DETAILS else row + details


def _pipeline_row(pipeline: Pipeline) -> tuple[Any, ...]:
    lists = map(json.dumps, (pipeline.attempted.edges, pipeline.failed.edges, pipeline.disproved))
    definition = pipeline.config.definition
    return (
        pipeline.name,
        definition.SerializeToString(),
        definition.timezone,
        *lists,
        *_pipeline_fields(pipeline),
        json.dumps(pipeline.partial.edges),
        json.dumps(pipeline.owed.edges),
    )


def _backfill_row(backfill: Backfill) -> tuple[Any, ...]:
    plan = backfill.plan
    messages = (plan.SerializeToString(), backfill.pacing.options.SerializeToString())
    request = (plan.reason, plan.params_json, plan.forced)
    return backfill.id, plan.pipeline, backfill.state, *messages, *request, *_backfill_fields(backfill)


def _add_members(batch: Batch, table: Table, joined: Sequence[Sequence[int]], left: list[int]) -> None:
    """For a table that runs join and leave. One that did both is never written."""
    leaving = set(left)
    batch.inserts[table] = [row for row in joined if row[0] not in leaving]
    batch.deletes[table] = list(leaving.difference(row[0] for row in joined))


def _add_external_runs(batch: Batch, changes: Changes) -> None:
    runs, attempts = batch.inserts[schema.runs], batch.inserts[schema.attempts]
    identities = batch.inserts[schema.external_runs]
    for run_id, (record, attempt, edges, identity) in changes.external_runs.items():
        key, source, external_id, position = identity
        if attempt.fence <= batch.after:
            for table in (schema.runs, schema.attempts, schema.external_runs, schema.batched_partitions):
                batch.deletes[table].append(run_id)
        runs.append(record)
        attempts.append(_attempt_row(attempt))
        identities.append((run_id, key_digest(key), source, external_id, position))
        if len(edges) > 2:
            batch.inserts[schema.batched_partitions] += [(run_id, *pair) for pair in pairwise(edges)]
