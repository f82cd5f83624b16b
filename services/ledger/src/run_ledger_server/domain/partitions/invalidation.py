"""Marking partitions as stale, because their source was corrected."""

from run_ledger.v1.events_pb2 import PartitionsInvalidated
from run_ledger.v1.ledger_pb2 import InvalidatePartitionsRequest
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.keys import required_timelines
from run_ledger_server.domain.text import checked_text


def invalidate(journal: Journal, request: InvalidatePartitionsRequest) -> None:
    pipeline = journal.state.pipeline(request.pipeline)
    start_us, end_us = ranges.required_range(pipeline, request.from_date, request.to_date, journal.now_us)
    reason = checked_text(request.reason, "the reason")
    event = PartitionsInvalidated(pipeline=pipeline.name, start_us=start_us, end_us=end_us, reason=reason)
    event.keys.extend(timeline.key for timeline in required_timelines(pipeline, request.keys) if timeline.key)
    journal.record(event, pipeline.name)
