"""What a run waits for: the partition before it, and its upstreams', of its own key or of all."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple
from weakref import WeakKeyDictionary

from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.inputs import span_read, timelines_read
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.instants import EARLIEST, LATEST


class BlockerStatus(Enum):
    UNDER_WAY = "has yet to finish"
    FAILED = "has failed"
    BLOCKED = "waits for a partition that has failed"
    PARTIAL = "is partial, and has yet to get its full run"
    MISSING = "has never run"
    TIMED_OUT = "did not run, since its wait_for timed out"
    TAINTED = (
        "is tainted. This job could not be repaired later, "
        "so repair that first, or accept it with `partitions mark`"
    )
    LACKING = "does not exist, since that pipeline has no such live key"
    UNCHECKED = "is being checked for taint"


FAILURES = (BlockerStatus.FAILED, BlockerStatus.TIMED_OUT)
_NEVER_RUN = (BlockerStatus.MISSING, BlockerStatus.TIMED_OUT, BlockerStatus.LACKING)


class Blocker(NamedTuple):
    """The partition of a timeline that holds this instant."""

    timeline: Timeline
    instant_us: int
    taint: BlockerStatus | None = None
    """Set if it has succeeded, and only its taint stands in the way."""
    lacking_key: str | None = None
    """Set if the pipeline lacks the key that is needed. Empty if any would do, and it has none."""

    @property
    def pipeline(self) -> Pipeline:
        return self.timeline.pipeline

    @property
    def open_run(self) -> Run | None:
        return next(self.timeline.open_runs.overlapping(self.instant_us, self.instant_us + 1), None)

    def status(self) -> tuple[BlockerStatus, Backfill | None]:
        """Where that partition stands, and the backfill that has it in hand."""
        if self.taint or self.lacking_key is not None:
            return self.taint or BlockerStatus.LACKING, None
        timeline, span = self.timeline, (self.instant_us, self.instant_us + 1)
        for _, _, backfill in timeline.in_flight(*span):
            return (
                BlockerStatus.BLOCKED if backfill and backfill.blocked else BlockerStatus.UNDER_WAY,
                backfill,
            )
        if timeline.partial.overlaps(*span):
            return BlockerStatus.PARTIAL, None
        if timeline.failed.overlaps(*span):
            return BlockerStatus.FAILED, None
        if timeline.given_up.overlaps(*span):
            return BlockerStatus.TIMED_OUT, None
        is_retired = timeline.until_us is not None and self.instant_us >= timeline.until_us
        return BlockerStatus.LACKING if is_retired else BlockerStatus.MISSING, None

    def describe(self, status: BlockerStatus | None = None) -> str:
        if self.lacking_key is not None:
            key = f"no key {quoted(self.lacking_key)}" if self.lacking_key else "no keys yet"
            return f"{self.pipeline.name}, which has {key}"
        return f"{self.timeline.name_of(self.instant_us)}, which {(status or self.status()[0]).value}"


class _Ready(NamedTuple):
    """A stretch in which every key of a pipeline had what a dependent needs."""

    position: int
    start_us: int
    end_us: int
    excused_until_us: int

    def covers(self, source: Pipeline, start_us: int, end_us: int, excused_until_us: int) -> bool:
        is_inside = self.start_us <= start_us and end_us <= self.end_us
        return (
            is_inside
            and self.position == source.changed_position
            and self.excused_until_us <= excused_until_us
        )


_READY_MARGIN = 500
_ready: WeakKeyDictionary[Pipeline, _Ready] = WeakKeyDictionary()


def find_blocker(state: State, run: Run) -> Blocker | None:
    timeline, config = run.timeline, run.timeline.config
    for item in config.inputs if run.partitions else ():
        source = state.pipelines[item.name]
        span = span_read(config, item, source, run.start_us, run.end_us)
        # A window does not wait for what came before its upstream, but a run always needs its own interval.
        excused_until_us = run.start_us if item.before_us or item.offset else EARLIEST
        if source is timeline.pipeline:
            blocker = _unready(timeline, *span)
            if blocker and run.first and blocker.status()[0] in _NEVER_RUN:
                continue
        elif source.config.is_keyed and not (timeline.key in source.keys if timeline.key else source.keys):
            blocker = Blocker(source.unkeyed, span[0], lacking_key=timeline.key)
        elif source.config.is_keyed and not timeline.key:
            blocker = _any_key_unready(source, *span, excused_until_us)
        else:
            [own] = timelines_read(timeline, source)
            blocker = _unready(own, *span, _awaited_from(own, excused_until_us))
        if not blocker and (backfill := run.origin.backfill) and backfill.plan.parent_id:
            blocker = _timed_out(timeline, source, *span)
        if blocker:
            return blocker
    return None


def _timed_out(reader: Timeline, source: Pipeline, start_us: int, end_us: int) -> Blocker | None:
    """`--downstream` is for the new data, so the old data that a timed-out rerun left will not do."""
    for timeline in timelines_read(reader, source) if source.config.definition.has_wait_for else ():
        for at_us, _ in timeline.given_up.within(start_us, end_us) if timeline.retired_at_us is None else ():
            return Blocker(timeline, at_us)
    return None


def has_failures_upstream(state: State, pipeline: Pipeline) -> bool:
    """Whether it, or anything that it depends on however indirectly, has a failed partition."""
    names = [pipeline.name]
    for name in names:  # It grows while it is walked.
        names += [other for other in state.pipelines[name].config.definition.upstream if other not in names]
    return any(
        timeline.failed or timeline.given_up for name in names for timeline in state.pipelines[name].timelines
    )


def root_cause(state: State, blocker: Blocker, known: dict[Blocker, Blocker]) -> Blocker:
    """Follow scheduled and manual runs that wait in their turn. Unlike backfills, those never pause."""
    path = []
    while blocker not in known:
        path.append(blocker)
        run = blocker.open_run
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


def _any_key_unready(source: Pipeline, start_us: int, end_us: int, excused_until_us: int) -> Blocker | None:
    """Looking at every key is slow, so the stretch around the answer is kept until the pipeline changes."""
    known = _ready.get(source)
    if known and known.covers(source, start_us, end_us, excused_until_us):
        return None
    margin_us = _READY_MARGIN * (end_us - start_us)
    low_us, high_us = start_us - margin_us, end_us + margin_us
    # The last key is the last to run, so a run that is parked on it is seldom woken in vain.
    for timeline in reversed(source.keys.values()):
        first_us = EARLIEST if timeline.start_us is None else source.grid.ceil(timeline.start_us)
        until_us = LATEST if timeline.until_us is None else timeline.until_us
        awaited_us = max(timeline.awaited_from_us, _awaited_from(timeline, excused_until_us))
        if not _unready(timeline, max(low_us, first_us), min(high_us, until_us), awaited_us):
            continue
        if blocker := _unready(timeline, max(start_us, first_us), min(end_us, until_us), awaited_us):
            return blocker
        if _unready(timeline, max(low_us, first_us), min(start_us, until_us), awaited_us):
            low_us = start_us
        high_us = min(
            _unfit(timeline, max(end_us, first_us), min(high_us, until_us), awaited_us), default=high_us
        )
    _ready[source] = _Ready(source.changed_position, low_us, high_us, excused_until_us)
    return None


def _awaited_from(timeline: Timeline, excused_until_us: int) -> int:
    """Missing partitions are excused up to the timeline's start, and no further than asked."""
    if excused_until_us == EARLIEST:
        return EARLIEST
    if (first_us := timeline.expected_from_us) > EARLIEST:
        return min(timeline.pipeline.grid.ceil(first_us), excused_until_us)
    return min(
        timeline.earliest_us, LATEST if timeline.cursor_us is None else timeline.cursor_us, excused_until_us
    )


def _unready(
    timeline: Timeline, start_us: int, end_us: int, awaited_from_us: int = EARLIEST
) -> Blocker | None:
    """A partition in a span that has not succeeded, passing over missing ones before they are awaited.

    Partitions tile time, so all that overlap a span have succeeded exactly when its every instant has.
    """
    return next(
        (Blocker(timeline, at_us) for at_us in _unfit(timeline, start_us, end_us, awaited_from_us)), None
    )


def _unfit(timeline: Timeline, start_us: int, end_us: int, awaited_from_us: int) -> Iterator[int]:
    """An instant of each stretch that has not succeeded, failures first."""
    if start_us >= end_us:
        return
    for spans in (timeline.failed, timeline.partial):
        if spans:
            yield from (unfit_us for unfit_us, _ in spans.within(start_us, end_us))
    if timeline.pipeline.unfinished or timeline.pipeline.backfills:
        yield from (busy_us for busy_us, _, _ in timeline.in_flight(start_us, end_us))
    if gap := timeline.attempted.gap(max(start_us, awaited_from_us), end_us):
        yield gap[0]
