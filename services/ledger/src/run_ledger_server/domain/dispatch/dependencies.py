"""What a run waits for: the partition before it, and its upstreams'."""

from enum import Enum
from typing import NamedTuple

from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.time.instants import show


class BlockerStatus(Enum):
    UNDER_WAY = "has yet to finish"
    FAILED = "has failed"
    BLOCKED = "waits for a partition that has failed"
    PARTIAL = "is partial, and has yet to get its full run"
    MISSING = "has never run"
    TAINTED = (
        "is tainted. This job could not be repaired later, "
        "so repair that first, or accept it with `partitions mark`"
    )
    UNCHECKED = "is being checked for taint"


class Blocker(NamedTuple):
    """The partition of a pipeline that holds this instant."""

    pipeline: Pipeline
    instant_us: int
    taint: BlockerStatus | None = None
    """Set if it has succeeded, and only its taint stands in the way."""

    def status(self) -> tuple[BlockerStatus, Backfill | None]:
        """Where that partition stands, and the backfill that has it in hand."""
        if self.taint:
            return self.taint, None
        span = (self.instant_us, self.instant_us + 1)
        for _, _, backfill in self.pipeline.in_flight(*span):
            return (
                BlockerStatus.BLOCKED if backfill and backfill.blocked else BlockerStatus.UNDER_WAY,
                backfill,
            )
        if self.pipeline.timeline.partial.overlaps(*span):
            return BlockerStatus.PARTIAL, None
        return BlockerStatus.FAILED if self.pipeline.timeline.failed.overlaps(
            *span
        ) else BlockerStatus.MISSING, None

    def describe(self, status: BlockerStatus | None = None) -> str:
        logical_date = show(self.pipeline.grid.floor(self.instant_us), self.pipeline.config.zone)
        return f"{self.pipeline.name} {logical_date}, which {(status or self.status()[0]).value}"


def find_blocker(state: State, run: Run) -> Blocker | None:
    pipeline = run.origin.pipeline
    definition = pipeline.config.definition
    if not run.partitions:
        return None
    if definition.depends_on_past:
        blocker = _unready(pipeline, run.start_us - 1, run.start_us)
        if blocker and not (run.first and blocker.status()[0] is BlockerStatus.MISSING):
            return blocker
    for name in definition.upstream:
        if blocker := _unready(state.pipelines[name], run.start_us, run.end_us):
            return blocker
    return None


def has_failures_upstream(state: State, pipeline: Pipeline) -> bool:
    """Whether it, or anything that it depends on however indirectly, has a failed partition."""
    names = [pipeline.name]
    for name in names:  # It grows while it is walked.
        names += [other for other in state.pipelines[name].config.definition.upstream if other not in names]
    return any(state.pipelines[name].timeline.failed for name in names)


def root_cause(state: State, blocker: Blocker, known: dict[Blocker, Blocker]) -> Blocker:
    """Follow scheduled and manual runs that wait in their turn. Unlike backfills, those never pause."""
    path = []
    while blocker not in known:
        path.append(blocker)
        run = next(
            blocker.pipeline.timeline.open_runs.overlapping(blocker.instant_us, blocker.instant_us + 1), None
        )
        waits = run and not run.origin.backfill and run.state == RUN_STATE_QUEUED
        if not (run and waits and (further := find_blocker(state, run))):
            known[blocker] = blocker
        else:
            blocker = further
    known.update(dict.fromkeys(path, known[blocker]))
    return known[blocker]


def describe_failure(pipeline: Pipeline, nearest: Blocker, root: Blocker) -> str:
    """A token that is held to this pipeline may read this, so it names no other than its own upstreams."""
    if root.pipeline.name in (pipeline.name, *pipeline.config.definition.upstream):
        return root.describe()
    return nearest.describe(BlockerStatus.BLOCKED)


def _unready(pipeline: Pipeline, start_us: int, end_us: int) -> Blocker | None:
    """Partitions tile time, so all that overlap a span have succeeded exactly when its every instant has."""
    for spans in (pipeline.timeline.failed, pipeline.timeline.partial):
        for unfit_us, _ in spans.within(start_us, end_us):
            return Blocker(pipeline, unfit_us)
    for busy_us, _, _ in pipeline.in_flight(start_us, end_us):
        return Blocker(pipeline, busy_us)
    gap_us = pipeline.timeline.attempted.first_gap(start_us, end_us)
    return None if gap_us is None else Blocker(pipeline, gap_us)
