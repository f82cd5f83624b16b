"""Which partitions may hold what bad code wrote, or what was computed from that.

An attempt is tainted if its code is revoked, or if one of its inputs was tainted at any time while it ran. So for
each input this works out the periods in which its partitions were tainted, judged by the revocations of today.
The doubt about a version that cannot be placed flows in the same way.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple, TypeVar

from sortedcontainers import SortedDict

from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.config.pipeline import Input
from run_ledger_server.domain.partitions.history import (
    Interval,
    Moment,
    Partition,
    as_it_stood,
    code_of,
    fold,
    for_each,
    pages,
    replaces,
)
from run_ledger_server.domain.questions import NEVER, History, HistoryRow, Inquiry
from run_ledger_server.domain.state.attempt import MARKED
from run_ledger_server.domain.state.code_version import JobCode, Revocation
from run_ledger_server.domain.state.inputs import span_read, timelines_read
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST
from run_ledger_server.domain.time.spans import SpanSet

T = TypeVar("T")
_FOR_EVER: Moment = (NEVER, NEVER)
_Known = dict[Pipeline, dict[str, SortedDict[Interval, T]]]
"""By pipeline, then by key. Only keys that have anything are in it."""


class _Period(NamedTuple):
    since: Moment
    until: Moment

    def includes_part_of(self, row: HistoryRow) -> bool:
        """A batch mends its own previous partition, so a period that it ends does not count."""
        started, ended = (row.started_at_us, row.fence), _end_of(row)
        return (
            self.since < ended and started < self.until and (self.until != ended or self.until == _FOR_EVER)
        )


class DeclaredInput(NamedTuple):
    input: Input
    pipeline: Pipeline
    until_position: int
    """Attempts that started after this no longer read it."""


class Taint:
    """Answers for one moment. It keeps what it has read, so one serves a whole request."""

    def __init__(self, bad: BadCode) -> None:
        self.bad, self._state = bad, bad.state
        self._inputs: dict[str, list[DeclaredInput]] = {}
        self._read: dict[Timeline, SpanSet] = defaultdict(SpanSet)
        self._inherited_read: dict[Pipeline, SpanSet] = defaultdict(SpanSet)
        """Where the inputs have been read of what a pipeline wrote before it had keys."""
        self._periods: _Known[list[_Period]] = defaultdict(dict)
        self._doubts: _Known[dict[str, list[_Period]]] = defaultdict(dict)
        """The periods in which a partition rested on each version that cannot be placed."""

    def may_reach(self, pipeline: Pipeline) -> bool:
        return bool(self.inputs(pipeline) or self.bad.in_force(pipeline.name))

    def mark(self, timeline: Timeline, partitions: dict[Interval, Partition]) -> Inquiry[None]:
        """Fill in each partition's tainted writes and unplaced versions."""
        if not partitions or not self.may_reach(timeline.pipeline):
            return
        yield from self.read_inputs(timeline, min(partitions)[0], max(end_us for _, end_us in partitions))
        for partition in partitions.values():
            writes = partition.writes
            partition.tainted_writes = tuple(
                row for row in writes if self._is_tainted(timeline, row, flowing=False)
            )
            partition.unplaced_versions = tuple(
                {v: None for row in writes for v in self._unplaced(timeline, row)}
            )

    def inputs(self, pipeline: Pipeline) -> list[DeclaredInput]:
        """Those from which taint could reach it."""
        if pipeline.name not in self._inputs:
            declared = self._declared_inputs(pipeline)
            self._inputs[pipeline.name] = [item for item in declared if self._may_spread(item.pipeline)]
        return self._inputs[pipeline.name]

    def sources(self, pipeline: Pipeline) -> list[Pipeline]:
        """The pipeline, and all that it depends or has depended on, however indirectly."""
        found = {pipeline.name: pipeline}
        for current in (queue := [pipeline]):  # It grows while it is walked.
            for item in self._declared_inputs(current):
                if item.pipeline.name not in found:
                    queue.append(found.setdefault(item.pipeline.name, item.pipeline))
        return queue

    def input_spans(
        self, timeline: Timeline, start_us: int, end_us: int
    ) -> Iterator[tuple[DeclaredInput, int, int]]:
        """What a run over this span reads, of the inputs from which taint could reach it."""
        for item in self.inputs(timeline.pipeline):
            yield item, *span_read(timeline.config, item.input, item.pipeline, start_us, end_us)

    def read_inputs(
        self, timeline: Timeline, start_us: int, end_us: int, readers: tuple[Timeline, ...] = ()
    ) -> Inquiry[None]:
        for item, low_us, high_us in self.input_spans(timeline, start_us, end_us):
            source = item.pipeline
            high_us = end_us if source is timeline.pipeline else high_us
            read = timelines_read(timeline, source)
            if timeline.key and source is not timeline.pipeline and _follows_unkeyed(read[0]):
                read = [*read, source.unkeyed]
            yield from self.read(read, low_us, high_us, readers)
        if timeline.inherits:
            yield from self._read_inherited_inputs(timeline.pipeline, start_us, end_us, readers)

    def tainted_inputs(
        self, timeline: Timeline, start_us: int, end_us: int
    ) -> Iterator[tuple[Timeline, Interval]]:
        """The tainted partitions that a run over this span would read now. `read_inputs` must have come first."""
        for item, low_us, high_us in self.input_spans(timeline, start_us, end_us):
            only = _only_timeline_read(timeline, item.pipeline)
            for key, interval, periods in _overlapping(self._periods, item.pipeline, only, low_us, high_us):
                if item.until_position == NEVER and periods[-1].until == _FOR_EVER:
                    yield item.pipeline.timeline(key), interval

    def read(
        self, timelines: list[Timeline], start_us: int, end_us: int, readers: tuple[Timeline, ...] = ()
    ) -> Inquiry[None]:
        """Work out when the partitions in these bounds were tainted, for the readers that led here."""

        def read_one(timeline: Timeline) -> Inquiry[None]:
            reads_itself = any(item.pipeline is timeline.pipeline for item in self.inputs(timeline.pipeline))
            while (
                gap := self._read[timeline].gap(EARLIEST if reads_itself else start_us, end_us)
            ) is not None:
                for page in pages(timeline, *gap):
                    yield from self._read_page(timeline, page, (*readers, timeline))
                self._read[timeline].add(*gap)

        # A dependency that was later reversed would lead in a circle.
        yield from for_each([item for item in timelines if item not in readers], read_one, end_us - start_us)

    def first_unread(self, timeline: Timeline, start_us: int, end_us: int) -> int | None:
        return self._read[timeline].first_gap(start_us, end_us)

    def forget(self, timeline: Timeline, start_us: int, end_us: int) -> None:
        """These partitions have had another attempt."""
        self._read[timeline].remove(start_us, end_us)

    def may_reach_the_past(self, running: Iterable[Run], changes: dict[Pipeline, Endings]) -> bool:
        """Whether the input of an attempt that was running has changed.

        That can taint the attempt from its start, and so whatever had read it by then, however far downstream.
        """
        for run in running:
            for item, start_us, end_us in self.input_spans(run.timeline, run.start_us, run.end_us):
                if changed := changes.get(item.pipeline):
                    read = timelines_read(run.timeline, item.pipeline)
                    keys = [read[0].key] if len(read) == 1 else changed
                    if any(key in changed and changed[key].overlaps(start_us, end_us) for key in keys):
                        return True
        return False

    def _read_inherited_inputs(
        self, pipeline: Pipeline, start_us: int, end_us: int, readers: tuple[Timeline, ...]
    ) -> Inquiry[None]:
        """Its attempts from before it had keys read every key. This is done once for all that inherit them."""
        unkeyed, done = pipeline.unkeyed, self._inherited_read[pipeline]
        if gap := done.gap(max(start_us, unkeyed.earliest_us), min(end_us, unkeyed.latest_us)):
            for item, low_us, high_us in self.input_spans(unkeyed, gap[0], end_us):
                if item.pipeline is not pipeline:
                    yield from self.read(item.pipeline.timelines, low_us, high_us, readers)
            done.add(gap[0], end_us)

    def _read_page(self, timeline: Timeline, page: History, readers: tuple[Timeline, ...]) -> Inquiry[None]:
        rows, as_of = (yield page.widened()), self.bad.as_of
        attempts: dict[Interval, list[HistoryRow]] = defaultdict(list)
        for row in rows:
            counts = row.partition_status and (row.ended_position if row.external else row.fence) <= as_of
            if counts and row.start_us < page.end_us:
                attempts[row.start_us, row.end_us].append(as_it_stood(row, as_of))
        if not attempts:
            return
        yield from self.read_inputs(
            timeline, min(attempts)[0], max(end_us for _, end_us in attempts), readers
        )

        folded = cache(partial(fold, rows, as_of))
        is_tainted = partial(self._is_tainted, timeline, flowing=True)
        for interval, own in sorted(attempts.items()):  # In order, since each may depend on the one before.
            _put(self._periods, timeline, interval, _periods_with(own, list(map(is_tainted, own)), folded))
            unplaced = [set(self._unplaced(timeline, row)) for row in own]
            doubts = {
                version: _periods_with(own, [version in each for each in unplaced], folded)
                for version in sorted(set[str]().union(*unplaced))
            }
            _put(self._doubts, timeline, interval, doubts)

    def _is_tainted(self, timeline: Timeline, row: HistoryRow, *, flowing: bool) -> bool:
        """With `flowing`, only by the revocations whose taint spreads."""
        if row.exempt_through == MARKED:
            return False
        for code in code_of(row):
            for revocation, unplaced_since_us in self.bad.matches(timeline.pipeline.name, code):
                if (
                    unplaced_since_us is None
                    and _applies(revocation, row, code)
                    and (revocation.flows or not flowing)
                ):
                    return True
        read = self._read_by(self._periods, timeline, row)
        return any(period.includes_part_of(row) for periods in read for period in periods)

    def _unplaced(self, timeline: Timeline, row: HistoryRow) -> Iterator[str]:
        for code in code_of(row):
            for revocation, since_us in self.bad.matches(timeline.pipeline.name, code):
                if since_us is not None and _applies(revocation, row, code) and _end_of(row)[0] >= since_us:
                    yield code.version
        if row.exempt_through != MARKED:
            for doubts in self._read_by(self._doubts, timeline, row):
                for version, periods in doubts.items():
                    if any(period.includes_part_of(row) for period in periods):
                        yield version

    def _read_by(self, known: _Known[T], timeline: Timeline, row: HistoryRow) -> Iterator[T]:
        """What is known of the partitions that an attempt read."""
        for item in self.inputs(timeline.pipeline):
            if row.fence < item.until_position and known.get(item.pipeline):
                span = span_read(timeline.config, item.input, item.pipeline, row.start_us, row.end_us)
                only = _only_timeline_read_by(row, timeline, item.pipeline)
                for _, _, value in _overlapping(known, item.pipeline, only, *span):
                    yield value

    def _declared_inputs(self, pipeline: Pipeline) -> list[DeclaredInput]:
        """An input that was added later counts for older attempts too, since the job may have read it all along."""
        as_of, until = self.bad.as_of, dict[Input, int]()
        for period in pipeline.input_periods:
            if period.added_position <= as_of:
                removed = period.removed_position
                until[period.input] = NEVER if removed is None or removed > as_of else removed
        return [
            DeclaredInput(item, self._state.pipelines[item.name], position)
            for item, position in until.items()
        ]

    def _may_spread(self, pipeline: Pipeline) -> bool:
        return any(item.flows for source in self.sources(pipeline) for item in self.bad.in_force(source.name))


