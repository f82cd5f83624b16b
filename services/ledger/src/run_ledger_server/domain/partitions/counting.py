"""Counting partitions from the rows of their attempts."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_SUCCEEDED,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.cells import Cells
from run_ledger_server.domain.partitions.history import (
    Interval,
    Partition,
    code_of,
    for_each,
    is_short,
    read_across,
    read_page,
)
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import CatchUp, Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.inputs import span_reading, timelines_reading
from run_ledger_server.domain.state.kept_answers import Kept, forget, keep_current
from run_ledger_server.domain.state.key_sets import numbers_in
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline, in_groups
from run_ledger_server.domain.time.instants import ALL_TIME

CELLS_WORTH_KEEPING = 500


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
    doubts_by_key: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By key and by `tainted`, `unplaced` or `stale`."""
    statuses_by_key: Counter[tuple[str, int]] = field(default_factory=Counter, compare=False)
    """By key and by status, of the partitions whose rows were read."""

    def add(self, key: str, partition: Partition) -> None:
        self.succeeded += partition.data == PARTITION_STATUS_SUCCEEDED
        if partition.writes or partition.data == PARTITION_STATUS_SUCCEEDED:
            self.statuses_by_key[key, partition.data] += 1
        if not partition.writes:  # It has had no attempt, or a later schedule has written over it.
            return
        self.failed += partition.data == PARTITION_STATUS_FAILED
        self.partial += partition.data == PARTITION_STATUS_PARTIAL
        if partition.stale:
            self.stale += 1
            self.doubts_by_key[key, "stale"] += 1
        if partition.tainted_writes:
            self.tainted += 1
            self.doubts_by_key[key, "tainted"] += 1
        if partition.unplaced_versions:
            self.unplaced += 1
            self.doubts_by_key[key, "unplaced"] += 1
        self.by_code[frozenset([code for write in partition.writes for code in code_of(write)])] += 1

    def replacing(self, before: "Totals", after: "Totals") -> "Totals":
        """These totals, with some partitions counted as they are now in place of how they were."""
        return Totals(
            **{
                name: value + getattr(after, name) - getattr(before, name)
                for name, value in vars(self).items()
            }
        )


class _Counted(NamedTuple):
    cells: Cells
    totals: Totals
    running: list[Run]
    """In the pipeline and in its sources, at the position of the count."""


def count_with(taint: Taint, timelines: list[Timeline], bounds: Interval = ALL_TIME) -> Inquiry[Totals]:
    yield from _add_to(totals := Totals(), taint, timelines, bounds, with_stale=True)
    return totals


def count_cells(
    taint: Taint, pipeline: Pipeline, cells: Cells, *, with_stale: bool = True
) -> Inquiry[Totals]:
    totals, by_number = Totals(), {item.number: item for item in pipeline.timelines} if cells else {}
    for start_us, end_us, keys in cells:
        timelines = [by_number[number] for number in numbers_in(keys) if number in by_number]
        yield from _add_to(totals, taint, timelines, (start_us, end_us), with_stale=with_stale)
    return totals


def count_kept(state: State, pipeline: Pipeline, cells: Cells, *, with_doubts: bool) -> Inquiry[Totals]:
    """A count of many cells is kept, so the next reads only those that differ or have changed."""
    name, position, step_us = f"cells {with_doubts}", state.position, pipeline.unkeyed.usual_step_us

    def count(cells: Cells, as_of: int) -> Inquiry[Totals]:
        taint = Taint(BadCode(state, as_of, only_proposed=not with_doubts))
        return count_cells(taint, pipeline, cells, with_stale=with_doubts)

    def count_afresh() -> Inquiry[Totals]:
        yield CatchUp(position)
        return (yield from count(cells, position))

    def find(last: Kept[_Counted] | None) -> Inquiry[_Counted]:
        running = [run for source in sources for run in source.running_runs.values()]
        if (
            last
            and with_doubts
            and Taint(BadCode(state)).may_reach_the_past(last.answer.running, last.changes)
        ):
            last = None
        same = (last.answer.cells & cells) - _changed(pipeline, last.changes) if last else Cells()
        if not last or (gone := last.answer.cells - same).size(step_us) > same.size(step_us):
            return _Counted(cells, (yield from count_afresh()), running)
        yield CatchUp(position)
        before = yield from count(gone, last.position)
        after = yield from count(cells - same, position)
        return _Counted(cells, last.answer.totals.replacing(before, after), running)

    if cells.size(step_us) < CELLS_WORTH_KEEPING:
        forget(name, pipeline)
        return (yield from count_afresh()) if cells else Totals()
    sources, basis = _basis(state, pipeline) if with_doubts else ([pipeline], None)
    shapes = [(source.config, len(source.keys)) for source in sources]
    return (yield from keep_current(name, sources, position, (basis, shapes), find)).totals


