"""Repairs, and what to ask of one."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime

from run_ledger.models.backfill_options import BackfillOptions
from run_ledger.models.backfills import PartitionRange, RunCounts, VersionShare
from run_ledger.models.enums import RepairState
from run_ledger.models.external_runs import SourceRun
from run_ledger.models.keys import Keys
from run_ledger.models.times import Date


@dataclass(frozen=True)
class RepairRequest(BackfillOptions):
    """What to repair, and how: the flags of `run-ledger repair`."""

    pipelines: str | Sequence[str] = ()
    _: KW_ONLY
    all: bool = False
    keys: Keys | None = None
    introduced: str | Sequence[str] = ()
    fixed: str | Sequence[str] = ()
    produced_by: str | Sequence[str] = ()
    written_after: Date | None = None
    written_before: Date | None = None
    no_downstream: bool = False
    reason: str | None = None
    force: bool = False
    allow_side_effects: bool = False


@dataclass
class RepairSpec:
    """A request as the ledger understood it, with its pipelines named and its commits in full."""

    pipelines: list[str]
    all: bool
    introduced: list[str]
    fixed: list[str]
    produced_by: list[str]
    written_after: str | None
    written_before: str | None
    no_downstream: bool
    options: BackfillOptions
    reason: str | None
    force: bool
    allow_side_effects: bool
    keys: list[str]


@dataclass
class NumberChange:
    name: str
    before: float
    after: float


@dataclass
class PipelineRepair:
    """One pipeline's part in a repair."""

    pipeline: str
    timezone: str
    named: bool
    partitions: int
    ranges: list[PartitionRange]
    runs: int
    bad_versions: list[VersionShare]
    runs_on: list[str]
    changed_files: list[str]
    tainted: int
    unplaced: list[VersionShare]
    left_out: bool
    notes: list[str]
    backfill_ids: list[int]
    counts: RunCounts
    rerun: int
    digests_changed: int
    numbers: list[NumberChange]
    source_runs: list[SourceRun]
    tainted_keys: list[str]


@dataclass
class Repair:
    id: int | None
    """None in a plan."""
    state: RepairState
    spec: RepairSpec
    pipelines: list[PipelineRepair]
    requested_by: str
    created_at: datetime | None
    ended_at: datetime | None
    next_step: str
    refusal: str | None
    """In a plan, the refusal that the real request would meet, as `Name: cause`."""
    digest: str | None = None
    """In a plan. As `plan_digest`, it makes `create_repair` start this plan or raise `PlanChanged`."""
