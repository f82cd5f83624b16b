"""The commits of a clone, as the ledger records them."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from run_ledger import errors
from run_ledger.git.repository import trust_options
from run_ledger.v1.terms_pb2 import Commit

_MOST_PATHS = 1000
_LONGEST_SUBJECT = 500
_LATEST_SECOND = 253_370_764_800  # Git takes any date, and Python none after the year 9999.


@dataclass(frozen=True)
class Clone:
    """A repository's history. It needs no working tree."""

    folder: Path
    git_dir: Path

    @classmethod
    def open(cls, folder: str | os.PathLike[str]) -> Self:
        folder = Path(folder).absolute()
        found = run_git(folder, "rev-parse", "--absolute-git-dir")
        if found.returncode:
            raise errors.SetupError(f"cannot read a git repository in {folder}: {_cause(found.stderr)}")
        return cls(folder, Path(os.fsdecode(found.stdout.removesuffix(b"\n"))))

    def shallow_boundary(self) -> set[str]:
        """The commits whose parents a shallow clone lacks. Git shows them as if they had none."""
        listing = self.folder / self._lines("rev-parse", "--git-path", "shallow")[0]
        return set(listing.read_text().split()) if listing.exists() else set()

    def find(self, ids: Iterable[str]) -> list[str]:
        """The full ids of the commits that it has, among these ids and prefixes."""
        answers = self._lines("cat-file", "--batch-check", given=[f"{name}^{{commit}}" for name in ids])
        return [words[0] for words in map(str.split, answers) if words[1] == "commit"]

    def ancestors(
        self, tips: Iterable[str], *, without: Iterable[str] = (), limit: int = -1
    ) -> dict[str, list[str]]:
        """The parents of each commit that `tips` reach and `without` do not, newest first."""
        given = [*tips, *(f"^{commit}" for commit in without)]
        lines = self._lines("rev-list", "--parents", f"--max-count={limit}", "--stdin", given=given)
        return {commit: parents for commit, *parents in map(str.split, lines)}

    def read(self, parents: Mapping[str, Sequence[str]]) -> Iterator[Commit]:
        """These commits, in the order given, from one git process."""
        # Unlike `git log`, diff-tree ignores the user's display settings. No path starts with a slash.
        options = "--stdin -r -z --root --always --name-only --no-renames --ignore-submodules=none"
        arguments = ["diff-tree", *options.split(), "--encoding=UTF-8", "--format=/%H %ct %s"]
        pairs = [" ".join([commit, *its_parents[:1]]) for commit, its_parents in parents.items()]
        with self._stream(arguments, pairs) as chunks:
            # A newline separates a commit's header from its first path.
            for record in _split(chunks, b"\0/"):
                header, _, names = _text(record).removeprefix("/").partition("\0\n")
                commit, seconds, subject = header.removesuffix("\0").split(" ", 2)
                paths = names.removesuffix("\0").split("\0") if names else []
                yield Commit(
                    id=commit,
                    parents=parents[commit],
                    committed_at_us=min(int(seconds or 0), _LATEST_SECOND) * 1_000_000,
                    subject=subject[:_LONGEST_SUBJECT],
                    paths=paths[:_MOST_PATHS],
                    more_paths=len(paths) > _MOST_PATHS,
                )

    def _lines(self, *arguments: str, given: Sequence[str] = ()) -> list[str]:
        done = run_git(self.folder, *arguments, given=given)
        if done.returncode:
            raise errors.SetupError(f"`git {arguments[0]}` failed in {self.folder}: {_cause(done.stderr)}")
        return os.fsdecode(done.stdout).splitlines()

    @contextmanager
    def _stream(self, arguments: Sequence[str], given: Sequence[str]) -> Iterator[Iterator[bytes]]:
        # Files, because git would block on a full pipe that nobody serves.
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
            stdin.write(_input(given))
            stdin.seek(0)
            # From a subfolder, git would list only that folder's files.
            command = _command(self.git_dir, "--git-dir=.", *arguments)
            with subprocess.Popen(
                command,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=stderr,
                env=_environment(),
                start_new_session=True,
            ) as process:

                def chunks() -> Iterator[bytes]:
                    while process.stdout and (chunk := process.stdout.read(1 << 16)):
                        yield chunk
                    if process.wait():  # Before the last record is used, as it may be cut short.
                        stderr.seek(0)
                        cause = _cause(stderr.read())
                        raise errors.SetupError(f"cannot read the commits in {self.folder}: {cause}")

                yield chunks()


def run_git(folder: Path, *arguments: str, given: Sequence[str] = ()) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            _command(folder, *arguments),
            input=_input(given),
            capture_output=True,
            env=_environment(),
            start_new_session=True,
        )
    except OSError as error:
        raise errors.SetupError(f"cannot run git: {error.strerror}.") from None


def _command(folder: Path, *arguments: str) -> list[str]:
    # `git replace` would show one clone a history that others do not have.
    return ["git", "--no-replace-objects", *trust_options(folder), "-C", str(folder), *arguments]


def _environment() -> dict[str, str]:
    """Git's messages are read in English, and its output is not flushed after each commit."""
    return os.environ | {"LC_ALL": "C", "GIT_FLUSH": "0"}


def _input(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _split(chunks: Iterable[bytes], separator: bytes) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        *whole, rest = (rest + chunk).split(separator)
        yield from whole
    if rest:
        yield rest


def _text(raw: bytes) -> str:
    return raw.decode(errors="backslashreplace")


def _cause(stderr: bytes) -> str:
    return _text(stderr).strip().partition("\n")[0]
