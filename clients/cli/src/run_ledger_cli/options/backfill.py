"""The options of `backfill create`, which `run` shares. Each is named as the client's argument is."""

from collections.abc import Callable
from typing import Any

import click

from run_ledger.models import BACKFILL_OPTIONS, Option, ReprocessBehavior
from run_ledger_cli.options.common import (
    F,
    date_options,
    enum_choice,
    key_option,
    merge_params,
    non_empty,
    request_options,
    show_plan_option,
    together,
    written_options,
)


def _flag(option: Option) -> Callable[[F], F]:
    if option.kind == "switch":  # With neither form given, the pipeline's default applies.
        both = f"{option.flag}/--no-{option.flag.removeprefix('--')}"
        return click.option(both, default=None, help=option.help.text)
    kind = int if option.kind == "number" else str
    return click.option(option.flag, type=kind, metavar=option.help.metavar, help=option.help.text)


def updatable_options(command: F) -> F:
    return together(*(_flag(option) for option in BACKFILL_OPTIONS.values() if option.is_updatable))(command)


def pacing_options(command: F) -> F:
    return together(*map(_flag, BACKFILL_OPTIONS.values()))(command)


def backfill_options(command: F) -> F:
    return together(
        date_options(airflow=True),
        key_option(),
        show_plan_option,
        click.option(
            "--reprocess-behavior",
            type=enum_choice(ReprocessBehavior),
            help="Which partitions that have run are run again. The default is none.",
        ),
        click.option(
            "--produced-by",
            type=non_empty,
            multiple=True,
            metavar="V",
            help="Rerun what V wrote. Repeatable.",
        ),
        written_options,
        click.option("--stale", is_flag=True, help="Rerun stale partitions."),
        click.option("--downstream", is_flag=True, help="Also rerun what depends on these partitions."),
        pacing_options,
        request_options,
    )(command)


def backfill_arguments(options: dict[str, Any]) -> dict[str, Any]:
    selects = any(options[name] for name in ("produced_by", "written_after", "written_before", "stale"))
    # With neither date the ledger decides, since a partition that is only a key has none.
    if not selects and bool(options["from_date"]) != bool(options["to_date"]):
        raise click.UsageError(
            "Give both --from-date and --to-date, or select with --produced-by, --written-after or --stale."
        )
    return merge_params(options)
