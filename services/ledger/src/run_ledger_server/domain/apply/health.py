"""Events about deadlines, and what other events do to a pipeline's health."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_FAILED,
    RUN_STATE_SUCCEEDED,
    RunState,
)
from run_ledger_server.domain.state.external_run import outcome_of
from run_ledger_server.domain.state.key_spans import unpack
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet


def partitions_late(state: State, event: events.PartitionsLate) -> None:
    pipeline = state.pipelines[event.pipeline]
    pipeline.health.late_in_pause = event.paused
    for key, spans in unpack(event.spans, event.key_spans).items():
        state.mark_timeline(timeline := pipeline.timeline(key))
        for span in spans:
            timeline.late.add(*span)


def deadlines_checked(state: State, event: events.DeadlinesChecked) -> None:
    state.mark_changed(pipeline := state.pipelines[event.pipeline])
    pipeline.health.checked_until_us = event.until_us
    if event.HasField("start_us"):
        pipeline.health.watched_from_us = event.start_us
        _forget_lateness(state, pipeline, event.until_us)


def note_definition(state: State, pipeline: Pipeline, *, expected_data: bool, is_moved: bool) -> None:
    """`expected_data` is as it was before the change."""
    if not expected_data:
        pipeline.health.expected_since_us = state.time_us
    if is_moved or not (expected_data and pipeline.config.deadline_us and pipeline.expects_data):
        pipeline.health.checked_until_us = None
        _forget_lateness(state, pipeline, EARLIEST)


def note_resumption(state: State, pipeline: Pipeline) -> None:
    pipeline.health.expected_since_us, pipeline.health.late_in_pause = state.time_us, False


def note_run_end(state: State, run: Run, run_state: RunState) -> None:
    timeline, origin = run.timeline, run.origin
    health = origin.pipeline.health
    if run_state == RUN_STATE_SUCCEEDED:
        health.last_success_us = state.time_us
        if not run.partitions:
            health.failed_without_partition = False
        elif (timeline.given_up.edges or timeline.late.edges) and not origin.partial:
            _note_complete(timeline, run.start_us, run.end_us)
    elif run_state == RUN_STATE_FAILED:
        health.failed_runs += 1
        if not origin.backfill:
            health.last_failure_us = state.time_us
        if run.partitions:
            timeline.given_up.add(run.start_us, run.end_us)
        else:
            health.failed_without_partition = True


def note_reported_end(timeline: Timeline, event: events.ExternalRunReported, ended_at_us: int) -> None:
    """Reports come in any order, and a mark is a person's word and no run."""
    health, edges, run_state = timeline.pipeline.health, event.boundaries_us, event.run.state
    if outcome_of(event) not in (OUTCOME_SUCCEEDED, OUTCOME_FAILED):
        return
    if not event.marked and not event.ended_position:
        if run_state == RUN_STATE_SUCCEEDED:
            health.last_success_us = max(health.last_success_us or EARLIEST, ended_at_us)
        else:
            health.last_failure_us = max(health.last_failure_us or EARLIEST, ended_at_us)
            health.failed_runs += 1
        if not edges:
            health.failed_without_partition = run_state == RUN_STATE_FAILED
    if not edges:
        return
    if timeline.given_up.edges or timeline.late.edges:
        complete = SpanSet([edges[0], edges[-1]])
        for span in (*event.failed, *event.partial):
            complete.remove(span.start_us, span.end_us)
        for start_us, end_us in complete:
            _note_complete(timeline, start_us, end_us)
    for span in event.failed if run_state == RUN_STATE_FAILED else ():
        timeline.given_up.add(span.start_us, span.end_us)
    if event.marked:
        timeline.late.remove(edges[0], edges[-1])


def _note_complete(timeline: Timeline, start_us: int, end_us: int) -> None:
    timeline.given_up.remove(start_us, end_us)
    timeline.late.remove(start_us, end_us)


def _forget_lateness(state: State, pipeline: Pipeline, from_us: int) -> None:
    for timeline in (pipeline.unkeyed, *pipeline.keys.values()):
        if timeline.late:
            timeline.late.remove(from_us, LATEST)
            state.mark_timeline(timeline)
