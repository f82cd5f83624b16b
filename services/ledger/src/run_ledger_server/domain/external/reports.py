"""Taking in a request's reports. They may repeat, and arrive in any order."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import pairwise
from typing import Any

from run_ledger.errors import LedgerError, LimitExceeded
from run_ledger.v1.ledger_pb2 import ReportRunsRequest, ReportRunsResponse
from run_ledger_server.domain import access, limits
from run_ledger_server.domain.code.versions import note_version
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.external.corrections import contradicts, merge, next_correction
from run_ledger_server.domain.external.lookup import read_known
from run_ledger_server.domain.external.ordering import OverlappingAttempts, Rows, read_rows
from run_ledger_server.domain.external.validation import Report, read_report
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.pipelines import definition_changes
from run_ledger_server.domain.pipelines.exclusion_changes import with_exclusions
from run_ledger_server.domain.questions import Inquiry, Outdated
from run_ledger_server.domain.state.external_run import note_first_report
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.spans import SpanSet


def record_reports(journal: Journal, request: ReportRunsRequest) -> Inquiry[ReportRunsResponse]:
    """Whoever drives this runs one at a time, or two could both take a report for new."""
    state = journal.state
    if len(request.runs) > limits.REPORTS_IN_REQUEST:
        raise LimitExceeded(f"one request holds at most {limits.REPORTS_IN_REQUEST:,} reports. Send several.")
    offered = yield from definition_changes.read_definitions(request.definitions)
    for item in offered:
        item.definition.external = True
    unknown = {
        item.definition.name: with_exclusions(item, None, journal.now_us)
        for item in offered
        if item.definition.name not in state.pipelines
    }

    reports, config = [], dict[str, PipelineConfig]()
    for number, run in enumerate(request.runs, 1):
        try:
            if (name := run.pipeline) not in config:
                config[name] = unknown.get(name) or state.pipeline(name).config
            reports.append(read_report(run, config[name]))
        except LedgerError as error:
            error.args = (f"report {number}: {error}",)
            raise
        if number % limits.RUNS_IN_TURN == 0:
            yield None
    if request.corrects:  # Or a request that says two things of one run would correct it each time.
        last_words = {report.key: report for report in reports}
        reports = [last_words[report.key] for report in reports]
    known, overlaps = yield from _read_known_and_overlapping(state, reports, config, request.corrects)

    changes = definition_changes.plan_changes(
        state,
        access.caller_named(state, journal.actor),
        offered,
        journal.now_us,
        force=False,
        keep_existing=True,
        backfill_only=True,
    )
    if not request.dry_run:
        definition_changes.record_changes(journal, changes)
    response = _take_reports(journal, request, reports, known, overlaps, config)
    response.changes.extend(change for change, _ in changes)
    return response


def _take_reports(
    journal: Journal,
    request: ReportRunsRequest,
    reports: list[Report],
    known: dict[str, Report],
    overlaps: dict[str, OverlappingAttempts],
    config: dict[str, PipelineConfig],
) -> ReportRunsResponse:
    dry_run, corrects = request.dry_run, request.corrects

    def take(report: Report) -> tuple[Report | None, Report]:
        before = known.get(report.key)
        merged = known[report.key] = merge(before, report.event) if before else report
        if merged is not before and not dry_run:
            _record(journal, merged, overlaps[merged.pipeline])
        return before, merged

    run_ids, unmatched, contradicted = [], [], []
    counts: dict[str, Any] = defaultdict(int)
    for index, report in enumerate(reports):
        before, merged = take(report)
        number = 0
        # Each correction hears the report in turn, so that they keep their order and the last one stands.
        while corrects and before and (correction := next_correction(report, merged, number + 1, known)):
            before, merged = take(correction)
            number += 1
        run_ids.append(merged.event.run_id)
        if before:
            counts["unchanged" if merged is before else "updated"] += 1
        else:
            counts["corrected" if number else "created"] += 1
        if before and contradicts(report, merged):
            contradicted.append(index)
        if not merged.edges and isinstance(config[merged.pipeline].schedule, Grid):
            unmatched.append(index)
    return ReportRunsResponse(run_ids=run_ids, unmatched=unmatched, contradicted=contradicted, **counts)


def _read_known_and_overlapping(
    state: State, reports: list[Report], config: dict[str, PipelineConfig], with_corrections: bool
) -> Inquiry[tuple[dict[str, Report], dict[str, OverlappingAttempts]]]:
    """What is known of these runs, by key, and of their partitions, by pipeline."""
    history: dict[str, Rows] = defaultdict(dict)
    with ExitStack() as stack:
        pipelines = [state.pipelines[name] for name in config if name in state.pipelines]
        ended = {
            pipeline.name: stack.enter_context(pipeline.timeline.watch_endings()) for pipeline in pipelines
        }
        known = yield from read_known(reports, with_corrections=with_corrections)
        reported = _partitions_by_pipeline([*reports, *known.values()])
        wanted = {name: SpanSet.of(reported[name]) for name in ended}
        for pipeline in pipelines:
            history[pipeline.name] = yield from read_rows(pipeline, wanted[pipeline.name])
    if any(wanted[name].overlaps(*span) for name, spans in ended.items() for span in spans):
        raise Outdated
    if any(state.pipelines[name].config is not config[name] for name in config if name in state.pipelines):
        raise Outdated
    overlaps = {name: OverlappingAttempts(history[name], reported[name]) for name in config}
    return known, overlaps


def _partitions_by_pipeline(reports: Iterable[Report]) -> dict[str, list[Interval]]:
    partitions: dict[str, list[Interval]] = defaultdict(list)
    for report in reports:
        partitions[report.pipeline] += pairwise(report.edges)
    return partitions


def _record(journal: Journal, report: Report, overlapping: OverlappingAttempts) -> None:
    state, event = journal.state, report.event
    note_version(journal, report.run.code)
    event.run_id = run_id = event.run_id or state.last_run_id + 1
    overlapping.place(event, report.edges, state.position + 1, max(journal.now_us, state.time_us))
    journal.record(event, report.pipeline, run_id)
    note_first_report(event, state.position, state.time_us, journal.actor)
