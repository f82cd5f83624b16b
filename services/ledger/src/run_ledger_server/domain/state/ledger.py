"""The live state: all that the log says about unfinished work, and what has changed since it was projected."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from run_ledger.errors import UnknownPipeline
from run_ledger.formatting.suggestions import suggestion
from run_ledger.v1.terms_pb2 import RUN_TYPE_SCHEDULED, CodeVersion, Role
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Attempt, Run
from run_ledger_server.domain.text import quoted

ReportedRun = tuple[tuple[Any, ...], Attempt, list[int], tuple[str, str, str, int]]
"""Its RunRecord, attempt and partitions' edges; then its key, source and external id, and its last event."""


class MissingPipeline(UnknownPipeline):
    """It has no suggestion yet, since that depends on which pipelines the caller may see."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the ledger has no pipeline {quoted(name)}.")
        self.name = name

    def with_suggestion(self, visible: Iterable[str]) -> UnknownPipeline:
        hint = suggestion(self.name, visible) or " Record it with `run-ledger pipelines apply FILE`."
        return UnknownPipeline(f"{self}{hint}")


class SeenVersion(NamedTuple):
    code: CodeVersion
    first_seen_us: int


@dataclass
class Revocation:
    position: int
    version: str
    pipeline: str
    reason: str
    revoked_by: str
    revoked_at_us: int
    restored_position: int | None = None

    def applies(self, pipeline: str, position: int) -> bool:
        restored = self.restored_position is not None and self.restored_position <= position
        return self.pipeline in ("", pipeline) and self.position <= position and not restored


@dataclass
class Token:
    name: str
    role: Role
    pipelines: list[str]
    secret_sha256: bytes
    created_by: str
    created_at_us: int
    revoked_at_us: int | None = None


class Invalidation(NamedTuple):
    position: int
    pipeline: str
    start_us: int
    end_us: int
    time_us: int


@dataclass
class Changes:
    """What the projections have yet to be told. The store turns it into rows."""

    pipelines: dict[str, Pipeline] = field(default_factory=dict)
    ended_backfills: list[Backfill] = field(default_factory=list)
    runs: list[tuple[Any, ...]] = field(default_factory=list)
    batched_partitions: list[tuple[int, int, int]] = field(default_factory=list)
    cancellations: list[tuple[int, int, int]] = field(default_factory=list)
    opened_runs: list[int] = field(default_factory=list)
    closed_runs: list[int] = field(default_factory=list)
    """These two list runs outside backfills, which start-up could not find otherwise."""
    failed_runs: list[tuple[int, int]] = field(default_factory=list)
    cleared_failures: list[int] = field(default_factory=list)
    """Runs that have come to count as their backfill's failures, and those that no longer do."""
    attempts: dict[int, Attempt] = field(default_factory=dict)
    outdated_attempts: list[tuple[int, int]] = field(default_factory=list)
    late_results: list[tuple[int, int, int, int]] = field(default_factory=list)
    external_runs: dict[int, ReportedRun] = field(default_factory=dict)
    invalidations: list[Invalidation] = field(default_factory=list)
    versions: list[SeenVersion] = field(default_factory=list)
    revocations: dict[int, Revocation] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)


@dataclass(eq=False)
class State:
    # The stamp of the last event, or of the one being applied.
    position: int = 0
    time_us: int = 0
    actor: str = ""

    last_run_id: int = 0
    last_backfill_id: int = 0
    pipelines: dict[str, Pipeline] = field(default_factory=dict)
    backfills: dict[int, Backfill] = field(default_factory=dict)
    runs: dict[int, Run] = field(default_factory=dict)
    running: dict[int, Run] = field(default_factory=dict)
    """By the fence of their open attempt."""
    versions: dict[str, SeenVersion] = field(default_factory=dict)
    revocations: dict[str, list[Revocation]] = field(default_factory=dict)
    tokens: dict[bytes, Token] = field(default_factory=dict)

    changes: Changes = field(default_factory=Changes)

    # News for the dispatcher and the scheduler.
    changed_pipelines: dict[str, Pipeline] = field(default_factory=dict)
    requeued: list[Run] = field(default_factory=list)
    """Runs that have joined the queue, or left it without starting."""
    stopping: list[Run] = field(default_factory=list)

    def pipeline(self, name: str) -> Pipeline:
        if found := self.pipelines.get(name):
            return found
        raise MissingPipeline(name)

    def mark_changed(self, pipeline: Pipeline) -> None:
        """Note that the pipeline or one of its backfills has changed."""
        pipeline.changed_position = self.position
        self.changed_pipelines[pipeline.name] = self.changes.pipelines[pipeline.name] = pipeline

    def add_run(self, run: Run) -> None:
        """Take in an unfinished run."""
        pipeline = run.origin.pipeline
        self.runs[run.id] = run
        pipeline.unfinished += 1
        if run.partitions:
            pipeline.open_runs.add(run)
        elif run.origin.type == RUN_TYPE_SCHEDULED:
            pipeline.unfinished_unpartitioned_scheduled += 1

    def is_revoked(self, version: str, pipeline: str, position: int | None = None) -> bool:
        revocations = self.revocations.get(version)
        if not revocations:
            return False
        return any(
            item.applies(pipeline, self.position if position is None else position) for item in revocations
        )

    def take_changes(self, *, but_running: bool = False) -> Changes:
        changes, self.changes = self.changes, Changes()
        if but_running:
            running = self.running.keys() & changes.attempts.keys()
            self.changes.attempts = {fence: changes.attempts.pop(fence) for fence in running}
        return changes

    def clear_pending(self) -> None:
        """For a replay, which has no dispatcher."""
        self.changed_pipelines, self.requeued, self.stopping = {}, [], []
