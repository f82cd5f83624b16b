"""The ticks that a schedule leaves out, as the log records them, and the grid that remains."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from zoneinfo import ZoneInfo

from run_ledger.v1.terms_pb2 import ExclusionPeriod, Exclusions
from run_ledger_server.domain.time.cron import read_cron
from run_ledger_server.domain.time.grids import CronGrid, Grid, crons_of
from run_ledger_server.domain.time.instants import DAY, EARLIEST, EPOCH_ORDINAL, LATEST, day_start, local
from run_ledger_server.domain.time.spans import SpanSet


@dataclass(frozen=True)
class Period:
    """What is excluded from its start until the next period's."""

    start_us: int
    days: "array[int]"
    """Local days as ordinals, ascending."""
    ticks_us: Sequence[int]
    crons: Sequence[str]

    @classmethod
    def of(cls, days: Iterable[date], ticks_us: Iterable[int], crons: Iterable[str]) -> "Period":
        ordinals = array("i", sorted({day.toordinal() for day in days}))
        return cls(EARLIEST, ordinals, sorted(set(ticks_us)), sorted(set(crons)))

    @classmethod
    def from_message(cls, message: ExclusionPeriod) -> "Period":
        days = array("i", accumulate(message.day_steps, initial=EPOCH_ORDINAL))[1:]
        return cls(message.start_us, days, message.ticks_us[:], message.crons[:])

    def to_message(self) -> ExclusionPeriod:
        steps = [day - before for before, day in pairwise([EPOCH_ORDINAL, *self.days])]
        return ExclusionPeriod(
            start_us=self.start_us, day_steps=steps, ticks_us=self.ticks_us, crons=self.crons
        )

    def __bool__(self) -> bool:
        return bool(self.days or self.ticks_us or self.crons)

    def within(self, start_us: int, end_us: int, zone: ZoneInfo) -> "Period":
        """The part that bears on the ticks in these bounds."""
        days, ticks_us = self.days, self.ticks_us
        first, last = (local(instant_us, zone).toordinal() for instant_us in (start_us, end_us - 1))
        return Period(
            start_us,
            days[bisect_left(days, first) : bisect_left(days, last + 1)],
            ticks_us[bisect_left(ticks_us, start_us) : bisect_left(ticks_us, end_us)],
            self.crons,
        )


# Compared by identity, so that hashing one does not read thousands of days.
@dataclass(frozen=True, eq=False)
class ExcludingGrid(Grid):
    """An excluded tick is no tick, so the interval before it lasts until the next that remains."""

    whole: Grid
    zone: ZoneInfo
    periods: Sequence[Period]
    holidays_last_year: int = 0

    @property
    def usual_step_us(self) -> int:
        return self.whole.usual_step_us

    @property
    def follows_wall_clock(self) -> bool:
        return self.whole.follows_wall_clock

    def ceil(self, instant_us: int) -> int:
        return _remembered_ceil(self, self.whole.ceil(instant_us))

    def floor(self, instant_us: int) -> int:
        return _remembered_floor(self, self.whole.floor(instant_us))

    def between(self, start_us: int, end_us: int) -> list[int]:
        ticks: list[int] = []
        for period, span in self._kept(start_us, end_us):
            ticks += self._without_crons(self.whole.between(*span), period.crons)
        return ticks

    def count(self, start_us: int, end_us: int, most: int) -> int:
        if any(period.crons for period in self.periods):
            return super().count(start_us, end_us, most)
        total = 0
        for _, span in self._kept(start_us, end_us):
            if (total := total + self.whole.count(*span, most=most - total)) > most:
                break
        return total

    def _kept(self, start_us: int, end_us: int) -> Iterator[tuple[Period, tuple[int, int]]]:
        """The spans that no excluded day or time touches, each with its period."""
        changes_us = [period.start_us for period in self.periods[1:]]
        for period, low_us, high_us in zip(
            self.periods, [start_us, *changes_us], [*changes_us, end_us], strict=True
        ):
            low_us, high_us = max(low_us, start_us), min(high_us, end_us)
            if low_us >= high_us:
                continue
            kept, near = SpanSet([low_us, high_us]), period.within(low_us, high_us, self.zone)
            for day in near.days:
                kept.remove(*(day_start(date.fromordinal(each), self.zone) for each in (day, day + 1)))
            for tick_us in near.ticks_us:
                kept.remove(tick_us, tick_us + 1)
            yield from ((period, span) for span in kept)

    def _without_crons(self, ticks: Sequence[int], crons: Sequence[str]) -> Iterable[int]:
        if not crons:
            return ticks
        grids, kept = [_cron_grid(cron, self.zone) for cron in crons], list[int]()
        # A day at a time, or `* * * * 6` would list every minute between two ticks of a daily schedule.
        for _, group in groupby(ticks, lambda tick_us: tick_us // DAY):
            near = list(group)
            offset = local(near[0] - DAY, self.zone).utcoffset() or timedelta()
            if offset == local(near[-1] + DAY, self.zone).utcoffset():
                excluded = {tick_us for grid in grids for tick_us in grid.between(near[0], near[-1] + 1)}
            else:
                walls = {tick_us: self._written_time(tick_us, offset) for tick_us in near}
                excluded = {
                    tick_us for tick_us in near for grid in grids if grid.cron.matches(walls[tick_us])
                }
            kept += [tick_us for tick_us in near if tick_us not in excluded]
        return kept

    def _written_time(self, tick_us: int, earlier_offset: timedelta) -> datetime:
        """A tick's time as its cron has it: 02:00, even where the clocks skipped that and it fell at 03:00."""
        wall = local(tick_us, self.zone)
        if any(cron.matches(wall) for cron in crons_of(self.whole)):
            return wall
        return local(tick_us, timezone(earlier_offset))


_remembered_ceil = lru_cache(maxsize=4_096)(Grid.ceil)
_remembered_floor = lru_cache(maxsize=4_096)(Grid.floor)


def excluding(grid: Grid, zone: ZoneInfo, exclusions: bytes) -> Grid:
    return ExcludingGrid(grid, zone, *read_exclusions(exclusions)) if exclusions else grid


@lru_cache(maxsize=1_024)
def read_exclusions(serialized: bytes) -> tuple[list[Period], int]:
    """The periods, and the last year of the holidays."""
    exclusions = Exclusions.FromString(serialized)
    return [Period.from_message(period) for period in exclusions.periods], exclusions.holidays_last_year


@lru_cache(maxsize=1_024)
def _cron_grid(text: str, zone: ZoneInfo) -> CronGrid:
    return CronGrid(read_cron(text), zone, text)


def changed_from(recorded: Sequence[Period], wanted: Period, from_us: int, zone: ZoneInfo) -> list[Period]:
    """The periods that keep the recorded ticks before this instant, and have the wanted ones from it on."""
    *earlier, last = recorded or [Period.of((), (), ())]
    future = wanted.within(from_us, LATEST, zone)
    if future == last.within(from_us, LATEST, zone):
        return list(recorded)
    if last.start_us < from_us:
        earlier.append(last.within(last.start_us, from_us, zone))
    return [*earlier, future]
