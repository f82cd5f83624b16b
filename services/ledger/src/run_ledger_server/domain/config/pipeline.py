"""A pipeline's definition, read and checked."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidOptions, InvalidPipeline, InvalidRequest, InvalidState, LimitExceeded
from run_ledger.transport.older_ledgers import UPGRADE_MARK
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, CATCHUP_LATEST, CATCHUP_NONE, Catchup, PipelineDefinition
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.exclusions import check_excluded_crons, read_exclude
from run_ledger_server.domain.config.keys import check_keys
from run_ledger_server.domain.config.pacing import Pacing, checked_pacing, with_defaults
from run_ledger_server.domain.text import checked_name, checked_text, merged_json
from run_ledger_server.domain.time.dates import read_date, read_zone
from run_ledger_server.domain.time.durations import checked_duration, read_duration
from run_ledger_server.domain.time.grids import DurationGrid, Grid
from run_ledger_server.domain.time.instants import DAY, EARLIEST, LATEST, SECOND, local, to_us
from run_ledger_server.domain.time.schedules import (
    Schedule,
    Unpartitioned,
    check_schedule,
    describe,
    read_schedule,
    tick_alike,
    without_zone_prefix,
)

_DEFAULTS = PipelineDefinition(timezone="UTC", catchup=CATCHUP_NONE, max_active_runs=16, lease_timeout="5m")
_WAIT_DEFAULTS = PipelineDefinition(wait_every="1m", wait_timeout="1d")
_DURATION_KEYS = (
    "wait_every",
    "wait_timeout",
    "catchup_within",
    "delay",
    "deadline",
    "lookback",
    "retry_delay",
    "timeout",
    "lease_timeout",
)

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


def checked_config(given: PipelineDefinition) -> PipelineConfig:
    """The rules of a new definition."""
    name = checked_name(given.name, "a pipeline's name")
    if given.ByteSize() > limits.DEFINITION_BYTES:
        raise LimitExceeded(f"pipeline {name}: a definition holds at most {limits.DEFINITION_BYTES:,} bytes.")
    with blaming(name, "schedule"):
        given = _with_plain_schedule(given)
        check_schedule(given.schedule)
    for key in _DURATION_KEYS:
        with blaming(name, key.removesuffix("_within")):
            checked_duration(getattr(given, key) or "0")
    with blaming(name, "keys"):
        check_keys(given.keys)
    with blaming(name, "upstream"):
        for window in given.windows:
            checked_duration(window.before or "0")
    config = read_config(given)
    config.definition.keys.sort()  # Their order in the file is no change.
    with blaming(name, "params"):
        config.definition.params_json = merged_json(given.params_json)
    if problem := next(_problems(config), None):
        raise InvalidPipeline(f"pipeline {name}: {problem}")
    if given.exclude and isinstance(config.schedule, Grid):
        with blaming(name, "exclude"):
            check_excluded_crons(config.schedule, read_exclude(tuple(given.exclude), config.zone).crons)
    with blaming(name, "upstream"):
        for upstream in given.upstream:
            checked_name(upstream, "the name")
    with blaming(name, "pool"):
        for pool in given.pools:
            checked_name(pool, "the name")
    with blaming(name, "renamed_from"):
        checked_name(given.renamed_from or name, "the name")
    with blaming(name, "side_effects"):
        checked_text(", ".join(given.side_effects), "the list")
    with blaming(name, "backfill"):
        pacing = checked_pacing(with_defaults(given.backfill, _DEFAULTS.backfill))
        check_pacing_suits(pacing, config, has_digest=given.has_digest)
    return config


def _with_plain_schedule(given: PipelineDefinition) -> PipelineDefinition:
    plain = PipelineDefinition()
    plain.CopyFrom(given)
    plain.ClearField("exclusions")  # Only the ledger fills it in.
    schedule = given.schedule.removeprefix(UPGRADE_MARK)
    plain.schedule, plain.timezone = without_zone_prefix(schedule, given.timezone)
    return plain


def _problems(config: PipelineConfig) -> Iterator[str]:
    definition = config.definition
    if definition.catchup not in Catchup.values():
        yield 'catchup must be false, "latest" or true.'
    if definition.catchup_within and (definition.catchup != CATCHUP_ALL or not config.catchup_within_us):
        yield 'catchup is false, "latest", true or a duration longer than 0.'
    if definition.renamed_from == definition.name:
        yield "renamed_from is its own name."
    if definition.catchup == CATCHUP_ALL and config.first_us == EARLIEST and not definition.catchup_within:
        yield "catchup = true needs a start_date to catch up from."
    if config.first_us > config.last_us:
        yield "end_date is before start_date."
    if config.max_active_runs < 1:
        yield "max_active_runs must be at least 1."
    if len(config.pools) > limits.POOLS_OF_PIPELINE:
        yield f"pool lists {len(config.pools):,} pools; the limit is {limits.POOLS_OF_PIPELINE}."
    if len(set(config.pools)) < len(config.pools):
        yield "pool lists a name twice. A run takes one slot in each pool."
    if definition.retries < 0:
        yield "retries cannot be negative."
    if config.lease_timeout_us < SECOND:
        yield "lease_timeout must be at least 1s."
    if definition.timeout and not config.timeout_us:
        yield "timeout must be longer than 0. Leave it out for no limit."
    if definition.deadline and not config.deadline_us:
        yield "deadline must be longer than 0. Leave it out for none."
    if not definition.has_wait_for and (definition.wait_every or definition.wait_timeout):
        yield "wait_every and wait_timeout need a wait_for to try."
    if definition.has_wait_for and config.wait_every_us < SECOND:
        yield "wait_every must be at least 1s."
    if definition.has_wait_for and not config.wait_timeout_us:
        yield "wait_timeout must be longer than 0."
    if config.lookback_us and not definition.idempotent:
        yield "lookback reruns partitions, so it needs idempotent = true."
    if definition.rerun_stale and not definition.idempotent:
        yield "rerun_stale reruns partitions, so it needs idempotent = true."
    if definition.rerun_stale and definition.side_effects:
        yield "rerun_stale would set off its side_effects with nobody's consent. Use `backfill create --stale`."
    if definition.rerun_stale and definition.external:
        yield "rerun_stale needs the ledger to schedule it, so it does not go with external = true."
    yield from _problems_with_keys(config)
    for window in definition.windows:
        if window.pipeline not in definition.upstream:
            yield "each window must be on one of its upstreams."
        if not -limits.OFFSET <= window.offset <= 0:
            yield f"an upstream's offset counts partitions back, from -1 to -{limits.OFFSET}."
    if isinstance(config.schedule, Grid):
        if config.lookback_us > limits.PARTITIONS_IN_RUN * config.schedule.usual_step_us:
            yield f"lookback covers more than {limits.PARTITIONS_IN_RUN:,} partitions."
        return
    needs_partitions = {
        "catchup": definition.catchup in (CATCHUP_LATEST, CATCHUP_ALL),
        "deadline": definition.deadline,
        "lookback": config.lookback_us,
        "rerun_stale": definition.rerun_stale,
        "exclude": definition.exclude,
        "holidays": definition.holidays,
        "depends_on_past": definition.depends_on_past,
        "upstream": definition.upstream,
    }
    for key, is_set in needs_partitions.items():
        if is_set:
            yield f"{key} needs partitions, so the schedule must be a cron, a preset or a duration."


def _problems_with_keys(config: PipelineConfig) -> Iterator[str]:
    definition = config.definition
    if definition.keys and definition.dynamic_keys:
        yield 'keys is a list or "dynamic", and not both.'
    if config.is_keyed and not isinstance(config.schedule, Grid):
        yield "keys need a cron, a preset, a duration or no schedule."
    of_dates = ("start_date", "end_date", "exclude", "holidays", "delay", "deadline", "lookback")
    for name in (*of_dates, "catchup_within", "depends_on_past", "batchable"):
        if config.is_key_only and getattr(definition, name):
            setting = name.replace("_within", " with a duration")
            yield f"{setting} needs a schedule. Without one, a partition is only a key and has no date."


def check_pacing_suits(pacing: Pacing, config: PipelineConfig, *, has_digest: bool) -> None:
    definition = config.definition
    if pacing.options.run_backwards and definition.depends_on_past:
        raise InvalidOptions(
            f"{definition.name} has depends_on_past, so --run-backwards would wait for ever. Run it forwards."
        )
    if pacing.batched and not definition.batchable:
        raise InvalidOptions(
            f"--batch-size needs batchable = true on {definition.name}: a job that reads only ds would drop "
            "partitions. Set it once the job reads both ends of its interval."
        )
    if pacing.options.verify_idempotent and not has_digest:
        raise InvalidOptions(
            f"--verify-idempotent compares digests, and {definition.name} has none. Set digest to a command "
            "that prints one, or to true if the job reports its own."
        )


@contextmanager
def blaming(pipeline: str, key: str) -> Iterator[None]:
    try:
        yield
    except InvalidRequest as error:
        raise type(error)(f"pipeline {pipeline}, {key}: {error}") from None
