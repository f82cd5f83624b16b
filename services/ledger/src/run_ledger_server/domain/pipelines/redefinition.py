"""What one definition changes, and where its schedule goes on from."""

from enum import Enum, auto
from typing import NamedTuple

from google.protobuf import json_format
from google.protobuf.message import Message

from run_ledger.errors import InvalidState, ScheduleChanged
from run_ledger.formatting import humanize
from run_ledger.v1.events_pb2 import PipelineApplied, PipelineRenamed
from run_ledger.v1.ledger_pb2 import ApplyPipelinesRequest
from run_ledger.v1.records_pb2 import (
    CHANGE_ACTION_CREATED,
    CHANGE_ACTION_KEPT,
    CHANGE_ACTION_UNCHANGED,
    CHANGE_ACTION_UPDATED,
    PipelineChange,
)
from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.pipelines import keys
from run_ledger_server.domain.pipelines.exclusion_changes import (
    as_typed,
    exclusion_differences,
    exclusion_warnings,
    with_exclusions,
)
from run_ledger_server.domain.pipelines.renames import (
    unknown_former_name,
)
from run_ledger_server.domain.pipelines.scheduler import cursor_under, furthest_behind
from run_ledger_server.domain.pipelines.warnings import (
    describe_partial,
    describe_seam,
    job_warnings,
    passed_over,
)
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.schedules import Unpartitioned

_CATCHUP_WORDS = {"CATCHUP_NONE": "false", "CATCHUP_LATEST": "latest", "CATCHUP_ALL": "true"}


class Change(NamedTuple):
    view: PipelineChange
    events: list[Message]


class Registration(Enum):
    """When a worker sends its definitions. Nobody has asked for their runs, as `pipelines apply` does."""

    AT_START = auto()
    AFTER_EDIT = auto()


def plan_change(
    state: State,
    caller: Caller,
    known: Pipeline | None,
    config: PipelineConfig,
    request: ApplyPipelinesRequest,
    now_us: int,
    registration: Registration | None,
) -> tuple[Change, keys.Outlook | None]:
    """With what it leads to, if it records anything."""
    name, keep_existing = config.definition.name, request.keep_existing
    differences = _differences(known.config.definition, config.definition) if known else []
    if not (known and keep_existing):
        config = with_exclusions(config, known, now_us)
        differences += exclusion_differences(known.config, config) if known else ()
    if known and known.retired:
        differences.append("it is retired" if keep_existing else "it is no longer retired")
    change = PipelineChange(pipeline=name, differences=differences, action=CHANGE_ACTION_CREATED)
    if known:
        changed = CHANGE_ACTION_KEPT if keep_existing else CHANGE_ACTION_UPDATED
        change.action = changed if differences else CHANGE_ACTION_UNCHANGED
        config = known.config if keep_existing else config
    else:
        change.warnings.extend(unknown_former_name(state, caller, config))
    pipeline = known or Pipeline(name, config)
    _check_change_of_keys(state, pipeline, config)

    keeps_still = not pipeline.is_scheduled and (
        request.backfill_only or (keep_existing and pipeline.retired)
    )
    if keep_existing and (former := state.awaits_rename(config)):
        keeps_still = True
        change.warnings.append(
            f"It runs nothing until `run-ledger pipelines apply` gives it {caller.name_for(former)}'s history."
        )
    cursor_us = None if keeps_still else cursor_under(pipeline.unkeyed, config, now_us)
    # In an empty ledger, a new name cannot be an old pipeline that was renamed.
    if registration and not pipeline.is_scheduled and cursor_us is not None and state.pipelines:
        overdue = keys.outlook_under(pipeline, config, cursor_us, now_us).overdue_runs(now_us)
        if overdue or registration is Registration.AFTER_EDIT:
            cursor_us = None
            change.warnings.append(_awaits_apply(overdue))
    same = known and config.definition == known.config.definition and cursor_us == known.unkeyed.cursor_us
    same = same and (keep_existing or not pipeline.retired)
    change.warnings.extend(job_warnings(config, now_us))
    change.warnings.extend(exclusion_warnings(known, config, now_us))
    if same and config.is_keyed:  # Every worker's start comes here, and there may be very many keys.
        return Change(change, []), None

    outlook = keys.outlook_under(pipeline, config, cursor_us, now_us)
    behind = furthest_behind(outlook.timelines.values())
    if forced := _what_needs_force(pipeline, config, behind, now_us, force=request.force):
        change.warnings.insert(0, forced)
    elif differences and behind and behind.cursor_us is not None and not pipeline.paused:
        change.warnings.extend(passed_over(behind.config, behind.cursor_us, now_us))
    change.warnings.extend(keys.look_alikes(pipeline.keys, config.definition.keys))
    change.catchup_runs = keys.checked_catchup(name, outlook.overdue_runs(now_us))
    if same:
        return Change(change, []), None
    if known and change.action == CHANGE_ACTION_UNCHANGED:
        change.action = CHANGE_ACTION_UPDATED
        change.differences.append("its schedule starts")
    renaming = [PipelineRenamed(pipeline=name, former=pipeline.name)] if pipeline.name != name else []
    event = PipelineApplied(
        definition=config.definition, cursor_us=cursor_us, forced=bool(forced), calendar_days=True
    )
    return Change(change, [*renaming, event, *outlook.events]), outlook


