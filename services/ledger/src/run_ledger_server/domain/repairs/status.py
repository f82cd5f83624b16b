"""Where a repair stands, and what it waits for."""

from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import (
    BACKFILL_STATE_RUNNING,
    REPAIR_STATE_CANCELLED,
    REPAIR_STATE_FAILED,
    REPAIR_STATE_PAUSED,
    REPAIR_STATE_RUNNING,
    RUN_STATE_QUEUED,
)
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.holds import hold_on_run, holds_on_backfill, next_step
from run_ledger_server.domain.repairs.rounds import Rounds, unfinished_backfills
from run_ledger_server.domain.state.repair import Repair

_NEEDS_A_PERSON = (records.HOLD_KIND_PAUSED, records.HOLD_KIND_STAGE)
_AFTER_THE_END = {
    REPAIR_STATE_CANCELLED: "It was cancelled. Repeating the command carries on.",
    REPAIR_STATE_FAILED: "Some data is not yet clean. Do what the notes say, then repeat the command.",
}


def repair_status(dispatcher: Dispatcher, repair: Repair, rounds: Rounds | None) -> records.Repair:
    view = records.Repair(
        id=repair.id,
        spec=repair.spec,
        state=repair.final_state or REPAIR_STATE_RUNNING,
        requested_by=repair.requested_by,
        created_at_us=repair.created_at_us,
        ended_at_us=repair.ended_at_us,
    )
    if repair.final_state:
        view.next_step = _AFTER_THE_END.get(repair.final_state, "")
        return view

    waits: list[tuple[bool, str]] = []
    for backfill in unfinished_backfills(dispatcher.state, repair):
        step = next_step(backfill, holds_on_backfill(dispatcher, backfill))
        paused = f" is paused: {backfill.pause_reason}." if backfill.paused else ":"
        waits.append(
            (
                backfill.state != BACKFILL_STATE_RUNNING,
                f"Backfill {backfill.id} of {backfill.pipeline.name}{paused} {step}",
            )
        )
    for name, instant_us in rounds.awaited.items() if rounds else ():
        for run in dispatcher.state.pipelines[name].timeline.open_runs.overlapping(
            instant_us, instant_us + 1
        ):
            hold = (
                hold_on_run(dispatcher, run)
                if run.state == RUN_STATE_QUEUED
                else records.Hold(message="is running")
            )
            holder = run.origin.backfill
            is_stuck = hold.kind in _NEEDS_A_PERSON and not (
                holder and holder.state == BACKFILL_STATE_RUNNING
            )
            waits.append((is_stuck, f"It waits for run {run.id} of {name}, which {hold.message}."))
    is_between_rounds = bool(rounds and rounds.is_due)
    if waits and all(needs_a_person for needs_a_person, _ in waits) and not is_between_rounds:
        view.state = REPAIR_STATE_PAUSED
    view.next_step = (
        max(waits, key=lambda wait: wait[0])[1] if waits else "It is looking at what is still tainted."
    )
    return view
