"""Runs and pipelines read from another orchestrator, in a form that passes between processes.

This needs neither gRPC nor protobuf.
"""

import hashlib
import json
import re
from dataclasses import dataclass, field
from typing import Self

from run_ledger.export import to_json
from run_ledger.models import CodeVersion, ExternalRun, PipelineDefinition

_LONGEST_KEY_IN_ID = 200  # An id has at most 500 characters, and a key may have 1,000.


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


def id_for_key(run_id: str, key: str | None) -> str:
    """The ledger knows a report by its id alone, so a run that wrote several keys needs an id for each."""
    if key and len(key) > _LONGEST_KEY_IN_ID:
        key = hashlib.sha256(key.encode()).hexdigest()
    return f"{run_id}/{key}" if key else run_id
