"""Converting the date formats of spreadsheets to ISO 8601.

A row with no id is known by its dates, so a file that is saved again in another spelling must give the same
text. What is not understood here goes to the ledger as it is, to be read or refused.
"""

import re
from collections.abc import Iterable

from run_ledger import errors

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    spelling: number for number, name in enumerate(_MONTHS.split(), 1) for spelling in (name, name[:3])
} | {"sept": 9}
_DAYS = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
    r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?P<name>[a-z]{3,9})\.?,?[ -](?P<year>\d{4}|\d\d)",
    r"(?P<name>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})",
    r"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>\d{4}|\d\d)",
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+)?"
_TIME = (
    r"(?:(?:T|,?\s+)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d)(?:[.,](?P<fraction>\d+))?)?"
    r"\s*(?P<half>[ap]m)?\s*(?P<offset>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?"
)
_SPELLINGS = [re.compile(_WEEKDAY + day + _TIME, re.IGNORECASE) for day in _DAYS]
_YEAR_LAST = _SPELLINGS[-1]


def find_order(cells: Iterable[tuple[int, str]]) -> str | None:
    """`dmy` or `mdy`, if a date in the file can be read only one way. Each cell comes with its row."""
    proof: dict[str, str] = {}
    for row, text in cells:
        # With a year of two digits, any of the three numbers could be the year.
        if (found := _YEAR_LAST.fullmatch(text)) and len(found["year"]) == 4:
            for order, day in (("dmy", found["first"]), ("mdy", found["second"])):
                if int(day) > 12:
                    proof.setdefault(order, f"row {row} has {text!r}")
    if len(proof) > 1:
        raise errors.InvalidDate(
            f"{proof['dmy']}, with the day first, and {proof['mdy']}, with the month first. Write YYYY-MM-DD."
        )
    return next(iter(proof), None)


def to_iso(text: str, order: str | None) -> str:
    if not (found := next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)):
        return text
    parts = found.groupdict()
    if "first" in parts:
        if not order:
            raise errors.InvalidDate(
                f"{text!r} is ambiguous: day or month may be first. Add --date-order dmy or --date-order mdy."
            )
        parts["day"], parts["month"] = found.group("first", "second")[:: 1 if order == "dmy" else -1]
    month = _MONTH_NUMBERS.get(parts["name"].lower()) if "name" in parts else int(parts["month"])
    if not month or (parts["half"] and int(parts["hour"]) > 12):
        return text
    year = parts["year"] if len(parts["year"]) == 4 else f"20{parts['year']}"
    day = f"{year}-{month:02}-{int(parts['day']):02}"
    return day + _time(parts) if parts["hour"] else day


def _time(parts: dict[str, str]) -> str:
    hour = int(parts["hour"])
    if half := parts["half"]:
        hour = hour % 12 + (12 if half.lower() == "pm" else 0)
    fraction = f".{parts['fraction'] or ''}".rstrip("0").rstrip(".")
    offset = (parts["offset"] or "").replace(":", "")
    if offset:
        offset = "+00:00" if offset.isalpha() else f"{offset[:3]}:{offset[3:] or '00'}"
    return f"T{hour:02}:{parts['minute']}:{parts['seconds'] or '00'}{fraction}{offset}"
