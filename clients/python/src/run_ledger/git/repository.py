"""The version of the code in a folder: its git commit and uncommitted changes, or else a digest of its files."""

import hashlib
import os
import re
import stat
import subprocess
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from run_ledger import errors
from run_ledger.coverage import is_lock_file, is_prose
from run_ledger.formatting.credentials import without_credentials

DIGEST_LENGTH = 12

# Running a job rewrites these, even where someone has committed them.
_WRITTEN = re.compile(r"pyc|log|wal|(db|sqlite3?|duckdb)(-wal|-shm|-journal)?")
_SUBMODULE = "160000"
_PATHS_PER_COMMAND = 500


@dataclass(frozen=True)
class CodeVersion:
    """`version` is a commit, `<commit>+<dirty_digest>` or a digest of files."""

    version: str
    commit: str = ""
    dirty_digest: str = ""
    repository: str = ""
    only_prose_dirty: bool = False


@dataclass(frozen=True)
class Index:
    """The files that git tracks, those of submodules included. Names are from the repository's root."""

    blobs: dict[str, str]
    """Each file's mode and blob id, when it was last staged."""
    unchecked: list[str]
    """The files whose edits `git status` has been told to overlook."""


def find_code_version(folder: Path, files: Collection[Path] = ()) -> CodeVersion | None:
    """The version of a folder, in which `files` count even if git does not track them.

    Outside git and with no files, the version is unknown. A repository that git cannot read is a SetupError.
    """
    if repository := Repository.find(folder):
        index = repository.index()
        named = {os.path.relpath(path, repository.root) for path in files if path.is_file()}
        changed = {name for name in repository.changed(index) if not is_written(name)}
        return repository.version(changed | named.difference(index.blobs), named)
    return CodeVersion(digest_files(folder, files)) if files else None


@dataclass(frozen=True)
class Repository:
    """A git working tree that has a commit."""

    root: Path

    @classmethod
    def find(cls, folder: Path) -> "Repository | None":
        """The repository that holds a folder. One that git cannot read is refused, and never passed over."""
        if not (root := find_root(folder)):
            return None
        try:
            _git(root, "rev-parse", "--git-dir", trusted_for=folder)
            if _git(root, "rev-parse", "--show-prefix").strip():
                raise errors.SetupError(f"{root / '.git'} is damaged.")
            if _git(root, "rev-parse", "--quiet", "--verify", "HEAD^{commit}", may_fail=True):
                return cls(root)
            if _git(root, "rev-list", "--max-count=1", "--all"):
                raise errors.SetupError("its HEAD names no commit.")
        except errors.SetupError as error:
            raise errors.SetupError(
                f"{folder} is in a git repository whose commit cannot be read: {str(error).rstrip('.')}.\n"
                "Let git read it, or name the version in RUN_LEDGER_CODE_VERSION (for `run`, --code-version)."
            ) from None
        return None

    def version(self, dirty: Collection[str], named: Collection[str] = ()) -> CodeVersion:
        """The commit, with a digest of the `dirty` files. Those that are `named` are code even if they are prose."""
        commit = _git(self.root, "rev-parse", "HEAD").strip()
        if not dirty:
            return CodeVersion(commit, commit, "", self.url())
        digest = digest_files(self.root, (self.root / name for name in dirty))
        only_prose = all(is_prose(name) and not is_lock_file(name) and name not in named for name in dirty)
        return CodeVersion(f"{commit}+{digest}", commit, digest, self.url(), only_prose)

    def index(self) -> Index:
        blobs, unchecked = {}, []
        for entry in _git(self.root, "ls-files", "-z", "--stage", "-v").split("\0")[:-1]:
            facts, _, name = entry.partition("\t")
            if facts.startswith(_SUBMODULE, 2) and (self.root / name / ".git").exists():
                inner = Repository(self.root / name).index()
                blobs.update({f"{name}/{path}": blob for path, blob in inner.blobs.items()})
                unchecked += [f"{name}/{path}" for path in inner.unchecked]
                continue
            blobs[name] = facts[2:-2]
            # A sparse checkout marks the files that it leaves out in the same way.
            if facts[0] != "H" and os.path.lexists(self.root / name):
                unchecked.append(name)
        return Index(blobs, unchecked)

    def changed(self, index: Index) -> set[str]:
        """The tracked files that differ from the commit. A changed submodule is listed with its changed files."""
        options = ("--untracked-files=no", "--no-renames", "--ignore-submodules=untracked")
        status = _git(self.root, "status", "--porcelain", "-z", *options)
        changed = {entry[3:] for entry in status.split("\0") if entry}
        for name in [name for name in changed if (self.root / name / ".git").exists()]:
            changed.update(f"{name}/{path}" for path in Repository(self.root / name).changed(Index({}, [])))
        on_disk = self.blobs(index.unchecked)
        return changed | {name for name in index.unchecked if on_disk.get(name) != index.blobs[name]}

    def blobs(self, names: Iterable[str]) -> dict[str, str]:
        """The mode and blob id that each of these files would have if it were committed now."""
        blobs, modes = {}, {}
        for name in names:
            path = self.root / name
            if path.is_symlink():
                target = os.readlink(path)
                blobs[name] = f"120000 {_git(self.root, 'hash-object', '--stdin', given=target).strip()}"
            elif path.is_file():
                modes[name] = file_mode(path)
        files = list(modes)
        for start in range(0, len(files), _PATHS_PER_COMMAND):
            batch = files[start : start + _PATHS_PER_COMMAND]
            ids = _git(self.root, "hash-object", "--", *batch).split()
            blobs.update({name: f"{modes[name]} {blob}" for name, blob in zip(batch, ids, strict=True)})
        return blobs

    def ignores(self, name: str) -> bool:
        return bool(_git(self.root, "check-ignore", "--", f"./{name}", may_fail=True))

    def has_commit(self, name: str) -> bool:
        """Whether a name is the id of one of its commits, or a prefix of seven digits or more."""
        if not re.fullmatch("[0-9a-f]{7,64}", name):
            return False
        found = _git(self.root, "rev-parse", "--quiet", "--verify", f"{name}^{{commit}}", may_fail=True)
        return found.startswith(name)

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


