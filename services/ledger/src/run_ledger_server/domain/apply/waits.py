"""Events about a run's wait for data."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import RUN_STATE_FAILED
from run_ledger_server.domain.apply.runs import finish_run
from run_ledger_server.domain.state.changes import Cancellation
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.wait import Wait


def wait_started(state: State, event: events.WaitStarted) -> None:
    _note_wait(state, event.run_id, passed=False)


def wait_passed(state: State, event: events.WaitPassed) -> None:
    _note_wait(state, event.run_id, passed=True)


def wait_timed_out(state: State, event: events.WaitTimedOut) -> None:
    """Like a cancellation it has no attempt, so its partitions stay as they were."""
    run = state.runs[event.run_id]
    state.changes.cancellations.append(Cancellation(run.id, state.position, state.time_us, event.error))
    finish_run(state, run, RUN_STATE_FAILED)


def _note_wait(state: State, run_id: int, *, passed: bool) -> None:
    since_us = state.waits[run_id].since_us if run_id in state.waits else state.time_us
    state.waits[run_id] = state.changes.waits[run_id] = Wait(run_id, since_us, passed)
