"""A release is the code that a worker runs from one deploy to the next, and what it offers the ledger."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Protocol

from run_ledger.git.repository import CodeVersion
from run_ledger.v1 import terms_pb2, worker_pb2
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import PipelineConfig


@dataclass(frozen=True, slots=True)
class Job:
    pipeline: PipelineConfig
    version: str
    offered: worker_pb2.OfferedJob


@dataclass(frozen=True, eq=False)
class Release:
    file: PipelineFile
    root: Path
    """The root of its repository, or else its folder."""
    code: CodeVersion
    """The version of the files on disk. It is empty if they cannot be read."""
    given_version: str | None
    jobs: dict[str, Job] = field(default_factory=dict)
    environment: terms_pb2.Environment | None = None
    error: str = ""
    """Why nothing can run. `file` is then the last one that loaded."""

    def code_of(self, pipeline: str) -> terms_pb2.Code:
        """What to credit to an attempt of a pipeline that may have read this release."""
        if job := self.jobs.get(pipeline):
            return terms_pb2.Code(version=job.version, fingerprint=job.offered.fingerprint)
        return terms_pb2.Code(version=self.given_version or self.code.version)

    def offer(self) -> worker_pb2.Offer:
        by_version: dict[str, dict[str, worker_pb2.OfferedJob]] = {}
        for name, job in self.jobs.items():
            by_version.setdefault(job.version, {})[name] = job.offered
        return worker_pb2.Offer(
            code=[
                worker_pb2.OfferedCode(
                    code=terms_pb2.CodeVersion(
                        **asdict(self._describe(version, self.jobs[next(iter(jobs))]))
                    ),
                    pipelines=list(jobs),
                    jobs=jobs,
                )
                for version, jobs in by_version.items()
            ],
            environments=[self.environment] if self.environment else [],
        )

    def _describe(self, version: str, job: Job) -> CodeVersion:
        """An image was not built from the commit that happens to name it."""
        if (container := job.pipeline.container) and container.version == version:
            return CodeVersion(version)
        return replace(self.code, version=version)


class ReleaseSource(Protocol):
    """Where a worker's releases come from: the disk, or another orchestrator."""

    release: Release
    listeners: list[Callable[[Release], None]]
    """Each is called with every new release."""
    needs_new_process: bool
    checked_at: float
    reloading: asyncio.Task[None] | None

    def check(self, *, glance: bool = False) -> asyncio.Task[None] | None:
        """If `release` may be out of date, return the task that is replacing it."""

    async def refresh(self, *, glance: bool = False) -> None:
        """Return once `release` is fresh enough to start an attempt on."""
