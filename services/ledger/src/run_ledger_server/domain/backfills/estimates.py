"""How long a backfill will take."""

from run_ledger_server.domain.config.pacing import Pacing, Window
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import DAY
from run_ledger_server.domain.workers import Workers


def estimate_us(
    pipeline: Pipeline,
    pacing: Pacing,
    workers: Workers,
    *,
    runs: int,
    partitions: int,
    stages: int,
    now_us: int,
) -> int | None:
    """From the pipeline's recent attempts, the limits, the rate, the rests and the window. Approvals take none."""
    if not pipeline.recent_partitions or not runs:
        return None
    run_us = pipeline.recent_work_us * partitions // (pipeline.recent_partitions * runs)
    at_once = min(
        pacing.max_active_runs, pipeline.config.max_active_runs, workers.slots(pipeline.name) or runs
    )
    if pipeline.config.definition.depends_on_past:
        at_once = 1
    waves = min(-(-runs // at_once) + stages - 1, runs)
    work_us = max(waves * run_us, (runs - 1) * pacing.spacing_us + run_us) + (stages - 1) * pacing.rest_us
    if pacing.window:
        work_us = _within(pacing.window, work_us, now_us, pipeline)
    return min(work_us, 1_000 * 366 * DAY)


def _within(window: Window, work_us: int, now_us: int, pipeline: Pipeline) -> int:
    until_change_us = window.next_change(now_us, pipeline.config.zone) - now_us
    closed_us = DAY - window.length_us
    if not window.is_open(now_us, pipeline.config.zone):
        return until_change_us + work_us + max(work_us - 1, 0) // window.length_us * closed_us
    later_windows = max(-(-(work_us - until_change_us) // window.length_us), 0)
    return work_us + later_windows * closed_us
