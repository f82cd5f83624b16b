"""A report of a run that is already known.

An ended run never changes. When its source changes its mind, a further run is recorded that starts no
earlier, and of two that are otherwise level the one reported later stands.
"""

from run_ledger.v1.events_pb2 import ExternalRunReported
from run_ledger.v1.terms_pb2 import EXTENT_PART, OUTCOME_SKIPPED, Span
from run_ledger_server.domain import limits
from run_ledger_server.domain.external.lookup import correction_identity
from run_ledger_server.domain.external.validation import Report
from run_ledger_server.domain.state.external_run import OUTCOMES, outcome_of


def merge(before: Report, report: ExternalRunReported) -> Report:
    """What is known stands, and a report fills in the rest. This is `before` itself if it adds nothing."""
    event = ExternalRunReported()
    event.CopyFrom(before.event)
    run, new = event.run, report.run
    if run.state not in OUTCOMES:
        run.state, run.wrote = new.state, new.wrote
    elif new.wrote and new.state == run.state and not run.wrote:
        run.wrote = EXTENT_PART  # It has counted as a write, which stands. What it replaced counts again.
    if new.also_ran:
        run.also_ran[:] = sorted({*run.also_ran, *new.also_ran})[: 2 * limits.LIST_ITEMS]
    if new.started_at and (not run.started_at or report.started_at_us < event.started_at_us):
        run.started_at, event.started_at_us = new.started_at, report.started_at_us
    if new.ended_at and not run.ended_at and new.state == run.state:
        run.ended_at, event.ended_at_us = new.ended_at, report.ended_at_us
    finds_partitions = report.boundaries_us and not event.boundaries_us
    if finds_partitions or (new.interval_start and not run.interval_start and not event.boundaries_us):
        run.key = new.key if finds_partitions else run.key
        run.interval_start, run.interval_end = new.interval_start, new.interval_end
        run.empty_interval_starts, run.drifts = new.empty_interval_starts, new.drifts
        event.interval.CopyFrom(report.interval)
        event.boundaries_us.extend(report.boundaries_us)
    if new.code.version and not run.code.version:
        run.code.CopyFrom(new.code)
    results = ("output_json", "error") if new.state == run.state else ()
    for field in (
        "requested_by",
        "reason",
        "params_json",
        "worker",
        "source_run_id",
        "source_date",
        *results,
    ):
        setattr(run, field, getattr(run, field) or getattr(new, field))
    if event == before.event:
        return before
    del event.failed[:], event.partial[:], event.supersedes[:]
    return Report.of(event)


def without_partitions(report: Report) -> Report:
    event = ExternalRunReported()
    event.CopyFrom(report.event)
    del event.boundaries_us[:], event.failed[:], event.partial[:], event.supersedes[:]
    return Report.of(event)


def contradicts(report: Report, recorded: Report) -> bool:
    return _tells_another_end(report, recorded) or _moves(report, recorded)


def next_correction(report: Report, recorded: Report, number: int, known: dict[str, Report]) -> Report | None:
    """The report, addressed to the correction with this number, if there is one or must be."""
    if _moves(report, recorded):
        return None
    if not _tells_another_end(report, recorded) and correction_identity(report.run, number) not in known:
        return None
    told = ExternalRunReported()
    told.CopyFrom(report.event)
    told.run.correction, told.run.key = number, recorded.key
    del told.boundaries_us[:]  # It takes those of the run that it corrects, whatever the schedule is now.
    event = merge(Report.of(told), recorded.event).event
    if report.run.started_at:  # A rerun under the same id may have followed other runs.
        event.run.started_at, event.started_at_us = report.run.started_at, report.event.started_at_us
    elif not event.run.started_at and outcome_of(recorded.event) != OUTCOME_SKIPPED:
        # With no start it would be placed by its end, or if cancelled be taken never to have run.
        event.started_at_us = max(_start_us(recorded.event), event.ended_at_us)
    return Report.of(event)


def _tells_another_end(report: Report, recorded: Report) -> bool:
    told, run = report.run, recorded.run
    return told.state in OUTCOMES and (
        told.state != run.state or told.code.version not in ("", run.code.version)
    )


def _start_us(event: ExternalRunReported) -> int:
    return event.started_at_us or event.ended_at_us or event.first_time_us


def _moves(report: Report, recorded: Report) -> bool:
    """No further run could undo what the first did to its partitions."""
    if report.key and recorded.key and report.key != recorded.key:
        return True
    if not report.run.interval_start or report.edges == recorded.edges:
        return False
    # The same dates give other partitions once the schedule has changed, so compare what was said.
    return _said(report) != _said(recorded)


def _said(report: Report) -> tuple[Span, bool]:
    """A report's interval, and whether an empty one names the partition that starts there."""
    return report.event.interval, report.run.empty_interval_starts or not report.run.interval_end
