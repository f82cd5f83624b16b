"""What is tainted in one pipeline, and how much of it can be rerun now."""

from collections import Counter
from dataclasses import dataclass, field

from run_ledger_server.domain.partitions.history import Interval, Partition, code_of, read_page
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST
from run_ledger_server.domain.time.spans import SpanSet


@dataclass
class Assessment:
    pipeline: Pipeline
    tainted: SpanSet = field(default_factory=SpanSet)
    partitions: int = 0
    runs: int = 0
    """One for each partition and each set of overrides that wrote it."""
    bad_versions: Counter[str] = field(default_factory=Counter)
    unplaced: Counter[str] = field(default_factory=Counter)

    ready: dict[str, SpanSet] = field(default_factory=dict)
    """What can be rerun now, by overrides. A partition has one set here, and its others wait for a later round."""
    in_flight_us: int | None = None
    """A partition whose unfinished run may mend it, and must end before it is looked at again."""
    tainted_inputs: dict[str, int] = field(default_factory=dict)
    """For each pipeline, a tainted partition that one of these waits for."""
    tried: int = 0
    not_due: int = 0

    @property
    def is_clean(self) -> bool:
        return not self.partitions and not self.unplaced


def assess(taint: Taint, pipeline: Pipeline, own_backfills: set[int], now_us: int) -> Inquiry[Assessment]:
    """What one of `own_backfills` has run is not ready again, or a job that fails would be run for ever."""
    found = Assessment(pipeline)
    mended: set[Interval] = set()
    start_us: int | None = EARLIEST
    if not (taint.bad.in_force(pipeline.name) or taint.inputs(pipeline)):
        return found
    while start_us is not None:
        partitions, start_us = yield from read_page(pipeline, start_us)
        yield from taint.mark(pipeline, partitions)
        for interval, partition in sorted(partitions.items()):
            found.unplaced.update(partition.unplaced_versions)
            if partition.tainted_writes:
                _count(taint, found, interval, partition)
                _place(taint, found, interval, partition, own_backfills, mended, now_us)
    return found


def _count(taint: Taint, found: Assessment, interval: Interval, partition: Partition) -> None:
    found.tainted.add(*interval)
    found.partitions += 1
    found.runs += len({write.overrides_json for write in partition.tainted_writes})
    codes = {code for write in partition.tainted_writes for code in code_of(write)}
    found.bad_versions.update(
        {code.version for code in codes if taint.bad.matches(found.pipeline.name, code)}
    )


def _place(
    taint: Taint,
    found: Assessment,
    interval: Interval,
    partition: Partition,
    own_backfills: set[int],
    mended: set[Interval],
    now_us: int,
) -> None:
    """`mended` are the partitions that this round leaves clean, which the next under `depends_on_past` may follow."""
    pipeline = found.pipeline
    inputs = taint.tainted_inputs(pipeline, *interval)
    blocker = next((item for item in inputs if item[0] is not pipeline or item[1] not in mended), None)
    needed = {write.overrides_json or "" for write in partition.tainted_writes}
    untried = needed - {
        write.overrides_json or "" for write in partition.writes if write.backfill_id in own_backfills
    }
    if blocker:
        source, (start_us, _) = blocker
        found.tainted_inputs.setdefault(source.name, start_us)
    elif partition.activity or pipeline.is_in_flight(*interval):
        found.in_flight_us = found.in_flight_us or interval[0]
    elif not untried:
        found.tried += 1
    elif not isinstance(pipeline.config.schedule, Grid) or interval[1] > pipeline.due_before(now_us):
        found.not_due += 1
    else:
        found.ready.setdefault(min(untried), SpanSet()).add(*interval)
        if len(needed) == 1:
            mended.add(interval)
