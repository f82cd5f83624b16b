"""Where a reported run stands among the other attempts on its partitions."""

from bisect import bisect
from collections import defaultdict
from itertools import islice, pairwise

from run_ledger.v1.events_pb2 import ExternalRunReported
from run_ledger.v1.terms_pb2 import OUTCOME_RUNNING, OUTCOME_SKIPPED, OUTCOME_SUCCEEDED
from run_ledger_server.domain.partitions.history import NOW, Interval, fold
from run_ledger_server.domain.questions import History, HistoryRow, Inquiry
from run_ledger_server.domain.state.external_run import as_attempt, outcome_of
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.spans import SpanSet

Rows = dict[Interval, list[HistoryRow]]

_RUN_ID, _, _, _EXTERNAL, _FENCE, _STARTED_AT, _ENDED, _ENDED_AT, _OUTCOME, _, _, _, _NUMBER, _PARTIAL = (
    range(2, 16)
)
_WROTE_NOTHING_YET = (OUTCOME_RUNNING, OUTCOME_SKIPPED)


def read_rows(pipeline: Pipeline, wanted: SpanSet) -> Inquiry[Rows]:
    rows: Rows = defaultdict(list)
    for span in wanted:
        if pipeline.attempted.overlaps(*span):
            for row in (yield History(pipeline.name, *span, pipeline.longest_run_us)):
                if row[_FENCE] is not None:
                    rows[row[0], row[1]].append(tuple(row))
    return rows


class OverlappingAttempts:
    """One pipeline's attempts on the partitions that a request reports."""

    def __init__(self, rows: Rows, reported: list[Interval]) -> None:
        self._rows = rows
        self._overlapping: dict[Interval, set[Interval]] = defaultdict(set)
        """For a partition that shares its time with any other attempt, all that overlap it, itself included."""
        reaching: list[Interval] = []
        for interval in sorted([*rows, *reported]):
            if len(reaching) == 1 and reaching[0][1] <= interval[0]:  # As nearly always.
                reaching[0] = interval
                continue
            reaching = [other for other in reaching if other[1] > interval[0]]
            for other in reaching:
                self._overlapping[other].update((other, interval))
                self._overlapping[interval].update((other, interval))
            if interval not in reaching:
                reaching.append(interval)

    def place(self, event: ExternalRunReported, edges: list[int], position: int, time_us: int) -> None:
        """Say in the event what it supersedes, and what has failed once it counts."""
        supersedes, own = set(), None
        for interval in pairwise(edges):
            if interval in self._overlapping:
                own = own or _own_columns(event, position, time_us)
                supersedes.add(self._insert(interval, (*interval, *own), is_new=not event.first_position))
                for spans, said in zip(
                    self._unfit_spans(interval), (event.failed, event.partial), strict=True
                ):
                    for start_us, end_us in spans.within(*interval):
                        said.add(start_us=start_us, end_us=end_us)
            elif outcome_of(event) not in (OUTCOME_SUCCEEDED, *_WROTE_NOTHING_YET):
                event.failed.add(start_us=interval[0], end_us=interval[1])
        if supersedes:
            event.supersedes.extend(sorted(supersedes - {0}))

    def _insert(self, interval: Interval, own: HistoryRow, *, is_new: bool) -> int:
        """Gives the run that wrote just before, or 0."""
        rows = self._rows.setdefault(interval, [])
        if not is_new:
            rows[:] = [row for row in rows if row[_RUN_ID] != own[_RUN_ID]]
        rows.insert(place := bisect(rows, _writing_order(own), key=_writing_order), own)
        return next((rows[index][_RUN_ID] for index in reversed(range(place)) if fold([rows[index]])), 0)

    def _unfit_spans(self, interval: Interval) -> tuple[SpanSet, SpanSet]:
        """Where the last attempt that has ended did not succeed, and where it belongs to a partial run."""
        failed, partial, last_rows = SpanSet(), SpanSet(), list[HistoryRow]()
        for other in self._overlapping[interval]:
            ended = (
                row for row in reversed(self._rows.get(other, ())) if row[_OUTCOME] not in _WROTE_NOTHING_YET
            )
            last_rows += islice(ended, 1)
        for row in sorted(last_rows, key=_writing_order):
            (failed.remove if row[_OUTCOME] == OUTCOME_SUCCEEDED else failed.add)(row[0], row[1])
            (partial.add if row[_PARTIAL] else partial.remove)(row[0], row[1])
        return failed, partial


def _own_columns(event: ExternalRunReported, position: int, time_us: int) -> HistoryRow:
    """A HistoryRow but for its partition."""
    attempt = as_attempt(event, position, time_us)
    return (
        event.run_id, attempt.fence, None, True, attempt.fence, attempt.started_at_us, attempt.ended_position,
        attempt.ended_at_us, attempt.outcome, attempt.run_state, attempt.code_version, attempt.changed_to,
        attempt.number, False,
    )  # fmt: skip


def _writing_order(row: HistoryRow) -> tuple[int, int, int]:
    """The order in which History is answered."""
    if row[_EXTERNAL]:
        return row[_STARTED_AT], row[_NUMBER], row[_FENCE]
    return (NOW, 1, NOW) if row[_ENDED] is None else (row[_ENDED_AT], 1, row[_ENDED])
