"""Which partitions are late now, and which successes are recoveries."""

from run_ledger.v1.events_pb2 import ExternalRunReported
from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.partitions.totals import partition_counter
from run_ledger_server.domain.state.external_run import outcome_of
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet


def has_deadlines(pipeline: Pipeline) -> bool:
    return bool(pipeline.config.deadline_us) and pipeline.expects_data


def late_spans(timeline: Timeline) -> SpanSet:
    """Nothing is late for a retired key, or outside the pipeline's present dates."""
    config = timeline.config
    if not timeline.late or timeline.retired_at_us is not None or not has_deadlines(timeline.pipeline):
        return SpanSet()
    first_us, end_us = timeline.late.edges[0], timeline.late.edges[-1]
    if first_us < config.first_us:
        first_us = config.grid.ceil(config.first_us)
    if end_us > config.last_us:
        end_us = config.grid.ceil(config.last_us + 1)
    return SpanSet.of(timeline.late.within(first_us, end_us))


def count_late(pipeline: Pipeline) -> int:
    if not has_deadlines(pipeline):
        return 0
    count = partition_counter(pipeline, (EARLIEST, LATEST))
    return sum(count(late_spans(timeline)) for timeline in pipeline.timelines if timeline.late.edges)


def with_late(history: Interval, timelines: list[Timeline]) -> Interval:
    """These bounds, widened to hold what is late and has no run."""
    edges = [edge for timeline in timelines if timeline.late.edges for edge in late_spans(timeline).edges]
    return min([history[0], *edges]), max([history[1], *edges])


def is_recovery(run: Run) -> bool:
    """Whether this run's success mends a failed run or a late partition."""
    if not run.partitions:
        return run.origin.pipeline.health.failed_without_partition
    timeline = run.timeline
    if not (timeline.given_up.edges or timeline.late.edges):
        return False
    return not run.origin.partial and _is_troubled(timeline, run.start_us, run.end_us)


def is_reported_recovery(timeline: Timeline, event: ExternalRunReported) -> bool:
    """The same for a report or a mark that has its place among the other attempts."""
    if outcome_of(event) != OUTCOME_SUCCEEDED or event.ended_position or event.failed or event.partial:
        return False
    if not (edges := event.boundaries_us):
        return timeline.pipeline.health.failed_without_partition
    return _is_troubled(timeline, edges[0], edges[-1])


def _is_troubled(timeline: Timeline, start_us: int, end_us: int) -> bool:
    return timeline.given_up.overlaps(start_us, end_us) or timeline.late.overlaps(start_us, end_us)
