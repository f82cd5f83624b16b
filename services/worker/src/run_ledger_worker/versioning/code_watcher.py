"""Follows the code on disk, so that the worker offers and records the version that really runs."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import asdict, replace

import structlog

from run_ledger import errors
from run_ledger.git.repository import Repository
from run_ledger.v1 import terms_pb2, worker_pb2
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import PipelineConfig
from run_ledger_worker.versioning.snapshot import CodeSnapshot, take_snapshot

# Checking every file of a large repository is slow. It may take this share of the worker's time, and run
# ahead of that share by this much.
_SCAN_SHARE = 0.02
_SCAN_BURST_S = 0.1
_RETRY_S = 0.5

log = structlog.get_logger()


class CodeWatcher:
    """Creating one reads the disk and runs git, so it blocks."""

    def __init__(self, file: PipelineFile, given_version: str | None, on_change: Callable[[], None]) -> None:
        self.changes = 0
        """How many times the code on disk has changed."""
        self._given_version = given_version
        self._on_change = on_change
        self._repository = Repository.find(file.folder)
        self._snapshot = take_snapshot(file, self._repository)
        self._offered = self._snapshot.code
        self._load_error = ""
        self._reloading: asyncio.Task[None] | None = None
        self._reloaded_at = 0.0
        self._scan_budget_spent_until = 0.0
        self._runnable = self._find_runnable()
        if not self._repository and any((up / ".git").exists() for up in (file.folder, *file.folder.parents)):
            log.warning(
                "git gives no commit here, so the version is a digest of files", folder=str(file.folder)
            )
        if file.source_cache:
            _fill_source_cache(self._snapshot)

    @property
    def file(self) -> PipelineFile:
        return self._snapshot.file

    def runnable(self, pipeline: str, version: str) -> PipelineConfig | None:
        """The pipeline, if this worker would run it on that version."""
        pipelines = self._runnable.get(version)
        return pipelines.get(pipeline) if pipelines else None

    def offer(self) -> worker_pb2.Offer:
        return worker_pb2.Offer(
            code=[
                worker_pb2.OfferedCode(
                    code=terms_pb2.CodeVersion(**asdict(replace(self._offered, version=version))),
                    pipelines=list(pipelines),
                )
                for version, pipelines in self._runnable.items()
            ]
        )

    def changed_to(self, pipeline: PipelineConfig, version: str) -> str:
        """The version on disk, if the pipeline's commands would now run other code than `version`."""
        on_disk = self._given_version or pipeline.code_version or self._snapshot.code.version
        return on_disk if on_disk != version and pipeline.commands else ""

    async def refresh(self) -> None:
        """Catch up with the disk. This does not wait unless something has changed."""
        if not self._reloading and self._looks_changed():
            self._reloading = asyncio.create_task(self._reload())
        if self._reloading:
            await asyncio.shield(self._reloading)

    def _find_runnable(self) -> dict[str, dict[str, PipelineConfig]]:
        """The pipelines that can run now, by version and name."""
        runnable: dict[str, dict[str, PipelineConfig]] = {}
        if self._load_error and not self.file.source_cache:
            return runnable
        for name, pipeline in self.file.pipelines.items():
            if pipeline.steps.job:
                version = self._given_version or pipeline.code_version or self._offered.version
                runnable.setdefault(version, {})[name] = pipeline
        return runnable

    def _looks_changed(self) -> bool:
        began = time.monotonic()
        if self._load_error:
            return began > self._reloaded_at + _RETRY_S
        if self._snapshot.key_files_changed():
            return True
        if self._scan_budget_spent_until > began + _SCAN_BURST_S / _SCAN_SHARE:
            return False
        changed = self._snapshot.other_files_changed()
        cost_s = (time.monotonic() - began) / _SCAN_SHARE
        self._scan_budget_spent_until = max(self._scan_budget_spent_until, began) + cost_s
        return changed

    async def _reload(self) -> None:
        before, load_error = self._snapshot, ""
        try:
            self._snapshot = await asyncio.to_thread(take_snapshot, self.file, self._repository)
        except errors.LedgerError as error:
            load_error = error.describe()
        finally:
            self._reloading, self._reloaded_at = None, time.monotonic()
        same_code = self._snapshot.code == before.code and self.file.content == before.file.content
        if same_code and load_error == self._load_error:
            return
        self.changes += 1
        self._load_error = load_error
        if self.file.source_cache:
            log.warning(
                "the code on disk changed; restart the worker to run it", running=self._offered.version
            )
            return
        self._offered = self._snapshot.code
        self._runnable = self._find_runnable()
        if load_error:
            log.error("nothing runs until the code on disk is fixed", error=load_error)
        else:
            log.info("the code on disk changed", code_version=self._given_version or self._offered.version)
        self._on_change()


def _fill_source_cache(snapshot: CodeSnapshot) -> None:
    """Read the folder's modules now, so that later imports get the code that this version stands for."""
    file = snapshot.file
    assert file.source_cache
    paths = (*snapshot.key_files, *snapshot.other_files)
    file.source_cache.preload(path for path in paths if path.startswith(f"{file.folder}/"))
    if not file.source_cache.matches_disk():
        raise errors.InvalidPipeline(f"{file.path}: its code changed while it was being loaded. Start again.")
