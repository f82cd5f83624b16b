"""Sees one Job through to its end, and copies its pod's output to the attempt."""

import asyncio
from contextlib import aclosing, suppress
from dataclasses import replace
from time import monotonic

import structlog

from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_LOST, OUTCOME_TIMED_OUT
from run_ledger_worker.execution import reported_output
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.kubernetes import status
from run_ledger_worker.execution.kubernetes.api import Absent, JobApi
from run_ledger_worker.execution.kubernetes.log_position import LogPosition
from run_ledger_worker.execution.kubernetes.manifest import Resource, stopping_patch
from run_ledger_worker.pipeline_file.container import digest_of

FAULT_PATIENCE_S = 120
_FIRST_POLL_S = 0.2
_LONGEST_POLL_S = 10
_WATCH_S = 60
_LOG_RETRY_S = 1
_LAST_LOG_TRIES = 3
_LOG_SILENCE_S = 30

log = structlog.get_logger()


class JobWatch:
    """It keeps its place, so `until_ended` may be called again after an error."""

    def __init__(self, api: JobApi, attempt: Attempt, image: str) -> None:
        self._api, self._attempt = api, attempt
        self._images = {image}
        """As this worker's file names it, and as the Job does, which an earlier file may have made."""
        self._pod: Resource = {}
        """As it was last seen, or when it ended. Kubernetes may delete it at any time."""
        self._has_started = self._is_over = False
        self._log = LogPosition()
        self._copied_bytes = 0
        self._obstacle: status.Obstacle | None = None
        self._fault_since: float | None = None
        self._wake_log = asyncio.Event()

    async def stop(self, cause: str) -> None:
        job = await self._api.get()
        if job and not status.job_has_ended(job) and not status.stop_cause(job):
            await self._api.patch(stopping_patch(cause))

    async def until_ended(self) -> Result:
        copying = asyncio.create_task(self._copy_log())
        try:
            job = await self._follow()
            self._is_over = True
            self._wake_log.set()
            copied_bytes = -1
            while not copying.done() and copied_bytes < self._copied_bytes:
                copied_bytes = self._copied_bytes
                await asyncio.wait([copying], timeout=_LOG_SILENCE_S)
            if not (copying.done() and copying.result()):
                self._attempt.note("the end of the output may be missing, as the pod's log could not be read")
        finally:
            copying.cancel()
        return replace(self._result(job), ran=self._version_run())

    async def _follow(self) -> Resource:
        """Returns the Job, or nothing if it was deleted, once no pod of it runs and none can follow."""
        pause_s = _FIRST_POLL_S
        while True:
            # Read the Job before its pods, since a Job that has ended makes no more pods.
            job = await self._api.get() or {}
            pods, since = await self._api.pods()
            if job:
                self._images.add(job["spec"]["template"]["spec"]["containers"][0]["image"])
            for pod in sorted(pods, key=lambda pod: not status.pod_has_ended(pod)):
                self._see(pod)
            is_alive = not all(map(status.pod_has_ended, pods))
            if not is_alive and (not job or status.job_has_ended(job)):
                return job
            if job and not self._has_started and not status.stop_cause(job):
                await self._stop_if_hopeless(job)
            if is_alive:
                await self._watch_pod(since, _WATCH_S if self._has_started else int(pause_s) + 1)
            else:
                await asyncio.sleep(pause_s)
            pause_s = _FIRST_POLL_S if is_alive and self._has_started else min(pause_s * 2, _LONGEST_POLL_S)

    async def _watch_pod(self, since: str, seconds: int) -> None:
        async with aclosing(self._api.pod_changes(since, seconds)) as changes:
            async for change, pod in changes:
                self._see(pod)
                if change == "DELETED" or status.pod_has_ended(pod) or status.obstacle_in(pod):
                    return

    def _see(self, pod: Resource) -> None:
        is_same = self._pod and self._pod["metadata"]["uid"] == pod["metadata"]["uid"]
        if not (is_same and status.pod_has_ended(self._pod)):
            self._pod = pod
        if status.has_started(pod) and not self._has_started:
            self._has_started, self._obstacle = True, None
            self._wake_log.set()

    async def _stop_if_hopeless(self, job: Resource) -> None:
        obstacle = status.obstacle_in(self._pod) or await self._latest_warning(self._pod or job)
        if obstacle and obstacle != self._obstacle:
            # Not in the job's output, which an adopter must be able to repeat byte for byte.
            message = self._attempt.secrets.mask(obstacle.message.encode()).decode(errors="replace")
            log.warning("its pod waits", **self._attempt.log_fields, reason=obstacle.reason, message=message)
        self._obstacle = obstacle
        if not obstacle or not obstacle.cause:
            self._fault_since = None
            return
        self._fault_since = self._fault_since or monotonic()
        if obstacle.is_certain or monotonic() > self._fault_since + FAULT_PATIENCE_S:
            await self.stop(obstacle.cause)

    async def _latest_warning(self, resource: Resource) -> status.Obstacle | None:
        events = await self._api.warnings(resource["metadata"]["uid"])
        latest = max(events, key=lambda event: event.get("lastTimestamp") or "", default=None)
        return status.Obstacle(latest.get("reason", ""), latest.get("message", "")) if latest else None

    async def _copy_log(self) -> bool:
        """Returns whether it has all that Kubernetes still had. Trouble with a log never fails the attempt."""
        if not self._has_started and not self._is_over:
            await self._wake_log.wait()
        tries = _LAST_LOG_TRIES
        while self._has_started and tries:
            # A stream that was cut looks like one that ended, so only a read that began after the end is whole.
            is_last = self._is_over or status.pod_has_ended(self._pod)
            try:
                async with aclosing(self._api.log(self._pod, self._log.resume())) as pieces:
                    async for piece in pieces:
                        self._attempt.write(output := self._log.take(piece))
                        self._copied_bytes += len(output)
                if is_last:
                    return True
            except Absent:
                return True
            except TimeoutError:
                tries -= is_last
            except Exception as error:
                log.warning("cannot read a pod's log", **self._attempt.log_fields, cause=str(error))
                tries -= is_last
            self._wake_log.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake_log.wait(), _LOG_RETRY_S)
        return not self._has_started

    def _result(self, job: Resource) -> Result:
        attempt, pod = self._attempt, self._pod
        if status.has_succeeded(pod):
            return reported_output.success(attempt, status.termination(pod).get("message", ""))
        if self._obstacle:
            attempt.note(f"its pod did not start: {self._obstacle.reason}: {self._obstacle.message}")
        for detail in status.failure_details(pod):
            attempt.note(detail)
        if status.has_timed_out(job):
            return Result(OUTCOME_TIMED_OUT, f"timed out after {attempt.grant.timeout_s:g} s")
        if cause := status.failure_cause(job, pod):
            return Result(OUTCOME_FAILED, cause)
        return Result(OUTCOME_LOST, "its pod was removed before a worker saw how it ended")

    def _version_run(self) -> str | None:
        """The digest that a tag turned out to mean, if the tag stood in for the version."""
        if (version := self._attempt.grant.code_version) not in self._images or digest_of(version):
            return None
        return digest_of(status.container_status(self._pod).get("imageID", ""))