def _basis(state: State, pipeline: Pipeline) -> tuple[list[Pipeline], object]:
    """The pipelines whose runs bear on its doubts, and what else must stay the same for an earlier count to hold."""
    taint = Taint(BadCode(state))
    if taint.inputs(pipeline):
        # A report may come late, and so change what partitions anywhere downstream were computed from.
        return taint.sources(pipeline), (state.code_changes, state.external_reports)
    upstreams = [state.pipelines[name] for name in pipeline.config.definition.upstream]
    return [pipeline, *dict.fromkeys(upstreams)], state.code_changes


def _changed(pipeline: Pipeline, changes: dict[Pipeline, Endings]) -> Cells:
    """The partitions that may now count otherwise."""
    if not any(changes.values()):
        return Cells()
    # Taint may have reached a running attempt from afar.
    spans = [(run.start_us, run.end_us, run.timeline.number) for run in pipeline.running_runs.values()]
    for source, by_key in changes.items():
        inputs = [item for item in pipeline.config.inputs if item.name == source.name]
        for key, changed in by_key.items():
            is_own = source is pipeline
            reached = (
                list(changed)
                if is_own
                else [
                    span_reading(pipeline.config, item, source, *span) for item in inputs for span in changed
                ]
            )
            # What has no key may count for the keys that took it over.
            is_for_all = not pipeline.keys or (is_own and not key)
            readers = pipeline.timelines if is_for_all else timelines_reading(source.timeline(key), pipeline)
            spans += [(*span, reader.number) for reader in readers for span in reached]
    return Cells.of(
        (*_starts_overlapping(pipeline, start_us, end_us), keys)
        for start_us, end_us, keys in Cells.of_each(spans)
    ).coarsened(pipeline.unkeyed.usual_step_us)


def _starts_overlapping(pipeline: Pipeline, start_us: int, end_us: int) -> Interval:
    if pipeline.is_on_one_grid:
        return pipeline.on_grid(start_us, end_us)
    return start_us - pipeline.longest_run_us + 1, end_us


def _add_to(
    totals: Totals, taint: Taint, timelines: list[Timeline], bounds: Interval, *, with_stale: bool
) -> Inquiry[None]:
    as_of, length_us = taint.bad.as_of, bounds[1] - bounds[0]

    def add(timeline: Timeline, partitions: dict[Interval, Partition]) -> Inquiry[None]:
        if with_stale:
            yield from mark_stale(taint.bad.state, timeline, partitions, as_of)
        yield from taint.mark(timeline, partitions)
        for interval, partition in partitions.items():
            if interval[0] >= bounds[0]:
                totals.add(timeline.key, partition)

    def add_in_pages(timeline: Timeline) -> Inquiry[None]:
        start_us: int | None = bounds[0]
        while start_us is not None and timeline.has_history:
            partitions, start_us = yield from read_page(timeline, start_us, bounds[1], as_of)
            yield from add(timeline, partitions)

    if timelines and is_short(timelines[0], length_us):
        for group in in_groups(timelines, length_us, limits.PAGE_ROWS):
            found = dict(zip(group, (yield from read_across(group, *bounds, as_of)), strict=True))
            yield from for_each(group, lambda timeline: add(timeline, found[timeline]), length_us)  # noqa: B023
    else:
        yield from for_each(timelines, add_in_pages, length_us)
