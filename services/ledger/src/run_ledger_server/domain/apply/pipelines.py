"""Events about pipelines and their schedules."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_server.domain.config.pipeline import PipelineConfig, read_config
from run_ledger_server.domain.state.changes import Invalidation
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import InputPeriod, Pipeline
from run_ledger_server.domain.time.schedules import recorded_schedule


def pipeline_applied(state: State, event: events.PipelineApplied) -> None:
    config, name = recorded_config(event), event.definition.name
    pipeline = state.pipelines.get(name) or state.pipelines.setdefault(name, Pipeline(name, config))
    if not config.same_partitions(pipeline.config):
        pipeline.timeline.has_scheduled = False
    pipeline.config = config
    pipeline.definition_positions.append(state.position)
    _note_inputs(state, pipeline)
    pipeline.timeline.cursor_us = event.cursor_us if event.HasField("cursor_us") else None
    state.mark_changed(pipeline)


def recorded_config(event: events.PipelineApplied) -> PipelineConfig:
    definition = PipelineDefinition()
    definition.CopyFrom(event.definition)
    definition.schedule = recorded_schedule(definition.schedule, calendar_days=event.calendar_days)
    return read_config(definition)


def _note_inputs(state: State, pipeline: Pipeline) -> None:
    definition = pipeline.config.definition
    names = {*definition.upstream, *([pipeline.name] if definition.depends_on_past else ())}
    before = {period.name: period for period in pipeline.input_periods if period.removed_position is None}
    for name in before.keys() - names:
        before[name].removed_position = state.position
    pipeline.input_periods += [InputPeriod(name, state.position) for name in sorted(names - before.keys())]
    state.code_changes += names != before.keys()


def pipeline_paused(state: State, event: events.PipelinePaused) -> None:
    _changing(state, event.pipeline).paused = True


def pipeline_resumed(state: State, event: events.PipelineResumed) -> None:
    _changing(state, event.pipeline).paused = False


def intervals_skipped(state: State, event: events.IntervalsSkipped) -> None:
    pipeline = _changing(state, event.pipeline)
    pipeline.timeline.cursor_us = event.end_us
    pipeline.timeline.widen(event.start_us, event.end_us)


def partitions_invalidated(state: State, event: events.PartitionsInvalidated) -> None:
    _changing(state, event.pipeline)
    invalidation = Invalidation(state.position, event.pipeline, event.start_us, event.end_us, state.time_us)
    state.changes.invalidations.append(invalidation)


def _changing(state: State, name: str) -> Pipeline:
    state.mark_changed(pipeline := state.pipelines[name])
    return pipeline
