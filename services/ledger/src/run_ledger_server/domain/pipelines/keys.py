"""Adding and retiring keys, on request or because a definition lists others."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from unicodedata import normalize

from google.protobuf.message import Message

from run_ledger.errors import InvalidRequest, InvalidState, LimitExceeded
from run_ledger.v1.events_pb2 import CursorsMoved, KeysAdded, KeysRetired
from run_ledger.v1.ledger_pb2 import AddKeysRequest, AddKeysResponse, BackfillSpec, RetireKeysRequest
from run_ledger_server.domain import limits
from run_ledger_server.domain.apply.keys import begin_life, new_timeline
from run_ledger_server.domain.config.keys import check_keys
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.keys import chosen_timelines
from run_ledger_server.domain.pipelines.scheduler import (
    cursor_under,
    first_cursor,
    next_scheduled_start,
    overdue_runs,
)
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.instants import EARLIEST, LATEST, show

_WARNINGS_SHOWN = 5


@dataclass
class Outlook:
    """What a change leads to."""

    events: list[Message] = field(default_factory=list)
    timelines: dict[str, Timeline] = field(default_factory=dict)
    """Copies of the live ones as they would be, by key. New keys share one."""

    def overdue_runs(self, now_us: int) -> int:
        counts = dict.fromkeys(self.timelines.values(), 0)
        total = 0
        for timeline in self.timelines.values():
            counts[timeline] = counts[timeline] or overdue_runs(timeline, now_us)
            if (total := total + counts[timeline]) > limits.PARTITIONS_IN_RANGE:
                break
        return total


def outlook_under(pipeline: Pipeline, config: PipelineConfig, cursor_us: int | None, now_us: int) -> Outlook:
    """For a new definition, with the cursor that its event holds."""
    if not config.is_keyed:
        return Outlook([], {"": pipeline.unkeyed.as_if(config, cursor_us)})
    definition, listed, outlook = config.definition, set(config.definition.keys), Outlook()
    moved: dict[int | None, list[str]] = defaultdict(list)
    leaving = []
    for key, timeline in pipeline.keys.items():
        if timeline.retired_at_us is None and (definition.dynamic_keys or key in listed):
            own_us = None if cursor_us is None else cursor_under(timeline, config, now_us)
            outlook.timelines[key] = timeline.as_if(config, own_us)
            if own_us != timeline.cursor_us:
                moved[own_us].append(key)
        elif timeline.retired_at_us is None:
            leaving.append(timeline)
    outlook.events += [
        CursorsMoved(pipeline=definition.name, keys=keys, cursor_us=at) for at, keys in moved.items()
    ]
    outlook.events += _retirements(config, leaving, now_us)
    if new := [key for key in definition.keys if key not in outlook.timelines]:
        _add(outlook, pipeline, config, addition(pipeline, config, new, cursor_us is not None, now_us))
    return outlook


def addition(
    pipeline: Pipeline,
    config: PipelineConfig,
    keys: Sequence[str],
    is_scheduled: bool,
    now_us: int,
    start_us: int | None = None,
) -> KeysAdded:
    """A pipeline's first keys count as there from its start, and take over what it wrote without keys."""
    inherit = not pipeline.keys and pipeline.unkeyed.has_history and not config.is_key_only
    event = KeysAdded(pipeline=config.definition.name, keys=keys, start_us=start_us, inherit=inherit)
    model = replace(pipeline.unkeyed, start_us=start_us)
    if is_scheduled:
        cursor_us = (
            cursor_under(model, config, now_us) if inherit else first_cursor(model.narrowed(config), now_us)
        )
        event.MergeFrom(KeysAdded(cursor_us=cursor_us))
    if pipeline.keys:  # What its schedule will run is awaited, though no run exists yet.
        scheduled_from_us = event.cursor_us if event.HasField("cursor_us") else LATEST
        event.awaited_from_us = min(config.due_before(now_us), scheduled_from_us)
    return event


def add_keys(journal: Journal, request: AddKeysRequest) -> AddKeysResponse:
    state, now_us = journal.state, journal.now_us
    pipeline = _with_dynamic_keys(state, request.pipeline, request.keys)
    config, live = pipeline.config, {timeline.key for timeline in pipeline.live_timelines}
    start_us = (
        ranges.bounds_for(config, request.start_date, "", (0, 0), now_us)[0] if request.start_date else None
    )
    response = AddKeysResponse(added=[key for key in request.keys if key not in live])
    if start_us is not None and len(response.added) < len(request.keys):
        response.warnings.append("Keys that were live already keep their start date.")
    if not response.added:
        return response

    check_room_for_keys(state, pipeline, response.added)
    by_start: dict[int | None, list[str]] = defaultdict(list)
    for key in response.added:
        keeps_its_start = start_us is None and key in pipeline.keys
        by_start[pipeline.keys[key].start_us if keeps_its_start else start_us].append(key)
    events = [
        addition(pipeline, config, keys, pipeline.is_scheduled, now_us, at) for at, keys in by_start.items()
    ]
    outlook = Outlook()
    for event in events:
        _add(outlook, pipeline, config, event)
    response.catchup_runs = checked_catchup(pipeline.name, outlook.overdue_runs(now_us))
    response.warnings.extend(look_alikes(pipeline.keys, response.added))
    for event in events:
        journal.record(event, pipeline.name)
    if events[0].inherit:
        response.warnings.append("What the pipeline wrote before it had keys counts as written for these.")
    elif len(events) > 1:
        response.warnings.append("Their start dates differ. A backfill without --key runs each from its own.")
    elif backfill := _unscheduled_past(pipeline.keys[response.added[0]], now_us):
        response.backfill.CopyFrom(backfill)
        response.backfill.keys.extend(response.added)
    return response


