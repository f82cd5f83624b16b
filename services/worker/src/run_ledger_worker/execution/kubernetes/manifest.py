"""The Job for an attempt."""

import copy
import math
from typing import Any

from run_ledger_worker import environment
from run_ledger_worker.execution.attempt import Attempt
from run_ledger_worker.pipeline_file.command_templates import DEFAULT_SHELL, STRICT_SHELL
from run_ledger_worker.pipeline_file.container import Container
from run_ledger_worker.pipeline_file.steps import Step

Resource = dict[str, Any]
"""An object of Kubernetes' API, as JSON."""

HANDLE_LABEL = "run-ledger/handle"
CAUSE_ANNOTATION = "run-ledger/stopped"
_OUTPUT_PATH = "/dev/termination-log"
# An adopter reads the result from the Job, so it must outlast an outage of the workers.
_KEPT_S = 24 * 3600


def job_manifest(attempt: Attempt, step: Step[Container], template: Resource) -> Resource:
    run, template = attempt.context, copy.deepcopy(template)
    labels = {
        "app.kubernetes.io/managed-by": "run-ledger",
        "run-ledger/run-id": str(run.run_id),
        HANDLE_LABEL: attempt.handle,
    }
    # A label could not hold every name or key.
    annotations = {
        "run-ledger/pipeline": run.pipeline,
        "run-ledger/logical-date": run.interval[0].isoformat(),
    }
    annotations |= {"run-ledger/key": run.key} if run.key else {}
    metadata, pod = template.get("metadata", {}), template.get("spec", {})
    pod["containers"] = [_container(attempt, step, next(iter(pod.get("containers", [])), {}))]
    pod["restartPolicy"] = "Never"
    pod.setdefault("automountServiceAccountToken", "serviceAccountName" in pod)
    # Otherwise a Service named run-ledger would set variables that look like ours.
    pod.setdefault("enableServiceLinks", False)
    spec = {
        # Only the ledger retries, so a Job has one pod.
        "backoffLimit": 0,
        "podReplacementPolicy": "Failed",
        # This has the Job remember an eviction after its pod is gone.
        "podFailurePolicy": {
            "rules": [{"action": "FailJob", "onPodConditions": [{"type": "DisruptionTarget"}]}]
        },
        "ttlSecondsAfterFinished": _KEPT_S,
        "template": {
            "metadata": {
                "labels": metadata.get("labels", {}) | labels,
                "annotations": metadata.get("annotations", {}) | annotations,
            },
            "spec": pod,
        },
    }
    if attempt.grant.timeout_s:
        # For when no worker is watching. Kubernetes rounds a Job's start down to a whole second.
        spec["activeDeadlineSeconds"] = math.ceil(attempt.grant.timeout_s) + 1
    own = {"name": attempt.handle, "labels": labels, "annotations": annotations}
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": own, "spec": spec}


def stopping_patch(cause: str) -> Resource:
    """Unlike a deletion, this leaves the Job to say when its pod is gone, and to tell an adopter why."""
    return {"metadata": {"annotations": {CAUSE_ANNOTATION: cause}}, "spec": {"activeDeadlineSeconds": 1}}


def _container(attempt: Attempt, step: Step[Container], container: Resource) -> Resource:
    action = step.action
    variables = environment.run_variables(attempt.context, _OUTPUT_PATH)
    container = {"name": "job"} | container
    container |= {
        "image": action.image,
        "env": [
            *({"name": name, "value": _literal(value)} for name, value in variables.items()),
            *(item for item in container.get("env", []) if item["name"] not in variables),
        ],
        "envFrom": [
            *container.get("envFrom", []),
            *({"secretRef": {"name": name}} for name in action.secrets),
        ],
        "terminationMessagePath": _OUTPUT_PATH,
        "terminationMessagePolicy": "File",
    }
    for kind, amounts in action.resources.items():
        container.setdefault("resources", {}).setdefault(kind, {}).update(amounts)
    if action.command:
        shell = STRICT_SHELL if step.shell == DEFAULT_SHELL else step.shell
        container["command"] = list(map(_literal, action.command.render(attempt.context, shell)))
        container.pop("args", None)
    return container


def _literal(text: str) -> str:
    """Kubernetes reads `$(NAME)` as a variable, by which a parameter could quote a secret, and `$$` as `$`."""
    return text.replace("$", "$$")
