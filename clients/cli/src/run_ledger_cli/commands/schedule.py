import time
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, pairwise
from typing import Any

import click

from run_ledger.formatting import humanize
from run_ledger.models import UpcomingRun
from run_ledger.transport.timestamps import to_datetime
from run_ledger_cli.options.common import date_options, listing_options
from run_ledger_cli.output.formats import export_list
from run_ledger_cli.output.table import print_table
from run_ledger_cli.output.terminal import bold, say
from run_ledger_cli.views.pipeline import UPCOMING


@dataclass
class Interval:
    start: datetime
    end: datetime
    run_after: datetime


@click.group()
def schedule() -> None:
    """Try a schedule, with no server."""


@schedule.command()
@click.argument("schedule")
@date_options(required=True)
@click.option("--timezone", default="", metavar="ZONE", help="An IANA zone. The default is UTC.")
@click.option("--start-date", default="", metavar="DATE", help="Where a duration's grid is anchored.")
@click.option("--delay", default="", metavar="DURATION", help="How long after its end an interval runs.")
@click.option(
    "--exclude", multiple=True, metavar="DATE", help="A date, time or cron with no tick. Repeatable."
)
@click.option(
    "--holidays", multiple=True, metavar="NAME", help="A market or country, such as NYSE. Repeatable."
)
@listing_options
def preview(schedule: str, limit: int | None, output: str, **settings: Any) -> None:
    """Show when each run starts, and which data it covers.

    SCHEDULE is a cron in quotes, a preset such as @daily, or a duration such as 6h.
    Separate several crons with semicolons.
    """
    from run_ledger_server.domain.preview import preview_schedule

    found = preview_schedule(schedule, now_us=time.time_ns() // 1000, **settings)
    times = (
        [to_datetime(time_us, found.timezone) for time_us in (start_us, end_us, end_us + found.delay_us)]
        for start_us, end_us in islice(pairwise(found.boundaries_us), limit)
    )
    if output != "table":
        export_list(output, Interval, (Interval(*three) for three in times))
        return
    runs = humanize.count(max(len(found.boundaries_us) - 1, 0), "run")
    say(bold(found.description), f" ({found.timezone}): {runs}")
    print_table(UPCOMING, (UpcomingRun(*three) for three in times))
