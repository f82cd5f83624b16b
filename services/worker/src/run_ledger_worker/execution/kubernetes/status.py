"""What the status of a Job and of its pod mean. A cause enters the event log, so it quotes no message."""

from typing import NamedTuple

from run_ledger_worker.execution.kubernetes.manifest import CAUSE_ANNOTATION, Resource
from run_ledger_worker.execution.processes.process import describe_exit

_NO_IMAGE = "the image is missing or cannot be pulled"
_FAULTS = {
    "ErrImagePull": _NO_IMAGE,
    "ImagePullBackOff": _NO_IMAGE,
    "ErrImageNeverPull": _NO_IMAGE,
    "InvalidImageName": _NO_IMAGE,
    "CreateContainerConfigError": "a Secret or ConfigMap is missing, or the container's settings are wrong",
    "CreateContainerError": "the container cannot be created",
    "FailedCreate": "Kubernetes refused its pod",
}
_CERTAIN_REASONS = ("ErrImageNeverPull", "InvalidImageName")
_CERTAIN_MESSAGES = ("not found", "violates PodSecurity")


class Obstacle(NamedTuple):
    """Why a pod has not started, in Kubernetes' words."""

    reason: str
    message: str

    @property
    def cause(self) -> str:
        """It is empty for an ordinary wait, as for a node or for room in a quota."""
        is_fault = self.reason in _FAULTS and "exceeded quota" not in self.message
        return f"{_FAULTS[self.reason]} ({self.reason})" if is_fault else ""

    @property
    def is_certain(self) -> bool:
        """Whether waiting is of no use. A registry or a webhook may fail for only a moment."""
        return self.reason in _CERTAIN_REASONS or any(text in self.message for text in _CERTAIN_MESSAGES)


def pod_has_ended(pod: Resource) -> bool:
    return pod["status"].get("phase") in ("Succeeded", "Failed")


def job_has_ended(job: Resource) -> bool:
    return bool(_condition(job, "Complete") or _condition(job, "Failed"))


def container_status(pod: Resource) -> Resource:
    """That of the job's own container. An admission webhook may have added others after it."""
    name = pod.get("spec", {}).get("containers", [{}])[0].get("name")
    return next((each for each in _statuses(pod, "containerStatuses") if each["name"] == name), {})


def termination(pod: Resource) -> Resource:
    return dict(container_status(pod).get("state", {}).get("terminated", {}))


def has_started(pod: Resource) -> bool:
    return "running" in container_status(pod).get("state", {}) or bool(termination(pod).get("containerID"))


def obstacle_in(pod: Resource) -> Obstacle | None:
    for status in _statuses(pod, "initContainerStatuses", "containerStatuses"):
        if (waiting := status["state"].get("waiting", {})).get("reason") in _FAULTS:
            return Obstacle(waiting["reason"], waiting.get("message", ""))
    return None


def has_succeeded(pod: Resource) -> bool:
    """A job that is told to stop may exit with 0, and Kubernetes then calls it a success. Its work is not done."""
    is_disturbed = "deletionTimestamp" in pod.get("metadata", {}) or _condition(pod, "DisruptionTarget")
    return pod.get("status", {}).get("phase") == "Succeeded" and not is_disturbed


def stop_cause(job: Resource) -> str:
    return str(job.get("metadata", {}).get("annotations", {}).get(CAUSE_ANNOTATION, ""))


def has_timed_out(job: Resource) -> bool:
    return _condition(job, "Failed").get("reason") == "DeadlineExceeded" and not stop_cause(job)


def failure_cause(job: Resource, pod: Resource) -> str:
    """Why the work did not succeed, or nothing if that is not known. Either object is empty if it is gone."""
    if cause := stop_cause(job):
        return cause
    if disruption := _condition(pod, "DisruptionTarget"):
        return f"its pod was evicted ({disruption.get('reason', 'no reason given')})"
    reason = pod.get("status", {}).get("reason")
    if reason == "Evicted" or _condition(job, "Failed").get("reason") == "PodFailurePolicy":
        return "its pod was evicted"
    if "deletionTimestamp" in pod.get("metadata", {}):
        return "its pod was deleted" if job else "its Job was deleted"
    if reason:
        return f"its node ended its pod ({reason})"
    if ended := termination(pod):
        if ended.get("reason") == "OOMKilled":
            return "out of memory (OOMKilled)"
        if ended.get("reason") in ("StartError", "ContainerCannotRun"):
            return f"the command cannot start in the image ({ended['reason']})"
        if ended["exitCode"]:
            return describe_exit(ended["exitCode"])
    if pod.get("status", {}).get("phase") == "Failed":
        return "another container of its pod failed"
    return ""


def failure_details(pod: Resource) -> list[str]:
    """What Kubernetes says of a failure, for the job's output."""
    messages = [pod.get("status", {}).get("message"), _condition(pod, "DisruptionTarget").get("message")]
    # With these two reasons, the message is the job's own report and not that of Kubernetes.
    if termination(pod).get("reason") not in ("Error", "Completed"):
        messages.append(termination(pod).get("message"))
    for status in _statuses(pod, "initContainerStatuses"):
        if code := status["state"].get("terminated", {}).get("exitCode"):
            messages.append(f"the container {status['name']} ended with exit code {code}")
    return list(dict.fromkeys(filter(None, messages)))


def _statuses(pod: Resource, *kinds: str) -> list[Resource]:
    return [status for kind in kinds for status in pod.get("status", {}).get(kind, [])]


def _condition(resource: Resource, kind: str) -> Resource:
    conditions = resource.get("status", {}).get("conditions", [])
    return next((each for each in conditions if each["type"] == kind and each["status"] == "True"), {})
