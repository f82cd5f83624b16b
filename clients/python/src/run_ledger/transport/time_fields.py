"""Whether each `_us` field of the protos is a point in time or a duration.

A name that ends in `_at_us` is a time. Every other must be listed here, or decoding its message fails.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

_DURATIONS = {"duration_us", "lease_timeout_us", "remaining_us"}
_TIMES = {
    "anchor_us",
    "awaited_from_us",
    "before_us",
    "boundaries_us",
    "cursor_us",
    "end_us",
    "first_us",
    "first_seen_us",
    "first_time_us",
    "first_used_us",
    "inner_boundaries_us",
    "interval_end_us",
    "interval_start_us",
    "last_us",
    "last_heard_us",
    "last_used_us",
    "logical_date_us",
    "logical_dates_us",
    "range_end_us",
    "range_start_us",
    "rest_until_us",
    "run_after_us",
    "start_us",
    "ticks_us",
    "time_us",
    "until_us",
}

ZERO_MEANS_UNSET = ("retry_at_us", "rest_until_us")
"""Times in events that are not declared `optional`, so that 0 stands for None."""


def _run_is_dated(message: Any) -> bool:
    return bool(message.interval_end_us != 1)


def _span_is_dated(message: Any) -> bool:
    return bool(message.end_us != 1)


IS_DATED: dict[str, Callable[[Any], bool]] = {
    **{
        f"{message}.interval_{bound}_us": _run_is_dated
        for message in ("Run", "RunCreated", "Partition", "AuditRow")
        for bound in ("start", "end")
    },
    **{
        f"{message}.{bound}_us": _span_is_dated
        for message in ("Span", "PartitionsInvalidated", "IntervalsSkipped")
        for bound in ("start", "end")
    },
    "RunCreated.run_after_us": lambda run: run.run_after_us != 1,
    "ExternalRunReported.boundaries_us": lambda event: list(event.boundaries_us) != [0, 1],
    "PipelineApplied.cursor_us": lambda event: event.cursor_us not in (0, 1),
    "KeysAdded.cursor_us": lambda event: event.cursor_us not in (0, 1),
    "KeysAdded.awaited_from_us": lambda event: event.awaited_from_us not in (0, 1),
    "CursorsMoved.cursor_us": lambda event: event.cursor_us not in (0, 1),
    "KeysRetired.until_us": lambda event: event.until_us not in (0, 1),
    "Backfill.range_start_us": lambda backfill: backfill.range_end_us != 1,
    "Backfill.range_end_us": lambda backfill: backfill.range_end_us != 1,
    "Failure.logical_date_us": lambda failure: failure.logical_date_us != 0 or not failure.key,
    "Failure.interval_end_us": lambda failure: failure.interval_end_us > 1,
    "PartitionRange.end_us": lambda stretch: stretch.end_us > 1,
    "SourceRun.logical_date_us": lambda run: run.logical_date_us != 0 or not run.key,
    "PartitionRange.first_us": lambda stretch: stretch.last_us != 0 or not stretch.key_count,
    "PartitionRange.last_us": lambda stretch: stretch.last_us != 0 or not stretch.key_count,
}
"""A partition that is only a key travels as the interval from 0 to 1. These fields are then None, or empty."""


def time_type(field_name: str) -> type[datetime] | type[timedelta]:
    if field_name in _DURATIONS:
        return timedelta
    if field_name in _TIMES or field_name.endswith("_at_us"):
        return datetime
    raise LookupError(f"{field_name} is neither a time nor a duration. List it in {__name__}.")
