"""Events about runs."""

from itertools import pairwise

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_SUCCEEDED,
    RUN_STATE_CANCELLED,
    RUN_STATE_FAILED,
    RUN_STATE_SUCCEEDED,
    RUN_TYPE_SCHEDULED,
    RunState,
)
from run_ledger_server.domain.apply.health import note_run_end
from run_ledger_server.domain.state.changes import BatchedPartition, Cancellation, FailedRun, OpenRun
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Origin, Run, RunRecord
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import overrides_in
from run_ledger_server.domain.time.instants import EARLIEST


def run_created(state: State, event: events.RunCreated) -> None:
    run_id, start_us, end_us = event.run_id, event.interval_start_us, event.interval_end_us
    changes, key, partitions, replaces = state.changes, event.key, 1, 0
    if backfill_id := event.backfill_id or None:
        backfill = state.backfills[backfill_id]
        origin, rank, part = backfill.origin, event.rank, backfill.parts[key]
        timeline = part.timeline
        overrides_json, per_params = backfill.overrides_json, backfill.per_params
        backfill.first_run_id = backfill.first_run_id or run_id
        backfill.last_run_id = run_id
        if replaces := event.replaces:
            backfill.failed -= 1
            changes.cleared_failures.append(replaces)
        else:
            backfill.created += 1
            backfill.uncreated[key] = reached_us = start_us if backfill.backwards else end_us
            if reached_us == part.finish_us:
                del backfill.uncreated[key]
    else:
        timeline = state.pipelines[event.pipeline].timeline(key)
        origin, rank = _origin_outside_backfills(state, timeline, event), run_id
        partitions = 0 if event.unpartitioned else 1
        overrides_json, per_params = origin.overrides_json or None, origin.per_params
        changes.opened_runs.append(OpenRun(run_id))

    pipeline = origin.pipeline
    if inner_us := event.inner_boundaries_us:
        partitions += len(inner_us)
        edges = (start_us, *inner_us, end_us)
        changes.batched_partitions += [BatchedPartition(run_id, *pair) for pair in pairwise(edges)]
    if end_us - start_us > pipeline.longest_run_us:
        pipeline.longest_run_us = end_us - start_us
    timeline.size += partitions or 1
    supersedes_json = str(earlier[:]) if (earlier := event.supersedes) else None
    first = event.first
    run = Run(
        run_id, origin, timeline, start_us, end_us, partitions, rank, supersedes_json is not None, first
    )
    state.last_run_id = run_id
    state.add_run(run)
    state.requeued.append(run)
    state.mark_timeline(timeline)

    record = RunRecord(
        run_id,
        pipeline.first_name,
        key,
        origin.type,
        start_us,
        end_us,
        partitions,
        event.run_after_us,
        state.position,
        state.time_us,
        backfill_id,
        rank,
        first,
        supersedes_json,
        overrides_json,
        per_params,
    )
    if replaces:
        record.requested_by, record.forced = state.actor, event.forced or None
    elif not backfill_id:
        record.requested_by, record.reason, record.params_json = state.actor, event.reason, event.params_json
        record.lookback, record.forced, record.partial = event.lookback, event.forced, event.partial
        record.side_effects_allowed = event.side_effects_allowed
    changes.runs.append(record)


def recorded_overrides(pipeline: Pipeline, event: events.RunCreated | events.BackfillCreated) -> str:
    """Events of release 0.1.0 hold only the merged parameters."""
    return event.overrides_json or overrides_in(event.params_json, pipeline.config.definition.params_json)


def _origin_outside_backfills(state: State, timeline: Timeline, event: events.RunCreated) -> Origin:
    pipeline, is_scheduled = timeline.pipeline, event.type == RUN_TYPE_SCHEDULED
    if is_scheduled or not event.unpartitioned:
        timeline.widen(event.interval_start_us, event.interval_end_us)
    if event.partial or (is_scheduled and timeline.awaiting_full_run):
        timeline.awaiting_full_run.put(event.interval_start_us, event.interval_end_us, event.partial)
    if is_scheduled and not (event.lookback or event.stale):
        # The full run of a partial partition lies behind the cursor, and must not move it back.
        timeline.cursor_us = max(event.interval_end_us, timeline.cursor_us or EARLIEST)
        timeline.has_scheduled = True
    return Origin(
        pipeline,
        event.type,
        event.params_json,
        state.time_us,
        lookback=event.lookback,
        forced=event.forced,
        partial=event.partial,
        side_effects_allowed=event.side_effects_allowed,
        rerun=bool(event.supersedes),
        overrides_json=recorded_overrides(pipeline, event),
        per_params=event.per_params,
    )


def run_cancelled(state: State, event: events.RunCancelled) -> None:
    run = state.runs[event.run_id]
    state.changes.cancellations.append(Cancellation(run.id, state.position, state.time_us))
    state.requeued.append(run)
    finish_run(state, run, RUN_STATE_CANCELLED)


def finish_run(state: State, run: Run, run_state: RunState) -> None:
    pipeline, backfill = run.origin.pipeline, run.origin.backfill
    run.state = run_state
    del state.runs[run.id]
    if state.waits and run.id in state.waits:
        del state.waits[run.id]
        state.changes.waits[run.id] = None
    pipeline.unfinished -= 1
    note_run_end(state, run, run_state)
    state.mark_timeline(timeline := run.timeline)
    if run.partitions:
        timeline.open_runs.remove(run)
        if pipeline.watchers:
            timeline.notify(pipeline.watchers, run.start_us, run.end_us)
    elif run.origin.type == RUN_TYPE_SCHEDULED:
        pipeline.unfinished_unpartitioned_scheduled -= 1

    if not backfill:
        state.changes.closed_runs.append(run.id)
    elif run_state == RUN_STATE_SUCCEEDED:
        assert run.last
        backfill.succeeded += 1
        backfill.failure_streak = 0
        backfill.last_good_version, backfill.last_good_fingerprint = (
            run.last.code_version,
            run.last.fingerprint,
        )
    elif run_state == RUN_STATE_FAILED:
        backfill.failed += 1
        backfill.failure_streak += 1
        state.changes.failed_runs.append(FailedRun(run.id, backfill.id))
    else:
        backfill.cancelled += 1
        backfill.interrupted += run.last is not None and run.last.outcome != OUTCOME_SUCCEEDED
