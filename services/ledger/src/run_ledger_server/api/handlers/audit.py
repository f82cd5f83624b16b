"""The RPC that lists who ran what, with which code."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, islice
from operator import attrgetter

from sqlalchemy import Connection

from run_ledger.errors import InvalidRequest
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import OUTCOME_RUNNING, Outcome
from run_ledger_server.api.handlers.partitions import position_asked
from run_ledger_server.api.handlers.runs import also_ran, fill_attempt, fill_request
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import page_size, split_token
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import is_actor
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.versions import find_version
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import Interval, Partition, fold, history_of, next_start
from run_ledger_server.domain.partitions.keys import chosen_timelines
from run_ledger_server.domain.partitions.selection import read_time_of_writing
from run_ledger_server.domain.questions import NOW, History, HistoryRow
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline, in_groups
from run_ledger_server.domain.time.dates import read_date, read_zone
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.store.queries import history
from run_ledger_server.store.queries.audit import AuditRow, audit_rows, extent_of_matches

_QUERIES_IN_PAGE = 200


async def list_audit(call: Call, request: api.ListAuditRequest) -> api.ListAuditResponse:
    """A page token is a logical date, a pipeline's name and a key."""
    state, size, response = call.writer.state, page_size(request), api.ListAuditResponse()
    zone = call.pipeline(request.pipeline).config.zone if request.pipeline else read_zone("UTC")
    response.timezone = zone.key if request.pipeline else ""
    if request.keys and not request.pipeline:
        raise InvalidRequest("keys belong to one pipeline, so --key needs its name.")
    numbers, text = split_token(request, 1)
    [from_us], (first_name, _, first_key) = numbers or [EARLIEST], text.partition(" ")
    if not numbers and request.start_pipeline:
        first_name, first_key = request.start_pipeline, request.start_key
        if request.start_date:
            from_us = read_date(request.start_date, zone, call.writer.clock.now_us()).first_us
    names = [request.pipeline] if request.pipeline else sorted(filter(call.caller.sees, state.pipelines))
    version = find_version(state, request.code_version) if request.code_version else None
    started = read_time_of_writing(
        request.started_after, request.started_before, zone, call.writer.clock.now_us(), "started"
    )
    wanted = _Filter(
        request, version, started or (EARLIEST, LATEST), await position_asked(call, zone, request)
    )

    # Few of the rows that a search looks at may match, so it looks at more than it is to give.
    rows = limits.PAGE_ROWS if wanted.is_search else size

    def groups() -> Iterator[list[Timeline]]:
        for pipeline in map(state.pipeline, names[bisect_left(names, first_name) :]):
            timelines = chosen_timelines(pipeline, request.keys, retired_too=True)
            if pipeline.keys and not request.keys:  # For the runs that belong to no key.
                timelines.insert(0, pipeline.unkeyed)
            if pipeline.name == first_name:
                timelines = timelines[bisect_left(timelines, first_key, key=attrgetter("key")) :]
            start_us, end_us = _bounds(call, pipeline, request)
            yield from in_groups(timelines, end_us - start_us, rows)

    for number, group in enumerate(groups()):
        left: tuple[Timeline, int] | None = group[0], EARLIEST
        if (
            number < _QUERIES_IN_PAGE
            and len(response.rows) < size
            and response.ByteSize() < limits.PAGE_BYTES
        ):
            left = await _add_rows(call, group, wanted, EARLIEST if number else from_us, rows, response)
        if left:
            response.next_page_token = f"{left[1]} {left[0].pipeline.name} {left[0].key}"
            break
    return response


@dataclass
class _Filter:
    request: api.ListAuditRequest
    version: str | None
    started: tuple[int, int]
    as_of: int

    @property
    def is_search(self) -> bool:
        request = self.request
        return bool(
            request.code_version or request.started_after or request.started_before or request.outcomes
        )

    def narrowed(self, connection: Connection, windows: list[History]) -> list[History] | None:
        """Without the dates on which the database finds nothing to keep. The last window spans them all."""
        if not self.is_search:
            return windows
        keys = sorted({key for window in windows for key in window.keys})
        # As of an earlier time, an attempt with any outcome may have been running.
        outcomes = self.request.outcomes if self.as_of == NOW else ()
        whole = replace(windows[-1], keys=tuple(keys))
        if not (extent := extent_of_matches(connection, whole, self.version, self.started, list(outcomes))):
            return None
        return [replace(item, start_us=max(item.start_us, extent[0]), end_us=extent[1]) for item in windows]

    def keeps(self, row: AuditRow, outcome: Outcome) -> bool:
        request = self.request
        return (
            row.fence <= self.as_of
            and self.version in (None, row.code_version, *also_ran(row))
            and self.started[0] <= row.started_at_us < self.started[1]
            and (not request.outcomes or outcome in request.outcomes)
            and (not request.actor or is_actor(row.requested_by, request.actor))
        )


