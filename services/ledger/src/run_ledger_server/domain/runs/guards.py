"""What must hold before a partition is run on request: by a backfill, a retry or a trigger."""

from collections.abc import Collection

from run_ledger.errors import AlreadyRunningBackfill, HasSideEffects, LimitExceeded, NotIdempotent
from run_ledger_server.domain import limits
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import counted
from run_ledger_server.domain.time.instants import show


def may_rerun(pipeline: Pipeline, versions: Collection[str]) -> bool:
    """Whether a rerun is safe on one of the versions that could run it. Dispatch avoids the others."""
    return any(pipeline.is_idempotent_on(version) for version in versions or [""])


def check_rerun(pipeline: Pipeline, reruns: int, versions: Collection[str], force: bool) -> None:
    if not reruns or force or may_rerun(pipeline, versions):
        return
    risk = f"{counted(reruns, 'partition')} of {pipeline.name} would run again, and"
    if pipeline.config.definition.idempotent:
        raise NotIdempotent(
            f"{risk} version {min(versions)} was caught duplicating data.\n"
            "Fix the job, or accept duplicates with --force."
        )
    raise NotIdempotent(
        f"{risk} that duplicates data unless the job overwrites.\n"
        "If it does, set idempotent = true. Otherwise clear their data and pass --force."
    )


def check_partial_run(pipeline: Pipeline, versions: Collection[str], force: bool) -> None:
    """A partition that runs before it is due runs again once it is."""
    if not force and not may_rerun(pipeline, versions):
        raise NotIdempotent(
            f"this partition of {pipeline.name} is not due yet, so it would run again once it is, and that "
            "duplicates data unless the job overwrites.\nIf it does, set idempotent = true. Otherwise pass "
            "--force and clear its data before then, or --no-partition for a run that writes to none."
        )


def check_idempotency_proof(pipeline: Pipeline, versions: Collection[str]) -> None:
    if versions and set(versions).issubset(pipeline.disproved):
        raise NotIdempotent(
            f"version {min(versions)} was caught duplicating data, and trying it again would spoil another "
            "partition.\nFix the job. If the fix is outside the code, pass --force."
        )


def check_side_effects(pipeline: Pipeline, allowed: bool) -> None:
    if (side_effects := pipeline.config.definition.side_effects) and not allowed:
        raise HasSideEffects(
            f"{pipeline.name} has side effects ({', '.join(side_effects)[:300]}), and each of these runs would "
            "set them off.\nPass --allow-side-effects if that is wanted."
        )


def already_running(other: Backfill) -> AlreadyRunningBackfill:
    pipeline, covered = other.pipeline, other.plan.range
    zone = pipeline.config.zone
    last_us = other.grid.floor(covered.end_us - 1)
    return AlreadyRunningBackfill(
        f"backfill {other.id} of {pipeline.name} covers {show(covered.start_us, zone)} to {show(last_us, zone)} "
        f"({other.ended_runs:,} of {other.total:,} done).\n"
        f"Wait with `run-ledger backfill wait {other.id}`, or cancel it."
    )


def check_room(state: State, runs: int) -> None:
    promised = sum(backfill.total - backfill.created for backfill in state.backfills.values())
    if len(state.runs) + promised + runs > limits.UNFINISHED_RUNS:
        raise LimitExceeded(
            f"the ledger holds at most {limits.UNFINISHED_RUNS:,} unfinished runs. Let some end."
        )
