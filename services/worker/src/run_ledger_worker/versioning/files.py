"""The files of a checkout or a plain folder, and which of them a command or a source file leads to."""

import glob
import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from fnmatch import fnmatchcase
from functools import cache, cached_property, lru_cache
from pathlib import Path
from posixpath import basename, dirname, join, normpath

from run_ledger.coverage import is_prose, matches
from run_ledger.git.repository import is_written
from run_ledger_worker.versioning import mentions
from run_ledger_worker.versioning.mentions import Mentions
from run_ledger_worker.versioning.stamps import stamp

_LARGEST_SOURCE_BYTES = 4 << 20
_INSTALLED = re.compile(r"^/(usr/(local/)?)?s?bin/|^/(dev|proc|sys)/")


class Files:
    """A file's name is its path from `root`. One that is named by an absolute path elsewhere keeps that."""

    def __init__(
        self,
        root: Path,
        folder: Path,
        tracked: Collection[str],
        is_output: Callable[[str], bool],
        is_ignored: Callable[[str], bool],
    ) -> None:
        self.root = root
        self.folder = os.path.relpath(folder, root)
        """Where commands run."""
        self.tracked = tracked
        self.untracked: set[str] = set()
        """The files that were found to count although git does not track them."""
        self.absent: set[str] = set()
        """Files that would count if they appeared."""
        self._is_output = is_output
        self._is_ignored = cache(is_ignored)
        self._listing = cache(self._list)
        self.matching = cache(self._match)

    def name_of(self, path: str, start: str = ".") -> str:
        if not path.startswith("/"):
            return normpath(join(start, path))
        real = os.path.realpath(path)
        return os.path.relpath(real, self.root) if real.startswith(f"{self.root}/") else normpath(path)

    def add(self, names: Iterable[str]) -> set[str]:
        """Count these files, tracked or not, unless jobs write them. Returns those that count."""
        counted = {name for name in names if not self._is_output(name)}
        self.untracked.update(name for name in counted if name not in self.tracked)
        return counted

    def on_disk(self, pattern: str) -> set[str]:
        """The files that a glob matches, from the pipeline's folder. A folder stands for all that it holds."""
        folder = self.root / self.folder
        paths = (
            path
            for each in (pattern, f"{pattern}/**")
            for path in glob.iglob(each, root_dir=folder, recursive=True)
        )
        names = {self.name_of(path, self.folder) for path in paths if os.path.isfile(folder / path)}
        return {name for name in names if not is_written(name)}

    def named_by_command(self, command: Mentions, *, untracked: bool) -> set[str]:
        """The files that a command names exactly."""
        named = set()
        for start in self._starts(command, self.folder):
            for word in command.paths:
                name = self.name_of(word, start)
                if name in self.tracked:
                    named.add(name)
                elif untracked and word in command.code and self._is_untracked_code(name, watch=True):
                    named |= self.add([name])
        return named

    def near_command(self, command: Mentions) -> set[str]:
        """The other tracked files that a command may mean: by a glob, a folder or the end of their path."""
        starts = self._starts(command, self.folder)
        near = {name for word in command.paths for name in self._tracked_as(word, command, starts)}
        for word in (*command.paths, *command.globs):
            for start in starts:
                if (pattern := self.name_of(word, start)) != ".":
                    near |= self.matching(pattern)
        return near

    def mentioned_by(self, source: Mentions, name: str) -> set[str]:
        """The files that a source file may import, run or read."""
        starts = [*self._starts(source, self.folder), *self._starts(source, dirname(name) or ".")]
        while name := dirname(name).rstrip("/"):
            starts.append(dirname(name) or ".")
        starts = list(dict.fromkeys(starts))
        found = set()
        for word in source.paths:
            if tracked := self._tracked_as(word, source, starts):
                found.update(tracked)
            elif word in source.code:
                first = word.partition("/")[0]
                for start in starts:
                    if self.tracked and first not in ("", ".", "..") and first not in self._listing(start):
                        continue
                    other = self.name_of(word, start)
                    if self._is_untracked_code(other, watch=not self.tracked) and not self._is_ignored(other):
                        found |= self.add([other])
        return found

    def link_target(self, name: str) -> set[str]:
        path = join(self.root, name)
        if not os.path.islink(path):
            return set()
        target = self.name_of(os.path.realpath(path))
        if os.path.isdir(path):
            return set(self.matching(target))
        return self.add([target]) if target in self.tracked or self._is_untracked_code(target) else set()

    def read(self, name: str) -> Mentions | None:
        """What a file mentions, if it is source code or a script."""
        path = join(self.root, name)
        return _read(path, stamp(path)) if mentions.is_source(name) or "." not in basename(name) else None

    def _starts(self, source: Mentions, start: str) -> list[str]:
        starts = [start]
        for folder in source.folders[:20]:
            starts += [self.name_of(folder, start), self.name_of(folder, starts[-1])]
        return list(dict.fromkeys(starts))

    def _tracked_as(self, word: str, source: Mentions, starts: Iterable[str]) -> list[str]:
        """The tracked files at a path from one of `starts`. If there are none, all that end with that path."""
        if not (namesakes := self._by_basename.get(basename(word))):
            return []
        if near := [name for start in starts if (name := self.name_of(word, start)) in self.tracked]:
            return near
        if word not in source.code and not re.search(r"[./]", word):
            return []  # Such as the `run` of `dbt run`.
        ending = "/" + re.sub(r"^(\.*/)+", "", normpath(word))
        return [name for name in namesakes if f"/{name}".endswith(ending) or ending.endswith(f"/{name}")]

    def _is_untracked_code(self, name: str, *, watch: bool = False) -> bool:
        path = join(self.root, name)
        # An installed program, such as /usr/bin/psql or .venv/bin/python, differs from host to host.
        if _INSTALLED.match(name) or is_written(name) or self._is_output(name):
            return False
        if not os.path.isfile(path):
            if watch and not os.path.lexists(path):
                self.absent.add(name)
            return False
        return not os.path.exists(join(dirname(dirname(path)), "pyvenv.cfg"))

    def _match(self, pattern: str) -> frozenset[str]:
        """The tracked files that a pattern from the root matches."""
        prefix = "" if pattern == "." else re.split(r"[*?\[]", pattern)[0]
        first, last = (bisect_left(self._sorted, prefix + end) for end in ("", "\U0010ffff"))
        names = self._sorted[first:last]
        if prefix == pattern:
            return frozenset(name for name in names if name == pattern or name[len(pattern)] == "/")
        longest = "" if "[" in pattern else max(re.split(r"\*\*/|[*?]", pattern), key=len)
        return frozenset(name for name in names if longest in name and matches([pattern], name))

    def _list(self, folder: str) -> frozenset[str]:
        try:
            return frozenset(os.listdir(self.root / folder))
        except OSError:
            return frozenset()

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self.tracked)

    @cached_property
    def _by_basename(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name in self.tracked:
            names[name.rpartition("/")[2]].append(name)
        return names


class Dependencies:
    """Follows what files mention, from one to the next.

    `hidden` are the files that a pipeline would leave out by default. A source file's globs and folders are
    matched against those alone.
    """

    def __init__(self, files: Files, hidden: Collection[str]) -> None:
        self._files = files
        self._hidden = hidden
        self._hidden_in: dict[str, list[str]] = defaultdict(list)
        for name in hidden:
            for folder in name.split("/")[:-1]:
                self._hidden_in[folder].append(name)
        self._next = cache(self._find_next)
        self._globbed = cache(self._glob)
        self.reach = cache(self._reach)

    def of_text(self, source: Mentions, name: str) -> set[str]:
        """The files that a source file's text leads to in one step."""
        found = self._files.mentioned_by(source, name)
        for word in source.paths:
            if (folder := basename(word.rstrip("/"))) in self._hidden_in:
                found.update(self._hidden_in[folder])
        return found.union(*map(self._globbed, source.globs))

    def _reach(self, names: frozenset[str]) -> frozenset[str]:
        """These files, and all that they lead to."""
        reached, newest = set(names), set(names)
        while newest:
            newest = set().union(*map(self._next, newest)) - reached
            reached |= newest
        return frozenset(reached)

    def _find_next(self, name: str) -> set[str]:
        source = None if is_prose(name) and not mentions.is_source(name) else self._files.read(name)
        return self._files.link_target(name) | (self.of_text(source, name) if source else set())

    def _glob(self, word: str) -> list[str]:
        pattern = re.sub(r"^([.*]*/)+", "", word).replace("**/", "")
        longest = max(pattern.split("*"), key=len)
        return [name for name in self._hidden if longest in name and fnmatchcase(name, f"*{pattern}*")]


@lru_cache(maxsize=20_000)
def _read(path: str, stamp: object) -> Mentions | None:
    try:
        with open(path, "rb") as file:
            content = file.read(_LARGEST_SOURCE_BYTES)
    except OSError:
        return None
    return None if b"\0" in content else mentions.in_source(os.fsdecode(content))
