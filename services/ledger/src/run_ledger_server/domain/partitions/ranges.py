"""Which partitions a pair of typed dates selects."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidRange, LimitExceeded
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.pipeline import KEY_ONLY_INTERVAL, PipelineConfig
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.dates import read_date
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST, show


def read_bounds(from_date: str, to_date: str, zone: ZoneInfo, default: Interval, now_us: int) -> Interval:
    """Logical dates from the first up to, and not including, the second. A missing date takes the default."""
    start_us = read_date(from_date, zone, now_us).first_us if from_date else default[0]
    end_us = read_date(to_date, zone, now_us).last_us + 1 if to_date else default[1]
    if from_date and to_date and start_us >= end_us:
        raise InvalidRange(f"--from-date {from_date} is after --to-date {to_date}. Swap them.")
    return start_us, end_us


def whole_history(config: PipelineConfig, timelines: Sequence[Timeline]) -> Interval:
    earliest_us = min((timeline.earliest_us for timeline in timelines), default=LATEST)
    latest_us = max((timeline.latest_us for timeline in timelines), default=EARLIEST)
    return (config.grid.floor(earliest_us) if earliest_us <= latest_us else earliest_us), latest_us


def bounds_for(
    config: PipelineConfig, from_date: str, to_date: str, default: Interval, now_us: int
) -> Interval:
    """`read_bounds` for a pipeline, whose partitions may have no dates."""
    if config.is_key_only and (from_date or to_date):
        raise InvalidRange(
            f"{config.definition.name} has no schedule, so its partitions are only keys and have no dates. "
            "Choose them with --key."
        )
    return read_bounds(from_date, to_date, config.zone, default, now_us)


def listed_range(
    config: PipelineConfig,
    history: Interval,
    from_date: str,
    to_date: str,
    *,
    last: int,
    written_only: bool,
    now_us: int,
) -> Interval:
    """The bounds on the logical dates of a listing."""
    if config.is_key_only:
        return bounds_for(config, from_date, to_date, KEY_ONLY_INTERVAL, now_us)
    (first_us, end_us), due_before_us = history, config.due_before(now_us)
    if last > 0:
        default = (EARLIEST, max(end_us, due_before_us))
    else:
        default = (first_us, max(end_us, due_before_us) if from_date else end_us)
    start_us, stop_us = bounds_for(config, from_date, to_date, default, now_us)
    if written_only:
        start_us, stop_us = max(start_us, first_us), min(stop_us, end_us)
    if last > 0 and start_us < stop_us:
        start_us = min(
            config.grid.take_last(start_us, stop_us, min(last, limits.PARTITIONS_IN_RANGE)), default=stop_us
        )
    return start_us, stop_us


def snap(grid: Grid, start_us: int, end_us: int) -> Interval:
    """The outer edges of the partitions whose logical dates are within these bounds. Equal if there is none."""
    if start_us >= end_us:
        return 0, 0
    return grid.ceil(start_us), grid.ceil(end_us)


def check_size(grid: Grid, start_us: int, end_us: int, keys: int = 1) -> int:
    """Gives the number of partitions, over so many keys."""
    partitions = grid.count(start_us, end_us, most=limits.PARTITIONS_IN_RANGE)
    if partitions > limits.PARTITIONS_IN_RANGE:
        raise LimitExceeded(f"the range holds over {limits.PARTITIONS_IN_RANGE:,} partitions. Split it.")
    if partitions * keys > limits.PARTITIONS_IN_PLAN:
        raise LimitExceeded(
            f"the range holds over {limits.PARTITIONS_IN_PLAN:,} partitions for these keys. Split it, or name fewer."
        )
    return partitions * keys


def required_range(pipeline: Pipeline, from_date: str, to_date: str, now_us: int) -> Interval:
    """The partitions that a request must name, of which there has to be one."""
    grid, zone = pipeline.grid, pipeline.config.zone
    if pipeline.config.is_key_only:
        return bounds_for(pipeline.config, from_date, to_date, KEY_ONLY_INTERVAL, now_us)
    if not from_date or not to_date:
        raise InvalidRange("give both --from-date and --to-date.")
    start_us, end_us = snap(grid, *read_bounds(from_date, to_date, zone, (0, 0), now_us))
    if start_us == end_us:
        before, after = show(grid.floor(start_us - 1), zone), show(start_us, zone)
        raise InvalidRange(
            f"no partition of {pipeline.name} starts then. The nearest are {before} and {after}."
        )
    check_size(grid, start_us, end_us)
    return start_us, end_us
