"""The RPC that lists who ran what, with which code."""

from itertools import groupby, islice
from operator import attrgetter

from sqlalchemy import Connection

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import OUTCOME_RUNNING
from run_ledger_server.api.handlers.partitions import position_asked
from run_ledger_server.api.handlers.runs import fill_attempt, fill_request
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import page_size, token_numbers
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import is_actor
from run_ledger_server.domain.code.versions import find_version
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import fold
from run_ledger_server.domain.questions import NOW, History, HistoryRow, NextStart
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.store.queries import history
from run_ledger_server.store.queries.audit import AuditRow, audit_rows


async def list_audit(call: Call, request: api.ListAuditRequest) -> api.ListAuditResponse:
    pipeline, size = call.pipeline(request.pipeline), page_size(request)
    version = find_version(call.writer.state, request.code_version) if request.code_version else None
    start_us, end_us = ranges.read_bounds(
        request.from_date, request.to_date, pipeline.config.zone, (EARLIEST, LATEST)
    )
    [start_us] = token_numbers(request, 1) or [start_us]
    as_of, outcomes = await position_asked(call, pipeline, request), set(request.outcomes)

    def read(connection: Connection) -> tuple[int, list[AuditRow], list[HistoryRow]]:
        next_us = history.next_start(connection, NextStart(pipeline.name, start_us, size))
        next_us = end_us if next_us is None else min(next_us, end_us)
        window = History(pipeline.name, start_us, next_us, pipeline.timeline.longest_run_us)
        return next_us, audit_rows(connection, window), history.answer(connection, window.widened())

    next_us, rows, nearby = await call.writer.query(read)
    partitions = fold(nearby, as_of)
    response, room = api.ListAuditResponse(timezone=pipeline.config.zone.key), limits.PAGE_BYTES
    for logical_date_us, attempts in groupby(rows, attrgetter("start_us")):
        if room <= 0:
            next_us = logical_date_us
            break
        so_far = []
        for row in attempts:
            so_far.append(row)
            has_ended = row.ended_position is not None and row.ended_position <= as_of
            if (
                row.fence > as_of
                or version not in (None, row.code_version)
                or (outcomes and (row.outcome if has_ended else OUTCOME_RUNNING) not in outcomes)
                or (request.actor and not is_actor(row.requested_by, request.actor))
            ):
                continue
            view = _fill_audit(response.rows.add(), row, as_of, has_ended=has_ended)
            if row.partitions > 1:  # A batch's list covers all of its partitions, so find this one's.
                known = (
                    old.run_id
                    for old in reversed(so_far)
                    if (old.ended_position or NOW) < row.created_position
                )
                view.supersedes[:] = islice(known, 1)
            partition = partitions.get((logical_date_us, row.end_us))
            view.current = partition is not None and partition.is_current(row.fence)
            room -= view.ByteSize()
    response.next_page_token = str(next_us) if next_us < end_us else ""
    return response


def _fill_audit(view: records.AuditRow, row: AuditRow, as_of: int, *, has_ended: bool) -> records.AuditRow:
    view.interval_start_us, view.interval_end_us, view.run_id = row.start_us, row.end_us, row.run_id
    fill_request(view, row)
    attempt = fill_attempt(view.attempt, row)
    if not has_ended:
        attempt.outcome = OUTCOME_RUNNING
        for name in ("ended_at_us", "error", "output_json", "digest", "code_changed"):
            attempt.ClearField(name)
    if (row.late_position or 0) > as_of:
        attempt.ClearField("late_outcome")
    return view
