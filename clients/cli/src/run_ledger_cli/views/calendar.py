"""Partitions as a calendar: a row a month, or a row a day when a short range has several a day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from run_ledger.formatting import describe, humanize
from run_ledger.models import Partition
from run_ledger_cli.output.table import print_facts
from run_ledger_cli.output.terminal import dim, note, say, state

# A cell that stands for several partitions shows the first of these that any of them has.
_MARKS = {
    "failed": "✗",
    "late": "L",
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
_NOT_FINE = _URGENCY[: _URGENCY.index("succeeded")]
_MOST_DAYS_BY_HOUR = 62
_KEYS_SHOWN = 10


def show_calendar(partitions: Iterable[Partition], if_empty: str) -> None:
    days: dict[date, dict[int, int]] = {}
    by_key: dict[str | None, Counter[str]] = defaultdict(Counter)
    several_a_day, previous = False, None
    for partition in partitions:
        if partition.retired:
            continue
        condition = describe.partition_condition(partition)
        if partition.late and condition != "failed":
            condition = "late"
        by_key[partition.key][condition] += 1
        if at := partition.logical_date:
            hours = days.setdefault(at.date(), {})
            hours[at.hour] = min(_URGENCY.index(condition), hours.get(at.hour, len(_URGENCY)))
            several_a_day = several_a_day or previous == (partition.key, at.date())
            previous = partition.key, at.date()
    if not by_key:
        note(if_empty)
        return

    rows: dict[str, dict[int, int]] = {}
    by_hour = several_a_day and len(days) <= _MOST_DAYS_BY_HOUR
    for day, hours in sorted(days.items()):
        if by_hour:
            rows[f"{day} {day:%a}"] = hours
        else:
            rows.setdefault(f"{day.year} {day:%b}", {})[day.day] = min(hours.values())
    if rows:
        _show_grid(
            rows,
            range(24) if by_hour else range(1, 32),
            range(0, 24, 3) if by_hour else (1, *range(5, 31, 5)),
        )
        say()

    totals = sum(by_key.values(), Counter[str]())
    say(*_legend(totals, reversed(_MARKS)))
    if 0 < sum(map(len, rows.values())) < totals.total():
        across = f", across {len(by_key):,} keys" if len(by_key) > 1 else ""
        say(dim(f"Each mark is the most urgent of its {'hour' if by_hour else 'day'}{across}."))
    if len(by_key) > 1:
        _show_urgent_keys(by_key)


def _show_urgent_keys(by_key: dict[str | None, Counter[str]]) -> None:
    urgent = [key for key, counts in by_key.items() if key and any(counts[word] for word in _NOT_FINE)]
    urgent.sort(key=lambda key: [-by_key[key][word] for word in _NOT_FINE])
    if urgent:
        say()
    print_facts((key, _legend(by_key[key], _NOT_FINE)) for key in urgent[:_KEYS_SHOWN])
    if others := urgent[_KEYS_SHOWN:]:
        say(dim(f"  And {humanize.count(len(others), 'more key')}. --key draws one by itself."))


def _show_grid(rows: dict[str, dict[int, int]], columns: range, numbered: Iterable[int]) -> None:
    indent, numbers = max(map(len, rows)) + 2, set(numbered)
    say(dim(" " * indent + "".join(f"{column if column in numbers else '':<2}" for column in columns)))
    for label, cells in rows.items():
        words = [_URGENCY[cells[column]] if column in cells else None for column in columns]
        say(label.ljust(indent), *(state(word, f"{_MARKS[word]} ") if word else "  " for word in words))


def _legend(counts: Counter[str], words: Iterable[str]) -> list[str]:
    entries = ((state(word, _MARKS[word]), f" {counts[word]:,} {word}   ") for word in words if counts[word])
    return [part for entry in entries for part in entry]
