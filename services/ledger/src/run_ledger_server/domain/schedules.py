"""Schedules tile time. A tick is where one interval ends and the next starts."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import Enum
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

from cron_descriptor import FormatException, Options, get_description  # type: ignore[import-untyped]

from run_ledger.errors import InvalidSchedule
from run_ledger_server.domain.cron import PRESETS, Cron, read_cron
from run_ledger_server.domain.instants import (
    DAY,
    EARLIEST,
    HOUR,
    MICROSECOND,
    MINUTE,
    SECOND,
    WALL_EPOCH,
    read_duration,
    show_duration,
)
from run_ledger_server.domain.text import checked_text, quoted, suggestion

_EPOCH_ORDINAL = date(1970, 1, 1).toordinal()
_FAR_US = 400 * 366 * DAY


class Unpartitioned(Enum):
    """Schedules that make no partitions."""

    NEVER = ""
    ONCE = "@once"
    CONTINUOUS = "@continuous"


class Grid(ABC):
    """A schedule that divides all of time into partitions."""

    @abstractmethod
    def between(self, start_us: int, end_us: int) -> Sequence[int]:
        """The ticks from the start up to, and not including, the end."""

    @property
    @abstractmethod
    def usual_step_us(self) -> int:
        """A guess that sizes searches. No answer depends on it."""

    def ceil(self, instant_us: int) -> int:
        return self.take(instant_us, instant_us + _FAR_US, 1)[0]

    def floor(self, instant_us: int) -> int:
        return self.take_last(EARLIEST - _FAR_US, instant_us + 1, 1)[0]

    def take(self, start_us: int, end_us: int, count: int) -> list[int]:
        """The first ticks of `between`."""
        ticks: list[int] = []
        for stride_us in self._strides(count):
            if len(ticks) >= count or start_us >= end_us:
                break
            ticks += self.between(start_us, start_us := min(start_us + stride_us, end_us))
        return ticks[:count]

    def take_last(self, start_us: int, end_us: int, count: int) -> list[int]:
        """The last ticks of `between`."""
        ticks: list[int] = []
        for stride_us in self._strides(count):
            if len(ticks) >= count or start_us >= end_us:
                break
            ticks[:0] = self.between(earlier_us := max(end_us - stride_us, start_us), end_us)
            end_us = earlier_us
        return ticks[-count:]

    def count(self, start_us: int, end_us: int, most: int) -> int:
        """How many ticks `between` has. Counting stops soon after `most`."""
        total = 0
        while start_us < end_us and total <= most:
            stride_us = 20_000 * self.usual_step_us
            total += len(self.between(start_us, start_us := min(start_us + stride_us, end_us)))
        return total

    def _strides(self, count: int) -> Iterator[int]:
        stride_us = count * self.usual_step_us
        while True:
            yield stride_us
            if stride_us < 16 * DAY:  # Any wider, and a burst of ticks after a long gap would be costly.
                stride_us *= 2


@dataclass(frozen=True)
class DurationGrid(Grid):
    step_us: int
    phase_us: int

    @property
    def usual_step_us(self) -> int:
        return self.step_us

    def between(self, start_us: int, end_us: int) -> range:
        return range(self.ceil(start_us), end_us, self.step_us)

    def ceil(self, instant_us: int) -> int:
        return instant_us + (self.phase_us - instant_us) % self.step_us

    def count(self, start_us: int, end_us: int, most: int) -> int:
        return len(self.between(start_us, end_us))


@dataclass(frozen=True)
class CronGrid(Grid):
    cron: Cron
    zone: ZoneInfo
    text: str = field(compare=False)

    @cached_property
    def _times_us(self) -> list[int]:
        return sorted(
            hour * HOUR + minute * MINUTE for hour in self.cron.hours for minute in self.cron.minutes
        )

    @property
    def usual_step_us(self) -> int:
        return DAY // len(self._times_us)

    def between(self, start_us: int, end_us: int) -> list[int]:
        times_us, ticks, in_order = self._times_us, list[int](), True
        for midnight_us in self._midnights(start_us - 2 * DAY, end_us + DAY):
            offset_us = _offset_us(self.zone, midnight_us, fold=0)
            if offset_us == _offset_us(self.zone, midnight_us + DAY - SECOND, fold=1):
                base_us = midnight_us - offset_us
                first, last = (
                    bisect_left(times_us, start_us - base_us),
                    bisect_left(times_us, end_us - base_us),
                )
                ticks += [base_us + time_us for time_us in times_us[first:last]]
            else:
                ticks += [tick for tick in _changeover_ticks(self, midnight_us) if start_us <= tick < end_us]
                in_order = False
        return ticks if in_order else sorted(set(ticks))

    def ceil(self, instant_us: int) -> int:
        return _remembered_ceil(self, instant_us)

    def floor(self, instant_us: int) -> int:
        return _remembered_floor(self, instant_us - instant_us % SECOND)

    def _midnights(self, start_us: int, end_us: int) -> Iterator[int]:
        """The wall-clock starts of the days that tick."""
        first, last = (date.fromordinal(_EPOCH_ORDINAL + instant // DAY) for instant in (start_us, end_us))
        for month in range(first.year * 12 + first.month - 1, last.year * 12 + last.month):
            midnights = _midnights_in(self.cron, month // 12, month % 12 + 1)
            yield from midnights[bisect_left(midnights, start_us) : bisect_left(midnights, end_us)]


# Thousands of pipelines often share one schedule, and ask the same question in the same second.
_remembered_ceil = lru_cache(maxsize=4_096)(Grid.ceil)
_remembered_floor = lru_cache(maxsize=4_096)(Grid.floor)


@lru_cache(maxsize=4_096)
def _midnights_in(cron: Cron, year: int, month: int) -> list[int]:
    before_the_first = date(year, month, 1).toordinal() - _EPOCH_ORDINAL - 1
    return [(before_the_first + day) * DAY for day in cron.days_in(year, month)]


@lru_cache(maxsize=64)
def _changeover_ticks(grid: CronGrid, midnight_us: int) -> list[int]:
    """The ticks of a day on which the zone's offset changes."""
    ticks = []
    for wall_us in (midnight_us + time_us for time_us in grid._times_us):
        first_pass, second_pass = (wall_us - _offset_us(grid.zone, wall_us, fold) for fold in (0, 1))
        skipped = first_pass > second_pass
        if len(grid.cron.hours) < 24:
            ticks.append(first_pass if skipped else second_pass)
        elif not skipped:
            ticks += (first_pass, second_pass)
    return ticks


