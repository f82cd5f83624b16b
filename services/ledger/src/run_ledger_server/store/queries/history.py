"""Answers to the domain's questions about the past, and the audit."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, and_, bindparam, case, func, literal_column, select

from run_ledger.v1.events_pb2 import BackfillCreated, ExternalRunReported
from run_ledger.v1.terms_pb2 import OUTCOME_LOST, OUTCOME_SKIPPED, RUN_TYPE_EXTERNAL
from run_ledger_server.domain import questions
from run_ledger_server.domain.state.external_run import note_first_report, report_key
from run_ledger_server.domain.state.ledger import Invalidation
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections.batches import key_digest
from run_ledger_server.store.queries import joins
from run_ledger_server.store.schema import (
    AnyRow,
    attempts,
    backfills,
    batched_partitions,
    cancellations,
    events,
    external_runs,
    failed_runs,
    invalidations,
    late_results,
    runs,
)

_partition_start = func.coalesce(batched_partitions.c.start_us, runs.c.interval_start_us)
_partition_end = func.coalesce(batched_partitions.c.end_us, runs.c.interval_end_us)
_is_batch = runs.c.partitions > literal_column("1")
_with_partitions = joins.runs_with_cancellation.outerjoin(
    batched_partitions, and_(_is_batch, batched_partitions.c.run_id == runs.c.id)
).outerjoin(attempts, attempts.c.run_id == runs.c.id)

_is_external = runs.c.type == literal_column(str(RUN_TYPE_EXTERNAL))
# An attempt of ours counts from its end, as in the live state, so it outlasts what started elsewhere
# meanwhile. What has not ended comes last, where SQLite alone would put it first.
_writing_order = (
    case((_is_external, attempts.c.started_at_us), else_=attempts.c.ended_at_us).nulls_last(),
    case((_is_external, attempts.c.number), else_=literal_column("1")),
    case((_is_external, attempts.c.fence), else_=attempts.c.ended_position),
)

_nearby_runs = select(
    _partition_start.label("start_us"),
    _partition_end.label("end_us"),
    runs.c.id,
    runs.c.created_position,
    cancellations.c.position,
    _is_external,
    *attempts.c[
        "fence", "started_at_us", "ended_position", "ended_at_us", "outcome", "run_state", "code_version"
    ],
    *attempts.c["changed_to", "number"],
    runs.c.partial,
).where(
    runs.c.pipeline == bindparam("pipeline"),
    runs.c.interval_start_us >= bindparam("earliest_us"),
    runs.c.interval_start_us < bindparam("end_us"),
    _partition_start < bindparam("end_us"),
)
HISTORY = (
    _nearby_runs.select_from(_with_partitions)
    .where(_partition_end > bindparam("start_us"), runs.c.partitions > literal_column("0"))
    .order_by(*_writing_order)
)

_late = and_(late_results.c.run_id == runs.c.id, late_results.c.number == attempts.c.number)
AUDIT = (
    _nearby_runs.add_columns(
        *runs.c["partitions", "type", "backfill_id"],
        *attempts.c["worker", "error", "output_json", "digest", "code_changed"],
        late_results.c.outcome.label("late_outcome"),
        late_results.c.position.label("late_position"),
        *joins.request_columns[:4],
        case((~_is_batch, runs.c.supersedes_json)),
        *joins.request_columns[5:],
    )
    .select_from(
        _with_partitions.outerjoin(late_results, _late)
        .outerjoin(*joins.of_backfill)
        .outerjoin(*joins.of_external)
    )
    .where(_partition_start >= bindparam("start_us"), attempts.c.fence.is_not(None))
    .order_by(_partition_start, *_writing_order)
)


def answer(connection: Connection, question: questions.Question) -> Any:
    match question:
        case questions.History():
            return connection.execute(HISTORY, _bounds(question)).all()
        case questions.Invalidations(pipeline, start_us, end_us):
            found = invalidations.c
            overlapping = select(invalidations).where(
                found.pipeline == pipeline, found.end_us > start_us, found.start_us < end_us
            )
            return [Invalidation(*row) for row in connection.execute(overlapping)]
        case questions.NextStart():
            return next_start(connection, question)
        case questions.VersionsUsed():
            return _versions_used(connection, question)
        case questions.FailedRuns(backfill_id):
            return _failed_runs(connection, backfill_id)
        case questions.LastPlan(pipeline):
            latest = select(backfills).where(backfills.c.pipeline == pipeline).order_by(backfills.c.id.desc())
            row = connection.execute(latest.limit(1)).first()
            return (BackfillCreated.FromString(row.plan), row.state) if row else None
        case questions.KnownReports(keys):
            return _known_reports(connection, keys)
        case questions.UnreportedLoss(fence, worker):
            return _unreported_loss(connection, fence, worker)


def audit(connection: Connection, window: questions.History) -> Sequence[AnyRow]:
    """HistoryRows with more columns after them, for attempts on what starts in the window."""
    return connection.execute(AUDIT, _bounds(window)).all()


def next_start(connection: Connection, question: questions.NextStart) -> int | None:
    query = (
        select(runs.c.interval_start_us, runs.c.partitions)
        .where(runs.c.pipeline == question.pipeline, runs.c.interval_start_us > question.start_us)
        .order_by(runs.c.interval_start_us)
        .limit(question.partitions + 1)
    )
    passed = 0
    for start_us, partitions in connection.execute(query).all():
        if passed >= question.partitions:
            return int(start_us)
        passed += partitions or 1
    return None


def _bounds(window: questions.History) -> dict[str, Any]:
    earliest_us = window.start_us - window.longest_run_us
    return {
        "pipeline": window.pipeline,
        "start_us": window.start_us,
        "end_us": window.end_us,
        "earliest_us": earliest_us,
    }


def _versions_used(connection: Connection, window: questions.VersionsUsed) -> Sequence[AnyRow]:
    query = (
        select(
            attempts.c.code_version, func.min(attempts.c.started_at_us), func.max(attempts.c.started_at_us)
        )
        .select_from(runs.join(attempts, attempts.c.run_id == runs.c.id))
        .where(runs.c.pipeline == window.pipeline, attempts.c.outcome != OUTCOME_SKIPPED)
        .where(runs.c.interval_start_us >= window.start_us, runs.c.interval_start_us < window.end_us)
        .group_by(attempts.c.code_version)
    )
    return connection.execute(query).all()


def _failed_runs(connection: Connection, backfill_id: int) -> list[tuple[int, int, bool, list[int]]]:
    joined = failed_runs.join(runs, runs.c.id == failed_runs.c.run_id)
    query = (
        select(runs.c.id, runs.c.rank, runs.c.first, _partition_start, _partition_end)
        .select_from(joined.outerjoin(batched_partitions, batched_partitions.c.run_id == runs.c.id))
        .where(failed_runs.c.backfill_id == backfill_id)
        .order_by(runs.c.rank, _partition_start)
    )
    failures: dict[int, tuple[int, int, bool, list[int]]] = {}
    for run_id, rank, first, start_us, end_us in connection.execute(query):
        failures.setdefault(run_id, (run_id, rank, first, [start_us]))[3].append(end_us)
    return list(failures.values())


def _known_reports(connection: Connection, keys: Sequence[str]) -> list[ExternalRunReported]:
    query = (
        select(*events.c["position", "time_us", "actor", "payload"])
        .join_from(external_runs, events, events.c.position == external_runs.c.position)
        .where(bulk.among(connection, external_runs.c.key_digest, sorted(set(map(key_digest, keys)))))
    )
    known, wanted = [], set(keys)
    for position, time_us, actor, payload in bulk.fetch(connection, query):
        event = ExternalRunReported.FromString(payload)
        if report_key(event.run) in wanted:
            note_first_report(event, position, time_us, actor)
            known.append(event)
    return known


def _unreported_loss(connection: Connection, fence: int, worker: str) -> AnyRow | None:
    for event in event_log.read_at(connection, [fence]):
        query = (
            select(runs.c.id, attempts.c.number, runs.c.pipeline, attempts.c.started_at_us)
            .select_from(runs.join(attempts, attempts.c.run_id == runs.c.id).outerjoin(late_results, _late))
            .where(runs.c.id == event.run_id, attempts.c.fence == fence, attempts.c.worker == worker)
            .where(attempts.c.outcome == OUTCOME_LOST, late_results.c.run_id.is_(None))
        )
        return connection.execute(query).first()
    return None
