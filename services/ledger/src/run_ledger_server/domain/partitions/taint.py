"""Which partitions may hold what bad code wrote, or what was computed from that.

An attempt is tainted if its code is revoked, or if one of its inputs was tainted at any time while it ran. So for
each input this works out the periods in which its partitions were tainted, judged by the revocations of today.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sortedcontainers import SortedDict

from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.partitions.history import (
    Interval,
    Moment,
    Partition,
    as_it_stood,
    code_of,
    fold,
    replaces,
    windows,
)
from run_ledger_server.domain.questions import NEVER, History, HistoryRow, Inquiry
from run_ledger_server.domain.state.attempt import MARKED
from run_ledger_server.domain.state.code_version import Revocation
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import EARLIEST
from run_ledger_server.domain.time.spans import SpanSet

_FOR_EVER: Moment = (NEVER, NEVER)


class _Period(NamedTuple):
    since: Moment
    until: Moment


class Input(NamedTuple):
    pipeline: Pipeline
    until_position: int
    """Attempts that started after this no longer read it."""


class Taint:
    """Answers for one moment. It keeps what it has read, so one serves a whole request."""

    def __init__(self, bad: BadCode) -> None:
        self.bad, self._state = bad, bad.state
        self._inputs: dict[str, list[Input]] = {}
        self._read: dict[str, SpanSet] = defaultdict(SpanSet)
        self._periods: dict[str, SortedDict[Interval, list[_Period]]] = defaultdict(SortedDict)
        self._reading: set[str] = set()

    def mark(self, pipeline: Pipeline, partitions: dict[Interval, Partition]) -> Inquiry[None]:
        """Fill in each partition's tainted writes and unplaced versions."""
        if not partitions or not (self.inputs(pipeline) or self.bad.in_force(pipeline.name)):
            return
        yield from self.read_inputs(pipeline, min(partitions)[0], max(end_us for _, end_us in partitions))
        for partition in partitions.values():
            writes = partition.writes
            partition.tainted_writes = tuple(
                row for row in writes if self._is_tainted(pipeline, row, flowing=False)
            )
            partition.unplaced_versions = tuple(
                {v: None for row in writes for v in self._unplaced(pipeline, row)}
            )

    def inputs(self, pipeline: Pipeline) -> list[Input]:
        """The pipelines from which taint could reach it. Itself stands for the partition before."""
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

    def input_spans(self, pipeline: Pipeline, start_us: int, end_us: int) -> Iterator[tuple[Input, int, int]]:
        """What a run over this span reads, of the inputs from which taint could reach it."""
        for item in self.inputs(pipeline):
            yield (item, start_us - 1, start_us) if item.pipeline is pipeline else (item, start_us, end_us)

    def read_inputs(self, pipeline: Pipeline, start_us: int, end_us: int) -> Inquiry[None]:
        for item in self.inputs(pipeline):
            yield from self.read(item.pipeline, start_us, end_us)

    def tainted_inputs(
        self, pipeline: Pipeline, start_us: int, end_us: int
    ) -> Iterator[tuple[Pipeline, Interval]]:
        """The tainted partitions that a run over this span would read now. `read_inputs` must have come first."""
        for item, low_us, high_us in self.input_spans(pipeline, start_us, end_us):
            for interval, periods in self._overlapping(item.pipeline, low_us, high_us):
                if item.until_position == NEVER and periods[-1].until == _FOR_EVER:
                    yield item.pipeline, interval

    def read(self, pipeline: Pipeline, start_us: int, end_us: int) -> Inquiry[None]:
        """Work out when the partitions in these bounds were tainted."""
        if pipeline.name in self._reading:  # A dependency that was later reversed would lead in a circle.
            return
        if any(item.pipeline is pipeline for item in self.inputs(pipeline)):
            start_us = EARLIEST
        self._reading.add(pipeline.name)
        try:
            while (gap := self._read[pipeline.name].gap(start_us, end_us)) is not None:
                for window in windows(pipeline, *gap):
                    yield from self._read_window(pipeline, window)
                self._read[pipeline.name].add(*gap)
        finally:
            self._reading.remove(pipeline.name)

    def first_unread(self, pipeline: Pipeline, start_us: int, end_us: int) -> int | None:
        return self._read[pipeline.name].first_gap(start_us, end_us)

    def forget(self, pipeline: Pipeline, start_us: int, end_us: int) -> None:
        """These partitions have had another attempt."""
        self._read[pipeline.name].remove(start_us, end_us)

    def _read_window(self, pipeline: Pipeline, window: History) -> Inquiry[None]:
        rows, as_of = (yield window.widened()), self.bad.as_of
        attempts: dict[Interval, list[HistoryRow]] = defaultdict(list)
        for row in rows:
            counts = row.partition_status and (row.ended_position if row.external else row.fence) <= as_of
            if counts and row.start_us < window.end_us:
                attempts[row.start_us, row.end_us].append(as_it_stood(row, as_of))
        if not attempts:
            return
        yield from self.read_inputs(pipeline, min(attempts)[0], max(end_us for _, end_us in attempts))

        known, partitions = self._periods[pipeline.name], None
        for interval in sorted(attempts):  # In order, since each may depend on the one before.
            known.pop(interval, None)
            if periods := self._tainted_periods(pipeline, attempts[interval]):
                partitions = partitions or fold(rows, as_of)
                if periods[-1].until == _FOR_EVER and not partitions[interval].writes:
                    periods[-1] = periods[-1]._replace(until=_replaced_at(interval, partitions))
                known[interval] = periods

    def _tainted_periods(self, pipeline: Pipeline, attempts: list[HistoryRow]) -> list[_Period]:
        periods, tainted = list[_Period](), list[HistoryRow]()
        for row in attempts:
            was_tainted = bool(tainted)
            tainted = [earlier for earlier in tainted if not replaces(row, earlier)]
            if self._is_tainted(pipeline, row, flowing=True):
                tainted.append(row)
            if tainted and not was_tainted:
                periods.append(_Period((row.started_at_us, row.fence), _FOR_EVER))
            elif was_tainted and not tainted:
                periods[-1] = periods[-1]._replace(until=_end_of(row))
        return periods

    def _is_tainted(self, pipeline: Pipeline, row: HistoryRow, *, flowing: bool) -> bool:
        """With `flowing`, only by the revocations whose taint spreads."""
        if row.exempt_through == MARKED:
            return False
        for code in code_of(row):
            for revocation, unplaced_since_us in self.bad.matches(pipeline.name, code):
                if (
                    unplaced_since_us is None
                    and _applies(revocation, row)
                    and (revocation.flows or not flowing)
                ):
                    return True
        started, ended = (row.started_at_us, row.fence), _end_of(row)
        return any(
            # A batch mends its own previous partition, so a period that it ends does not taint it.
            since < ended and started < until and (until != ended or until == _FOR_EVER)
            for item, low_us, high_us in self.input_spans(pipeline, row.start_us, row.end_us)
            if row.fence < item.until_position
            for _, periods in self._overlapping(item.pipeline, low_us, high_us)
            for since, until in periods
        )

    def _unplaced(self, pipeline: Pipeline, row: HistoryRow) -> Iterator[str]:
        for code in code_of(row):
            for revocation, since_us in self.bad.matches(pipeline.name, code):
                if since_us is not None and _applies(revocation, row) and _end_of(row)[0] >= since_us:
                    yield code.version

    def _overlapping(
        self, pipeline: Pipeline, start_us: int, end_us: int
    ) -> Iterator[tuple[Interval, list[_Period]]]:
        if known := self._periods.get(pipeline.name):
            for interval in known.irange(
                (start_us - pipeline.timeline.longest_run_us, 0), (end_us, EARLIEST)
            ):
                if interval[1] > start_us:
                    yield interval, known[interval]

    def _declared_inputs(self, pipeline: Pipeline) -> list[Input]:
        """An input that was added later counts for older attempts too, since the job may have read it all along."""
        as_of, until = self.bad.as_of, dict[str, int]()
        for period in pipeline.input_periods:
            if period.added_position <= as_of:
                removed = period.removed_position
                until[period.name] = NEVER if removed is None or removed > as_of else removed
        return [Input(self._state.pipelines[name], position) for name, position in until.items()]

    def _may_spread(self, pipeline: Pipeline) -> bool:
        return any(item.flows for source in self.sources(pipeline) for item in self.bad.in_force(source.name))


def was_written_between(row: HistoryRow, after_us: int, before_us: int) -> bool:
    return row.started_at_us < before_us and _end_of(row)[0] >= after_us


def _applies(revocation: Revocation, row: HistoryRow) -> bool:
    after_us, before_us = revocation.written_after_us, revocation.written_before_us
    in_time = after_us is None or before_us is None or was_written_between(row, after_us, before_us)
    return in_time and revocation.position > row.exempt_through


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
