"""How attempts and runs end, and when their output is purged."""

from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import Write, duration, require

_INTERRUPTED = (terms.OUTCOME_LOST, terms.OUTCOME_STOPPED)


def attempt_ended(referee, fact):
    run = _release(referee, fact.run_id)
    attempt, definition = run.attempts[-1], run.pipeline.definition
    is_own = fact.outcome == terms.OUTCOME_LOST or attempt.fence in referee.finished
    require(is_own, "an attempt is credited only with its own job's result")
    attempt.outcome, attempt.digest = fact.outcome, fact.details.digest
    succeeded, version = fact.outcome == terms.OUTCOME_SUCCEEDED, attempt.started.code_version
    pipeline, partial = run.pipeline, run.created.partial
    written, order = pipeline.written, (referee.event.time_us, referee.event.position)
    for cell in run.cells:
        remains = written[cell].writers if cell in written and not succeeded else frozenset()
        written[cell] = Write(order, fact.run_id, succeeded, remains | {version}, partial)
        (pipeline.owed.add if partial else pipeline.owed.discard)(cell)
        if succeeded and not partial:
            pipeline.succeeded_at[cell] = referee.event.position
        if (succeeded and not partial) or cell not in pipeline.succeeded_at:
            pipeline.read_at[cell] = attempt.fence
    if succeeded and run.backfill and run.backfill.stage == 1:
        run.backfill.first_stage_versions.add(version)
    if fact.run_state != terms.RUN_STATE_QUEUED:
        require(succeeded == (fact.run_state == terms.RUN_STATE_SUCCEEDED), "a run ends as it went")
        _finish(referee, run, fact.run_state)
    elif succeeded:
        require(run.backfill and run.backfill.unproven, "only a proof of idempotency runs twice")
    else:
        failures = [other.outcome for other in run.attempts if other.outcome != terms.OUTCOME_SUCCEEDED]
        free = min(sum(outcome in _INTERRUPTED for outcome in failures), 3) * definition.idempotent
        require(len(failures) - free <= definition.retries, "a run has no more attempts than its retries")
        if fact.outcome not in _INTERRUPTED:
            run.retry_at_us = referee.event.time_us + duration(definition.retry_delay)


def attempt_returned(referee, fact):
    _release(referee, fact.run_id).attempts.pop().returned = True


def run_cancelled(referee, fact):
    require(fact.run_id in referee.runs, "an ended run never changes")
    require(not referee.runs[fact.run_id].is_running, "a running run keeps its partition")
    _finish(referee, referee.runs[fact.run_id], terms.RUN_STATE_CANCELLED)


def late_result_reported(referee, fact):
    [attempt] = (
        attempt
        for attempt in referee.attempts.values()
        if (attempt.started.run_id, attempt.started.attempt) == (fact.run_id, fact.attempt)
        if not attempt.returned
    )
    require(attempt.outcome == terms.OUTCOME_LOST and not attempt.late_outcome, "a result is recorded once")
    require(attempt.fence in referee.finished, "an attempt is credited only with its own job's result")
    attempt.late_outcome = fact.outcome


def logs_purged(referee, fact):
    referee.purged_at[fact.pipeline] = referee.event.position


def _release(referee, run_id):
    require(run_id in referee.runs and referee.runs[run_id].is_running, "a result is recorded once")
    run = referee.runs[run_id]
    run.is_running, run.attempts[-1].closed_at = False, referee.event.position
    run.pipeline.running -= 1
    del referee.pools.held[run_id]
    if run.backfill:
        run.backfill.running -= 1
    return run


def _finish(referee, run, state):
    del referee.runs[run.created.run_id]
    for cell in run.cells:
        del run.pipeline.holders[cell]
        run.pipeline.touched[cell] = referee.event.position
    if not (backfill := run.backfill):
        return
    backfill.ended[run.created.rank], options = state, backfill.options
    if state == terms.RUN_STATE_SUCCEEDED:
        backfill.streak = 0
    elif state == terms.RUN_STATE_FAILED:
        backfill.streak += 1
        backfill.tripped |= (
            bool(options.stages or options.chunk) or backfill.streak >= options.max_failures > 0
        )
