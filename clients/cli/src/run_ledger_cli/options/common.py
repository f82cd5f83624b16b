"""Options that several commands share."""

import json
from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

import click

from run_ledger.transport.endpoint import DEFAULT_ADDRESS

F = TypeVar("F", bound=Callable[..., Any])

ID = click.IntRange(1, 2**63 - 1)


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def non_empty(text: str) -> str:
    """For a filter. An unset shell variable would make it empty, and so select everything."""
    if not text.strip():
        raise click.BadParameter("it is empty.")
    return text


def enum_choice(states: type[StrEnum]) -> click.Choice[str]:
    return click.Choice([str(member) for member in states], case_sensitive=False)


def output_option(command: F) -> F:
    choice = click.Choice(["table", "json", "csv"], case_sensitive=False)
    return click.option("-o", "--output", type=choice, default="table", help="The format.")(command)


def listing_options(command: F) -> F:
    limit = click.option("--limit", type=click.IntRange(min=0), metavar="N", help="Stop after so many.")
    return together(limit, output_option)(command)


def date_options(*, required: bool = False, airflow: bool = False) -> Callable[[F], F]:
    first = ["--from-date", "--start-date"] if airflow else ["--from-date"]
    last = ["--to-date", "--end-date"] if airflow else ["--to-date"]
    return together(
        click.option(
            *first, type=non_empty, metavar="DATE", required=required, help="The first logical date."
        ),
        click.option(
            *last, type=non_empty, metavar="DATE", required=required, help="The last one, itself included."
        ),
    )


def key_option(help: str = "Only this key, and not every live one. Repeatable.") -> Callable[[F], F]:
    return click.option(
        "--key",
        "keys",
        type=non_empty,
        multiple=True,
        metavar="K",
        callback=lambda _context, _option, keys: keys or None,
        help=help,
    )


def written_options(command: F) -> F:
    return together(
        click.option(
            "--written-after", type=non_empty, metavar="TIME", help="Only what was written from then on."
        ),
        click.option(
            "--written-before", type=non_empty, metavar="TIME", help="Only what was written before then."
        ),
    )(command)


def commit_range_options(command: F) -> F:
    settings: dict[str, Any] = {"type": non_empty, "multiple": True, "metavar": "COMMIT"}
    return together(
        click.option("--introduced", help="The commit that brought the bug. Repeatable.", **settings),
        click.option("--fixed", help="The commit that fixed or reverted it. Repeatable.", **settings),
    )(command)


def as_of_options(command: F) -> F:
    return together(
        click.option(
            "--as-of", type=non_empty, metavar="TIME", help="As things stood then, or at the end of that day."
        ),
        click.option("--as-of-position", type=int, metavar="N", help="As they stood just after this event."),
    )(command)


def log_level_option(command: F) -> F:
    choice = click.Choice(["debug", "info", "warning", "error"], case_sensitive=False)
    return click.option(
        "--log-level", type=choice, default="info", envvar="RUN_LEDGER_LOG_LEVEL", help="The least to log."
    )(command)


def listen_option(command: F) -> F:
    return click.option(
        "--listen",
        metavar="HOST:PORT",
        envvar="RUN_LEDGER_LISTEN",
        default=DEFAULT_ADDRESS,
        show_default=True,
        help="Where the ledger listens.",
    )(command)


def slots_option(default: int) -> Callable[[F], F]:
    return click.option(
        "--slots",
        type=click.IntRange(min=1),
        metavar="N",
        default=default,
        show_default=True,
        envvar="RUN_LEDGER_SLOTS",
        help="How many jobs run at once.",
    )


def show_plan_option(command: F) -> F:
    return click.option("--dry-run", is_flag=True, help="Show the plan, and record nothing.")(command)


def request_id_option(command: F) -> F:
    help = "Repeating a request with this id does nothing more."
    return click.option("--request-id", metavar="ID", help=help)(command)


def request_options(command: F) -> F:
    """For a request that creates runs. `merge_params` turns two of these into one argument."""
    return together(
        click.option("--param", multiple=True, metavar="K=V", help="A text parameter. Repeatable."),
        click.option("--dag-run-conf", "--conf", metavar="JSON", help="Parameters as a JSON object."),
        click.option("--reason", metavar="TEXT", help="Why, for the audit."),
        click.option("--force", is_flag=True, help="Rerun partitions of a pipeline that is not idempotent."),
        click.option("--allow-side-effects", is_flag=True, help="Accept the pipeline's side effects."),
        request_id_option,
    )(command)


def merge_params(options: dict[str, Any]) -> dict[str, Any]:
    """The options, with `--dag-run-conf` and `--param` as `params`."""
    options = dict(options)
    try:
        params = json.loads(options.pop("dag_run_conf") or "{}", object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise click.UsageError(f"--dag-run-conf is not JSON: {error}.") from None
    if not isinstance(params, dict):
        raise click.UsageError('--dag-run-conf takes a JSON object, such as {"region": "eu"}.')
    pairs = list(params.items())
    for pair in options.pop("param"):
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise click.UsageError(f"--param takes NAME=VALUE, and {pair!r} is not that.")
        pairs.append((name, value))
    return options | {"params": _without_repeats(pairs) or None}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    params: dict[str, Any] = {}
    for name, value in pairs:
        if name in params:
            raise click.UsageError(
                f"The parameter {name!r} is given more than once, and takes one value. "
                "For several, give a JSON list in --dag-run-conf."
            )
        params[name] = value
    return params
