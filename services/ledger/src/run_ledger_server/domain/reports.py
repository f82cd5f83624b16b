"""Taking in reports of runs that were executed elsewhere. They may repeat, and arrive in any order."""

from collections import defaultdict
from contextlib import ExitStack
from itertools import pairwise

from run_ledger.errors import InvalidRequest, LedgerError, LimitExceeded
from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger.v1.ledger_pb2 import ReportRunsRequest, ReportRunsResponse
from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED, OUTCOME_SUCCEEDED, RUN_STATE_RUNNING
from run_ledger_server.domain import limits
from run_ledger_server.domain.definitions import Rules
from run_ledger_server.domain.external_runs import OUTCOMES, as_run_and_attempt, report_key
from run_ledger_server.domain.instants import read_date
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import NOW, Interval, fold
from run_ledger_server.domain.pipelines import Pipeline
from run_ledger_server.domain.questions import History, HistoryRow, Inquiry, KnownReports, Outdated
from run_ledger_server.domain.schedules import Grid
from run_ledger_server.domain.scheduling import registry
from run_ledger_server.domain.spans import SpanSet
from run_ledger_server.domain.text import checked_name, checked_text, merged_json
from run_ledger_server.domain.versions import note_version, without_secrets

Rows = dict[Interval, list[HistoryRow]]
Neighbours = dict[Interval, list[Interval]]
"""For each partition, itself and those of other schedules that overlap it."""

_EXTERNAL, _FENCE, _STARTED_AT, _ENDED, _ENDED_AT, _OUTCOME = range(5, 11)


def record_reports(journal: Journal, request: ReportRunsRequest) -> Inquiry[ReportRunsResponse]:
    """Whoever drives this runs one at a time, or two could both take a report for new."""
    state = journal.state
    if len(request.runs) > limits.REPORTS_IN_REQUEST:
        raise LimitExceeded(f"one request holds at most {limits.REPORTS_IN_REQUEST:,} reports. Send several.")
    offered = yield from registry.read_definitions(request.definitions)
    for item in offered:
        item.definition.external = True
    unknown = {item.definition.name: item for item in offered if item.definition.name not in state.pipelines}

    reports, rules = [], dict[str, Rules]()
    for number, run in enumerate(request.runs, 1):
        try:
            if run.pipeline not in rules:
                rules[run.pipeline] = unknown.get(run.pipeline) or state.pipeline(run.pipeline).rules
            reports.append(_read(run, rules[run.pipeline]))
        except LedgerError as error:
            raise type(error)(f"report {number}: {error}") from None
        if number % 1_000 == 0:
            yield None

    keys = [report_key(report.run) for report in reports]
    history: dict[str, Rows] = defaultdict(dict)
    with ExitStack() as stack:
        pipelines = [state.pipelines[name] for name in rules if name in state.pipelines]
        ended = {pipeline.name: stack.enter_context(pipeline.watch()) for pipeline in pipelines}
        known: dict[str, ExternalRunReported] = yield KnownReports(keys)
        wanted = _spans_by_pipeline([*reports, *known.values()])
        for pipeline in pipelines:
            history[pipeline.name] = yield from _read_history(pipeline, wanted[pipeline.name])
    if any(wanted[name].overlaps(*span) for name, spans in ended.items() for span in spans):
        raise Outdated
    if any(state.pipelines[name].rules is not rules[name] for name in rules if name in state.pipelines):
        raise Outdated

    reported: dict[str, set[Interval]] = defaultdict(set)
    for event in (*reports, *known.values()):
        reported[event.run.pipeline].update(pairwise(event.boundaries_us))
    neighbours = {name: _neighbours(intervals.union(history[name])) for name, intervals in reported.items()}

    changes = registry.plan_changes(
        state, offered, journal.now_us, force=False, keep_existing=True, backfill_only=True
    )
    response = ReportRunsResponse(changes=[change for change, _ in changes])
    if not request.dry_run:
        registry.record_changes(journal, changes)
    for index, (key, report) in enumerate(zip(keys, reports, strict=True)):
        before = known.get(key)
        event = _merged(before, report) if before else report
        response.created += not before
        response.unchanged += event is before
        if event is not before:
            known[key] = event
            if not request.dry_run:
                _record(journal, event, history[event.run.pipeline], neighbours[event.run.pipeline])
        response.run_ids.append(event.run_id)
        if report.run.state in OUTCOMES and report.run.state != event.run.state:
            response.contradicted.append(index)
        if not event.boundaries_us and isinstance(rules[event.run.pipeline].schedule, Grid):
            response.unmatched.append(index)
    response.updated = len(reports) - response.created - response.unchanged
    return response


