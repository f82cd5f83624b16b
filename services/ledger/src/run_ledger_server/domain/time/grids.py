"""A grid divides all of time into partitions. A tick is where one ends and the next starts."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache, cached_property, lru_cache
from zoneinfo import ZoneInfo

from run_ledger_server.domain.time.cron import Cron
from run_ledger_server.domain.time.instants import (
    DAY,
    EARLIEST,
    EPOCH_ORDINAL,
    HOUR,
    LATEST,
    MICROSECOND,
    MINUTE,
    SECOND,
    WALL_EPOCH,
    day_start,
    local,
)

_FAR_US = 400 * 366 * DAY
_YEARS_OF_PRESENT_RULES = range(2000, 2040)


class Grid(ABC):
    @abstractmethod
    def between(self, start_us: int, end_us: int) -> Sequence[int]:
        """The ticks from the start up to, and not including, the end."""

    @property
    @abstractmethod
    def usual_step_us(self) -> int:
        """A guess that sizes searches. No answer depends on it."""

    @property
    def follows_wall_clock(self) -> bool:
        """Whether it ticks at local times of day, and not after fixed steps of elapsed time."""
        return True

    def ceil(self, instant_us: int) -> int:
        return self.take(instant_us, max(instant_us, LATEST) + _FAR_US, 1)[0]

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

    @property
    def follows_wall_clock(self) -> bool:
        return False

    def between(self, start_us: int, end_us: int) -> range:
        return range(self.ceil(start_us), end_us, self.step_us)

    def ceil(self, instant_us: int) -> int:
        return instant_us + (self.phase_us - instant_us) % self.step_us

    def count(self, start_us: int, end_us: int, most: int) -> int:
        return len(self.between(start_us, end_us))


class WallClockGrid(Grid):
    """Ticks at local times of day, so an interval is longer or shorter when the clocks change."""

    zone: ZoneInfo

    @property
    @abstractmethod
    def _times_us(self) -> list[int]:
        """The times of day at which it ticks, in order."""

    @abstractmethod
    def _midnights(self, start_us: int, end_us: int) -> Iterable[int]:
        """The wall-clock starts of the days that tick."""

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


@dataclass(frozen=True)
class DayGrid(WallClockGrid):
    """Every so many calendar days."""

    step_us: int
    phase_us: int
    """Where its ticks fall within a step, on the wall clock."""
    zone: ZoneInfo

    @classmethod
    def anchored(cls, step_us: int, anchor_us: int, zone: ZoneInfo) -> "DayGrid":
        """With an anchor of 0, its ticks count from local midnight of 1 January 1970."""
        anchor = local(anchor_us, zone).replace(tzinfo=None) if anchor_us else WALL_EPOCH
        if anchor_us == day_start(anchor.date(), zone):  # Where midnight is skipped, a day starts at 01:00.
            anchor = anchor.replace(hour=0, minute=0)
        return cls(step_us, (anchor - WALL_EPOCH) // MICROSECOND % step_us, zone)

    @property
    def usual_step_us(self) -> int:
        return self.step_us

    @property
    def _times_us(self) -> list[int]:
        return [self.phase_us % DAY]

    def _midnights(self, start_us: int, end_us: int) -> range:
        return DurationGrid(self.step_us, self.phase_us - self.phase_us % DAY).between(start_us, end_us)

    def in_elapsed_time(self) -> DurationGrid | None:
        """The grid of fixed steps that ticks alike, in a zone whose clocks do not move."""
        offset_us = _steady_offset_us(self.zone)
        if offset_us is None:
            return None
        return DurationGrid(self.step_us, (self.phase_us - offset_us) % self.step_us)


@dataclass(frozen=True)
class CronGrid(WallClockGrid):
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

    def ceil(self, instant_us: int) -> int:
        return _remembered_ceil(self, instant_us)

    def floor(self, instant_us: int) -> int:
        return _remembered_floor(self, instant_us - instant_us % SECOND)

    def _midnights(self, start_us: int, end_us: int) -> Iterator[int]:
        first, last = (date.fromordinal(EPOCH_ORDINAL + instant // DAY) for instant in (start_us, end_us))
        for month in range(first.year * 12 + first.month - 1, last.year * 12 + last.month):
            midnights = _midnights_in(self.cron, month // 12, month % 12 + 1)
            yield from midnights[bisect_left(midnights, start_us) : bisect_left(midnights, end_us)]


@dataclass(frozen=True)
class CronListGrid(Grid):
    """Ticks whenever any of its crons does."""

    members: frozenset[CronGrid]
    in_order: tuple[CronGrid, ...] = field(compare=False)

    @cached_property
    def usual_step_us(self) -> int:
        return DAY // len({time_us for member in self.members for time_us in member._times_us})

    def between(self, start_us: int, end_us: int) -> list[int]:
        return sorted({tick for member in self.members for tick in member.between(start_us, end_us)})

    def ceil(self, instant_us: int) -> int:
        return _remembered_ceil(self, instant_us)

    def floor(self, instant_us: int) -> int:
        return _remembered_floor(self, instant_us - instant_us % SECOND)


def crons_of(grid: Grid) -> frozenset[Cron]:
    members = grid.members if isinstance(grid, CronListGrid) else [grid]
    return frozenset(member.cron for member in members if isinstance(member, CronGrid))


# Thousands of pipelines often share one schedule, and ask the same question in the same second.
_remembered_ceil = lru_cache(maxsize=4_096)(Grid.ceil)
_remembered_floor = lru_cache(maxsize=4_096)(Grid.floor)


@lru_cache(maxsize=4_096)
def _midnights_in(cron: Cron, year: int, month: int) -> list[int]:
    before_the_first = date(year, month, 1).toordinal() - EPOCH_ORDINAL - 1
    return [(before_the_first + day) * DAY for day in cron.days_in(year, month)]


@lru_cache(maxsize=64)
def _changeover_ticks(grid: WallClockGrid, midnight_us: int) -> list[int]:
    """The ticks of a day on which the zone's offset changes."""
    ticks = []
    ticks_every_hour = len({time_us // HOUR for time_us in grid._times_us}) == 24
    for wall_us in (midnight_us + time_us for time_us in grid._times_us):
        first_pass, second_pass = (wall_us - _offset_us(grid.zone, wall_us, fold) for fold in (0, 1))
        skipped = first_pass > second_pass
        if not ticks_every_hour:
            ticks.append(first_pass if skipped else second_pass)
        elif not skipped:
            ticks += (first_pass, second_pass)
    return ticks


def _offset_us(zone: ZoneInfo, wall_us: int, fold: int) -> int:
    wall = WALL_EPOCH + timedelta(microseconds=wall_us)
    return (zone.utcoffset(wall.replace(fold=1) if fold else wall) or timedelta()) // MICROSECOND


@cache
def _steady_offset_us(zone: ZoneInfo) -> int | None:
    offsets = {
        zone.utcoffset(datetime(year, month, 1, tzinfo=zone)) or timedelta()
        for year in _YEARS_OF_PRESENT_RULES
        for month in range(1, 13)
    }
    return offsets.pop() // MICROSECOND if len(offsets) == 1 else None
