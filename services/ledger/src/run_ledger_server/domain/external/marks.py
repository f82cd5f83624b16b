"""A person's word for partitions that were mended, accepted or found wrong by hand.

It is recorded as an external run, so that it takes its place among the attempts in the audit.
"""

from functools import partial
from itertools import pairwise

from run_ledger.errors import InvalidRange, InvalidRequest, InvalidState
from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger.v1.ledger_pb2 import MarkPartitionsRequest
from run_ledger.v1.records_pb2 import PARTITION_STATUS_FAILED, PARTITION_STATUS_SUCCEEDED
from run_ledger.v1.terms_pb2 import RUN_STATE_FAILED, RUN_STATE_SUCCEEDED
from run_ledger_server.domain import limits
from run_ledger_server.domain.external.ordering import OverlappingAttempts, read_rows
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import for_each
from run_ledger_server.domain.partitions.keys import required_timelines
from run_ledger_server.domain.partitions.lateness import is_reported_recovery
from run_ledger_server.domain.questions import Inquiry, Outdated
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.time.instants import show
from run_ledger_server.domain.time.spans import SpanSet

_STATES = {PARTITION_STATUS_SUCCEEDED: RUN_STATE_SUCCEEDED, PARTITION_STATUS_FAILED: RUN_STATE_FAILED}


def mark(journal: Journal, request: MarkPartitionsRequest) -> Inquiry[None]:
    state, pipeline = journal.state, journal.state.pipeline(request.pipeline)
    config, zone = pipeline.config, pipeline.config.zone
    if request.status not in _STATES:
        raise InvalidRequest("--status is succeeded or failed.")
    if not checked_text(request.reason, "the reason").strip():
        raise InvalidRequest("a mark needs a reason, for the audit. Give one with --reason.")
    start_us, end_us = ranges.required_range(pipeline, request.from_date, request.to_date, journal.now_us)
    edges = pipeline.grid.take(start_us, end_us + 1, limits.PARTITIONS_IN_RUN + 2)
    if len(edges) > limits.PARTITIONS_IN_RUN + 1:
        raise InvalidRange(
            f"one mark covers at most {limits.PARTITIONS_IN_RUN:,} partitions. Split the range."
        )
    timelines = required_timelines(pipeline, request.keys)
    if len(timelines) * (len(edges) - 1) > limits.PARTITIONS_IN_MARK:
        raise InvalidRange(
            f"one mark covers at most {limits.PARTITIONS_IN_MARK:,} partitions over all keys. Split the range."
        )
    if end_us > (due_before_us := config.due_before(journal.now_us)):
        first = show(max(due_before_us, start_us), zone)
        raise InvalidRange(f"{pipeline.name} {first} is not due yet, so its data cannot be complete.")

    with pipeline.watch_endings() as ended:
        read = partial(read_rows, wanted=SpanSet([start_us, end_us]))
        histories = yield from for_each(timelines, read, end_us - start_us)
    if pipeline.config is not config or any(ended[item.key].overlaps(start_us, end_us) for item in timelines):
        raise Outdated
    for timeline in timelines:
        for busy_us, _, _ in timeline.in_flight(start_us, end_us):
            raise InvalidState(
                f"{timeline.name_of(busy_us)} has an unfinished run, which would write over the mark. "
                "Let it end, or cancel it."
            )

    for timeline, rows in zip(timelines, histories, strict=True):
        position, run_id = state.position + 1, state.last_run_id + 1
        run = ExternalRun(
            source="mark",
            external_id=f"event {position}",
            attempt=1,
            pipeline=pipeline.first_name,
            key=timeline.key,
            state=_STATES[request.status],
            reason=request.reason,
        )
        event = ExternalRunReported(run_id=run_id, run=run, boundaries_us=edges, marked=True)
        OverlappingAttempts(rows, list(pairwise(edges))).place(
            event, edges, position, max(journal.now_us, state.time_us)
        )
        event.recovered = is_reported_recovery(timeline, event)
        journal.record(event, pipeline.name, run_id)
