"""A snapshot of the code on disk: which files count, their version, and whether they have changed since."""

import glob
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from run_ledger.git.repository import CodeVersion, Repository, digest_files, is_written
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.versioning.command_paths import paths_in_command

# Longer than a tick of the file system's clock, so that any later write gets another stamp.
_QUIET_S = 0.02
_TRIES = 5
_GIT_LOCK_WAIT_S = 10
_MOST_KEY_FILES = 32

Stamps = dict[str, object]
"""For each path, a value that changes whenever the file does. It is None if there is no such file."""


@dataclass(frozen=True)
class CodeSnapshot:
    file: PipelineFile
    code: CodeVersion
    key_files: Stamps
    """The few files that show most changes: git's own, the pipeline file, and the first that it names."""
    other_files: Stamps
    matched: set[Path]
    """The files that `code` patterns match."""

    def key_files_changed(self) -> bool:
        return _stamps(self.key_files) != self.key_files

    def other_files_changed(self) -> bool:
        return _stamps(self.other_files) != self.other_files or _matched(self.file) != self.matched


def take_snapshot(file: PipelineFile, repository: Repository | None) -> CodeSnapshot:
    """Read the pipeline file again and find its version, at a moment when nothing is being written."""
    for _ in range(_TRIES):
        snapshot = _try_snapshot(file, repository)
        if not snapshot.key_files_changed() and not snapshot.other_files_changed():
            break
    return snapshot


def _try_snapshot(file: PipelineFile, repository: Repository | None) -> CodeSnapshot:
    bookkeeping = repository.bookkeeping() if repository else []
    while any(path.suffix == ".lock" and _age(path) < _GIT_LOCK_WAIT_S for path in bookkeeping):
        time.sleep(_QUIET_S)
    # Each file is stamped before it is read, so a write in between shows as a change.
    own = [file.path] if file.path else []
    key_files = _stamps(bookkeeping + own)
    time.sleep(_QUIET_S)
    file = file.reloaded()
    matched = _matched(file)
    named, outputs = _named_code_and_outputs(file, repository.root if repository else file.folder)
    outputs -= matched
    counted = sorted(named | matched)
    tracked = [path for path in repository.tracked() if path not in outputs] if repository else []
    key_files = _stamps(counted[:_MOST_KEY_FILES]) | key_files
    other_files = _stamps(path for path in counted[_MOST_KEY_FILES:] + tracked if not is_written(path))
    time.sleep(_QUIET_S)
    files = [path for path in own + counted if os.path.isfile(path)]
    if repository:
        code = repository.version(files, outputs)
    else:
        code = CodeVersion(digest_files(file.folder, files, "" if file.path else file.content.decode()))
    return CodeSnapshot(file, code, key_files, other_files, matched)


def _named_code_and_outputs(file: PipelineFile, root: Path) -> tuple[set[Path], set[Path]]:
    """The code and the outputs that the file names, by its commands and its imports."""
    code = (
        {path for path in file.source_cache.imported if path.is_relative_to(root)}
        if file.source_cache
        else set()
    )
    outputs = set()
    for pipeline in file.declared.values():
        for command in pipeline.commands:
            for path, is_code in paths_in_command(command.written, file.folder):
                if not is_code:
                    outputs.add(path)
                elif not pipeline.code:
                    code.add(path)
    # A script that one command writes and another runs is made from code, and is not code itself.
    return {path for path in code - outputs if not os.path.isdir(path)}, outputs


def _matched(file: PipelineFile) -> set[Path]:
    """The files that `code` patterns match. A folder stands for all that it holds."""
    patterns = {pattern for pipeline in file.declared.values() for pattern in pipeline.code}
    paths = {
        Path(os.path.normpath(file.folder / name))
        for pattern in patterns | {f"{pattern}/**" for pattern in patterns}
        for name in glob.iglob(pattern, root_dir=file.folder, recursive=True)
    }
    return {path for path in paths if not is_written(path) and path.is_file()}


def _stamps(paths: Iterable[Path | str]) -> Stamps:
    stamps: Stamps = {}
    for path in map(str, paths):
        try:
            status = os.stat(path)
            stamps[path] = (status.st_ctime_ns, status.st_size, status.st_ino)
        except OSError:
            stamps[path] = None
    return stamps


def _age(path: Path) -> float:
    try:
        return abs(time.time() - path.stat().st_mtime)
    except OSError:
        return float("inf")