def _read(given: ExternalRun, rules: Rules) -> ExternalRunReported:
    event = ExternalRunReported(run=given)
    run, zone = event.run, rules.zone
    checked_name(run.source, "the source")
    if not checked_text(run.external_id, "the external id", 2 * limits.NAME_LENGTH):
        raise InvalidRequest("it needs an external id, by which repeats are told.")
    if run.attempt < 0 or (run.state not in OUTCOMES and run.state != RUN_STATE_RUNNING):
        raise InvalidRequest(
            "its state is running, succeeded, failed or cancelled, and its attempt counts from 1."
        )
    run.attempt = run.attempt or 1
    for field in ("requested_by", "reason", "worker", "error"):
        if text := getattr(run, field):
            checked_text(text, field)
    if run.params_json:
        run.params_json = merged_json(run.params_json)
    if run.output_json:
        run.output_json = merged_json(
            run.output_json, what="the output's values", largest=limits.OUTPUT_BYTES
        )
    if run.HasField("code"):
        run.code.CopyFrom(without_secrets(run.code))
    if run.started_at:
        event.started_at_us = read_date(run.started_at, zone).first_us
    if run.ended_at:
        event.ended_at_us = read_date(run.ended_at, zone).first_us
    if run.interval_start:
        start = read_date(run.interval_start, zone)
        end_us = read_date(run.interval_end, zone).first_us if run.interval_end else None
        if end_us is not None and end_us < start.first_us:
            raise InvalidRequest("its interval ends before it starts.")
        event.interval.start_us, event.interval.end_us = (
            start.first_us,
            start.first_us if end_us is None else end_us,
        )
        if isinstance(grid := rules.schedule, Grid):
            event.boundaries_us.extend(_partition_edges(grid, *start, end_us, run.empty_interval_starts))
    elif run.interval_end:
        raise InvalidRequest("its interval has an end and no start.")
    return event


def _partition_edges(grid: Grid, first_us: int, last_us: int, end_us: int | None, starts: bool) -> list[int]:
    tick_us = grid.ceil(first_us)
    if end_us is None:  # A logical date, which may be a bare day that holds one tick.
        next_us = grid.ceil(tick_us + 1)
        return [tick_us, next_us] if tick_us <= last_us < next_us else []
    if tick_us != first_us:
        return []
    if end_us == first_us:
        return [tick_us, grid.ceil(tick_us + 1)] if starts else [grid.floor(tick_us - 1), tick_us]
    if grid.ceil(tick_us + 1) == end_us:
        return [tick_us, end_us]
    edges = grid.take(tick_us, end_us + 1, limits.PARTITIONS_IN_RUN + 2)
    if len(edges) > limits.PARTITIONS_IN_RUN + 1:
        raise LimitExceeded(
            f"a run covers at most {limits.PARTITIONS_IN_RUN:,} partitions. Report it in parts."
        )
    return edges if edges[-1] == end_us else []


def _merged(before: ExternalRunReported, report: ExternalRunReported) -> ExternalRunReported:
    """What is known stands, and a report fills in the rest. This is `before` itself if it adds nothing."""
    event = ExternalRunReported()
    event.CopyFrom(before)
    run, new = event.run, report.run
    if run.state not in OUTCOMES:
        run.state = new.state
    if new.started_at and (not run.started_at or report.started_at_us < event.started_at_us):
        run.started_at, event.started_at_us = new.started_at, report.started_at_us
    if new.ended_at and not run.ended_at and new.state == run.state:
        run.ended_at, event.ended_at_us = new.ended_at, report.ended_at_us
    if new.interval_start and (not run.interval_start or (report.boundaries_us and not event.boundaries_us)):
        run.interval_start, run.interval_end = new.interval_start, new.interval_end
        run.empty_interval_starts = new.empty_interval_starts
        event.interval.CopyFrom(report.interval)
        event.boundaries_us.extend(report.boundaries_us)
    if new.code.version and not run.code.version:
        run.code.CopyFrom(new.code)
    results = ("output_json", "error") if new.state == run.state else ()
    for field in ("requested_by", "reason", "params_json", "worker", *results):
        setattr(run, field, getattr(run, field) or getattr(new, field))
    return before if event == before else event


