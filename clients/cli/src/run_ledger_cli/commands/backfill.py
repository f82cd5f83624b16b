from collections.abc import Sequence
from typing import Any

import click

from run_ledger.client import Client
from run_ledger.models import Backfill, BackfillState, CreatedBackfill
from run_ledger_cli.connection import live_client, reader, writer
from run_ledger_cli.options.backfill import (
    backfill_arguments,
    backfill_options,
    pacing_options,
    updatable_options,
)
from run_ledger_cli.options.common import (
    ID,
    enum_choice,
    key_option,
    listing_options,
    merge_params,
    output_option,
    request_options,
    show_plan_option,
)
from run_ledger_cli.options.connection import address_options, ledger_options
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.formats import emit, emit_list
from run_ledger_cli.output.progress import Progress
from run_ledger_cli.output.terminal import dim, note, say
from run_ledger_cli.views import backfill as view
from run_ledger_cli.views.plan import emit_dry_run

backfill_id_argument = click.argument("backfill_id", metavar="ID", type=ID)
wait_option = click.option("--wait", is_flag=True, help="Follow it until it ends or needs a person.")


@click.group()
def backfill() -> None:
    """Run past partitions, and steer that work."""


@backfill.command()
@click.argument("pipeline", required=False)
@click.option("--dag-id", metavar="PIPELINE", help="Airflow's way to name the pipeline.")
@wait_option
@backfill_options
@output_option
@ledger_options
def create(
    pipeline: str | None, dag_id: str | None, wait: bool, dry_run: bool, output: str, **options: Any
) -> None:
    """Queue runs for a pipeline's past partitions."""
    names = {pipeline, dag_id} - {None}
    if len(names) != 1:
        raise click.UsageError("Name one pipeline, as PIPELINE or with --dag-id.")
    _request(str(names.pop()), backfill_arguments(options), output, dry_run=dry_run, wait=wait)


@backfill.command()
@backfill_id_argument
@show_plan_option
@wait_option
@key_option("Only the failures of this key. Repeatable.")
@pacing_options
@request_options
@output_option
@ledger_options
def rerun(backfill_id: int, dry_run: bool, wait: bool, output: str, **options: Any) -> None:
    """Rerun what an ended backfill left failed, as a new backfill.

    It keeps that one's pace, stages, code version, parameters and reason, unless you give others.
    """
    pipeline, arguments = reader().get_backfill(backfill_id).pipeline, merge_params(options)
    _request(pipeline, arguments | {"rerun_of": backfill_id}, output, dry_run=dry_run, wait=wait)


def _request(name: str, arguments: dict[str, Any], output: str, *, dry_run: bool, wait: bool) -> None:
    if dry_run:
        del arguments["request_id"]
        emit_dry_run(output, reader().plan_backfill(name, list_partitions=output != "table", **arguments))
        return

    ledger = live_client("--wait") if wait else writer()
    created = ledger.create_backfill(name, **arguments)
    if not wait:
        emit(output, created, _show_created_with_advice)
        return
    if output == "table":
        view.show_created(created)
    settled = _follow(ledger, created.ids)
    if output == "table":
        _show_outcomes(settled)
    else:
        emit(output, created.updated_with(settled), view.show_created)
    exit_codes.leave(exit_codes.for_backfills(settled))


@backfill.command("list")
@click.argument("pipeline", required=False)
@click.option("--state", "states", multiple=True, type=enum_choice(BackfillState), help="Repeatable.")
@click.option("--newest-first", is_flag=True, help="Reverse the order.")
@listing_options
@ledger_options
def list_backfills(output: str, **filters: Any) -> None:
    """List backfills, oldest first."""
    emit_list(output, Backfill, reader().list_backfills(**filters), view.COLUMNS, "No backfills found.")


@backfill.command()
@backfill_id_argument
@output_option
@ledger_options
def show(backfill_id: int, output: str) -> None:
    """Show a backfill's progress, what holds it, and what happens next."""
    emit(output, reader().get_backfill(backfill_id), view.show_backfill)


@backfill.command()
@backfill_id_argument
@output_option
@address_options()
def wait(backfill_id: int, output: str) -> None:
    """Follow a backfill until it ends or needs a person.

    Exits 0 if it succeeded, 3 if it is paused or awaits approval, and otherwise 1.
    """
    settled = _follow(live_client("wait"), [backfill_id])
    emit(output, settled[0], view.show_backfill)
    exit_codes.leave(exit_codes.for_backfills(settled))


@backfill.command()
@backfill_id_argument
@click.option("--reason", metavar="TEXT", help="Why, for whoever finds it paused.")
@output_option
@ledger_options
def pause(output: str, **request: Any) -> None:
    """Start no more of its runs. Running jobs finish."""
    emit(output, writer().pause_backfill(**request), view.show_backfill)


@backfill.command()
@backfill_id_argument
@click.option("--retry-failed", is_flag=True, help="Also rerun its failed runs.")
@click.option("--force", is_flag=True, help="Rerun them even if the pipeline is not idempotent.")
@click.option("--allow-side-effects", is_flag=True, help="Rerun them even if it has side effects.")
@output_option
@ledger_options
def resume(output: str, **request: Any) -> None:
    """Let a paused backfill go on."""
    emit(output, writer().resume_backfill(**request), view.show_backfill)


@backfill.command()
@backfill_id_argument
@click.option("--stop-running", is_flag=True, help="Also kill its running jobs.")
@output_option
@ledger_options
def cancel(output: str, **request: Any) -> None:
    """Cancel its queued runs, and those downstream of it."""
    emit(output, writer().cancel_backfill(**request), view.show_backfill)


@backfill.command()
@backfill_id_argument
@updatable_options
@output_option
@ledger_options
def update(backfill_id: int, output: str, **pacing: Any) -> None:
    """Change its pacing while it runs.

    An empty value, as in --window '', turns an option off.
    """
    if all(value is None for value in pacing.values()):
        raise click.UsageError("Give an option to change, such as --max-active-runs.")
    emit(output, writer().update_backfill(backfill_id, **pacing), view.show_backfill)


@backfill.command()
@backfill_id_argument
@click.option("--stage", type=ID, metavar="N", help="Refuse unless this is the stage that would open.")
@output_option
@ledger_options
def approve(backfill_id: int, stage: int | None, output: str) -> None:
    """Let its next stage open."""
    emit(output, writer().approve_backfill(backfill_id, stage=stage), view.show_backfill)


def _show_created_with_advice(created: CreatedBackfill) -> None:
    view.show_created(created)
    if created.id:
        view.show_unusual_holds(created)
        say(dim(f"Follow it with `run-ledger backfill wait {created.id}`."))


def _show_outcomes(backfills: Sequence[Backfill]) -> None:
    for settled in backfills:
        view.show_outcome(settled)
        view.show_next_step(settled)


def _follow(ledger: Client, ids: Sequence[int]) -> list[Backfill]:
    """Wait for each in turn. Once one needs a person, the rest depend on it, so they are only fetched."""
    settled: list[Backfill] = []
    try:
        for backfill_id in ids:
            if any(earlier.needs_person for earlier in settled):
                settled.append(ledger.get_backfill(backfill_id))
                continue
            with Progress() as progress:
                for latest in ledger.watch_backfill(backfill_id):
                    view.report_progress(progress, latest)
            settled.append(latest)
    except KeyboardInterrupt:
        note(f"Stopped waiting. The backfill goes on; `run-ledger backfill cancel {ids[0]}` ends it.")
        raise
    return settled
