"""Remote work outlives its worker: its attempt stays open until some worker sees it end, or a person says so."""

from run_ledger.errors import InvalidRequest, InvalidState
from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.records_pb2 import HOLD_KIND_ADOPTION, Hold
from run_ledger.v1.terms_pb2 import OUTCOME_LOST
from run_ledger.v1.worker_pb2 import ResultDetails
from run_ledger_server.domain.dispatch.attempts import end_attempt
from run_ledger_server.domain.dispatch.leases import grant
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.workers import Fleet, Workers


def adopt_orphans(journal: Journal, workers: Workers) -> None:
    """Adopting starts nothing, so no limit, pause or revocation stands in its way."""
    for fence, run in sorted(journal.state.orphans.items()):
        worker = next((worker for fleet in _adopters(workers, run) for worker in fleet.idle), None)
        if not worker or not run.last:
            continue
        actor, journal.actor = journal.actor, worker.actor
        event = events.AttemptAdopted(run_id=run.id, worker=worker.name)
        journal.record(event, run.origin.pipeline.name, run.id)
        journal.actor = actor
        reply = workers.reply(worker)
        grant(reply, [run], journal)
        reply.stop.extend([fence] if run.last.stop else [])
        worker.add_credits(-1)


def abandon(journal: Journal, run: Run, reason: str) -> None:
    if not checked_text(reason, "a reason").strip():
        raise InvalidRequest("say with --reason how you know that its work is over.")
    if not run.last or not run.last.remote or run.last.fence not in journal.state.running:
        raise InvalidState(
            f"run {run.id} has no remote work under way. To end it, use `run-ledger runs cancel {run.id}`."
        )
    journal.state.stopping.append(run)
    end_attempt(journal, run, OUTCOME_LOST, ResultDetails(error=f"abandoned by {journal.actor}: {reason}"))


def hold_on_orphan(workers: Workers, run: Run) -> Hold:
    assert run.last
    assert run.last.remote
    remote = run.last.remote
    wanted = "a free slot on a worker" if _adopters(workers, run) else "a worker"
    message = (
        f"waits for {wanted} to adopt {remote.handle}, which may still be running in {remote.system}. "
        f"If you know that it is over: `run-ledger runs abandon {run.id} --reason TEXT`"
    )
    return Hold(kind=HOLD_KIND_ADOPTION, message=message, runs=1)


def _adopters(workers: Workers, run: Run) -> list[Fleet]:
    """A worker that knows nothing of remote work names no system, and so is never one."""
    assert run.last
    assert run.last.remote
    name, system = run.origin.pipeline.name, run.last.remote.system
    return [fleet for fleet in workers.serving(name) if fleet.jobs[name].remote == system]
