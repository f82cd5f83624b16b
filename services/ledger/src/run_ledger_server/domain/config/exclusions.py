"""`exclude` and `holidays`, read and checked."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidSchedule, LimitExceeded
from run_ledger_server.domain import limits
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.time.cron import Cron, read_cron
from run_ledger_server.domain.time.dates import read_date
from run_ledger_server.domain.time.exclusions import Period
from run_ledger_server.domain.time.grids import Grid, crons_of
from run_ledger_server.domain.time.holiday_calendars import read_holidays
from run_ledger_server.domain.time.instants import local


class Wanted(NamedTuple):
    """What a definition asks to exclude, over all time."""

    period: Period
    holidays_last_year: int


@lru_cache(maxsize=256)
def read_wanted(exclude: tuple[str, ...], holidays: tuple[str, ...], zone: ZoneInfo) -> Wanted:
    if len(holidays) > limits.CALENDARS:
        raise LimitExceeded(f"holidays names at most {limits.CALENDARS} calendars.")
    calendars = [read_holidays(name) for name in holidays]
    listed = read_exclude(exclude, zone)
    days = set(map(date.fromordinal, listed.days)).union(*(calendar.days for calendar in calendars))
    last_year = min((calendar.last_year for calendar in calendars), default=0)
    return Wanted(Period.of(days, listed.ticks_us, listed.crons), last_year)


@lru_cache(maxsize=256)
def read_exclude(items: tuple[str, ...], zone: ZoneInfo) -> Period:
    days, ticks_us, crons = list[date](), list[int](), list[str]()
    for item in items:
        if _is_cron(checked_text(item, "an item")):
            crons.append(" ".join(item.lower().split()))
            read_cron(item.strip())
        elif (bounds := read_date(item, zone)).is_whole_days:
            first, last = (local(instant_us, zone).date() for instant_us in bounds)
            days += [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
        else:
            ticks_us += set(bounds)
        if len(days) + len(ticks_us) > limits.EXCLUSIONS or len(crons) > limits.CRONS:
            raise LimitExceeded(
                f"it holds at most {limits.EXCLUSIONS:,} days and times, and {limits.CRONS} crons."
            )
    return Period.of(days, ticks_us, crons)


def _is_cron(item: str) -> bool:
    return "*" in item or "@" in item or (len(item.split()) >= 5 and ":" not in item)


def check_excluded_crons(whole: Grid, crons: Sequence[str]) -> None:
    if not crons:
        return
    if not (ticking := crons_of(whole)):
        raise InvalidSchedule("a cron can be excluded only from a schedule of crons. List the dates instead.")
    _check_gaps(ticking, frozenset(map(read_cron, crons)))


@lru_cache(maxsize=256)
def _check_gaps(ticking: frozenset[Cron], excluded: frozenset[Cron]) -> None:
    """Finding the next tick passes over each one that a cron excludes, so there must be one, and near."""

    @lru_cache(maxsize=1_024)
    def times(crons: frozenset[Cron]) -> set[tuple[int, int]]:
        return {(hour, minute) for cron in crons for hour in cron.hours for minute in cron.minutes}

    in_a_row, any_left = 0, False
    for year, month in ((year, month) for year in range(2000, 2028) for month in range(1, 13)):
        days = {cron: set(cron.days_in(year, month)) for cron in ticking | excluded}
        for day in range(1, 32):
            today = frozenset(cron for cron in days if day in days[cron])
            ticks = times(today & ticking)
            if not ticks <= times(today & excluded):
                in_a_row, any_left = 0, True
            elif (in_a_row := in_a_row + len(ticks)) > limits.EXCLUDED_IN_ROW:
                raise LimitExceeded(
                    f"its crons exclude over {limits.EXCLUDED_IN_ROW:,} ticks in a row. "
                    "Narrow the schedule itself."
                )
    if not any_left:
        raise InvalidSchedule("its crons exclude every tick of the schedule.")
