"""The RPC that lists who ran what, with which code."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby, islice
from operator import attrgetter

from sqlalchemy import Connection

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import OUTCOME_RUNNING, Outcome
from run_ledger_server.api.handlers.partitions import position_asked
from run_ledger_server.api.handlers.runs import also_ran, fill_attempt, fill_request
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import page_size, token_numbers
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import is_actor
from run_ledger_server.domain.code.versions import find_version
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import fold
from run_ledger_server.domain.partitions.selection import read_time_of_writing
from run_ledger_server.domain.questions import NOW, History, HistoryRow, NextStart
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.dates import read_zone
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.store.queries import history
from run_ledger_server.store.queries.audit import AuditRow, audit_rows

_PIPELINES_IN_PAGE = 200


async def list_audit(call: Call, request: api.ListAuditRequest) -> api.ListAuditResponse:
    """A page token is a logical date, and then a pipeline's name if the request has none."""
    state, size, response = call.writer.state, page_size(request), api.ListAuditResponse()
    zone = call.pipeline(request.pipeline).config.zone if request.pipeline else read_zone("UTC")
    response.timezone = zone.key if request.pipeline else ""
    date, _, first_name = request.page_token.partition(" ")
    [from_us] = token_numbers(api.ListAuditRequest(page_token=date), 1) or [EARLIEST]
    names = [request.pipeline] if request.pipeline else sorted(filter(call.caller.sees, state.pipelines))
    version = find_version(state, request.code_version) if request.code_version else None
    started = read_time_of_writing(
        request.started_after, request.started_before, zone, call.writer.clock.now_us(), "started"
    )
    wanted = _Filter(
        request, version, started or (EARLIEST, LATEST), await position_asked(call, zone, request)
    )

    for number, name in enumerate(names[bisect_left(names, first_name) :]):
        next_us: int | None = from_us if name == first_name or request.pipeline else EARLIEST
        if (
            number < _PIPELINES_IN_PAGE
            and len(response.rows) < size
            and response.ByteSize() < limits.PAGE_BYTES
        ):
            next_us = await _add_rows(call, state.pipelines[name], wanted, next_us or 0, size, response)
        if next_us is not None:
            response.next_page_token = f"{next_us} {'' if request.pipeline else name}".strip()
            break
    return response


@dataclass
class _Filter:
    request: api.ListAuditRequest
    version: str | None
    started: tuple[int, int]
    as_of: int

    def keeps(self, row: AuditRow, outcome: Outcome) -> bool:
        request = self.request
        return (
            row.fence <= self.as_of
            and self.version in (None, row.code_version, *also_ran(row))
            and self.started[0] <= row.started_at_us < self.started[1]
            and (not request.outcomes or outcome in request.outcomes)
            and (not request.actor or is_actor(row.requested_by, request.actor))
        )


async def _add_rows(
    call: Call, pipeline: Pipeline, wanted: _Filter, from_us: int, size: int, response: api.ListAuditResponse
) -> int | None:
    """Add about so many rows of whole partitions. Gives the logical date to go on from, if any are left."""
    request, as_of, zone = wanted.request, wanted.as_of, pipeline.config.zone
    start_us, end_us = ranges.read_bounds(
        request.from_date, request.to_date, zone, (EARLIEST, LATEST), call.writer.clock.now_us()
    )
    start_us = max(start_us, from_us)

    def read(connection: Connection) -> tuple[int, list[AuditRow], list[HistoryRow]]:
        next_us = history.next_start(connection, NextStart(pipeline.name, start_us, size))
        next_us = end_us if next_us is None else min(next_us, end_us)
        window = History(pipeline.name, start_us, next_us, pipeline.timeline.longest_run_us)
        return next_us, audit_rows(connection, window), history.answer(connection, window.widened())

    next_us, rows, nearby = await call.writer.query(read)
    partitions, room = fold(nearby, as_of), limits.PAGE_BYTES
    for logical_date_us, attempts in groupby(rows, attrgetter("start_us")):
        if room <= 0:
            return int(logical_date_us)
        so_far = []
        for row in attempts:
            so_far.append(row)
            has_ended = row.ended_position is not None and row.ended_position <= as_of
            if not wanted.keeps(row, row.outcome if has_ended else OUTCOME_RUNNING):
                continue
            view = _fill_audit(response.rows.add(), row, as_of, has_ended=has_ended)
            view.pipeline, view.timezone = pipeline.name, zone.key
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
    return next_us if next_us < end_us else None


def _fill_audit(view: records.AuditRow, row: AuditRow, as_of: int, *, has_ended: bool) -> records.AuditRow:
    view.interval_start_us, view.interval_end_us, view.run_id = row.start_us, row.end_us, row.run_id
    fill_request(view, row)
    attempt = fill_attempt(view.attempt, row)
    if not has_ended:
        attempt.outcome = OUTCOME_RUNNING
        for name in ("ended_at_us", "error", "output_json", "digest", "code_changed", "also_ran"):
            attempt.ClearField(name)
    if (row.late_position or 0) > as_of:
        attempt.ClearField("late_outcome")
    return view
