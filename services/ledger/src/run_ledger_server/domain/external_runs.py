"""How a run of another orchestrator stands among our own."""

import json

from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_SKIPPED,
    OUTCOME_STOPPED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_CANCELLED,
    RUN_STATE_FAILED,
    RUN_STATE_SUCCEEDED,
    RUN_TYPE_EXTERNAL,
)
from run_ledger_server.domain.runs import Attempt, RunRecord

OUTCOMES = {
    RUN_STATE_SUCCEEDED: OUTCOME_SUCCEEDED,
    RUN_STATE_FAILED: OUTCOME_FAILED,
    RUN_STATE_CANCELLED: OUTCOME_STOPPED,
}


def report_key(run: ExternalRun) -> str:
    return f"{run.pipeline}/{run.source}/{run.attempt}/{run.external_id}"


def as_run_and_attempt(
    event: ExternalRunReported, position: int, time_us: int, actor: str
) -> tuple[RunRecord, Attempt]:
    """The rows of a reported run, given the stamp of the event."""
    run, edges = event.run, event.boundaries_us
    fence, created_at_us = event.first_position or position, event.first_time_us or time_us
    has_start, has_end = event.HasField("started_at_us"), event.HasField("ended_at_us")
    started_at_us = event.started_at_us if has_start else event.ended_at_us if has_end else created_at_us
    # A clock that runs ahead must not let this hide what is run after it.
    started_at_us = min(started_at_us, created_at_us)
    start_us, end_us = (edges[0], edges[-1]) if edges else (event.interval.start_us, event.interval.end_us)
    if not edges and not event.HasField("interval"):
        start_us = end_us = started_at_us

    attempt = Attempt(event.run_id, run.attempt, fence, started_at_us, run.worker, run.code.version, 0, None)
    attempt.error, attempt.output_json = run.error or None, run.output_json or None
    if run.state in OUTCOMES:
        never_started = run.state == RUN_STATE_CANCELLED and not has_start
        attempt.outcome, attempt.run_state = (
            OUTCOME_SKIPPED if never_started else OUTCOMES[run.state],
            run.state,
        )
        attempt.ended_position = event.ended_position or position
        attempt.ended_at_us = max(min(event.ended_at_us, time_us) if has_end else time_us, started_at_us)

    reporter = event.first_actor or actor
    record = RunRecord(
        id=event.run_id,
        pipeline=run.pipeline,
        type=RUN_TYPE_EXTERNAL,
        interval_start_us=start_us,
        interval_end_us=end_us,
        partitions=max(len(edges) - 1, 0),
        run_after_us=end_us,
        created_position=fence,
        created_at_us=created_at_us,
        backfill_id=None,
        rank=0,
        first=False,
        supersedes_json=json.dumps(list(event.supersedes)) if event.supersedes else None,
        # The ledger can vouch only for who told it.
        requested_by=f"{run.requested_by} (reported by {reporter})" if run.requested_by else reporter,
        reason=run.reason,
        params_json=run.params_json,
    )
    return record, attempt
