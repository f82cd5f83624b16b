"""The one planner, for dry runs and real ones: a decision for every partition of a range."""

from bisect import bisect_right
from collections import Counter
from dataclasses import replace

from run_ledger.v1.records_pb2 import (
    DECISION_ALREADY_EXISTS,
    DECISION_IN_FLIGHT,
    DECISION_NOT_DUE,
    DECISION_NOT_SELECTED,
    DECISION_RUN,
    DECISION_UNSPECIFIED,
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
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.plan import Plan, Selection
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.history import Partition, overlapped, predecessors, read_written
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import HistoryRow, Inquiry
from run_ledger_server.domain.runs.guards import lacks_overrides
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.spans import SpanSet

_NEVER_COMPLETE = {PARTITION_STATUS_MISSING, PARTITION_STATUS_PARTIAL}
RUNNABLE = {
    REPROCESS_BEHAVIOR_NONE: _NEVER_COMPLETE,
    REPROCESS_BEHAVIOR_FAILED: {*_NEVER_COMPLETE, PARTITION_STATUS_FAILED},
    REPROCESS_BEHAVIOR_COMPLETED: {*_NEVER_COMPLETE, PARTITION_STATUS_FAILED, PARTITION_STATUS_SUCCEEDED},
}
_MISSING = Partition()


def selected_writes(bad: BadCode, earlier: list[Partition], selection: Selection) -> list[HistoryRow]:
    """What a request picks of the data that a run would write over. With no filter, that is all of it."""
    written, writes = selection.written, list[HistoryRow]()
    for partition in earlier:
        whole = partition.stale or not (written or selection.stale)
        writes += partition.writes if whole else written.selected(bad, partition) if written else ()
    return writes


def decide(partition: Partition, writes: list[HistoryRow], selection: Selection) -> Decision:
    """Whether a backfill runs a partition that is due and has no unfinished run, given its selected writes."""
    if (selection.written or selection.stale) and not writes:
        return DECISION_NOT_SELECTED
    if partition.data == PARTITION_STATUS_SUCCEEDED and partition.fence >= (selection.done_since or 1 << 63):
        return DECISION_ALREADY_EXISTS
    return DECISION_RUN if partition.data in RUNNABLE[selection.behavior] else DECISION_ALREADY_EXISTS


def fill(state: State, plan: Plan, now_us: int, ended: SpanSet) -> Inquiry[None]:
    """Decide on every partition. Those in `ended` had a run while this was going on, and count as in flight."""
    pipeline, selection = plan.pipeline, plan.selection
    grid, due_before_us = pipeline.grid, pipeline.due_before(now_us)
    taint = Taint(bad := BadCode(state))
    plan.edges.append(selection.start_us)
    while (start_us := plan.edges[-1]) < selection.end_us:
        if plan.decisions:
            yield None
        edges = grid.take(start_us, selection.end_us + 1, limits.PAGE_ROWS + 1)
        partitions = yield from read_written(pipeline, edges[0], edges[-1])
        if selection.stale:
            yield from mark_stale(state, pipeline, partitions)
        if plan.overrides_json is not None:
            yield from taint.mark(pipeline, partitions)
        earlier = predecessors(edges, partitions)
        writes = {index: selected_writes(bad, items, selection) for index, items in earlier.items()}
        own = {index: partitions.get((edges[index], edges[index + 1]), _MISSING) for index in earlier}

        decisions = bytearray([decide(_MISSING, [], selection)]) * (len(edges) - 1)
        for index, partition in own.items():
            decisions[index] = decide(partition, writes[index], selection)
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
        _note_overrides(plan, edges, decisions, earlier, writes)
        plan.edges.extend(edges[1:])
        plan.decisions += decisions
    _divide_into_runs(plan)


def _note_overrides(
    plan: Plan,
    edges: list[int],
    decisions: bytearray,
    earlier: dict[int, list[Partition]],
    writes: dict[int, list[HistoryRow]],
) -> None:
    if plan.overrides_json is not None:
        rerun = (
            item for index, items in earlier.items() if decisions[index] == DECISION_RUN for item in items
        )
        plan.lacking_overrides += [item for item in rerun if lacks_overrides(item, plan.overrides_json)]
        return
    for index in (index for index, decision in enumerate(decisions) if decision == DECISION_RUN):
        for overrides in {write.overrides_json or "" for write in writes.get(index, ())} or [""]:
            plan.by_overrides.setdefault(overrides, SpanSet()).add(edges[index], edges[index + 1])


def split_by_overrides(plan: Plan) -> list[Plan]:
    """One plan for each set of overrides that wrote its partitions. The first speaks for those that none runs."""
    if plan.overrides_json is not None or len(plan.by_overrides) < 2:
        plan.overrides_json = min(plan.by_overrides, default=plan.overrides_json or "")
        return [plan]
    parts: list[Plan] = []
    for overrides_json, spans in sorted(plan.by_overrides.items()):
        decisions = bytearray(len(plan.decisions))
        if not parts:
            decisions = plan.decisions.replace(bytes([DECISION_RUN]), bytes([DECISION_UNSPECIFIED]))
        for span in spans:
            indexes = overlapped(plan.edges, *span)
            decisions[indexes.start : indexes.stop] = bytes([DECISION_RUN]) * len(indexes)
        part = replace(plan, overrides_json=overrides_json, decisions=decisions, spans=SpanSet(), runs=0)
        if parts:
            part.overwrites, part.leaves = Counter(), Counter()
        part.reruns = min(part.partitions, plan.reruns)
        part.follows = [other for other in parts if any(other.spans.overlaps(*span) for span in spans)]
        _divide_into_runs(part)
        parts.append(part)
    return parts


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
