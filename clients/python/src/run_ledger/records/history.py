"""What ran with which code: partitions, the audit, code versions and events."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from run_ledger.states import Outcome, PartitionStatus, RunType
from run_ledger.terms import Checkpoint


@dataclass
class LastSuccess:
    run_id: int
    code_version: str | None
    ended_at: datetime


@dataclass
class Partition:
    logical_date: Annotated[datetime, "interval_start"]
    interval_end: datetime
    status: PartitionStatus
    code_version: str | None
    run_id: int | None
    last_success: LastSuccess | None
    stale: bool
    tainted: bool
    retired: bool
    needs_run: bool

    @property
    def interval_start(self) -> datetime:
        return self.logical_date


@dataclass
class PartitionCounts:
    succeeded: int
    failed: int
    stale: int
    tainted: int
    partial: int = 0


@dataclass
class AuditRow:
    """One attempt on one partition."""

    logical_date: Annotated[datetime, "interval_start"]
    run_id: int
    type: RunType
    backfill_id: int | None
    attempt: Annotated[int, "attempt.number"]
    outcome: Annotated[Outcome, "attempt.outcome"]
    current: bool
    code_version: Annotated[str | None, "attempt.code_version"]
    worker: Annotated[str | None, "attempt.worker"]
    requested_by: str | None
    reason: str | None
    forced: bool
    started_at: Annotated[datetime, "attempt.started_at"]
    ended_at: Annotated[datetime | None, "attempt.ended_at"]
    interval_end: datetime
    params: dict[str, Any]
    supersedes: list[int]
    output: Annotated[dict[str, Any], "attempt.output"]
    digest: Annotated[str | None, "attempt.digest"]
    error: Annotated[str | None, "attempt.error"]
    code_changed: Annotated[bool, "attempt.code_changed"]
    late_outcome: Annotated[Outcome | None, "attempt.late_outcome"]
    source: str | None
    external_id: str | None
    partial: bool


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


@dataclass
class Event:
    position: int
    time: datetime
    type: str
    actor: str
    pipeline: str | None
    run_id: int | None
    request_id: str | None
    hash: str
    details: dict[str, Any]
    """The fields of its message in `events.proto`."""

    @property
    def checkpoint(self) -> Checkpoint:
        """Where a subscription goes on from, once this event is handled."""
        return Checkpoint(self.position, self.hash)
