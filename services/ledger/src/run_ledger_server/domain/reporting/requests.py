"""Taking in a request's reports. They may repeat, and arrive in any order."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import pairwise

from run_ledger.errors import LedgerError, LimitExceeded
from run_ledger.v1.events_pb2 import ExternalRunReported
from run_ledger.v1.ledger_pb2 import ReportRunsRequest, ReportRunsResponse
from run_ledger_server.domain import limits
from run_ledger_server.domain.definitions import Rules
from run_ledger_server.domain.external_runs import OUTCOMES, note_first_report
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import Interval
from run_ledger_server.domain.questions import Inquiry, KnownReports, Outdated
from run_ledger_server.domain.reporting.placing import Neighbourhood, Rows, read_rows
from run_ledger_server.domain.reporting.reading import Report, read_report
from run_ledger_server.domain.schedules import Grid
from run_ledger_server.domain.scheduling import registry
from run_ledger_server.domain.spans import SpanSet
from run_ledger_server.domain.state import State
from run_ledger_server.domain.versions import note_version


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
            if (name := run.pipeline) not in rules:
                rules[name] = unknown.get(name) or state.pipeline(name).rules
            reports.append(read_report(run, rules[name]))
        except LedgerError as error:
            raise type(error)(f"report {number}: {error}") from None
        if number % limits.RUNS_IN_TURN == 0:
            yield None
    known, neighbourhoods = yield from _look_around(state, reports, rules)

    changes = registry.plan_changes(
        state, offered, journal.now_us, force=False, keep_existing=True, backfill_only=True
    )
    response, dry_run = ReportRunsResponse(changes=[change for change, _ in changes]), request.dry_run
    if not dry_run:
        registry.record_changes(journal, changes)
    run_ids, known_before, unchanged = [], len(known), 0
    for index, report in enumerate(reports):
        before = known.get(report.key)
        merged = known[report.key] = _merged(before, report.event) if before else report
        if merged is before:
            unchanged += 1
        elif not dry_run:
            _record(journal, merged, neighbourhoods[merged.pipeline])
        run_ids.append(merged.event.run_id)
        if before and (told := report.run.state) in OUTCOMES and told != merged.run.state:
            response.contradicted.append(index)
        if not merged.edges and isinstance(rules[merged.pipeline].schedule, Grid):
            response.unmatched.append(index)
    response.run_ids.extend(run_ids)
    response.created, response.unchanged = len(known) - known_before, unchanged
    response.updated = len(reports) - response.created - unchanged
    return response


def _look_around(
    state: State, reports: list[Report], rules: dict[str, Rules]
) -> Inquiry[tuple[dict[str, Report], dict[str, Neighbourhood]]]:
    """What is known of these runs, by key, and of their partitions, by pipeline."""
    history: dict[str, Rows] = defaultdict(dict)
    with ExitStack() as stack:
        pipelines = [state.pipelines[name] for name in rules if name in state.pipelines]
        ended = {pipeline.name: stack.enter_context(pipeline.watch()) for pipeline in pipelines}
        known = list(map(Report.of, (yield KnownReports([report.key for report in reports]))))
        reported = _partitions_by_pipeline([*reports, *known])
        wanted = {name: SpanSet.of(reported[name]) for name in ended}
        for pipeline in pipelines:
            history[pipeline.name] = yield from read_rows(pipeline, wanted[pipeline.name])
    if any(wanted[name].overlaps(*span) for name, spans in ended.items() for span in spans):
        raise Outdated
    if any(state.pipelines[name].rules is not rules[name] for name in rules if name in state.pipelines):
        raise Outdated
    neighbourhoods = {name: Neighbourhood(history[name], reported[name]) for name in rules}
    return {report.key: report for report in known}, neighbourhoods


def _partitions_by_pipeline(reports: Iterable[Report]) -> dict[str, list[Interval]]:
    partitions: dict[str, list[Interval]] = defaultdict(list)
    for report in reports:
        partitions[report.pipeline] += pairwise(report.edges)
    return partitions


def _merged(before: Report, report: ExternalRunReported) -> Report:
    """What is known stands, and a report fills in the rest. This is `before` itself if it adds nothing."""
    event = ExternalRunReported()
    event.CopyFrom(before.event)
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
    if event == before.event:
        return before
    del event.failed[:], event.supersedes[:]
    return Report.of(event)


def _record(journal: Journal, report: Report, neighbourhood: Neighbourhood) -> None:
    state, event = journal.state, report.event
    note_version(journal, report.run.code)
    event.run_id = run_id = event.run_id or state.last_run_id + 1
    neighbourhood.place(event, report.edges, state.position + 1, max(journal.now_us, state.time_us))
    journal.record(event, report.pipeline, run_id)
    note_first_report(event, state.position, state.time_us, journal.actor)
