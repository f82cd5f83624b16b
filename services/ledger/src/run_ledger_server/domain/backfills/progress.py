"""What a backfill does by itself: end, trip its breaker, and move from stage to stage."""

from run_ledger.formatting import humanize
from run_ledger.v1.events_pb2 import (
    BackfillEnded,
    BackfillPaused,
    BackfillResumed,
    BackfillUpdated,
    StageOpened,
    StagePassed,
)
from run_ledger.v1.terms_pb2 import (
    BACKFILL_STATE_CANCELLED,
    BACKFILL_STATE_FAILED,
    BACKFILL_STATE_RUNNING,
    BACKFILL_STATE_SUCCEEDED,
    BackfillOptions,
    BackfillState,
)
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import JobCode

WORKERS_MOVED_ON = "every worker has moved on from the code that passed its first stage"


def review(journal: Journal, backfill: Backfill) -> None:
    name = backfill.pipeline.name
    if backfill.ended_runs >= backfill.total:
        journal.record_as_ledger(BackfillEnded(backfill_id=backfill.id, state=_final_state(backfill)), name)
    elif not backfill.cancelling and not backfill.paused:
        if reason := reason_to_pause(backfill):
            auto_pause(journal, backfill, reason)
        elif backfill.pacing.staged:
            _advance_stage(journal, backfill)


def auto_pause(journal: Journal, backfill: Backfill, reason: str, *, blocked: bool = False) -> None:
    event = BackfillPaused(backfill_id=backfill.id, reason=reason, blocked=blocked)
    journal.record_as_ledger(event, backfill.pipeline.name)


def pin(journal: Journal, backfill: Backfill, code: JobCode) -> None:
    """What some code has shown says nothing of other code, so the rest keeps to its fingerprint."""
    if not backfill.pacing.code_version and code.version:
        options = BackfillOptions(code_version=code.version)
        event = BackfillUpdated(backfill_id=backfill.id, options=options, fingerprint=code.fingerprint)
        journal.record_as_ledger(event, backfill.pipeline.name)


def review_pin(journal: Journal, backfill: Backfill, offered: set[JobCode]) -> None:
    """Pause it while every worker has moved on from the code that it keeps to, and resume it when that ends."""
    is_stranded = bool(backfill.pinned_fingerprint and offered) and not any(map(backfill.keeps_to, offered))
    if backfill.paused and backfill.pause_reason == WORKERS_MOVED_ON and offered and not is_stranded:
        journal.record_as_ledger(BackfillResumed(backfill_id=backfill.id), backfill.pipeline.name)
    elif (
        is_stranded
        and backfill.queued
        and backfill.state == BACKFILL_STATE_RUNNING
        and not backfill.cancelling
    ):
        auto_pause(journal, backfill, WORKERS_MOVED_ON)


def is_stuck_on_failure(backfill: Backfill) -> bool:
    """Whether all that may run has ended, and a failure among it bars the rest."""
    return backfill.failed > 0 and backfill.open_ranks <= backfill.ended_runs < backfill.total


def reason_to_pause(backfill: Backfill) -> str | None:
    pacing, streak = backfill.pacing, backfill.failure_streak
    if backfill.proof_failed:
        return "idempotency was not proved"
    if (pacing.staged and streak) or is_stuck_on_failure(backfill):
        return f"a run of stage {backfill.stage} failed" if pacing.staged else "its first run failed"
    if streak >= pacing.max_failures > 0:
        return f"{humanize.count(streak, 'run')} failed{' in a row' if streak > 1 else ''}"
    return None


def _advance_stage(journal: Journal, backfill: Backfill) -> None:
    name = backfill.pipeline.name
    if backfill.rest_until_us is None:
        if backfill.unproven or backfill.ended_runs < backfill.open_ranks:
            return
        rest_until_us = journal.now_us + backfill.pacing.rest_us
        journal.record_as_ledger(
            StagePassed(backfill_id=backfill.id, stage=backfill.stage, rest_until_us=rest_until_us), name
        )
        if backfill.stage == 1:
            pin(journal, backfill, JobCode.of(backfill.last_good_version, backfill.last_good_fingerprint))
    rested = not backfill.pacing.rest_us or journal.now_us >= (backfill.rest_until_us or 0)
    if rested and backfill.state == BACKFILL_STATE_RUNNING:
        journal.record_as_ledger(StageOpened(backfill_id=backfill.id, stage=backfill.stage + 1), name)


def _final_state(backfill: Backfill) -> BackfillState:
    if backfill.cancelling:
        return BACKFILL_STATE_CANCELLED
    if backfill.failed or backfill.unproven:
        return BACKFILL_STATE_FAILED
    return BACKFILL_STATE_CANCELLED if backfill.cancelled else BACKFILL_STATE_SUCCEEDED
