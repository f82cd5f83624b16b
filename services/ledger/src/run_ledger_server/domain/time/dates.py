"""Dates and time zones as people type them."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

import pendulum

from run_ledger.errors import InvalidDate, InvalidSchedule
from run_ledger.formatting.suggestions import suggestion
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.instants import (
    MICROSECOND,
    SECOND,
    WALL_EPOCH,
    YEARS,
    day_start,
    local,
    to_us,
)

_DATE = re.compile(
    r"""(?: (?P<year>\d{4}) (?: [-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?) | (?P<mm>\d\d)(?P<dd>\d\d) )
          | (?P<words> \d\d?[ -][a-z]{3,9}[ -]\d{4} | [a-z]{3,9}\ \d\d?,?\ \d{4} ) )
        (?: (?:T|,?\ +) (?P<hour>\d\d|\d(?=:)) (?P<clock> (?::?\d\d){0,2} (?:[.,]\d{1,9})? )
            \ * (?: Z | UTC | (?P<offset>[-+]\d\d(?::?\d\d){0,2}) )? (?P<zoned>(?<=[ZC]))? )?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# Checked whole, since `fromisoformat` passes over any text between a fraction and its offset.
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_USUAL_SHAPES = {b"0000-00-00"} | {
    b"0000-00-00T00:00:00" + fraction + offset
    for fraction in (b"", b".000", b".000000", b".000000000")
    for offset in (b"", b"Z", b"+00:00", b"-00:00")
}
_MONTH = re.compile(r"(\d{4})[-/](\d\d?)", re.ASCII)
_DAYS_AGO = {"today": 0, "yesterday": 1}
_LONGEST_DATE = 100
_NO_TIME = timedelta()
_YEAR_LAST = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d{2,4}\b")


class DateBounds(NamedTuple):
    """The instants that a typed date covers: a month, a day, both passes of a repeated time, or just one."""

    first_us: int
    last_us: int

    @property
    def is_whole_days(self) -> bool:
        """The two passes of a time are whole seconds apart, and a day's bounds are not."""
        return (self.last_us - self.first_us) % SECOND != 0


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def read_zone(name: str) -> ZoneInfo:
    if name in ("", "UTC"):
        return ZoneInfo("UTC")
    if known := _zone_names().get(name.strip().lower()):
        return ZoneInfo(known)
    # Only places: the nearest abbreviation, such as MST for PST, is another time.
    places = (known for known in _zone_names().values() if "/" in known and not known.startswith("Etc/"))
    hint = suggestion(name, places) or " Use an IANA name, such as Europe/Paris."
    raise InvalidSchedule(f"{quoted(name)} is not a time zone.{hint}")


def read_date(text: str, zone: ZoneInfo, now_us: int | None = None) -> DateBounds:
    """Text that is kept and read again has no `now_us`, and so cannot say `today`."""
    word = text.strip() if len(text) <= _LONGEST_DATE else ""
    found = _DATE.fullmatch(word)
    try:
        if not found:
            return _whole_days(*_read_month_or_word(text, word, zone, now_us), zone)
        day = _in_known_years(_read_day(found))
        if not found["hour"]:
            return _whole_days(day, 1, zone)
        offset = found["offset"] or ("" if found["zoned"] is None else "Z")
        moment = datetime.combine(day, time.fromisoformat(found["hour"].zfill(2) + found["clock"] + offset))
    except ValueError as error:
        raise InvalidDate(f"{quoted(text)} is not a date: {error}.") from None
    return DateBounds(*_bounds_of(moment, zone))


@lru_cache(maxsize=4)  # A run with no times of its own is often given its date three times.
def read_date_quickly(text: str, zone: ZoneInfo) -> tuple[int, int]:
    """The same, and several times as fast on the spellings that programs send."""
    if text.encode().translate(_DIGITS_AS_ZEROS) not in _USUAL_SHAPES or text[0] != "2":
        return read_date(text, zone)
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return read_date(text, zone)
    return _bounds_of(moment, zone) if "T" in text else _whole_days(moment.date(), 1, zone)


def _bounds_of(moment: datetime, zone: ZoneInfo) -> tuple[int, int]:
    if moment.tzinfo:
        return (instant_us := to_us(moment)), instant_us
    if (fixed_offset := zone.utcoffset(None)) is not None:
        return (instant_us := (moment - WALL_EPOCH - fixed_offset) // MICROSECOND), instant_us
    # The zone is asked directly, since making a datetime that has it takes several times as long.
    offset = zone.utcoffset(moment) or _NO_TIME
    repeats_after = max(offset - (zone.utcoffset(moment.replace(fold=1)) or _NO_TIME), _NO_TIME)
    first_us = (moment - WALL_EPOCH - offset) // MICROSECOND
    return first_us, first_us + repeats_after // MICROSECOND if repeats_after else first_us


def _read_month_or_word(text: str, word: str, zone: ZoneInfo, now_us: int | None) -> tuple[date, int]:
    """The first day, and the number of days."""
    if month := _MONTH.fullmatch(word):
        first = _in_known_years(date(int(month[1]), int(month[2]), 1))
        return first, monthrange(first.year, first.month)[1]
    if word.lower() in _DAYS_AGO:
        if now_us is None:
            raise InvalidDate(
                f"{quoted(text)} would mean another date each day that this is read. Write the date itself."
            )
        return local(now_us, zone).date() - timedelta(days=_DAYS_AGO[word.lower()]), 1
    if _YEAR_LAST.match(word):
        raise InvalidDate(f"{quoted(text)} is ambiguous: day or month may be first. Write YYYY-MM-DD.")
    words = "" if now_us is None else ", today, yesterday"
    raise InvalidDate(f"{quoted(text)} is not a date. Write 2026-03-01, 2026-03{words} or 2026-03-01T06:00.")


def _whole_days(first: date, days: int, zone: ZoneInfo) -> DateBounds:
    return DateBounds(day_start(first, zone), day_start(first + timedelta(days=days), zone) - 1)


def _in_known_years(day: date) -> date:
    if day.year not in YEARS:
        raise ValueError(f"years run from {YEARS[0]} to {YEARS[-1]}")
    return day


def _read_day(found: re.Match[str]) -> date:
    if found["year"]:
        return date(int(found["year"]), int(found["month"] or found["mm"]), int(found["day"] or found["dd"]))
    words = found["words"].replace(",", "").replace("-", " ").title()
    for layout in ("D MMM YYYY", "D MMMM YYYY", "MMM D YYYY", "MMMM D YYYY"):
        with suppress(ValueError):
            return date.fromordinal(pendulum.from_format(words, layout).toordinal())
    raise ValueError("no such month or day")
