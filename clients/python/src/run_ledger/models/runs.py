"""Runs and their attempts."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Any

from run_ledger.models.code_versions import Environment
from run_ledger.models.enums import HoldKind, Outcome, RunState, RunType
from run_ledger.models.events import Event


@dataclass
class Run:
    id: int
    name: str
    pipeline: str
    type: RunType
    state: RunState
    logical_date: Annotated[datetime | None, "interval_start"]
    """None for a partition that is only a key."""
    interval_start: datetime | None
    interval_end: datetime | None
    run_after: datetime
    started_at: datetime | None
    ended_at: datetime | None
    attempt: int
    code_version: str | None
    backfill_id: int | None
    supersedes: list[int]
    timezone: str
    partitions: int
    created_at: datetime
    requested_by: str | None
    reason: str | None
    forced: bool
    params: dict[str, Any]
    source: str | None
    external_id: str | None
    error: str | None
    partial: bool
    key: str | None = field(metadata={"last_column": True})
    revoked: bool = field(metadata={"last_column": True})


@dataclass
class TriggeredRun(Run):
    """The run that a trigger created, or the first of those for several keys."""

    run_ids: list[int]


@dataclass
class Task:
    name: str
    outcome: Outcome
    duration: timedelta
    error: str | None


@dataclass
class Attempt:
    number: int
    fence: int
    outcome: Outcome
    worker: str | None
    code_version: str | None
    started_at: datetime
    ended_at: datetime | None
    error: str | None
    output: dict[str, Any]
    digest: str | None
    code_changed: bool
    late_outcome: Outcome | None
    tasks: list[Task]
    fingerprint: str | None
    also_ran: list[str]
    environment: str | None
    revoked: bool
    remote: str | None
    """The system in which it ran, if its work outlives the worker."""
    handle: str | None


@dataclass
class Hold:
    """What keeps queued runs from starting."""

    kind: HoldKind
    message: str
    runs: int
    until: datetime | None


@dataclass
class RunDetails(Run):
    """A run with all that happened to it."""

    attempts: list[Attempt]
    events: list[Event]
    hold: Hold | None
    environments: list[Environment]


@dataclass
class RunLogs:
    attempt: int | None
    tail: bytes
    """As the job wrote it. `run_ledger.text.printable_output` makes it safe to show."""
    earlier_bytes: int = 0
    """How much the job printed before `tail`."""


@dataclass
class LogChunk:
    """A piece of a job's output. It may be empty, or end inside a line or a character."""

    attempt: int
    task: str | None
    data: bytes
    dropped_bytes: int
    """How much of the attempt's output, of any task, was dropped just before it."""
    end_missing: bool
    """The attempt has ended, and its worker has not sent the end of its output."""
