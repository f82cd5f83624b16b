"""Recognises an execution that another source has reported, such as one in both Airflow's API and its listings.

Each source has its own ids. But a run's own name, its partition and the instant of its start are the same in all.
"""

from collections.abc import Callable, Iterable

from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger_server.domain.external.lookup import read_known
from run_ledger_server.domain.external.validation import Report
from run_ledger_server.domain.questions import HistoryRow, Inquiry, ReportsOf
from run_ledger_server.domain.state.external_run import report_identity


def join_recorded_runs(
    new: Iterable[Report], rows_of: Callable[[Report], list[HistoryRow]], *, with_corrections: bool
) -> Inquiry[dict[str, Report]]:
    """Give each such report the identity of the recorded run. Returns what is known of those, by identity."""
    alike = [
        (report, row.run_id)
        for report in new
        for row in rows_of(report)
        if row.external and row.started_at_us == report.event.started_at_us
    ]
    if not alike:
        return {}
    recorded: dict[int, ExternalRun] = yield ReportsOf([run_id for _, run_id in alike])
    twins = [(report, recorded[run_id]) for report, run_id in alike if _are_one(report.run, recorded[run_id])]
    if not twins:
        return {}
    known = yield from read_known(
        [Report.of(ExternalRunReported(run=run)) for _, run in twins], with_corrections=with_corrections
    )
    for report, run in twins:
        if known[identity := report_identity(run)].edges == report.edges:
            report.identity, report.run.source, report.run.external_id = identity, run.source, run.external_id
    return known


def _are_one(told: ExternalRun, recorded: ExternalRun) -> bool:
    return (
        told.source != recorded.source
        and (told.source_run_id or told.external_id) == (recorded.source_run_id or recorded.external_id)
        and told.attempt == recorded.attempt
        and not told.HasField("correction")
        and not recorded.HasField("correction")
    )