def was_written_between(row: HistoryRow, after_us: int, before_us: int) -> bool:
    return row.started_at_us < before_us and _end_of(row)[0] >= after_us


def _put(known: _Known[T], timeline: Timeline, interval: Interval, value: T) -> None:
    by_key, key = known[timeline.pipeline], timeline.key
    if value:
        (by_key[key] if key in by_key else by_key.setdefault(key, SortedDict()))[interval] = value
    elif key in by_key:
        by_key[key].pop(interval, None)


def _only_timeline_read(reader: Timeline, source: Pipeline) -> Timeline | None:
    """None if it reads every key."""
    return timelines_read(reader, source)[0] if reader.key or not source.keys else None


def _only_timeline_read_by(row: HistoryRow, timeline: Timeline, source: Pipeline) -> Timeline | None:
    """The same for an attempt, which may have run before either pipeline had its key."""
    reader = timeline if row.key or source is timeline.pipeline else timeline.pipeline.unkeyed
    only = _only_timeline_read(reader, source)
    if only and only is not timeline and _follows_unkeyed(only) and row.fence < only.added_position:
        return source.unkeyed
    return only


def _follows_unkeyed(timeline: Timeline) -> bool:
    """Whether it is a key whose readers may have read, before it came, data that it did not inherit."""
    return bool(timeline.key) and not timeline.inherits and timeline.pipeline.unkeyed.has_history


