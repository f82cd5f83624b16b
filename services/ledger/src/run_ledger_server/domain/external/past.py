"""Reading all that a request's reports are judged against."""

from collections import defaultdict
from contextlib import ExitStack
from itertools import pairwise
from typing import NamedTuple

from run_ledger.v1.ledger_pb2 import ReportRunsRequest
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.external.lookup import read_known
from run_ledger_server.domain.external.ordering import OverlappingAttempts, Rows, read_rows
from run_ledger_server.domain.external.other_sources import join_recorded_runs
from run_ledger_server.domain.external.own_attempts import find_own_attempts
from run_ledger_server.domain.external.validation import Report
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.questions import HistoryRow, Inquiry, Outdated, RemoteAttempt, together
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.spans import SpanSet

_TimelineName = tuple[str, str]
"""A pipeline and a key, either of which may be new."""


class Past(NamedTuple):
    known: dict[str, Report]
    """What is recorded of these runs, by identity."""
    own_attempts: dict[str, RemoteAttempt]
    overlaps: dict[_TimelineName, OverlappingAttempts]
    """A dry run has none."""


def read_past(
    state: State, request: ReportRunsRequest, reports: list[Report], config: dict[str, PipelineConfig]
) -> Inquiry[Past]:
    with ExitStack() as stack:
        pipelines = list(filter(None, map(state.known_as, config)))
        key_positions = [pipeline.keys_changed_position for pipeline in pipelines]
        ended = {pipeline.first_name: stack.enter_context(pipeline.watch_endings()) for pipeline in pipelines}
        known = yield from read_known(reports, with_corrections=request.corrects)
        new = [report for report in reports if report.identity not in known]
        reported: dict[_TimelineName, list[Interval]] = defaultdict(list)
        for report in new if request.dry_run else (*reports, *known.values()):
            reported[report.pipeline, report.key] += pairwise(report.edges)
        wanted = {(name, key): SpanSet.of(own) for (name, key), own in reported.items() if name in ended}
        reads = [_read_rows(state.recorded_as(name), key, spans) for (name, key), spans in wanted.items()]
        history = dict(zip(wanted, (yield from together(reads)), strict=True))

        def rows_of(report: Report) -> list[HistoryRow]:
            rows, edges = history.get((report.pipeline, report.key)), report.edges
            return rows.get((edges[0], edges[1]), []) if rows and edges else []

        nearby = [row for rows in history.values() for some in rows.values() for row in some]
        own_attempts = yield from find_own_attempts(reports, nearby)
        if nearby:
            others = (report for report in new if report.identity not in own_attempts)
            known |= yield from join_recorded_runs(others, rows_of, with_corrections=request.corrects)
    if any(own.overlaps(*span) for (name, key), own in wanted.items() for span in ended[name][key]):
        raise Outdated
    if any(now.config is not config[name] for name in config if (now := state.known_as(name))):
        raise Outdated
    if key_positions != [pipeline.keys_changed_position for pipeline in pipelines]:
        raise Outdated
    placed = {} if request.dry_run else reported
    overlaps = {name: OverlappingAttempts(history.get(name, {}), own) for name, own in placed.items()}
    return Past(known, own_attempts, overlaps)


def _read_rows(pipeline: Pipeline, key: str, wanted: SpanSet) -> Inquiry[Rows]:
    """A pipeline's first keys will take over what it wrote without any."""
    timeline = pipeline.keys.get(key) if key and pipeline.keys else pipeline.unkeyed
    return (yield from read_rows(timeline, wanted)) if timeline else {}
