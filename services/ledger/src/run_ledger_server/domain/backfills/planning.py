"""The one planner, for dry runs and real ones: a decision for every partition of a range."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from run_ledger.v1.records_pb2 import (
    DECISION_ALREADY_EXISTS,
    DECISION_IN_FLIGHT,
    DECISION_NOT_DUE,
    DECISION_NOT_SELECTED,
    DECISION_RUN,
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_MISSING,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_SUCCEEDED,
    Decision,
)
from run_ledger.v1.terms_pb2 import (
    REPROCESS_BEHAVIOR_COMPLETED,
    REPROCESS_BEHAVIOR_FAILED,
    REPROCESS_BEHAVIOR_NONE,
    ReprocessBehavior,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.pacing import Pacing
from run_ledger_server.domain.partitions.history import Partition, overlapped, predecessors, read_written
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.spans import SpanSet

_NEVER_COMPLETE = {PARTITION_STATUS_MISSING, PARTITION_STATUS_PARTIAL}
RUNNABLE = {
    REPROCESS_BEHAVIOR_NONE: _NEVER_COMPLETE,
    REPROCESS_BEHAVIOR_FAILED: {*_NEVER_COMPLETE, PARTITION_STATUS_FAILED},
    REPROCESS_BEHAVIOR_COMPLETED: {*_NEVER_COMPLETE, PARTITION_STATUS_FAILED, PARTITION_STATUS_SUCCEEDED},
}
_ADVICE: dict[int, str] = {
    DECISION_IN_FLIGHT: "they have an unfinished run; ask again when it has ended",
    DECISION_NOT_DUE: "their interval or its delay is not over; ask again when it is",
}
_MISSING = Partition()
_STRETCH = re.compile(b"|".join(re.escape(bytes([decision])) + b"+" for decision in Decision.values()))


@dataclass(frozen=True)
class Selection:
    """Which partitions a request wants run."""

    start_us: int
    end_us: int
    behavior: ReprocessBehavior
    produced_by: frozenset[str] = frozenset()
    stale: bool = False
    only: SpanSet | None = None
    """For a downstream pipeline, the time that its upstreams rerun."""
    replacing: tuple[Backfill, ...] = ()
    """Unfinished backfills whose place this one takes."""
    done_since: int | None = None
    """What has succeeded since this position is part of the same work, and is not repeated."""


def decide(partition: Partition, earlier: list[Partition], selection: Selection) -> Decision:
    """Whether a backfill runs a partition that is due and has no unfinished run."""
    if selection.produced_by or selection.stale:
        tainted = any(not selection.produced_by.isdisjoint(written.writers) for written in earlier)
        if not tainted and not (selection.stale and any(written.stale for written in earlier)):
            return DECISION_NOT_SELECTED
    if partition.data == PARTITION_STATUS_SUCCEEDED and partition.fence >= (selection.done_since or 1 << 63):
        return DECISION_ALREADY_EXISTS
    return DECISION_RUN if partition.data in RUNNABLE[selection.behavior] else DECISION_ALREADY_EXISTS


@dataclass
class Plan:
    pipeline: Pipeline
    selection: Selection
    pacing: Pacing
    params_json: str

    edges: "array[int]" = field(default_factory=lambda: array("q"))
    decisions: bytearray = field(default_factory=bytearray)
    reruns: int = 0
    failed: Counter[int] = field(default_factory=Counter)
    """By decision."""
    overwrites: Counter[str] = field(default_factory=Counter)
    leaves: Counter[str] = field(default_factory=Counter)
    held_by: Backfill | None = None

    spans: SpanSet = field(default_factory=SpanSet)
    runs: int = 0
    longest_batch: int = 1

    @property
    def partitions(self) -> int:
        return self.decisions.count(DECISION_RUN)

    @property
    def out_of_range(self) -> int:
        """How many of the partitions that run lie outside the pipeline's own dates."""
        first = bisect_left(self.edges, self.pipeline.expected_from_us)
        last = bisect_right(self.edges, self.pipeline.config.last_us)
        return self.partitions - self.decisions.count(DECISION_RUN, first, last)

    def stretches(self) -> Iterator[tuple[int, int, int]]:
        """Each decision with the indexes of the adjacent partitions that share it, oldest first."""
        return ((self.decisions[found.start()], *found.span()) for found in _STRETCH.finditer(self.decisions))

    def is_outdated(self, ended: SpanSet) -> bool:
        """Whether anything that it would run has had a run since it was decided."""
        if any(backfill.running or backfill.final_state for backfill in self.selection.replacing):
            return True
        return any(ended.overlaps(*span) or any(self.in_flight(*span)) for span in self.spans)

    def in_flight(self, start_us: int, end_us: int) -> Iterator[tuple[int, int, Backfill | None]]:
        replacing = self.selection.replacing
        return (busy for busy in self.pipeline.in_flight(start_us, end_us) if busy[2] not in replacing)


