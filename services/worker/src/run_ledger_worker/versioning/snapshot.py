"""A snapshot of the code on disk: the release that it makes, and whether it has changed since."""

import gc
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from posixpath import join, normpath

from run_ledger import errors
from run_ledger.coverage import is_prose, matches
from run_ledger.git.repository import (
    CodeVersion,
    Index,
    Repository,
    digest_file,
    digest_files,
    file_mode,
    find_root,
    is_written,
)
from run_ledger.v1.terms_pb2 import Environment
from run_ledger.v1.worker_pb2 import OfferedJob
from run_ledger_worker.cluster import find_cluster
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.versioning.files import Files
from run_ledger_worker.versioning.fingerprints import Fingerprints
from run_ledger_worker.versioning.packages import find_environment, stamp_package_folders
from run_ledger_worker.versioning.release import Job, Release
from run_ledger_worker.versioning.stamps import Stamps, have_changed, stamp, take_stamps

# Longer than a tick of the file system's clock, so that any later write gets another stamp.
_QUIET_S = 0.02
_INSTALLER_QUIET_S = 1.0
_TRIES = 5
_GIT_LOCK_WAIT_S = 10
_MOST_KEY_FILES = 32


@dataclass(frozen=True)
class Snapshot:
    release: Release
    folder_id: tuple[int, int] | None
    """Identifies the folder to which the file's path led, through any links."""
    key_files: Stamps
    """The few files that show any deploy: git's own and the pipeline file, or outside git `nearest` too."""
    nearest: Stamps
    """The first files that jobs use."""
    counted: Stamps
    """Every file that counts, and those that would if they appeared."""
    tracked_files: int
    files: Files
    matched: dict[str, set[str]]
    """The files that each pattern matched on disk."""

    def key_files_changed(self) -> bool:
        return have_changed(self.key_files) or _folder_id(self.release.file) != self.folder_id

    def other_files_changed(self) -> bool:
        return have_changed(self.counted) or self.patterns_changed()

    def patterns_changed(self) -> bool:
        return any(self.files.on_disk(pattern) != names for pattern, names in self.matched.items())


def take_snapshot(file: PipelineFile, given_version: str | None, earlier: Snapshot | None = None) -> Snapshot:
    """Load the pipeline file again if need be, and find its release, at a moment when nothing is being written."""
    for _ in range(_TRIES):
        with _collector_paused():
            snapshot = earlier = _try_snapshot(file, given_version, earlier)
        file = snapshot.release.file
        if not (snapshot.key_files_changed() or snapshot.other_files_changed() or _is_newer(snapshot)):
            break
    return snapshot


def _try_snapshot(file: PipelineFile, given_version: str | None, earlier: Snapshot | None) -> Snapshot:
    # Each file is stamped before it is read, so a write in between shows as a change.
    folder_id, folder = _folder_id(file), file.current_folder()
    if not folder_id:
        raise errors.SetupError(f"the folder {file.source_folder} is gone.")
    repository = _find_repository(folder, file, given_version)
    root = repository.root if repository else folder
    key_files = _stamp_key_files(file, repository, root, after_install=earlier is not None)
    index = repository.index() if repository else Index({}, [])
    tracked = take_stamps(f"{root}/{name}" for name in index.blobs)
    time.sleep(_QUIET_S)

    environment = find_environment() if file.is_python else None
    error = ""
    try:
        file = file.reloaded(force=bool(earlier and _must_reload(earlier, tracked, environment)))
    except errors.LedgerError as failure:
        # Running attempts may still read these files, so they need a version.
        error = failure.describe()

    is_output = _outputs(file, os.path.relpath(folder, root))
    own = [os.path.relpath(folder / file.path.name, root)] if file.path else []
    # What git ignores is local to a host, such as a file of secrets, unless it ignores the whole project.
    skips_ignored = cache(lambda: repository and not any(map(repository.ignores, own)))
    blobs = {name: blob for name, blob in index.blobs.items() if not is_written(name) and not is_output(name)}
    files = Files(
        root,
        folder,
        blobs.keys(),
        is_output,
        is_ignored=lambda name: bool(repository and skips_ignored() and repository.ignores(name)),
    )
    fingerprints = Fingerprints(file, files, in_git=repository is not None)
    counted = {path: tracked[path] for path in (f"{root}/{name}" for name in blobs)}
    counted |= take_stamps(join(root, name) for name in files.untracked)
    counted |= dict.fromkeys(join(root, name) for name in files.absent)
    first = (join(root, name) for name in fingerprints.nearest()[:_MOST_KEY_FILES])
    nearest = {path: counted[path] for path in first if path in counted}
    if not repository:
        key_files, nearest = nearest | key_files, {}
    if files.untracked:
        time.sleep(_QUIET_S)

    if repository:
        changed = {name for name in repository.changed(index) if not is_written(name) and not is_output(name)}
        dirty = changed | files.untracked | {name for name in own if name not in index.blobs}
        code = repository.version(
            dirty, {name for name in dirty if is_prose(name) and fingerprints.uses(name)}
        )
        blobs = {name: blob for name, blob in blobs.items() if name not in dirty} | repository.blobs(dirty)
    else:
        paths = {name: root / name for name in (*files.untracked, *own)}
        code = CodeVersion(digest_files(root, paths.values(), "" if file.path else file.content.decode()))
        blobs = {
            name: f"{file_mode(path)} {digest_file(path)}" for name, path in paths.items() if path.is_file()
        }

    release = Release(file, root, code, given_version, error=error)
    if not error:
        jobs = _jobs(release, repository, fingerprints, fingerprints.compute(blobs), environment)
        release = replace(release, jobs=jobs, environment=environment)
    return Snapshot(
        release, folder_id, key_files, nearest, counted, len(tracked), files, fingerprints.matched
    )


