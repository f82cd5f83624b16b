"""Values that callers send. Most also come back. The protos explain each field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, TypeAlias

from run_ledger.states import Catchup, RunState

Date: TypeAlias = str | date
"""Text as people type it, a date, or a datetime. With no offset it is read in the pipeline's zone."""

Duration: TypeAlias = str | timedelta
"""`30s`, `10m`, `2h`, `1d`, ISO 8601, or a timedelta."""


@dataclass(frozen=True)
class Checkpoint:
    """A place in the log, with proof of everything up to it."""

    position: int
    hash: str
    """In hexadecimal."""


@dataclass(frozen=True)
class CodeVersion:
    version: str
    commit: str | None = None
    dirty_digest: str | None = None
    repository: str | None = None


@dataclass(frozen=True)
class BackfillOptions:
    """How a backfill is paced. None takes the pipeline's default, and empty text turns an option off."""

    max_active_runs: int | None = None
    max_failures: int | None = None
    window: str | None = None
    rate: str | None = None
    code_version: str | None = None
    stages: str | Sequence[int] | None = None
    chunk: int | None = None
    pause_between: Duration | None = None
    approve: bool | None = None
    verify_idempotent: bool | None = None
    batch_size: str | int | None = None
    run_backwards: bool | None = None


@dataclass(frozen=True)
class TaskDefinition:
    name: str
    after: Sequence[str] = ()


@dataclass(frozen=True)
class PipelineDefinition:
    """What the ledger knows of a pipeline. It holds no code and no command."""

    name: str
    schedule: Duration | None = None
    timezone: str | None = None
    start_date: Date | None = None
    end_date: Date | None = None
    catchup: Catchup | str | None = None
    delay: Duration | None = None
    lookback: Duration | None = None
    max_active_runs: int | None = None
    depends_on_past: bool = False
    upstream: Sequence[str] = ()
    retries: int = 0
    retry_delay: Duration | None = None
    timeout: Duration | None = None
    lease_timeout: Duration | None = None
    idempotent: bool = False
    side_effects: Sequence[str] = ()
    batchable: bool = False
    external: bool = False
    params: Mapping[str, Any] | None = None
    tasks: Sequence[TaskDefinition] = ()
    has_digest: bool = False
    reads_only_ds: bool = False
    backfill: BackfillOptions | None = None


@dataclass(frozen=True, kw_only=True)
class ExternalRun:
    """An execution by another orchestrator. Source, external id and attempt identify it."""

    source: str
    external_id: str
    pipeline: str
    state: RunState | str
    attempt: int = 1
    interval_start: Date | None = None
    interval_end: Date | None = None
    empty_interval_starts: bool = False
    started_at: Date | None = None
    ended_at: Date | None = None
    code: CodeVersion | None = None
    requested_by: str | None = None
    reason: str | None = None
    params: Mapping[str, Any] | None = None
    output: Mapping[str, Any] | None = None
    worker: str | None = None
    error: str | None = None
