import asyncio
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from run_ledger.formatting.suggestions import suggestion
from run_ledger_cli.connection import endpoint
from run_ledger_cli.notify.destinations import VARIABLE, Destination, read_destinations
from run_ledger_cli.notify.messages import TEST
from run_ledger_cli.notify.news import Topic
from run_ledger_cli.notify.outbox import Pace
from run_ledger_cli.notify.state_file import STATE_VARIABLE, default_path
from run_ledger_cli.options.common import log_level_option
from run_ledger_cli.options.connection import address_options
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.terminal import say, state

if TYPE_CHECKING:
    from run_ledger.transport.endpoint import Endpoint
    from run_ledger_cli.notify.notifier import Settings

_DAY_S = 86_400


def _read_topics(_: click.Context, __: click.Parameter, values: Sequence[str]) -> list[Topic]:
    words, known = (
        [word.strip() for value in values for word in value.split(",")],
        [str(item) for item in Topic],
    )
    for word in words:
        if word not in known:
            raise click.BadParameter(f"{word!r} is not one of {', '.join(known)}.{suggestion(word, known)}")
    return [topic for topic in Topic if topic in words or not words]


@click.command()
@click.option(
    "--pipeline",
    "pipelines",
    multiple=True,
    metavar="P",
    envvar="RUN_LEDGER_NOTIFY_PIPELINE",
    help="Only this pipeline, or those that match a pattern such as 'orders_*'. Repeatable.",
)
@click.option(
    "--on",
    "topics",
    multiple=True,
    metavar="TOPICS",
    envvar="RUN_LEDGER_NOTIFY_ON",
    callback=_read_topics,
    help=f"Only these, with commas between them: {', '.join(Topic)}.",
)
@click.option("--test", is_flag=True, help="Send a test message to each URL, and exit.")
@click.option(
    "--state",
    "path",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar=STATE_VARIABLE,
    help="Where it keeps its place. The default is in ~/.local/state/run-ledger.",
)
@click.option(
    "--gather",
    type=click.IntRange(0, _DAY_S),
    default=Pace.gather_s,
    show_default=True,
    metavar="SECONDS",
    help="How long a message waits for more.",
)
@click.option(
    "--repeat",
    type=click.IntRange(0, _DAY_S),
    default=Pace.repeat_s,
    show_default=True,
    metavar="SECONDS",
    help="How long more of the same waits after a message.",
)
@address_options(hidden=False)
@log_level_option
def notify(
    pipelines: Sequence[str],
    topics: list[Topic],
    test: bool,
    path: Path | None,
    gather: int,
    repeat: int,
    log_level: str,
) -> None:
    """Tell people of failures, lateness and backfills.

    It sends to the Apprise URLs in RUN_LEDGER_NOTIFY, with spaces between them, and goes on from where it
    stopped.
    """
    from run_ledger_cli.event_loop import run_loop
    from run_ledger_cli.notify.notifier import Settings
    from run_ledger_cli.output.logs import start_logging

    destinations = read_destinations(os.environ.get(VARIABLE, ""))
    if test:
        _test(destinations)
        return
    start_logging(log_level)
    ledger = endpoint()
    path = path or default_path(sorted(ledger.addresses), sorted(pipelines), topics)
    run_loop(_notify(ledger, Settings(destinations, path, pipelines, topics, Pace(gather, repeat))))


def _test(destinations: list[Destination]) -> None:
    causes = []
    for destination in destinations:
        causes.append(cause := destination.send(TEST))
        say(f"{destination.name}: ", state("failed", f"not sent: {cause}") if cause else "sent")
    if any(causes):
        click.get_current_context().exit(exit_codes.FAILED)


async def _notify(ledger: "Endpoint", settings: "Settings") -> None:
    from run_ledger_cli.event_loop import on_stop_signals, wait_for_first
    from run_ledger_cli.notify.notifier import notifying

    stop = asyncio.Event()
    on_stop_signals(stop.set)
    async with notifying(ledger, settings) as notifier:
        await wait_for_first(notifier.run(), stop.wait())
