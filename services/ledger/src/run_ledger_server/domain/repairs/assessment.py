"""What is tainted in one pipeline, and how much of it can be rerun now."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial

from run_ledger.v1.terms_pb2 import RepairSpec
from run_ledger_server.domain.dispatch.dependencies import Blocker
from run_ledger_server.domain.partitions.history import Interval, Partition, code_of, for_each, read_page
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.partitions.totals import cells_in_doubt
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.key_sets import numbers_in
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import ALL_TIME
from run_ledger_server.domain.time.spans import SpanSet


@dataclass
class Assessment:
    pipeline: Pipeline
    tainted: dict[str, SpanSet] = field(default_factory=dict)
    """By key."""
    partitions: int = 0
    runs: int = 0
    """One for each partition and each set of overrides that wrote it."""
    bad_versions: Counter[str] = field(default_factory=Counter)
    unplaced: Counter[str] = field(default_factory=Counter)

    ready: dict[str, dict[Timeline, SpanSet]] = field(default_factory=dict)
    """What can be rerun now, by overrides. A partition has one set here, and its others wait for a later round."""
    in_flight: Blocker | None = None
    """A partition whose unfinished run may mend it, and must end before it is looked at again."""
    tainted_inputs: dict[str, Blocker] = field(default_factory=dict)
    """For each pipeline, a tainted partition that one of these waits for."""
    tried: int = 0
    not_due: int = 0
    without_key: int = 0

    @property
    def is_clean(self) -> bool:
        return not self.partitions and not self.unplaced


def covered(spec: RepairSpec, pipeline: Pipeline) -> list[Timeline]:
    if spec.keys and pipeline.keys:
        return [pipeline.keys[key] for key in spec.keys if key in pipeline.keys]
    return pipeline.timelines


def assess(
    taint: Taint, spec: RepairSpec, pipeline: Pipeline, own_backfills: set[int], now_us: int
) -> Inquiry[Assessment]:
    """What one of `own_backfills` has run is not ready again, or a job that fails would be run for ever."""
    found, mended = Assessment(pipeline), defaultdict[Timeline, set[Interval]](set)

    def add(from_us: int, until_us: int, timeline: Timeline) -> Inquiry[None]:
        start_us: int | None = from_us
        while start_us is not None:
            partitions, start_us = yield from read_page(timeline, start_us, until_us)
            yield from taint.mark(timeline, partitions)
            for interval, partition in sorted(partitions.items()):
                found.unplaced.update(partition.unplaced_versions)
                if partition.tainted_writes:
                    found.tainted.setdefault(timeline.key, SpanSet()).add(*interval)
                    _count(taint, found, partition)
                    _place(
                        taint, found, timeline, interval, partition, own_backfills, mended[timeline], now_us
                    )

    if taint.may_reach(pipeline):
        by_number = {timeline.number: timeline for timeline in covered(spec, pipeline)}
        cells = yield from cells_in_doubt(
            taint, pipeline, list(by_number.values()), ALL_TIME, with_stale=False
        )
        for start_us, end_us, keys in cells:  # In order of time, which `mended` needs.
            timelines = [by_number[number] for number in numbers_in(keys)]
            yield from for_each(timelines, partial(add, start_us, end_us), end_us - start_us)
    return found


def _count(taint: Taint, found: Assessment, partition: Partition) -> None:
    found.partitions += 1
    found.runs += len({write.overrides_json for write in partition.tainted_writes})
    codes = {code for write in partition.tainted_writes for code in code_of(write)}
    found.bad_versions.update(
        {code.version for code in codes if taint.bad.matches(found.pipeline.name, code)}
    )


def _place(
    taint: Taint,
    found: Assessment,
    timeline: Timeline,
    interval: Interval,
    partition: Partition,
    own_backfills: set[int],
    mended: set[Interval],
    now_us: int,
) -> None:
    """`mended` are the partitions that this round leaves clean, which the next under `depends_on_past` may follow."""
    config = timeline.config
    inputs = taint.tainted_inputs(timeline, *interval)
    blocker = next((item for item in inputs if item[0] is not timeline or item[1] not in mended), None)
    needed = {write.overrides_json or "" for write in partition.tainted_writes}
    untried = needed - {
        write.overrides_json or ""
        for write in (*partition.writes, *partition.unstarted)
        if write.backfill_id in own_backfills
    }
    if blocker:
        source, (start_us, _) = blocker
        found.tainted_inputs.setdefault(source.pipeline.name, Blocker(source, start_us))
    elif partition.activity or timeline.is_in_flight(*interval):
        found.in_flight = found.in_flight or Blocker(timeline, interval[0])
    elif not untried:
        found.tried += 1
    elif config.is_keyed and not timeline.key:
        found.without_key += 1
    elif not isinstance(config.schedule, Grid) or interval[1] > config.due_before(now_us):
        found.not_due += 1
    else:
        found.ready.setdefault(min(untried), {}).setdefault(timeline, SpanSet()).add(*interval)
        if len(needed) == 1:
            mended.add(interval)
