"""Recording how an attempt ended, or that it never started."""

from run_ledger.errors import InvalidRequest
from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_SUCCEEDED,
    RUN_STATE_SUCCEEDED,
    CodeVersion,
    Outcome,
)
from run_ledger.v1.worker_pb2 import ResultDetails
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.idempotency_check import end_checked_attempt
from run_ledger_server.domain.backfills.progress import review
from run_ledger_server.domain.code.versions import note_version, without_secrets
from run_ledger_server.domain.dispatch.retries import state_after_failure
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.lateness import is_recovery
from run_ledger_server.domain.runs.cancellation import blocks_later_stages
from run_ledger_server.domain.state.attempt import Stop
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.text import clipped, merged_json

# Recording an event keeps nothing of it, so the commonest one is made only once.
_plain_success = events.AttemptEnded(outcome=OUTCOME_SUCCEEDED, run_state=RUN_STATE_SUCCEEDED)


def end_attempt(journal: Journal, run: Run, outcome: Outcome, reported: ResultDetails | None = None) -> None:
    backfill, name = run.origin.backfill, run.origin.pipeline.name
    checks_idempotency = backfill and backfill.unproven
    recovered = outcome == OUTCOME_SUCCEEDED and is_recovery(run)
    if outcome == OUTCOME_SUCCEEDED and not reported and not checks_idempotency and not recovered:
        _plain_success.run_id = run.id
        journal.record(_plain_success, name, run.id)
        return
    event = events.AttemptEnded(
        run_id=run.id, outcome=outcome, run_state=RUN_STATE_SUCCEEDED, recovered=recovered
    )
    if reported:
        _copy_details(reported, event.details)
        if run.last and run.last.remote_json:
            _copy_remote_details(journal, reported, event.details)
    if outcome != OUTCOME_SUCCEEDED:
        event.run_state = state_after_failure(run, outcome, event.details, journal.now_us)
        journal.record(event, name, run.id)
        if backfill:
            review(journal, backfill)  # At once, or a success in the same commit would hide the streak.
    elif backfill and checks_idempotency:
        end_checked_attempt(journal, run, backfill, event)
    else:
        journal.record(event, name, run.id)


def _copy_details(reported: ResultDetails, details: events.AttemptDetails) -> None:
    error = reported.error
    try:
        output_json = merged_json(reported.output_json, what="its output", largest=limits.OUTPUT_BYTES)
    except InvalidRequest:
        output_json, error = "", error or "its reported output was too large or not JSON, and was dropped"
    if error or output_json or reported.digest or reported.code_changed or reported.also_ran:
        details.error, details.output_json = clipped(error), output_json
        details.digest, details.code_changed = clipped(reported.digest, 256), reported.code_changed
        details.changed_to = clipped(reported.changed_to, limits.NAME_LENGTH)
        for code in reported.also_ran[-limits.LIST_ITEMS :]:
            version, fingerprint = (
                clipped(text, limits.NAME_LENGTH) for text in (code.version, code.fingerprint)
            )
            details.also_ran.add(version=version, fingerprint=fingerprint)


def _copy_remote_details(journal: Journal, reported: ResultDetails, details: events.AttemptDetails) -> None:
    if reported.external_id:
        details.external_id = clipped(reported.external_id)
    if reported.HasField("ran"):
        try:
            code = without_secrets(reported.ran)
        except InvalidRequest:
            # A result is never refused, and an unknown version is better than a wrong one.
            code = CodeVersion()
        note_version(journal, code)
        details.ran = code.version


def orphan_attempt(journal: Journal, run: Run, *, released: bool) -> None:
    assert run.last
    if run.last.remote and run.last.fence not in journal.state.orphans:
        event = events.AttemptOrphaned(run_id=run.id, released=released)
        journal.record(event, run.origin.pipeline.name, run.id)


def return_attempt(journal: Journal, run: Run) -> None:
    """Undo an attempt that never started. One that was adopted may have, so it waits for another worker."""
    assert run.last
    if (remote := run.last.remote) and remote.was_adopted:
        orphan_attempt(journal, run, released=True)
        return
    name, backfill = run.origin.pipeline.name, run.origin.backfill
    unwanted = (run.last.stop == Stop.CANCELLED and not blocks_later_stages(run)) or (
        backfill and backfill.cancelling
    )
    journal.record(events.AttemptReturned(run_id=run.id, fence=run.last.fence), name, run.id)
    if unwanted:
        journal.record(events.RunCancelled(run_id=run.id), name, run.id)
