"""Applying pipelines' definitions: what each changes, and where its schedule goes on from."""

from collections import ChainMap, Counter
from collections.abc import Sequence
from enum import Enum, auto

from google.protobuf import json_format

from run_ledger.errors import InvalidPipeline, LimitExceeded, ScheduleChanged
from run_ledger.v1.events_pb2 import PipelineApplied
from run_ledger.v1.records_pb2 import (
    CHANGE_ACTION_CREATED,
    CHANGE_ACTION_KEPT,
    CHANGE_ACTION_UNCHANGED,
    CHANGE_ACTION_UPDATED,
    PipelineChange,
)
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, PipelineDefinition
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.apply.pipelines import pipeline_applied
from run_ledger_server.domain.config.pipeline import PipelineConfig, checked_config
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.pipelines.exclusion_changes import (
    exclusion_differences,
    exclusion_warnings,
    with_exclusions,
)
from run_ledger_server.domain.pipelines.graph import check_graph
from run_ledger_server.domain.pipelines.scheduler import first_cursor, overdue_runs
from run_ledger_server.domain.pipelines.warnings import (
    describe_partial,
    describe_seam,
    job_warnings,
    passed_over,
    upstream_gaps,
)
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import check_fit_for_environment, checked_text, counted
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.schedules import Unpartitioned

_CATCHUP_WORDS = {"CATCHUP_NONE": "false", "CATCHUP_LATEST": "latest", "CATCHUP_ALL": "true"}


class Registration(Enum):
    """When a worker sends its definitions. Nobody has asked for their runs, as `pipelines apply` does."""

    AT_START = auto()
    AFTER_EDIT = auto()


def read_definitions(definitions: Sequence[PipelineDefinition]) -> Inquiry[list[PipelineConfig]]:
    if len(definitions) > limits.PIPELINES:
        raise LimitExceeded(f"the ledger holds at most {limits.PIPELINES:,} pipelines.")
    for name, times in Counter(definition.name for definition in definitions).most_common(1):
        if times > 1:
            raise InvalidPipeline(f"pipeline {name[: limits.NAME_LENGTH]!r} is defined {times} times.")
    read = []
    for number, definition in enumerate(definitions, 1):
        read.append(checked_config(definition))
        _check_job(definition)
        if number % 200 == 0:
            yield None
    return read


def _check_job(definition: PipelineDefinition) -> None:
    """A retry skips tasks by the names in the log, so a name must fit there whole."""
    name = definition.name
    for task in definition.tasks:
        checked_text(task.name, f"pipeline {name}: a task's name", limits.NAME_LENGTH)
    check_fit_for_environment(definition.params_json, f"pipeline {name}: the parameter")


