"""Listing partitions as they stand or stood, with those that have never run."""

from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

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
from run_ledger_server.domain.partitions.history import Interval, Partition, for_each, overlapped, read_across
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
    timelines: list[Timeline],
    *,
    written: WriteFilter,
    from_us: int,
) -> Inquiry[list[list[Listed]]]:
    """Each one's partitions between these edges, with those of earlier schedules that start from `from_us` on."""
    pipeline, as_of, intervals = timelines[0].pipeline, taint.bad.as_of, list(pairwise(edges))
    may_be_tainted, reads_taint = taint.may_reach(pipeline), bool(taint.inputs(pipeline))
    knows_outdated = as_of == NOW and pipeline.is_on_one_grid
    may_be_stale = {
        item: None
        for item in timelines
        if not knows_outdated or (item.outdated.edges and item.outdated.overlaps(from_us, edges[-1]))
    }
    found = dict(zip(timelines, (yield from read_across(timelines, from_us, edges[-1], as_of)), strict=True))

    def judge(timeline: Timeline) -> Inquiry[None]:
        if timeline in may_be_stale:
            yield from mark_stale(taint.bad.state, timeline, found[timeline], as_of, config)
        yield from taint.mark(timeline, found[timeline])
        if reads_taint:
            yield from taint.read_inputs(timeline, from_us, edges[-1])

    yield from for_each(timelines if may_be_tainted else list(may_be_stale), judge, edges[-1] - from_us)
    backfills, listings = (
        [item for item in pipeline.backfills.values() if item.uncreated and as_of == NOW],
        [],
    )
    for timeline, partitions in found.items():
        for backfill in backfills:
            for span in backfill.reserved(timeline.key, edges[0], edges[-1]):
                for index in overlapped(edges, *span):
                    partitions.setdefault(intervals[index], Partition()).activity = PARTITION_STATUS_QUEUED
        listed = [Listed(interval, partitions.pop(interval, _MISSING), False) for interval in intervals]
        if partitions:
            listed = sorted(listed + _retired(partitions, from_us), key=attrgetter("interval"))
        if written:
            listed = [item for item in listed if written.selected(taint.bad, item.partition)]
        for item in listed if reads_taint else ():
            item.input_tainted = any(taint.tainted_inputs(timeline, *item.interval))
        listings.append(listed)
    return listings


def _retired(partitions: dict[Interval, Partition], from_us: int) -> list[Listed]:
    return [
        Listed(interval, partition, retired=True)
        for interval, partition in partitions.items()
        if interval[0] >= from_us and partition.status != PARTITION_STATUS_MISSING
    ]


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
