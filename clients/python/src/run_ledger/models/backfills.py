"""Backfills, what to ask of one, and their plans."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from run_ledger.models.backfill_options import BackfillOptions
from run_ledger.models.enums import BackfillState, Decision, HoldKind, ReprocessBehavior
from run_ledger.models.external_runs import SourceRun
from run_ledger.models.keys import Keys
from run_ledger.models.runs import Hold
from run_ledger.models.times import Date

UNFINISHED_STATES = (BackfillState.RUNNING, BackfillState.PAUSED, BackfillState.AWAITING_APPROVAL)


@dataclass(frozen=True)
class BackfillSpec(BackfillOptions):
    """What to backfill, and how: the flags of `run-ledger backfill create`."""

    pipeline: str
    _: KW_ONLY
    from_date: Date | None = None
    to_date: Date | None = None
    keys: Keys | None = None
    reprocess_behavior: ReprocessBehavior | str | None = None
    produced_by: str | Sequence[str] | None = None
    written_after: Date | None = None
    written_before: Date | None = None
    stale: bool = False
    downstream: bool = False
    params: Mapping[str, Any] | None = None
    reason: str | None = None
    force: bool = False
    allow_side_effects: bool = False
    carry_on: bool = False
    rerun_of: int | None = None
    """In place of dates: what this ended backfill left failed, on its terms except where others are given."""


@dataclass
class RunCounts:
    queued: int
    running: int
    succeeded: int
    failed: int
    cancelled: int

    @property
    def ended(self) -> int:
        return self.succeeded + self.failed + self.cancelled


@dataclass
class Failure:
    run_id: int
    logical_date: datetime | None
    error: str
    log_tail: str
    key: str | None
    interval_end: datetime | None


@dataclass
class BackfillAction:
    time: datetime
    actor: str
    summary: str


@dataclass
class Backfill:
    id: int
    pipeline: str
    state: BackfillState
    total: int
    counts: RunCounts
    skipped: int
    partitions: int
    timezone: str
    range_start: datetime | None
    range_end: datetime | None
    options: BackfillOptions
    reprocess_behavior: ReprocessBehavior
    produced_by: list[str]
    requested_by: str
    reason: str | None
    forced: bool
    params: dict[str, Any]
    created_at: datetime
    ended_at: datetime | None
    cancelling: bool
    pause_reason: str | None
    stage: int
    stages: int
    holds: list[Hold]
    next_step: str
    remaining: timedelta | None
    failures: list[Failure]
    parent_id: int | None
    repair_id: int | None = field(metadata={"last_column": True})
    key_count: int = field(metadata={"last_column": True})
    named_keys: list[str] = field(metadata={"last_column": True})
    interrupted: int = field(metadata={"last_column": True})
    """How many of its cancelled runs had started, which leaves their partitions failed."""
    actions: list[BackfillAction] = field(metadata={"last_column": True})
    rerun_of: int | None = field(metadata={"last_column": True})

    @property
    def needs_person(self) -> bool:
        return self.state in (BackfillState.PAUSED, BackfillState.AWAITING_APPROVAL)

    @property
    def lacks_worker(self) -> bool:
        """Nothing of it runs, and no connected worker may take its next run."""
        return not self.counts.running and any(hold.kind == HoldKind.NO_WORKER for hold in self.holds)


@dataclass
class PartitionRange:
    first: datetime | None
    last: datetime | None
    partitions: int
    keys: list[str]
    """The first few of the `key_count` keys that share it."""
    key_count: int
    end: datetime | None


@dataclass
class PlanGroup:
    decision: Decision
    partitions: int
    ranges: list[PartitionRange]
    range_count: int
    advice: str | None
    failed: int


@dataclass
class VersionShare:
    code_version: str | None
    partitions: int


@dataclass
class Plan:
    """What a backfill of one pipeline would do."""

    pipeline: str
    timezone: str
    runs: int
    partitions: int
    reruns: int
    groups: list[PlanGroup]
    options: BackfillOptions
    stage_sizes: list[int]
    stages: int
    overwrites: list[VersionShare]
    leaves: list[VersionShare]
    side_effects: list[str]
    duration: timedelta | None
    refusal: str | None
    out_of_range: int
    runs_on: list[str]
    changed_files: list[str]
    notes: list[str]
    key_count: int
    source_runs: list[SourceRun]
    lacks_worker: bool
    stopped_pools: list[str]


@dataclass
class PlannedPartition:
    pipeline: str
    logical_date: datetime | None
    decision: Decision
    key: str | None = None
    source_run: SourceRun | None = None


@dataclass
class DryRun:
    plans: list[Plan]
    """The pipeline's plan, then those of its downstream pipelines."""
    partitions: Iterable[PlannedPartition] = field(repr=False)
    """In execution order. Empty unless they were asked for."""
    digest: str = ""
    """As `plan_digest`, it makes `create_backfill` run this plan or raise `PlanChanged`."""

    @property
    def refusal(self) -> str | None:
        """The refusal that the real request would meet, as `Name: cause`."""
        return next((plan.refusal for plan in self.plans if plan.refusal), None)


@dataclass
class CreatedBackfill(Backfill):
    id: int | None  # type: ignore[assignment]
    """None when there was nothing to run."""
    downstream: list[Backfill]
    plans: list[Plan]

    @property
    def ids(self) -> list[int]:
        """Its own id, if it has one, and then those of its downstream backfills."""
        return [backfill.id for backfill in [self, *self.downstream] if backfill.id]

    def updated_with(self, latest: Iterable[Backfill]) -> "CreatedBackfill":
        """A copy that has the latest state of this backfill and of its downstream ones."""
        by_id = {backfill.id: backfill for backfill in latest}
        own = vars(by_id[self.id]) if self.id in by_id else {}
        return replace(self, **own, downstream=[by_id.get(other.id, other) for other in self.downstream])
