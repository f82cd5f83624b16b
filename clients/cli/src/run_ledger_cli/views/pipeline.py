"""A pipeline, and what applying a file changed."""

from collections.abc import Sequence

from run_ledger.export import to_json
from run_ledger.records import Pipeline, PipelineChange, UpcomingRun
from run_ledger.states import Catchup
from run_ledger_cli import wording
from run_ledger_cli.table import Columns, print_facts, print_table
from run_ledger_cli.terminal import Styled, bold, say, state, warn

_SHOWN_ELSEWHERE = (
    "name",
    "schedule",
    "timezone",
    "tasks",
    "backfill",
    "params",
    "has_digest",
    "reads_only_ds",
)

COLUMNS: Columns[Pipeline] = {
    "PIPELINE": lambda pipeline: pipeline.name,
    "SCHEDULE": lambda pipeline: pipeline.schedule,
    "ZONE": lambda pipeline: pipeline.timezone,
    "STATE": lambda pipeline: _state(pipeline),
    "NEXT RUN": lambda pipeline: next((wording.minute(run.run_after) for run in pipeline.next_runs), None),
    "QUEUED": lambda pipeline: pipeline.queued,
    "RUNNING": lambda pipeline: pipeline.running,
    "WORKERS": lambda pipeline: pipeline.workers,
}
UPCOMING: Columns[UpcomingRun] = {
    "STARTS": lambda run: f"{run.run_after:%a} {wording.minute(run.run_after)}",
    "DATA FROM": lambda run: wording.minute(run.interval_start),
    "UNTIL": lambda run: wording.minute(run.interval_end),
    "LENGTH": lambda run: wording.duration(run.interval_end - run.interval_start),
}


def show_headline(pipeline: Pipeline) -> None:
    say(bold(pipeline.name), ": ", _state(pipeline))


def show_pipeline(pipeline: Pipeline) -> None:
    show_headline(pipeline)
    definition = pipeline.definition
    tasks = [
        task.name + (f" after {', '.join(task.after)}" if task.after else "") for task in definition.tasks
    ]
    print_facts(
        [
            ("schedule", f"{pipeline.schedule or 'none'} ({pipeline.description})"),
            ("timezone", pipeline.timezone),
            *(
                (key, _setting(value))
                for key, value in vars(definition).items()
                if key not in _SHOWN_ELSEWHERE
            ),
            ("params", to_json(definition.params) if definition.params else None),
            ("tasks", "; ".join(tasks)),
            ("backfill", wording.flags(definition.backfill) if definition.backfill else None),
        ]
    )
    say()
    workers = wording.count(pipeline.workers, "worker")
    say(f"{pipeline.queued:,} queued, {pipeline.running:,} running, {workers}")
    if pipeline.next_runs:
        say()
        say(bold("Next runs"))
        print_table(UPCOMING, pipeline.next_runs)


def show_changes(changes: Sequence[PipelineChange]) -> None:
    width = max((len(change.action) for change in changes), default=0)
    for change in changes:
        catchup = (
            f": catchup creates {wording.count(change.catchup_runs, 'run')}" if change.catchup_runs else ""
        )
        say(state(change.action, change.action.ljust(width)), "  ", bold(change.pipeline), catchup)
        for difference in change.differences:
            say(" " * (width + 4), difference)
        warn_of([change])


def warn_of(changes: Sequence[PipelineChange]) -> None:
    for change in changes:
        for warning in change.warnings:
            warn(f"{change.pipeline}: {warning}")


def _state(pipeline: Pipeline) -> Styled:
    if pipeline.paused:
        return state("paused")
    return state(
        "scheduled" if pipeline.scheduled else "external" if pipeline.definition.external else "on request"
    )


def _setting(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, Catchup):
        return {Catchup.NONE: "false", Catchup.ALL: "true"}.get(value, value)
    return "true" if value is True else str(value or "")
