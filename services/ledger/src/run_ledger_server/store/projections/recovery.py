"""Loading the live state from the projections, and bringing both up to the end of the log."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select

from run_ledger.errors import CorruptLog
from run_ledger.v1.terms_pb2 import RUN_STATE_RUNNING, RunType
from run_ledger_server.domain.apply.pools import restore_slots
from run_ledger_server.domain.state.attempt import Attempt, AttemptRecord
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import UNFINISHED, Origin, Run
from run_ledger_server.domain.state.wait import Wait, WaitRecord
from run_ledger_server.store import joins, schema
from run_ledger_server.store.backends.rows import read, select_fields
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections.batches import write_batch
from run_ledger_server.store.projections.code_rows import (
    CodeVersionRow,
    CommitNodeRow,
    RepairRow,
    RevocationRow,
)
from run_ledger_server.store.projections.encoded_rows import (
    BackfillRow,
    PipelineRow,
    PoolRow,
    ProgressRow,
    TimelineRow,
    TokenRow,
)
from run_ledger_server.store.projections.replay import batches
from run_ledger_server.store.schema import attempts, runs

_IDS_IN_PAGE = 20_000


@dataclass(slots=True)
class _UnfinishedRun:
    id: int
    key: str
    backfill_id: int | None
    interval_start_us: int
    interval_end_us: int
    partitions: int
    rank: int
    first: bool
    is_rerun: bool
    has_attempts: bool
    # For a run outside any backfill.
    pipeline: str
    type: RunType
    params_json: str
    created_at_us: int
    lookback: bool
    forced: bool
    overrides_json: str | None
    per_params: bool
    partial: bool
    side_effects_allowed: bool


_UNFINISHED_RUNS = (
    select_fields(
        _UnfinishedRun,
        runs,
        is_rerun=runs.c.supersedes_json.is_not(None),
        has_attempts=attempts.c.number.is_not(None),
    )
    .select_from(joins.runs_with_last_attempt)
    .where(joins.run_state.in_(UNFINISHED))
    .order_by(runs.c.id)
)


def recover(connection: Connection) -> State:
    # The row lock waits out a deposed ledger's last write, and keeps the projections still while they are read.
    connection.execute(select(schema.progress).with_for_update())
    state = load_state(connection)
    for batch in batches(state, event_log.pages(connection, state.position)):
        write_batch(connection, batch)
    return state


def load_state(connection: Connection) -> State:
    """The state at the position that the projections have reached."""
    [progress] = read(connection, ProgressRow, select_fields(ProgressRow, schema.progress))
    if progress.position > event_log.head(connection).position:
        raise CorruptLog(
            f"the log ends before event {progress.position}, which was projected. Restore it from a backup."
        )
    state = progress.restore()

    for pipeline in read(connection, PipelineRow, select_fields(PipelineRow, schema.pipelines)):
        state.pipelines[pipeline.present_name] = restored = pipeline.restore()
        state.renamed |= dict.fromkeys(restored.former_names, restored.name)
    for timeline in read(
        connection, TimelineRow, select_fields(TimelineRow, schema.timelines).order_by("key")
    ):
        timeline.restore_to(state.recorded_as(timeline.pipeline))
    for pool in read(connection, PoolRow, select_fields(PoolRow, schema.pools)):
        state.pools[pool.name] = pool.restore()
    for code in read(connection, CodeVersionRow, select_fields(CodeVersionRow, schema.code_versions)):
        state.versions[code.version] = code.restore()
    revocations = select_fields(RevocationRow, schema.revocations).order_by("position")
    for revocation in read(connection, RevocationRow, revocations):
        state.revocations.setdefault(revocation.pipeline, []).append(revocation.restore())
    commits = read(connection, CommitNodeRow, select_fields(CommitNodeRow, schema.commits))
    state.commits.nodes.update((commit.id, commit.restore()) for commit in commits)
    state.environments.update(connection.scalars(select(schema.environments.c.digest)))
    repairs = select_fields(RepairRow, schema.repairs).where(schema.repairs.c.final_state.is_(None))
    for repair in read(connection, RepairRow, repairs.order_by("id")):
        state.repairs[repair.id] = repair.restore()
    for token in read(connection, TokenRow, select_fields(TokenRow, schema.tokens).order_by("created_at_us")):
        state.tokens[token.secret_sha256] = token.restore()

    for wait in read(connection, Wait, select_fields(WaitRecord, schema.waits).order_by("run_id")):
        state.waits[wait.run_id] = wait
    _load_backfills(connection, state)
    run_ids = connection.scalars(select(schema.open_runs.c.run_id).order_by("run_id")).all()
    for offset in range(0, len(run_ids), _IDS_IN_PAGE):
        _load_runs(connection, state, runs.c.id.in_(run_ids[offset : offset + _IDS_IN_PAGE]))
    restore_slots(state)
    return state


def _load_backfills(connection: Connection, state: State) -> None:
    unfinished = select_fields(BackfillRow, schema.backfills).where(schema.backfills.c.final_state.is_(None))
    for row in read(connection, BackfillRow, unfinished.order_by("id")):
        [created] = event_log.read_at(connection, [row.created_position])
        backfill = row.restore(state, created.backfill_created)
        state.backfills[backfill.id] = backfill.pipeline.backfills[backfill.id] = backfill
        for first_id in range(backfill.first_run_id, backfill.last_run_id + 1, _IDS_IN_PAGE):
            page = runs.c.id.between(first_id, min(first_id + _IDS_IN_PAGE - 1, backfill.last_run_id))
            _load_runs(connection, state, page & (runs.c.backfill_id == backfill.id))


def _load_runs(connection: Connection, state: State, which: ColumnElement[bool]) -> None:
    attempted = []
    for row in read(connection, _UnfinishedRun, _UNFINISHED_RUNS.where(which)):
        origin = state.backfills[row.backfill_id].origin if row.backfill_id else _origin(state, row)
        timeline, start_us, end_us = (
            origin.pipeline.timeline(row.key),
            row.interval_start_us,
            row.interval_end_us,
        )
        state.add_run(
            Run(row.id, origin, timeline, start_us, end_us, row.partitions, row.rank, row.is_rerun, row.first)
        )
        if row.has_attempts:
            attempted.append(row.id)
    if not attempted:
        return

    query = select_fields(AttemptRecord, attempts).where(attempts.c.run_id.in_(attempted))
    for attempt in read(connection, Attempt, query.order_by("run_id", "number")):
        run = state.runs[attempt.run_id]
        attempt.previous, run.last = run.last, attempt
        if attempt.ended_position is None:
            run.state = RUN_STATE_RUNNING
            state.running[attempt.fence] = run
            run.origin.pipeline.running_runs[run.id] = run
            if (remote := attempt.remote) and remote.is_orphan:
                state.orphans[attempt.fence] = run


def _origin(state: State, row: _UnfinishedRun) -> Origin:
    return Origin(
        state.recorded_as(row.pipeline),
        row.type,
        row.params_json,
        row.created_at_us,
        lookback=row.lookback,
        forced=row.forced,
        partial=row.partial,
        side_effects_allowed=row.side_effects_allowed,
        rerun=row.is_rerun,
        overrides_json=row.overrides_json or "",
        per_params=bool(row.per_params),
    )
