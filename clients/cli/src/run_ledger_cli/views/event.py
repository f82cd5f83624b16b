"""An event as a row."""

from run_ledger import phrases, wording
from run_ledger.records import Event
from run_ledger_cli.table import Columns
from run_ledger_cli.terminal import bold, dim, say

COLUMNS: Columns[Event] = {
    "POSITION": lambda event: event.position,
    "TIME": lambda event: wording.moment(event.time),
    "TYPE": lambda event: event.type,
    "ACTOR": lambda event: event.actor,
    "PIPELINE": lambda event: event.pipeline,
    "RUN": lambda event: event.run_id,
    "DETAILS": phrases.details,
}


def show_line(event: Event) -> None:
    """For a stream, where no later row is known to align with."""
    subject = " ".join(filter(None, [event.pipeline, f"run {event.run_id}" if event.run_id else None]))
    said = "  ".join(filter(None, [subject, f"by {event.actor}"]))
    say(
        dim(f"{event.position:>6}  {wording.moment(event.time)}  "),
        bold(f"{event.type:17}"),
        f"  {said}  ",
        dim(phrases.details(event)),
    )
