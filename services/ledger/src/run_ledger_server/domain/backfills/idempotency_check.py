"""`verify_idempotent`: a backfill's first run is executed twice, and its digests are compared."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_FAILED,
    RUN_STATE_QUEUED,
    RUN_STATE_SUCCEEDED,
)
from run_ledger_server.domain.backfills.progress import auto_pause, pin
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.run import Run


def end_checked_attempt(journal: Journal, run: Run, backfill: Backfill, event: events.AttemptEnded) -> None:
    """A success of the run that `verify_idempotent` runs twice."""
    attempt, name, digest = run.last, backfill.pipeline.name, event.details.digest
    assert attempt
    code = attempt.code
    trials = (other for other in attempt.and_earlier() if other.outcome == OUTCOME_SUCCEEDED)
    first = next((other for other in trials if other.code.fingerprint == code.fingerprint), None)
    if digest and not first and not backfill.cancelling:
        event.run_state, event.details.excused = RUN_STATE_QUEUED, True
    elif digest and first and digest != first.digest:
        # The partition now holds the data of two runs, so it must not count as done.
        event.outcome, event.run_state = OUTCOME_FAILED, RUN_STATE_FAILED
        event.details.error = "a second run changed the digest, so the partition may hold duplicates"
    event.recovered &= event.run_state == RUN_STATE_SUCCEEDED
    journal.record(event, name, run.id)

    if digest and first:
        checked = events.IdempotencyChecked(
            backfill_id=backfill.id,
            code_version=code.version,
            fingerprint=attempt.fingerprint or "",
            first_digest=first.digest,
            second_digest=digest,
        )
        journal.record_as_ledger(checked, name)
    if backfill.cancelling:
        return
    if not digest:
        auto_pause(journal, backfill, f"run {run.id} reported no digest to compare")
    elif not first:
        pin(journal, backfill, code)
    elif backfill.unproven:
        auto_pause(
            journal, backfill, f"running run {run.id} twice changed its digest, so it is not idempotent"
        )
