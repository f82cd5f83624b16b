"""Partitions, and the audit of the attempts on them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any

from run_ledger.models.enums import Outcome, PartitionStatus, RunType


@dataclass
class LastSuccess:
    run_id: int
    code_version: str | None
    ended_at: datetime


@dataclass
class Partition:
    logical_date: Annotated[datetime | None, "interval_start"]
    """None for a partition that is only a key."""
    interval_end: datetime | None
    status: PartitionStatus
    code_version: str | None
    run_id: int | None
    last_success: LastSuccess | None
    stale: bool
    tainted: bool
    retired: bool
    needs_run: bool
    unplaced: bool
    input_tainted: bool
    key: str | None = None
    late: bool = False
    other_versions: list[str] = field(default_factory=list)
    """Besides `code_version`, those that may have written its present data."""
    replaced: bool = False
    fingerprint: str | None = None

    @property
    def interval_start(self) -> datetime | None:
        return self.logical_date


@dataclass
class PartitionCounts:
    succeeded: int
    failed: int
    stale: int
    tainted: int
    partial: int = 0
    unplaced: int = 0
    missing: int = 0


@dataclass
class AuditRow:
    """One attempt on one partition."""

    logical_date: Annotated[datetime | None, "interval_start"]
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
    interval_end: datetime | None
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
    pipeline: str
    timezone: str
    fingerprint: Annotated[str | None, "attempt.fingerprint"]
    also_ran: Annotated[list[str], "attempt.also_ran"]
    environment: Annotated[str | None, "attempt.environment"]
    key: str | None
    revoked: Annotated[bool, "attempt.revoked"]
