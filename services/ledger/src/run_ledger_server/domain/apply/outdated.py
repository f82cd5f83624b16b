"""Noting where partitions may have become stale, so that a count need read no others.

`partitions.staleness` decides what is. This must only never leave out a partition that it would find.
"""

from run_ledger.v1.records_pb2 import PARTITION_STATUS_SUCCEEDED
from run_ledger.v1.terms_pb2 import RUN_STATE_RUNNING
from run_ledger_server.domain.state.attempt import Attempt
from run_ledger_server.domain.state.inputs import span_reading
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import ALL_TIME


def outdate(state: State, timeline: Timeline, start_us: int, end_us: int) -> None:
    """What has been written within this span, or is being written, may be stale."""
    spans = [*timeline.attempted.within(start_us, end_us)]
    for run in timeline.open_runs.overlapping(start_us, end_us) if timeline.pipeline.running else ():
        if run.state == RUN_STATE_RUNNING:
            timeline.overtaken.add(run.start_us, run.end_us)
            spans.append((run.start_us, run.end_us))
    for span in spans:
        timeline.outdated.add(*span)
        state.changes.timelines[timeline] = None


def outdate_all(state: State, pipeline: Pipeline) -> None:
    for timeline in pipeline.timelines:
        outdate(state, timeline, *ALL_TIME)


def outdate_readers(state: State, source: Timeline, start_us: int, end_us: int) -> None:
    """After a success on this span."""
    for reader, item in state.readers.get(source.pipeline.name, ()):
        span = span_reading(reader.config, item, source.pipeline, start_us, end_us)
        if not reader.keys:
            outdate(state, reader.unkeyed, *span)
        elif source.key and source.pipeline.config.is_keyed:
            if timeline := reader.keys.get(source.key):
                outdate(state, timeline, *span)
        else:
            _outdate_every_key(state, reader, reader.on_grid(*span) if reader.is_on_one_grid else span)


def note_rewrite(run: Run, attempt: Attempt) -> None:
    """Call it once the timeline knows of the attempt's end."""
    timeline = run.timeline
    is_last = timeline.written_at_us == attempt.ended_at_us
    if timeline.overtaken.overlaps(run.start_us, run.end_us):
        timeline.overtaken.remove(run.start_us, run.end_us)
    elif is_last and attempt.partition_status == PARTITION_STATUS_SUCCEEDED:
        timeline.outdated.remove(run.start_us, run.end_us)


def _outdate_every_key(state: State, reader: Pipeline, span: tuple[int, int]) -> None:
    """A day's 1,440 minutes upstream need not each go through 10,000 keys."""
    if reader.last_outdated != (span, reader.changed_position):
        reader.last_outdated = span, reader.changed_position
        for timeline in reader.keys.values():
            outdate(state, timeline, *span)
