"""Loads a pipeline file, TOML or Python, and refuses a bad one by file, pipeline and key."""

import glob
import os
import shutil
import subprocess
import sys
import time
import tomllib
import traceback
from collections.abc import Iterable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from run_ledger import errors
from run_ledger.v1 import terms_pb2
from run_ledger_worker.environment import inherited, secrets_hidden
from run_ledger_worker.masking import Secrets
from run_ledger_worker.pipeline_file.decorator import declared_pools
from run_ledger_worker.pipeline_file.importing import import_file, imported_files
from run_ledger_worker.pipeline_file.model import PipelineConfig

_IMPORT_TIMEOUT_S = 120


@dataclass(frozen=True)
class PipelineFile:
    """The pipelines of a file. A pipeline that was given on the command line has no `path`."""

    folder: Path
    path: Path | None
    content: bytes
    declared: Mapping[str, PipelineConfig]
    source: Path | None = None
    """The path as it was given. It may pass through a link that a deploy moves."""
    imported: Sequence[str] = ()
    """For a Python file, the user's modules that were imported as it loaded."""
    loaded_at_ns: int = 0
    pools: Mapping[str, int] = field(default_factory=dict)
    selected: str | None = None

    @property
    def is_python(self) -> bool:
        return self.path is not None and self.path.suffix == ".py"

    @cached_property
    def source_folder(self) -> str:
        return str(self.source.parent if self.source else self.folder)

    def current_folder(self) -> Path:
        """The folder to which its path leads now."""
        return Path(os.path.realpath(self.source_folder))

    @property
    def pipelines(self) -> Mapping[str, PipelineConfig]:
        return {self.selected: self.declared[self.selected]} if self.selected else self.declared

    @property
    def definitions(self) -> list[terms_pb2.PipelineDefinition]:
        return [pipeline.definition(name) for name, pipeline in self.pipelines.items()]

    def pools_of(self, definitions: Iterable[terms_pb2.PipelineDefinition]) -> dict[str, int]:
        """The limits of the pools that these name, and that this file declares."""
        return {name: self.pools[name] for each in definitions for name in each.pools if name in self.pools}

    def only(self, name: str) -> "PipelineFile":
        """The same file and code version, with one pipeline."""
        if name not in self.declared:
            names = list(self.declared)
            listed = ", ".join(names[:40]) + (f" and {len(names) - 40} more" if names[40:] else "")
            raise errors.UnknownPipeline(f"{self.path} has no pipeline {name}. It has: {listed}.")
        return replace(self, selected=name)

    def require_shells(self) -> None:
        """Refuse to run if a shell is missing. There is no fallback, as shells read commands differently."""
        shells = {each.shell[0]: name for name, each in self.pipelines.items() if each.needs_shell}
        for shell, name in shells.items():
            if not shutil.which(self.folder / shell if "/" in shell else shell):
                raise errors.SetupError(
                    f"pipeline {name} runs its commands in {shell}, which is not installed here.\n"
                    'Install it, or name another in the pipeline file, such as shell = "sh -e".'
                )

    def reloaded(self, *, force: bool = False) -> "PipelineFile":
        """The file as it is on disk now. Unless forced, it is loaded again only if it has changed or moved."""
        if not self.source:
            return self
        if not force and self.current_folder() == self.folder and _read(self.source) == self.content:
            return self
        file = load_pipelines(self.source)
        return file.only(self.selected) if self.selected else file


def load_pipelines(path: Path, *, pools_suffice: bool = False) -> PipelineFile:
    """Read a `.py` file by importing it, and any other as TOML. With `pools_suffice`, it needs no pipeline."""
    began_ns, source, is_python = time.time_ns(), _absolute(path), path.suffix == ".py"
    folder = source.parent.resolve()
    content = _read(path)
    try:
        tables, pools = _python_tables(folder / path.name) if is_python else _toml_tables(content)
        _validate_pools(pools)
        if not (isinstance(tables, dict) and (tables or (pools and pools_suffice))):
            how = (
                "Decorate a function with @pipeline(...)" if is_python else "Begin one with [pipelines.NAME]"
            )
            raise errors.InvalidPipeline(f"it has no pipeline. {how}.")
        declared = {name: _validate(name, table, folder) for name, table in tables.items()}
    except errors.InvalidPipeline as error:
        raise errors.InvalidPipeline(f"{path}: {error}") from None
    imported = imported_files() if is_python else []
    return PipelineFile(folder, folder / path.name, content, declared, source, imported, began_ns, pools)


