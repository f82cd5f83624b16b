"""Where a repair stands, and what it waits for."""

from collections.abc import Callable
from typing import NamedTuple

from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import (
    REPAIR_STATE_CANCELLED,
    REPAIR_STATE_FAILED,
    REPAIR_STATE_PAUSED,
    REPAIR_STATE_RUNNING,
    RUN_STATE_QUEUED,
)
from run_ledger_server.domain.dispatch.dependencies import Blocker, BlockerStatus
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.holds import hold_on_run
from run_ledger_server.domain.repairs.dead_ends import blocker_of, dead_end, describe_backfill, needs_a_person
from run_ledger_server.domain.repairs.rounds import Rounds, unfinished_backfills
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.repair import Repair


class _Wait(NamedTuple):
    needs_a_person: bool
    step: str


_AFTER_THE_END = {
    REPAIR_STATE_CANCELLED: "It was cancelled. Repeating the command carries on.",
    REPAIR_STATE_FAILED: "Some data is not yet clean. Do what the notes say, then repeat the command.",
}


def repair_status(
    dispatcher: Dispatcher, repair: Repair, rounds: Rounds | None, sees: Callable[[str], bool]
) -> records.Repair:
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

    state = dispatcher.state
    waits = [_wait_of(dispatcher, backfill, sees) for backfill in unfinished_backfills(state, repair)]
    for partition in rounds.awaited if rounds else ():
        if partition.status()[0] in (BlockerStatus.UNDER_WAY, BlockerStatus.BLOCKED):
            waits.append(_wait_for(dispatcher, partition, sees))
    is_between_rounds = bool(rounds and rounds.is_due)
    if waits and all(wait.needs_a_person for wait in waits) and not is_between_rounds:
        view.state = REPAIR_STATE_PAUSED
    view.next_step = (
        max(waits, key=lambda wait: wait.needs_a_person).step
        if waits
        else "It is looking at what is still tainted."
    )
    return view


def _wait_of(dispatcher: Dispatcher, backfill: Backfill, sees: Callable[[str], bool]) -> _Wait:
    """Of one of the repair's own backfills."""
    own = describe_backfill(dispatcher, backfill)
    if (blocker := blocker_of(dispatcher, backfill)) and (step := dead_end(dispatcher, blocker, sees)):
        return _Wait(True, f"{step} {own}" if needs_a_person(backfill) else step)
    return _Wait(needs_a_person(backfill), own)


def _wait_for(dispatcher: Dispatcher, partition: Blocker, sees: Callable[[str], bool]) -> _Wait:
    """For a tainted partition that other work has in hand."""
    if step := dead_end(dispatcher, partition, sees):
        return _Wait(True, step)
    if not (run := partition.open_run):
        return _Wait(False, f"It waits for {partition.describe()}.")
    hold = hold_on_run(dispatcher, run).message if run.state == RUN_STATE_QUEUED else "is running"
    return _Wait(False, f"It waits for run {run.id} of {partition.pipeline.name}, which {hold}.")
