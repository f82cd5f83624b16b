"""The version of the code in a folder: its git commit and uncommitted changes, or else a digest of its files."""

import hashlib
import os
import re
import subprocess
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from run_ledger import errors
from run_ledger.formatting.credentials import without_credentials

DIGEST_LENGTH = 12

# Running a job rewrites these, even where someone has committed them.
_WRITTEN = re.compile(r"\.(pyc|log|wal|(db|sqlite3?|duckdb)(-wal|-shm|-journal)?)$")


@dataclass(frozen=True)
class CodeVersion:
    """`version` is a commit, `<commit>+<dirty_digest>` or a digest of files."""

    version: str
    commit: str = ""
    dirty_digest: str = ""
    repository: str = ""


def find_code_version(folder: Path, files: Collection[Path] = ()) -> CodeVersion | None:
    """The version of a folder, in which `files` count even if git does not track them.

    Outside git and with no files, the version is unknown.
    """
    if repository := Repository.find(folder):
        return repository.version(files)
    return CodeVersion(digest_files(folder, files)) if files else None


@dataclass(frozen=True)
class Repository:
    """A git working tree that has a commit."""

    root: Path

    @classmethod
    def find(cls, folder: Path) -> "Repository | None":
        try:
            return cls(Path(_git(folder, "rev-parse", "--show-toplevel", "HEAD").splitlines()[0]))
        except errors.SetupError:
            return None

    def version(self, files: Iterable[Path] = (), outputs: Collection[Path] = ()) -> CodeVersion:
        """The commit, with a digest of changed tracked files and untracked `files`, but not of `outputs`."""
        commit = _git(self.root, "rev-parse", "HEAD").strip()
        status = _git(self.root, "status", "--porcelain", "-z", "--untracked-files=no", "--no-renames")
        changed = {self.root / entry[3:] for entry in status.split("\0") if entry}
        dirty = {path for path in changed if path not in outputs and not is_written(path)}
        if named := {path for path in files if path.is_file()}:
            dirty |= named.difference(self.tracked())
        digest = digest_files(self.root, dirty) if dirty else ""
        return CodeVersion(f"{commit}+{digest}" if dirty else commit, commit, digest, self.url())

    def tracked(self) -> list[Path]:
        names = _git(self.root, "ls-files", "-z", "--recurse-submodules").split("\0")
        return [self.root / name for name in names if name]

    def url(self) -> str:
        remotes = _git(self.root, "remote").split()
        if not remotes:
            return ""
        remote = "origin" if "origin" in remotes else remotes[0]
        return without_credentials(_git(self.root, "remote", "get-url", "--", remote).strip())

    def bookkeeping(self) -> list[Path]:
        """Git's own files, of which a commit, pull or checkout changes at least one."""
        branch = _git(self.root, "rev-parse", "--symbolic-full-name", "HEAD").strip()
        names = ("HEAD", branch, "index", "index.lock", "packed-refs", "reftable/tables.list")
        paths = _git(self.root, "rev-parse", *(word for name in names for word in ("--git-path", name)))
        return [self.root / path for path in paths.splitlines()]


def digest_files(folder: Path, files: Iterable[Path], text: str = "") -> str:
    """A digest of some text and of files' names and contents. It is the same wherever the folder is."""
    digest = hashlib.sha256(os.fsencode(text))
    for name in sorted({os.path.relpath(path, folder) for path in files}):
        digest.update(os.fsencode(f"\0{name}\0{_digest_file(folder / name)}"))
    return digest.hexdigest()[:DIGEST_LENGTH]


def is_written(path: Path) -> bool:
    """Whether a file is a database, a log or a cache, and so never code."""
    return bool(_WRITTEN.search(path.name))


def _digest_file(path: Path) -> str:
    if path.is_file():
        try:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise errors.SetupError(f"cannot read {path} to find its version: {error.strerror}.") from None
    if (path / ".git").exists():
        return Repository(path).version().version
    return "absent"


def _git(folder: Path, *arguments: str) -> str:
    # `git status` would otherwise lock the index, and could make a concurrent `git pull` fail.
    command = ["git", "--no-optional-locks", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, start_new_session=True)
    except OSError as error:
        raise errors.SetupError(f"cannot run git: {error.strerror}.") from None
    if done.returncode:
        cause = os.fsdecode(done.stderr).strip().partition("\n")[0]
        raise errors.SetupError(f"`git {arguments[0]}` failed in {folder}: {cause}")
    return os.fsdecode(done.stdout)