def _overlapping(
    known: _Known[T], source: Pipeline, only: Timeline | None, start_us: int, end_us: int
) -> Iterator[tuple[str, Interval, T]]:
    by_key = known[source]
    # Far fewer keys have anything than the source has.
    for key in [only.key] if only else filter(None, by_key):
        if own := by_key.get(key):
            for interval in own.irange((start_us - source.longest_run_us, 0), (end_us, EARLIEST)):
                if interval[1] > start_us:
                    yield key, interval, own[interval]


def _periods_with(
    attempts: list[HistoryRow], chosen: list[bool], partitions: Callable[[], dict[Interval, Partition]]
) -> list[_Period]:
    """When one partition held anything that the chosen ones of its attempts wrote."""
    periods, standing = list[_Period](), list[HistoryRow]()
    for row, is_chosen in zip(attempts, chosen, strict=True):
        had_any = bool(standing)
        standing = [earlier for earlier in standing if not replaces(row, earlier)]
        if is_chosen:
            standing.append(row)
        if standing and not had_any:
            periods.append(_Period((row.started_at_us, row.fence), _FOR_EVER))
        elif had_any and not standing:
            periods[-1] = periods[-1]._replace(until=_end_of(row))
    interval = attempts[0].start_us, attempts[0].end_us
    if standing and not partitions()[interval].writes:
        periods[-1] = periods[-1]._replace(until=_replaced_at(interval, partitions()))
    return periods


def _applies(revocation: Revocation, row: HistoryRow, code: JobCode) -> bool:
    """A person's choice of code excuses that code, and no other that was deployed while it ran."""
    after_us, before_us = revocation.written_after_us, revocation.written_before_us
    in_time = after_us is None or before_us is None or was_written_between(row, after_us, before_us)
    is_chosen = code.fingerprint == (row.fingerprint or row.code_version)
    return in_time and not (is_chosen and revocation.position <= row.exempt_through)


def _end_of(row: HistoryRow) -> Moment:
    return _FOR_EVER if row.ended_position == NEVER else (row.ended_at_us, row.ended_position)


def _replaced_at(interval: Interval, partitions: dict[Interval, Partition]) -> Moment:
    """When the partitions of a later schedule had covered this one."""
    start_us, end_us = interval
    return max(
        item.success_ended
        for (low_us, high_us), item in partitions.items()
        if low_us < end_us and high_us > start_us
    )