def _offset_us(zone: ZoneInfo, wall_us: int, fold: int) -> int:
    wall = WALL_EPOCH + timedelta(microseconds=wall_us)
    return (zone.utcoffset(wall.replace(fold=1) if fold else wall) or timedelta()) // MICROSECOND


Schedule = Grid | Unpartitioned


@lru_cache(maxsize=4_096)
def read_schedule(text: str, zone: ZoneInfo, anchor_us: int) -> Schedule:
    text = checked_text(text, "the schedule").strip()
    words = text.split()
    if text.lower() in ("", "@once", "@continuous"):
        return Unpartitioned(text.lower())
    if text.lower() in PRESETS or len(words) > 2 or "*" in text:
        return CronGrid(read_cron(text), zone, PRESETS.get(text.lower(), text))
    if text[0] in "Pp" or text[0].isdigit():
        step_us = read_duration(text)
        if step_us < SECOND:
            raise InvalidSchedule(f"{quoted(text)} is shorter than a second.")
        return DurationGrid(step_us, anchor_us % step_us)
    hint = suggestion(text, [*PRESETS, "@once", "@continuous"]) or " Use a cron, a preset or a duration."
    raise InvalidSchedule(f"{quoted(text)} is not a schedule.{hint}")


@lru_cache(maxsize=4_096)
def describe(schedule: Schedule) -> str:
    match schedule:
        case CronGrid():
            return _describe_cron(schedule)
        case DurationGrid():
            return f"Every {show_duration(schedule.step_us)}"
        case Unpartitioned.ONCE:
            return "Once"
        case Unpartitioned.CONTINUOUS:
            return "Whenever the last run ends"
    return "Only when triggered"


def _describe_cron(grid: CronGrid) -> str:
    def in_words(*fields: str) -> str:
        options = Options(locale_code="en_US", use_24hour_time_format=True)
        return str(get_description(" ".join(fields), options))

    minute, hour, day, month, weekday = grid.text.upper().replace("?", "*").split()
    weekday = ",".join(item[1:] + "L" if item[0] == "L" else item for item in weekday.split(","))
    try:
        if not (grid.cron.days and grid.cron.weekdays):
            return in_words(minute, hour, day, month, weekday)
        # The library words two restricted day fields as if both had to match.
        by_weekday = in_words(minute, hour, "*", month, weekday)
        return f"{in_words(minute, hour, day, month, '*')}; also {by_weekday[0].lower()}{by_weekday[1:]}"
    except FormatException:
        return f"On the cron {grid.text}"
