"""Events about runs and attempts. The first three run for every run, so they count their steps."""

import json
from itertools import pairwise
from typing import Any

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_SKIPPED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_CANCELLED,
    RUN_STATE_FAILED,
    RUN_STATE_QUEUED,
    RUN_STATE_RUNNING,
    RUN_STATE_SUCCEEDED,
    RUN_TYPE_SCHEDULED,
    RunState,
)
from run_ledger_server.domain.state.external_run import as_attempt, as_record, report_key
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Attempt, Origin, Run, Stop
from run_ledger_server.domain.time.instants import EARLIEST

_RECENT_PARTITIONS = 2_000


def run_created(state: State, event: events.RunCreated) -> None:
    run_id, start_us, end_us = event.run_id, event.interval_start_us, event.interval_end_us
    changes, partitions = state.changes, 1
    request: tuple[Any, ...] = ()
    if backfill_id := event.backfill_id or None:
        backfill = state.backfills[backfill_id]
        origin, rank = backfill.origin, event.rank
        backfill.first_run_id = backfill.first_run_id or run_id
        backfill.last_run_id = run_id
        if event.replaces:
            backfill.failed -= 1
            changes.cleared_failures.append(event.replaces)
            request = (None, event.forced or None, state.actor)
        else:
            backfill.created += 1
            reached_us = start_us if backfill.backwards else end_us
            backfill.cursor_us = None if reached_us == backfill.finish_us else reached_us
    else:
        origin, rank = _lone_origin(state, event), run_id
        partitions = 0 if event.unpartitioned else 1
        request = (
            event.lookback,
            event.forced,
            state.actor,
            event.reason,
            event.params_json,
            event.partial or None,
        )
        changes.opened_runs.append(run_id)

    pipeline = origin.pipeline
    if inner_us := event.inner_boundaries_us:
        partitions += len(inner_us)
        changes.batched_partitions += [(run_id, *edges) for edges in pairwise((start_us, *inner_us, end_us))]
    if end_us - start_us > pipeline.longest_run_us:
        pipeline.longest_run_us = end_us - start_us
    supersedes = str(list(earlier)) if (earlier := event.supersedes) else None
    first = event.first
    run = Run(run_id, origin, start_us, end_us, partitions, rank, supersedes is not None, first)
    state.last_run_id = run_id
    state.add_run(run)
    state.requeued.append(run)
    state.mark_changed(pipeline)
    record = (  # A RunRecord, which takes five times as long to make by that name.
        run_id, pipeline.name, origin.type, start_us, end_us, partitions, event.run_after_us,
        state.position, state.time_us, backfill_id, rank, first, supersedes,
    )  # fmt: skip
    changes.runs.append(record + request)


def _lone_origin(state: State, event: events.RunCreated) -> Origin:
    pipeline = state.pipelines[event.pipeline]
    if event.type == RUN_TYPE_SCHEDULED or not event.unpartitioned:
        _widen_history(pipeline, event.interval_start_us, event.interval_end_us)
    if event.partial:
        pipeline.owed.add(event.interval_start_us, event.interval_end_us)
    elif event.type == RUN_TYPE_SCHEDULED and pipeline.owed:
        pipeline.owed.remove(event.interval_start_us, event.interval_end_us)
    if event.type == RUN_TYPE_SCHEDULED and not event.lookback:
        # The full run of a partial partition lies behind the cursor.
        pipeline.cursor_us = max(event.interval_end_us, pipeline.cursor_us or EARLIEST)
        pipeline.has_scheduled = True
    return Origin(
        pipeline,
        event.type,
        event.params_json,
        state.time_us,
        None,
        event.lookback,
        event.forced,
        event.partial,
    )


def attempt_started(state: State, event: events.AttemptStarted) -> None:
    run, fence = state.runs[event.run_id], state.position
    run.last = state.changes.attempts[fence] = Attempt(
        run.id,
        event.attempt,
        fence,
        state.time_us,
        event.worker,
        event.code_version,
        event.lease_timeout_us,
        run.last,
    )
    run.state = RUN_STATE_RUNNING
    state.running[fence] = run
    pipeline = run.origin.pipeline
    pipeline.running += 1
    pipeline.changed_position = fence
    state.changes.pipelines[pipeline.name] = pipeline
    if backfill := run.origin.backfill:
        backfill.running += 1
        backfill.last_start_us = state.time_us


def attempt_ended(state: State, event: events.AttemptEnded) -> None:
    run = state.runs[event.run_id]
    attempt, pipeline = _release(state, run), run.origin.pipeline
    attempt.outcome = outcome = event.outcome
    attempt.run_state = run_state = event.run_state
    attempt.ended_position, attempt.ended_at_us = state.position, state.time_us
    if event.HasField("details"):
        details = event.details
        attempt.error, attempt.output_json = details.error or None, details.output_json or None
        attempt.digest, attempt.code_changed = details.digest or None, details.code_changed or None
        attempt.changed_to = details.changed_to or None
        attempt.retry_at_us, attempt.excused = details.retry_at_us or None, details.excused or None

    if run.partitions:
        pipeline.attempted.add(run.start_us, run.end_us)
        if run.origin.partial or pipeline.partial.edges or pipeline.owed.edges:
            _note_partial(pipeline, run.start_us, run.end_us, partial=run.origin.partial)
        if outcome != OUTCOME_SUCCEEDED:
            pipeline.failed.add(run.start_us, run.end_us)
        else:
            if pipeline.failed.edges:
                pipeline.failed.remove(run.start_us, run.end_us)
            pipeline.reports_digest = attempt.digest is not None
            _note_work(pipeline, state.time_us - attempt.started_at_us, run.partitions)

    if run_state == RUN_STATE_QUEUED:
        _requeue(state, run)
    else:
        _finish(state, run, run_state)


