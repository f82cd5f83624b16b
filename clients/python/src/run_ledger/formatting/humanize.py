"""Single values for people to read: counts, versions, dates and lists."""

import re
import shlex
from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta

_LONG_DIGEST = re.compile(r"((?:sha256:)?[0-9a-f]{12})[0-9a-f]{28,}(\+\w+)?")
_JUMP = 0.1
_MIDNIGHT = time()
_SHORTEST_DAY = timedelta(hours=22)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def number(value: float) -> str:
    """A number that a job reported, with about four digits if it is not whole."""
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e15 else f"{value:.4g}"


def change(before: float, after: float) -> str:
    """A percentage, or the plain difference from zero."""
    sign, difference = "+" if after >= before else "-", abs(after - before)
    if not before:
        return sign + number(difference)
    percent = 100 * difference / abs(before)
    return f"{sign}{percent:,.0f}%" if percent >= 10 else f"{sign}{percent:.2g}%"


def jump(before: float | None, now: float) -> str | None:
    """The change in a reported number, if it is large enough to stand out."""
    if before is None or now == before or abs(now - before) < _JUMP * abs(before):
        return None
    return f"{'▲' if now > before else '▼'} {change(before, now)}"


def version(code_version: str | None) -> str:
    """A long commit or digest shows as its first 12 characters, which the ledger accepts in its place."""
    if code_version is None:
        return "unknown"
    long = len(code_version) >= 40 and _LONG_DIGEST.fullmatch(code_version)
    return long[1] + (long[2] or "") if long else code_version


def versions(code_versions: Iterable[str]) -> str:
    return first_few(version(each or None) for each in code_versions)


def timestamp(at: datetime | None) -> str:
    return at.isoformat(" ", "seconds").replace("+00:00", "Z") if at else ""


def short_timestamp(at: datetime) -> str:
    """It leaves out seconds that are zero."""
    return at.isoformat(" ", "seconds" if at.second else "minutes").replace("+00:00", "Z")


def logical_date(start: datetime | None, end: datetime | None = None) -> str:
    """Only the day for an interval of a day or more that starts at midnight, and otherwise the time too."""
    if start is None:
        return ""
    if start.time() == _MIDNIGHT and (end is None or end - start >= _SHORTEST_DAY):
        return start.date().isoformat()
    return short_timestamp(start)


def date_range(first: datetime | None, last: datetime | None, end: datetime | None) -> str:
    """A range of logical dates, both included. `end` is that of the last partition, if it is known."""
    if first is None or last is None:
        return ""
    are_days = first.time() == last.time() == _MIDNIGHT and (end is None or end - last >= _SHORTEST_DAY)
    spell = logical_date if are_days else short_timestamp
    return spell(first) if first == last else f"{spell(first)} to {spell(last)}"


def span(start: datetime | None, end: datetime | None) -> str:
    """A stretch of time that excludes its end."""
    if start is None or end is None:
        return ""
    if start < end and start.time() == end.time() == _MIDNIGHT:
        first, last = start.date(), end.date() - timedelta(days=1)
        return f"{first}" if first == last else f"{first} to {last}"
    return (
        short_timestamp(start) if start == end else f"{short_timestamp(start)} until {short_timestamp(end)}"
    )


def keys(some: Sequence[str], total: int = 0) -> str:
    """Keys, quoted as for a shell so that a comma in one is plain. `some` may be the first few of `total`."""
    shown, total = ", ".join(map(shlex.quote, some[:5])), total or len(some)
    if total > 5:
        return f"keys {shown} and {total - len(some[:5]):,} more"
    return f"{'key' if total == 1 else 'keys'} {shown}" if some else ""


def first_few(items: Iterable[object], most: int = 5) -> str:
    listed = list(map(str, items))
    return ", ".join(listed[:most]) + (f" and {len(listed) - most:,} more" if listed[most:] else "")
