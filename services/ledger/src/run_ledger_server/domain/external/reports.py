"""Taking in a request's reports. They may repeat, and arrive in any order."""

from collections import defaultdict
from typing import Any

from run_ledger.errors import LedgerError, LimitExceeded
from run_ledger.v1.ledger_pb2 import ApplyPipelinesRequest, ReportRunsRequest, ReportRunsResponse
from run_ledger.v1.terms_pb2 import CodeVersion
from run_ledger_server.domain import access, limits
from run_ledger_server.domain.code.versions import note_version
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.external.corrections import (
    contradicts,
    merge,
    next_correction,
    without_partitions,
)
from run_ledger_server.domain.external.ordering import OverlappingAttempts
from run_ledger_server.domain.external.own_attempts import overturns, place_after
from run_ledger_server.domain.external.past import Past, read_past
from run_ledger_server.domain.external.validation import Report, read_report
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.keys import unknown_key
from run_ledger_server.domain.partitions.lateness import is_reported_recovery
from run_ledger_server.domain.pipelines import definition_changes, keys
from run_ledger_server.domain.pipelines.exclusion_changes import with_exclusions
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.external_run import OUTCOMES, note_first_report
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import LATEST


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
        if not state.known_as(item.definition.name)
    }

    reports, config, first_names = [], dict[str, PipelineConfig](), dict[str, str]()
    for number, run in enumerate(request.runs, 1):
        try:
            if run.pipeline not in first_names:  # A run's identity outlasts a rename.
                own = (
                    None
                    if run.pipeline in unknown
                    else state.known_as(run.pipeline) or state.pipeline(run.pipeline)
                )
                first_names[run.pipeline] = name = own.first_name if own else run.pipeline
                config[name] = own.config if own else unknown[name]
            name = first_names[run.pipeline]
            reports.append(report := read_report(run, name, config[name]))
            if report.key:
                _check_key(state, config[name], report.key)
        except LedgerError as error:
            error.args = (f"report {number}: {error}",)
            raise
        if number % limits.RUNS_IN_TURN == 0:
            yield None
    # Only the last report of each run counts, or repeating the request would correct that run again.
    if request.corrects:
        last_words = {report.identity: report for report in reports}
        reports = [last_words[report.identity] for report in reports]
    past = yield from read_past(state, request, reports, config)

    changes = definition_changes.plan_changes(
        state,
        access.caller_named(state, journal.actor),
        offered,
        ApplyPipelinesRequest(keep_existing=True, backfill_only=True),
        journal.now_us,
    )
    new_keys = _new_keys(state, reports, config)
    if not request.dry_run:
        definition_changes.record_changes(journal, changes)
        for name, first_us in new_keys.items():
            _add_keys(journal, state.recorded_as(name), first_us)
    response = _take_reports(journal, request, reports, past, config)
    response.changes.extend(change for change, _ in changes)
    return response


def _take_reports(
    journal: Journal,
    request: ReportRunsRequest,
    reports: list[Report],
    past: Past,
    config: dict[str, PipelineConfig],
) -> ReportRunsResponse:
    dry_run, corrects = request.dry_run, request.corrects
    known, own_attempts, overlaps = past

    def take(report: Report) -> tuple[Report | None, Report]:
        before = base = known.get(report.identity)
        if before and _is_inherited(journal.state, before):
            if before.run.state in OUTCOMES:
                return before, before
            base = without_partitions(before)  # Like a new run, it has them only if it names a key.
        merged = known[report.identity] = merge(base, report.event) if base else report
        if merged is not before and not dry_run:
            _record(journal, merged, overlaps[merged.pipeline, merged.key])
        return before, merged

    run_ids, unmatched, contradicted = [], [], []
    counts: dict[str, Any] = defaultdict(int)
    for index, report in enumerate(reports):
        if own := own_attempts.get(report.identity):
            if report.identity not in known and not overturns(report, own):
                run_ids.append(own.run_id)
                counts["unchanged"] += 1
                continue
            place_after(report, own)
        before, merged = take(report)
        number = 0
        # Each correction hears the report in turn, so that they keep their order and the last one stands.
        while corrects and before and (correction := next_correction(report, merged, number + 1, known)):
            if correction.identity not in known and _is_inherited(journal.state, merged):
                break
            before, merged = take(correction)
            number += 1
        run_ids.append(merged.event.run_id)
        if before:
            counts["unchanged" if merged is before else "updated"] += 1
        else:
            counts["corrected" if number or own else "created"] += 1
        if before and contradicts(report, merged):
            contradicted.append(index)
        if not merged.edges and isinstance(config[merged.pipeline].schedule, Grid):
            unmatched.append(index)
    return ReportRunsResponse(run_ids=run_ids, unmatched=unmatched, contradicted=contradicted, **counts)


def _is_inherited(state: State, recorded: Report) -> bool:
    """Whether keys have taken over its partitions. Each has its own copy of how those stand, which must stay true."""
    pipeline = state.pipelines.get(recorded.pipeline)
    return bool(pipeline and pipeline.keys and not recorded.key and recorded.edges)


def _check_key(state: State, config: PipelineConfig, key: str) -> None:
    """Only another orchestrator's pipeline takes its keys from reports. Here a slip would start a schedule."""
    definition = config.definition
    pipeline = state.pipelines.get(definition.name)
    is_known = key in (pipeline.keys if pipeline else definition.keys)
    if not is_known and not (definition.dynamic_keys and definition.external):
        raise unknown_key(pipeline or Pipeline(definition.name, config), key)


def _new_keys(
    state: State, reports: list[Report], config: dict[str, PipelineConfig]
) -> dict[str, dict[str, int]]:
    """By pipeline, the keys that only these reports name, each with its first reported instant."""
    new: dict[str, dict[str, int]] = defaultdict(dict)
    for report in reports:
        name, key = report.pipeline, report.key
        if (
            key
            and config[name].definition.dynamic_keys
            and not ((known := state.known_as(name)) and key in known.keys)
        ):
            new[name][key] = min([new[name].get(key, LATEST), *report.edges[:1]])
    for name, first_us in new.items():
        keys.check_room_for_keys(state, state.known_as(name) or Pipeline(name, config[name]), first_us)
    return new


def _add_keys(journal: Journal, pipeline: Pipeline, first_us: dict[str, int]) -> None:
    """Each is awaited from its first report on."""
    by_start: dict[int, list[str]] = defaultdict(list)
    for key, start_us in first_us.items():
        by_start[start_us].append(key)
    events = [
        keys.addition(pipeline, pipeline.config, some, False, journal.now_us) for some in by_start.values()
    ]
    founding_us = None if pipeline.keys else min(by_start)
    for start_us, event in zip(by_start, events, strict=True):
        if start_us != founding_us:
            event.awaited_from_us = min(start_us, pipeline.config.due_before(journal.now_us))
        journal.record(event, pipeline.name)


def _record(journal: Journal, report: Report, overlapping: OverlappingAttempts) -> None:
    state, event = journal.state, report.event
    note_version(journal, report.run.code)
    for version in report.run.also_ran:
        note_version(journal, CodeVersion(version=version))
    event.run_id = run_id = event.run_id or state.last_run_id + 1
    overlapping.place(event, report.edges, state.position + 1, max(journal.now_us, state.time_us))
    pipeline = state.recorded_as(report.pipeline)
    event.recovered = is_reported_recovery(pipeline.timeline(event.run.key), event)
    journal.record(event, pipeline.name, run_id)
    note_first_report(event, state.position, state.time_us, journal.actor)
