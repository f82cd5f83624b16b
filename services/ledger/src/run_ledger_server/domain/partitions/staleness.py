"""Which partitions hold data whose input has changed since it was written."""

from bisect import bisect_left
from functools import partial

from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.partitions.history import (
    Interval,
    Moment,
    Partition,
    fold,
    for_each,
    history_of,
    pages,
)
from run_ledger_server.domain.questions import NOW, Inquiry, Invalidations
from run_ledger_server.domain.state.inputs import span_read, span_reading, timelines_read
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.timeline import Timeline


def mark_stale(
    state: State,
    timeline: Timeline,
    partitions: dict[Interval, Partition],
    as_of: int = NOW,
    config: PipelineConfig | None = None,
) -> Inquiry[None]:
    """Stale is what was invalidated, or had an upstream partition succeed, after its data's attempt started."""
    config = config or timeline.config
    if not config.inputs and not timeline.invalidated:
        return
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
                partition.stale_position = max(partition.stale_position, changed[1])

    if timeline.invalidated.overlaps(start_us, end_us):
        for invalidation in (yield Invalidations(history_of(timeline, start_us, end_us))):
            if invalidation.position <= as_of:
                mark(
                    invalidation.start_us, invalidation.end_us, (invalidation.time_us, invalidation.position)
                )
    for item in config.inputs:
        if (source := state.recorded_as(item.name)) is not timeline.pipeline:
            low_us, high_us = span_read(config, item, source, start_us, end_us)
            latest: dict[Interval, Moment] = {}
            note = partial(_note_successes, latest, low_us, high_us, as_of)
            yield from for_each(timelines_read(timeline, source), note, high_us - low_us)
            for interval, ended in latest.items():
                mark(*span_reading(config, item, source, *interval), ended)


def _note_successes(
    latest: dict[Interval, Moment], start_us: int, end_us: int, as_of: int, source: Timeline
) -> Inquiry[None]:
    for page in pages(source, start_us, end_us):
        for interval, partition in fold((yield page), as_of).items():
            if partition.success_started:
                latest[interval] = max(partition.success_ended, latest.get(interval, partition.success_ended))