def loads_in_new_process(file: PipelineFile) -> bool:
    script = f"import pathlib, sys, {__name__} as m; m.load_pipelines(pathlib.Path(sys.argv[1]))"
    with suppress(subprocess.TimeoutExpired):
        return not subprocess.run(
            [sys.executable, "-P", "-c", script, str(file.source)],
            env=inherited(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_IMPORT_TIMEOUT_S,
            start_new_session=True,
        ).returncode
    return False


def command_pipeline(
    name: str, command: Sequence[str], *, schedule: str, timezone: str, idempotent: bool
) -> PipelineFile:
    """A pipeline that runs one command in the current folder. A single word goes to the shell."""
    if any(word.endswith("{{") for word in command[:-1]):
        raise errors.InvalidPipeline("the shell has split a template at its spaces. Quote it: '{{ ds }}'.")
    written = command[0] if len(command) == 1 else list(command)
    table = {"command": written, "schedule": schedule, "timezone": timezone, "idempotent": idempotent}
    folder = Path.cwd()
    return PipelineFile(folder, None, ascii(written).encode(), {name: _validate(name, table, folder)})


def _absolute(path: Path) -> Path:
    """Like `Path.absolute`, but it keeps the links by which the shell came to the current folder."""
    shell_folder = os.environ.get("PWD", "")
    with suppress(OSError):
        if os.path.isabs(shell_folder) and os.path.samefile(shell_folder, "."):
            return shell_folder / path
    return path.absolute()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise errors.InvalidPipeline(f"cannot read {path}: {error.strerror}.") from None


def _toml_tables(content: bytes) -> tuple[Any, Any]:
    """Its pipelines and its pools."""
    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise errors.InvalidPipeline("it is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise errors.InvalidPipeline(f"it is not valid TOML: {error}.") from None
    tables, pools = document.pop("pipelines", {}), document.pop("pools", {})
    for key in document:
        raise errors.InvalidPipeline(
            f"the key {key} is unknown. Every key belongs under a [pipelines.NAME], or under [pools]."
        )
    return tables, pools


def _python_tables(path: Path) -> tuple[Any, Any]:
    try:
        # What the file prints must not mix with a command's JSON on standard output.
        with secrets_hidden(), redirect_stdout(sys.stderr):
            tables = import_file(path)
    except errors.InvalidPipeline:
        raise
    except (Exception, SystemExit) as error:
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename.startswith(f"{path.parent}/") and "-packages/" not in frame.filename
        ]
        where = f" at line {frames[-1].lineno} of {Path(frames[-1].filename).name}" if frames else ""
        cause = Secrets(os.environ).mask(str(error).encode(errors="replace")).decode(errors="replace")
        raise errors.InvalidPipeline(f"importing it raised {type(error).__name__}{where}: {cause}") from None
    return tables, dict(declared_pools)


def _validate_pools(pools: object) -> None:
    if not isinstance(pools, dict):
        raise errors.InvalidPipeline("pools should be a table of limits, such as [pools] with warehouse = 4.")
    for name, limit in pools.items():
        if not isinstance(name, str):
            raise errors.InvalidPipeline('a pool\'s name should be text, as in pool("warehouse", 4).')
        if type(limit) is not int or not 0 <= limit < 2**31:
            raise errors.InvalidPipeline(f"pool {name} should be a number of runs at once, such as 4.")


def _validate(name: str, table: object, folder: Path) -> PipelineConfig:
    try:
        pipeline = PipelineConfig.model_validate(table)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        cause = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        cause = "is missing" if problem["type"] == "missing" else cause
        full_stop = "" if cause.endswith((".", "?")) else "."
        raise errors.InvalidPipeline(f"pipeline {name}{key and f': {key}'} {cause}{full_stop}") from None
    if pipeline.pod and isinstance(path := pipeline.pod.template, str) and not os.path.isfile(folder / path):
        raise errors.InvalidPipeline(f"pipeline {name}: pod.template names {path}, which is no file.")
    for pattern in pipeline.code:
        if not any(glob.iglob(pattern, root_dir=folder, recursive=True)):
            raise errors.InvalidPipeline(f"pipeline {name}: code names {pattern}, which matches no file.")
    for pattern in pipeline.sources:
        # Here `*` crosses folders.
        globs = (pattern, os.path.join(os.path.dirname(pattern), "**", os.path.basename(pattern)))
        if not any(any(glob.iglob(each, root_dir=folder, recursive=True)) for each in globs):
            raise errors.InvalidPipeline(f"pipeline {name}: sources names {pattern}, which matches no file.")
    return pipeline
