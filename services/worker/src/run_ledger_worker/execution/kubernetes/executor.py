"""Runs a container as a Kubernetes Job, whose name is the attempt's handle."""

import asyncio
from http import HTTPStatus
from pathlib import Path

import yaml

from run_ledger_worker.cluster import Cluster
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor, NotStarted
from run_ledger_worker.execution.kubernetes.api import JobApi, Refused, open_client
from run_ledger_worker.execution.kubernetes.job_watch import JobWatch
from run_ledger_worker.execution.kubernetes.manifest import Resource, job_manifest
from run_ledger_worker.pipeline_file.container import Container, checked_template
from run_ledger_worker.pipeline_file.steps import Step

_CREATE_TRIES = 30
_CREATE_RETRY_S = 1


class KubernetesExecutor(Executor[Container, JobWatch]):
    def __init__(self, folder: Path, cluster: Cluster) -> None:
        self._folder = folder
        self._cluster = cluster
        self._client = open_client(cluster)

    async def start(self, attempt: Attempt, step: Step[Container]) -> JobWatch:
        try:
            job = job_manifest(attempt, step, self._template(step.action))
        except Exception as error:
            attempt.note(f"cannot make a Job from the command and pod.template: {error}")
            raise NotStarted("cannot start: its command or pod template is faulty") from None
        api = self._api(attempt, step)
        await _create(api, job, attempt)
        return JobWatch(api, attempt, step.action.image)

    async def watch(self, attempt: Attempt, step: Step[Container], work: JobWatch) -> Result:
        return await work.until_ended()

    async def stop(self, work: JobWatch, force: bool) -> None:
        await work.stop("stopped")

    async def adopt(self, attempt: Attempt, step: Step[Container]) -> JobWatch | None:
        api = self._api(attempt, step)
        # A pod outlives its deleted Job, by its grace period or for good.
        is_there = await api.get() or (await api.pods())[0]
        return JobWatch(api, attempt, step.action.image) if is_there else None

    async def close(self) -> None:
        await self._client.close()

    def _api(self, attempt: Attempt, step: Step[Container]) -> JobApi:
        return JobApi(self._client, self._cluster, step.action.namespace, attempt.handle)

    def _template(self, container: Container) -> Resource:
        """A file is read for each attempt, as a script is."""
        if isinstance(container.template, str):
            return checked_template(yaml.safe_load((self._folder / container.template).read_bytes()))
        return container.template


async def _create(api: JobApi, job: Resource, attempt: Attempt) -> None:
    """The name makes a repeat harmless, so a short outage need not cost an attempt."""
    for tries in range(1, _CREATE_TRIES + 1):
        try:
            await api.create(job)
            return
        except Exception as error:
            if isinstance(error, Refused) and error.is_final:
                if error.status == HTTPStatus.CONFLICT and await api.get():
                    return
                if tries > 1:  # An earlier try may have made the Job.
                    raise
                attempt.note(f"Kubernetes refused the Job: {error.message}")
                raise NotStarted(f"Kubernetes refused the Job (HTTP {error.status})") from None
            await asyncio.sleep(_CREATE_RETRY_S)
            if tries == _CREATE_TRIES or not attempt.may_start_remote_work():
                raise
