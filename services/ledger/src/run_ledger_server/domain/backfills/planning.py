"""The one planner, for dry runs and real ones: a decision for every partition of a range."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import chain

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
from run_ledger_server.domain.backfills.plan import Plan, PlanPart, Selection
from run_ledger_server.domain.backfills.run_creation import history_basis, note_superseded
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.history import (
    Partition,
    for_each,
    overlapped,
    predecessors,
    read_partitions,
    read_written,
)
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import HistoryRow, Inquiry
from run_ledger_server.domain.runs.guards import lacks_overrides
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Endings
from run_ledger_server.domain.state.superseded import PlannedHistory
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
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
    writes: list[HistoryRow] = []
    for partition in earlier:
        if partition.stale or not selection.is_selective:
            writes += partition.writes
        elif selection.written:
            writes += selection.written.selected(bad, partition)
    return writes


def decide(partition: Partition, writes: list[HistoryRow], selection: Selection) -> Decision:
    """Whether a backfill runs a partition that is due and has no unfinished run, given its selected writes."""
    if not writes and selection.is_selective:
        return DECISION_NOT_SELECTED
    if partition.data == PARTITION_STATUS_SUCCEEDED and partition.fence >= (selection.done_since or 1 << 63):
        return DECISION_ALREADY_EXISTS
    return DECISION_RUN if partition.data in RUNNABLE[selection.behavior] else DECISION_ALREADY_EXISTS


def fill(state: State, plan: Plan, now_us: int, ended: Endings) -> Inquiry[None]:
    """Decide on every partition. Those in `ended` had a run while this was going on, and count as in flight."""
    selection, config, taint = plan.selection, plan.pipeline.config, Taint(BadCode(state))
    parts = {timeline: PlanPart(timeline) for timeline in selection.timelines}
    plan.parts, due_before_us = list(parts.values()), config.due_before(now_us)
    plan.edges.append(selection.start_us)
    plan.history = PlannedHistory(history_basis(state, plan.pipeline))
    while (start_us := plan.edges[-1]) < selection.end_us:
        if len(plan.edges) > 1:
            yield None
        edges = config.grid.take(start_us, selection.end_us + 1, limits.PAGE_ROWS + 1)
        decide_page = partial(_decide_page, taint, plan, parts, edges, due_before_us, ended)
        yield from for_each(selection.timelines, decide_page, edges[-1] - edges[0])
        plan.edges.extend(edges[1:])
    _divide_into_runs(plan)


def _decide_page(
    taint: Taint,
    plan: Plan,
    parts: dict[Timeline, PlanPart],
    edges: list[int],
    due_before_us: int,
    ended: Endings,
    timeline: Timeline,
) -> Inquiry[None]:
    selection, bounds = plan.selection, (edges[0], edges[-1])
    failed_in = selection.written.failed_in
    partitions = yield from (read_partitions if failed_in else read_written)(timeline, *bounds)
    if selection.stale:
        yield from mark_stale(taint.bad.state, timeline, partitions)
    if plan.overrides_json is not None:
        yield from taint.mark(timeline, partitions)
    earlier = predecessors(edges, partitions)
    writes = {index: selected_writes(taint.bad, items, selection) for index, items in earlier.items()}
    own = {index: partitions.get((edges[index], edges[index + 1]), _MISSING) for index in earlier}

    decisions = bytearray([decide(_MISSING, [], selection)]) * (len(edges) - 1)
    for indexes in _outside_life(edges, timeline, selection):
        _set(decisions, indexes, DECISION_NOT_SELECTED)
    for index, partition in own.items():
        decisions[index] = decide(partition, writes[index], selection)
    for interval, partition in partitions.items() if failed_in else ():
        if _timed_out_in(failed_in, partition):
            _set(decisions, overlapped(edges, *interval), DECISION_RUN)
    if selection.only is not None:
        decisions = _keep_only(decisions, edges, selection.only[timeline])
    _skip_in_flight(plan, timeline, decisions, edges, ended[timeline.key])
    _set(decisions, range(max(bisect_right(edges, due_before_us) - 1, 0), len(decisions)), DECISION_NOT_DUE)

    _count_data(plan, decisions, own, earlier)
    _note_overrides(plan, parts[timeline], edges, decisions, earlier, writes)
    parts[timeline].decisions += decisions
    if plan.history and earlier:
        note_superseded(plan.history.by_key[timeline.key], edges, earlier)


def _count_data(
    plan: Plan, decisions: bytearray, own: dict[int, Partition], earlier: dict[int, list[Partition]]
) -> None:
    rerun = [items for index, items in earlier.items() if decisions[index] == DECISION_RUN]
    left = [items for index, items in earlier.items() if decisions[index] != DECISION_RUN]
    plan.reruns += len(rerun)
    plan.failed.update(
        decisions[index] for index, item in own.items() if item.data == PARTITION_STATUS_FAILED
    )
    for counts, some in ((plan.overwrites, rerun), (plan.leaves, left)):
        counts.update(chain.from_iterable(map(_writers, some)))


def _writers(partitions: list[Partition]) -> set[str]:
    return (
        partitions[0].writers if len(partitions) == 1 else set().union(*(item.writers for item in partitions))
    )


def _timed_out_in(backfill_id: int, partition: Partition) -> bool:
    """A wait that timed out is a failure which left no write to select. A later success mends it."""
    return any(
        row.timed_out
        and row.backfill_id == backfill_id
        and row.cancelled_position > partition.success_ended[1]
        for row in partition.unstarted
    )


def _note_overrides(
    plan: Plan,
    part: PlanPart,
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
            part.by_overrides.setdefault(overrides, SpanSet()).add(edges[index], edges[index + 1])


def split_by_overrides(plan: Plan) -> list[Plan]:
    """One plan for each set of overrides that wrote its partitions. The first speaks for those that none runs."""
    every = sorted({overrides for part in plan.parts for overrides in part.by_overrides})
    if plan.overrides_json is not None or len(every) < 2:
        plan.overrides_json = min(every, default=plan.overrides_json or "")
        return [plan]
    plans: list[Plan] = []
    for overrides_json in every:
        parts = [_share(plan, part, overrides_json, is_first=not plans) for part in plan.parts]
        own = replace(plan, overrides_json=overrides_json, parts=parts, runs=0)
        if plans:
            own.overwrites, own.leaves = Counter(), Counter()
        own.reruns = min(own.partitions, plan.reruns)
        _divide_into_runs(own)
        own.follows = [other for other in plans if _share_a_partition(own, other)]
        plans.append(own)
    return plans


def _share(plan: Plan, part: PlanPart, overrides_json: str, *, is_first: bool) -> PlanPart:
    decisions = bytearray(len(part.decisions))
    if is_first:
        decisions = part.decisions.replace(bytes([DECISION_RUN]), bytes([DECISION_UNSPECIFIED]))
    for span in part.by_overrides.get(overrides_json, ()):
        _set(decisions, overlapped(plan.edges, *span), DECISION_RUN)
    return PlanPart(part.timeline, decisions)


def _share_a_partition(one: Plan, other: Plan) -> bool:
    pairs = zip(one.parts, other.parts, strict=True)
    return any(theirs.spans.overlaps(*span) for own, theirs in pairs for span in own.spans)


def _outside_life(edges: list[int], timeline: Timeline, selection: Selection) -> tuple[range, range]:
    """The partitions at each end that are not run for the first time, unless a person names them."""
    if selection.only is not None:
        first_us, last_us = timeline.expected_from_us, timeline.config.last_us
    else:
        first_us = EARLIEST if timeline.start_us is None or selection.named_keys else timeline.start_us
        last_us = LATEST
    count = len(edges) - 1
    return range(min(bisect_left(edges, first_us), count)), range(bisect_right(edges, last_us), count)


def _keep_only(decisions: bytearray, edges: list[int], wanted: SpanSet) -> bytearray:
    kept = bytearray([DECISION_NOT_SELECTED]) * len(decisions)
    for span in wanted.within(edges[0], edges[-1]):
        indexes = overlapped(edges, *span)
        kept[indexes.start : indexes.stop] = decisions[indexes.start : indexes.stop]
    return kept


def _set(decisions: bytearray, indexes: range, decision: Decision) -> None:
    decisions[indexes.start : indexes.start + len(indexes)] = bytes([decision]) * len(indexes)


def _skip_in_flight(
    plan: Plan, timeline: Timeline, decisions: bytearray, edges: list[int], ended: SpanSet
) -> None:
    just_ended = ((*span, None) for span in ended.within(edges[0], edges[-1]))
    for start_us, end_us, backfill in (*plan.in_flight(timeline, edges[0], edges[-1]), *just_ended):
        for index in overlapped(edges, start_us, end_us):
            if decisions[index] != DECISION_NOT_SELECTED:
                decisions[index] = DECISION_IN_FLIGHT
                plan.held_by = plan.held_by or backfill


def _divide_into_runs(plan: Plan) -> None:
    for part in plan.parts:
        for decision, first, last in part.stretches():
            if decision != DECISION_RUN:
                continue
            part.spans.add(plan.edges[first], plan.edges[last])
            if not plan.pacing.batched:
                plan.runs += last - first
                continue
            for low, high in plan.pacing.batches(plan.edges[first : last + 1], plan.pipeline.config.zone):
                plan.runs += 1
                plan.longest_batch = max(plan.longest_batch, high - low)
