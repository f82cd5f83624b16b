"""What a partition holds, folded from the attempts on it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_MISSING,
    PARTITION_STATUS_QUEUED,
    PARTITION_STATUS_RUNNING,
    PARTITION_STATUS_SUCCEEDED,
    PartitionStatus,
)
from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain.questions import NOW, History, HistoryRow, Inquiry
from run_ledger_server.domain.state.pipeline import Pipeline

Interval = tuple[int, int]
Moment = tuple[int, int]
"""A time, and a position to order events of the same time."""


@dataclass(slots=True)
class Partition:
    data: PartitionStatus = PARTITION_STATUS_MISSING
    """Missing, partial, succeeded or failed, by its last attempt that has ended."""
    activity: PartitionStatus | None = None
    """Queued or running, while it has an unfinished run."""
    open_run_id: int = 0

    # Its last attempt.
    run_id: int = 0
    fence: int = 0
    code_version: str = ""
    started: Moment = (0, 0)

    # Its last success.
    success_run_id: int = 0
    success_version: str = ""
    success_started: Moment | None = None
    success_ended: Moment = (0, 0)

    writers: tuple[str, ...] = ()
    """The versions that may have written its present data: the last success's, and those of attempts since."""
    stale: bool = False

    @property
    def status(self) -> PartitionStatus:
        return self.activity or self.data

    def is_current(self, fence: int) -> bool:
        """Whether this attempt is the success whose data stands."""
        succeeded_last = self.success_started is not None and self.success_started[1] == fence == self.fence
        return succeeded_last and bool(self.writers)


def fold(rows: Iterable[HistoryRow], as_of: int = NOW) -> dict[Interval, Partition]:
    """The partitions that had a run at this position, from their HistoryRows."""
    partitions: dict[Interval, Partition] = {}
    for row in rows:
        has_ended = row.ended_position <= as_of
        if row.created_position > as_of or (row.external and not (has_ended and row.partition_status)):
            continue
        partition = partitions.get(interval := (row.start_us, row.end_us))
        if partition is None:
            partition = partitions[interval] = Partition()

        activity: PartitionStatus | None = PARTITION_STATUS_QUEUED
        if row.fence <= as_of:
            _note_attempt(partition, row, has_ended)
            if not has_ended:
                activity = PARTITION_STATUS_RUNNING
            elif row.run_state != RUN_STATE_QUEUED:
                activity = None
        elif partition.run_id == row.run_id:
            continue  # This attempt came later, and an earlier one of its run has said how the run stood.

        if activity and row.cancelled_position > as_of:
            partition.activity, partition.open_run_id = activity, row.run_id
        elif partition.open_run_id == row.run_id:
            partition.activity, partition.open_run_id = None, 0
    _forget_replaced(partitions)
    return partitions


def _note_attempt(partition: Partition, row: HistoryRow, has_ended: bool) -> None:
    version = row.code_version
    partition.run_id, partition.fence, partition.code_version = row.run_id, row.fence, version
    partition.started = (row.started_at_us, row.fence)
    if has_ended:
        partition.data = row.partition_status
    if has_ended and partition.data != PARTITION_STATUS_FAILED:
        partition.writers = (version,)
    elif version not in partition.writers:  # It may have written half, so the earlier writers remain.
        partition.writers += (version,)
    if has_ended and row.changed_to and row.changed_to not in partition.writers:
        partition.writers += (row.changed_to,)
    if has_ended and partition.data == PARTITION_STATUS_SUCCEEDED:
        partition.success_run_id, partition.success_version = row.run_id, version
        partition.success_started = partition.started
        partition.success_ended = (row.ended_at_us, row.ended_position)


def _forget_replaced(partitions: dict[Interval, Partition]) -> None:
    """After a change of schedule, data no longer stands once later successes have covered all of it."""
    intervals = sorted(partitions)
    if all(earlier[1] <= later[0] for earlier, later in pairwise(intervals)):
        return
    longest_us = max(end - start for start, end in intervals)
    for (start_us, end_us), partition in partitions.items():
        nearby = slice(bisect_left(intervals, (start_us - longest_us,)), bisect_left(intervals, (end_us,)))
        reached_us = start_us
        for other in intervals[nearby]:
            success = partitions[other].success_started
            if other[0] <= reached_us < other[1] and success and success > partition.started:
                reached_us = other[1]
        if reached_us >= end_us:
            partition.writers = ()


def read_partitions(
    pipeline: Pipeline, start_us: int, end_us: int, as_of: int = NOW
) -> Inquiry[dict[Interval, Partition]]:
    """The partitions that overlap these bounds and have had a run, under any schedule."""
    if start_us >= pipeline.timeline.latest_us or end_us <= pipeline.timeline.earliest_us:
        return {}
    return fold((yield History(pipeline.name, start_us, end_us, pipeline.timeline.longest_run_us)), as_of)


def read_written(pipeline: Pipeline, start_us: int, end_us: int) -> Inquiry[dict[Interval, Partition]]:
    """As `read_partitions`, but with no query where no attempt has ended, so a queued run may be left out."""
    if not pipeline.timeline.attempted.overlaps(start_us, end_us):
        return {}
    return (yield from read_partitions(pipeline, start_us, end_us))


def overlapped(edges: Sequence[int], start_us: int, end_us: int) -> range:
    """The indexes of the partitions between these edges that overlap a span."""
    return range(max(bisect_right(edges, start_us) - 1, 0), min(bisect_left(edges, end_us), len(edges) - 1))


def predecessors(edges: Sequence[int], partitions: dict[Interval, Partition]) -> dict[int, list[Partition]]:
    """For each partition between these edges, by index, those whose data a run of it would write over.

    That is itself, and any of an earlier schedule that overlap it and that it has not replaced since.
    """
    found: dict[int, list[Partition]] = {}
    index_of = {edge: index for index, edge in enumerate(edges[:-1])} if partitions else {}
    for (start_us, end_us), partition in partitions.items():
        if not partition.run_id:
            continue
        index = index_of.get(start_us)
        if index is not None and edges[index + 1] == end_us:
            found.setdefault(index, []).append(partition)
            continue
        for index in overlapped(edges, start_us, end_us):
            own = partitions.get((edges[index], edges[index + 1]))
            if not (own and own.success_started and own.success_started > partition.started):
                found.setdefault(index, []).append(partition)
    return found


def superseded(earlier: dict[int, list[Partition]], first: int, last: int) -> list[int]:
    """The runs that a run of these partitions supersedes."""
    return sorted({partition.run_id for index in range(first, last) for partition in earlier.get(index, ())})
