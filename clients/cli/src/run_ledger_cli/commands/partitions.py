import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import click

from run_ledger.formatting import describe, humanize
from run_ledger.models import Partition, PartitionStatus
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.common import (
    as_of_options,
    date_options,
    key_option,
    listing_options,
    output_option,
    written_options,
)
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list
from run_ledger_cli.output.table import Columns, IfAny
from run_ledger_cli.output.terminal import dim, say, state
from run_ledger_cli.views.calendar import show_calendar

COLUMNS: Columns[Partition] = {
    IfAny("KEY"): lambda partition: partition.key,
    IfAny("LOGICAL DATE"): lambda partition: humanize.logical_date(
        partition.logical_date, partition.interval_end
    ),
    "STATUS": lambda partition: state(partition.status),
    "CODE": lambda partition: _code(partition),
    "RUN": lambda partition: partition.run_id,
    "LAST SUCCESS": lambda partition: _last_success(partition),
    "NOTE": lambda partition: _flags(partition),
}


@dataclass
class Invalidated:
    pipeline: str
    partitions: int


@dataclass
class Marked:
    pipeline: str
    partitions: int
    status: str


@click.group()
def partitions() -> None:
    """See what each interval of data holds, and correct that by hand."""


@partitions.command("list")
@click.argument("pipeline")
@date_options()
@key_option()
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the latest so many.")
@click.option("--late", is_flag=True, help="Only those that missed their deadline and have yet to succeed.")
@click.option("--produced-by", multiple=True, metavar="V", help="Only what V may have written. Repeatable.")
@written_options
@as_of_options
@click.option("--calendar", is_flag=True, help="Draw a calendar instead of a table.")
@listing_options
@ledger_options
def list_partitions(calendar: bool, output: str, **filters: Any) -> None:
    """List a pipeline's partitions by key and date, missing ones included."""
    if calendar and output != "table":
        raise click.UsageError(f"A calendar cannot be drawn as {output}. Leave out -o or --calendar.")
    ledger = reader()
    if calendar and filters["limit"] is not None and ledger.get_pipeline(filters["pipeline"]).keyed:
        raise click.UsageError("--limit would leave keys out of a day's mark. Use --last or dates instead.")
    found = ledger.list_partitions(**filters)
    if_empty = "No partitions found."
    if filters["late"]:
        if_empty = "No partition is late."
    elif not any(filters[name] for name in ("from_date", "produced_by", "written_after", "written_before")):
        if_empty += " Give --from-date and --to-date to see a range that has never run."
    if calendar:
        show_calendar(found, if_empty)
    else:
        emit_list(output, Partition, found, COLUMNS, if_empty)


@partitions.command()
@click.argument("pipeline")
@date_options()
@key_option()
@click.option("--reason", metavar="TEXT", help="Why, for the audit.")
@output_option
@ledger_options
def invalidate(pipeline: str, output: str, **request: Any) -> None:
    """Mark partitions as stale, because their source was corrected."""
    result = Invalidated(pipeline, writer().invalidate_partitions(pipeline, **request))
    emit(output, result, lambda _: _show_invalidated(result, request["keys"] or ()))


@partitions.command()
@click.argument("pipeline")
@date_options()
@key_option()
@click.option(
    "--status",
    required=True,
    type=click.Choice(["succeeded", "failed"], case_sensitive=False),
    help="Succeeded clears any taint.",
)
@click.option("--reason", required=True, metavar="TEXT", help="Why, for the audit.")
@output_option
@ledger_options
def mark(pipeline: str, status: str, output: str, **request: Any) -> None:
    """Record your word for data that you mended, accepted or found wrong by hand."""
    marked = Marked(pipeline, writer().mark_partitions(pipeline, status=status, **request), status)
    emit(output, marked, _show_marked)


def _show_marked(result: Marked) -> None:
    say(
        f"Marked {humanize.count(result.partitions, 'partition')} of {result.pipeline} as ",
        state(result.status),
        ".",
    )


def _show_invalidated(result: Invalidated, keys: Sequence[str]) -> None:
    say(f"Invalidated {humanize.count(result.partitions, 'partition')} of {result.pipeline}.")
    chosen = "".join(f" --key {shlex.quote(key)}" for key in keys)
    say(dim(f"Rerun what is stale with `run-ledger backfill create {result.pipeline}{chosen} --stale`."))


def _code(partition: Partition) -> str | None:
    has_run = partition.status in (PartitionStatus.SUCCEEDED, PartitionStatus.PARTIAL, PartitionStatus.FAILED)
    return humanize.version(partition.code_version) if has_run or partition.code_version else None


def _last_success(partition: Partition) -> str | None:
    if not (last := partition.last_success):
        return None
    if last.run_id == partition.run_id:
        return humanize.timestamp(last.ended_at)
    return f"{humanize.timestamp(last.ended_at)} (run {last.run_id}, {humanize.version(last.code_version)})"


def _flags(partition: Partition) -> str | None:
    others = {"late": partition.late, "input tainted": partition.input_tainted, "retired": partition.retired}
    words = [*describe.partition_doubts(partition), *(word for word, holds in others.items() if holds)]
    return state(words[0], ", ".join(words)) if words else None
