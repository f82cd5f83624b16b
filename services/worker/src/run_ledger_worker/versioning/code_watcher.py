"""Follows the code on disk, so that the worker offers and records the code that really runs."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import structlog

from run_ledger import errors
from run_ledger.git.repository import CodeVersion
from run_ledger_worker.pipeline_file.loading import PipelineFile, loads_in_new_process
from run_ledger_worker.versioning.packages import were_replaced
from run_ledger_worker.versioning.release import Release
from run_ledger_worker.versioning.snapshot import take_snapshot
from run_ledger_worker.versioning.stamps import have_changed

# Checking every file of a large repository is slow. It may take this share of the worker's time, and run
# ahead of that share by this much.
_SCAN_SHARE = 0.02
_SCAN_BURST_S = 0.1
# The share for a worker that is idle, or that runs only async functions.
_GLANCE_SHARE = 0.005
_NEAREST_GLANCE_S = 0.005
_FIRST_RETRY_S = 0.5
_LONGEST_RETRY_S = 30

log = structlog.get_logger()


class CodeWatcher:
    """Creating one reads the disk and runs git, so it blocks."""

    def __init__(self, file: PipelineFile, given_version: str | None) -> None:
        self._snapshot = take_snapshot(file, given_version)
        self.release = self._snapshot.release
        if self.release.error:
            raise errors.InvalidPipeline(self.release.error)
        self.listeners: list[Callable[[Release], None]] = []
        """Each is called with every new release."""
        self.needs_new_process = False
        """The code on disk is sound, but this process cannot run it."""
        self.checked_at = 0.0
        self._first_environment = self.release.environment
        self.reloading: asyncio.Task[None] | None = None
        self._retry_s, self._retry_at = _FIRST_RETRY_S, 0.0
        self._unreadable = False
        self._scan_budget_spent_until = self._next_glance_at = self._next_nearest_at = 0.0

    def check(self, *, glance: bool = False) -> asyncio.Task[None] | None:
        """Look at the disk. If `release` may be out of date, return the task that is replacing it."""
        if not self.reloading and not self.needs_new_process and self._looks_changed(glance):
            self.reloading = asyncio.create_task(self._reload())
        return self.reloading

    async def refresh(self, *, glance: bool = False) -> None:
        """Catch up with the disk. This does not wait unless something has changed."""
        # A reload that is under way may have read the disk before the change that the caller must see.
        for _ in range(2):
            if not (reloading := self.check(glance=glance)):
                return
            await asyncio.shield(reloading)

    def _looks_changed(self, glance: bool) -> bool:
        began = self.checked_at = time.monotonic()
        if self.release.error and began > self._retry_at:
            return True
        if self._unreadable:
            return False
        if self._snapshot.key_files_changed():
            return True
        if not glance or began > self._next_nearest_at:
            self._next_nearest_at = began + _NEAREST_GLANCE_S
            if have_changed(self._snapshot.nearest):
                return True
        if self._scan_budget_spent_until > began + _SCAN_BURST_S / _SCAN_SHARE:
            return False
        if glance and began < self._next_glance_at:
            return False
        changed = self._snapshot.other_files_changed()
        cost_s = time.monotonic() - began
        self._scan_budget_spent_until = max(self._scan_budget_spent_until, began) + cost_s / _SCAN_SHARE
        self._next_glance_at = began + cost_s / _GLANCE_SHARE
        return changed

    async def _reload(self) -> None:
        before = self.release
        try:
            after, needs_new_process = await asyncio.to_thread(self._read_release)
        finally:
            self.reloading = None
        self._retry_at = time.monotonic() + self._retry_s
        self._retry_s = min(self._retry_s * 2, _LONGEST_RETRY_S) if after.error else _FIRST_RETRY_S
        same_file = after.file is before.file and after.root == before.root
        if same_file and (after.code, after.error, after.jobs) == (before.code, before.error, before.jobs):
            return
        self.release, self.needs_new_process = after, needs_new_process
        _follow_with_working_folder(before.root, after.root)
        if needs_new_process:
            log.warning("the code on disk needs a new process", cause=after.error)
        elif after.error:
            log.error("nothing runs until the code on disk is fixed", error=after.error)
        else:
            log.info("the code on disk changed", code_version=after.given_version or after.code.version)
        for listener in self.listeners:
            listener(after)

    def _read_release(self) -> tuple[Release, bool]:
        """The release on disk, and whether only a new process could run it."""
        before = self.release
        try:
            self._snapshot = take_snapshot(before.file, before.given_version, self._snapshot)
        except (errors.LedgerError, OSError) as error:
            self._unreadable, self._retry_s = True, _FIRST_RETRY_S
            return Release(
                before.file, before.root, CodeVersion(""), before.given_version, error=str(error)
            ), False
        self._unreadable = False
        after = self._snapshot.release
        if after.error:
            # Some libraries refuse to be set up twice, or anywhere but in the main thread.
            is_new = (after.error, after.code) != (before.error, before.code)
            return after, is_new and after.file.is_python and loads_in_new_process(after.file)
        has_async = any(job.pipeline.steps.has_async_function for job in after.jobs.values())
        first, latest = self._first_environment, after.environment
        if has_async and first and latest and were_replaced(first, latest):
            cause = "installed packages have changed, and async functions would go on using the old ones"
            return Release(after.file, after.root, after.code, after.given_version, error=cause), True
        return after, False


def _follow_with_working_folder(old_root: Path, new_root: Path) -> None:
    """An async function's relative paths start from the worker's folder, which must not stay in an old release."""
    if old_root != new_root:
        with suppress(OSError, ValueError):
            os.chdir(new_root / Path.cwd().relative_to(old_root))
