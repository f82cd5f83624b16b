"""What a partition holds, folded from the attempts on it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_MISSING,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_QUEUED,
    PARTITION_STATUS_RUNNING,
    PARTITION_STATUS_SUCCEEDED,
    PartitionStatus,
)
from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED, OUTCOME_SUCCEEDED, RUN_STATE_QUEUED
from run_ledger_server.domain.questions import History, HistoryRow, Inquiry, Invalidations
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid

NOW = 1 << 62
"""A position after every event."""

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
        (
            start, end, run_id, created, cancelled, external,
            fence, started_at, ended, ended_at, outcome, run_state, version, changed_to, _, partial,
        ) = row  # fmt: skip
        has_ended = ended is not None and ended <= as_of
        if created > as_of or (external and (not has_ended or outcome == OUTCOME_SKIPPED)):
            continue
        partition = partitions.get((start, end))
        if partition is None:
            partition = partitions[start, end] = Partition()

        activity: PartitionStatus | None = PARTITION_STATUS_QUEUED
        if fence is not None and fence <= as_of:
            partition.run_id, partition.fence, partition.code_version = run_id, fence, version
            partition.started = (started_at, fence)
            if has_ended and outcome == OUTCOME_SUCCEEDED and partial:
                partition.data, partition.writers = PARTITION_STATUS_PARTIAL, (version,)
            elif has_ended and outcome == OUTCOME_SUCCEEDED:
                partition.data, partition.writers = PARTITION_STATUS_SUCCEEDED, (version,)
                partition.success_run_id, partition.success_version = run_id, version
                partition.success_started, partition.success_ended = partition.started, (ended_at, ended)
            else:
                partition.data = PARTITION_STATUS_FAILED if has_ended else partition.data
                partition.writers += () if version in partition.writers else (version,)
            if changed_to and has_ended and changed_to not in partition.writers:
                partition.writers += (changed_to,)
            if not has_ended:
                activity = PARTITION_STATUS_RUNNING
            elif run_state != RUN_STATE_QUEUED:
                activity = None
        elif partition.run_id == run_id:
            continue  # A later attempt of this run, which the one before has spoken for.

        if activity and (cancelled is None or cancelled > as_of):
            partition.activity, partition.open_run_id = activity, run_id
        elif partition.open_run_id == run_id:
            partition.activity, partition.open_run_id = None, 0
    _forget_replaced(partitions)
    return partitions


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
    if start_us >= pipeline.latest_us or end_us <= pipeline.earliest_us:
        return {}
    return fold((yield History(pipeline.name, start_us, end_us, pipeline.longest_run_us)), as_of)


def read_written(pipeline: Pipeline, start_us: int, end_us: int) -> Inquiry[dict[Interval, Partition]]:
    """The same, for those who care only about data: nothing is asked where no attempt has ended."""
    if not pipeline.attempted.overlaps(start_us, end_us):
        return {}
    return (yield from read_partitions(pipeline, start_us, end_us))


def mark_stale(
    state: State, pipeline: Pipeline, partitions: dict[Interval, Partition], as_of: int = NOW
) -> Inquiry[None]:
    """Stale is what was invalidated, or had an upstream partition succeed, after its data's attempt started."""
    written = sorted(interval for interval, partition in partitions.items() if partition.writers)
    if not written:
        return
    start_us, end_us = written[0][0], max(end for _, end in written)
    longest_us = max(end - start for start, end in written)

    def mark(start_us: int, end_us: int, changed: Moment) -> None:
        for interval in written[
            bisect_left(written, (start_us - longest_us,)) : bisect_left(written, (end_us,))
        ]:
            partition = partitions[interval]
            if interval[1] > start_us and changed > (partition.success_started or partition.started):
                partition.stale = True

    for invalidation in (yield Invalidations(pipeline.name, start_us, end_us)):
        if invalidation.position <= as_of:
            mark(invalidation.start_us, invalidation.end_us, (invalidation.time_us, invalidation.position))
    for name in pipeline.config.definition.upstream:
        upstream = state.pipelines[name]
        for low_us, high_us in _pages(upstream, start_us, end_us):
            for interval, source in (yield from read_partitions(upstream, low_us, high_us, as_of)).items():
                if source.success_started:
                    mark(*interval, source.success_ended)


def _pages(pipeline: Pipeline, start_us: int, end_us: int) -> Iterable[Interval]:
    """An upstream may tick far more often, so its history is read a bounded piece at a time."""
    schedule = pipeline.config.schedule
    assert isinstance(schedule, Grid)
    start_us, end_us = max(start_us, pipeline.earliest_us), min(end_us, pipeline.latest_us)
    stride_us = 2_000 * schedule.usual_step_us
    return ((low_us, min(low_us + stride_us, end_us)) for low_us in range(start_us, end_us, stride_us))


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
