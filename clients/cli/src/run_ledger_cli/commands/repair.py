from pathlib import Path
from typing import Any

import click

from run_ledger.client import Client
from run_ledger.models import Repair
from run_ledger_cli.clone import clone_at
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.backfill import pacing_options
from run_ledger_cli.options.common import (
    commit_range_options,
    key_option,
    non_empty,
    output_option,
    request_id_option,
    show_plan_option,
    slots_option,
    written_options,
)
from run_ledger_cli.options.connection import connection_flags, ledger_options
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.formats import emit
from run_ledger_cli.output.progress import Progress
from run_ledger_cli.output.terminal import note
from run_ledger_cli.views import repair as view


@click.command()
@click.argument("pipelines", nargs=-1, type=non_empty, metavar="[PIPELINE]...")
@click.option("--all", is_flag=True, help="Every pipeline whose files an introducing commit changed.")
@commit_range_options
@click.option(
    "--produced-by",
    type=non_empty,
    multiple=True,
    metavar="V",
    help="A version that ran the bug. Repeatable.",
)
@written_options
@key_option("Rerun only this key. Bad code is still revoked for all. Repeatable.")
@click.option("--no-downstream", is_flag=True, help="Leave out the pipelines that depend on these.")
@click.option("--reason", metavar="TEXT", help="What went wrong. Needed to revoke anything.")
@show_plan_option
@click.option("--wait", is_flag=True, help="Follow it until it ends or needs a person.")
@click.option("--force", is_flag=True, help="Rerun the named pipelines even if they are not idempotent.")
@click.option("--allow-side-effects", is_flag=True, help="Accept the named pipelines' side effects.")
@pacing_options
@request_id_option
@click.option(
    "--file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="With --db: run the jobs of this pipeline file here, and wait for them.",
)
@slots_option(default=1)
@output_option
@ledger_options
def repair(
    dry_run: bool,
    wait: bool,
    request_id: str | None,
    file: Path | None,
    slots: int,
    output: str,
    **request: Any,
) -> None:
    """Revoke bad code, and rerun what it wrote and what was built on that.

    \b
      run-ledger repair orders --introduced 4f2a91c --fixed HEAD --reason "refunds were counted" --wait

    In a clone, commits may be any git revision. With no commits, versions or times, it reruns what is tainted
    already. Repeating the command carries on.

    With --wait it exits 0 only if nothing that it covers is tainted or unplaced, and 3 when it needs a person.
    """
    db = connection_flags().get("db")
    if bool(request["pipelines"]) == request["all"]:
        raise click.UsageError("Name the pipelines to repair, or give --all in their place.")
    if file and not db:
        raise click.UsageError("--file runs a worker with no server, so it needs --db.")
    if db and wait and not (file or dry_run):
        raise click.UsageError("With --db there is no worker to wait for. Give --file FILE to run one here.")
    request["repository"] = clone_at(file.parent if file else Path())

    if file:
        from run_ledger_cli.local.repair import plan_here, repair_here

        if dry_run:
            exit_codes.leave(view.emit_plan(output, plan_here(file, str(db), request)))
        exit_codes.leave(
            repair_here(file, str(db), request, request_id=request_id, slots=slots, output=output)
        )
    if dry_run:
        exit_codes.leave(view.emit_plan(output, reader().plan_repair(**request)))

    ledger = writer()
    created = ledger.create_repair(request_id=request_id, **request)
    is_under_way = created.id and not created.ended_at
    if is_under_way and not wait:
        emit(output, created, view.show_created_with_advice)
        return
    if is_under_way and output == "table":
        view.show_created(created)
    exit_codes.leave(view.emit_outcome(output, ledger, _follow(ledger, created)))


def _follow(ledger: Client, created: Repair) -> Repair:
    try:
        with Progress() as progress:
            for latest in ledger.watch_repair(created):
                view.report_progress(progress, created, latest)
    except KeyboardInterrupt:
        note("Stopped waiting. The repair goes on; repeat the command to follow it again.")
        raise
    return latest
