"""A bar for each partition, of a number that its job reported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from run_ledger.formatting import humanize
from run_ledger.models import AuditRow
from run_ledger_web.code_labels import Label
from run_ledger_web.strips import Axis


@dataclass
class Bar:
    left: float
    width: float
    top: float
    height: float
    colour: str
    title: str
    before: float | None
    """Where it reached before the repair. All of these are in percent."""


@dataclass
class NumberChart:
    name: str
    names: list[str]
    lowest: float
    highest: float
    bars: list[Bar]


def chart_of(
    rows: Sequence[AuditRow],
    name: str | None,
    axis: Axis,
    labels: Mapping[str | None, Label],
    repaired_at: datetime | None,
) -> NumberChart | None:
    """`rows` are successes, in the audit's order. None if they reported no number."""
    latest = {row.logical_date: row for row in rows}
    earlier = {row.logical_date: row for row in rows if repaired_at and row.started_at < repaired_at}
    names = sorted({each for row in latest.values() for each in row.output if _number(row, each) is not None})
    if not names:
        return None
    name = name if name and name in names else names[0]
    values = [_number(row, name) or 0 for row in (*latest.values(), *earlier.values())]
    lowest, highest = min(0, *values), max(0, *values)

    def top(value: float) -> float:
        return 100 * (highest - value) / ((highest - lowest) or 1)

    bars = []
    for date, row in latest.items():
        if not (date and row.interval_end) or (value := _number(row, name)) is None:
            continue
        before = _number(old, name) if (old := earlier.get(date)) and old is not row else None
        label = labels.get(row.fingerprint or row.code_version)
        was = "" if before is None else f"{humanize.number(before)} → "
        left, width = axis.place(date, row.interval_end)
        bars.append(
            Bar(
                left=left,
                width=width - 0.2 if width > 0.6 else width,
                top=top(max(value, 0)),
                height=abs(top(value) - top(0)),
                colour=f"v{label.colour}" if label else "",
                title=f"{humanize.logical_date(date, row.interval_end)} · {was}{humanize.number(value)}",
                before=None if before is None else top(before),
            )
        )
    return NumberChart(name, names, lowest, highest, bars)


def _number(row: AuditRow, name: str) -> float | None:
    value = row.output.get(name)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value if abs(value) < 1e300 else None
