"""Follows what an orchestrator has, so that the worker offers the imported pipelines on the code that would run."""

import asyncio
from collections.abc import Callable
from math import inf
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import structlog

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.git.repository import CodeVersion
from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1.worker_pb2 import OfferedJob
from run_ledger_worker.execution.orchestrators.orchestrator import Listed, Orchestrator
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import PipelineConfig
from run_ledger_worker.versioning.release import Job, Release

UNVERSIONED = "unversioned"
"""An offer must name a version. What runs on this one is recorded as unknown."""

_LIST_EVERY_S = 5.0
_LOOK_UP_EVERY_S = 30.0

log = structlog.get_logger()


class _Imported(NamedTuple):
    name: str
    is_keyed: bool


class Catalog:
    """A ReleaseSource. Creating one asks the orchestrator, so it blocks, and raises if the login is refused."""

    needs_new_process = False
    reloading: asyncio.Task[None] | None = None
    checked_at = inf

    def __init__(self, orchestrator: Orchestrator, endpoint: Endpoint) -> None:
        self.listeners: list[Callable[[Release], None]] = []
        self._orchestrator, self._endpoint = orchestrator, endpoint
        self._listed = orchestrator.list_jobs()
        self._imported: dict[str, _Imported | None] = {}
        self._look_up_at = 0.0
        self._outage = ""
        self._offered = self._choose()
        self.release = self._release()

    def check(self, *, glance: bool = False) -> None:
        """The orchestrator says afterwards which version really ran, so no attempt waits for a fresh look."""

    async def refresh(self, *, glance: bool = False) -> None:
        return

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_LIST_EVERY_S)
            if (offered := await asyncio.to_thread(self._look)) != self._offered:
                self._offered = offered
                self.release = self._release()
                for listener in self.listeners:
                    listener(self.release)

    def _look(self) -> list[Listed]:
        try:
            self._listed, self._outage = self._orchestrator.list_jobs(), ""
        except errors.LedgerError as error:
            if not self._outage:
                log.warning("nothing starts until the orchestrator answers", error=error.describe())
            self._outage = str(error)
        return self._choose()

    def _choose(self) -> list[Listed]:
        """Those that the ledger has as external pipelines, under its names."""
        names = {job.pipeline for job in self._listed}
        is_due = monotonic() > self._look_up_at
        try:
            with Client(self._endpoint, patience=1) as ledger:
                for name in sorted(names if is_due else names - self._imported.keys()):
                    self._imported[name] = _look_up(ledger, name)
            self._look_up_at = monotonic() + _LOOK_UP_EVERY_S if is_due else self._look_up_at
        except (errors.LedgerUnavailable, errors.Overloaded):
            pass  # The stream says so, and the next look asks again.
        chosen: dict[str, Listed] = {}
        for job in self._listed:
            if imported := self._imported.get(job.pipeline):
                twin = "two of its jobs have this pipeline's name" if imported.name in chosen else ""
                chosen[imported.name] = job._replace(
                    pipeline=imported.name,
                    hold=self._outage or twin or job.hold,
                    keyed=imported.is_keyed if job.keyed is None else job.keyed,
                )
        return list(chosen.values())

    def _release(self) -> Release:
        if not self._offered:
            log.warning(
                "no pipeline is offered, as the ledger has none of them. Run `run-ledger import` first"
            )
        jobs = {
            job.pipeline: Job(
                PipelineConfig.model_construct(command=job.action),
                job.version or UNVERSIONED,
                OfferedJob(
                    remote=self._orchestrator.name, hold=job.hold, keyed=bool(job.keyed), not_batchable=True
                ),
            )
            for job in self._offered
        }
        file = PipelineFile(Path.cwd(), None, b"", {name: job.pipeline for name, job in jobs.items()})
        return Release(file, file.folder, CodeVersion(""), None, jobs)


def _look_up(ledger: Client, name: str) -> _Imported | None:
    """A worker's token may look one pipeline up, and may not list them."""
    try:
        pipeline = ledger.get_pipeline(name)
    except (errors.NotFound, errors.PermissionDenied, errors.InvalidRequest):
        return None
    return _Imported(pipeline.name, pipeline.keyed) if pipeline.definition.external else None
