"""A pipeline, and what applying a file changed."""

from collections.abc import Sequence

from run_ledger.formatting import describe, durations, humanize
from run_ledger.models import Pipeline, PipelineChange, UpcomingRun
from run_ledger_cli.output.table import Columns, IfAny, print_facts, print_table
from run_ledger_cli.output.terminal import bold, say, state, warn

COLUMNS: Columns[Pipeline] = {
    "PIPELINE": lambda pipeline: pipeline.name,
    "SCHEDULE": lambda pipeline: pipeline.schedule,
    "ZONE": lambda pipeline: pipeline.timezone,
    IfAny("KEYS"): lambda pipeline: pipeline.key_count if pipeline.keyed else None,
    "STATE": lambda pipeline: state(describe.pipeline_state(pipeline)),
    "NEXT RUN": lambda pipeline: next(
        (humanize.short_timestamp(run.run_after) for run in pipeline.next_runs), None
    ),
    "QUEUED": lambda pipeline: pipeline.queued,
    "RUNNING": lambda pipeline: pipeline.running,
    "WORKERS": lambda pipeline: pipeline.workers,
    "LATE": lambda pipeline: pipeline.late if pipeline.definition.deadline else None,
}
UPCOMING: Columns[UpcomingRun] = {
    "STARTS": lambda run: f"{run.run_after:%a} {humanize.short_timestamp(run.run_after)}",
    "DATA FROM": lambda run: humanize.short_timestamp(run.interval_start),
    "UNTIL": lambda run: humanize.short_timestamp(run.interval_end),
    "LENGTH": lambda run: durations.abbreviated(run.interval_end - run.interval_start),
}


def show_headline(pipeline: Pipeline) -> None:
    say(bold(pipeline.name), ": ", state(describe.pipeline_state(pipeline)))


def show_pipeline(pipeline: Pipeline) -> None:
    show_headline(pipeline)
    print_facts(
        [
            ("schedule", f"{pipeline.schedule or 'none'} ({pipeline.description})"),
            ("timezone", pipeline.timezone),
            ("former names", ", ".join(pipeline.former_names)),
            *describe.pipeline_settings(pipeline.definition),
        ]
    )
    say()
    workers = humanize.count(pipeline.workers, "worker")
    keys = f"{humanize.count(pipeline.key_count, 'live key')}, " if pipeline.keyed else ""
    say(f"{keys}{pipeline.queued:,} queued, {pipeline.running:,} running, {workers}")
    if pipeline.last_success_at:
        say(f"Last success: {humanize.timestamp(pipeline.last_success_at)}")
    if pipeline.late:
        advice = f"See `run-ledger partitions list {pipeline.name} --late`."
        say(state("late", f"{humanize.count(pipeline.late, 'partition')} late."), f" {advice}")
    if pipeline.next_runs:
        say()
        say(bold("Next runs"))
        print_table(UPCOMING, pipeline.next_runs)


def show_changes(changes: Sequence[PipelineChange]) -> None:
    width = max((len(change.action) for change in changes), default=0)
    for change in changes:
        catchup = (
            f": catchup creates {humanize.count(change.catchup_runs, 'run')}" if change.catchup_runs else ""
        )
        say(state(change.action, change.action.ljust(width)), "  ", bold(_subject(change)), catchup)
        for difference in change.differences:
            say(" " * (width + 4), difference)
        warn_of([change])


def warn_of(changes: Sequence[PipelineChange]) -> None:
    for change in changes:
        for warning in change.warnings:
            warn(f"{_subject(change)}: {warning}")


def _subject(change: PipelineChange) -> str:
    return f"pool {change.pool}" if change.pool else change.pipeline
