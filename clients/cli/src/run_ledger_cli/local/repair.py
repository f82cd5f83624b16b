"""`repair --file`: runs a repair on an embedded ledger and a worker in this process."""

import asyncio
import time
from pathlib import Path
from typing import Any

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.models import Backfill, BackfillState, Repair, RepairState, RunState
from run_ledger.transport.status import named_error
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.event_loop import run_loop
from run_ledger_cli.local.worker import POLL_SECONDS, SECONDS_UNTIL_STUCK, LocalWorker, is_stuck
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.logs import start_logging
from run_ledger_cli.output.terminal import bold, note
from run_ledger_cli.views import repair as view
from run_ledger_cli.views.pipeline import warn_of
from run_ledger_worker.pipeline_file.loading import PipelineFile, load_pipelines


def plan_here(path: Path, db: str, request: dict[str, Any]) -> Repair:
    """Plan with the file's definitions and the database's history, and change neither."""
    file = load_pipelines(path)
    with EmbeddedLedger(db, "READ") as embedded, embedded.client() as ledger:
        _apply(ledger, file, request)
        return ledger.plan_repair(**request)


def repair_here(
    path: Path, db: str, request: dict[str, Any], *, request_id: str | None, slots: int, output: str
) -> int:
    start_logging("error")
    file = load_pipelines(path)
    with EmbeddedLedger(db, "RUN") as embedded, embedded.client() as ledger:
        _apply(ledger, file, request)
        # Plan before starting the worker, so that a refused repair does not record its code.
        if refusal := ledger.plan_repair(**request).refusal:
            raise named_error(refusal) or errors.Refused(refusal)
        worker = LocalWorker(embedded, file, slots=slots)
        repair: Repair | None = None

        async def work() -> None:
            nonlocal repair
            repair = created = await worker.ledger.create_repair(request_id=request_id, **request)
            if not repair.ended_at and output == "table":
                view.show_created(repair)
            while True:
                # Taken while the worker is connected, so that its holds name the real cause.
                repair, backfills = await _follow(worker, created)
                if not await worker.get_approval(backfills):
                    break

        try:
            run_loop(worker.serve(work))
        finally:
            if not repair:
                worker.liveness.remove()
        if not repair:
            return exit_codes.INTERRUPTED
        if not list(ledger.list_runs(states=RunState.RUNNING, limit=1)):
            worker.liveness.remove()
        if worker.interrupted and repair.id:
            repair = ledger.get_repair(repair.id)
        status = view.emit_outcome(
            output, ledger, repair, if_running="interrupted" if worker.interrupted else "held"
        )
    if worker.interrupted and status != exit_codes.DONE:
        note(bold("Next: "), "Repeat the command to carry on.")
        return exit_codes.INTERRUPTED
    return status


def _apply(ledger: Client, file: PipelineFile, request: dict[str, Any]) -> None:
    """Record the file's definitions of the pipelines that the repair runs, as `run` does.

    They may satisfy a guard that refuses it. Under any other refusal, nothing is recorded.
    """
    for name in request["pipelines"]:
        file.only(name)  # It raises if the file has no such pipeline.
    plan = ledger.plan_repair(**request)
    if not plan.refusal or isinstance(
        named_error(plan.refusal), errors.NotIdempotent | errors.HasSideEffects
    ):
        covered = {*plan.spec.pipelines, *(part.pipeline for part in plan.pipelines)}
        if definitions := [each for each in file.definitions if each.name in covered]:
            warn_of(ledger.apply_pipelines(definitions, pools=file.pools_of(definitions), backfill_only=True))


async def _follow(worker: LocalWorker, created: Repair) -> tuple[Repair, list[Backfill]]:
    """Show its progress until it has ended, needs a person or is stuck. Return it with its backfills."""
    assert created.id
    ledger, moved_at = worker.ledger, time.monotonic()
    while True:
        repair = await ledger.get_repair(created.id)
        backfills = [
            await ledger.get_backfill(each) for part in repair.pipelines for each in part.backfill_ids
        ]
        is_busy = bool([run async for run in ledger.list_runs(states=RunState.RUNNING, limit=1)])
        if is_busy or not all(is_stuck(each) for each in backfills if each.state == BackfillState.RUNNING):
            moved_at = time.monotonic()
        is_settled = repair.ended_at or (repair.state == RepairState.PAUSED and not is_busy)
        if is_settled or time.monotonic() - moved_at > SECONDS_UNTIL_STUCK:
            return repair, backfills
        view.report_progress(worker.progress, created, repair)
        await asyncio.sleep(POLL_SECONDS)
