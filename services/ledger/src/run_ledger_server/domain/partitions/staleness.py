"""Which partitions hold data whose input has changed since it was written."""

from bisect import bisect_left
from collections.abc import Iterable

from run_ledger_server.domain.partitions.history import Interval, Moment, Partition, read_partitions
from run_ledger_server.domain.questions import NOW, Inquiry, Invalidations
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid


def mark_stale(
    state: State, pipeline: Pipeline, partitions: dict[Interval, Partition], as_of: int = NOW
) -> Inquiry[None]:
    """Stale is what was invalidated, or had an upstream partition succeed, after its data's attempt started."""
    written = sorted(interval for interval, partition in partitions.items() if partition.writers)
    if not written:
        return
    start_us, end_us = written[0][0], max(end for _, end in written)
    longest_us = max(end - start for start, end in written)

    def mark(start_us: int, end_us: int, changed: Moment) -> None:
        for interval in written[
            bisect_left(written, (start_us - longest_us,)) : bisect_left(written, (end_us,))
        ]:
            partition = partitions[interval]
            if interval[1] > start_us and changed > (partition.success_started or partition.started):
                partition.stale = True

    for invalidation in (yield Invalidations(pipeline.name, start_us, end_us)):
        if invalidation.position <= as_of:
            mark(invalidation.start_us, invalidation.end_us, (invalidation.time_us, invalidation.position))
    for name in pipeline.config.definition.upstream:
        upstream = state.pipelines[name]
        for low_us, high_us in _pages(upstream, start_us, end_us):
            for interval, source in (yield from read_partitions(upstream, low_us, high_us, as_of)).items():
                if source.success_started:
                    mark(*interval, source.success_ended)


def _pages(pipeline: Pipeline, start_us: int, end_us: int) -> Iterable[Interval]:
    """An upstream may tick far more often, so its history is read a bounded piece at a time."""
    schedule = pipeline.config.schedule
    assert isinstance(schedule, Grid)
    start_us, end_us = max(start_us, pipeline.timeline.earliest_us), min(end_us, pipeline.timeline.latest_us)
    stride_us = 2_000 * schedule.usual_step_us
    return ((low_us, min(low_us + stride_us, end_us)) for low_us in range(start_us, end_us, stride_us))
