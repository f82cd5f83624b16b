from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from run_ledger.formatting import humanize
from run_ledger.formatting.job_output import Piece, pieces
from run_ledger.models import Hold, Run, RunState, TriggeredRun
from run_ledger_cli.connection import reader, reads_database, writer
from run_ledger_cli.options.common import (
    ID,
    enum_choice,
    key_option,
    listing_options,
    merge_params,
    non_empty,
    output_option,
    request_options,
)
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list, emit_stream
from run_ledger_cli.output.terminal import dim, say
from run_ledger_cli.views import job_output
from run_ledger_cli.views.run import COLUMNS, show_details, show_headline, show_why

if TYPE_CHECKING:
    from run_ledger import Client

run_id_argument = click.argument("run_id", metavar="ID", type=ID)


@dataclass
class Why:
    id: int
    state: RunState
    hold: Hold | None


@dataclass
class Purged:
    attempts: int


@click.group()
def runs() -> None:
    """Look at runs, trigger one, or cancel one."""


@runs.command("list")
@click.argument("pipeline", required=False)
@key_option("Only this key's. Repeatable.")
@click.option("--state", "states", multiple=True, type=enum_choice(RunState), help="Repeatable.")
@click.option("--backfill", "backfill_id", type=ID, metavar="ID", help="Only this backfill's.")
@click.option("--code-version", metavar="V", help="Only those whose last attempt ran V.")
@click.option("--newest-first", is_flag=True, help="Reverse the order.")
@listing_options
@ledger_options
def list_runs(output: str, **filters: Any) -> None:
    """List runs, oldest first."""
    columns = {
        title: cell for title, cell in COLUMNS.items() if title != "PIPELINE" or not filters["pipeline"]
    }
    emit_list(output, Run, reader().list_runs(**filters), columns, "No runs found.")


@runs.command()
@run_id_argument
@output_option
@ledger_options
def show(run_id: int, output: str) -> None:
    """Tell a run's whole story."""
    emit(output, reader().get_run(run_id), show_details)


@runs.command()
@run_id_argument
@click.option("--attempt", type=click.IntRange(min=1), metavar="N", help="The default is the last.")
@click.option(
    "--task", type=non_empty, metavar="NAME", help="Only this task's, in the last attempt that ran it."
)
@click.option(
    "--follow",
    "-f",
    is_flag=True,
    help="Wait for more until the run ends. JSON is then a line for each piece.",
)
@output_option
@ledger_options
def logs(run_id: int, attempt: int | None, task: str | None, follow: bool, output: str) -> None:
    """Show a job's output."""
    chunks = reader().read_run_logs(run_id, attempt=attempt, task=task, follow=follow)
    if output == "table":
        job_output.show(run_id, task, chunks)
    elif follow:
        emit_stream(output, Piece, pieces(run_id, chunks))
    else:
        emit(output, job_output.whole(run_id, chunks), print)


@runs.command()
@run_id_argument
@output_option
@ledger_options
def why(run_id: int, output: str) -> None:
    """Say what keeps a run from starting, or from ending."""
    client = reader()
    run = client.get_run(run_id)
    emit(output, Why(run.id, run.state, run.hold), lambda _: show_why(run, partial(_is_disconnected, client)))


def _is_disconnected(client: "Client", worker: str) -> bool:
    return not reads_database() and all(each.name != worker for each in client.list_workers())


@runs.command()
@click.argument("pipeline")
@click.option(
    "--logical-date", type=non_empty, metavar="DATE", help="The partition, if not the one still open."
)
@key_option()
@click.option("--no-partition", is_flag=True, help="A run that belongs to none, so no repair can find it.")
@request_options
@output_option
@ledger_options
def trigger(output: str, **request: Any) -> None:
    """Queue one run now, or one for each key, under the guards of a backfill."""
    request = merge_params(request)
    emit(output, writer().trigger_run(**request), _show_with_advice)


@runs.command()
@run_id_argument
@output_option
@ledger_options
def cancel(run_id: int, output: str) -> None:
    """Cancel a queued run, or stop a running one."""
    emit(output, writer().cancel_run(run_id), _show_cancelled)


@runs.command()
@run_id_argument
@click.option("--reason", required=True, type=non_empty, help="How you know that the work is over.")
@output_option
@ledger_options
def abandon(run_id: int, reason: str, output: str) -> None:
    """Stop waiting for remote work whose end no worker can see.

    The attempt counts as lost, and a retry may start at once. So first make sure that the work is over.
    """
    emit(output, writer().abandon_run(run_id, reason=reason), show_headline)


@runs.command("purge-logs")
@click.argument("pipeline", required=False)
@click.option("--run", "run_id", type=ID, metavar="ID", help="Only this run's.")
@click.option("--before", metavar="DATE", help="Only that of attempts that started before then.")
@click.option("--all", "everything", is_flag=True, help="All of it, of every pipeline.")
@output_option
@ledger_options
def purge_logs(everything: bool, output: str, **filters: Any) -> None:
    """Delete stored job output. The history stays."""
    if everything == any(value is not None for value in filters.values()):
        raise click.UsageError("Say what to purge: either --all, or a PIPELINE, --run or --before.")
    purged = Purged(writer().purge_logs(**filters))
    emit(
        output, purged, lambda _: say(f"Deleted the output of {humanize.count(purged.attempts, 'attempt')}.")
    )


def _show_with_advice(run: TriggeredRun) -> None:
    show_headline(run)
    if others := run.run_ids[1:]:
        ids = f"runs {others[0]} to {others[-1]}" if others[1:] else f"run {others[0]}"
        say(f"  Also queued for {humanize.count(len(others), 'more key')}: {ids}.")
    if run.partial:
        say(
            "  Its partition is not due yet, so it stays partial until its schedule or a backfill runs it in full."
        )
    say(dim(f"Look at it with `run-ledger runs show {run.id}`."))


def _show_cancelled(run: Run) -> None:
    show_headline(run)
    if run.state == RunState.RUNNING:
        say("  Its worker has been told to stop it.")