def attempt_returned(state: State, event: events.AttemptReturned) -> None:
    run = state.runs[event.run_id]
    attempt = _release(state, run)
    del state.changes.attempts[attempt.fence]
    run.last = attempt.previous
    _requeue(state, run)


def run_cancelled(state: State, event: events.RunCancelled) -> None:
    run = state.runs[event.run_id]
    state.changes.cancellations.append((run.id, state.position, state.time_us))
    state.requeued.append(run)
    _finish(state, run, RUN_STATE_CANCELLED)


def stop_requested(state: State, event: events.StopRequested) -> None:
    run = state.runs[event.run_id]
    _changing_attempt(state, run).stop = Stop.CANCELLED if event.cancel else Stop.REVOKED
    state.stopping.append(run)


def task_ended(state: State, event: events.TaskEnded) -> None:
    attempt = _changing_attempt(state, state.runs[event.run_id])
    attempt.tasks_json = json.dumps(attempt.tasks | {event.task: event.outcome})


def late_result_reported(state: State, event: events.LateResultReported) -> None:
    state.changes.late_results.append((event.run_id, event.attempt, event.outcome, state.position))


def external_run_reported(state: State, event: events.ExternalRunReported) -> None:
    run, edges = event.run, event.boundaries_us[:]
    pipeline, attempt = state.pipelines[run.pipeline], as_attempt(event, state.position, state.time_us)
    record = as_record(event, attempt, edges, state.time_us, state.actor)
    identity = (report_key(run), run.source, run.external_id, state.position)
    state.changes.external_runs[attempt.run_id] = (record, attempt, edges, identity)
    state.last_run_id = max(state.last_run_id, attempt.run_id)
    state.mark_changed(pipeline)
    if not edges:
        return
    start_us, end_us = edges[0], edges[-1]
    _widen_history(pipeline, start_us, end_us)
    if end_us - start_us > pipeline.longest_run_us:
        pipeline.longest_run_us = end_us - start_us
    if attempt.ended_position is None or attempt.outcome == OUTCOME_SKIPPED:
        return
    pipeline.attempted.add(start_us, end_us)
    if pipeline.failed.edges:
        pipeline.failed.remove(start_us, end_us)
    for span in event.failed or ():
        pipeline.failed.add(span.start_us, span.end_us)
    if pipeline.partial.edges or pipeline.owed.edges:
        _note_partial(pipeline, start_us, end_us, partial=False)
        for span in event.partial:
            _note_partial(pipeline, span.start_us, span.end_us, partial=True)
    for watcher in pipeline.watchers:
        watcher.add(start_us, end_us)
    if attempt.outcome == OUTCOME_SUCCEEDED and (attempt.ended_at_us or 0) > attempt.started_at_us:
        _note_work(pipeline, (attempt.ended_at_us or 0) - attempt.started_at_us, len(edges) - 1)


def _changing_attempt(state: State, run: Run) -> Attempt:
    attempt, changes = run.last, state.changes
    assert attempt
    if attempt.fence not in changes.attempts:
        changes.attempts[attempt.fence] = attempt
        changes.outdated_attempts.append((run.id, attempt.number))
    return attempt


def _release(state: State, run: Run) -> Attempt:
    attempt, origin = _changing_attempt(state, run), run.origin
    del state.running[attempt.fence]
    origin.pipeline.running -= 1
    if origin.backfill:
        origin.backfill.running -= 1
    return attempt


def _requeue(state: State, run: Run) -> None:
    run.state = RUN_STATE_QUEUED
    state.requeued.append(run)
    state.mark_changed(run.origin.pipeline)


def _finish(state: State, run: Run, run_state: RunState) -> None:
    pipeline, backfill = run.origin.pipeline, run.origin.backfill
    run.state = run_state
    del state.runs[run.id]
    pipeline.unfinished -= 1
    state.mark_changed(pipeline)
    if run.partitions:
        pipeline.open_runs.remove(run)
        for watcher in pipeline.watchers:
            watcher.add(run.start_us, run.end_us)
    elif run.origin.type == RUN_TYPE_SCHEDULED:
        pipeline.unfinished_unpartitioned_scheduled -= 1

    if not backfill:
        state.changes.closed_runs.append(run.id)
    elif run_state == RUN_STATE_SUCCEEDED:
        assert run.last
        backfill.succeeded += 1
        backfill.failure_streak = 0
        backfill.last_good_version = run.last.code_version
    elif run_state == RUN_STATE_FAILED:
        backfill.failed += 1
        backfill.failure_streak += 1
        state.changes.failed_runs.append((run.id, backfill.id))
    else:
        backfill.cancelled += 1


def _widen_history(pipeline: Pipeline, start_us: int, end_us: int) -> None:
    if start_us < pipeline.earliest_us:
        pipeline.earliest_us = start_us
    if end_us > pipeline.latest_us:
        pipeline.latest_us = end_us


def _note_partial(pipeline: Pipeline, start_us: int, end_us: int, *, partial: bool) -> None:
    """Record whether the last writer of a span is a partial run."""
    for spans in (pipeline.partial, pipeline.owed):
        (spans.add if partial else spans.remove)(start_us, end_us)


def _note_work(pipeline: Pipeline, duration_us: int, partitions: int) -> None:
    """Keep a running mean that forgets slowly, for estimates."""
    pipeline.recent_work_us += duration_us
    pipeline.recent_partitions += partitions
    if pipeline.recent_partitions > _RECENT_PARTITIONS:
        pipeline.recent_work_us //= 2
        pipeline.recent_partitions //= 2
