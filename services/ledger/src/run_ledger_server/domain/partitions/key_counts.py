"""How each key of a pipeline stands, and which are worst."""

from typing import NamedTuple

from run_ledger.v1.records_pb2 import PARTITION_STATUS_FAILED, PARTITION_STATUS_SUCCEEDED
from run_ledger_server.domain.partitions.counting import Totals
from run_ledger_server.domain.partitions.lateness import late_spans
from run_ledger_server.domain.partitions.missing import missing_by_key
from run_ledger_server.domain.partitions.totals import count_doubts, partition_counter, statuses_in
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import ALL_TIME

DOUBTS = ("tainted", "unplaced", "stale")


class KeyCounts(NamedTuple):
    timeline: Timeline
    succeeded: int
    failed: int
    late: int
    missing: int
    tainted: int
    unplaced: int
    stale: int

    @property
    def badness(self) -> tuple[int, ...]:
        is_live = self.timeline.retired_at_us is None
        return self.tainted, self.failed, self.unplaced, self.late, self.missing, self.stale, is_live


def count_keys(
    state: State, pipeline: Pipeline, timelines: list[Timeline], now_us: int, *, with_doubts: bool
) -> Inquiry[list[KeyCounts]]:
    """Without `with_doubts`, which reads the partitions in doubt, the DOUBTS are 0."""
    read, is_on_one_grid = Totals(), pipeline.is_on_one_grid
    if with_doubts or not is_on_one_grid:
        read = yield from count_doubts(state, pipeline, pipeline.timelines)
    doubts = read.doubts_by_key if with_doubts else None
    missing = yield from missing_by_key(pipeline, timelines, ALL_TIME, now_us)
    count, found = partition_counter(pipeline, ALL_TIME), []
    for timeline in timelines:
        if is_on_one_grid:
            succeeded, failed, _ = statuses_in(timeline, count)
        else:  # The present grid cannot count an earlier schedule's partitions.
            succeeded = read.statuses_by_key[timeline.key, PARTITION_STATUS_SUCCEEDED]
            failed = read.statuses_by_key[timeline.key, PARTITION_STATUS_FAILED]
        late = count(late_spans(timeline)) if timeline.late.edges else 0
        own = [doubts[timeline.key, word] for word in DOUBTS] if doubts else (0, 0, 0)
        found.append(KeyCounts(timeline, succeeded, failed, late, missing.get(timeline.key, 0), *own))
    return found
