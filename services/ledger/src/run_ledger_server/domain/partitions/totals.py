"""Counting a pipeline's partitions over its whole history."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakKeyDictionary

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_SUCCEEDED,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.partitions.history import fold
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import is_tainted
from run_ledger_server.domain.questions import History, Inquiry, NextStart, VersionsUsed, VersionUse
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST


@dataclass
class Totals:
    """A pipeline's whole history in numbers."""

    positions: list[int]
    """Where the pipeline and each of its upstreams had last changed when this was counted."""
    succeeded: int = 0
    failed: int = 0
    partial: int = 0
    stale: int = 0
    by_writers: Counter[tuple[str, ...]] = field(default_factory=Counter)
    used: dict[str, VersionUse] = field(default_factory=dict)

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


_counted: WeakKeyDictionary[Pipeline, Totals] = WeakKeyDictionary()


def count_totals(state: State, pipeline: Pipeline) -> Inquiry[Totals]:
    """This reads the pipeline's whole history, so the answer is kept until the pipeline or an upstream changes."""
    sources = [pipeline, *(state.pipelines[name] for name in pipeline.config.definition.upstream)]
    positions = [source.changed_position for source in sources]
    if (known := _counted.get(pipeline)) and known.positions == positions:
        return known

    totals, start_us = Totals(positions), EARLIEST
    while start_us is not None:
        end_us = yield NextStart(pipeline.name, start_us, limits.PAGE_ROWS)
        stop_us = LATEST if end_us is None else end_us
        rows = yield History(pipeline.name, start_us, stop_us, pipeline.timeline.longest_run_us).widened()
        partitions = {key: item for key, item in fold(rows).items() if start_us <= key[0] < stop_us}
        yield from mark_stale(state, pipeline, partitions)
        for partition in partitions.values():
            totals.succeeded += partition.data == PARTITION_STATUS_SUCCEEDED
            totals.failed += partition.data == PARTITION_STATUS_FAILED
            totals.partial += partition.data == PARTITION_STATUS_PARTIAL
            totals.stale += partition.stale
            totals.by_writers[partition.writers] += 1
        for use in (yield VersionsUsed(pipeline.name, start_us, stop_us)):
            so_far = totals.used.setdefault(use.code_version, use)
            so_far.first_started_us = min(so_far.first_started_us, use.first_started_us)
            so_far.last_started_us = max(so_far.last_started_us, use.last_started_us)
        start_us = end_us
    _counted[pipeline] = totals
    return totals
