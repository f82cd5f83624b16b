"""Events about keys."""

from run_ledger.v1 import events_pb2 as events
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST


def keys_added(state: State, event: events.KeysAdded) -> None:
    pipeline = state.pipelines[event.pipeline]
    for key in event.keys:
        timeline = pipeline.keys[key] = pipeline.keys.get(key) or new_timeline(pipeline, key, event)
        begin_life(timeline, event)
        if not timeline.added_position:
            timeline.added_at_us, timeline.added_position = state.time_us, state.position
            timeline.number = len(pipeline.keys)
        _note_new_life(state, timeline)
    state.code_changes += event.inherit


def new_timeline(pipeline: Pipeline, key: str, event: events.KeysAdded) -> Timeline:
    return (
        pipeline.unkeyed.heir(key)
        if event.inherit
        else Timeline(key, pipeline=pipeline, config=pipeline.config)
    )


def begin_life(timeline: Timeline, event: events.KeysAdded) -> None:
    timeline.retired_at_us = timeline.until_us = None
    timeline.start_us = event.start_us if event.HasField("start_us") else None
    timeline.cursor_us = event.cursor_us if event.HasField("cursor_us") else None
    timeline.awaited_from_us = event.awaited_from_us if event.HasField("awaited_from_us") else EARLIEST


def keys_retired(state: State, event: events.KeysRetired) -> None:
    for timeline in map(state.pipelines[event.pipeline].timeline, event.keys):
        timeline.retired_at_us, timeline.until_us, timeline.cursor_us = state.time_us, event.until_us, None
        _note_new_life(state, timeline)


def cursors_moved(state: State, event: events.CursorsMoved) -> None:
    for timeline in map(state.pipelines[event.pipeline].timeline, event.keys):
        timeline.cursor_us = event.cursor_us if event.HasField("cursor_us") else None
        state.mark_timeline(timeline)


def _note_new_life(state: State, timeline: Timeline) -> None:
    timeline.config = timeline.narrowed(timeline.pipeline.config)
    timeline.pipeline.keys_changed_position = state.position
    state.mark_timeline(timeline)
