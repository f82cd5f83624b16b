"""Which partitions a run reads, and which runs read a partition. Waiting, staleness and taint all follow this."""

from run_ledger_server.domain.config.pipeline import KEY_ONLY_INTERVAL, Input, PipelineConfig
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import Interval


def timelines_read(reader: Timeline, source: Pipeline) -> list[Timeline]:
    """For a key that the source lacks, this is what the source wrote before it had keys."""
    if reader.key and source.config.is_keyed:
        return [source.keys.get(reader.key, source.unkeyed)]
    return source.timelines


def timelines_reading(source: Timeline, reader: Pipeline) -> list[Timeline]:
    if source.key and reader.config.is_keyed:
        return [reader.keys[source.key]] if source.key in reader.keys else []
    return list(reader.keys.values()) if reader.config.is_keyed else [reader.unkeyed]


def span_read(reader: PipelineConfig, item: Input, source: Pipeline, start_us: int, end_us: int) -> Interval:
    """What a run over this span reads of the source."""
    if item.name == reader.definition.name:
        return start_us - 1, start_us
    if source.config.is_key_only:
        return KEY_ONLY_INTERVAL
    if item.offset and isinstance(grid := source.config.schedule, Grid):
        start_us, end_us = (
            _back(grid, tick, -item.offset) for tick in (grid.floor(start_us), grid.ceil(end_us))
        )
    return reader.shifted(start_us, -item.before_us), end_us


def span_reading(
    reader: PipelineConfig, item: Input, source: Pipeline, start_us: int, end_us: int
) -> Interval:
    """The runs that read this span of an upstream are those that overlap the answer."""
    if source.config.is_key_only:
        return KEY_ONLY_INTERVAL if reader.is_key_only else (EARLIEST, LATEST)
    end_us = reader.shifted(end_us, item.before_us)
    if item.offset and isinstance(grid := source.config.schedule, Grid):
        return _on(grid, grid.floor(start_us), -item.offset), _on(grid, grid.ceil(end_us), -item.offset)
    return start_us, end_us


def _back(grid: Grid, tick_us: int, count: int) -> int:
    return min(grid.take_last(EARLIEST, tick_us, count), default=tick_us)


def _on(grid: Grid, tick_us: int, count: int) -> int:
    return max(grid.take(tick_us + 1, LATEST, count), default=tick_us)
