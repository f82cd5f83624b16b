"""An attempt's terms, and what its end means for its run."""

from run_ledger.errors import InvalidRequest, InvalidState
from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_LOST,
    OUTCOME_STOPPED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_CANCELLED,
    RUN_STATE_FAILED,
    RUN_STATE_QUEUED,
    RUN_STATE_SUCCEEDED,
    Outcome,
    RunState,
)
from run_ledger.v1.worker_pb2 import ResultDetails, WorkResponse
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.progress import auto_pause, pin, review
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.run import Attempt, Run, Stop
from run_ledger_server.domain.text import clipped, merged_json

FREE_REQUEUES = 3
_INTERRUPTED = (OUTCOME_LOST, OUTCOME_STOPPED)
# Recording an event keeps nothing of it, so the commonest one is made only once.
_plain_success = events.AttemptEnded(outcome=OUTCOME_SUCCEEDED, run_state=RUN_STATE_SUCCEEDED)


def grant(reply: WorkResponse, runs: list[Run], monotonic_us: int) -> None:
    """Tell a worker of the open attempts of these runs, and start their leases."""
    origin, granted_at_us = None, 0
    for run in runs:
        attempt = run.last
        assert attempt
        if run.origin is not origin or attempt.started_at_us != granted_at_us:
            origin, granted_at_us = run.origin, attempt.started_at_us
            assign = reply.grants.add(
                pipeline=origin.pipeline.name,
                timezone=origin.pipeline.config.zone.key,
                code_version=attempt.code_version,
                run_type=origin.type,
                params_json=origin.params_json,
                lease_timeout_us=attempt.lease_timeout_us,
                timeout_us=origin.pipeline.config.timeout_us,
                granted_at_us=granted_at_us,
            ).assignments.add
        attempt.lease_ends_us = monotonic_us + attempt.lease_timeout_us
        assignment = assign()
        assignment.fence, assignment.run_id, assignment.attempt = attempt.fence, run.id, attempt.number
        assignment.interval_start_us, assignment.interval_end_us = run.start_us, run.end_us
        if attempt.previous:
            assignment.completed_tasks.extend(_completed_tasks(attempt.previous, attempt.code_version))


def _completed_tasks(previous: Attempt, version: str) -> list[str]:
    completed = []
    for attempt in previous.and_earlier():
        if attempt.code_version != version or attempt.outcome == OUTCOME_SUCCEEDED:
            break
        completed += [task for task, outcome in attempt.tasks.items() if outcome == OUTCOME_SUCCEEDED]
    return completed


def end_attempt(journal: Journal, run: Run, outcome: Outcome, reported: ResultDetails | None = None) -> None:
    backfill, name = run.origin.backfill, run.origin.pipeline.name
    checks_idempotency = backfill and backfill.unproven
    if outcome == OUTCOME_SUCCEEDED and not reported and not checks_idempotency:
        _plain_success.run_id = run.id
        journal.record(_plain_success, name, run.id)
        return
    event = events.AttemptEnded(run_id=run.id, outcome=outcome, run_state=RUN_STATE_SUCCEEDED)
    if reported:
        _copy_details(reported, event.details)
    if outcome != OUTCOME_SUCCEEDED:
        event.run_state = _after_failure(run, outcome, event.details, journal.now_us)
        journal.record(event, name, run.id)
        if backfill:
            review(journal, backfill)  # At once, or a success in the same commit would hide the streak.
    elif backfill and checks_idempotency:
        _end_idempotency_check(journal, run, backfill, event)
    else:
        journal.record(event, name, run.id)


def _after_failure(run: Run, outcome: Outcome, details: events.AttemptDetails, now_us: int) -> RunState:
    attempt, pipeline, backfill = run.last, run.origin.pipeline, run.origin.backfill
    assert attempt
    if attempt.stop == Stop.CANCELLED:
        return RUN_STATE_FAILED if _is_awaited(run) else RUN_STATE_CANCELLED
    earlier = list(attempt.and_earlier())[1:]
    requeues = sum(1 for other in earlier if other.excused and other.outcome in _INTERRUPTED)
    if (
        outcome in _INTERRUPTED
        and pipeline.is_idempotent_on(attempt.code_version)
        and requeues < FREE_REQUEUES
    ):
        details.excused = True
    elif sum(1 for other in earlier if not other.excused) >= pipeline.config.definition.retries:
        return RUN_STATE_FAILED
    elif pipeline.config.retry_delay_us:
        details.retry_at_us = now_us + pipeline.config.retry_delay_us
    return RUN_STATE_CANCELLED if backfill and backfill.cancelling else RUN_STATE_QUEUED


