"""Pausing, resuming, cancelling, updating and approving a backfill."""

from collections import defaultdict
from itertools import pairwise

from run_ledger.errors import InvalidOptions, InvalidState, NotIdempotent, UnknownBackfill
from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.records_pb2 import PARTITION_STATUS_SUCCEEDED
from run_ledger.v1.terms_pb2 import (
    BACKFILL_STATE_AWAITING_APPROVAL,
    RUN_STATE_QUEUED,
    RUN_TYPE_BACKFILL,
    BackfillOptions,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.eligibility import check_pin
from run_ledger_server.domain.backfills.progress import is_stuck_on_failure, review
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.versions import pinned_version
from run_ledger_server.domain.config.pacing import UPDATABLE, checked_pacing, with_defaults
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Interval, Partition, read_partitions
from run_ledger_server.domain.questions import FailedRuns, Failure, Inquiry, Outdated, together
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.runs.cancellation import cancel_run
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.time.spans import SpanSet
from run_ledger_server.domain.workers import Workers


def unknown(backfill_id: int) -> UnknownBackfill:
    return UnknownBackfill(f"there is no backfill {backfill_id}. See `run-ledger backfill list`.")


def unfinished(state: State, backfill_id: int) -> Backfill:
    backfill = state.backfills.get(backfill_id)
    if not 0 < backfill_id <= state.last_backfill_id:
        raise unknown(backfill_id)
    if not backfill or backfill.cancelling:
        raise InvalidState(
            f"backfill {backfill_id} has {'been cancelled' if backfill else 'ended'}. To run what it left, "
            f"create another, or rerun its failures with `run-ledger backfill rerun {backfill_id}`."
        )
    return backfill


def with_downstream(state: State, backfill_id: int) -> list[Backfill]:
    """A backfill and those that its `downstream` option made, as far as they are unfinished."""
    family = [
        item for item in state.backfills.values() if backfill_id in (item.id, item.plan.parent_id or item.id)
    ]
    return family or [unfinished(state, backfill_id)]


def pause(journal: Journal, backfill: Backfill, reason: str) -> None:
    reason = checked_text(reason, "the reason").strip() or f"{journal.actor} paused it"
    if not backfill.paused:
        journal.record(events.BackfillPaused(backfill_id=backfill.id, reason=reason), backfill.pipeline.name)


def resume(
    journal: Journal,
    workers: Workers,
    backfill: Backfill,
    *,
    retry_failed: bool,
    force: bool,
    allow_side_effects: bool,
) -> Inquiry[None]:
    state, pipeline, backfill_id = journal.state, backfill.pipeline, backfill.id
    retries, repaired = (
        (yield from _sort_failures(backfill)) if retry_failed and backfill.failed else ([], [])
    )
    unfinished(state, backfill_id)
    if backfill.proof_failed and not force:
        raise NotIdempotent(
            f"backfill {backfill_id} has not proved idempotency: {backfill.pause_reason}.\n"
            "Cancel it and fix the job, or go on regardless with --force."
        )
    if is_stuck_on_failure(backfill) and not (retries or repaired or backfill.proof_failed):
        raise InvalidState(
            f"the rest of backfill {backfill_id} waits for its failed runs to succeed.\n"
            f"Rerun them with `run-ledger backfill resume {backfill_id} --retry-failed`, or cancel it."
        )
    if retries:  # A failed run may have set them off already, so the backfill's own consent is used up.
        guards.check_side_effects(pipeline, allow_side_effects)
    codes = workers.candidates(pipeline.name, backfill.pacing.code_version)
    guards.check_rerun(
        pipeline, sum(bool(event.supersedes) for event in retries), codes, force or backfill.plan.forced
    )
    if not (backfill.paused or retries or repaired or force):
        return

    journal.record(
        events.BackfillResumed(
            backfill_id=backfill_id, repaired=repaired, forced=force, side_effects_allowed=allow_side_effects
        ),
        pipeline.name,
    )
    for event in retries:
        event.run_id, event.forced = state.last_run_id + 1, force
        journal.record(event, pipeline.name, event.run_id)
    review(journal, backfill)


def _sort_failures(backfill: Backfill) -> Inquiry[tuple[list[events.RunCreated], list[int]]]:
    """The new runs that would replace its failed ones, and the failed ones that others have since repaired."""
    pipeline, retries, repaired = backfill.pipeline, [], []
    resumptions = backfill.resumptions
    with pipeline.watch_endings() as ended:
        failures: list[Failure] = yield FailedRuns(backfill.id)
        for offset in range(0, len(failures), limits.PAGE_ROWS):
            page = failures[offset : offset + limits.PAGE_ROWS]
            partitions = yield from _read_partitions_of(pipeline, page)
            for failure in page:
                edges = failure.edges
                own = [partitions[failure.key][interval] for interval in pairwise(edges)]
                if all(_has_succeeded_since(partition, failure) for partition in own):
                    repaired.append(failure.run_id)
                    continue
                retry = events.RunCreated(
                    pipeline=pipeline.name,
                    key=failure.key,
                    type=RUN_TYPE_BACKFILL,
                    interval_start_us=edges[0],
                    interval_end_us=edges[-1],
                    inner_boundaries_us=edges[1:-1],
                    run_after_us=edges[-1] + pipeline.config.delay_us,
                    backfill_id=backfill.id,
                    rank=failure.rank,
                    first=failure.first,
                    replaces=failure.run_id,
                    supersedes=sorted({partition.run_id for partition in own} - {0}),
                )
                retries.append(retry)
    resumed_meanwhile = backfill.resumptions != resumptions
    if resumed_meanwhile or any(ended[each.key].overlaps(each.edges[0], each.edges[-1]) for each in failures):
        raise Outdated
    idle = [
        run
        for run in retries
        if not pipeline.timeline(run.key).is_in_flight(run.interval_start_us, run.interval_end_us)
    ]
    return idle, repaired


def _has_succeeded_since(partition: Partition, failure: Failure) -> bool:
    """A run that timed out waiting for data has left an older success standing."""
    ended = (row.cancelled_position for row in partition.unstarted if row.run_id == failure.run_id)
    return partition.status == PARTITION_STATUS_SUCCEEDED and partition.success_ended[1] > max(
        ended, default=0
    )


def _read_partitions_of(
    pipeline: Pipeline, failures: list[Failure]
) -> Inquiry[dict[str, dict[Interval, Partition]]]:
    """By key."""
    spans: dict[str, SpanSet] = defaultdict(SpanSet)
    for failure in failures:
        spans[failure.key].add(failure.edges[0], failure.edges[-1])

    def read(key: str) -> Inquiry[dict[Interval, Partition]]:
        partitions = dict[Interval, Partition]()
        for span in spans[key]:
            partitions |= yield from read_partitions(pipeline.timeline(key), *span)
        return partitions

    return dict(zip(spans, (yield from together(list(map(read, spans)))), strict=True))


def cancel(journal: Journal, backfill: Backfill, *, stop_running: bool) -> None:
    """Nothing of it starts after this. `cancel_queued` then ends its runs."""
    if not backfill.cancelling:
        journal.record(events.BackfillCancelled(backfill_id=backfill.id), backfill.pipeline.name)
    if stop_running:
        for run in [run for run in journal.state.running.values() if run.origin.backfill is backfill]:
            cancel_run(journal, run)


def cancel_queued(journal: Journal, backfill: Backfill, most: int = limits.RUNS_IN_STEP) -> None:
    runs, name = journal.state.runs, backfill.pipeline.name
    ids = range(max(backfill.first_run_id, backfill.swept_run_id + 1), backfill.last_run_id + 1)
    for run_id in ids[: 50 * most]:
        backfill.swept_run_id = run_id
        run = runs.get(run_id)
        if run and run.origin.backfill is backfill and run.state == RUN_STATE_QUEUED:
            journal.record(events.RunCancelled(run_id=run_id), name, run_id)
            if not (most := most - 1):
                break
    review(journal, backfill)


def update(journal: Journal, backfill: Backfill, workers: Workers, asked: BackfillOptions) -> None:
    named = {field.name for field, _ in asked.ListFields()}
    if not named or not named.issubset(UPDATABLE):
        flags = ", ".join("--" + name.replace("_", "-") for name in UPDATABLE)
        raise InvalidOptions(f"an update changes one or more of {flags}. The rest is fixed by the plan.")
    change = BackfillOptions()
    change.CopyFrom(asked)
    overrides = bool(asked.code_version and (backfill.plan.produced_by or backfill.plan.repair_id))
    if asked.code_version:
        change.code_version = pinned_version(journal.state, asked.code_version)
        if not overrides:
            check_pin(BadCode(journal.state), workers, backfill.pipeline, change.code_version)
    checked_pacing(with_defaults(change, backfill.pacing.options))
    event = events.BackfillUpdated(backfill_id=backfill.id, options=change, overrides_revocations=overrides)
    journal.record(event, backfill.pipeline.name)


def approve(journal: Journal, backfill: Backfill, stage: int) -> None:
    if backfill.state != BACKFILL_STATE_AWAITING_APPROVAL:
        raise InvalidState(
            f"backfill {backfill.id} awaits no approval. See `run-ledger backfill show {backfill.id}`."
        )
    if stage not in (0, backfill.stage + 1):
        raise InvalidState(
            f"backfill {backfill.id} does not wait to open stage {stage}. Check stage {backfill.stage} first."
        )
    journal.record(
        events.StageApproved(backfill_id=backfill.id, stage=backfill.stage + 1), backfill.pipeline.name
    )
    review(journal, backfill)
