"""A run that another system executed, as a run with one attempt."""

import json
from dataclasses import dataclass

from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger.v1.terms_pb2 import (
    EXTENT_NOTHING,
    EXTENT_PART,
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
from run_ledger_server.domain.state.attempt import MARKED, Attempt
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.run import RunRecord

OUTCOMES = {
    RUN_STATE_SUCCEEDED: OUTCOME_SUCCEEDED,
    RUN_STATE_FAILED: OUTCOME_FAILED,
    RUN_STATE_CANCELLED: OUTCOME_STOPPED,
}


def report_identity(run: ExternalRun) -> str:
    attempt = f"{run.attempt}.{run.correction}" if run.HasField("correction") else run.attempt
    return f"{run.pipeline}/{run.source}/{attempt}/{run.external_id}"


def outcome_of(event: ExternalRunReported) -> Outcome:
    run_state = event.run.state
    if run_state == RUN_STATE_CANCELLED and not event.HasField("started_at_us"):
        return OUTCOME_SKIPPED
    if event.run.wrote == EXTENT_NOTHING:
        return OUTCOME_SKIPPED
    return OUTCOMES.get(run_state, OUTCOME_RUNNING)


@dataclass(slots=True)
class ReportedRun:
    """What the projections keep of an external run."""

    record: RunRecord
    attempt: Attempt
    edges: list[int]
    identity: str
    source: str
    external_id: str
    position: int
    """Of its latest report."""


def as_attempt(event: ExternalRunReported, position: int, time_us: int) -> Attempt:
    """The one attempt of a reported run, given the position and time of the event."""
    run, first_time_us = event.run, event.first_time_us or time_us
    ended_at_us = event.ended_at_us if event.HasField("ended_at_us") else time_us
    # A start in the future, from a clock that runs ahead, would hide the runs that really follow it.
    started_at_us = min(
        event.started_at_us if event.HasField("started_at_us") else ended_at_us, first_time_us
    )
    fence = event.first_position or position
    attempt = Attempt(event.run_id, run.attempt, fence, started_at_us, run.worker, run.code.version, 0)
    attempt.error, attempt.output_json = run.error or None, run.output_json or None
    if (outcome := outcome_of(event)) != OUTCOME_RUNNING:
        ended_at_us = max(min(ended_at_us, time_us), started_at_us)
        attempt.end(outcome, run.state, event.ended_position or position, ended_at_us, partial=False)
    attempt.mark_as_external()
    attempt.keeps_earlier = run.wrote == EXTENT_PART or None
    if run.also_ran:
        attempt.also_ran_json = json.dumps([JobCode.of(version) for version in run.also_ran])
    if event.marked:
        attempt.exempt_through = MARKED
    return attempt


def as_reported_run(event: ExternalRunReported, position: int, time_us: int, actor: str) -> ReportedRun:
    run, edges, attempt = event.run, event.boundaries_us[:], as_attempt(event, position, time_us)
    if edges:
        start_us, end_us = edges[0], edges[-1]
    elif event.HasField("interval"):
        start_us, end_us = event.interval.start_us, event.interval.end_us
    else:
        start_us = end_us = attempt.started_at_us
    reporter = event.first_actor or actor
    record = RunRecord(
        id=attempt.run_id,
        pipeline=run.pipeline,
        key=run.key,
        type=RUN_TYPE_EXTERNAL,
        interval_start_us=start_us,
        interval_end_us=end_us,
        partitions=max(len(edges) - 1, 0),
        run_after_us=end_us,
        created_position=attempt.fence,
        created_at_us=event.first_time_us or time_us,
        backfill_id=None,
        rank=0,
        first=False,
        supersedes_json=str(list(earlier)) if (earlier := event.supersedes) else None,
        # The ledger can vouch only for who told it.
        requested_by=f"{run.requested_by} (reported by {reporter})" if run.requested_by else reporter,
        reason=run.reason,
        params_json=run.params_json,
    )
    return ReportedRun(record, attempt, edges, report_identity(run), run.source, run.external_id, position)


def note_first_report(event: ExternalRunReported, position: int, time_us: int, actor: str) -> None:
    """Copy a recorded event's position, time and actor into it, so that later reports of the run keep them."""
    if not event.first_position:
        event.first_position, event.first_time_us, event.first_actor = position, time_us, actor
    if event.run.state in OUTCOMES and not event.ended_position:
        event.ended_position = position
