"""Which partitions hold data whose input has changed since it was written."""

from bisect import bisect_left

from run_ledger_server.domain.partitions.history import (
    Interval,
    Moment,
    Partition,
    fold,
    windows,
)
from run_ledger_server.domain.questions import NOW, Inquiry, Invalidations
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline


def mark_stale(
    state: State, pipeline: Pipeline, partitions: dict[Interval, Partition], as_of: int = NOW
) -> Inquiry[None]:
    """Stale is what was invalidated, or had an upstream partition succeed, after its data's attempt started."""
    written = sorted(interval for interval, partition in partitions.items() if partition.writes)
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
        for window in windows(upstream, start_us, end_us):
            for interval, source in fold((yield window), as_of).items():
                if source.success_started:
                    mark(*interval, source.success_ended)
