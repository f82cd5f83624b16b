"""Values in the words and spellings that people read."""

import re
from collections.abc import Iterable
from datetime import datetime, time, timedelta

_LONG_DIGEST = re.compile(r"([0-9a-f]{12})[0-9a-f]{28,}(\+\w+)?")
_MIDNIGHT = time()
_SHORTEST_DAY = timedelta(hours=22)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def version(code_version: str | None) -> str:
    """A long commit shows as its first 12 characters, which the ledger accepts in its place."""
    if code_version is None:
        return "unknown"
    long = len(code_version) >= 40 and _LONG_DIGEST.fullmatch(code_version)
    return long[1] + (long[2] or "") if long else code_version


def moment(at: datetime | None) -> str:
    return at.isoformat(" ", "seconds").replace("+00:00", "Z") if at else ""


def minute(at: datetime) -> str:
    return at.isoformat(" ", "seconds" if at.second else "minutes").replace("+00:00", "Z")


def logical_date(start: datetime, end: datetime | None = None) -> str:
    """A day alone where that says it all: at midnight, for an interval of a day or more."""
    if start.time() == _MIDNIGHT and (end is None or end - start >= _SHORTEST_DAY):
        return start.date().isoformat()
    return minute(start)


def dates(first: datetime, last: datetime) -> str:
    """A range of logical dates, both included."""
    spell = logical_date if first.time() == last.time() == _MIDNIGHT else minute
    return spell(first) if first == last else f"{spell(first)} to {spell(last)}"


def span(start: datetime, end: datetime) -> str:
    """A stretch of time that excludes its end."""
    if start < end and start.time() == end.time() == _MIDNIGHT:
        first, last = start.date(), end.date() - timedelta(days=1)
        return f"{first}" if first == last else f"{first} to {last}"
    return minute(start) if start == end else f"{minute(start)} until {minute(end)}"


def some(items: Iterable[object], most: int = 5) -> str:
    listed = list(map(str, items))
    return ", ".join(listed[:most]) + (f" and {len(listed) - most:,} more" if listed[most:] else "")
