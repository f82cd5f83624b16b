"""What events have changed since the projections were last written."""

from dataclasses import dataclass, field
from typing import NamedTuple

from run_ledger.v1.terms_pb2 import Commit, Environment, Outcome
from run_ledger_server.domain.state.attempt import Attempt
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import Revocation, SeenVersion
from run_ledger_server.domain.state.commits import CommitNode
from run_ledger_server.domain.state.external_run import ReportedRun
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.domain.state.run import RunRecord
from run_ledger_server.domain.state.summaries import Summaries
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.state.token import Token
from run_ledger_server.domain.state.wait import Wait


@dataclass(slots=True)
class BatchedPartition:
    run_id: int
    start_us: int
    end_us: int


@dataclass(slots=True)
class Cancellation:
    """The end of a run while it was queued."""

    run_id: int
    position: int
    time_us: int
    error: str | None = None
    """Set if the ledger gave it up, which is a failure."""


@dataclass(slots=True)
class OpenRun:
    """An unfinished run outside any backfill, which start-up could not find otherwise."""

    run_id: int


@dataclass(slots=True)
class FailedRun:
    """A run that counts among its backfill's failures."""

    run_id: int
    backfill_id: int


@dataclass(slots=True)
class LateResult:
    run_id: int
    number: int
    outcome: Outcome
    position: int


@dataclass(slots=True)
class Invalidation:
    position: int
    key: str
    pipeline: str
    start_us: int
    end_us: int
    time_us: int


class RecordedCommit(NamedTuple):
    commit: Commit
    node: CommitNode


class AttemptKey(NamedTuple):
    run_id: int
    number: int


@dataclass
class Changes:
    pipelines: dict[str, Pipeline] = field(default_factory=dict)
    timelines: dict[Timeline, None] = field(default_factory=dict)
    dropped_pipelines: list[str] = field(default_factory=list)
    """By first name. They had no history."""
    ended_backfills: list[Backfill] = field(default_factory=list)
    runs: list[RunRecord] = field(default_factory=list)
    batched_partitions: list[BatchedPartition] = field(default_factory=list)
    cancellations: list[Cancellation] = field(default_factory=list)
    opened_runs: list[OpenRun] = field(default_factory=list)
    closed_runs: list[int] = field(default_factory=list)
    waits: dict[int, Wait | None] = field(default_factory=dict)
    """By run. None once it has ended."""
    failed_runs: list[FailedRun] = field(default_factory=list)
    cleared_failures: list[int] = field(default_factory=list)
    """Failed runs that have been retried, or whose partitions another run has repaired."""
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """By fence."""
    summaries: Summaries = field(default_factory=Summaries)
    outdated_attempts: list[AttemptKey] = field(default_factory=list)
    """Attempts that have changed since their rows were written."""
    late_results: list[LateResult] = field(default_factory=list)
    external_runs: dict[int, ReportedRun] = field(default_factory=dict)
    report_identities: set[str] = field(default_factory=set)
    invalidations: list[Invalidation] = field(default_factory=list)
    versions: list[SeenVersion] = field(default_factory=list)
    commits: list[RecordedCommit] = field(default_factory=list)
    environments: list[Environment] = field(default_factory=list)
    repairs: dict[int, Repair] = field(default_factory=dict)
    revocations: dict[int, Revocation] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)
    pools: dict[str, Pool] = field(default_factory=dict)
