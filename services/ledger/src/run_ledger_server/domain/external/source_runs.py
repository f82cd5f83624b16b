"""The runs behind partitions, as their source names them. Its dates may be a tick off from the ledger's."""

from collections.abc import Iterable

from run_ledger.v1.records_pb2 import SourceRun
from run_ledger_server.domain.partitions.history import pages
from run_ledger_server.domain.questions import Inquiry, ReportsOf
from run_ledger_server.domain.state.attempt import MARKED
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.spans import SpanSet

_SHOWN = 10


def source_runs(timeline: Timeline, start_us: int, end_us: int, most: int) -> Inquiry[list[SourceRun]]:
    """For the first partitions in these bounds that another system has run, its last run."""
    if not (timeline.config.definition.external and timeline.attempted.overlaps(start_us, end_us)):
        return []
    last_run: dict[int, int] = {}
    for page in pages(timeline, start_us, end_us):
        for row in (yield page):
            if (
                row.external
                and row.partition_status
                and row.exempt_through != MARKED
                and row.start_us >= start_us
            ):
                last_run[row.start_us] = row.run_id
        if len(last_run) >= most:
            break
    first = sorted(last_run.items())[:most]
    reports = (yield ReportsOf([run_id for _, run_id in first])) if first else {}
    return [
        SourceRun(
            logical_date_us=logical_date_us,
            key=timeline.key,
            source=reports[run_id].source,
            source_run_id=reports[run_id].source_run_id or reports[run_id].external_id,
            source_date=reports[run_id].source_date,
        )
        for logical_date_us, run_id in first
    ]


def first_source_runs(selected: Iterable[tuple[Timeline, SpanSet]]) -> Inquiry[list[SourceRun]]:
    """As many as a summary shows."""
    found: list[SourceRun] = []
    for timeline, spans in selected:
        if not timeline.config.definition.external:
            break
        for start_us, end_us in spans:
            found += yield from source_runs(timeline, start_us, end_us, _SHOWN - len(found))
            if len(found) == _SHOWN:
                return found
    return found
