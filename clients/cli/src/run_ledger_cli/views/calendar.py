"""Partitions as a calendar: a row a month, or a row a day when a short range has several a day."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from run_ledger.formatting import describe
from run_ledger.models import Partition
from run_ledger_cli.output.terminal import dim, note, say, state

# A cell that stands for several partitions shows the first of these that any of them has.
_MARKS = {
    "failed": "✗",
    "tainted": "!",
    "unplaced": "?",
    "stale": "~",
    "partial": "◐",
    "running": "▸",
    "queued": "○",
    "missing": "·",
    "succeeded": "■",
    "not_due": ">",
    "out_of_range": "-",
}
_URGENCY = list(_MARKS)
_MOST_DAYS_BY_HOUR = 62


def show_calendar(partitions: Iterable[Partition], if_empty: str) -> None:
    days: dict[date, dict[int, int]] = {}
    totals: Counter[str] = Counter()
    for partition in partitions:
        if not partition.retired:
            condition = describe.partition_condition(partition)
            totals[condition] += 1
            hours, hour = days.setdefault(partition.logical_date.date(), {}), partition.logical_date.hour
            hours[hour] = min(_URGENCY.index(condition), hours.get(hour, len(_URGENCY)))
    if not days:
        note(if_empty)
        return

    rows: dict[str, dict[int, int]] = {}
    by_hour = len(days) < totals.total() and len(days) <= _MOST_DAYS_BY_HOUR
    for day, hours in days.items():
        if by_hour:
            rows[f"{day} {day:%a}"] = hours
        else:
            rows.setdefault(f"{day.year} {day:%b}", {})[day.day] = min(hours.values())
    _show_grid(
        rows, range(24) if by_hour else range(1, 32), range(0, 24, 3) if by_hour else (1, *range(5, 31, 5))
    )

    say()
    say(*(part for word in reversed(_MARKS) if totals[word] for part in _legend(word, totals[word])))
    if sum(map(len, rows.values())) < totals.total():
        say(dim(f"Each mark is the most urgent of its {'hour' if by_hour else 'day'}."))


def _show_grid(rows: dict[str, dict[int, int]], columns: range, numbered: Iterable[int]) -> None:
    indent, numbers = max(map(len, rows)) + 2, set(numbered)
    say(dim(" " * indent + "".join(f"{column if column in numbers else '':<2}" for column in columns)))
    for label, cells in rows.items():
        words = [_URGENCY[cells[column]] if column in cells else None for column in columns]
        say(label.ljust(indent), *(state(word, f"{_MARKS[word]} ") if word else "  " for word in words))


def _legend(word: str, number: int) -> tuple[str, str]:
    return state(word, _MARKS[word]), f" {number:,} {word}   "
