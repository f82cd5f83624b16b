"""The limits and conditions under which an attempt may start."""

from datetime import datetime
from zoneinfo import ZoneInfo

from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import SECOND, AttemptBook, duration, require

_PERIODS = {"second": "1s", "minute": "1m", "hour": "1h"}


def attempt_started(referee, fact):
    require(fact.run_id in referee.runs, "an ended run never changes")
    run, version = referee.runs[fact.run_id], fact.code_version
    pipeline, name = run.pipeline, run.created.pipeline
    require(not run.is_running, "a partition has one lease")
    require(fact.attempt == len(run.attempts) + 1, "attempts are numbered in order")
    require(pipeline.running < pipeline.definition.max_active_runs, "a pipeline's limit holds")
    for pool in pipeline.definition.pools:
        require(referee.pools.use(pool) < referee.pools.limits[pool], "a pool's limit holds")
    referee.pools.held[fact.run_id] = set(pipeline.definition.pools)
    revoked_at = max(referee.revoked.get((version, scope), 0) for scope in ("", name))
    require(revoked_at <= (run.backfill.chose_code_at if run.backfill else 0), "revoked code gets no work")
    require(not referee.blocker(run), "a run waits for its dependencies")
    require(referee.wall_us >= run.retry_at_us or not referee.stamps_are_true, "a retry waits for its delay")
    held = pipeline.paused and run.created.type == terms.RUN_TYPE_SCHEDULED
    require(not held, "a pause holds scheduled runs")
    forced = run.backfill.forced if run.backfill else run.created.forced
    duplicates = run.created.supersedes and version in pipeline.disproved and not forced
    require(not duplicates, "code that duplicates data gets no reruns")
    if run.backfill:
        _check_pacing(referee, run.backfill, version)
        _check_stage(run.backfill, run.created.rank, version)
        run.backfill.running += 1
    attempt = AttemptBook(referee.event.position, run, fact)
    referee.attempts[attempt.fence] = attempt
    run.attempts.append(attempt)
    run.is_running = True
    pipeline.running += 1


def _check_pacing(referee, backfill, version):
    options = backfill.options
    require(not backfill.cancelled, "nothing starts after a cancel")
    require(not backfill.paused, "nothing starts during a pause")
    require(not backfill.tripped, "failures pause a backfill")
    require(backfill.running < options.max_active_runs, "a backfill's limit holds")
    require(options.code_version in ("", version), "a backfill keeps to its version")
    avoids = version not in backfill.plan.produced_by or backfill.chose_code_at
    require(avoids, "a repair avoids the code that it repairs")
    if options.window:
        zone = ZoneInfo(backfill.pipeline.definition.timezone)
        now = f"{datetime.fromtimestamp(referee.wall_us // SECOND, zone):%H:%M}"
        opens, closes = options.window.split("-")
        is_open = opens <= now < closes if opens < closes else not closes <= now < opens
        require(is_open, "runs start inside the window")
    if options.rate and backfill.last_start_us and referee.stamps_are_true:
        starts, period = options.rate.split("/")
        gap_us = referee.wall_us - backfill.last_start_us
        require(gap_us * int(starts) >= duration(_PERIODS[period]), "starts keep to the rate")
    backfill.last_start_us = referee.wall_us


def _check_stage(backfill, rank, version):
    require(not rank or not backfill.unproven, "the rest waits for the proof of idempotency")
    stage, first_rank = backfill.stage_of(rank)
    passed = all(backfill.ended.get(earlier) == terms.RUN_STATE_SUCCEEDED for earlier in range(first_rank))
    require(passed and stage <= backfill.stage, "a stage opens when all of the last has succeeded")
    require(not backfill.options.approve or backfill.approvals >= stage - 1, "a stage waits for approval")
    if stage > 1 and backfill.first_stage_versions and not backfill.repinned:
        kept = version in backfill.first_stage_versions
        require(kept, "later stages keep to the version that passed the first")
