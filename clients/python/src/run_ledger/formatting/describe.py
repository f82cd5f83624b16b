"""Pipelines, backfills, plans and events in words, for the command line and the console."""

import shlex
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from run_ledger.export import to_json
from run_ledger.formatting import durations, humanize
from run_ledger.models import (
    BACKFILL_OPTIONS,
    AuditRow,
    Backfill,
    BackfillOptions,
    Catchup,
    Decision,
    Event,
    Hold,
    KeyHistory,
    Partition,
    PartitionRange,
    PartitionStatus,
    Pipeline,
    PipelineDefinition,
    Plan,
    RunState,
    SourceRun,
    UpstreamWindow,
    VersionShare,
)

SKIPPED_BECAUSE = {
    Decision.ALREADY_EXISTS: "already run",
    Decision.IN_FLIGHT: "queued or running",
    Decision.NOT_DUE: "not due yet",
    Decision.NOT_SELECTED: "not selected",
}
_NOT_LISTED_AS_SETTINGS = (
    "pools",
    "name",
    "schedule",
    "timezone",
    "tasks",
    "backfill",
    "params",
    "has_digest",
    "has_wait_for",
    "reads_only_ds",
    "keys",
    "dynamic_keys",
    "upstream",
    "windows",
)
_SHOWN_BESIDE_DETAILS = ("pipeline", "run_id")
_ONLY_COUNTED = ("commits", "packages", "periods")


def pipeline_state(pipeline: Pipeline) -> str:
    if pipeline.retired:
        return "retired"
    if pipeline.paused:
        return "paused"
    return "scheduled" if pipeline.scheduled else "external" if pipeline.definition.external else "on request"


def pipeline_settings(definition: PipelineDefinition) -> list[tuple[str, str | None]]:
    """What a definition says besides its schedule, under the keys of the pipeline file."""
    tasks = [
        task.name + (f" after {', '.join(task.after)}" if task.after else "") for task in definition.tasks
    ]
    windowed = {window.pipeline for window in definition.windows}
    upstream = [name for name in definition.upstream if name not in windowed]
    return [
        (
            "keys",
            "dynamic" if definition.dynamic_keys else humanize.first_few(map(shlex.quote, definition.keys)),
        ),
        ("upstream", ", ".join([*upstream, *map(_window, definition.windows)])),
        *(
            (key, _setting(value))
            for key, value in vars(definition).items()
            if key not in _NOT_LISTED_AS_SETTINGS
        ),
        ("pool", ", ".join(definition.pools)),
        ("params", to_json(definition.params) if definition.params else None),
        ("tasks", "; ".join(tasks)),
        ("backfill", flags(definition.backfill) if definition.backfill else None),
    ]


def flags(options: BackfillOptions) -> str:
    """The options that are on, as they are typed on the command line."""
    typed = []
    for option in BACKFILL_OPTIONS.values():
        value = getattr(options, option.name)
        if value is True:
            typed.append(option.flag)
        elif value or (value == 0 and option.help.shows_zero):
            typed.append(f"{option.flag} {shlex.quote(humanize.version(str(value)))}")
    return " ".join(typed)


def partition_name(key: str | None, start: datetime | None, end: datetime | None = None) -> str:
    """Its date, its key, or both."""
    return _joined(humanize.logical_date(start, end), humanize.keys([key] if key else []))


def partition_range(stretch: PartitionRange) -> str:
    dates = humanize.date_range(stretch.first, stretch.last, stretch.end)
    return _joined(dates, humanize.keys(stretch.keys, stretch.key_count))


def source_runs(runs: list[SourceRun], partitions: int) -> list[tuple[str, str]]:
    """Labelled lines that give each partition's run in its source, beside its name here."""
    lines = [
        f"{partition_name(run.key, run.logical_date)} is {run.source} run {run.source_run_id}"
        + (f", dated {run.source_date}" if run.source_date else "")
        for run in runs
    ]
    if lines and partitions > len(lines):
        lines.append("`backfill create --dry-run -o csv` lists the source's run for every partition")
    return [("" if index else "In the source", line) for index, line in enumerate(lines)]


