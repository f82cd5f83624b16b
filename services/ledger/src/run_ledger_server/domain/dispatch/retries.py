"""Whether a run is tried again after an attempt that did not succeed."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_LOST,
    OUTCOME_STOPPED,
    RUN_STATE_CANCELLED,
    RUN_STATE_FAILED,
    RUN_STATE_QUEUED,
    RUN_TYPE_SCHEDULED,
    Outcome,
    RunState,
)
from run_ledger_server.domain.runs.cancellation import blocks_later_stages
from run_ledger_server.domain.state.attempt import Stop
from run_ledger_server.domain.state.run import Run

FREE_REQUEUES = 3
_INTERRUPTED = (OUTCOME_LOST, OUTCOME_STOPPED)


def state_after_failure(run: Run, outcome: Outcome, details: events.AttemptDetails, now_us: int) -> RunState:
    attempt, pipeline, backfill = run.last, run.origin.pipeline, run.origin.backfill
    assert attempt
    if attempt.stop == Stop.CANCELLED:
        return RUN_STATE_FAILED if blocks_later_stages(run) else RUN_STATE_CANCELLED
    earlier = list(attempt.and_earlier())[1:]
    requeues = sum(1 for other in earlier if other.excused and other.outcome in _INTERRUPTED)
    if outcome in _INTERRUPTED and pipeline.is_idempotent_on(attempt.code) and requeues < FREE_REQUEUES:
        details.excused = True
    elif sum(1 for other in earlier if not other.excused) >= pipeline.config.definition.retries:
        return RUN_STATE_FAILED
    elif pipeline.config.retry_delay_us:
        details.retry_at_us = now_us + pipeline.config.retry_delay_us
    is_unwanted = (
        backfill.cancelling if backfill else pipeline.retired and run.origin.type == RUN_TYPE_SCHEDULED
    )
    return RUN_STATE_CANCELLED if is_unwanted else RUN_STATE_QUEUED
