"""What a partition holds, folded from the attempts on it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import TypeVar

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_MISSING,
    PARTITION_STATUS_QUEUED,
    PARTITION_STATUS_RUNNING,
    PARTITION_STATUS_SUCCEEDED,
    PartitionStatus,
)
from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain import limits
from run_ledger_server.domain.questions import NEVER, NOW, History, HistoryRow, Inquiry, NextStart, together
from run_ledger_server.domain.state.attempt import MARKED
from run_ledger_server.domain.state.code_version import JobCode, code_ran
from run_ledger_server.domain.state.timeline import Timeline, in_groups
from run_ledger_server.domain.time import spans
from run_ledger_server.domain.time.instants import EARLIEST, LATEST

T = TypeVar("T")
Interval = spans.Interval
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

    writes: tuple[HistoryRow, ...] = ()
    """The attempts that may have written its present data: each set of overrides' last success, and those since."""
    stale: bool = False
    stale_position: int = 0
    """Where the log has the last change that made it stale."""
    unstarted: tuple[HistoryRow, ...] = ()
    """Its runs that ended without an attempt."""
    tainted_writes: tuple[HistoryRow, ...] = ()
    unplaced_versions: tuple[str, ...] = ()

    @property
    def writers(self) -> set[str]:
        """The versions that may have written its present data."""
        return {code.version for write in self.writes for code in code_of(write)}

    @property
    def status(self) -> PartitionStatus:
        return self.activity or self.data

    def is_current(self, fence: int) -> bool:
        """Whether this attempt is the success whose data stands."""
        succeeded_last = self.success_started is not None and self.success_started[1] == fence == self.fence
        return succeeded_last and bool(self.writes)


def code_of(write: HistoryRow) -> list[JobCode]:
    """All the code that an attempt may have run. A person's mark ran none."""
    return [] if write.exempt_through == MARKED else code_ran(write)


def as_it_stood(row: HistoryRow, as_of: int) -> HistoryRow:
    """A row with nothing in it of an end that came later."""
    return row if row.ended_position <= as_of else replace(row, ended_position=NEVER, also_ran_json=None)


def is_success(write: HistoryRow) -> bool:
    return write.ended_position != NEVER and write.partition_status != PARTITION_STATUS_FAILED


def replaces(write: HistoryRow, earlier: HistoryRow) -> bool:
    """Whether nothing is left of what an earlier attempt wrote. One that did not succeed may have written half."""
    if earlier.has_tasks and (earlier.run_id, earlier.code_version) == (write.run_id, write.code_version):
        return False  # A retry skips the tasks that had succeeded.
    if write.keeps_earlier:
        return False
    return is_success(write) and (not write.per_params or write.overrides_json == earlier.overrides_json)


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
            _note_attempt(partition, row if has_ended else as_it_stood(row, as_of), has_ended)
            if not has_ended:
                activity = PARTITION_STATUS_RUNNING
            elif row.run_state != RUN_STATE_QUEUED:
                activity = None
        elif partition.run_id == row.run_id:
            continue  # This attempt came later, and an earlier one of its run has said how the run stood.
        elif row.cancelled_position <= as_of:
            partition.unstarted += (row,)

        if activity and row.cancelled_position > as_of:
            partition.activity, partition.open_run_id = activity, row.run_id
        elif partition.open_run_id == row.run_id:
            partition.activity, partition.open_run_id = None, 0
    if len(partitions) > 1:
        _forget_replaced(partitions)
    return partitions


def _note_attempt(partition: Partition, row: HistoryRow, has_ended: bool) -> None:
    version = row.code_version
    partition.run_id, partition.fence, partition.code_version = row.run_id, row.fence, version
    partition.started = (row.started_at_us, row.fence)
    if has_ended:
        partition.data = row.partition_status
    if partition.writes:
        partition.writes = (*(earlier for earlier in partition.writes if not replaces(row, earlier)), row)
    else:
        partition.writes = (row,)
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
            partition.writes = ()


def history_of(timeline: Timeline, start_us: int, end_us: int) -> History:
    pipeline = timeline.pipeline
    inherits = timeline.inherits and start_us < pipeline.unkeyed.latest_us
    keys = (timeline.key, "") if inherits else (timeline.key,)
    return History(pipeline.first_name, keys, start_us, end_us, pipeline.longest_run_us)


