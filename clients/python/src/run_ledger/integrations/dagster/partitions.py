"""A Dagster partitions definition as a pipeline's schedule and keys."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import product
from typing import Any

from dagster import MultiPartitionsDefinition, TimeWindowPartitionsDefinition

from run_ledger.integrations.batch import id_for_key
from run_ledger.models import ExternalRun, PipelineDefinition

_SEPARATOR = "|"


class Partitions:
    """A single dimension of time is the schedule. Whatever else there is makes the key."""

    def __init__(self, definition: Any):
        is_multi = isinstance(definition, MultiPartitionsDefinition)
        # In the order in which Dagster joins their keys.
        self._dimensions = (
            [each.partitions_def for each in definition.partitions_defs] if is_multi else [definition]
        )
        times = [each for each in self._dimensions if isinstance(each, TimeWindowPartitionsDefinition)]
        self._time = times[0] if len(times) == 1 else None

    def definition(self, name: str) -> PipelineDefinition:
        # Static keys are dynamic here too, since an import leaves a known pipeline's definition as it is.
        if not (time := self._time):
            return PipelineDefinition(name, dynamic_keys=True)
        keyed = len(self._dimensions) > 1
        return PipelineDefinition(
            name, time.cron_schedule, time.timezone, exclude=_exclusions(time), dynamic_keys=keyed
        )

    def requested(self, tags: dict[str, str], instance: Any) -> list[str | None]:
        """Dagster's keys for the partitions that a run was asked to write."""
        first = self._split(tags.get("dagster/asset_partition_range_start"))
        last = self._split(tags.get("dagster/asset_partition_range_end"))
        if not (first and last):
            return [tags.get("dagster/partition")]
        ranges = [_between(*each, instance) for each in zip(self._dimensions, first, last, strict=True)]
        return [_SEPARATOR.join(parts) for parts in product(*ranges)] or [None]

    def place(self, run: ExternalRun, dagster_key: str | None) -> ExternalRun:
        run = replace(
            run, external_id=id_for_key(run.external_id, dagster_key), source_run_id=run.external_id
        )
        if not (parts := self._split(dagster_key)):
            return run
        if not self._time:
            return replace(run, key=_SEPARATOR.join(parts))
        window = _window(self._time, date := parts.pop(self._dimensions.index(self._time)))
        run = replace(run, key=parts[0] if parts else None, source_date=date)
        if not window:
            return run
        # Dagster's window ends at an excluded tick, and a partition lasts through it. Its start names both.
        end = None if _exclusions(self._time) else window.end.isoformat()
        return replace(run, interval_start=window.start.isoformat(), interval_end=end)

    def _split(self, key: str | None) -> list[str]:
        """A part for each dimension, or none for a key from before the dimensions changed."""
        if not key:
            return []
        parts = key.split(_SEPARATOR) if len(self._dimensions) > 1 else [str(key)]
        return parts if len(parts) == len(self._dimensions) else []


def _between(dimension: Any, first: str, last: str, instance: Any) -> list[str]:
    if isinstance(dimension, TimeWindowPartitionsDefinition):
        start, end = _window(dimension, first), _window(dimension, last)
        if not (start and end):
            return []
        return list(dimension.get_partition_keys_in_time_window(type(start)(start.start, end.end)))
    if first != last:
        keys = list(dimension.get_partition_keys(dynamic_partitions_store=instance))
        if first in keys and last in keys:
            return keys[keys.index(first) : keys.index(last) + 1]
    return list(dict.fromkeys((first, last)))  # Once an end is deleted, what lay between them is unknown.


def _exclusions(time: Any) -> list[str]:
    """Crons, and the times of single ticks. Older releases of Dagster have none."""
    return [
        item if isinstance(item, str) else datetime.fromtimestamp(item.timestamp, UTC).isoformat()
        for item in getattr(time, "exclusions", None) or ()
    ]


def _window(time: Any, key: str) -> Any:
    """None for a key from before the partitions were redefined, which Dagster would round to the next."""
    try:
        window = time.time_window_for_partition_key(key)
    except ValueError:
        return None
    return window if key.startswith(window.start.strftime(time.fmt)) else None
