"""Events about backfills."""

import json

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import BACKFILL_STATE_CANCELLED, BackfillOptions
from run_ledger_server.domain.apply.runs import recorded_overrides
from run_ledger_server.domain.config.pacing import read_pacing
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.time.instants import EARLIEST, LATEST

_ACTIONS_KEPT = 100


def backfill_created(state: State, event: events.BackfillCreated) -> None:
    pipeline = state.pipelines[event.pipeline]
    plan = events.BackfillCreated()
    plan.CopyFrom(event)
    plan.ClearField("spans")
    plan.ClearField("key_spans")
    plan.overrides_json = recorded_overrides(pipeline, event)
    backfill = Backfill(
        id=event.backfill_id,
        pipeline=pipeline,
        plan=plan,
        pacing=read_pacing(event.options),
        requested_by=state.actor,
        created_position=state.position,
        created_at_us=state.time_us,
        total=event.total,
        unproven=event.options.verify_idempotent,
        overridden=event.forced,
        side_effects_allowed=event.side_effects_allowed,
    )
    if repair := state.repairs.get(event.repair_id):
        repair.backfill_ids.append(backfill.id)
        state.changes.repairs[repair.id] = repair
    if event.overrides_revocations:
        backfill.exempt_through = repair.created_position if repair else state.position
    backfill.add_parts(event)
    for part in backfill.parts.values():
        part.timeline.widen(part.spans.edges[0], part.spans.edges[-1])
        state.mark_timeline(part.timeline)
    state.last_backfill_id = backfill.id
    state.backfills[backfill.id] = pipeline.backfills[backfill.id] = backfill


def backfill_paused(state: State, event: events.BackfillPaused) -> None:
    backfill = _steered_backfill(state, event.backfill_id)
    backfill.paused, backfill.pause_reason, backfill.blocked = True, event.reason, event.blocked


def backfill_resumed(state: State, event: events.BackfillResumed) -> None:
    backfill = _steered_backfill(state, event.backfill_id)
    backfill.paused, backfill.pause_reason, backfill.blocked = False, "", False
    backfill.failure_streak = 0
    backfill.resumptions += 1
    backfill.failed -= len(event.repaired)
    backfill.succeeded += len(event.repaired)
    state.changes.cleared_failures += event.repaired
    backfill.side_effects_allowed |= event.side_effects_allowed
    if event.forced:
        backfill.overridden = True
        backfill.unproven = backfill.unproven and not backfill.proof_failed


def backfill_updated(state: State, event: events.BackfillUpdated) -> None:
    backfill = _steered_backfill(state, event.backfill_id)
    options = BackfillOptions()
    options.MergeFrom(backfill.pacing.options)
    options.MergeFrom(event.options)
    backfill.pacing = read_pacing(options)
    if event.options.HasField("code_version"):
        backfill.pinned_fingerprint = event.fingerprint
        backfill.exempt_through = state.position if event.overrides_revocations else 0


def backfill_cancelled(state: State, event: events.BackfillCancelled) -> None:
    backfill = _steered_backfill(state, event.backfill_id)
    backfill.cancelling, backfill.paused, backfill.pause_reason, backfill.blocked = True, False, "", False
    if backfill.uncreated:
        backfill.cancelled += backfill.total - backfill.created
    for key in backfill.uncreated:
        state.mark_timeline(timeline := backfill.parts[key].timeline)
        for span in backfill.reserved(key, EARLIEST, LATEST):
            timeline.notify(backfill.pipeline.watchers, *span)
    backfill.uncreated = {}


def backfill_ended(state: State, event: events.BackfillEnded) -> None:
    backfill = _changing_backfill(state, event.backfill_id)
    backfill.final_state, backfill.ended_at_us, backfill.cancelling = event.state, state.time_us, False
    if not backfill.unproven:
        backfill.pause_reason = ""
    del state.backfills[backfill.id], backfill.pipeline.backfills[backfill.id]
    state.changes.ended_backfills.append(backfill)
    if event.state == BACKFILL_STATE_CANCELLED and (repair := state.repairs.get(backfill.plan.repair_id)):
        repair.cancelled = True
        state.changes.repairs[repair.id] = repair
    if not state.runs:
        state.runs = {}  # An emptied dict would keep the memory of its largest size.


def stage_passed(state: State, event: events.StagePassed) -> None:
    _changing_backfill(state, event.backfill_id).rest_until_us = event.rest_until_us


def stage_approved(state: State, event: events.StageApproved) -> None:
    _steered_backfill(state, event.backfill_id).approved = True


def stage_opened(state: State, event: events.StageOpened) -> None:
    backfill = _changing_backfill(state, event.backfill_id)
    backfill.stage, backfill.rest_until_us, backfill.approved = event.stage, None, False


def idempotency_checked(state: State, event: events.IdempotencyChecked) -> None:
    backfill = _changing_backfill(state, event.backfill_id)
    pipeline = backfill.pipeline
    backfill.unproven = event.first_digest != event.second_digest
    names = dict.fromkeys(JobCode.of(event.code_version, event.fingerprint))
    pipeline.disproved = [name for name in pipeline.disproved if name not in names]
    if backfill.unproven:
        pipeline.disproved += names


def _changing_backfill(state: State, backfill_id: int) -> Backfill:
    backfill = state.backfills[backfill_id]
    state.mark_changed(backfill.pipeline)
    return backfill


def _steered_backfill(state: State, backfill_id: int) -> Backfill:
    backfill = _changing_backfill(state, backfill_id)
    positions = [*json.loads(backfill.action_positions_json), state.position]
    backfill.action_positions_json = json.dumps(positions[-_ACTIONS_KEPT:])
    return backfill
