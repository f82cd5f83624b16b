"""An event as a row."""

from run_ledger.formatting import describe, humanize
from run_ledger.models import Event
from run_ledger_cli.output.table import Columns
from run_ledger_cli.output.terminal import bold, dim, say

COLUMNS: Columns[Event] = {
    "POSITION": lambda event: event.position,
    "TIME": lambda event: humanize.timestamp(event.time),
    "TYPE": lambda event: event.type,
    "ACTOR": lambda event: event.actor,
    "PIPELINE": lambda event: event.pipeline,
    "RUN": lambda event: event.run_id,
    "DETAILS": describe.event_details,
}


def show_line(event: Event) -> None:
    """One event of a followed stream, where column widths cannot be known in advance."""
    subject = " ".join(filter(None, [event.pipeline, f"run {event.run_id}" if event.run_id else None]))
    said = "  ".join(filter(None, [subject, f"by {event.actor}"]))
    say(
        dim(f"{event.position:>6}  {humanize.timestamp(event.time)}  "),
        bold(f"{event.type:17}"),
        f"  {said}  ",
        dim(describe.event_details(event)),
    )
