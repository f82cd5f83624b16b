"""Cancelling one run."""

from run_ledger.errors import InvalidState
from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    RUN_STATE_QUEUED,
)
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.attempt import Stop
from run_ledger_server.domain.state.run import Run


def cancel_run(journal: Journal, run: Run) -> None:
    name, backfill = run.origin.pipeline.name, run.origin.backfill
    if run.state != RUN_STATE_QUEUED:
        if run.last and run.last.stop != Stop.CANCELLED:
            journal.record(events.StopRequested(run_id=run.id, cancel=True), name, run.id)
    elif backfill and blocks_later_stages(run):
        raise InvalidState(
            f"backfill {backfill.id} goes on only as its runs succeed, so run {run.id} cannot be cancelled "
            f"alone.\nCancel them all with `run-ledger backfill cancel {backfill.id}`."
        )
    else:
        journal.record(events.RunCancelled(run_id=run.id), name, run.id)


def blocks_later_stages(run: Run) -> bool:
    """Whether its backfill has stages that open only once it has succeeded. Stopping such a run fails it."""
    backfill = run.origin.backfill
    return bool(
        backfill and not backfill.cancelling and (backfill.unproven or backfill.open_ranks < backfill.total)
    )
