"""What a repair does by itself: look at what is tainted, rerun what is ready, and end when nothing more can be."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import islice

from run_ledger.errors import LedgerError
from run_ledger.v1.events_pb2 import RepairEnded
from run_ledger.v1.records_pb2 import DECISION_IN_FLIGHT
from run_ledger.v1.terms_pb2 import (
    REPAIR_STATE_CANCELLED,
    REPAIR_STATE_FAILED,
    REPAIR_STATE_SUCCEEDED,
    RepairState,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills import controls, creation
from run_ledger_server.domain.backfills.plan import Plan
from run_ledger_server.domain.backfills.planning import fill
from run_ledger_server.domain.backfills.requests import selection_of
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.dispatch.dependencies import Blocker
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.repairs import rules
from run_ledger_server.domain.repairs.assessment import Assessment, assess
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import SECOND
from run_ledger_server.domain.time.spans import SpanSet
from run_ledger_server.domain.workers import Workers

_REST_FOR_EACH_SECOND_WORKED = 3
_LONGEST_REST_US = 30 * SECOND


@dataclass
class Rounds:
    """When one repair is next looked at. None of this is in the log."""

    repair: Repair
    is_due: bool = True
    done: int = 0
    last_ended_us: int = 0
    rest_us: int = 0
    awaited: list[Blocker] = field(default_factory=list)
    """For each pipeline, a tainted partition whose run belongs to other work."""

    def due_at(self, now_us: int) -> int | None:
        """A round reads all that may be tainted, so one after another must leave most of the time to other work."""
        if not self.is_due:
            return None
        was_set_back = now_us < self.last_ended_us
        return now_us if was_set_back else self.last_ended_us + self.rest_us

    def note_change(self, pipeline: Pipeline) -> None:
        if self.repair.cancelled or not any(_own_backfills(self.repair, pipeline)):
            self.is_due = True

    def run(self, journal: Journal, workers: Workers) -> Inquiry[None]:
        self.is_due, began_us = False, journal.monotonic_us
        final_state = (
            _cancel(journal, self.repair)
            if self.repair.cancelled
            else (yield from self._round(journal, workers))
        )
        if final_state:
            journal.record_as_ledger(RepairEnded(repair_id=self.repair.id, state=final_state), "")
        self.done, self.last_ended_us = self.done + 1, journal.now_us
        self.rest_us = min((journal.monotonic_us - began_us) * _REST_FOR_EACH_SECOND_WORKED, _LONGEST_REST_US)

    def _round(self, journal: Journal, workers: Workers) -> Inquiry[RepairState | None]:
        state, repair = journal.state, self.repair
        taint, own, awaited = Taint(BadCode(state)), set(repair.backfill_ids), []
        targets, code_changes = [state.pipelines[name] for name in repair.targets], state.code_changes
        is_clean, goes_on, tainted = True, False, dict[Pipeline, dict[str, SpanSet]]()
        with ExitStack() as stack:
            ended = {item: stack.enter_context(item.watch_endings()) for item in targets}
            for pipeline in targets:
                if any(_own_backfills(repair, pipeline)):
                    goes_on = True
                    continue
                found = yield from assess(taint, repair.spec, pipeline, own, journal.now_us)
                is_clean &= found.is_clean
                if found.in_flight:
                    awaited.append(found.in_flight)
                if found.ready and not rules.why_left_out(
                    taint.bad, workers, repair.spec, pipeline, found.partitions
                ):
                    goes_on |= yield from self._rerun(journal, workers, found, ended[pipeline])
                tainted[pipeline] = found.tainted
        self.awaited = awaited
        # What was read of a partition that has run since may no longer be true.
        has_run = any(
            spans.overlaps(*span)
            for target, by_key in tainted.items()
            for key, spans in by_key.items()
            for span in ended[target][key]
        )
        is_outdated = has_run or state.code_changes != code_changes or repair.cancelled
        self.is_due |= is_outdated
        if goes_on or awaited or is_outdated:
            return None
        return REPAIR_STATE_SUCCEEDED if is_clean else REPAIR_STATE_FAILED

    def _rerun(self, journal: Journal, workers: Workers, found: Assessment, ended: Endings) -> Inquiry[bool]:
        """Create a backfill for each set of overrides. False if the guards or the limits refuse them all."""
        state, repair, pipeline, config = journal.state, self.repair, found.pipeline, found.pipeline.config
        flags, goes_on = rules.backfill_spec(repair.spec, pipeline), False
        for overrides_json, ready in sorted(found.ready.items()):
            try:
                selection = selection_of(pipeline, _first_part(pipeline, ready))
                pacing = rules.pacing(state, workers, repair.spec, pipeline)
                plan = Plan(
                    pipeline, selection, pacing, overrides_json, rules.requirement(repair.spec, pipeline)
                )
                yield from fill(state, plan, journal.now_us, ended)
                # Other work never makes a repair refuse, and the next round sees to any other overrides.
                plan.held_by, plan.lacking_overrides = None, []
                event = creation.creation_event(state, plan, flags)
            except LedgerError:
                continue
            if repair.cancelled or pipeline.config is not config or plan.is_outdated(ended):
                self.is_due = goes_on = True
            elif plan.runs and not creation.refusal(state, workers, plan, flags):
                event.repair_id, actor, journal.actor = repair.id, journal.actor, repair.requested_by
                creation.record_creation(journal, plan, event)
                journal.actor, goes_on = actor, True
            elif plan.count(DECISION_IN_FLIGHT):
                goes_on = True  # Its end brings the next round.
        return goes_on


def _first_part(pipeline: Pipeline, ready: dict[Timeline, SpanSet]) -> dict[Timeline, SpanSet]:
    """As much as one backfill can hold. A later round sees to the rest."""
    start_us, end_us = (
        min(own.edges[0] for own in ready.values()),
        max(own.edges[-1] for own in ready.values()),
    )
    edges = pipeline.grid.take(pipeline.grid.floor(start_us), end_us, limits.PARTITIONS_IN_RANGE + 1)
    end_us = edges[-1] if len(edges) > limits.PARTITIONS_IN_RANGE else end_us
    part, room = dict[Timeline, SpanSet](), limits.SPANS_IN_PLAN
    for timeline, own in ready.items():
        if room and len(part) * len(edges) < limits.UNFINISHED_RUNS // 5 and own.overlaps(start_us, end_us):
            part[timeline] = SpanSet.of(islice(own.within(start_us, end_us), room))
            room -= len(part[timeline])
    return part


def unfinished_backfills(state: State, repair: Repair) -> list[Backfill]:
    return [state.backfills[number] for number in repair.backfill_ids if number in state.backfills]


def _own_backfills(repair: Repair, pipeline: Pipeline) -> Iterator[Backfill]:
    return (backfill for backfill in pipeline.backfills.values() if backfill.plan.repair_id == repair.id)


def _cancel(journal: Journal, repair: Repair) -> RepairState | None:
    """Cancelling one of its backfills cancels the others, and it ends with the last."""
    for backfill in (unfinished := unfinished_backfills(journal.state, repair)):
        controls.cancel(journal, backfill, stop_running=False)
    return None if unfinished else REPAIR_STATE_CANCELLED