def _end_idempotency_check(
    journal: Journal, run: Run, backfill: Backfill, event: events.AttemptEnded
) -> None:
    """A success of the run that `verify_idempotent` runs twice."""
    attempt, name, digest = run.last, backfill.pipeline.name, event.details.digest
    assert attempt
    version = attempt.code_version
    trials = (other for other in attempt.and_earlier() if other.outcome == OUTCOME_SUCCEEDED)
    first = next((other for other in trials if other.code_version == version), None)
    if digest and not first and not backfill.cancelling:
        event.run_state, event.details.excused = RUN_STATE_QUEUED, True
    elif digest and first and digest != first.digest:
        # The partition now holds the data of two runs, so it must not count as done.
        event.outcome, event.run_state = OUTCOME_FAILED, RUN_STATE_FAILED
        event.details.error = "a second run changed the digest, so the partition may hold duplicates"
    journal.record(event, name, run.id)

    if digest and first:
        checked = events.IdempotencyChecked(
            backfill_id=backfill.id, code_version=version, first_digest=first.digest, second_digest=digest
        )
        journal.record_as_ledger(checked, name)
    if backfill.cancelling:
        return
    if not digest:
        auto_pause(journal, backfill, f"run {run.id} reported no digest to compare")
    elif not first:
        pin(journal, backfill, version)
    elif backfill.unproven:
        auto_pause(
            journal, backfill, f"running run {run.id} twice changed its digest, so it is not idempotent"
        )


def _copy_details(reported: ResultDetails, details: events.AttemptDetails) -> None:
    error = reported.error
    try:
        output_json = merged_json(reported.output_json, what="its output", largest=limits.OUTPUT_BYTES)
    except InvalidRequest:
        output_json, error = "", error or "its reported output was too large or not JSON, and was dropped"
    if error or output_json or reported.digest or reported.code_changed:
        details.error, details.output_json = clipped(error), output_json
        details.digest, details.code_changed = clipped(reported.digest, 256), reported.code_changed
        details.changed_to = clipped(reported.changed_to, limits.NAME_LENGTH)


def return_attempt(journal: Journal, run: Run) -> None:
    """Undo an attempt that never started."""
    assert run.last
    name, backfill = run.origin.pipeline.name, run.origin.backfill
    unwanted = (run.last.stop == Stop.CANCELLED and not _is_awaited(run)) or (
        backfill and backfill.cancelling
    )
    journal.record(events.AttemptReturned(run_id=run.id, fence=run.last.fence), name, run.id)
    if unwanted:
        journal.record(events.RunCancelled(run_id=run.id), name, run.id)


def cancel_run(journal: Journal, run: Run) -> None:
    name, backfill = run.origin.pipeline.name, run.origin.backfill
    if run.state != RUN_STATE_QUEUED:
        if run.last and run.last.stop != Stop.CANCELLED:
            journal.record(events.StopRequested(run_id=run.id, cancel=True), name, run.id)
    elif backfill and _is_awaited(run):
        raise InvalidState(
            f"backfill {backfill.id} goes on only as its runs succeed, so run {run.id} cannot be cancelled "
            f"alone.\nCancel them all with `run-ledger backfill cancel {backfill.id}`."
        )
    else:
        journal.record(events.RunCancelled(run_id=run.id), name, run.id)


def _is_awaited(run: Run) -> bool:
    """Whether stages are still to open, which count on it. Stopping such a run fails it."""
    backfill = run.origin.backfill
    return bool(
        backfill and not backfill.cancelling and (backfill.unproven or backfill.open_ranks < backfill.total)
    )
