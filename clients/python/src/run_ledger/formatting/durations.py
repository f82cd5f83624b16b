"""Durations as text: for the ledger to parse, and for people to read."""

from datetime import datetime, timedelta

_SECONDS_IN = {"week": 604_800, "day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_ABBREVIATIONS = {"day": "d", "hour": "h", "minute": "min", "second": "s"}


def as_text(length: timedelta) -> str:
    """What the ledger parses, such as `90m`.

    It never uses days, which in a schedule follow the calendar. A timedelta is elapsed time.
    """
    seconds = length.total_seconds()
    for unit in ("hour", "minute", "second"):
        if seconds % _SECONDS_IN[unit] == 0:
            return f"{int(seconds // _SECONDS_IN[unit])}{unit[0]}"
    return f"PT{seconds:f}S"


def in_words(length: timedelta) -> str:
    """Every unit down to whole seconds, such as `1 hour 30 minutes`."""
    parts = _split(length // timedelta(seconds=1), list(_SECONDS_IN))
    return " ".join(f"{number} {unit}{'' if number == 1 else 's'}" for number, unit in parts if number)


def abbreviated(length: timedelta) -> str:
    """The two largest units, such as `1 h 30 min`."""
    seconds = length.total_seconds()
    if seconds < 1:
        return f"{seconds * 1000:.0f} ms"
    if seconds < 10:
        return f"{seconds:.1f} s"
    parts = _split(round(seconds), list(_ABBREVIATIONS))
    largest = next(index for index, (number, _) in enumerate(parts) if number)
    shown = parts[largest : largest + 2]
    return " ".join(f"{number:,} {_ABBREVIATIONS[unit]}" for number, unit in shown if number)


def took(start: datetime | None, end: datetime | None) -> str:
    return abbreviated(end - start) if start and end else ""


def estimate(length: timedelta) -> str:
    if length < timedelta(seconds=1):
        return "under 1 s"
    return f"about {abbreviated(timedelta(seconds=round(length.total_seconds()))).replace('.0 s', ' s')}"


def _split(seconds: int, units: list[str]) -> list[tuple[int, str]]:
    parts = []
    for unit in units:
        number, seconds = divmod(seconds, _SECONDS_IN[unit])
        parts.append((number, unit))
    return parts