def plan_changes(
    state: State,
    caller: Caller,
    given: list[PipelineConfig],
    now_us: int,
    *,
    force: bool,
    keep_existing: bool,
    backfill_only: bool,
    registration: Registration | None = None,
) -> list[tuple[PipelineChange, PipelineApplied | None]]:
    """What each definition changes, with the event that records it."""
    applied = [
        config for config in given if not (keep_existing and config.definition.name in state.pipelines)
    ]
    check_graph(state, applied, caller)
    changes = []
    after: dict[str, Pipeline] = {}
    for config in given:
        name = config.definition.name
        known = state.pipelines.get(name)
        differences = _differences(known.config.definition, config.definition) if known else []
        if not (known and keep_existing):
            config = with_exclusions(config, known, now_us)
            differences += exclusion_differences(known.config, config) if known else ()
        change = PipelineChange(pipeline=name, differences=differences, action=CHANGE_ACTION_CREATED)
        if known:
            changed = CHANGE_ACTION_KEPT if keep_existing else CHANGE_ACTION_UPDATED
            change.action = changed if differences else CHANGE_ACTION_UNCHANGED
            config = known.config if keep_existing else config
        pipeline = known or Pipeline(name, config)

        cursor_us = (
            None
            if backfill_only and pipeline.timeline.cursor_us is None
            else _cursor(pipeline, config, now_us)
        )
        starts = pipeline.timeline.cursor_us is None and cursor_us is not None
        # In an empty ledger, a new name cannot be an old pipeline that was renamed.
        if registration and starts and state.pipelines:
            overdue = overdue_runs(pipeline, config, cursor_us, now_us)
            if overdue or registration is Registration.AFTER_EDIT:
                cursor_us = None
                change.warnings.append(_awaits_apply(overdue))
        forced = pipeline.timeline.has_history and not config.same_partitions(pipeline.config)
        forced &= pipeline.config.schedule is not Unpartitioned.NEVER
        if forced:
            seam = describe_seam(pipeline, config, cursor_us, now_us) + describe_partial(pipeline, config)
            if not force:
                raise ScheduleChanged(
                    f"{name} has history, and the new schedule or zone moves its partitions. {seam}\n"
                    f"Keep the schedule {pipeline.config.definition.schedule!r} in {pipeline.config.zone.key}, "
                    "apply the new one with --force, or give the pipeline a new name."
                )
            change.warnings.append(seam)
        elif differences and cursor_us is not None and not pipeline.paused:
            change.warnings.extend(passed_over(config, cursor_us, now_us))
        change.catchup_runs = overdue_runs(pipeline, config, cursor_us, now_us)
        if change.catchup_runs > limits.PARTITIONS_IN_RANGE:
            raise LimitExceeded(
                f"pipeline {name}: catchup would create over {limits.PARTITIONS_IN_RANGE:,} runs. "
                "Move start_date later, and backfill what is before it in parts."
            )
        change.warnings.extend(job_warnings(config, now_us))
        change.warnings.extend(exclusion_warnings(known, config, now_us))
        same = (
            known and config.definition == known.config.definition and cursor_us == known.timeline.cursor_us
        )
        event = (
            None
            if same
            else PipelineApplied(
                definition=config.definition, cursor_us=cursor_us, forced=forced, calendar_days=True
            )
        )
        if known and event and change.action == CHANGE_ACTION_UNCHANGED:
            change.action = CHANGE_ACTION_UPDATED
            change.differences.append("its schedule starts")
        changes.append((change, event))
        after[name] = pipeline.as_if(config, cursor_us)
    pipelines = ChainMap(after, state.pipelines)
    for change, event in changes:
        if event:
            change.warnings.extend(upstream_gaps(after[change.pipeline], pipelines, now_us))
    return changes


def record_changes(journal: Journal, changes: list[tuple[PipelineChange, PipelineApplied | None]]) -> None:
    for change, event in changes:
        if event:
            journal.record(event, change.pipeline)


def apply_in_memory(journal: Journal, changes: list[tuple[PipelineChange, PipelineApplied | None]]) -> None:
    """Change the state and not the log, which only a ledger that never writes may do."""
    for _, event in changes:
        if event:
            pipeline_applied(journal.state, event)


def _cursor(pipeline: Pipeline, config: PipelineConfig, now_us: int) -> int | None:
    old, cursor_us, fresh_us = pipeline.config, pipeline.timeline.cursor_us, first_cursor(config, now_us)
    if cursor_us is None or fresh_us is None:
        return fresh_us
    if not isinstance(grid := config.schedule, Grid):
        begun = pipeline.timeline.has_scheduled and config.schedule is old.schedule
        return (
            max(cursor_us, config.first_us)
            if begun or (config.schedule, config.first_us) == (old.schedule, old.first_us)
            else fresh_us
        )
    if not isinstance(old.schedule, Grid) or not (
        pipeline.timeline.has_history
        or (config.same_partitions(old) and config.definition.exclusions == old.definition.exclusions)
    ):
        return fresh_us
    if config.first_us < old.first_us or old.definition.catchup != config.definition.catchup:
        # Catchup passes over what has run, so looking again from further back repeats nothing.
        cursor_us = fresh_us if config.definition.catchup == CATCHUP_ALL else min(cursor_us, fresh_us)
    return grid.ceil(max(cursor_us, config.first_us))


def _awaits_apply(overdue: int) -> str:
    catchup = f", which will create {counted(overdue, 'overdue run')}" if overdue else ""
    return f"It is not scheduled until `run-ledger pipelines apply`{catchup}."


def _differences(old: PipelineDefinition, new: PipelineDefinition) -> list[str]:
    if old == new:
        return []
    before, after = (json_format.MessageToDict(item, preserving_proto_field_name=True) for item in (old, new))

    def words(value: object) -> str:
        text = "unset" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
        return _CATCHUP_WORDS.get(text, text[:200])

    return [
        f"{key.removesuffix('_json')}: {words(before.get(key))} -> {words(after.get(key))}"
        for key in {**before, **after}
        if before.get(key) != after.get(key) and key != "exclusions"
    ]
