"""How long a backfill will take."""

from run_ledger_server.domain.config.pacing import Pacing, Window
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.time.instants import DAY
from run_ledger_server.domain.workers import Workers


def estimate_us(
    state: State,
    pipeline: Pipeline,
    pacing: Pacing,
    workers: Workers,
    *,
    runs: int,
    partitions: int,
    stages: int,
    now_us: int,
    backfill: Backfill | None = None,
) -> int | None:
    """From the pipeline's recent attempts, the limits, the rate, the rests and the window. Approvals take none.

    `backfill` is the one that is estimated, if it exists yet.
    """
    pools = state.pools_of(pipeline)
    if not pipeline.recent_partitions or not runs or stopped_pools(state, pipeline):
        return None
    run_us = pipeline.recent_work_us * partitions // (pipeline.recent_partitions * runs)
    at_once = min(
        pacing.max_active_runs,
        pipeline.config.max_active_runs,
        workers.slots(pipeline.name) or runs,
        *(pool.limit for pool in pools),
    )
    if pipeline.config.definition.depends_on_past:
        at_once = 1
    waves = min(-(-runs // at_once) + stages - 1, runs)
    shared_us = (_sharing_us(state, pool, backfill, runs, run_us) for pool in pools)
    work_us = max(waves * run_us, (runs - 1) * pacing.spacing_us + run_us, *shared_us)
    work_us += (stages - 1) * pacing.rest_us
    if pacing.window:
        work_us = _within(pacing.window, work_us, now_us, pipeline)
    return min(work_us, 1_000 * 366 * DAY)


def stopped_pools(state: State, pipeline: Pipeline) -> list[str]:
    return [pool.name for pool in state.pools_of(pipeline) if not pool.limit]


def _sharing_us(state: State, pool: Pool, own: Backfill | None, runs: int, run_us: int) -> int:
    """How long the runs need the pool, while the other backfills in it start one run for each of these."""
    slot_us, others_at_once = runs * run_us, 0
    for other in state.backfills.values():
        pipeline = other.pipeline
        if other is own or other.paused or other.cancelling or pipeline.name not in pool.pipelines:
            continue
        other_us = run_us
        if pipeline.recent_partitions:
            other_us = (
                pipeline.recent_work_us * other.plan.partitions // (pipeline.recent_partitions * other.total)
            )
        slot_us += min(other.total - other.ended_runs, runs) * other_us
        others_at_once += min(other.pacing.max_active_runs, pipeline.config.max_active_runs)
    shared_us, left_over = slot_us // pool.limit, pool.limit - others_at_once
    return min(shared_us, runs * run_us // left_over) if left_over > 0 else shared_us


def _within(window: Window, work_us: int, now_us: int, pipeline: Pipeline) -> int:
    until_change_us = window.next_change(now_us, pipeline.config.zone) - now_us
    closed_us = DAY - window.length_us
    if not window.is_open(now_us, pipeline.config.zone):
        return until_change_us + work_us + max(work_us - 1, 0) // window.length_us * closed_us
    later_windows = max(-(-(work_us - until_change_us) // window.length_us), 0)
    return work_us + later_windows * closed_us