def _what_needs_force(
    pipeline: Pipeline, config: PipelineConfig, behind: Timeline | None, now_us: int, *, force: bool
) -> str:
    """What a change that gives a pipeline other partitions does to those that it has, in words."""
    name, old, notes = pipeline.name, pipeline.config, []
    latest = max(pipeline.timelines, key=lambda timeline: timeline.latest_us)
    if not latest.has_history or old.schedule is Unpartitioned.NEVER:
        return ""
    if not config.same_partitions(old):
        cursor_us = behind.cursor_us if behind else None
        notes.append(describe_seam(latest, config, cursor_us, now_us) + describe_partial(latest, config))
        if not force:
            raise ScheduleChanged(
                f"{name} has history, and the new schedule or zone moves its partitions. {notes[0]}\n"
                f"Keep the schedule {old.definition.schedule!r} in {old.zone.key}, "
                "apply the new one with --force, or give the pipeline a new name."
            )
    if config.is_keyed and not old.is_keyed:
        heirs = "the first keys that are added" if config.definition.dynamic_keys else "each of these keys"
        notes.append(f"Its old partitions count as written for {heirs}.")
        if not force:
            raise ScheduleChanged(
                f"{name} has history without keys. {notes[-1]}\n"
                "If they do hold that data, apply this with --force. Otherwise give the pipeline a new name."
            )
    return " ".join(notes)


def _check_change_of_keys(state: State, pipeline: Pipeline, config: PipelineConfig) -> None:
    name, old = pipeline.name, pipeline.config
    keys.check_room_for_keys(state, pipeline, config.definition.keys)
    if (config.is_keyed, config.is_key_only) == (old.is_keyed, old.is_key_only):
        return
    if old.is_keyed and (
        any(item.has_history for item in pipeline.timelines) if config.is_keyed else pipeline.keys
    ):
        change = "go without keys" if not config.is_keyed else "gain or lose its dates"
        raise ScheduleChanged(f"{name} has partitions for keys, so it cannot {change}. Give it a new name.")
    if config.is_key_only and isinstance(old.schedule, Grid) and pipeline.unkeyed.has_history:
        raise ScheduleChanged(
            f"{name} has partitions with dates, which keys alone cannot take over. Give it a new name."
        )
    if pipeline.unfinished or pipeline.backfills:
        raise InvalidState(
            f"{name} has unfinished runs, which would write every key. Pause it, let them end or cancel them, "
            "and apply this again."
        )


def _awaits_apply(overdue: int) -> str:
    catchup = f", which will create {humanize.count(overdue, 'overdue run')}" if overdue else ""
    return f"It is not scheduled until `run-ledger pipelines apply`{catchup}."


def _differences(old: PipelineDefinition, new: PipelineDefinition) -> list[str]:
    if (old := as_typed(old)) == (new := as_typed(new)):
        return []
    before, after = (json_format.MessageToDict(item, preserving_proto_field_name=True) for item in (old, new))

    old_keys, new_keys = (set(item.pop("keys", ())) for item in (before, after))
    key_changes = [
        f"keys: {verb} {', '.join(map(quoted, sorted(some)[:5]))}{f' and {len(some) - 5:,} more' * (len(some) > 5)}"
        for verb, some in (
            ("adds", new_keys - old_keys),
            ("retires", () if new.dynamic_keys else old_keys - new_keys),
        )
        if some
    ]

    def words(value: object) -> str:
        text = "unset" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
        return _CATCHUP_WORDS.get(text, text[:200])

    return key_changes + [
        f"{key.removesuffix('_json')}: {words(before.get(key))} -> {words(after.get(key))}"
        for key in {**before, **after}
        if before.get(key) != after.get(key)
    ]
