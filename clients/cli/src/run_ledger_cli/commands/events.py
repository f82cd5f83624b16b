import sys
from itertools import islice
from typing import Any

import click

from run_ledger.models import Event
from run_ledger_cli.connection import live_client, reader
from run_ledger_cli.options.common import ID, listing_options
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit_list, emit_stream
from run_ledger_cli.views.event import COLUMNS, show_line


@click.group()
def events() -> None:
    """Read the log."""


@events.command("list")
@click.option("--after", type=click.IntRange(min=0), default=0, metavar="POSITION", help="Start after this.")
@click.option("--follow", "-f", is_flag=True, help="Wait for new events. JSON is then a line for each.")
@click.option("--pipeline", metavar="P", help="Only this pipeline's.")
@click.option("--run", "run_id", type=ID, metavar="ID", help="Only this run's.")
@click.option("--type", "types", multiple=True, metavar="TYPE", help="Such as attempt_ended. Repeatable.")
@listing_options
@ledger_options
def list_events(follow: bool, limit: int | None, output: str, **filters: Any) -> None:
    """List events in order."""
    ledger = live_client("--follow") if follow else reader()
    found = islice(ledger.subscribe(follow=follow, **filters), limit)
    if not follow:
        emit_list(output, Event, found, COLUMNS, "No events found.")
    elif output != "table":
        emit_stream(output, Event, found)
    else:
        for event in found:
            show_line(event)
            sys.stdout.flush()