def advice(plan: Plan, decision: int) -> str:
    """Why a plan skips these partitions, and what would run them."""
    if decision == DECISION_ALREADY_EXISTS:
        failed, total = plan.failed[decision], plan.decisions.count(decision)
        if plan.selection.behavior == REPROCESS_BEHAVIOR_COMPLETED:
            return "this command has already rerun them; once it has succeeded, repeating it starts afresh"
        if not failed:
            return "they have succeeded; --reprocess-behavior completed runs them again"
        if failed == total:
            return "they have failed; --reprocess-behavior failed runs them again"
        return f"they have run, and {failed:,} failed; --reprocess-behavior failed reruns those, and completed all"
    if decision == DECISION_NOT_SELECTED:
        if plan.selection.only is not None:
            return "nothing that they depend on runs"
        return "they are not what --produced-by or --stale selects"
    return _ADVICE.get(decision, "")


def fill(state: State, plan: Plan, now_us: int, ended: SpanSet) -> Inquiry[None]:
    """Decide on every partition. Those in `ended` had a run while this was going on, and count as in flight."""
    pipeline, selection = plan.pipeline, plan.selection
    grid, due_before_us = pipeline.grid, pipeline.due_before(now_us)
    plan.edges.append(selection.start_us)
    while (start_us := plan.edges[-1]) < selection.end_us:
        if plan.decisions:
            yield None
        edges = grid.take(start_us, selection.end_us + 1, limits.PAGE_ROWS + 1)
        partitions = yield from read_written(pipeline, edges[0], edges[-1])
        if selection.stale:
            yield from mark_stale(state, pipeline, partitions)
        earlier = predecessors(edges, partitions)
        own = {index: partitions.get((edges[index], edges[index + 1]), _MISSING) for index in earlier}

        decisions = bytearray([decide(_MISSING, [], selection)]) * (len(edges) - 1)
        for index, partition in own.items():
            decisions[index] = decide(partition, earlier[index], selection)
        if selection.only is not None:
            _keep_only(decisions, edges, selection.only, earlier, pipeline)
        _skip_in_flight(plan, decisions, edges, ended)
        due = max(bisect_right(edges, due_before_us) - 1, 0)
        decisions[due:] = bytes([DECISION_NOT_DUE]) * (len(decisions) - due)

        for index, partition in own.items():
            runs = decisions[index] == DECISION_RUN
            plan.reruns += runs
            plan.failed[decisions[index]] += partition.data == PARTITION_STATUS_FAILED
            for version in {version for written in earlier[index] for version in written.writers}:
                (plan.overwrites if runs else plan.leaves)[version] += 1
        plan.edges.extend(edges[1:])
        plan.decisions += decisions
    _divide_into_runs(plan)


def _keep_only(
    decisions: bytearray,
    edges: list[int],
    wanted: SpanSet,
    earlier: dict[int, list[Partition]],
    pipeline: Pipeline,
) -> None:
    for index in range(len(decisions)):
        exists = index in earlier or pipeline.is_in_range(edges[index])
        if not exists or not wanted.overlaps(edges[index], edges[index + 1]):
            decisions[index] = DECISION_NOT_SELECTED


def _skip_in_flight(plan: Plan, decisions: bytearray, edges: list[int], ended: SpanSet) -> None:
    just_ended = ((*span, None) for span in ended.within(edges[0], edges[-1]))
    for start_us, end_us, backfill in (*plan.in_flight(edges[0], edges[-1]), *just_ended):
        for index in overlapped(edges, start_us, end_us):
            if decisions[index] != DECISION_NOT_SELECTED:
                decisions[index] = DECISION_IN_FLIGHT
                plan.held_by = plan.held_by or backfill


def _divide_into_runs(plan: Plan) -> None:
    for decision, first, last in plan.stretches():
        if decision != DECISION_RUN:
            continue
        plan.spans.add(plan.edges[first], plan.edges[last])
        if not plan.pacing.batched:
            plan.runs += last - first
            continue
        for low, high in plan.pacing.batches(plan.edges[first : last + 1], plan.pipeline.config.zone):
            plan.runs += 1
            plan.longest_batch = max(plan.longest_batch, high - low)