def find_root(folder: Path) -> Path | None:
    """The nearest folder at or above this one that has a `.git`."""
    folder = folder.resolve()
    return next((up for up in (folder, *folder.parents) if os.path.lexists(up / ".git")), None)


def trust_options(folder: Path) -> tuple[str, ...]:
    """The options with which git reads another user's repository, where that is safe.

    A repository's settings can run programs. That gives no new power to root, or to the owner of the code
    that is about to run. Anyone else may have planted a `.git` in a shared folder above that code.
    """
    root = find_root(folder)
    with suppress(OSError):
        if root and os.lstat(root / ".git").st_uid in (0, os.stat(folder).st_uid):
            return ("-c", "safe.directory=*")
    return ()


def digest_files(folder: Path, files: Iterable[Path], text: str = "") -> str:
    """A digest of some text and of files' names and contents. It is the same wherever the folder is."""
    digest = hashlib.sha256(os.fsencode(text))
    for name in sorted({os.path.relpath(path, folder) for path in files}):
        digest.update(os.fsencode(f"\0{name}\0{digest_file(folder / name)}"))
    return digest.hexdigest()[:DIGEST_LENGTH]


def digest_file(path: Path) -> str:
    if path.is_file():
        try:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise errors.SetupError(f"cannot read {path} to find its version: {error.strerror}.") from None
    if (path / ".git").exists() and (submodule := find_code_version(path)):
        return submodule.version
    return os.readlink(path) if path.is_symlink() else "absent"


def file_mode(path: Path) -> str:
    return "100755" if path.stat().st_mode & stat.S_IXUSR else "100644"


def is_written(name: str) -> bool:
    """Whether a file is a database, a log or a cache, and so never code."""
    _, dot, suffix = name.rpartition(".")
    return bool(dot and _WRITTEN.fullmatch(suffix))


def _git(
    folder: Path, *arguments: str, given: str = "", may_fail: bool = False, trusted_for: Path | None = None
) -> str:
    # `git status` would otherwise lock the index, and could make a concurrent `git pull` fail.
    options = ["--no-optional-locks", *trust_options(trusted_for or folder), "-C", str(folder)]
    # A repository's hooks and filters are not the place for the ledger's token.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("RUN_LEDGER_")}
    try:
        done = subprocess.run(
            ["git", *options, *arguments],
            input=os.fsencode(given),
            capture_output=True,
            env=variables,
            start_new_session=True,
        )
    except OSError as error:
        raise errors.SetupError(f"cannot run git: {error.strerror}.") from None
    if done.returncode and not may_fail:
        cause = os.fsdecode(done.stderr).strip().partition("\n")[0]
        raise errors.SetupError(f"`git {arguments[0]}` failed in {folder}: {cause}")
    return os.fsdecode(done.stdout)
