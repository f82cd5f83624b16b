"""The options of `backfill create`, which `run` shares. Each is named as the client's argument is."""

from collections.abc import Callable
from typing import Any

import click

from run_ledger.states import ReprocessBehavior
from run_ledger_cli.connection import F, together
from run_ledger_cli.options import date_options, filled, merge_params, request_options, words_of


def _switch(name: str, help: str) -> Callable[[F], F]:
    """On, off, or else as the pipeline's defaults say."""
    return click.option(f"--{name}/--no-{name}", default=None, help=help)


def pacing_options(command: F) -> F:
    return together(
        click.option("--max-active-runs", type=int, metavar="N", help="The most of its runs at once."),
        click.option("--max-failures", type=int, metavar="N", help="Pause after so many failures in a row."),
        click.option("--window", metavar="22:00-06:00", help="Start runs only between these local times."),
        click.option("--rate", metavar="60/hour", help="Start runs no faster than this."),
        click.option("--code-version", metavar="V", help="Run on this version of the code."),
    )(command)


def backfill_options(command: F) -> F:
    return together(
        date_options(airflow=True),
        click.option("--dry-run", is_flag=True, help="Show the plan, and record nothing."),
        click.option(
            "--reprocess-behavior",
            type=words_of(ReprocessBehavior),
            help="Which partitions that have run are run again. The default is none.",
        ),
        click.option(
            "--produced-by", type=filled, multiple=True, metavar="V", help="Rerun what V wrote. Repeatable."
        ),
        click.option("--stale", is_flag=True, help="Rerun stale partitions."),
        click.option("--downstream", is_flag=True, help="Also rerun what depends on these partitions."),
        _switch("run-backwards", "Start with the newest partition."),
        pacing_options,
        click.option("--stages", metavar="1,3,7", help="Stages of these sizes, and then the rest."),
        click.option("--chunk", type=int, metavar="N", help="Equal stages of this size."),
        click.option("--pause-between", metavar="DURATION", help="Rest between stages."),
        _switch("approve", "Wait for a person between stages."),
        _switch("verify-idempotent", "Run the first partition twice, and compare its digests."),
        click.option("--batch-size", metavar="N|1d", help="Cover this many partitions, or days, in a run."),
        request_options,
    )(command)


def backfill_arguments(options: dict[str, Any]) -> dict[str, Any]:
    if not (options["produced_by"] or options["stale"] or (options["from_date"] and options["to_date"])):
        raise click.UsageError(
            "Give both --from-date and --to-date, or select with --produced-by or --stale."
        )
    return merge_params(options)
