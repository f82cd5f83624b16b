"""Microseconds since the epoch, as aware datetimes.

Each has the fixed offset that its zone had at that instant. Python compares datetimes that share a
`ZoneInfo` by wall clock, which makes the two passes of a repeated hour equal.
"""

import operator
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

MICROSECOND = timedelta(microseconds=1)
_DAY_US = 86_400_000_000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_datetime(time_us: int, zone_name: str) -> datetime:
    return (
        _epoch_all_day(time_us // _DAY_US, zone_name) or _epoch_at(time_us, zone_name)
    ) + MICROSECOND * time_us


def to_datetimes(times_us: Sequence[int], zone_name: str) -> Iterator[datetime]:
    """A page of times. Adding each to an epoch that has the right offset is faster than `astimezone`."""
    if zone_name == "UTC":
        return map(_EPOCH.__add__, map(MICROSECOND.__mul__, times_us))
    by_day = {day: _epoch_all_day(day, zone_name) for day in {time_us // _DAY_US for time_us in times_us}}
    epochs = [by_day[time_us // _DAY_US] or _epoch_at(time_us, zone_name) for time_us in times_us]
    return map(operator.add, epochs, map(MICROSECOND.__mul__, times_us))


@lru_cache(maxsize=4096)
def _epoch_all_day(day: int, zone_name: str) -> datetime | None:
    """The epoch in the offset that the zone has throughout this day, or None if its clocks change."""
    first, last = _epoch_at(day * _DAY_US, zone_name), _epoch_at((day + 1) * _DAY_US, zone_name)
    return first if first.tzinfo == last.tzinfo else None


def _epoch_at(time_us: int, zone_name: str) -> datetime:
    offset = (_EPOCH + MICROSECOND * time_us).astimezone(_zone(zone_name)).utcoffset()
    return _EPOCH.astimezone(timezone(offset or timedelta()))


@lru_cache(maxsize=64)
def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name or "UTC")
    except ZoneInfoNotFoundError:  # The instants are still right on a machine with no zone data.
        return UTC
