"""Runs a container as a Kubernetes Job, whose name is the attempt's handle."""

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
        try:
            await api.create(job)
        except Refused as refusal:
            # After a timeout or a server's error, the Job may exist all the same.
            if refusal.status == HTTPStatus.REQUEST_TIMEOUT or refusal.status >= 500:
                raise
            if refusal.status != HTTPStatus.CONFLICT or not await api.get():
                attempt.note(f"Kubernetes refused the Job: {refusal.message}")
                raise NotStarted(f"Kubernetes refused the Job (HTTP {refusal.status})") from None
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
