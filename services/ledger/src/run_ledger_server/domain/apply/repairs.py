"""Events about repairs."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import RepairSpec
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.repair import Repair


def repair_created(state: State, event: events.RepairCreated) -> None:
    spec = RepairSpec()
    spec.CopyFrom(event.spec)  # A part of the event would keep all of it in memory.
    targets = dict.fromkeys(target.pipeline for target in event.targets)
    repair = Repair(event.repair_id, spec, targets, state.actor, state.position, state.time_us)
    state.last_repair_id = repair.id
    state.repairs[repair.id] = state.changes.repairs[repair.id] = repair
    state.changed_pipelines.update({name: state.pipelines[name] for name in targets})


def repair_ended(state: State, event: events.RepairEnded) -> None:
    repair = state.changes.repairs[event.repair_id] = state.repairs.pop(event.repair_id)
    repair.final_state, repair.ended_position, repair.ended_at_us = event.state, state.position, state.time_us