def backfill_keys(backfill: Backfill) -> str:
    """Their names if all that were named run, and otherwise their number."""
    if backfill.key_count == len(backfill.named_keys):
        return humanize.keys(backfill.named_keys)
    return humanize.count(backfill.key_count, "key")


def backfill_range(backfill: Backfill) -> str:
    return _joined(humanize.span(backfill.range_start, backfill.range_end), backfill_keys(backfill))


def backfill_command(history: KeyHistory) -> str:
    dates = {"--from-date": history.from_date, "--to-date": history.to_date}
    options = [
        *(("--key", key) for key in history.keys),
        *((flag, date) for flag, date in dates.items() if date),
    ]
    words = (word for option in options for word in option)
    return shlex.join(["run-ledger", "backfill", "create", history.pipeline, *words])


def partition_doubts(partition: Partition) -> list[str]:
    """Why its data may be wrong, the gravest first."""
    return [word for word in ("tainted", "unplaced", "stale") if getattr(partition, word)]


def partition_condition(partition: Partition) -> str:
    """A partition in one word."""
    if partition.status != PartitionStatus.SUCCEEDED:
        return partition.status
    return next(iter(partition_doubts(partition)), "succeeded")


def commit_range(introduced: Iterable[str], fixed: Iterable[str]) -> str:
    bugs, fixes = (" or ".join(map(humanize.version, commits)) for commits in (introduced, fixed))
    return f"every version that contains {bugs}" + (f" and not the fix {fixes}" if fixes else "")


def backfill_state(backfill: Backfill) -> str:
    return "cancelling" if backfill.cancelling and not backfill.ended_at else backfill.state


def interrupted_runs(backfill: Backfill) -> str:
    if not backfill.interrupted:
        return ""
    whose = "its" if backfill.interrupted == 1 else "their"
    return f"{humanize.count(backfill.interrupted, 'cancelled run')} had started, and left {whose} partitions failed"


def current_stage(backfill: Backfill) -> str:
    return f"stage {backfill.stage:,} of {backfill.stages:,}" if backfill.stages > 1 else ""


def time_left(backfill: Backfill) -> str:
    return (
        f"{durations.estimate(backfill.remaining)} left"
        if backfill.remaining and not (backfill.ended_at or backfill.lacks_worker)
        else ""
    )


def hold(cause: Hold) -> str:
    return f"1 run {cause.message}" if cause.runs == 1 else f"{cause.runs:,} runs; the next {cause.message}"


def planned_stages(plan: Plan) -> str | None:
    if plan.stages < 2:
        return None
    sizes = ", ".join(map(str, plan.stage_sizes[:8]))
    return f"{plan.stages:,} stages of {sizes}{', …' if plan.stages > 8 else ''} runs"


def planned_duration(plan: Plan) -> str:
    if plan.stopped_pools:
        return f"unknown while pool {plan.stopped_pools[0]} is stopped"
    return "unknown until it has run once" if plan.duration is None else durations.estimate(plan.duration)


def out_of_range(plan: Plan) -> str | None:
    if not plan.out_of_range:
        return None
    partitions = humanize.count(plan.out_of_range, "partition")
    return f"{partitions} of these {'lies' if plan.out_of_range == 1 else 'lie'} outside its start_date and end_date"


def version_shares(versions: list[VersionShare], most: int = 5) -> str:
    shares = (
        f"{humanize.version(share.code_version)} ({humanize.count(share.partitions, 'partition')})"
        for share in versions
    )
    return humanize.first_few(shares, most)


def run_origin(row: AuditRow) -> str:
    origin = (
        f"backfill {row.backfill_id}" if row.backfill_id else "marked" if row.source == "mark" else row.type
    )
    notes = [
        "partial" if row.partial else "",
        "forced" if row.forced else "",
        "code changed meanwhile" if row.code_changed else "",
        f"also ran {humanize.versions(row.also_ran)}" if row.also_ran else "",
        f"reported late as {row.late_outcome}" if row.late_outcome else "",
    ]
    return ", ".join(filter(None, [origin, *notes])) + (f": {row.reason}" if row.reason else "")


