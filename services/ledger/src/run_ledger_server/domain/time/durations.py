"""Durations as people type them."""

import re

from run_ledger.errors import InvalidSchedule
from run_ledger_server.domain.text import checked_text, quoted
from run_ledger_server.domain.time.instants import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
)

LONGEST_DURATION = 3_660 * DAY
_LONGEST_DURATION_TEXT = 100
_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE, "s": SECOND, "ms": 1_000}
_AMOUNT = re.compile(r"(\d{1,12}(?:\.\d{1,9})?) ?(ms|[wdhsWDHS]|m) ?", re.ASCII)
_CALENDAR_UNITS = re.compile(r"(?i:P[^T]*[YM].*)|\d+ ?(M|mo|months?|y|Y|years?)")


def read_duration(text: str) -> int:
    """A duration that the log holds, or that `checked_duration` has passed."""
    return sum(round(float(number) * _UNITS[unit]) for number, unit in _amounts(text))


def checked_duration(text: str) -> int:
    """A duration that someone has typed."""
    if _CALENDAR_UNITS.fullmatch(checked_text(text, "a duration", _LONGEST_DURATION_TEXT).strip()):
        raise InvalidSchedule(
            f"{quoted(text)} has no fixed length. As a schedule, use the cron "
            "'0 0 1 * *' for months or '0 0 1 1 *' for years."
        )
    if (duration_us := read_duration(text)) > LONGEST_DURATION:
        raise InvalidSchedule(f"{quoted(text)} is longer than ten years.")
    return duration_us


def is_whole_days(duration: str) -> bool:
    """Whether a duration is written in days and weeks alone, and comes to whole days."""
    return all(unit in ("d", "w") for _, unit in _amounts(duration)) and read_duration(duration) % DAY == 0


def _amounts(duration: str) -> list[tuple[str, str]]:
    """Each number of a duration, with its unit."""
    amounts = duration.strip().lower()
    if amounts.startswith("p"):  # ISO 8601 without months or years is our own spelling with two marks more.
        amounts = amounts[1:].replace("t", "", 1)
    elif amounts == "0":
        return []
    if not amounts or _AMOUNT.sub("", amounts):
        raise InvalidSchedule(f"{quoted(duration)} is not a duration. Write 30s, 10m, 2h, 1d or PT6H.")
    return _AMOUNT.findall(amounts)
