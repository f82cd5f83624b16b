"""What the ledger is told of a file, so that it can tell which pipelines have left it, or only changed their names."""

import hashlib
import json
import re
from contextlib import suppress
from inspect import getclosurevars
from pathlib import Path
from types import CodeType

from run_ledger import errors
from run_ledger.git.repository import Repository
from run_ledger.v1.terms_pb2 import PipelineSource
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import PipelineConfig
from run_ledger_worker.pipeline_file.steps import AsyncFunction, PlainFunction

_DIGEST_LENGTH = 24
_PLAIN = str | bytes | int | float | None


def source_of(file: PipelineFile) -> PipelineSource:
    if not file.path:
        return PipelineSource()
    # Two repositories may each have a pipelines.toml, and one must never prune the other's pipelines.
    place, path = str((file.source or file.path).parent), Path(file.path.name)
    with suppress(errors.SetupError):
        if repository := Repository.find(file.folder):
            place, path = (
                _without_protocol(repository.url()) or str(repository.root),
                file.path.relative_to(repository.root),
            )
    jobs = {name: _digest(path, pipeline) for name, pipeline in file.declared.items()}
    return PipelineSource(file=ascii(f"{place}/{path}")[1:-1], jobs=jobs)


def _without_protocol(url: str) -> str:
    """Clones over SSH and over HTTPS are of one repository."""
    return re.sub(r"^(\w+://)?([^/@]+@)?|(\.git)?/*$", "", url).replace(":", "/")


def _digest(path: Path, pipeline: PipelineConfig) -> str:
    if not pipeline.steps.job:
        return ""
    actions = (step.action for step in pipeline.steps.job)
    bodies = [_body(action.call) for action in actions if isinstance(action, PlainFunction | AsyncFunction)]
    facts = json.dumps([str(path), pipeline.job_settings, sorted(bodies)])
    return hashlib.sha256(facts.encode()).hexdigest()[:_DIGEST_LENGTH]


def _body(function: object) -> str:
    """What a function does, without its name, which is often the pipeline's."""
    code: CodeType | None = getattr(function, "__code__", None)
    if not code:
        return type(function).__qualname__
    values = [*code.co_consts, *(getattr(function, "__defaults__", None) or ())]
    values += getclosurevars(function).nonlocals.values()  # type: ignore[arg-type]
    return repr((code.co_code, code.co_names, [value for value in values if isinstance(value, _PLAIN)]))
