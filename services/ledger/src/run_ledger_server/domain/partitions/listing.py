"""Listing partitions as they stand or stood, with those that have never run."""

from dataclasses import dataclass
from itertools import pairwise

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_MISSING,
    PARTITION_STATUS_NOT_DUE,
    PARTITION_STATUS_OUT_OF_RANGE,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_QUEUED,
    PARTITION_STATUS_SUCCEEDED,
    PartitionStatus,
)
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.partitions.history import Interval, Partition, fold, history_of, overlapped
from run_ledger_server.domain.partitions.selection import WriteFilter
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import NOW, Inquiry
from run_ledger_server.domain.state.timeline import Timeline

_MISSING = Partition()
_LACKING = (PARTITION_STATUS_MISSING, PARTITION_STATUS_PARTIAL, PARTITION_STATUS_FAILED)


@dataclass(slots=True)
class Listed:
    interval: Interval
    partition: Partition
    retired: bool
    """It belongs to an earlier schedule."""
    input_tainted: bool = False


def list_partitions(
    taint: Taint,
    config: PipelineConfig,
    edges: list[int],
    timeline: Timeline,
    *,
    written: WriteFilter,
    from_us: int,
) -> Inquiry[list[Listed]]:
    """The partitions between these edges, with those of earlier schedules that start from `from_us` on."""
    rows, as_of = (yield history_of(timeline, from_us, edges[-1]).widened()), taint.bad.as_of
    partitions = {interval: item for interval, item in fold(rows, as_of).items() if interval[0] < edges[-1]}
    yield from mark_stale(taint.bad.state, timeline, partitions, as_of, config)
    yield from taint.mark(timeline, partitions)
    if as_of == NOW:
        for backfill in timeline.pipeline.backfills.values():
            for span in backfill.reserved(timeline.key, edges[0], edges[-1]):
                for index in overlapped(edges, *span):
                    partitions.setdefault(
                        (edges[index], edges[index + 1]), Partition()
                    ).activity = PARTITION_STATUS_QUEUED
    listed = [
        Listed(interval, partitions.pop(interval, _MISSING), retired=False) for interval in pairwise(edges)
    ]
    retired = [
        Listed(interval, partition, retired=True)
        for interval, partition in partitions.items()
        if interval[0] >= from_us and partition.status != PARTITION_STATUS_MISSING
    ]
    if retired:
        listed = sorted(listed + retired, key=lambda item: item.interval)
    if written:
        listed = [item for item in listed if written.selected(taint.bad, item.partition)]
    if taint.inputs(timeline.pipeline):
        yield from taint.read_inputs(timeline, from_us, edges[-1])
        for item in listed:
            item.input_tainted = any(taint.tainted_inputs(timeline, *item.interval))
    return listed


def listed_status(
    timeline: Timeline, interval: Interval, partition: Partition, due_before_us: int
) -> PartitionStatus:
    """A partition that has never run is missing only if it should have."""
    if (status := partition.status) != PARTITION_STATUS_MISSING:
        return status
    if not timeline.is_in_range(interval[0]):
        return PARTITION_STATUS_OUT_OF_RANGE
    return PARTITION_STATUS_NOT_DUE if interval[1] > due_before_us else status


def needs_run(item: Listed, status: PartitionStatus) -> bool:
    """For a partition that is due."""
    if item.retired or item.input_tainted:
        return False
    if status == PARTITION_STATUS_SUCCEEDED:
        return item.partition.stale or bool(item.partition.tainted_writes)
    return status in _LACKING
