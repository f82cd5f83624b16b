"""Puts a worker together, runs it, and drains or kills it."""

import asyncio
import gc
from contextlib import ExitStack

import structlog

from run_ledger.transport.endpoint import Endpoint
from run_ledger_worker.environment import secrets_hidden
from run_ledger_worker.execution.async_functions.background_work import tracking_background_work
from run_ledger_worker.execution.async_functions.blocked_loop import interrupting_blocked_loop
from run_ledger_worker.execution.async_functions.log_capture import capturing_logs
from run_ledger_worker.execution.orchestrators.catalog import Catalog
from run_ledger_worker.execution.orchestrators.orchestrator import Orchestrator
from run_ledger_worker.execution.processes.process import raise_open_file_limit
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.protocol.attempts import ActiveAttempts
from run_ledger_worker.protocol.outbox import Outbox
from run_ledger_worker.protocol.reconnect import stay_connected
from run_ledger_worker.protocol.registration import Registration
from run_ledger_worker.protocol.stream import WorkStream
from run_ledger_worker.versioning.code_watcher import CodeWatcher
from run_ledger_worker.versioning.git_follower import GitFollower
from run_ledger_worker.versioning.release import Release

_POLL_S = 2.0
_CODE_POLL_S = 0.2
_EXIT_AFTER_KILL_S = 2.0

log = structlog.get_logger()


class Worker:
    """Offers the pipelines of a file or of another orchestrator, and runs the attempts that it is granted."""

    def __init__(
        self,
        endpoint: Endpoint,
        source: PipelineFile | Orchestrator,
        *,
        slots: int,
        code_version: str | None = None,
        register: bool = True,
        schedules_edits: bool = False,
        follower: GitFollower | None = None,
    ) -> None:
        """With `schedules_edits`, a pipeline added to the file is scheduled at once. That needs an operator."""
        file = source if isinstance(source, PipelineFile) else None
        if file:
            file.require_shells()
        self.connected = asyncio.Event()
        """Set while a ledger has answered this worker's hello and offer."""
        self.needs_new_process = False
        """It drained by itself, because only a new process can run the code on disk."""
        self._endpoint = endpoint
        self._follower = follower
        self._async_pipelines: set[str] = set()
        self._told_to_stop = False
        self._source = source
        self._slots = slots
        self._code_version = code_version
        self._registration = (
            Registration(endpoint, file, schedules_edits=schedules_edits) if register and file else None
        )
        self._done = asyncio.Event()
        self._crash: BaseException | None = None
        self._attempts: ActiveAttempts | None = None
        self._stream: WorkStream | None = None

    async def run(self) -> None:
        """Work until drained or killed. A refusal by the ledger kills the jobs, and is raised."""
        code: CodeWatcher | Catalog
        if isinstance(source := self._source, PipelineFile):
            code = await asyncio.to_thread(CodeWatcher, source, self._code_version)
        else:
            code = await asyncio.to_thread(Catalog, source, self._endpoint)
        if self._done.is_set():
            return
        outbox = Outbox()
        attempts = self._attempts = ActiveAttempts(
            code, outbox, self._on_crash, own_checkouts=self._follower is not None
        )
        stream = self._stream = WorkStream(
            self._endpoint,
            code,
            attempts,
            outbox,
            registration=self._registration,
            slots=self._slots,
            connected=self.connected,
            on_drained=self._done.set,
        )
        jobs = code.release.jobs.values()
        versions = list(dict.fromkeys(job.version for job in jobs))
        log.info("starting", pipelines=len(jobs), slots=self._slots, code_version=",".join(versions[:3]))

        def longest_backoff_s() -> float:
            return min([1.0, *(attempt.grant.lease_s / 20 for attempt in attempts.leases.attempts.values())])

        async def poll() -> None:
            while True:
                await asyncio.sleep(_POLL_S)
                attempts.logs.tick(is_connected=self.connected.is_set())
                stream.keep_alive()

        async def poll_code() -> None:
            while True:
                await asyncio.sleep(_CODE_POLL_S)
                await code.refresh(glance=True)
                await attempts.runner.close_old_releases()

        def on_release(release: Release) -> None:
            self._prepare_for(release, stack, attempts)
            if code.needs_new_process:
                self.needs_new_process = not self._told_to_stop
                stream.drain()

        with ExitStack() as stack:
            # Keep all that is loaded by now out of the garbage collector's passes. With many quick jobs,
            # those passes would otherwise take a tenth or more of the worker's CPU time.
            gc.freeze()
            stack.callback(gc.unfreeze)
            # Each attempt in flight holds a dozen objects, which the default would have it walk again and again.
            stack.callback(gc.set_threshold, *gc.get_threshold())
            gc.set_threshold(50_000)
            on_release(code.release)
            code.listeners.append(on_release)
            tasks = [
                asyncio.create_task(stay_connected(self._endpoint, stream.run, longest_backoff_s)),
                asyncio.create_task(stream.logs.run()),
                asyncio.create_task(poll()),
                asyncio.create_task(poll_code()),
            ]
            if isinstance(code, Catalog):
                tasks.append(asyncio.create_task(code.follow()))
            elif self._follower:
                tasks.append(asyncio.create_task(self._follower.follow(code, attempts.runner.roots_in_use)))
            for task in tasks:
                task.add_done_callback(self._on_task_done)
            try:
                await self._done.wait()
            finally:
                for task in tasks:
                    task.cancel()
                await attempts.close()
                await asyncio.wait(tasks)
        if self._crash:
            raise self._crash
        if outbox.unacknowledged:
            log.warning("stopped before the ledger had every result", attempts=len(outbox.unacknowledged))

    def drain(self) -> None:
        """Take no more work. `run` returns once its attempts have ended and the ledger has their results."""
        self._told_to_stop, self.needs_new_process = True, False
        if self._stream:
            self._stream.drain()
        else:
            self._done.set()

    def kill(self) -> None:
        """Kill the jobs and report them as stopped. `run` returns soon, even if no ledger answers."""
        if self._attempts:
            self._attempts.kill_all()
        self.drain()
        asyncio.get_running_loop().call_later(_EXIT_AFTER_KILL_S, self._done.set)

    def _prepare_for(self, release: Release, stack: ExitStack, attempts: ActiveAttempts) -> None:
        pipelines = {name: job.pipeline for name, job in release.jobs.items()}
        steps_at_once = (min(each.max_active_tasks, len(each.steps.job)) for each in pipelines.values())
        raise_open_file_limit(processes=self._slots * max(steps_at_once, default=0))
        # Async functions run in this process. These hooks affect all of it, so they are set only if needed.
        are_set = bool(self._async_pipelines)
        self._async_pipelines.update(
            name for name, each in pipelines.items() if each.steps.has_async_function
        )
        if self._async_pipelines and not are_set:
            leases = attempts.leases
            stack.enter_context(secrets_hidden())
            stack.enter_context(capturing_logs())
            stack.enter_context(
                interrupting_blocked_loop(leases.attempts, lambda: leases.last_tick, self._async_pipelines)
            )
            stack.enter_context(tracking_background_work(attempts.watchdog))

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._on_crash(error)

    def _on_crash(self, error: BaseException) -> None:
        self._crash = self._crash or error
        self._done.set()
