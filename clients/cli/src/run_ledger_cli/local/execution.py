"""Runs the backfill on an embedded ledger and a worker in this process, and follows it to its end."""

import asyncio
import sys
import time
from dataclasses import replace
from functools import partial

from run_ledger.errors import AlreadyRunningBackfill
from run_ledger.models import UNFINISHED_STATES, Backfill, BackfillState, CreatedBackfill, HoldKind
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.event_loop import run_loop
from run_ledger_cli.local.request import Request
from run_ledger_cli.local.summary import summarize
from run_ledger_cli.local.worker import POLL_SECONDS, SECONDS_UNTIL_STUCK, LocalWorker, is_stuck
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.logs import start_logging
from run_ledger_cli.output.terminal import note, warn
from run_ledger_cli.views.backfill import report_progress, show_created
from run_ledger_cli.views.pipeline import warn_of


def execute(request: Request, db: str, output: str) -> int:
    start_logging("error")
    with EmbeddedLedger(db, "RUN") as embedded, embedded.client() as ledger:
        warn_of(request.apply(ledger))
        limit = ledger.get_pipeline(request.pipeline).definition.max_active_runs
        if limit and limit < request.slots:
            warn(
                f"the pipeline's max_active_runs leaves only {limit} slots in use.",
            )
        for pool in ledger.list_pools():
            if request.pipeline in pool.pipelines and 0 < pool.limit < request.slots:
                warn(f"pool {pool.name} leaves only {pool.limit} of the slots in use.")
        # The worker has yet to start, so whatever is running is left from before this command.
        left_running = [
            each for each in ledger.list_backfills(states=UNFINISHED_STATES) if each.counts.running
        ]
        worker = LocalWorker(embedded, request.file, slots=request.slots, code_version=request.code_version)
        execution = _Execution(request, worker, left_running, announces=output == "table")
        try:
            run_loop(worker.serve(execution.run))
        finally:
            if not execution.created:
                worker.liveness.remove()
        if not execution.created:
            return exit_codes.INTERRUPTED
        backfills = [ledger.get_backfill(backfill_id) for backfill_id in execution.created.ids]
        if not any(backfill.counts.running for backfill in backfills):
            worker.liveness.remove()
    return summarize(execution.created, backfills, db, output, interrupted=worker.interrupted)


class _Execution:
    def __init__(
        self, request: Request, worker: LocalWorker, left_running: list[Backfill], *, announces: bool
    ):
        self.created: CreatedBackfill | None = None
        self._request = request
        self._worker = worker
        self._ledger = worker.ledger
        self._left_running = left_running
        self._announces = announces

    async def run(self) -> None:
        self.created = await self._create_backfill()
        if self._announces:
            show_created(self.created)
            sys.stdout.flush()
        while await self._worker.get_approval(await self._follow(self.created.ids)):
            pass

    async def _create_backfill(self) -> CreatedBackfill:
        request = self._request
        create = partial(
            self._ledger.create_backfill, request.pipeline, request_id=request.request_id, **request.arguments
        )
        try:
            return await create()
        except AlreadyRunningBackfill:
            if not (earlier := await self._left_by_earlier_commands()):
                raise
        note("An earlier `run` may still have jobs running. Waiting until their leases end.")
        for backfill_id in earlier:
            while (await self._ledger.get_backfill(backfill_id)).counts.running:
                await asyncio.sleep(POLL_SECONDS)
        return await create()

    async def _left_by_earlier_commands(self) -> list[int]:
        """The backfills of earlier `run` commands that had jobs running. Only the log tells them from a server's."""
        ids = {backfill.id for backfill in self._left_running}
        return [
            event.details["backfill_id"]
            for pipeline in {backfill.pipeline for backfill in self._left_running}
            async for event in self._ledger.subscribe(pipeline=pipeline, types="backfill_created")
            if event.details["backfill_id"] in ids and event.details["begun_position"]
        ]

    async def _follow(self, ids: list[int]) -> list[Backfill]:
        """Show their progress until each has ended, needs a person or is stuck."""
        moved_at = time.monotonic()
        while True:
            backfills = [await self._ledger.get_backfill(backfill_id) for backfill_id in ids]
            unsettled = [
                each for each in backfills if each.state == BackfillState.RUNNING or each.counts.running
            ]
            if not all(map(is_stuck, unsettled)) or await self._awaits_slots(unsettled):
                moved_at = time.monotonic()
            if not unsettled or time.monotonic() - moved_at > SECONDS_UNTIL_STUCK:
                return backfills
            for backfill in backfills:
                shown = replace(backfill, holds=[]) if self._worker.interrupted else backfill
                report_progress(self._worker.progress, shown)
            await asyncio.sleep(POLL_SECONDS)

    async def _awaits_slots(self, backfills: list[Backfill]) -> bool:
        """Attempts that an earlier command or a server left in a pool give it up when their leases end."""
        names = {each.pipeline for each in backfills for hold in each.holds if hold.kind == HoldKind.POOL}
        pools = [pool async for pool in self._ledger.list_pools()] if names else []
        return any(pool.limit and pool.running and not names.isdisjoint(pool.pipelines) for pool in pools)
