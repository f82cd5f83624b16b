"""Listing and counting partitions as they stand, or stood."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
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
from run_ledger_server.domain import limits
from run_ledger_server.domain.partitions.history import (
    NOW,
    Interval,
    Partition,
    fold,
    mark_stale,
    overlapped,
)
from run_ledger_server.domain.questions import History, Inquiry, NextStart, VersionsUsed
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST

_LACKING = (PARTITION_STATUS_MISSING, PARTITION_STATUS_PARTIAL, PARTITION_STATUS_FAILED)


def list_partitions(
    state: State,
    pipeline: Pipeline,
    edges: list[int],
    *,
    as_of: int,
    produced_by: frozenset[str],
    from_us: int,
) -> Inquiry[list[tuple[Interval, Partition, bool]]]:
    """The partitions between these edges, with those of earlier schedules that start from `from_us` on.

    Each comes with whether it is such a retired one.
    """
    rows = yield History(pipeline.name, from_us, edges[-1], pipeline.longest_run_us).widened()
    partitions = {key: item for key, item in fold(rows, as_of).items() if key[0] < edges[-1]}
    yield from mark_stale(state, pipeline, partitions, as_of)
    if as_of == NOW:
        for backfill in pipeline.backfills.values():
            for span in backfill.reserved(edges[0], edges[-1]):
                for index in overlapped(edges, *span):
                    partitions.setdefault(
                        (edges[index], edges[index + 1]), Partition()
                    ).activity = PARTITION_STATUS_QUEUED
    missing = Partition()
    listed = [(interval, partitions.pop(interval, missing), False) for interval in pairwise(edges)]
    retired = [
        (interval, partition, True)
        for interval, partition in partitions.items()
        if interval[0] >= from_us and partition.status != PARTITION_STATUS_MISSING
    ]
    if retired:
        listed = sorted(listed + retired, key=lambda item: item[0])
    return [item for item in listed if not produced_by.isdisjoint(item[1].writers)] if produced_by else listed


def listed_status(
    pipeline: Pipeline, interval: Interval, partition: Partition, due_before_us: int
) -> PartitionStatus:
    """A partition that has never run is missing only if it should have."""
    if (status := partition.status) != PARTITION_STATUS_MISSING:
        return status
    if not pipeline.is_in_range(interval[0]):
        return PARTITION_STATUS_OUT_OF_RANGE
    return PARTITION_STATUS_NOT_DUE if interval[1] > due_before_us else status


def needs_run(status: PartitionStatus, *, outdated: bool) -> bool:
    """For a partition that is due. It is outdated if it is stale or tainted."""
    return outdated if status == PARTITION_STATUS_SUCCEEDED else status in _LACKING


@dataclass
class Totals:
    """A pipeline's whole history in numbers."""

    succeeded: int = 0
    failed: int = 0
    partial: int = 0
    stale: int = 0
    by_writers: Counter[tuple[str, ...]] = field(default_factory=Counter)
    used: dict[str, tuple[int, int]] = field(default_factory=dict)
    """When each version's first and last attempts started."""

    @cached_property
    def holding(self) -> Counter[str]:
        """How many partitions' present data each version may have written."""
        holding = Counter[str]()
        for writers, count in self.by_writers.items():
            holding.update(dict.fromkeys(writers, count))
        return holding

    def tainted(self, state: State, pipeline: str) -> int:
        return sum(
            count for writers, count in self.by_writers.items() if is_tainted(state, pipeline, writers)
        )


def is_tainted(state: State, pipeline: str, writers: tuple[str, ...], as_of: int = NOW) -> bool:
    return any(state.is_revoked(version, pipeline, as_of) for version in writers)


def count_totals(state: State, pipeline: Pipeline) -> Inquiry[Totals]:
    """This reads the pipeline's whole history, so the answer is kept until the pipeline or an upstream changes."""
    sources = [pipeline, *(state.pipelines[name] for name in pipeline.config.definition.upstream)]
    positions = [source.changed_position for source in sources]
    if pipeline.totals and pipeline.totals[0] == positions:
        return pipeline.totals[1]
    totals, start_us = Totals(), EARLIEST
    while start_us is not None:
        end_us = yield NextStart(pipeline.name, start_us, limits.PAGE_ROWS)
        bounds = (pipeline.name, start_us, LATEST if end_us is None else end_us)
        rows = yield History(*bounds, pipeline.longest_run_us).widened()
        partitions = {key: item for key, item in fold(rows).items() if start_us <= key[0] < bounds[2]}
        yield from mark_stale(state, pipeline, partitions)
        for partition in partitions.values():
            totals.succeeded += partition.data == PARTITION_STATUS_SUCCEEDED
            totals.failed += partition.data == PARTITION_STATUS_FAILED
            totals.partial += partition.data == PARTITION_STATUS_PARTIAL
            totals.stale += partition.stale
            totals.by_writers[partition.writers] += 1
        for version, first_us, last_us in (yield VersionsUsed(*bounds)):
            earlier = totals.used.get(version, (first_us, last_us))
            totals.used[version] = (min(earlier[0], first_us), max(earlier[1], last_us))
        start_us = end_us
    pipeline.totals = (positions, totals)
    return totals
