"""Recording pipelines' definitions, and pausing their schedules."""

from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise

from google.protobuf import json_format

from run_ledger.errors import InvalidPipeline, LimitExceeded, ScheduleChanged
from run_ledger.v1.events_pb2 import PipelineApplied, PipelinePaused, PipelineResumed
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
from run_ledger_server.domain.pipelines.graph import check_graph
from run_ledger_server.domain.pipelines.scheduler import first_cursor, next_start, overdue_runs, skip_pause
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import check_fit_for_environment, checked_text, counted
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import DAY, HOUR, show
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
            seam = _describe_seam(pipeline, config, cursor_us, now_us)
            if not force:
                raise ScheduleChanged(
                    f"{name} has history, and the new schedule or zone moves its partitions. {seam}\n"
                    f"Keep the schedule {pipeline.config.definition.schedule!r} in {pipeline.config.zone.key}, "
                    "apply the new one with --force, or give the pipeline a new name."
                )
            change.warnings.append(seam)
        elif differences and cursor_us is not None and not pipeline.paused:
            change.warnings.extend(_passed_over(config, cursor_us, now_us))
        change.catchup_runs = overdue_runs(pipeline, config, cursor_us, now_us)
        if change.catchup_runs > limits.PARTITIONS_IN_RANGE:
            raise LimitExceeded(
                f"pipeline {name}: catchup would create over {limits.PARTITIONS_IN_RANGE:,} runs. "
                "Move start_date later, and backfill what is before it in parts."
            )
        change.warnings.extend(_warnings(config, now_us))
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
        changes.append((change, event))
        after[name] = pipeline.as_if(config, cursor_us)
    pipelines = ChainMap(after, state.pipelines)
    for change, event in changes:
        if event:
            change.warnings.extend(_upstream_gaps(after[change.pipeline], pipelines, now_us))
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


def pause(journal: Journal, pipeline: Pipeline) -> None:
    if not pipeline.paused:
        journal.record(PipelinePaused(pipeline=pipeline.name), pipeline.name)


def resume(journal: Journal, pipeline: Pipeline) -> None:
    if pipeline.paused:
        journal.record(PipelineResumed(pipeline=pipeline.name), pipeline.name)
        skip_pause(journal, pipeline)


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
        pipeline.timeline.has_history or config.same_partitions(old)
    ):
        return fresh_us
    if config.first_us < old.first_us or old.definition.catchup != config.definition.catchup:
        # Catchup passes over what has run, so looking again from further back repeats nothing.
        cursor_us = fresh_us if config.definition.catchup == CATCHUP_ALL else min(cursor_us, fresh_us)
    return grid.ceil(max(cursor_us, config.first_us))


def _awaits_apply(overdue: int) -> str:
    catchup = f", which will create {counted(overdue, 'overdue run')}" if overdue else ""
    return f"It is not scheduled until `run-ledger pipelines apply`{catchup}."


def _describe_seam(pipeline: Pipeline, config: PipelineConfig, cursor_us: int | None, now_us: int) -> str:
    end_us, zone = pipeline.timeline.latest_us, config.zone
    if not isinstance(grid := config.schedule, Grid):
        return f"Its partitions end at {show(end_us, zone)}, and it makes no more."
    before_us, after_us = grid.floor(end_us), grid.ceil(end_us)
    if cursor_us is not None and (start_us := next_start(grid, config, cursor_us, now_us)) > after_us:
        return (
            f"Old partitions end at {show(end_us, zone)} and the schedule goes on from {show(start_us, zone)}, "
            f"leaving a gap. A backfill from {show(before_us, zone)} fills it"
            f"{'' if before_us == end_us else ', but overlaps the old ones'}."
        )
    if after_us == end_us:
        return f"Old and new partitions meet at {show(end_us, zone)}, with no gap or overlap."
    return (
        f"Old partitions end at {show(end_us, zone)} and new ones go on from {show(after_us, zone)}, leaving a "
        f"gap; the new partition {show(before_us, zone)} covers it, but overlaps the old ones."
    )


def _passed_over(config: PipelineConfig, cursor_us: int, now_us: int) -> Iterator[str]:
    """A shorter delay or a later end_date can make several intervals overdue at once."""
    grid, zone = config.schedule, config.zone
    if isinstance(grid, Grid) and (start_us := next_start(grid, config, cursor_us, now_us)) > cursor_us:
        dates = f"--from-date {show(cursor_us, zone)} --to-date {show(grid.floor(start_us - 1), zone)}"
        yield f"Several intervals are now overdue, and only the latest runs. Backfill the others with {dates}."


def _warnings(config: PipelineConfig, now_us: int) -> Iterator[str]:
    if config.lookback_us and config.definition.side_effects:
        yield "Each rerun that lookback makes sets off its side effects again."
    if not config.definition.reads_only_ds or not isinstance(grid := config.schedule, Grid):
        return
    lengths = {end - start for start, end in pairwise(grid.take(now_us, now_us + 62 * DAY, 62))} or {DAY}
    advice = "Use data_interval_start and data_interval_end."
    if max(lengths) <= DAY // 2:
        yield f"It runs several times a day, and its command reads only ds, so each run repeats the day. {advice}"
    elif (
        min(lengths) < 27 * DAY and max(lengths) - min(lengths) > 2 * HOUR
    ):  # Months are known by their first day.
        yield f"Its intervals are uneven, and its command reads only ds, so the longer ones would lose data. {advice}"


def _upstream_gaps(pipeline: Pipeline, pipelines: Mapping[str, Pipeline], now_us: int) -> Iterator[str]:
    """A dependency starts nothing, so a run would wait for ever for what came before its upstream's schedule."""
    config = pipeline.config
    if (
        not config.definition.upstream
        or pipeline.timeline.cursor_us is None
        or pipeline.timeline.cursor_us > config.last_us
    ):
        return
    start_us = next_start(pipeline.grid, config, pipeline.timeline.cursor_us, now_us)
    for upstream in (pipelines[name] for name in config.definition.upstream):
        if upstream.timeline.cursor_us is None:
            continue
        grid, zone = upstream.grid, upstream.config.zone
        end_us = next_start(grid, upstream.config, upstream.timeline.cursor_us, now_us)
        if (
            start_us < end_us
            and (gap_us := upstream.taken(start_us, end_us).first_gap(start_us, end_us)) is not None
        ):
            dates = (
                f"--from-date {show(grid.floor(gap_us), zone)} --to-date {show(grid.floor(end_us - 1), zone)}"
            )
            yield (
                f"Its runs will wait for partitions of {upstream.name} that no schedule runs. "
                f"Fill them with `run-ledger backfill create {upstream.name} {dates}`."
            )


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
        if before.get(key) != after.get(key)
    ]
