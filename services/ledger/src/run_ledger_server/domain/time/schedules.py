"""A schedule's text, read and put into words."""

import re
from datetime import timedelta
from enum import Enum
from functools import lru_cache
from zoneinfo import ZoneInfo

from cron_descriptor import FormatException, Options, get_description  # type: ignore[import-untyped]

from run_ledger.errors import InvalidSchedule, LimitExceeded
from run_ledger.formatting import durations
from run_ledger.formatting.suggestions import suggestion
from run_ledger_server.domain import limits
from run_ledger_server.domain.text import checked_text, quoted
from run_ledger_server.domain.time.cron import PRESETS, read_cron
from run_ledger_server.domain.time.dates import read_zone
from run_ledger_server.domain.time.durations import checked_duration, is_whole_days, read_duration
from run_ledger_server.domain.time.exclusions import ExcludingGrid, excluding
from run_ledger_server.domain.time.grids import CronGrid, CronListGrid, DayGrid, DurationGrid, Grid
from run_ledger_server.domain.time.instants import DAY, HOUR, SECOND


class Unpartitioned(Enum):
    """Schedules that make no partitions."""

    NEVER = ""
    ONCE = "@once"
    CONTINUOUS = "@continuous"


Schedule = Grid | Unpartitioned

_DISTANT_YEAR = 2099
_ZONE_PREFIX = re.compile(r"\s*(?:CRON_)?TZ=(\S*)\s*", re.IGNORECASE)


def without_zone_prefix(text: str, timezone: str) -> tuple[str, str]:
    """A typed schedule without `CRON_TZ=`, and its zone. As in a crontab, a prefix holds for the crons after it."""
    items = checked_text(text, "the schedule").split(";")
    for index, item in enumerate(items):
        if not (prefix := _ZONE_PREFIX.match(item)):
            continue
        items[index] = item[prefix.end() :]
        if not prefix[1] or not items[index]:
            raise InvalidSchedule(
                f"{quoted(item)} needs a zone and a cron: 'CRON_TZ=Europe/Paris 0 9 * * *'."
            )
        zone = read_zone(prefix[1].strip("'\""))
        if (timezone or index) and (other := read_zone(timezone)) != zone:
            raise InvalidSchedule(
                f"CRON_TZ says {zone.key}, and the pipeline's zone is {other.key}. A pipeline has one zone: "
                "give it once, in `timezone` or before the first cron."
            )
        timezone = zone.key
    return "; ".join(map(str.strip, items)) if items[1:] else items[0], timezone


@lru_cache(maxsize=4_096)
def read_schedule(text: str, zone: ZoneInfo, anchor_us: int, exclusions: bytes = b"") -> Schedule:
    """A schedule that the log holds, or that `check_schedule` has passed, with its serialized Exclusions."""
    whole = _read_whole(text.strip(), zone, anchor_us)
    return excluding(whole, zone, exclusions) if isinstance(whole, Grid) else whole


def _read_whole(text: str, zone: ZoneInfo, anchor_us: int) -> Schedule:
    if _is_cron(text):
        crons = tuple(dict.fromkeys(_read_cron_grid(item.strip(), zone) for item in text.split(";")))
        return CronListGrid(frozenset(crons), crons) if crons[1:] else crons[0]
    if not _is_duration(text):
        return Unpartitioned(text.lower())
    step_us = read_duration(text)
    if is_whole_days(text):
        return DayGrid.anchored(step_us, anchor_us, zone)
    return DurationGrid(step_us, anchor_us % step_us)


def _read_cron_grid(text: str, zone: ZoneInfo) -> CronGrid:
    return CronGrid(read_cron(text), zone, PRESETS.get(text.lower(), text))