def _record(journal: Journal, event: ExternalRunReported, rows: Rows, neighbours: Neighbours) -> None:
    state = journal.state
    note_version(journal, event.run.code)
    event.run_id = run_id = event.run_id or state.last_run_id + 1
    stamp = (state.position + 1, max(journal.now_us, state.time_us), journal.actor)
    _, attempt = as_run_and_attempt(event, *stamp)
    del event.failed[:], event.supersedes[:]
    supersedes = set()
    for interval in pairwise(event.boundaries_us):
        own = (
            *interval, run_id, attempt.fence, None, True, attempt.fence, attempt.started_at_us,
            attempt.ended_position, attempt.ended_at_us, attempt.outcome, attempt.run_state, attempt.code_version,
            attempt.changed_to,
        )  # fmt: skip
        others = [row for row in rows.get(interval, ()) if row[2] != run_id]
        rows[interval] = ordered = sorted([*others, own], key=_writing_order)
        if others and (earlier := fold(ordered[: ordered.index(own)]).get(interval)):
            supersedes.add(earlier.run_id)
        for start_us, end_us in _failed_spans(rows, neighbours[interval]).within(*interval):
            event.failed.add(start_us=start_us, end_us=end_us)
    event.supersedes.extend(sorted(supersedes))
    journal.record(event, event.run.pipeline, run_id)
    note_first_report(event, *stamp)


def _neighbours(intervals: set[Interval]) -> Neighbours:
    neighbours: Neighbours = {}
    reaching: list[Interval] = []
    for interval in sorted(intervals):
        reaching = [other for other in reaching if other[1] > interval[0]]
        for other in reaching:
            neighbours[other].append(interval)
        reaching.append(interval)
        neighbours[interval] = reaching.copy()
    return neighbours


def _failed_spans(rows: Rows, intervals: list[Interval]) -> SpanSet:
    """Where the last attempt that has ended did not succeed."""
    failed = SpanSet()
    for row in sorted((row for interval in intervals for row in rows.get(interval, ())), key=_writing_order):
        if row[_ENDED] is not None and row[_OUTCOME] != OUTCOME_SKIPPED:
            (failed.remove if row[_OUTCOME] == OUTCOME_SUCCEEDED else failed.add)(row[0], row[1])
    return failed


def _writing_order(row: HistoryRow) -> tuple[int, int]:
    """The order in which History is answered."""
    if row[_EXTERNAL]:
        return row[_STARTED_AT], row[_FENCE]
    return (NOW, NOW) if row[_ENDED] is None else (row[_ENDED_AT], row[_ENDED])


def note_first_report(event: ExternalRunReported, position: int, time_us: int, actor: str) -> None:
    """Make a recorded event the start of the next, which must carry what this one's stamp said."""
    if not event.first_position:
        event.first_position, event.first_time_us, event.first_actor = position, time_us, actor
    if event.run.state in OUTCOMES and not event.ended_position:
        event.ended_position = position


def _spans_by_pipeline(events: list[ExternalRunReported]) -> dict[str, SpanSet]:
    spans: dict[str, SpanSet] = defaultdict(SpanSet)
    for event in events:
        if edges := event.boundaries_us:
            spans[event.run.pipeline].add(edges[0], edges[-1])
    return spans


def _read_history(pipeline: Pipeline, wanted: SpanSet) -> Inquiry[Rows]:
    rows: Rows = defaultdict(list)
    for span in wanted:
        if pipeline.attempted.overlaps(*span):
            for row in (yield History(pipeline.name, *span, pipeline.longest_run_us)):
                if row[_FENCE] is not None:
                    rows[row[0], row[1]].append(tuple(row))
    return rows
