"""Converting the date formats of spreadsheets to ISO 8601.

A row with no id is known by its dates, so a file that is saved again in another spelling must give the same
text. What is not understood here goes to the ledger as it is, to be read or refused.
"""

import re
from collections.abc import Iterable

from run_ledger import errors

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    spelling: str(number) for number, name in enumerate(_MONTHS.split(), 1) for spelling in (name, name[:3])
} | {"sept": "9"}
_DAYS = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
    r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?P<month>[a-z]{3,9})\.?,?[ -](?P<year>\d{4}|\d\d)",
    r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})",
    r"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>\d{4}|\d\d)",
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+)?"
_TIME = (
    r"(?:(?:T|,?\s+)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d)(?:[.,](?P<fraction>\d+))?)?"
    r"\s*(?P<half>[ap]m)?\s*(?P<offset>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?"
)
_SPELLINGS = [re.compile(_WEEKDAY + day + _TIME, re.IGNORECASE) for day in _DAYS]
_YEAR_LAST = _SPELLINGS[-1]
_ENDS_WITH_YEAR = re.compile(r"[-/.]\d{4}(?!\d)")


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


def may_tell_order(text: str) -> bool:
    """Whether a file has anything like a date that ends with its year. Most have not, and need no `find_order`."""
    return bool(_ENDS_WITH_YEAR.search(text))


def to_iso(text: str, order: str | None) -> str:
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(text):
            break
    else:
        return text
    if spelling is not _YEAR_LAST:
        year, month, day = found.group("year", "month", "day")
    elif order:
        year, day, month = found.group("year", *("first", "second")[:: 1 if order == "dmy" else -1])
    else:
        raise errors.InvalidDate(
            f"{text!r} is ambiguous: day or month may be first. Add --date-order dmy or --date-order mdy."
        )
    hour, minute, seconds, fraction, half, offset = found.group(
        "hour", "minute", "seconds", "fraction", "half", "offset"
    )
    month = month if month.isdigit() else _MONTH_NUMBERS.get(month.lower())
    if not month or (half and int(hour) > 12):
        return text
    date = f"{year if len(year) == 4 else f'20{year}'}-{month.zfill(2)}-{day.zfill(2)}"
    if not hour:
        return date
    if half:
        hour = str(int(hour) % 12 + (12 if half.lower() == "pm" else 0))
    fraction = f".{fraction}".rstrip("0").rstrip(".") if fraction else ""
    return f"{date}T{hour.zfill(2)}:{minute}:{seconds or '00'}{fraction}{_offset(offset) if offset else ''}"


def _offset(text: str) -> str:
    return "+00:00" if text.isalpha() else f"{text[:3]}:{text[3:].removeprefix(':') or '00'}"


def day_if_midnight(date: str) -> str:
    return date.removesuffix("T00:00:00")
