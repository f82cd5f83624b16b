"""One look at the code on disk: which files count, their version, and the stamps that show a change."""

import glob
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from run_ledger.code_version import CodeVersion, Repository, digest_files, is_written
from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.versioning.command_paths import named_files

# Longer than a tick of the file system's clock, so that any later write gets another stamp.
_QUIET_S = 0.02
_TRIES = 5
_GIT_PATIENCE_S = 10
_MOST_TELLING = 32

Stamps = dict[str, tuple[int, int, int] | None]


@dataclass(frozen=True)
class Survey:
    file: PipelineFile
    code: CodeVersion
    # First git's own files, the pipeline file and the named ones, which show most changes.
    telling: Stamps
    others: Stamps
    matched: set[Path]

    def telling_files_changed(self) -> bool:
        return _stamps(self.telling) != self.telling

    def other_files_changed(self) -> bool:
        return _stamps(self.others) != self.others or _matched(self.file) != self.matched


def take_survey(file: PipelineFile, repository: Repository | None) -> Survey:
    """Read the pipeline file again and find its version, at a moment when nothing is being written."""
    for _ in range(_TRIES):
        survey = _look(file, repository)
        if not survey.telling_files_changed() and not survey.other_files_changed():
            break
    return survey


def _look(file: PipelineFile, repository: Repository | None) -> Survey:
    bookkeeping = repository.bookkeeping() if repository else []
    while any(path.suffix == ".lock" and _age(path) < _GIT_PATIENCE_S for path in bookkeeping):
        time.sleep(_QUIET_S)
    # Each file is stamped before it is read, so a write in between shows as a change.
    own = [file.path] if file.path else []
    telling = _stamps(bookkeeping + own)
    time.sleep(_QUIET_S)
    file = file.reloaded()
    matched = _matched(file)
    named, outputs = _named(file, repository.root if repository else file.folder)
    outputs -= matched
    counted = sorted(named | matched)
    tracked = [path for path in repository.tracked() if path not in outputs] if repository else []
    telling = _stamps(counted[:_MOST_TELLING]) | telling
    others = _stamps(path for path in counted[_MOST_TELLING:] + tracked if not is_written(path))
    time.sleep(_QUIET_S)
    files = [path for path in own + counted if os.path.isfile(path)]
    if repository:
        code = repository.version(files, outputs)
    else:
        code = CodeVersion(digest_files(file.folder, files, "" if file.path else file.content.decode()))
    return Survey(file, code, telling, others, matched)


def _named(file: PipelineFile, root: Path) -> tuple[set[Path], set[Path]]:
    """The code and the outputs that the file names, by its commands and its imports."""
    code = {path for path in file.sources.imported if path.is_relative_to(root)} if file.sources else set()
    data = set()
    for settings in file.declared.values():
        for command in (action for action in settings.actions if isinstance(action, Command)):
            for path, is_code in named_files(command.written, file.folder):
                if not is_code:
                    data.add(path)
                elif not settings.code:
                    code.add(path)
    # A script that one command writes and another runs is made from code, and is not code itself.
    return {path for path in code - data if not os.path.isdir(path)}, data


def _matched(file: PipelineFile) -> set[Path]:
    """The files that `code` patterns match. A folder stands for all that it holds."""
    patterns = {pattern for settings in file.declared.values() for pattern in settings.code}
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