def _jobs(
    release: Release,
    repository: Repository | None,
    fingerprints: Fingerprints,
    computed: dict[str, str],
    environment: Environment | None,
) -> dict[str, Job]:
    @cache
    def is_commit(name: str) -> bool:
        return bool(
            re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", name) or (repository and repository.has_commit(name))
        )

    jobs = {}
    for name, pipeline in release.file.pipelines.items():
        if not pipeline.steps.job:
            continue
        given = release.given_version or pipeline.code_version
        offered = OfferedJob(
            environment=environment.digest if environment and pipeline.has_functions else "",
            not_idempotent=not pipeline.idempotent,
            has_side_effects=bool(pipeline.side_effects),
            not_batchable=not pipeline.batchable,
            has_wait_for=bool(pipeline.wait_for),
            params_json=pipeline.params,
            keyed=bool(pipeline.keys),
        )
        if container := pipeline.container:
            # It has no fingerprint, since nothing here tells which files went into the image.
            offered.remote = find_cluster().remote(container.namespace)
            jobs[name] = Job(pipeline, given or container.version, offered)
            continue
        # Without git, nothing but `sources` tells which of a commit's files are the pipeline's.
        if not given or (is_commit(given) and (repository or pipeline.sources)):
            offered.fingerprint = computed[name]
            if repository:
                offered.coverage.CopyFrom(fingerprints.coverage(name))
        jobs[name] = Job(pipeline, given or release.code.version, offered)
    return jobs


def _find_repository(folder: Path, file: PipelineFile, given_version: str | None) -> Repository | None:
    try:
        return Repository.find(folder)
    except errors.SetupError:
        if given_version or all(each.code_version or each.image for each in file.pipelines.values()):
            return None
        raise


def _stamp_key_files(
    file: PipelineFile, repository: Repository | None, root: Path, *, after_install: bool
) -> Stamps:
    # The first commit of a plain folder makes this log.
    paths = repository.bookkeeping() if repository else [(find_root(root) or root) / ".git/logs/HEAD"]
    _wait_until_older([path for path in paths if path.suffix == ".lock"], _GIT_LOCK_WAIT_S)
    if file.is_python and after_install:
        _wait_until_older(stamp_package_folders(), _INSTALLER_QUIET_S)
    own = [file.source] if file.source else []
    return take_stamps(paths + own) | (stamp_package_folders() if file.is_python else {})


def _must_reload(earlier: Snapshot, tracked: Stamps, environment: Environment | None) -> bool:
    """Whether to load the file although its text is the same. A Python file may have read any other."""
    if earlier.release.error:
        return True
    return earlier.release.file.is_python and (
        environment != earlier.release.environment
        or any((tracked.get(path) or stamp(path)) != was for path, was in earlier.counted.items())
        or len(tracked) != earlier.tracked_files
        or earlier.patterns_changed()
        or _is_newer(earlier)
    )


def _is_newer(snapshot: Snapshot) -> bool:
    """Whether a file was written after a Python pipeline file began to load."""
    file, now = snapshot.release.file, time.time_ns()
    if not file.is_python or snapshot.release.error:
        return False
    return any(each and file.loaded_at_ns < each[0] <= now for each in snapshot.counted.values())


def _outputs(file: PipelineFile, folder: str) -> Callable[[str], bool]:
    """Tells whether a file is among any pipeline's `outputs`."""
    patterns = {normpath(join(folder, path)) for each in file.declared.values() for path in each.outputs}
    by_folder: dict[str, list[str]] = {}
    for pattern in patterns:
        by_folder.setdefault(re.split(r"[*?\[]", pattern)[0].rpartition("/")[0], []).append(pattern)

    @cache
    def candidates(folder: str) -> list[str]:
        return by_folder.get(folder, []) + (candidates(folder.rpartition("/")[0]) if folder else [])

    def is_output(name: str) -> bool:
        return bool(patterns and (near := candidates(name.rpartition("/")[0])) and matches(near, name))

    return is_output


@contextmanager
def _collector_paused() -> Iterator[None]:
    """In a large repository, the garbage collector would make several full passes and find nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _folder_id(file: PipelineFile) -> tuple[int, int] | None:
    try:
        status = os.stat(file.source_folder)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _wait_until_older(paths: Iterable[Path | str], seconds: float) -> None:
    for path in map(str, paths):
        while (found := stamp(path)) and abs(time.time() - found[0] / 1e9) < seconds:
            time.sleep(_QUIET_S)