def retire_keys(journal: Journal, request: RetireKeysRequest) -> None:
    pipeline = _with_dynamic_keys(journal.state, request.pipeline, request.keys)
    live = [item for item in chosen_timelines(pipeline, request.keys) if item.retired_at_us is None]
    for event in _retirements(pipeline.config, live, journal.now_us):
        journal.record(event, pipeline.name)


def check_room_for_keys(state: State, pipeline: Pipeline, keys: Collection[str]) -> None:
    """Retired keys count, since their history stays."""
    if not (new := sum(key not in pipeline.keys for key in keys)):
        return
    if len(pipeline.keys) + new > limits.KEYS_IN_PIPELINE:
        raise LimitExceeded(
            f"{pipeline.name} can have at most {limits.KEYS_IN_PIPELINE:,} keys, retired ones included."
        )
    if sum(len(other.keys) for other in state.pipelines.values()) + new > limits.KEYS:
        raise LimitExceeded(f"the ledger holds at most {limits.KEYS:,} keys, retired ones included.")


def checked_catchup(name: str, runs: int) -> int:
    if runs > limits.PARTITIONS_IN_RANGE:
        raise LimitExceeded(
            f"pipeline {name}: catchup would create over {limits.PARTITIONS_IN_RANGE:,} runs. "
            "Move start_date later, and backfill what is before it in parts."
        )
    return runs


def look_alikes(known: Collection[str], keys: Iterable[str]) -> list[str]:
    """Warnings about new keys that may be slips for others."""

    def folded(key: str) -> str:
        return normalize("NFKC", key).casefold().strip()

    new = [key for key in keys if key not in known]
    spellings = {folded(key): key for key in known} if new else {}
    pairs = [(key, other) for key in new if (other := spellings.setdefault(folded(key), key)) != key]
    return [
        f"{quoted(key)} and {quoted(other)} are two keys, though they differ only in case, spaces or spelling."
        for key, other in pairs[:_WARNINGS_SHOWN]
    ]


def _with_dynamic_keys(state: State, name: str, keys: Sequence[str]) -> Pipeline:
    pipeline = state.pipeline(name)
    if not pipeline.config.definition.dynamic_keys:
        has = (
            "lists its keys in its file. Edit that list, or set"
            if pipeline.config.is_keyed
            else "has no keys. Set"
        )
        raise InvalidState(f'{name} {has} keys = "dynamic", and run `run-ledger pipelines apply`.')
    if not keys:
        raise InvalidRequest("name at least one key.")
    check_keys(keys)
    return pipeline


def _add(outlook: Outlook, pipeline: Pipeline, config: PipelineConfig, event: KeysAdded) -> None:
    def as_added(timeline: Timeline) -> Timeline:
        begin_life(copy := replace(timeline), event)
        return copy.as_if(config, copy.cursor_us)

    fresh = as_added(new_timeline(pipeline, event.keys[0], event))
    outlook.timelines |= {
        key: as_added(pipeline.keys[key]) if key in pipeline.keys else fresh for key in event.keys
    }
    outlook.events.append(event)


def _retirements(config: PipelineConfig, timelines: list[Timeline], now_us: int) -> list[Message]:
    """Nothing is expected of a key that its schedule had not reached, or dependents would wait for ever."""
    by_end: dict[int, list[str]] = defaultdict(list)
    for timeline in timelines:
        cursor_us = LATEST if timeline.cursor_us is None else timeline.cursor_us
        # A partition that is only a key is read by runs of every date, so its retirement must cover it.
        reached_us = 0 if config.is_key_only else min(config.due_before(now_us), cursor_us)
        by_end[reached_us].append(timeline.key)
    return [
        KeysRetired(pipeline=config.definition.name, keys=keys, until_us=end_us)
        for end_us, keys in by_end.items()
    ]


def _unscheduled_past(timeline: Timeline, now_us: int) -> BackfillSpec | None:
    """The due partitions of a new key that no schedule will run."""
    pipeline, config = timeline.pipeline, timeline.config
    grid, start_us, end_us = config.grid, config.first_us, min(config.due_before(now_us), config.last_us + 1)
    if start_us == EARLIEST:
        start_us = min(other.earliest_us for other in pipeline.timelines)
    if timeline.cursor_us is not None:
        end_us = min(end_us, next_scheduled_start(grid, config, timeline.cursor_us, now_us))
    if config.definition.external or start_us >= end_us or grid.ceil(start_us) >= end_us:
        return None
    spec = BackfillSpec(pipeline=pipeline.name)
    if not config.is_key_only:
        spec.from_date, spec.to_date = (
            show(at, config.zone) for at in (grid.ceil(start_us), grid.floor(end_us - 1))
        )
    return spec
