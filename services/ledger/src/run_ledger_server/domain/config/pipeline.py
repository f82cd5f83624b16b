"""A pipeline's definition, read into values."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidRequest, InvalidState
from run_ledger.v1.terms_pb2 import CATCHUP_NONE, PipelineDefinition
from run_ledger_server.domain.time.dates import read_date, read_zone
from run_ledger_server.domain.time.durations import read_duration
from run_ledger_server.domain.time.grids import DurationGrid, Grid
from run_ledger_server.domain.time.instants import DAY, EARLIEST, LATEST, local, to_us
from run_ledger_server.domain.time.schedules import (
    Schedule,
    Unpartitioned,
    describe,
    read_schedule,
    tick_alike,
)

_DEFAULTS = PipelineDefinition(timezone="UTC", catchup=CATCHUP_NONE, max_active_runs=16, lease_timeout="5m")
_WAIT_DEFAULTS = PipelineDefinition(wait_every="1m", wait_timeout="1d")

KEY_ONLY = DurationGrid(1, 0)
"""The grid of a pipeline with keys and no schedule. Only its first interval is ever used."""
KEY_ONLY_INTERVAL = (0, 1)


class Input(NamedTuple):
    """What a run reads of a pipeline. Of its own pipeline, that is the partition before."""

    name: str
    before_us: int = 0
    offset: int = 0


@dataclass(frozen=True, slots=True)
class PipelineConfig:
    """A definition, with its text turned into values."""

    definition: PipelineDefinition
    zone: ZoneInfo
    schedule: Schedule
    anchor_us: int
    first_us: int
    last_us: int
    delay_us: int
    deadline_us: int
    lookback_us: int
    catchup_within_us: int
    retry_delay_us: int
    timeout_us: int
    lease_timeout_us: int
    wait_every_us: int
    """0 if it has no `wait_for`."""
    wait_timeout_us: int
    max_active_runs: int
    inputs: tuple[Input, ...]
    is_keyed: bool
    pools: tuple[str, ...]
    """Sorted."""

    @property
    def is_key_only(self) -> bool:
        return self.schedule is KEY_ONLY

    @property
    def grid(self) -> Grid:
        if not isinstance(schedule := self.schedule, Grid):
            name = self.definition.name
            raise InvalidState(
                f"{name} runs {describe(schedule).lower()}, so it has no partitions. "
                f"Start a run with `run-ledger runs trigger {name}`."
            )
        return schedule

    def due_before(self, now_us: int) -> int:
        """The end of the last partition that is due."""
        return self.grid.floor(now_us - self.delay_us)

    def shifted(self, instant_us: int, by_us: int) -> int:
        """Two days back is two daily partitions, even when one of them has 23 hours."""
        if (
            not by_us
            or by_us % DAY
            or not (isinstance(self.schedule, Grid) and self.schedule.follows_wall_clock)
        ):
            return instant_us + by_us
        wall = local(instant_us, self.zone) + timedelta(microseconds=by_us)
        return max(to_us(wall.replace(fold=fold)) for fold in (0, 1))

    def same_partitions(self, other: "PipelineConfig") -> bool:
        return tick_alike(self.schedule, other.schedule) and (
            self.zone == other.zone or not isinstance(self.schedule, Grid)
        )


def read_config(given: PipelineDefinition) -> PipelineConfig:
    """This holds no limit and no check, or making one stricter would lock the logs that predate it."""
    definition = PipelineDefinition()
    definition.MergeFrom(_DEFAULTS)
    if given.has_wait_for:
        definition.MergeFrom(_WAIT_DEFAULTS)
    definition.MergeFrom(given)
    name = definition.name

    def duration(key: str) -> int:
        return read_duration(getattr(definition, key) or "0")

    with blaming(name, "timezone"):
        zone = read_zone(definition.timezone)
        definition.timezone = zone.key
    with blaming(name, "start_date"):
        anchor_us = read_date(definition.start_date, zone).first_us if definition.start_date else 0
    with blaming(name, "end_date"):
        last_us = read_date(definition.end_date, zone).last_us if definition.end_date else LATEST
    schedule = read_schedule(definition.schedule, zone, anchor_us, definition.exclusions.SerializeToString())
    first_us = anchor_us if definition.start_date else EARLIEST
    is_keyed = bool(definition.keys) or definition.dynamic_keys
    if is_keyed and schedule is Unpartitioned.NEVER:
        schedule, first_us, last_us = KEY_ONLY, 0, 0
    return PipelineConfig(
        definition=definition,
        zone=zone,
        schedule=schedule,
        anchor_us=anchor_us,
        first_us=first_us,
        last_us=last_us,
        delay_us=duration("delay"),
        deadline_us=duration("deadline"),
        lookback_us=duration("lookback"),
        catchup_within_us=duration("catchup_within"),
        retry_delay_us=duration("retry_delay"),
        timeout_us=duration("timeout"),
        lease_timeout_us=duration("lease_timeout"),
        wait_every_us=duration("wait_every"),
        wait_timeout_us=duration("wait_timeout"),
        max_active_runs=definition.max_active_runs,
        inputs=_read_inputs(definition),
        is_keyed=is_keyed,
        pools=tuple(sorted(definition.pools)),
    )


def with_upstreams_renamed(config: PipelineConfig, renamed: Mapping[str, str]) -> PipelineConfig:
    if renamed.keys().isdisjoint(config.definition.upstream):
        return config
    definition = PipelineDefinition()
    definition.CopyFrom(config.definition)
    definition.upstream[:] = dict.fromkeys(renamed.get(name, name) for name in definition.upstream)
    for window in definition.windows:
        window.pipeline = renamed.get(window.pipeline, window.pipeline)
    return replace(config, definition=definition, inputs=_read_inputs(definition))


def _read_inputs(definition: PipelineDefinition) -> tuple[Input, ...]:
    windows = [
        Input(item.pipeline, read_duration(item.before or "0"), item.offset) for item in definition.windows
    ]
    windowed = {item.name for item in windows}
    whole = [definition.name] * definition.depends_on_past + [*definition.upstream]
    return tuple(dict.fromkeys([*(Input(name) for name in whole if name not in windowed), *windows]))


@contextmanager
def blaming(pipeline: str, key: str) -> Iterator[None]:
    try:
        yield
    except InvalidRequest as error:
        raise type(error)(f"pipeline {pipeline}, {key}: {error}") from None
