"""Counting a pipeline's partitions over its whole history."""

from collections import Counter
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_SUCCEEDED,
)
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.history import code_of, read_page
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import EARLIEST


@dataclass
class Totals:
    succeeded: int = 0
    failed: int = 0
    partial: int = 0
    stale: int = 0
    tainted: int = 0
    unplaced: int = 0
    by_code: Counter[frozenset[JobCode]] = field(default_factory=Counter)
    """The number of partitions, by all the code that may have written their present data."""

    def by_version(self) -> Counter[str]:
        holding = Counter[str]()
        for codes, count in self.by_code.items():
            holding.update(dict.fromkeys({code.version for code in codes}, count))
        return holding


_counted: WeakKeyDictionary[Pipeline, tuple[list[int], Totals]] = WeakKeyDictionary()


def count_totals(state: State, pipeline: Pipeline) -> Inquiry[Totals]:
    """This reads the pipeline's whole history, so the answer is kept until something that it rests on changes."""
    taint = Taint(BadCode(state))
    upstreams = [state.pipelines[name] for name in pipeline.config.definition.upstream]
    sources = taint.sources(pipeline) if taint.inputs(pipeline) else [pipeline, *upstreams]
    positions = [state.code_changes, *(source.changed_position for source in sources)]
    counted_at, totals = _counted.get(pipeline, (None, Totals()))
    if counted_at != positions:
        totals = yield from count_with(taint, pipeline)
        _counted[pipeline] = (positions, totals)
    return totals


def count_with(taint: Taint, pipeline: Pipeline) -> Inquiry[Totals]:
    totals = Totals()
    start_us: int | None = EARLIEST
    while start_us is not None and pipeline.timeline.has_history:
        partitions, start_us = yield from read_page(pipeline, start_us)
        yield from mark_stale(taint.bad.state, pipeline, partitions)
        yield from taint.mark(pipeline, partitions)
        for partition in partitions.values():
            totals.succeeded += partition.data == PARTITION_STATUS_SUCCEEDED
            totals.failed += partition.data == PARTITION_STATUS_FAILED
            totals.partial += partition.data == PARTITION_STATUS_PARTIAL
            totals.stale += partition.stale
            totals.tainted += bool(partition.tainted_writes)
            totals.unplaced += bool(partition.unplaced_versions)
            totals.by_code[frozenset(code for write in partition.writes for code in code_of(write))] += 1
    return totals
