"""Recording the ticks that a definition excludes, so that no partition with history ever moves."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidPipeline
from run_ledger.v1.terms_pb2 import Exclusions, PipelineDefinition
from run_ledger_server.domain.config.exclusions import read_exclude, read_wanted
from run_ledger_server.domain.config.pipeline import PipelineConfig, blaming, read_config
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.exclusions import ExcludingGrid, Period, changed_from, read_exclusions
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import DAY, EARLIEST, LATEST, local, show

_LONGEST_SILENCE_US = 30 * 366 * DAY
"""Longer than the 28 years in which the rarest cron fires once."""
_DAYS_SHOWN = 5


def with_exclusions(config: PipelineConfig, known: Pipeline | None, now_us: int) -> PipelineConfig:
    """The definition as it is recorded: with the dates that `exclude` and `holidays` stand for."""
    given, zone = config.definition, config.zone
    if not isinstance(config.schedule, Grid) or not (
        given.exclude or given.holidays or (known and _periods(known.config))
    ):
        return config
    from_us = _changeable_from(known, config, now_us)
    recorded = known.config.definition.exclusions.SerializeToString() if known and from_us > EARLIEST else b""
    definition = PipelineDefinition()
    definition.CopyFrom(given)
    with blaming(given.name, "holidays"):
        if exclusions := _to_record(recorded, tuple(given.exclude), tuple(given.holidays), from_us, zone):
            definition.exclusions.ParseFromString(exclusions)
    settled = read_config(definition)
    assert isinstance(settled.schedule, Grid)
    if settled.schedule.ceil(now_us) > now_us + _LONGEST_SILENCE_US:
        raise InvalidPipeline(
            f"pipeline {given.name}: exclude and holidays leave it no tick in the next 30 years. "
            "An excluded tick is dropped, and does not move to another day."
        )
    return settled


@lru_cache(maxsize=256)  # The pipelines of one file mostly share a calendar.
def _to_record(
    recorded: bytes, exclude: tuple[str, ...], holidays: tuple[str, ...], from_us: int, zone: ZoneInfo
) -> bytes:
    wanted, last_year = read_wanted(exclude, holidays, zone)
    periods = changed_from(read_exclusions(recorded)[0], wanted, from_us, zone)
    if not any(periods):
        return b""
    messages = [period.to_message() for period in periods]
    return Exclusions(periods=messages, holidays_last_year=last_year).SerializeToString()


def _changeable_from(known: Pipeline | None, config: PipelineConfig, now_us: int) -> int:
    """The first instant at which a tick may come or go. A new schedule or zone moves every partition anyway."""
    if not known or not config.same_partitions(known.config):
        return EARLIEST
    if not (timelines := [timeline for timeline in known.timelines if timeline.has_history]):
        return EARLIEST
    # A partial run fixes the end of its partition, which is still to come.
    fixed_us = [now_us, *(max(item.latest_us, item.cursor_us or EARLIEST) for item in timelines)]
    return max([max(fixed_us) + 1, *(period.start_us for period in _periods(known.config))])


def _periods(config: PipelineConfig) -> list[Period]:
    return list(config.schedule.periods) if isinstance(config.schedule, ExcludingGrid) else []


def exclusion_differences(old: PipelineConfig, new: PipelineConfig) -> Iterator[str]:
    """What a new version of the holidays package changes, which no key of the definition shows."""
    before, after = old.definition, new.definition
    if before.exclusions == after.exclusions or not new.same_partitions(old):
        return
    if (before.exclude, before.holidays) != (after.exclude, after.holidays):
        return
    was, now = ((_periods(config) or [Period.of((), (), ())])[-1] for config in (old, new))
    was_days = set(was.within(now.start_us, LATEST, new.zone).days)
    for verb, days in (("adds", set(now.days) - was_days), ("drops", was_days - set(now.days))):
        if days:
            shown = ", ".join(str(date.fromordinal(day)) for day in sorted(days)[:_DAYS_SHOWN])
            more = f" and {len(days) - _DAYS_SHOWN:,} more" if len(days) > _DAYS_SHOWN else ""
            yield f"holidays: the installed calendar {verb} {shown}{more}"
    if before.exclusions.holidays_last_year != (last_year := after.exclusions.holidays_last_year):
        yield f"holidays: the installed calendar reaches to the end of {last_year}"


def as_typed(definition: PipelineDefinition) -> PipelineDefinition:
    """A recorded definition without the dates that the ledger added."""
    if not definition.HasField("exclusions"):
        return definition
    typed = PipelineDefinition()
    typed.CopyFrom(definition)
    typed.ClearField("exclusions")
    return typed


def exclusion_warnings(known: Pipeline | None, config: PipelineConfig, now_us: int) -> Iterator[str]:
    definition, zone, grid = config.definition, config.zone, config.schedule
    if known and _would_move_history(
        known.config, config, from_us := _changeable_from(known, config, now_us)
    ):
        yield (
            f"Its ticks up to {show(from_us - 1, zone)} stay as they were, so that no partition moves. "
            "The change to exclude or holidays holds after that."
        )
    if not isinstance(grid, ExcludingGrid):
        return
    for tick_us in read_exclude(tuple(definition.exclude), zone).ticks_us:
        # A wall time that repeats stands for two instants, and one tick is enough.
        wall = local(tick_us, zone).replace(tzinfo=None)
        if (
            wall != local(grid.whole.ceil(tick_us), zone).replace(tzinfo=None)
            and not local(tick_us, zone).fold
        ):
            yield f"exclude has the time {wall.isoformat()}, which is no tick. For a whole day, give its date alone."
            break
    if 0 < (last_year := grid.holidays_last_year) <= local(now_us, zone).year + 1:
        yield (
            f"Its holidays are known only to the end of {last_year}, and it ticks on later ones. "
            "Upgrade the ledger's holidays package and apply it again, or list the days in exclude."
        )


def _would_move_history(old: PipelineConfig, new: PipelineConfig, from_us: int) -> bool:
    if from_us == EARLIEST:
        return False
    if set(old.definition.holidays) != set(new.definition.holidays):
        return True
    before, after = (read_exclude(tuple(each.definition.exclude), each.zone) for each in (old, new))
    return before.within(EARLIEST, from_us, new.zone) != after.within(EARLIEST, from_us, new.zone)
