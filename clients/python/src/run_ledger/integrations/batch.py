"""Runs and pipelines read from another orchestrator, in a form that passes between processes.

This needs neither gRPC nor protobuf.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Self

from run_ledger.export import to_json
from run_ledger.models import CodeVersion, ExternalRun, PipelineDefinition


@dataclass
class Batch:
    runs: list[ExternalRun] = field(default_factory=list)
    definitions: list[PipelineDefinition] = field(default_factory=list)
    """Pipelines to create if the ledger does not know them."""
    cursor: str | None = None
    """Where the source goes on from, once this batch is recorded."""
    warnings: list[str] = field(default_factory=list)

    def to_line(self) -> bytes:
        return f"{to_json(self)}\n".encode()

    @classmethod
    def from_line(cls, line: bytes) -> Self:
        found = json.loads(line)
        runs = [run | {"code": run["code"] and CodeVersion(**run["code"])} for run in found["runs"]]
        return cls(
            [ExternalRun(**run) for run in runs],
            [PipelineDefinition(**definition) for definition in found["definitions"]],
            found["cursor"],
            found["warnings"],
        )


def pipeline_name(foreign: str) -> str:
    """Another system's name for a job, in the characters that a pipeline's name may have."""
    return re.sub(r"^[.-]|[^\w.-]", "_", foreign)
