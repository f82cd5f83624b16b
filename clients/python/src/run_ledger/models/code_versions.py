"""Code versions, their use and their revocations."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated


@dataclass(frozen=True)
class CodeVersion:
    version: str
    commit: str | None = None
    dirty_digest: str | None = None
    repository: str | None = None


@dataclass
class Revocation:
    pipeline: str | None
    reason: str
    revoked_by: str
    revoked_at: datetime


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
