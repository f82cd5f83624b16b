"""The code that a worker offers, kept true to the disk."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import asdict, replace

import structlog

from run_ledger import errors
from run_ledger.code_version import Repository
from run_ledger.v1 import terms_pb2, worker_pb2
from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import Settings
from run_ledger_worker.versioning.snapshot import Survey, take_survey

# Every file is checked before every command, unless that would take more than this share of the time.
_SCAN_SHARE = 0.02
_SCAN_BURST_S = 0.1
_RETRY_S = 0.5

log = structlog.get_logger()


class Checkout:
    """Creating one reads the disk and runs git, so it blocks."""

    def __init__(self, file: PipelineFile, given_version: str | None, on_change: Callable[[], None]) -> None:
        self.changes = 0
        """Grows whenever the code on disk becomes other code."""
        self._given_version = given_version
        self._on_change = on_change
        self._repository = Repository.find(file.folder)
        self._survey = take_survey(file, self._repository)
        self._offered = self._survey.code
        self._fault = ""
        self._refreshing: asyncio.Task[None] | None = None
        self._refreshed = self._scans_paid_until = 0.0
        if not self._repository and any((up / ".git").exists() for up in (file.folder, *file.folder.parents)):
            log.warning(
                "git gives no commit here, so the version is a digest of files", folder=str(file.folder)
            )
        if file.sources:
            _keep_sources(self._survey)

    @property
    def file(self) -> PipelineFile:
        return self._survey.file

    def runnable(self, pipeline: str, version: str) -> Settings | None:
        """The pipeline, if this worker would run it on that version."""
        settings = self.file.pipelines.get(pipeline)
        return settings if settings and self._version(settings) == version else None

    def offer(self) -> worker_pb2.Offer:
        names: dict[str, list[str]] = {}
        for name, settings in self.file.pipelines.items():
            if version := self._version(settings):
                names.setdefault(version, []).append(name)
        return worker_pb2.Offer(
            code=[
                worker_pb2.OfferedCode(
                    code=terms_pb2.CodeVersion(**asdict(replace(self._offered, version=version))),
                    pipelines=pipelines,
                )
                for version, pipelines in names.items()
            ]
        )

    def changed_to(self, settings: Settings, version: str) -> str:
        """The version on disk, if the pipeline's commands would now run other code than `version`."""
        on_disk = self._given_version or settings.code_version or self._survey.code.version
        reads_disk = any(isinstance(action, Command) for action in settings.actions)
        return on_disk if reads_disk and on_disk != version else ""

    async def settle(self) -> None:
        """Catch up with the disk. This does not wait unless something has changed."""
        if not self._refreshing and self._looks_changed():
            self._refreshing = asyncio.create_task(self._refresh())
        if self._refreshing:
            await asyncio.shield(self._refreshing)

    def _version(self, settings: Settings) -> str | None:
        if not settings.job or (self._fault and not self.file.sources):
            return None
        return self._given_version or settings.code_version or self._offered.version

    def _looks_changed(self) -> bool:
        began = time.monotonic()
        if self._fault:
            return began > self._refreshed + _RETRY_S
        if self._survey.telling_files_changed():
            return True
        if self._scans_paid_until > began + _SCAN_BURST_S / _SCAN_SHARE:
            return False
        changed = self._survey.other_files_changed()
        self._scans_paid_until = max(self._scans_paid_until, began) + (time.monotonic() - began) / _SCAN_SHARE
        return changed

    async def _refresh(self) -> None:
        before, fault = self._survey, ""
        try:
            self._survey = await asyncio.to_thread(take_survey, self.file, self._repository)
        except errors.LedgerError as error:
            fault = error.describe()
        finally:
            self._refreshing, self._refreshed = None, time.monotonic()
        if (self._survey.code, self.file.content, fault) == (before.code, before.file.content, self._fault):
            return
        self.changes += 1
        self._fault = fault
        if self.file.sources:
            log.warning(
                "the code on disk changed; restart the worker to run it", running=self._offered.version
            )
            return
        self._offered = self._survey.code
        if fault:
            log.error("nothing runs until the code on disk is fixed", error=fault)
        else:
            log.info("the code on disk changed", code_version=self._given_version or self._offered.version)
        self._on_change()


def _keep_sources(survey: Survey) -> None:
    file = survey.file
    assert file.sources
    file.sources.keep(
        path for path in (*survey.telling, *survey.others) if path.startswith(f"{file.folder}/")
    )
    if not file.sources.are_current():
        raise errors.InvalidPipeline(f"{file.path}: its code changed while it was being loaded. Start again.")
