from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, BinaryIO

import click

from run_ledger.formatting import describe, humanize
from run_ledger.models import AddedKeys, Key
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.common import (
    F,
    listing_options,
    non_empty,
    output_option,
    request_id_option,
    together,
)
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list
from run_ledger_cli.output.table import Columns
from run_ledger_cli.output.terminal import say, state, warn

COLUMNS: Columns[Key] = {
    "KEY": lambda key: key.key,
    "STATE": lambda key: state("cancelled", "retired") if key.retired_at else state("active", "live"),
    "START DATE": lambda key: humanize.logical_date(key.start_date),
    "SUCCEEDED": lambda key: key.succeeded,
    "FAILED": lambda key: key.failed or None,
    "TAINTED": lambda key: key.tainted or None,
    "UNPLACED": lambda key: key.unplaced or None,
    "STALE": lambda key: key.stale or None,
    "LATE": lambda key: key.late or None,
    "UNFINISHED": lambda key: key.unfinished or None,
    "ADDED": lambda key: humanize.timestamp(key.added_at),
    "RETIRED": lambda key: humanize.timestamp(key.retired_at),
}


@dataclass
class Retired:
    pipeline: str
    keys: list[str]
    unfinished: int


def _key_arguments(command: F) -> F:
    return together(
        click.argument("pipeline"),
        click.argument("typed", nargs=-1, metavar="[KEY]..."),
        click.option(
            "--from-file",
            type=click.File("rb"),
            metavar="FILE",
            help="Also each line of this file, or of standard input for `-`.",
        ),
        request_id_option,
    )(command)


@click.group()
def keys() -> None:
    """Add, retire and list a pipeline's keys, such as its tenants."""


@keys.command()
@_key_arguments
@click.option("--start-date", type=non_empty, metavar="DATE", help="Their first date, if not the pipeline's.")
@output_option
@ledger_options
def add(pipeline: str, typed: Sequence[str], from_file: BinaryIO | None, output: str, **request: Any) -> None:
    """Add keys to a pipeline with dynamic keys, or bring retired ones back."""
    given = _read_keys(typed, from_file)
    result = writer().add_keys(pipeline, given, **request)
    emit(output, result, lambda _: _show_added(pipeline, result, len(given)))


@keys.command()
@_key_arguments
@output_option
@ledger_options
def retire(
    pipeline: str, typed: Sequence[str], from_file: BinaryIO | None, output: str, **request: Any
) -> None:
    """Stop scheduling keys. Their history stays, and repairs still reach it."""
    given = _read_keys(typed, from_file)
    emit(output, Retired(pipeline, given, writer().retire_keys(pipeline, given, **request)), _show_retired)


@keys.command("list")
@click.argument("pipeline")
@listing_options
@ledger_options
def list_keys(pipeline: str, limit: int | None, output: str) -> None:
    """List a pipeline's keys, retired ones included."""
    found = reader().list_keys(pipeline, count_doubts=True, limit=limit)
    emit_list(output, Key, found, COLUMNS, f"{pipeline} has no keys.")


def _read_keys(typed: Sequence[str], file: BinaryIO | None) -> list[str]:
    try:
        lines = file.read().decode("utf-8-sig").replace("\r\n", "\n").split("\n") if file else []
    except UnicodeDecodeError:
        raise click.UsageError("--from-file takes UTF-8 text, with one key on each line.") from None
    if not (given := [*typed, *filter(str.strip, lines)]):
        raise click.UsageError("Give at least one key, as an argument or as a line of --from-file.")
    return given


def _show_added(pipeline: str, result: AddedKeys, given: int) -> None:
    say(f"Added {humanize.keys(result.added) or 'no key'} to {pipeline}.")
    if known := given - len(result.added):
        say(f"{humanize.count(known, 'key')} {'was' if known == 1 else 'were'} live already.")
    if result.catchup_runs:
        say(f"Catchup creates {humanize.count(result.catchup_runs, 'run')}.")
    if result.backfill:
        say("To run the history:")
        say("  ", describe.backfill_command(result.backfill))
    for warning in result.warnings:
        warn(warning)


def _show_retired(result: Retired) -> None:
    say(f"Retired {humanize.keys(result.keys)} of {result.pipeline}. The history stays.")
    if result.unfinished:
        say(f"{humanize.count(result.unfinished, 'unfinished run')} will still go on, unless cancelled.")