def event_details(event: Event) -> str:
    return " ".join(_pairs(event.details))


def run_event(event: Event) -> str:
    """One event of a run, as a sentence."""
    fact = event.details
    outcome = str(fact.get("outcome")).replace("_", " ")
    match event.type:
        case "run_created":
            purpose = " to look back" if fact["lookback"] else " before it was due" if fact["partial"] else ""
            purpose = " because it was stale" if fact["stale"] else purpose
            replaces = f", in place of run {fact['replaces']}" if fact["replaces"] else ""
            return f"Queued{purpose}{replaces}"
        case "wait_started":
            return f"Began to wait for data: {fact['error']}"
        case "wait_passed":
            return f"Its wait_for passed on {fact['worker']}"
        case "wait_timed_out":
            return f"Failed: {fact['error']}"
        case "attempt_started":
            code = humanize.version(fact["code_version"] or None)
            return f"Attempt {fact['attempt']} started on {fact['worker']}, with code {code}" + (
                f", as {fact['handle']} in {fact['remote']}" if fact.get("handle") else ""
            )
        case "attempt_orphaned":
            cause = "let go of it" if fact["released"] else "went silent"
            return f"Its worker {cause}; the work runs on, and waits to be adopted"
        case "attempt_adopted":
            return f"Adopted by {fact['worker']}"
        case "task_ended":
            took = f" after {durations.abbreviated(fact['duration'])}" if fact["duration"] else ""
            cause = f": {fact['error']}" if fact["error"] else ""
            return f"Task {fact['task']} {outcome}{took}{cause}"
        case "attempt_ended":
            return outcome.capitalize() + _cause_and_retry(fact)
        case "attempt_returned":
            return "The worker handed it back unstarted"
        case "stop_requested":
            return f"Told to stop by {event.actor}" + ("" if fact["cancel"] else ", for its code is unwanted")
        case "run_cancelled":
            return f"Cancelled by {event.actor}"
        case "late_result_reported":
            return f"Attempt {fact['attempt']}, already declared lost, reported: {outcome}"
        case "external_run_reported" if fact["marked"]:
            return f"Marked as {fact['run']['state']} by {event.actor}"
        case "external_run_reported":
            return f"Reported as {fact['run']['state']} by {event.actor}"
    return f"{event.type.replace('_', ' ').capitalize()} {event_details(event)}"


def _cause_and_retry(fact: dict[str, Any]) -> str:
    more = fact["details"] or {}
    words = f": {more['error']}" if more.get("error") else ""
    if more.get("code_changed"):
        words += "; the code changed while it ran"
    if more.get("ran"):
        words += f"; it really ran {humanize.version(more['ran'])}"
    if fact["run_state"] == RunState.QUEUED:
        retry_at = more.get("retry_at")
        words += "; queued again" + (f" for {humanize.timestamp(retry_at)}" if retry_at else "")
    return words


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _window(window: UpstreamWindow) -> str:
    settings = _joined(
        f"before {window.before}" if window.before else "", f"offset {window.offset}" if window.offset else ""
    )
    return f"{window.pipeline} ({settings})" if settings else window.pipeline


def _setting(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, Catchup):
        return {Catchup.NONE: "false", Catchup.ALL: "true"}.get(value, value)
    return "true" if value is True else str(value or "")


def _pairs(fields: dict[str, Any]) -> Iterator[str]:
    for name, value in fields.items():
        if not value or name in _SHOWN_BESIDE_DETAILS:
            continue
        if name in _ONLY_COUNTED or (isinstance(value, list) and len(value) > 3):
            yield f"{name}=[{humanize.count(len(value), 'item')}]"
        elif isinstance(value, dict):
            yield from _pairs(value) if name not in ("params", "output") else [f"{name}={to_json(value)}"]
        elif isinstance(value, datetime):
            yield f"{name}={humanize.short_timestamp(value).replace(' ', 'T')}"
        elif isinstance(value, timedelta):
            yield f"{name}={value.total_seconds():g}s"
        else:
            yield f"{name}={humanize.version(value) if isinstance(value, str) else to_json(value)}"
