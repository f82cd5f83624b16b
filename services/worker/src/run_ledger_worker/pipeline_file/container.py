"""The job of a pipeline that has an `image`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import PlainValidator

from run_ledger_worker.pipeline_file.command_templates import Command

_IMAGE = re.compile(r"[A-Za-z0-9][\w.:/-]*(@sha256:[0-9a-f]{64})?", re.ASCII)
_LONGEST_IMAGE = 250  # That of a version, which it may stand for.


@dataclass(frozen=True)
class Container:
    image: str
    command: Command | None = None
    """None runs the image's own entrypoint."""
    namespace: str = ""
    resources: dict[str, Any] = field(default_factory=dict)
    secrets: Sequence[str] = ()
    template: str | dict[str, Any] = field(default_factory=dict)
    """A pod template, or the path of a file that holds one."""

    @property
    def version(self) -> str:
        """Only a node knows what a tag stands for, so the tag stands in until a pod has run."""
        return digest_of(self.image) or self.image


def digest_of(image: str) -> str:
    """It is empty for a tag, and for the bare id that a node gives to an image that it did not pull."""
    return image.partition("@")[2]


def _image(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_IMAGE or not _IMAGE.fullmatch(value):
        raise ValueError('should be "NAME@sha256:DIGEST" or "NAME:TAG", of up to 250 characters')
    return value


def _namespace(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", value):
        raise ValueError('should be the name of a namespace, such as "data-jobs"')
    return value


def _quantity(value: object) -> str:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?", str(value), re.ASCII):
        raise ValueError('should be an amount, such as 2, "500m" or "4Gi"')
    return str(value)


def _template(value: object) -> str | dict[str, Any]:
    if not isinstance(value, str | dict):
        raise ValueError('should be a file, such as "pod.yaml", or a table with `metadata` and `spec`')
    return value if isinstance(value, str) else checked_template(value)


def checked_template(template: object) -> dict[str, Any]:
    """Checks only what the worker relies on. Kubernetes checks the rest."""
    if not isinstance(template, dict) or not set(template) <= {"apiVersion", "kind", "metadata", "spec"}:
        raise ValueError("should have only `metadata` and `spec`, as a Pod does")
    if not all(isinstance(template.get(part, {}), dict) for part in ("metadata", "spec")):
        raise ValueError("should have tables as its `metadata` and `spec`")
    match template.get("spec", {}).get("containers", []):
        case [] | [dict()]:
            return template
    raise ValueError("should list at most one container, the job's. Put sidecars in `initContainers`")


Image = Annotated[str, PlainValidator(_image)]
Namespace = Annotated[str, PlainValidator(_namespace)]
Quantity = Annotated[str, PlainValidator(_quantity)]
PodTemplate = Annotated[str | dict[str, Any], PlainValidator(_template)]
