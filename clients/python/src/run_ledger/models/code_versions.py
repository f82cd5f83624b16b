"""Code versions, their commits, their use and their revocations."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated


@dataclass(frozen=True)
class CodeVersion:
    version: str
    commit: str | None = None
    dirty_digest: str | None = None
    repository: str | None = None
    only_prose_dirty: bool = False


@dataclass(frozen=True)
class Commit:
    id: str
    parents: Sequence[str]
    committed_at: datetime
    subject: str = ""
    paths: Sequence[str] = ()
    more_paths: bool = False


@dataclass
class FoundCommits:
    complete: list[str]
    """Those that the ledger has with all of their ancestors."""
    known: list[str]
    """Those that it has without some ancestor."""


@dataclass
class Environment:
    """The interpreter and the installed distributions under which Python functions ran."""

    digest: str
    python: str
    packages: dict[str, str]


@dataclass
class Revocation:
    pipeline: str | None
    reason: str
    revoked_by: str
    revoked_at: datetime
    introduced: list[str]
    fixed: list[str]
    version: str | None


@dataclass
class CodeVersionUse:
    version: Annotated[str | None, "code.version"]
    commit: Annotated[str | None, "code.commit"]
    dirty_digest: Annotated[str | None, "code.dirty_digest"]
    repository: Annotated[str | None, "code.repository"]
    first_seen: datetime | None
    first_used: datetime | None
    last_used: datetime | None
    partitions: int
    pipelines: list[str]
    revocations: list[Revocation]
    workers: int


@dataclass
class RevocationEffect:
    version: str
    tainted: dict[str, int]
    stopped: int
    unplaced: dict[str, int]


@dataclass
class CodeChange:
    """One state of a pipeline's code that has run: a fingerprint, with a set of packages."""

    version: str | None
    fingerprint: str | None
    commits: list[Commit]
    package_changes: list[str]
    first_ran_at: datetime
    partitions: int
    numbers: dict[str, float]
    revoked: bool
    versions: list[str]