def _bounds(call: Call, pipeline: Pipeline, request: api.ListAuditRequest) -> Interval:
    """Across pipelines, dates just leave out those that have none."""
    config, dates = pipeline.config, (request.from_date, request.to_date)
    now_us = call.writer.clock.now_us()
    if request.pipeline:
        return ranges.bounds_for(config, *dates, (EARLIEST, LATEST), now_us)
    return (
        (LATEST, LATEST)
        if config.is_key_only and any(dates)
        else ranges.read_bounds(*dates, config.zone, (EARLIEST, LATEST), now_us)
    )


async def _add_rows(
    call: Call,
    group: list[Timeline],
    wanted: _Filter,
    from_us: int,
    size: int,
    response: api.ListAuditResponse,
) -> tuple[Timeline, int] | None:
    """Add about so many rows of whole partitions. Gives the timeline and date to go on from, if any are left."""
    start_us, end_us = _bounds(call, group[0].pipeline, wanted.request)
    starts_us = [max(start_us, from_us), *[start_us] * (len(group) - 1)]
    is_long = len(group) == 1 and group[0].size > size
    next_us = await call.inquire(partial(next_start, group[0], starts_us[0], size)) if is_long else None
    next_us = end_us if next_us is None else min(next_us, end_us)
    windows = [
        history_of(timeline, own_us, next_us) for timeline, own_us in zip(group, starts_us, strict=True)
    ]

    def read(connection: Connection) -> tuple[list[list[AuditRow]], list[list[HistoryRow]]]:
        if not (narrowed := wanted.narrowed(connection, windows)):
            return [[]] * len(group), [[]] * len(group)
        nearby = [item.widened() for item in narrowed]
        return audit_rows(connection, narrowed), history.answer_all(connection, nearby)

    room, most = limits.PAGE_BYTES, page_size(wanted.request)
    found, bad = await call.writer.query(read), BadCode(call.writer.state, wanted.as_of)
    for timeline, rows, nearby in zip(group, *found, strict=True):
        pipeline, partitions = timeline.pipeline, fold(nearby, wanted.as_of)
        if pipeline.keys:  # What was written before it had keys is listed under each key that took it over.
            rows = [row for row in rows if row.key or bool(row.partitions) == bool(timeline.key)]
        for logical_date_us, attempts in groupby(rows, attrgetter("start_us")):
            if room <= 0 or (wanted.is_search and len(response.rows) >= most):
                return timeline, logical_date_us
            for view in _views(list(attempts), partitions, wanted, response, bad, pipeline.name):
                view.pipeline, view.key, view.timezone = pipeline.name, timeline.key, pipeline.config.zone.key
                room -= view.ByteSize()
    return (group[0], next_us) if next_us < end_us else None


def _views(
    rows: list[AuditRow],
    partitions: dict[Interval, Partition],
    wanted: _Filter,
    response: api.ListAuditResponse,
    bad: BadCode,
    pipeline: str,
) -> Iterator[records.AuditRow]:
    """Of the attempts on one logical date."""
    for index, row in enumerate(rows):
        has_ended = row.ended_position is not None and row.ended_position <= wanted.as_of
        if not wanted.keeps(row, row.outcome if has_ended else OUTCOME_RUNNING):
            continue
        view = response.rows.add()
        fill_attempt(view.attempt, row, bad, pipeline)
        _fill_audit(view, row, wanted.as_of, has_ended=has_ended)
        if row.partitions > 1:  # A batch's list covers all of its partitions, so find this one's.
            known = (
                old.run_id for old in rows[index::-1] if (old.ended_position or NOW) < row.created_position
            )
            view.supersedes[:] = islice(known, 1)
        partition = partitions.get((row.start_us, row.end_us))
        view.current = partition is not None and partition.is_current(row.fence)
        yield view


def _fill_audit(view: records.AuditRow, row: AuditRow, as_of: int, *, has_ended: bool) -> None:
    """Its attempt is filled already, and loses what was not known yet."""
    view.interval_start_us, view.interval_end_us, view.run_id = row.start_us, row.end_us, row.run_id
    fill_request(view, row)
    attempt = view.attempt
    if not has_ended:
        attempt.outcome = OUTCOME_RUNNING
        for name in ("ended_at_us", "error", "output_json", "digest", "code_changed", "also_ran"):
            attempt.ClearField(name)
    if (row.late_position or 0) > as_of:
        attempt.ClearField("late_outcome")
