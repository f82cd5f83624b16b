"""Each pipeline's fingerprint: a digest of its job, and of the files that the job is made of.

The files enter as a sum of their hashes. So the thousands that pipelines share are added up once, and each
pipeline adds only its own.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from posixpath import basename, dirname, join

from run_ledger.coverage import covers, is_lock_file
from run_ledger.v1.terms_pb2 import Coverage
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import PipelineConfig
from run_ledger_worker.versioning import mentions
from run_ledger_worker.versioning.files import Dependencies, Files
from run_ledger_worker.versioning.python_text import PythonText, split_python_file

_FINGERPRINT_LENGTH = 24
_MOST_LISTED = 100
# Outside git, any other `.lock` file may be one that a job takes.
_PACKAGE_LOCKS = {"uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", "requirements.lock", "yarn.lock"}

Names = frozenset[str]


@dataclass(frozen=True)
class _Job:
    named: Names
    """The files that its commands and its `code` name, which other pipelines leave out."""
    reached: tuple[Names, ...]
    """Those, and all that they or its functions lead to."""
    sources: tuple[str, ...]


class Fingerprints:
    """Creating one finds the untracked files that count, and adds them to `files`."""

    def __init__(self, file: PipelineFile, files: Files, *, in_git: bool) -> None:
        self._file, self._files, self._in_git = file, files, in_git
        self._name = files.name_of(str(file.path)) if file.path else ""
        self._text = split_python_file(file) if file.is_python else PythonText("", {})
        self.matched: dict[str, set[str]] = {}
        """The files on disk that each pattern in `code`, or outside git in `sources`, matches."""
        named = {name: frozenset(self._named_by(each)) for name, each in file.declared.items()}
        self.named = frozenset().union(*named.values())
        # A pipeline covers these only if it leads to them.
        self._hidden = self.named.union(name for name in files.tracked if not _covered_by_default(name))
        self._dependencies = dependencies = Dependencies(files, self._hidden)
        imported = files.add(name for name in map(files.name_of, file.imported) if not name.startswith("/"))
        self._shared = dependencies.reach(
            frozenset(imported - {self._name} | self._led_to(self._text.shared))
        )
        self._jobs = {name: self._job(name, each, named[name]) for name, each in file.declared.items()}
        if not in_git:
            locks = filter(is_lock_file, files.on_disk("*.*") & set(os.listdir(files.root)))
            files.add(name for name in locks if not name.endswith(".lock") or name in _PACKAGE_LOCKS)

    def nearest(self) -> list[str]:
        """The files that jobs lead to, starting with those that they name."""
        reached = frozenset().union(*{names for job in self._jobs.values() for names in job.reached})
        return sorted(self.named) + sorted(reached - self.named)

    def uses(self, name: str) -> bool:
        """Whether any pipeline is known to use a file, even if it looks like prose."""
        return name == self._name or any(
            name in names for job in self._jobs.values() for names in self._parts(job)
        )

    def compute(self, blobs: Mapping[str, str]) -> dict[str, str]:
        """The fingerprints by pipeline. `blobs` identifies the content of every file that counts."""
        hashes = {name: _hash(name, blob) for name, blob in blobs.items()}
        locks = frozenset(filter(_is_lock_file, hashes))
        # The pipeline file counts through each job's own description, unless a job reads it.
        default = frozenset(filter(_covered_by_default, hashes)) - self.named - {self._name} | locks

        @cache
        def total(parts: tuple[Names, ...]) -> int:
            if not parts:
                return 0
            added = parts[-1].difference(*parts[:-1])
            return total(parts[:-1]) + sum(hashes.get(name, 0) for name in added)

        shared = hashlib.sha256(os.fsencode(self._text.shared)).hexdigest()
        fingerprints = {}
        for name, job in self._jobs.items():
            # The largest first, since those are the parts that pipelines have in common.
            parts = sorted([locks if job.sources else default, *self._parts(job)], key=len, reverse=True)
            facts = [self._files.folder, self._file.declared[name].job_settings, shared]
            facts += [self._text.own.get(name), total(tuple(parts))]
            fingerprints[name] = hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:_FINGERPRINT_LENGTH]
        return fingerprints

    def coverage(self, pipeline: str) -> Coverage:
        """Which files a fingerprint covers. Where the list would be long, it says all of them."""
        job = self._jobs[pipeline]
        if job.sources:
            named, sources = job.named, [*job.sources, *sorted(frozenset().union(*job.reached) - job.named)]
        else:
            named, sources = job.named.union(*(names & self._hidden for names in job.reached)), []
        listed = [self._name, *named, *sources]
        if len(listed) > _MOST_LISTED or not all(name.isprintable() for name in listed):
            return Coverage(pipeline_file=self._name if self._name.isprintable() else "", sources=["."])
        return Coverage(pipeline_file=self._name, named=sorted(named), sources=sources)

    def _parts(self, job: _Job) -> list[Names]:
        return [*job.reached, *map(self._files.matching, job.sources)]

    def _named_by(self, pipeline: PipelineConfig) -> set[str]:
        named = set().union(*map(self._match, pipeline.code))
        for command in pipeline.commands:
            named |= self._files.named_by_command(_in_command(*command.words), untracked=not pipeline.code)
        return named

    def _job(self, name: str, pipeline: PipelineConfig, named: Names) -> _Job:
        start = self._led_to(self._text.own.get(name, "")).union(named)
        for command in pipeline.commands:
            start |= self._files.near_command(_in_command(*command.words))
        if not self._in_git:
            for pattern in pipeline.sources:
                start |= self._match(pattern)
                if "*" in basename(pattern):
                    start |= self._match(join(dirname(pattern), "**", basename(pattern)))
        sources = tuple(self._files.name_of(pattern, self._files.folder) for pattern in pipeline.sources)
        return _Job(named, (self._shared, self._dependencies.reach(frozenset(start))), sources)

    def _led_to(self, text: str) -> set[str]:
        return self._dependencies.of_text(_in_source(text), self._name) - {self._name} if text else set()

    def _match(self, pattern: str) -> set[str]:
        if pattern not in self.matched:
            self.matched[pattern] = self._files.on_disk(pattern)
        return self._files.add(self.matched[pattern])


# A deploy changes few files and commands, so these answers are kept from one snapshot to the next.
_remembered = lru_cache(maxsize=1 << 18)
_is_lock_file = _remembered(is_lock_file)
_in_source = lru_cache(maxsize=1 << 14)(mentions.in_source)


@_remembered
def _covered_by_default(name: str) -> bool:
    return covers(name, (), (), ())


@lru_cache(maxsize=1 << 14)
def _in_command(*words: str) -> mentions.Mentions:
    return mentions.in_command(words)


@lru_cache(maxsize=1 << 17)
def _hash(name: str, blob: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{name}\0{blob}".encode(errors="surrogateescape")).digest())
