"""Loading the live state from the projections, and bringing both up to the end of the log."""

import json

from sqlalchemy import ColumnElement, Connection, select

from run_ledger.errors import CorruptLog
from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.terms_pb2 import (
    RUN_STATE_RUNNING,
    BackfillOptions,
    CodeVersion,
    PipelineDefinition,
)
from run_ledger_server.domain.config.pacing import read_pacing
from run_ledger_server.domain.config.pipeline import read_config
from run_ledger_server.domain.state.backfill import Backfill, planned_spans
from run_ledger_server.domain.state.ledger import Revocation, SeenVersion, State, Token
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import UNFINISHED, Attempt, Origin, Run
from run_ledger_server.domain.time.spans import SpanSet
from run_ledger_server.store import schema
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections.batches import (
    ATTEMPT_FIELDS,
    BACKFILL_FIELDS,
    PIPELINE_FIELDS,
    write_batch,
)
from run_ledger_server.store.projections.replay import batches
from run_ledger_server.store.queries import joins
from run_ledger_server.store.schema import AnyRow, attempts, runs

_IDS_IN_PAGE = 20_000


def load_state(connection: Connection) -> State:
    """The state at the position that the projections have reached."""
    position, time_us, last_run_id, last_backfill_id = connection.execute(select(schema.progress)).one()
    if position > event_log.head(connection).position:
        raise CorruptLog(
            f"the log ends before event {position}, which was projected. Restore it from a backup."
        )
    state = State(position, time_us, "", last_run_id, last_backfill_id)

    for row in connection.execute(select(schema.pipelines)):
        state.pipelines[row.name] = Pipeline(
            row.name,
            read_config(PipelineDefinition.FromString(row.definition)),
            attempted=SpanSet(json.loads(row.attempted_json)),
            failed=SpanSet(json.loads(row.failed_json)),
            partial=SpanSet(json.loads(row.partial_json)),
            owed=SpanSet(json.loads(row.owed_json)),
            disproved=json.loads(row.disproved_json),
            **{name: getattr(row, name) for name in PIPELINE_FIELDS},
        )
    for version, commit, digest, repository, seen_us in connection.execute(select(schema.code_versions)):
        code = CodeVersion(version=version, commit=commit, dirty_digest=digest, repository=repository)
        state.versions[version] = SeenVersion(code, seen_us)
    for row in connection.execute(select(schema.revocations).order_by("position")):
        state.revocations.setdefault(row.version, []).append(Revocation(*row))
    for name, role, pipelines_json, *rest in connection.execute(
        select(schema.tokens).order_by("created_at_us")
    ):
        token = Token(name, role, json.loads(pipelines_json), *rest)
        state.tokens[token.secret_sha256] = token

    unfinished = select(schema.backfills).where(schema.backfills.c.final_state.is_(None)).order_by("id")
    for row in connection.execute(unfinished).all():
        [created] = event_log.read_at(connection, [row.created_position])
        backfill = to_backfill(state, row, planned_spans(created.backfill_created))
        state.backfills[backfill.id] = backfill.pipeline.backfills[backfill.id] = backfill
        for first_id in range(backfill.first_run_id, backfill.last_run_id + 1, _IDS_IN_PAGE):
            page = (runs.c.id >= first_id) & (
                runs.c.id <= min(first_id + _IDS_IN_PAGE - 1, backfill.last_run_id)
            )
            _load_runs(connection, state, page & (runs.c.backfill_id == backfill.id))
    lone_ids = connection.scalars(select(schema.open_runs.c.run_id).order_by("run_id")).all()
    for offset in range(0, len(lone_ids), _IDS_IN_PAGE):
        _load_runs(connection, state, runs.c.id.in_(lone_ids[offset : offset + _IDS_IN_PAGE]))
    return state


def to_backfill(state: State, row: AnyRow, spans: SpanSet) -> Backfill:
    return Backfill(
        id=row.id,
        pipeline=state.pipelines[row.pipeline],
        plan=BackfillCreated.FromString(row.plan),
        spans=spans,
        pacing=read_pacing(BackfillOptions.FromString(row.options)),
        **{name: getattr(row, name) for name in BACKFILL_FIELDS},
    )


def recover(connection: Connection) -> State:
    # The row lock waits out a deposed ledger's last write, and keeps the projections still while they are read.
    connection.execute(select(schema.progress).with_for_update())
    state = load_state(connection)
    for batch in batches(state, event_log.pages(connection, state.position)):
        write_batch(connection, batch)
    return state


def _load_runs(connection: Connection, state: State, which: ColumnElement[bool]) -> None:
    columns = runs.c[
        "id", "backfill_id", "interval_start_us", "interval_end_us", "partitions", "rank", "first"
    ]
    lone = runs.c["pipeline", "type", "params_json", "created_at_us", "lookback", "forced", "partial"]
    query = (
        select(*columns, runs.c.supersedes_json.is_not(None), attempts.c.number, *lone)
        .select_from(joins.runs_with_last_attempt)
        .where(which, joins.run_state.in_(UNFINISHED))
        .order_by(runs.c.id)
    )
    attempted = []
    for (
        run_id,
        backfill_id,
        start_us,
        end_us,
        partitions,
        rank,
        first,
        rerun,
        number,
        *own,
    ) in connection.execute(query):
        if backfill_id:
            origin = state.backfills[backfill_id].origin
        else:
            pipeline, run_type, params_json, created_at_us, lookback, forced, partial = own
            origin = Origin(
                state.pipelines[pipeline],
                run_type,
                params_json,
                created_at_us,
                None,
                lookback,
                forced,
                bool(partial),
            )
        state.add_run(Run(run_id, origin, start_us, end_us, partitions, rank, rerun, first))
        if number:
            attempted.append(run_id)
    if not attempted:
        return

    for row in connection.execute(
        select(attempts).where(attempts.c.run_id.in_(attempted)).order_by("run_id", "number")
    ):
        run = state.runs[row.run_id]
        run.last = Attempt(
            run.id,
            row.number,
            row.fence,
            row.started_at_us,
            row.worker,
            row.code_version,
            row.lease_timeout_us,
            run.last,
        )
        for name, value in zip(ATTEMPT_FIELDS, row, strict=True):
            setattr(run.last, name, value)
        if row.ended_position is None:
            run.state = RUN_STATE_RUNNING
            state.running[row.fence] = run
            run.origin.pipeline.running += 1