def read_partitions(
    timeline: Timeline, start_us: int, end_us: int, as_of: int = NOW
) -> Inquiry[dict[Interval, Partition]]:
    """The partitions that overlap these bounds and have had a run, under any schedule."""
    if start_us >= timeline.latest_us or end_us <= timeline.earliest_us:
        return {}
    return fold((yield history_of(timeline, start_us, end_us)), as_of)


def read_across(
    timelines: Sequence[Timeline], start_us: int, end_us: int, as_of: int = NOW
) -> Inquiry[list[dict[Interval, Partition]]]:
    """The same for each of one pipeline's timelines, in one query."""
    pipeline, by_key = timelines[0].pipeline, {timeline.key: list[HistoryRow]() for timeline in timelines}
    inherited = start_us < pipeline.unkeyed.latest_us
    heirs = [by_key[timeline.key] for timeline in timelines if timeline.inherits] if inherited else []
    window = History(
        pipeline.first_name, (*by_key, *[""] * bool(heirs)), start_us, end_us, pipeline.longest_run_us
    )
    rows: list[HistoryRow] = yield window
    # Only later partitions can show whether one that goes beyond the end has been replaced.
    if goes_beyond := any(row.end_us > end_us for row in rows):
        rows = yield window.widened()
    for row in rows:
        if row.key or not heirs:
            by_key[row.key].append(row)
        else:
            for own in heirs:
                own.append(row)
    folded = [fold(own, as_of) for own in by_key.values()]
    if goes_beyond:
        return [{interval: item for interval, item in own.items() if interval[0] < end_us} for own in folded]
    return folded


def read_written(timeline: Timeline, start_us: int, end_us: int) -> Inquiry[dict[Interval, Partition]]:
    """As `read_partitions`, but with no query where no attempt has ended, so a queued run may be left out."""
    if not timeline.attempted.overlaps(start_us, end_us):
        return {}
    return (yield from read_partitions(timeline, start_us, end_us))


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


def pages(timeline: Timeline, start_us: int, end_us: int) -> Iterator[History]:
    """These bounds in pieces of a bounded number of partitions, as far as the timeline has any history."""
    start_us, end_us = max(start_us, timeline.earliest_us), min(end_us, timeline.latest_us)
    stride_us = limits.PAGE_ROWS * timeline.usual_step_us
    for low_us in range(start_us, end_us, stride_us):
        yield history_of(timeline, low_us, min(low_us + stride_us, end_us))


def next_start(timeline: Timeline, start_us: int, rows: int) -> Inquiry[int | None]:
    """Where a page of about so many rows from this time on ends. None if it holds all the rest."""
    if timeline.size <= rows:
        return None
    keys = history_of(timeline, start_us, LATEST).keys
    next_us: int | None = yield NextStart(timeline.pipeline.first_name, keys, start_us, rows)
    return next_us


def is_short(timeline: Timeline, length_us: int) -> bool:
    """Whether a stretch of this length fits in a page."""
    return length_us <= limits.PAGE_ROWS * timeline.usual_step_us


def read_page(
    timeline: Timeline, start_us: int, until_us: int = LATEST, as_of: int = NOW
) -> Inquiry[tuple[dict[Interval, Partition], int | None]]:
    """The next partitions that start from this time on, and where the page after starts."""
    next_us = (
        None
        if is_short(timeline, until_us - start_us)
        else (yield from next_start(timeline, start_us, limits.PAGE_ROWS))
    )
    end_us = until_us if next_us is None else min(next_us, until_us)
    [partitions] = yield from read_across([timeline], start_us, end_us, as_of)
    page = {interval: item for interval, item in partitions.items() if interval[0] >= start_us}
    return page, end_us if end_us < until_us else None


def for_each(
    timelines: Sequence[Timeline], rule: Callable[[Timeline], Inquiry[T]], length_us: int = LATEST - EARLIEST
) -> Inquiry[list[T]]:
    """Run a rule that reads a stretch of this length on each timeline, with shared queries."""
    # The first goes alone, so that whatever all of them depend on is read once.
    results = [(yield from rule(timelines[0]))] if timelines else []
    for group in in_groups(islice(timelines, 1, None), length_us, limits.PAGE_ROWS):
        yield None
        results += yield from together([rule(timeline) for timeline in group])
    return results
