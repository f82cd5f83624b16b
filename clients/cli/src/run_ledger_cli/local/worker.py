"""A worker in this process, which lives as long as one command's work on an embedded ledger."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable

from run_ledger.client import AsyncClient
from run_ledger.models import Backfill, BackfillState, HoldKind
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.embedded.worker_liveness import LivenessFile
from run_ledger_cli.event_loop import on_stop_signals, readable, wait_for_first
from run_ledger_cli.output.progress import Progress
from run_ledger_cli.output.terminal import note
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.worker import Worker

POLL_SECONDS = 0.1
# A worker whose code has just changed has no version to offer for a moment.
SECONDS_UNTIL_STUCK = 2
_NEEDS_SOMETHING_ELSE = {HoldKind.DEPENDENCY, HoldKind.NO_WORKER, HoldKind.POOL}


class LocalWorker:
    def __init__(
        self, embedded: EmbeddedLedger, file: PipelineFile, *, slots: int, code_version: str | None = None
    ):
        self.interrupted = False
        self.progress = Progress()
        self.ledger = AsyncClient(embedded.endpoint)
        self.liveness = LivenessFile()
        self._embedded = embedded
        self._worker = Worker(embedded.endpoint, file, slots=slots, code_version=code_version, register=False)

    async def serve(self, work: Callable[[], Awaitable[None]]) -> None:
        """Start `work` once the worker is connected, and drain the worker when it returns."""
        on_stop_signals(self._finish_jobs, self._kill_jobs)
        with self.progress:
            async with self.ledger:
                await wait_for_first(self._worker.run(), self._supervise(work), self._embedded.failure())

    async def get_approval(self, backfills: Iterable[Backfill]) -> bool:
        """On a terminal, ask whether to open the next stage of one that awaits it."""
        waiting = next((each for each in backfills if each.state == BackfillState.AWAITING_APPROVAL), None)
        if not waiting or self.interrupted or not (sys.stdin.isatty() and self.progress.on_terminal):
            return False
        self.progress.clear()
        done = f"{waiting.counts.succeeded:,} of {waiting.total:,} runs of {waiting.pipeline} have succeeded"
        print(f"{done}. Open the next stage? [y/N] ", end="", file=sys.stderr, flush=True)
        await readable(sys.stdin.fileno())
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            return False
        await self.ledger.approve_backfill(waiting.id)
        return True

    async def _supervise(self, work: Callable[[], Awaitable[None]]) -> None:
        """It never returns. The command ends when the worker does, once every result is delivered."""
        await self._worker.connected.wait()
        # The ledger is private, so its only worker is this command's.
        async for worker in self.ledger.list_workers():
            self.liveness.lock(worker.name)
        await work()
        self._worker.drain()
        await asyncio.Future()

    def _finish_jobs(self) -> None:
        self.interrupted = True
        self.progress.clear()
        note("Stopping once the running jobs have finished. Ctrl-C again kills them.")
        self._worker.drain()

    def _kill_jobs(self) -> None:
        self.progress.clear()
        note("Killing the running jobs.")
        self._worker.kill()


def is_stuck(backfill: Backfill) -> bool:
    """It waits only for other pipelines, other code or a pool, and nothing here provides those."""
    kinds = {hold.kind for hold in backfill.holds if hold.kind != HoldKind.STAGE or hold.until}
    return not backfill.counts.running and bool(kinds) and kinds <= _NEEDS_SOMETHING_ELSE
