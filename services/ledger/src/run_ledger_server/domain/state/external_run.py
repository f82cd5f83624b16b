"""How a run of another orchestrator stands among our own."""

from typing import Any

from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_RUNNING,
    OUTCOME_SKIPPED,
    OUTCOME_STOPPED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_CANCELLED,
    RUN_STATE_FAILED,
    RUN_STATE_SUCCEEDED,
    RUN_TYPE_EXTERNAL,
    Outcome,
)
from run_ledger_server.domain.state.run import Attempt

OUTCOMES = {
    RUN_STATE_SUCCEEDED: OUTCOME_SUCCEEDED,
    RUN_STATE_FAILED: OUTCOME_FAILED,
    RUN_STATE_CANCELLED: OUTCOME_STOPPED,
}


def report_key(run: ExternalRun) -> str:
    attempt = f"{run.attempt}.{run.correction}" if run.HasField("correction") else run.attempt
    return f"{run.pipeline}/{run.source}/{attempt}/{run.external_id}"


def outcome_of(event: ExternalRunReported) -> Outcome:
    run_state = event.run.state
    if run_state == RUN_STATE_CANCELLED and not event.HasField("started_at_us"):
        return OUTCOME_SKIPPED
    return OUTCOMES.get(run_state, OUTCOME_RUNNING)


def as_attempt(event: ExternalRunReported, position: int, time_us: int) -> Attempt:
    """The one attempt of a reported run, given the stamp of the event."""
    run, first_time_us = event.run, event.first_time_us or time_us
    ended_at_us = event.ended_at_us if event.HasField("ended_at_us") else time_us
    # A clock that runs ahead must not let this hide what is run after it.
    started_at_us = min(
        event.started_at_us if event.HasField("started_at_us") else ended_at_us, first_time_us
    )
    fence = event.first_position or position
    attempt = Attempt(event.run_id, run.attempt, fence, started_at_us, run.worker, run.code.version, 0, None)
    attempt.error, attempt.output_json = run.error or None, run.output_json or None
    if (outcome := outcome_of(event)) != OUTCOME_RUNNING:
        attempt.outcome, attempt.run_state = outcome, run.state
        attempt.ended_position = event.ended_position or position
        attempt.ended_at_us = max(min(ended_at_us, time_us), started_at_us)
    return attempt


def as_record(
    event: ExternalRunReported, attempt: Attempt, edges: list[int], time_us: int, actor: str
) -> tuple[Any, ...]:
    """Its RunRecord, which takes five times as long to make by that name."""
    run, reporter = event.run, event.first_actor or actor
    if edges:
        start_us, end_us = edges[0], edges[-1]
    elif event.HasField("interval"):
        start_us, end_us = event.interval.start_us, event.interval.end_us
    else:
        start_us = end_us = attempt.started_at_us
    supersedes = str(list(earlier)) if (earlier := event.supersedes) else None
    # The ledger can vouch only for who told it.
    requested_by = f"{run.requested_by} (reported by {reporter})" if run.requested_by else reporter
    return (
        attempt.run_id, run.pipeline, RUN_TYPE_EXTERNAL, start_us, end_us, len(edges) - 1 if edges else 0, end_us,
        attempt.fence, event.first_time_us or time_us, None, 0, False, supersedes,
        None, None, requested_by, run.reason, run.params_json,
    )  # fmt: skip


def note_first_report(event: ExternalRunReported, position: int, time_us: int, actor: str) -> None:
    """Make a recorded event the start of the next, which must carry what this one's stamp said."""
    if not event.first_position:
        event.first_position, event.first_time_us, event.first_actor = position, time_us, actor
    if event.run.state in OUTCOMES and not event.ended_position:
        event.ended_position = position
