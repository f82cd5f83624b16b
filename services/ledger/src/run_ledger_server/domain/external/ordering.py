"""Where a reported run stands among the other attempts on its partitions."""

from bisect import bisect
from collections import defaultdict
from itertools import islice, pairwise
from operator import attrgetter

from run_ledger.v1.events_pb2 import ExternalRunReported
from run_ledger.v1.records_pb2 import PARTITION_STATUS_FAILED
from run_ledger_server.domain.partitions.history import Interval, history_of
from run_ledger_server.domain.questions import NEVER, HistoryRow, Inquiry
from run_ledger_server.domain.state.attempt import Attempt, status_after
from run_ledger_server.domain.state.external_run import as_attempt, outcome_of
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.spans import SpanSet

Rows = dict[Interval, list[HistoryRow]]

_writing_order = attrgetter("order_time_us", "order_number", "order_position")


def read_rows(timeline: Timeline, wanted: SpanSet) -> Inquiry[Rows]:
    rows: Rows = defaultdict(list)
    for span in wanted:
        if timeline.attempted.overlaps(*span):
            for row in (yield history_of(timeline, *span)):
                if row.fence != NEVER:
                    rows[row.start_us, row.end_us].append(row)
    return rows


class OverlappingAttempts:
    """One timeline's attempts on the partitions that a request reports."""

    def __init__(self, rows: Rows, reported: list[Interval]) -> None:
        self._rows = rows
        self._overlapping: dict[Interval, set[Interval]] = defaultdict(set)
        """For a partition that shares its time with any other attempt, all that overlap it, itself included."""
        reaching: list[Interval] = []
        for interval in sorted([*rows, *reported]):
            if len(reaching) == 1 and reaching[0][1] <= interval[0]:  # The usual case: no overlap.
                reaching[0] = interval
                continue
            reaching = [other for other in reaching if other[1] > interval[0]]
            for other in reaching:
                self._overlapping[other].update((other, interval))
                self._overlapping[interval].update((other, interval))
            if interval not in reaching:
                reaching.append(interval)

    def place(self, event: ExternalRunReported, edges: list[int], position: int, time_us: int) -> None:
        """Say in the event what it supersedes, and what is failed or partial once it counts."""
        supersedes, attempt = set(), None
        for interval in pairwise(edges):
            if interval in self._overlapping:
                attempt = attempt or as_attempt(event, position, time_us)
                supersedes.add(
                    self._insert(_as_row(attempt, interval, event.run.key), is_new=not event.first_position)
                )
                failed, partial = self._failed_and_partial(interval)
                for spans, said in ((failed, event.failed), (partial, event.partial)):
                    for start_us, end_us in spans.within(*interval):
                        said.add(start_us=start_us, end_us=end_us)
            elif status_after(outcome_of(event)) == PARTITION_STATUS_FAILED:
                event.failed.add(start_us=interval[0], end_us=interval[1])
        if supersedes:
            event.supersedes.extend(sorted(supersedes - {0}))

    def _insert(self, own: HistoryRow, *, is_new: bool) -> int:
        """Gives the run that wrote just before, or 0."""
        rows = self._rows.setdefault((own.start_us, own.end_us), [])
        if not is_new:
            rows[:] = [row for row in rows if row.run_id != own.run_id]
        rows.insert(place := bisect(rows, _writing_order(own), key=_writing_order), own)
        return next(
            (rows[index].run_id for index in reversed(range(place)) if rows[index].partition_status), 0
        )

    def _failed_and_partial(self, interval: Interval) -> tuple[SpanSet, SpanSet]:
        """Where the last attempt that has ended did not succeed, and where it belongs to a partial run."""
        failed, partial, last_rows = SpanSet(), SpanSet(), list[HistoryRow]()
        for other in self._overlapping[interval]:
            rows = reversed(self._rows.get(other, ()))
            last_rows += islice(
                (row for row in rows if row.partition_status and row.ended_position != NEVER), 1
            )
        for row in sorted(last_rows, key=_writing_order):
            failed.put(row.start_us, row.end_us, row.partition_status == PARTITION_STATUS_FAILED)
            partial.put(row.start_us, row.end_us, row.partial)
        return failed, partial


def _as_row(attempt: Attempt, interval: Interval, key: str) -> HistoryRow:
    return HistoryRow(
        *interval,
        run_id=attempt.run_id,
        created_position=attempt.fence,
        cancelled_position=NEVER,
        external=True,
        partial=False,
        fence=attempt.fence,
        started_at_us=attempt.started_at_us,
        ended_position=attempt.ended_position or NEVER,
        ended_at_us=attempt.ended_at_us or 0,
        run_state=attempt.run_state,
        partition_status=attempt.partition_status,
        code_version=attempt.code_version,
        fingerprint=None,
        also_ran_json=None,
        exempt_through=attempt.exempt_through,
        backfill_id=None,
        overrides_json=None,
        has_tasks=False,
        keeps_earlier=attempt.keeps_earlier,
        per_params=False,
        order_time_us=attempt.order_time_us,
        order_number=attempt.order_number,
        order_position=attempt.order_position,
        key=key,
    )