@lru_cache(maxsize=4_096)
def check_schedule(text: str) -> None:
    text = checked_text(text, "the schedule").strip()
    if _is_cron(text):
        if text.count(";") >= limits.CRONS:
            raise LimitExceeded(f"a schedule holds at most {limits.CRONS} crons.")
        for item in map(str.strip, text.split(";")):
            if not _is_cron(item):
                raise InvalidSchedule(
                    f"{quoted(item)} is not a cron, and a list holds only crons and presets."
                )
            if not read_cron(item).ever_fires():
                raise InvalidSchedule(f"the cron {quoted(item)} never fires: its months have no such day.")
    elif _is_duration(text):
        if checked_duration(text) < SECOND:
            raise InvalidSchedule(f"{quoted(text)} is shorter than a second.")
    elif text.lower() not in (kind.value for kind in Unpartitioned):
        hint = suggestion(text, [*PRESETS, "@once", "@continuous"]) or " Use a cron, a preset or a duration."
        raise InvalidSchedule(f"{quoted(text)} is not a schedule.{hint}")


def recorded_schedule(text: str, *, calendar_days: bool) -> str:
    """An event's schedule as it would be written today. Without `calendar_days`, its days are 24 hours long."""
    if calendar_days or not (_is_duration(text.strip()) and is_whole_days(text)):
        return text
    return f"{read_duration(text) // HOUR}h"


def tick_alike(one: Schedule, other: Schedule) -> bool:
    """Exclusions aside, since a change to them moves only future ticks."""
    return _simplest(one) == _simplest(other)


def _simplest(schedule: Schedule) -> Schedule:
    if isinstance(schedule, ExcludingGrid):
        schedule = schedule.whole
    return (isinstance(schedule, DayGrid) and schedule.in_elapsed_time()) or schedule


def _is_cron(text: str) -> bool:
    return text.lower() in PRESETS or len(text.split()) > 2 or "*" in text or ";" in text


def _is_duration(text: str) -> bool:
    return not _is_cron(text) and (text.startswith(("P", "p")) or text[:1].isdigit())


@lru_cache(maxsize=4_096)
def describe(schedule: Schedule) -> str:
    match schedule:
        case ExcludingGrid():
            return describe(schedule.whole) + _describe_exclusions(schedule)
        case CronGrid():
            return _describe_cron(schedule)
        case CronListGrid():
            first, *others = map(_describe_cron, schedule.in_order)
            return "; also ".join([first, *(words[0].lower() + words[1:] for words in others)])
        case DayGrid():
            return f"Every {durations.in_words(timedelta(microseconds=schedule.step_us))}"
        case DurationGrid() if schedule.step_us % DAY == 0:
            return f"Every {schedule.step_us // HOUR} hours"
        case DurationGrid():
            return f"Every {durations.in_words(timedelta(microseconds=schedule.step_us))}"
        case Unpartitioned.ONCE:
            return "Once"
        case Unpartitioned.CONTINUOUS:
            return "Whenever the last run ends"
    return "Only when triggered"


def _describe_exclusions(grid: ExcludingGrid) -> str:
    if 0 < grid.holidays_last_year < _DISTANT_YEAR:
        return f", with exclusions; its holidays are known to the end of {grid.holidays_last_year}"
    return ", with exclusions" if grid.periods[-1] else ""


def _describe_cron(grid: CronGrid) -> str:
    def in_words(*fields: str) -> str:
        options = Options(locale_code="en_US", use_24hour_time_format=True)
        return str(get_description(" ".join(fields), options))

    minute, hour, day, month, weekday = grid.text.upper().replace("?", "*").split()
    weekday = ",".join(item[1:] + "L" if item[0] == "L" else item for item in weekday.split(","))
    try:
        if not ((grid.cron.days or grid.cron.nearest_to) and grid.cron.weekdays):
            return in_words(minute, hour, day, month, weekday)
        # The library words two restricted day fields as if both had to match.
        by_weekday = in_words(minute, hour, "*", month, weekday)
        return f"{in_words(minute, hour, day, month, '*')}; also {by_weekday[0].lower()}{by_weekday[1:]}"
    except FormatException:
        return f"On the cron {grid.text}"
