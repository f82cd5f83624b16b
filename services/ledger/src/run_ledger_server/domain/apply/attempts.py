"""Events about attempts."""

import json
from typing import Any

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED, RUN_STATE_QUEUED, RUN_STATE_RUNNING
from run_ledger_server.domain.apply.outdated import note_rewrite, outdate_readers
from run_ledger_server.domain.apply.pools import free_slots, take_slots
from run_ledger_server.domain.apply.runs import finish_run
from run_ledger_server.domain.apply.summaries import summarise_attempt
from run_ledger_server.domain.state.attempt import Attempt, Remote, Stop
from run_ledger_server.domain.state.changes import AttemptKey, LateResult
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run


def attempt_started(state: State, event: events.AttemptStarted) -> None:
    run, fence = state.runs[event.run_id], state.position
    attempt = Attempt(
        run.id, event.attempt, fence, state.time_us, event.worker, event.code_version, event.lease_timeout_us
    )
    attempt.previous, attempt.exempt_through = run.last, event.exempt_through
    attempt.environment = event.environment or None
    run.last = state.changes.attempts[fence] = attempt
    run.state = RUN_STATE_RUNNING
    state.running[fence] = run
    pipeline = run.origin.pipeline
    if fingerprint := event.fingerprint:
        attempt.fingerprint = fingerprint
        if "+" in attempt.code_version:
            pipeline.dirty_fingerprints.setdefault(fingerprint, "")
    if pipeline.file_defaults and event.HasField("defaults_from"):
        attempt.also_ran_json = json.dumps([(event.defaults_from.version, event.defaults_from.fingerprint)])
    if event.handle:
        attempt.remote_json = json.dumps(Remote(event.remote, event.handle))
    if pipeline.attempt_watchers:
        run.timeline.notify(pipeline.attempt_watchers, run.start_us, run.end_us)
    pipeline.running_runs[run.id] = run
    if pools := pipeline.config.pools:
        take_slots(state, fence, pools)
    pipeline.changed_position = fence
    state.changes.pipelines[pipeline.name] = pipeline
    if backfill := run.origin.backfill:
        backfill.running += 1
        backfill.last_start_us = state.time_us


def attempt_ended(state: State, event: events.AttemptEnded) -> None:
    run, outcome, run_state = state.runs[event.run_id], event.outcome, event.run_state
    attempt, pipeline, partial = _release(state, run), run.origin.pipeline, run.origin.partial
    attempt.end(outcome, run_state, state.position, state.time_us, partial)
    if event.HasField("details"):
        details = event.details
        attempt.error, attempt.output_json = details.error or None, details.output_json or None
        attempt.digest, attempt.code_changed = details.digest or None, details.code_changed or None
        also_ran = [JobCode.of(code.version, code.fingerprint) for code in details.also_ran]
        if details.changed_to and not also_ran:
            also_ran = [JobCode.of(details.changed_to)]
        if also_ran:
            attempt.also_ran_json = json.dumps([*json.loads(attempt.also_ran_json or "[]"), *also_ran])
        attempt.retry_at_us, attempt.excused = details.retry_at_us or None, details.excused or None
        if details.external_id:
            _change_remote(attempt, external_id=details.external_id)
        if details.HasField("ran"):  # Nobody chose this code, so no exemption covers it.
            attempt.code_version, attempt.fingerprint, attempt.exempt_through = details.ran, None, 0
            pipeline.rewrites += 1

    if attempt.also_ran_json and _may_spread_taint(state, pipeline):
        # That code counts only from now, but taints from the start, and so whatever has read the attempt meanwhile.
        state.code_changes += 1
    summarise_attempt(state, run, attempt)
    if run.partitions:
        succeeded = outcome == OUTCOME_SUCCEEDED
        run.timeline.note_write(run.start_us, run.end_us, failed=not succeeded, partial=partial)
        if run.timeline.outdated.edges:
            note_rewrite(run, attempt)
        if succeeded:
            if pipeline.name in state.readers:
                outdate_readers(state, run.timeline, run.start_us, run.end_us)
            pipeline.reports_digest = attempt.digest is not None
            pipeline.note_duration(state.time_us - attempt.started_at_us, run.partitions)

    if run_state == RUN_STATE_QUEUED:
        _requeue(state, run)
    else:
        finish_run(state, run, run_state)


def attempt_returned(state: State, event: events.AttemptReturned) -> None:
    run = state.runs[event.run_id]
    attempt = _release(state, run)
    del state.changes.attempts[attempt.fence]
    run.last = attempt.previous
    run.origin.pipeline.rewrites += 1
    _requeue(state, run)


def attempt_orphaned(state: State, event: events.AttemptOrphaned) -> None:
    run = state.runs[event.run_id]
    attempt = _changing_attempt(state, run)
    _change_remote(attempt, is_orphan=True)
    state.orphans[attempt.fence] = run


def attempt_adopted(state: State, event: events.AttemptAdopted) -> None:
    attempt = _changing_attempt(state, state.runs[event.run_id])
    _change_remote(attempt, is_orphan=False, was_adopted=True)
    attempt.worker = event.worker
    del state.orphans[attempt.fence]


def stop_requested(state: State, event: events.StopRequested) -> None:
    run = state.runs[event.run_id]
    _changing_attempt(state, run).stop = Stop.CANCELLED if event.cancel else Stop.REVOKED
    state.stopping.append(run)


def task_ended(state: State, event: events.TaskEnded) -> None:
    attempt, member = (
        _changing_attempt(state, state.runs[event.run_id]),
        json.dumps({event.task: event.outcome}),
    )
    # Joined as text, since parsing the others again for each of thousands of tasks would take seconds.
    attempt.tasks_json = f"{attempt.tasks_json[:-1]}, {member[1:]}" if attempt.tasks_json else member


def late_result_reported(state: State, event: events.LateResultReported) -> None:
    state.changes.late_results.append(LateResult(event.run_id, event.attempt, event.outcome, state.position))


def _may_spread_taint(state: State, pipeline: Pipeline) -> bool:
    is_read = pipeline.name in state.readers or pipeline.config.definition.depends_on_past
    return is_read and ("" in state.revocations or pipeline.name in state.revocations)


def _changing_attempt(state: State, run: Run) -> Attempt:
    """A run's last attempt, marked to be written to the projections again."""
    attempt, changes = run.last, state.changes
    assert attempt
    if attempt.fence not in changes.attempts:
        changes.attempts[attempt.fence] = attempt
        changes.outdated_attempts.append(AttemptKey(run.id, attempt.number))
    return attempt


def _change_remote(attempt: Attempt, **changes: Any) -> None:
    assert attempt.remote
    attempt.remote_json = json.dumps(attempt.remote._replace(**changes))


def _release(state: State, run: Run) -> Attempt:
    """Free the room that a run's last attempt takes under the limits."""
    attempt, origin = _changing_attempt(state, run), run.origin
    del state.running[attempt.fence]
    if attempt.remote_json:
        state.orphans.pop(attempt.fence, None)
    if origin.pipeline.attempt_watchers:
        run.timeline.notify(origin.pipeline.attempt_watchers, run.start_us, run.end_us)
    del origin.pipeline.running_runs[run.id]
    if state.held_pools:
        free_slots(state, attempt.fence)
    if origin.backfill:
        origin.backfill.running -= 1
    return attempt


def _requeue(state: State, run: Run) -> None:
    run.state = RUN_STATE_QUEUED
    state.requeued.append(run)
    state.mark_timeline(run.timeline)
