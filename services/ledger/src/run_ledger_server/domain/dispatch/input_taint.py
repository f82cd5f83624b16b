"""Keeps a run that could not be repaired later from reading tainted input.

Taint is worked out from history, which dispatch cannot wait for. So a run is parked until background work has read
its inputs, and the answers are kept until something changes them.
"""

from collections import defaultdict
from contextlib import ExitStack

from run_ledger.v1.terms_pb2 import RUN_STATE_RUNNING
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.dispatch.dependencies import Blocker, BlockerStatus
from run_ledger_server.domain.partitions.history import Interval
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import NEVER, Inquiry
from run_ledger_server.domain.state.inputs import timelines_read
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.spans import SpanSet


class InputTaint:
    def __init__(self, state: State) -> None:
        self.unread: dict[Timeline, SpanSet] = {}
        """What parked runs wait to have read."""
        self.to_reconsider: set[str] = set()
        """The pipelines on whose taint runs are parked, and whose answers have changed."""
        self._state = state
        self._is_reading = False
        self._watching = ExitStack()
        self._changes: dict[Pipeline, Endings] = {}
        """Where attempts have started or ended, in each pipeline that has been read."""
        self._running: dict[int, Run] = {}
        """The runs that were running while their pipelines were read."""
        self._start_afresh()

    @property
    def bad_code(self) -> BadCode:
        if self._code_changes != self._state.code_changes:
            self._start_afresh()
        return self._taint.bad

    def blocker(self, run: Run) -> Blocker | None:
        pipeline = run.origin.pipeline
        definition = pipeline.config.definition
        if (
            not self._state.revocations
            or not run.partitions
            or (definition.idempotent and not definition.side_effects)
        ):
            return None
        self.refresh()
        timeline, unchecked = run.timeline, None
        for item, start_us, end_us in self._taint.input_spans(timeline, run.start_us, run.end_us):
            for source in timelines_read(timeline, item.pipeline) if item.until_position == NEVER else ():
                unread_us = (
                    start_us if self._is_reading else self._taint.first_unread(source, start_us, end_us)
                )
                if unread_us is not None:
                    self.unread.setdefault(source, SpanSet()).add(start_us, end_us)
                    unchecked = unchecked or Blocker(source, unread_us, BlockerStatus.UNCHECKED)
        if unchecked:
            return unchecked
        for source, (start_us, _) in self._taint.tainted_inputs(timeline, run.start_us, run.end_us):
            return Blocker(source, start_us, BlockerStatus.TAINTED)
        return None

    def refresh(self) -> None:
        """Forget what has changed since it was read."""
        state = self._state
        # A report may come late, and so change what other partitions were computed from.
        if self._code_changes != state.code_changes or (
            self._changes and self._reports != state.external_reports
        ):
            self._start_afresh()
        if self._is_reading or not any(self._changes.values()):
            return
        if self._taint.may_reach_the_past(self._running.values(), self._changes):
            self._start_afresh()
        self._running = {run.id: run for run in self._running.values() if run.state == RUN_STATE_RUNNING}
        for source, changed in self._changes.items():
            for key, spans in changed.items():
                for span in spans:
                    self._taint.forget(source.timeline(key), *span)
            changed.clear()

    def read_unread(self) -> Inquiry[None]:
        self.refresh()
        unread, self.unread, taint = self.unread, {}, self._taint
        if not self._changes:
            self._reports = self._state.external_reports
        pipelines = {timeline.pipeline for timeline in unread}
        for source in {item for pipeline in pipelines for item in taint.sources(pipeline)}:
            if source not in self._changes:
                self._changes[source] = self._watching.enter_context(source.watch_endings(attempts=True))
            self._running |= source.running_runs
        self._is_reading = True
        by_span: dict[Interval, list[Timeline]] = defaultdict(list)
        for timeline, spans in unread.items():
            for span in spans:
                by_span[span].append(timeline)
        try:
            for span, timelines in by_span.items():
                yield from taint.read(timelines, *span)
        finally:
            self._is_reading = False
            self.to_reconsider.update(timeline.pipeline.name for timeline in (*unread, *self.unread))
            self.unread = {}

    def _start_afresh(self) -> None:
        self.to_reconsider.update(source.name for source in self._changes)
        self._watching.close()
        self._changes, self._running, self._taint = {}, {}, Taint(BadCode(self._state))
        self._code_changes, self._reports = self._state.code_changes, self._state.external_reports
