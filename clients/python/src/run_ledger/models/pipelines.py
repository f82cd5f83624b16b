"""Pipelines, and the workers that run them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from run_ledger.models.backfill_options import BackfillOptions
from run_ledger.models.enums import Catchup, ChangeAction
from run_ledger.models.times import Date, Duration


@dataclass(frozen=True)
class TaskDefinition:
    name: str
    after: Sequence[str] = ()


@dataclass(frozen=True)
class UpstreamWindow:
    """The part of an upstream that a run reads. The upstream must be in `upstream` too."""

    pipeline: str
    before: Duration | None = None
    offset: int = 0


@dataclass(frozen=True)
class PipelineDefinition:
    """What the ledger knows of a pipeline. It holds no code and no command."""

    name: str
    schedule: Duration | Sequence[str] | None = None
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
    exclude: Sequence[Date] = ()
    holidays: Sequence[str] = ()
    rerun_stale: bool = False
    deadline: Duration | None = None
    has_wait_for: bool = False
    wait_every: Duration | None = None
    wait_timeout: Duration | None = None
    keys: Sequence[str] = ()
    dynamic_keys: bool = False
    windows: Sequence[UpstreamWindow] = ()
    catchup_within: Duration | None = None
    """With `catchup` set to all, how far back it reaches."""
    renamed_from: str | None = None

    def __post_init__(self) -> None:
        if self.keys == "dynamic":  # As a pipeline file spells it.
            vars(self).update(keys=(), dynamic_keys=True)

    pools: Sequence[str] = ()


@dataclass
class UpcomingRun:
    interval_start: datetime
    interval_end: datetime
    run_after: datetime


@dataclass
class Pipeline:
    name: Annotated[str, "definition.name"]
    schedule: Annotated[str | None, "definition.schedule"]
    timezone: Annotated[str, "definition.timezone"]
    description: str
    paused: bool
    scheduled: bool
    partitioned: bool
    next_runs: list[UpcomingRun]
    queued: int
    running: int
    workers: int
    definition: PipelineDefinition
    late: int
    last_success_at: datetime | None
    key_count: Annotated[int, "keys"]
    """The number of its live keys."""
    retired: bool
    former_names: list[str]
    revoked_workers: int

    @property
    def keyed(self) -> bool:
        return bool(self.definition.keys) or self.definition.dynamic_keys

    @property
    def has_only_keys(self) -> bool:
        """Whether each partition is a key with no date."""
        return self.keyed and not self.schedule


@dataclass
class PipelineChange:
    pipeline: str
    action: ChangeAction
    differences: list[str]
    catchup_runs: int
    warnings: list[str]
    pool: str | None = None
    """Set when the change is a pool's. `pipeline` is then empty."""


@dataclass
class Worker:
    name: str
    actor: str
    slots: int
    running: int
    pipelines: list[str]
    code_versions: list[str]
    connected_at: datetime
    last_heard: datetime
    draining: bool
    revoked_versions: list[str]
