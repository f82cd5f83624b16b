"""An event as a row."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from run_ledger.export import to_json
from run_ledger.records import Event
from run_ledger_cli import wording
from run_ledger_cli.table import Columns
from run_ledger_cli.terminal import bold, dim, say

_IN_OTHER_COLUMNS = ("pipeline", "run_id")


def details(event: Event) -> str:
    return " ".join(_pairs(event.details))


COLUMNS: Columns[Event] = {
    "POSITION": lambda event: event.position,
    "TIME": lambda event: wording.moment(event.time),
    "TYPE": lambda event: event.type,
    "ACTOR": lambda event: event.actor,
    "PIPELINE": lambda event: event.pipeline,
    "RUN": lambda event: event.run_id,
    "DETAILS": details,
}


def show_line(event: Event) -> None:
    """For a stream, where no later row is known to align with."""
    subject = " ".join(filter(None, [event.pipeline, f"run {event.run_id}" if event.run_id else None]))
    said = "  ".join(filter(None, [subject, f"by {event.actor}"]))
    say(
        dim(f"{event.position:>6}  {wording.moment(event.time)}  "),
        bold(f"{event.type:17}"),
        f"  {said}  ",
        dim(details(event)),
    )


def _pairs(fields: dict[str, Any]) -> Iterator[str]:
    for name, value in fields.items():
        if not value or name in _IN_OTHER_COLUMNS:
            continue
        if isinstance(value, dict):
            yield from _pairs(value) if name not in ("params", "output") else [f"{name}={to_json(value)}"]
        elif isinstance(value, datetime):
            yield f"{name}={wording.minute(value).replace(' ', 'T')}"
        elif isinstance(value, timedelta):
            yield f"{name}={value.total_seconds():g}s"
        elif isinstance(value, list) and len(value) > 3:
            yield f"{name}=[{len(value):,} items]"
        else:
            yield f"{name}={wording.version(value) if isinstance(value, str) else to_json(value)}"
