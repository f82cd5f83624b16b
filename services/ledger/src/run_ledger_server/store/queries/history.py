"""Answers to the domain's questions about the past."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, bindparam, func, literal_column, select

from run_ledger.v1.events_pb2 import BackfillCreated, ExternalRun, ExternalRunReported
from run_ledger.v1.terms_pb2 import OUTCOME_LOST, OUTCOME_SUCCEEDED, RUN_TYPE_EXTERNAL
from run_ledger_server.domain import questions
from run_ledger_server.domain.questions import (
    NEVER,
    Failure,
    HistoryRow,
    LostAttempt,
    PastPlan,
    RemoteAttempt,
    Success,
)
from run_ledger_server.domain.state.changes import Invalidation
from run_ledger_server.domain.state.external_run import note_first_report, report_identity
from run_ledger_server.domain.state.holdings import Holders
from run_ledger_server.domain.state.summaries import VersionUse
from run_ledger_server.store import joins
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import Query, read, read_one, select_fields
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections.code_rows import CommitRow, EnvironmentRow
from run_ledger_server.store.projections.encoded_rows import identity_digest
from run_ledger_server.store.projections.summaries import HOLDINGS_ROW_US, HoldingsRow
from run_ledger_server.store.queries.backfills import ended_terms
from run_ledger_server.store.queries.windows import read_windows
from run_ledger_server.store.schema import (
    attempts,
    backfills,
    batched_partitions,
    cancellations,
    commits,
    environments,
    events,
    external_runs,
    failed_runs,
    holdings,
    invalidations,
    late_results,
    runs,
    version_uses,
)

_IDS_IN_QUERY = 5_000


def _or_never(column: ColumnElement[Any]) -> ColumnElement[Any]:
    return func.coalesce(column, literal_column(str(NEVER)))


HISTORY = (
    select_fields(
        HistoryRow,
        attempts,
        runs,
        start_us=joins.partition_start,
        end_us=joins.partition_end,
        run_id=runs.c.id,
        cancelled_position=_or_never(cancellations.c.position),
        external=runs.c.type == literal_column(str(RUN_TYPE_EXTERNAL)),
        timed_out=cancellations.c.error.is_not(None),
        has_tasks=attempts.c.tasks_json.is_not(None),
        fence=_or_never(attempts.c.fence),
        ended_position=_or_never(attempts.c.ended_position),
    )
    .select_from(joins.partitions_with_attempts)
    .where(joins.starts_before_window_ends, joins.partition_end > bindparam("start_us"))
    .where(runs.c.partitions > literal_column("0"))
    .order_by(*joins.writing_order)
)


SUCCESSES = (
    select_fields(Success, attempts, runs, start_us=joins.partition_start, end_us=joins.partition_end)
    .select_from(joins.partitions_with_attempts)
    .where(joins.starts_before_window_ends, joins.partition_start >= bindparam("start_us"))
    .where(
        runs.c.partitions > literal_column("0"), attempts.c.outcome == literal_column(str(OUTCOME_SUCCEEDED))
    )
    .order_by(*joins.writing_order)
)


_INVALIDATIONS = select_fields(Invalidation, invalidations).where(
    invalidations.c.pipeline == bindparam("pipeline"),
    invalidations.c.end_us > bindparam("start_us"),
    invalidations.c.start_us < bindparam("end_us"),
)

_VERSION_USES = select_fields(VersionUse, version_uses).where(
    version_uses.c.pipeline == bindparam("pipeline"), version_uses.c.attempts > literal_column("0")
)

_HOLDINGS = (
    select_fields(HoldingsRow, holdings)
    .where(holdings.c.pipeline == bindparam("pipeline"))
    .where(holdings.c.start_us > bindparam("start_us"), holdings.c.start_us < bindparam("end_us"))
    .order_by(holdings.c.start_us)
)

_BY_WINDOW: dict[type, tuple[Any, Query, Column[Any]]] = {
    questions.History: (HistoryRow, HISTORY, runs.c.key),
    questions.Successes: (Success, SUCCESSES, runs.c.key),
    questions.Invalidations: (Invalidation, _INVALIDATIONS, invalidations.c.key),
}


def answer_all(connection: Connection, asked: Sequence[questions.Question]) -> list[Any]:
    answers: list[Any] = [None] * len(asked)
    windows: dict[type, dict[int, questions.History]] = defaultdict(dict)
    for index, question in enumerate(asked):
        if isinstance(question, questions.History):
            windows[questions.History][index] = question
        elif isinstance(question, questions.Successes | questions.Invalidations):
            windows[type(question)][index] = question.window
        else:
            answers[index] = answer(connection, question)
    for kind, by_index in windows.items():
        found = read_windows(connection, *_BY_WINDOW[kind], list(by_index.values()))
        for index, rows in zip(by_index, found, strict=True):
            answers[index] = rows
    return answers


def answer(connection: Connection, question: questions.Question) -> Any:
    match question:
        case questions.History() | questions.Successes() | questions.Invalidations():
            return answer_all(connection, [question])[0]
        case questions.Together(asked):
            return answer_all(connection, asked)
        case questions.Commits(ids):
            query = select_fields(CommitRow, commits)
            pages = (ids[offset : offset + _IDS_IN_QUERY] for offset in range(0, len(ids), _IDS_IN_QUERY))
            return [
                row.to_commit()
                for page in pages
                for row in read(connection, CommitRow, query.where(commits.c.id.in_(page)))
            ]
        case questions.Environments(digests):
            query = select_fields(EnvironmentRow, environments).where(environments.c.digest.in_(digests))
            return [row.restore() for row in read(connection, EnvironmentRow, query)]
        case questions.NextStart():
            return next_start(connection, question)
        case questions.VersionsUsed(pipeline):
            return read(connection, VersionUse, _VERSION_USES, {"pipeline": pipeline})
        case questions.Holdings():
            return _holdings(connection, question)
        case questions.FailedRuns(backfill_id):
            return _failures(connection, backfill_id)
        case questions.LastPlan(pipeline):
            latest = select(backfills).where(backfills.c.pipeline == pipeline).order_by(backfills.c.id.desc())
            row = connection.execute(latest.limit(1)).first()
            return PastPlan(BackfillCreated.FromString(row.plan), row.state) if row else None
        case questions.TermsOf(pipeline, backfill_id):
            return ended_terms(connection, pipeline, backfill_id)
        case questions.KnownReports(identities):
            return _known_reports(connection, identities)
        case questions.ReportsOf(run_ids):
            return _reports_of(connection, run_ids)
        case questions.RemoteAttempts(run_ids):
            remote = (
                select_fields(RemoteAttempt, attempts, runs)
                .select_from(attempts.join(runs, runs.c.id == attempts.c.run_id))
                .where(
                    bulk.among(connection, attempts.c.run_id, run_ids), attempts.c.remote_json.is_not(None)
                )
            )
            return read(connection, RemoteAttempt, remote)
        case questions.UnreportedLoss(fence, worker):
            return _unreported_loss(connection, fence, worker)


def next_start(connection: Connection, question: questions.NextStart) -> int | None:
    query = (
        select(runs.c.interval_start_us, runs.c.partitions)
        .where(runs.c.pipeline == question.pipeline, runs.c.interval_start_us > question.start_us)
        .where(bulk.among(connection, runs.c.key, question.keys))
        .order_by(runs.c.interval_start_us)
        .limit(question.partitions + 1)
    )
    passed = 0
    for start_us, partitions in connection.execute(query).all():
        if passed >= question.partitions:
            return int(start_us)
        passed += partitions or 1
    return None


def _holdings(connection: Connection, window: questions.Holdings) -> list[tuple[int, int, Holders]]:
    bounds = {
        "pipeline": window.pipeline,
        "start_us": window.start_us - HOLDINGS_ROW_US,
        "end_us": window.end_us,
    }
    return [span for row in read(connection, HoldingsRow, _HOLDINGS, bounds) for span in row.restore()]


def _failures(connection: Connection, backfill_id: int) -> list[Failure]:
    joined = failed_runs.join(runs, runs.c.id == failed_runs.c.run_id)
    query = (
        select(runs.c.id, runs.c.key, runs.c.rank, runs.c.first, joins.partition_start, joins.partition_end)
        .select_from(joined.outerjoin(batched_partitions, batched_partitions.c.run_id == runs.c.id))
        .where(failed_runs.c.backfill_id == backfill_id)
        .order_by(runs.c.rank, joins.partition_start)
    )
    failures: dict[int, Failure] = {}
    for run_id, key, rank, first, start_us, end_us in connection.execute(query):
        failures.setdefault(run_id, Failure(run_id, key, rank, first, [start_us])).edges.append(end_us)
    return list(failures.values())


def _reports_of(connection: Connection, run_ids: Sequence[int]) -> dict[int, ExternalRun]:
    query = (
        select(external_runs.c.run_id, events.c.payload)
        .join_from(external_runs, events, events.c.position == external_runs.c.position)
        .where(bulk.among(connection, external_runs.c.run_id, sorted(run_ids)))
    )
    return {
        run_id: ExternalRunReported.FromString(payload).run
        for run_id, payload in bulk.fetch(connection, query)
    }


def _known_reports(connection: Connection, identities: Sequence[str]) -> list[ExternalRunReported]:
    query = (
        select(*events.c["position", "time_us", "actor", "payload"])
        .join_from(external_runs, events, events.c.position == external_runs.c.position)
        .where(
            bulk.among(
                connection, external_runs.c.identity_digest, sorted(set(map(identity_digest, identities)))
            )
        )
    )
    known, wanted = [], set(identities)
    for position, time_us, actor, payload in bulk.fetch(connection, query):
        event = ExternalRunReported.FromString(payload)
        if report_identity(event.run) in wanted:
            note_first_report(event, position, time_us, actor)
            known.append(event)
    return known


def _unreported_loss(connection: Connection, fence: int, worker: str) -> LostAttempt | None:
    for event in event_log.read_at(connection, [fence]):
        query = (
            select_fields(LostAttempt, attempts, runs)
            .select_from(
                runs.join(attempts, attempts.c.run_id == runs.c.id).outerjoin(late_results, joins.late_result)
            )
            .where(runs.c.id == event.run_id, attempts.c.fence == fence, attempts.c.worker == worker)
            .where(attempts.c.outcome == OUTCOME_LOST, late_results.c.run_id.is_(None))
        )
        return read_one(connection, LostAttempt, query)
    return None
