"""The five fields of a cron expression, and the days that they pick."""

import calendar
import re
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from run_ledger.errors import InvalidSchedule
from run_ledger_server.domain.text import quoted

PRESETS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@quarterly": "0 0 1 */3 *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
LAST = -1
_SUNDAY, _SATURDAY = 0, 6


class _Field(NamedTuple):
    name: str
    low: int
    high: int
    names: tuple[str, ...] = ()


_MINUTE = _Field("minute", 0, 59)
_HOUR = _Field("hour", 0, 23)
_DAY = _Field("day of the month", 1, 31)
_MONTH = _Field(
    "month", 1, 12, ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
)
_WEEKDAY = _Field("day of the week", 0, 7, ("sun", "mon", "tue", "wed", "thu", "fri", "sat"))

_RANGE = re.compile(r"(?:[*?]|(?P<first>\w+)(?:-(?P<last>\w+))?)(?:/(?P<step>\d+))?")
_SPECIAL_DAY = re.compile(r"(?:l(?:-(?P<before_last>\d+))?|(?P<day>\d+)(?=w))(?P<nearest>w)?")
_HASHED = re.compile(r"h(\(.*\))?(/\d+)?")
_NTH_WEEKDAY = re.compile(r"(?P<weekday>\w+)#(?P<nth>[1-5])|l(?P<before>\w+)|(?P<after>\w+)l")


@dataclass(frozen=True)
class Cron:
    """Two expressions that tick alike are equal, so respelling a schedule does not change it."""

    minutes: frozenset[int]
    hours: frozenset[int]
    months: frozenset[int]
    # A day ticks if any of these has it. An unrestricted field is empty when the other is restricted.
    days: frozenset[int]
    """From 1, or back from LAST."""
    nearest_to: frozenset[int]
    """Days, numbered alike, that stand for the nearest Monday to Friday in their month."""
    weekdays: frozenset[tuple[int, int]]
    """Pairs of a weekday, from Sunday as 0, and which of them in the month: 1 to 5, or LAST."""

    def ever_fires(self) -> bool:
        # The calendar repeats every 28 years.
        return any(self.days_in(year, month) for year in range(2000, 2028) for month in self.months)

    def matches(self, wall: datetime) -> bool:
        return (
            wall.minute in self.minutes
            and wall.hour in self.hours
            and wall.day in self.days_in(wall.year, wall.month)
        )

    def days_in(self, year: int, month: int) -> list[int]:
        if month not in self.months:
            return []
        monday_based, length = calendar.monthrange(year, month)
        picked = {day if day > 0 else length + 1 + day for day in self.days}
        for day in (day if day > 0 else length + 1 + day for day in self.nearest_to):
            if 1 <= day <= length:
                picked.add(_nearest_weekday(day, (monday_based + day) % 7, length))
        return [
            day
            for day in range(1, length + 1)
            if day in picked
            or ((weekday := (monday_based + day) % 7), (day + 6) // 7) in self.weekdays
            or (day + 7 > length and (weekday, LAST) in self.weekdays)
        ]


def _nearest_weekday(day: int, weekday: int, month_length: int) -> int:
    if weekday == _SATURDAY:
        return day - 1 if day > 1 else day + 2
    if weekday == _SUNDAY:
        return day + 1 if day < month_length else day - 2
    return day


def read_cron(text: str) -> Cron:
    try:
        return _read_fields(PRESETS.get(text.lower(), text.lower()).split())
    except ValueError as error:
        raise InvalidSchedule(f"{quoted(text)} is not a cron: {error}.") from None


def _read_fields(fields: list[str]) -> Cron:
    if len(fields) != 5:
        raise ValueError(
            f"it has {len(fields)} fields, and needs minute, hour, day, month and weekday{_extra_fields(fields)}"
        )
    minutes, hours, days, months, weekdays = (field.split(",") for field in fields)
    picked_days = {pair for item in days for pair in _expand_day(item)}
    picked_weekdays = frozenset(pair for item in weekdays for pair in _expand_weekday(item))
    if {"*", "?"} & set(weekdays):
        picked_weekdays = frozenset()
    elif {"*", "?"} & set(days):
        picked_days = set()
    return Cron(
        frozenset(minute for item in minutes for minute in _expand(item, _MINUTE)),
        frozenset(hour for item in hours for hour in _expand(item, _HOUR)),
        frozenset(month for item in months for month in _expand(item, _MONTH)),
        frozenset(day for day, nearest in picked_days if not nearest),
        frozenset(day for day, nearest in picked_days if nearest),
        picked_weekdays,
    )


def _extra_fields(fields: list[str]) -> str:
    if len(fields) in (6, 7):
        return (
            ". There is no field for seconds or years, as Quartz and Spring have: leave it out. "
            "To run more often than once a minute, use a duration such as 30s"
        )
    return ". Give several crons as a list, or with semicolons between them" if len(fields) >= 10 else ""


def _expand_day(item: str) -> list[tuple[int, bool]]:
    """Each day, and whether it moves to the nearest weekday."""
    if not (found := _SPECIAL_DAY.fullmatch(item)):
        return [(day, False) for day in _expand(item, _DAY)]
    if (before_last := int(found["before_last"] or 0)) >= _DAY.high:
        raise ValueError(f"no month has a day {before_last} days before its last")
    return [(_number(found["day"], _DAY) if found["day"] else LAST - before_last, bool(found["nearest"]))]


def _expand_weekday(item: str) -> list[tuple[int, int]]:
    if found := _NTH_WEEKDAY.fullmatch(item):
        weekday = _number(found["weekday"] or found["before"] or found["after"], _WEEKDAY)
        return [(weekday % 7, int(found["nth"] or LAST))]
    return [(weekday % 7, nth) for weekday in _expand(item, _WEEKDAY) for nth in range(1, 6)]


def _expand(item: str, field: _Field) -> list[int]:
    if _HASHED.fullmatch(item):
        raise ValueError(
            f"H asks Jenkins to pick the {field.name}, and here ticks are the edges of partitions, so they "
            "must be stated. Write a number, and spread the load with `delay`"
        )
    found = _RANGE.fullmatch(item)
    if not found:
        raise ValueError(f"{quoted(item)} is not a {field.name}")
    step = int(found["step"] or 1)
    if not 0 < step <= field.high + 1:
        raise ValueError(f"a {field.name} cannot step by {step}")
    top = 6 if field is _WEEKDAY else field.high  # Sunday is both 0 and 7, and counts once.
    first = _number(found["first"], field) if found["first"] else field.low
    open_ended = found["step"] or not found["first"]
    last = _number(found["last"], field) if found["last"] else top if open_ended else first
    if first <= last:
        return list(range(first, last + 1, step))
    return [*range(first, top + 1), *range(field.low, last + 1)][::step]


def _number(word: str, field: _Field) -> int:
    if word in field.names:
        return field.low + field.names.index(word)
    if word.isdecimal() and field.low <= int(word) <= field.high:
        return int(word)
    raise ValueError(f"{quoted(word)} is not a {field.name} ({field.low} to {field.high})")
