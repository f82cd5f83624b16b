from pathlib import Path

import click

from run_ledger.models import Pipeline, PipelineChange
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.common import listing_options, output_option
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list, export_list
from run_ledger_cli.output.terminal import dim, say
from run_ledger_cli.views.pipeline import COLUMNS, show_changes, show_headline, show_pipeline


@click.group()
def pipelines() -> None:
    """Record pipelines, look at them, and pause or retire them."""


@pipelines.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show what would change, and record nothing.")
@click.option(
    "--force",
    is_flag=True,
    help="Accept a new schedule, zone or first keys for a pipeline that has history, or a new name for an old job.",
)
@click.option("--prune", is_flag=True, help="Retire the pipelines that have left the file.")
@output_option
@ledger_options
def apply(file: Path, dry_run: bool, force: bool, prune: bool, output: str) -> None:
    """Record the pipelines and pools of a file, and start their schedules."""
    from run_ledger_worker.pipeline_file.loading import load_pipelines
    from run_ledger_worker.pipeline_file.source import source_of

    loaded = load_pipelines(file, pools_suffice=True)
    changes = writer(dry_run=dry_run).apply_pipelines(
        loaded.definitions,
        pools=loaded.pools,
        source=source_of(loaded),
        dry_run=dry_run,
        force=force,
        prune=prune,
    )
    if output != "table":
        export_list(output, PipelineChange, changes)
        return
    show_changes(changes)
    if dry_run:
        say(dim("This was a dry run: nothing was recorded."))


@pipelines.command("list")
@listing_options
@ledger_options
def list_pipelines(limit: int | None, output: str) -> None:
    """List pipelines, with the next run of each."""
    advice = "No pipelines yet. Record some with `run-ledger pipelines apply FILE`."
    emit_list(output, Pipeline, reader().list_pipelines(limit=limit), COLUMNS, advice)


@pipelines.command()
@click.argument("pipeline")
@output_option
@ledger_options
def show(pipeline: str, output: str) -> None:
    """Show a pipeline's definition and its next runs."""
    emit(output, reader().get_pipeline(pipeline), show_pipeline)


@pipelines.command()
@click.argument("pipeline")
@output_option
@ledger_options
def pause(pipeline: str, output: str) -> None:
    """Stop a schedule. Backfills and triggers go on."""
    emit(output, writer().pause_pipeline(pipeline), show_headline)


@pipelines.command()
@click.argument("pipeline")
@output_option
@ledger_options
def resume(pipeline: str, output: str) -> None:
    """Let a schedule go on, under its catchup rule."""
    emit(output, writer().resume_pipeline(pipeline), show_headline)


@pipelines.command()
@click.argument("pipeline")
@output_option
@ledger_options
def retire(pipeline: str, output: str) -> None:
    """End a schedule and cancel its queued work. Its history stays, and `apply` brings it back."""
    emit(output, writer().retire_pipeline(pipeline), show_headline)


# Airflow's name for `resume`. Without this alias, click would suggest `pause`, which does the opposite.
pipelines.add_command(click.Command("unpause", callback=resume.callback, params=resume.params, hidden=True))
