"""Events about pipelines and their schedules."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_server.domain.apply import health
from run_ledger_server.domain.apply.outdated import outdate, outdate_all
from run_ledger_server.domain.apply.pools import change_pools
from run_ledger_server.domain.config.pipeline import PipelineConfig, read_config
from run_ledger_server.domain.state.changes import Invalidation
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import InputPeriod, Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.schedules import recorded_schedule


def pipeline_applied(state: State, event: events.PipelineApplied) -> None:
    config, name = recorded_config(event), event.definition.name
    pools_before = state.pipelines[name].config.pools if name in state.pipelines else ()
    pipeline = state.pipelines.get(name) or state.pipelines.setdefault(name, Pipeline(name, config))
    is_moved = not config.same_partitions(pipeline.config)
    expected_data = bool(pipeline.definition_positions) and pipeline.expects_data
    before, pipeline.config, pipeline.retired = pipeline.config, config, False
    pipeline.definition_positions.append(state.position)
    _note_inputs(state, pipeline)
    if is_moved or config.is_keyed != before.is_keyed:
        for reader, _ in state.readers.get(name, ()):
            outdate_all(state, reader)
    if any(item.name != name and item not in before.inputs for item in config.inputs):
        outdate_all(state, pipeline)
    change_pools(state, pipeline, pools_before)
    pipeline.unkeyed.cursor_us = event.cursor_us if event.HasField("cursor_us") else None
    for timeline in _changing_timelines(state, pipeline):
        timeline.config = timeline.narrowed(config)
        timeline.has_scheduled &= not is_moved
        pipeline.had_other_partitions |= is_moved and timeline.has_history
    health.note_definition(state, pipeline, expected_data=expected_data, is_moved=is_moved)


def recorded_config(event: events.PipelineApplied) -> PipelineConfig:
    definition = PipelineDefinition()
    definition.CopyFrom(event.definition)
    definition.schedule = recorded_schedule(definition.schedule, calendar_days=event.calendar_days)
    return read_config(definition)


def _note_inputs(state: State, pipeline: Pipeline) -> None:
    inputs = set(pipeline.config.inputs)
    before = {period.input: period for period in pipeline.input_periods if period.removed_position is None}
    for item in before.keys() - inputs:
        before[item].removed_position = state.position
    pipeline.input_periods += [InputPeriod(item, state.position) for item in sorted(inputs - before.keys())]
    if inputs != before.keys():
        state.code_changes += 1
        state.forget_readers()


def pipeline_retired(state: State, event: events.PipelineRetired) -> None:
    pipeline = state.pipelines[event.pipeline]
    pipeline.retired = True
    for timeline in _changing_timelines(state, pipeline):
        timeline.cursor_us = None


def source_seen(state: State, event: events.SourceSeen) -> None:
    state.mark_changed(pipeline := state.pipelines[event.pipeline])
    pipeline.file, pipeline.job_digest = event.file, event.job


def pipeline_paused(state: State, event: events.PipelinePaused) -> None:
    _set_paused(state, state.pipelines[event.pipeline], True)


def pipeline_resumed(state: State, event: events.PipelineResumed) -> None:
    _set_paused(state, state.pipelines[event.pipeline], False)
    health.note_resumption(state, state.pipelines[event.pipeline])


def intervals_skipped(state: State, event: events.IntervalsSkipped) -> None:
    state.mark_timeline(timeline := state.pipelines[event.pipeline].timeline(event.key))
    timeline.cursor_us = event.end_us
    timeline.widen(event.start_us, event.end_us)


def partitions_invalidated(state: State, event: events.PartitionsInvalidated) -> None:
    pipeline = state.pipelines[event.pipeline]
    name, start_us, end_us = pipeline.first_name, event.start_us, event.end_us
    for key in event.keys or [""]:
        state.mark_timeline(timeline := pipeline.timeline(key))
        timeline.invalidated.add(start_us, end_us)
        outdate(state, timeline, start_us, end_us)
        timeline.notify(pipeline.invalidation_watchers, start_us, end_us)
        state.changes.invalidations.append(
            Invalidation(state.position, key, name, start_us, end_us, state.time_us)
        )


def _set_paused(state: State, pipeline: Pipeline, paused: bool) -> None:
    pipeline.paused = paused
    _changing_timelines(state, pipeline)


def _changing_timelines(state: State, pipeline: Pipeline) -> list[Timeline]:
    timelines = [pipeline.unkeyed, *pipeline.keys.values()]
    for timeline in timelines:
        state.mark_timeline(timeline)
    return timelines
