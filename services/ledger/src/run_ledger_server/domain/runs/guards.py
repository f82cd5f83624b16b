"""What must hold before a partition is run on request: by a backfill, a retry or a trigger."""

from collections.abc import Collection

from run_ledger.errors import (
    AlreadyRunningBackfill,
    HasSideEffects,
    InvalidState,
    LimitExceeded,
    NotIdempotent,
)
from run_ledger.formatting import humanize
from run_ledger_server.domain import limits
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.partitions.history import Partition
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import show


def may_rerun(pipeline: Pipeline, codes: Collection[JobCode]) -> bool:
    """Whether a rerun is safe on one of the versions that could run it. Dispatch avoids the others."""
    return any(pipeline.is_idempotent_on(code) for code in codes or [JobCode.of("")])


def check_rerun(pipeline: Pipeline, reruns: int, codes: Collection[JobCode], force: bool) -> None:
    if not reruns or force or may_rerun(pipeline, codes):
        return
    risk = f"{humanize.count(reruns, 'partition')} of {pipeline.name} would run again, and"
    if pipeline.config.definition.idempotent:
        raise NotIdempotent(
            f"{risk} version {short(min(codes).version)} was caught duplicating data.\n"
            "Fix the job, or accept duplicates with --force."
        )
    raise NotIdempotent(
        f"{risk} that duplicates data unless the job overwrites.\n"
        "If it does, set idempotent = true. Otherwise clear their data and pass --force."
    )


def check_partial_run(pipeline: Pipeline, codes: Collection[JobCode], force: bool) -> None:
    """A partition that runs before it is due runs again once it is."""
    if not force and not may_rerun(pipeline, codes):
        raise NotIdempotent(
            f"this partition of {pipeline.name} is not due yet, so it would run again once it is, and that "
            "duplicates data unless the job overwrites.\nIf it does, set idempotent = true. Otherwise pass "
            "--force and clear its data before then, or --no-partition for a run that writes to none."
        )


def check_idempotency_proof(pipeline: Pipeline, codes: Collection[JobCode]) -> None:
    if codes and all(map(pipeline.is_disproved, codes)):
        raise NotIdempotent(
            f"version {short(min(codes).version)} was caught duplicating data, and trying it again would spoil another "
            "partition.\nFix the job. If the fix is outside the code, pass --force."
        )


def lacks_overrides(partition: Partition, overrides_json: str) -> bool:
    """Whether the partition is tainted, and none of its tainted data was written with these overrides."""
    tainted = partition.tainted_writes
    return bool(tainted) and all((write.overrides_json or "") != overrides_json for write in tainted)


def check_overrides(pipeline: Pipeline, lacking: list[Partition], force: bool) -> None:
    """Other parameters may cover only part of the data, such as one tenant's, and leave the rest wrong."""
    if lacking and not force:
        written_with = lacking[0].tainted_writes[0].overrides_json or "the defaults"
        raise InvalidState(
            f"{humanize.count(len(lacking), 'tainted partition')} of {pipeline.name} would run with other "
            f"parameters than wrote the data: {written_with[:200]}.\n"
            f"`run-ledger repair {pipeline.name}` keeps them. If these parameters rewrite all of it, pass --force."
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
    dates = (
        [] if pipeline.config.is_key_only else [f"{show(covered.start_us, zone)} to {show(last_us, zone)}"]
    )
    keys = [humanize.count(other.plan.key_count, "key")] if other.plan.key_count else []
    return AlreadyRunningBackfill(
        f"backfill {other.id} of {pipeline.name} covers {' for '.join(dates + keys)} "
        f"({other.ended_runs:,} of {other.total:,} done).\n"
        f"Wait with `run-ledger backfill wait {other.id}`, or cancel it."
    )


def check_room(state: State, runs: int) -> None:
    promised = sum(backfill.total - backfill.created for backfill in state.backfills.values())
    if len(state.runs) + promised + runs > limits.UNFINISHED_RUNS:
        raise LimitExceeded(
            f"the ledger holds at most {limits.UNFINISHED_RUNS:,} unfinished runs. Let some end."
        )


def check_rename_is_applied(state: State, pipeline: Pipeline) -> None:
    if state.awaits_rename(pipeline.config):
        raise InvalidState(
            f"{pipeline.name} has yet to take over the history that its renamed_from names, so this would repeat "
            "finished work. Run `run-ledger pipelines apply` first."
        )
