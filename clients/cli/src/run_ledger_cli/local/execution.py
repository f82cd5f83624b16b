"""Runs the backfill on an embedded ledger and a worker in this process, and follows it to its end."""

import asyncio
import sys
import time
from dataclasses import replace
from functools import partial

from run_ledger.client import AsyncClient
from run_ledger.errors import AlreadyRunningBackfill
from run_ledger.models import UNFINISHED_STATES, Backfill, BackfillState, CreatedBackfill, HoldKind
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.embedded.worker_liveness import LivenessFile
from run_ledger_cli.event_loop import on_stop_signals, readable, run_loop, wait_for_first
from run_ledger_cli.local.request import Request
from run_ledger_cli.local.summary import summarize
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.logs import start_logging
from run_ledger_cli.output.progress import Progress
from run_ledger_cli.output.terminal import note, warn
from run_ledger_cli.views.backfill import report_progress, show_created
from run_ledger_cli.views.pipeline import warn_of
from run_ledger_worker.worker import Worker

_POLL_SECONDS = 0.1
# A worker whose code has just changed has no version to offer for a moment.
_SECONDS_UNTIL_STUCK = 2
_NEEDS_SOMETHING_ELSE = {HoldKind.DEPENDENCY, HoldKind.NO_WORKER}


def execute(request: Request, db: str, output: str) -> int:
    start_logging("error")
    with EmbeddedLedger(db, "RUN") as embedded, embedded.client() as ledger:
        warn_of(request.apply(ledger))
        limit = ledger.get_pipeline(request.pipeline).definition.max_active_runs
        if limit and limit < request.slots:
            warn(
                f"the pipeline's max_active_runs leaves only {limit} slots in use.",
            )
        # The worker has yet to start, so whatever is running is left from before this command.
        left_running = [
            each for each in ledger.list_backfills(states=UNFINISHED_STATES) if each.counts.running
        ]
        execution = _Execution(request, embedded, left_running, announces=output == "table")
        try:
            run_loop(execution.run())
        finally:
            if not execution.created:
                execution.liveness.remove()
        if not execution.created:
            return exit_codes.INTERRUPTED
        backfills = [ledger.get_backfill(backfill_id) for backfill_id in execution.created.ids]
        if not any(backfill.counts.running for backfill in backfills):
            execution.liveness.remove()
    return summarize(execution.created, backfills, db, output, interrupted=execution.interrupted)


class _Execution:
    def __init__(
        self, request: Request, embedded: EmbeddedLedger, left_running: list[Backfill], *, announces: bool
    ):
        self.created: CreatedBackfill | None = None
        self.interrupted = False
        self._request = request
        self._embedded = embedded
        self._left_running = left_running
        self._announces = announces
        self._progress = Progress()
        self._ledger = AsyncClient(embedded.endpoint)
        self.liveness = LivenessFile()
        self._worker = Worker(
            embedded.endpoint,
            request.file,
            slots=request.slots,
            code_version=request.code_version,
            register=False,
        )

    async def run(self) -> None:
        on_stop_signals(self._finish_jobs, self._kill_jobs)
        with self._progress:
            async with self._ledger:
                await wait_for_first(self._worker.run(), self._supervise(), self._embedded.failure())

    def _finish_jobs(self) -> None:
        self.interrupted = True
        self._progress.clear()
        note("Stopping once the running jobs have finished. Ctrl-C again kills them.")
        self._worker.drain()

    def _kill_jobs(self) -> None:
        self._progress.clear()
        note("Killing the running jobs.")
        self._worker.kill()

    async def _supervise(self) -> None:
        """Create the backfill and follow it, then drain the worker.

        It never returns. The command ends when the worker does, once every result is delivered.
        """
        await self._worker.connected.wait()
        async for worker in self._ledger.list_workers():  # The ledger is private, so this is ours.
            self.liveness.lock(worker.name)
        self.created = await self._create_backfill()
        if self._announces:
            show_created(self.created)
            sys.stdout.flush()
        while await self._get_approval(await self._follow(self.created.ids)):
            pass
        self._worker.drain()
        await asyncio.Future()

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
                await asyncio.sleep(_POLL_SECONDS)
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
            if not all(map(_is_stuck, unsettled)):
                moved_at = time.monotonic()
            if not unsettled or time.monotonic() - moved_at > _SECONDS_UNTIL_STUCK:
                return backfills
            for backfill in backfills:
                report_progress(self._progress, replace(backfill, holds=[]) if self.interrupted else backfill)
            await asyncio.sleep(_POLL_SECONDS)

    async def _get_approval(self, backfills: list[Backfill]) -> bool:
        waiting = next((each for each in backfills if each.state == BackfillState.AWAITING_APPROVAL), None)
        if not waiting or self.interrupted or not (sys.stdin.isatty() and sys.stderr.isatty()):
            return False
        self._progress.clear()
        done = f"{waiting.counts.succeeded:,} of {waiting.total:,} runs of {waiting.pipeline} have succeeded"
        print(f"{done}. Open the next stage? [y/N] ", end="", file=sys.stderr, flush=True)
        await readable(sys.stdin.fileno())
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            return False
        await self._ledger.approve_backfill(waiting.id)
        return True


def _is_stuck(backfill: Backfill) -> bool:
    """It waits only for other pipelines or other code, and nothing here runs those."""
    kinds = {hold.kind for hold in backfill.holds if hold.kind != HoldKind.STAGE or hold.until}
    return not backfill.counts.running and bool(kinds) and kinds <= _NEEDS_SOMETHING_ELSE
