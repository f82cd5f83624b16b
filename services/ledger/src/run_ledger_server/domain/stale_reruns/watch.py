"""When and where pipelines with `rerun_stale` look for stale partitions.

None of this is in the log. A ledger that starts looks through their whole history, a page at a time, and from then
on only where a run has ended or a partition was invalidated.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import NamedTuple

from run_ledger.errors import LimitExceeded
from run_ledger_server.domain import limits
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Interval, for_each
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.stale_reruns.rules import create_rerun, find_owed, may_run_now
from run_ledger_server.domain.state.inputs import span_reading, timelines_read, timelines_reading
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline, in_groups
from run_ledger_server.domain.time.instants import EARLIEST, LATEST, SECOND
from run_ledger_server.domain.time.spans import SpanSet
from run_ledger_server.domain.workers import Workers

QUIET_US = 30 * SECOND
"""Changes tend to come in bursts, so a look waits for this long a gap between them."""
LONGEST_WAIT_US = 300 * SECOND

Stretches = defaultdict[Timeline, SpanSet]


class _Page(NamedTuple):
    timelines: list[Timeline]
    start_us: int
    end_us: int


class _Watch:
    """Of one pipeline with `rerun_stale`."""

    def __init__(self, pipeline: Pipeline, upstreams: list[Pipeline]) -> None:
        self.pipeline, self.config, self.upstreams = pipeline, pipeline.config, upstreams
        self.watching = ExitStack()
        self.endings = {
            item: self.watching.enter_context(item.watch_endings(invalidations=True))
            for item in (pipeline, *upstreams)
        }
        self.changed = Stretches(SpanSet)
        """Of its own timelines and of its upstreams', since the last look began."""
        self.first_change_us = self.last_change_us = 0
        self.looks: list[Iterator[_Page]] = []
        """The newest goes first, so that a look through all of history delays no late data."""
        self.put_off = Stretches(SpanSet)
        """What was owed a rerun that could not start."""
        self.seen: dict[Pipeline, object] = {}

    def add(self, timeline: Timeline, start_us: int, end_us: int, now_us: int) -> None:
        if not self.changed:
            self.first_change_us = now_us
        self.last_change_us = now_us
        self.changed[timeline].add(start_us, end_us)

    def take_endings(self, source: Pipeline, now_us: int) -> None:
        for key, spans in self.endings[source].items():
            for span in spans:
                self.add(source.timeline(key), *span, now_us)
        self.endings[source].clear()

    def take_affected(self) -> Stretches:
        """Where the changes may have left its own partitions stale, or free to run."""
        changed, self.changed, affected = self.changed, Stretches(SpanSet), Stretches(SpanSet)
        for timeline, spans in changed.items():
            for start_us, end_us in spans:
                for reader, span in self._readers(timeline, start_us, end_us):
                    if reader.attempted.overlaps(*span):
                        affected[reader].add(*span)
        return affected

    def _readers(self, timeline: Timeline, start_us: int, end_us: int) -> Iterator[tuple[Timeline, Interval]]:
        if (source := timeline.pipeline) is self.pipeline:
            # Under `depends_on_past`, the next partition may have waited for these.
            yield timeline, (start_us, end_us + 1 if self.config.definition.depends_on_past else end_us)
            return
        for item in self.config.inputs:
            if item.name == source.name:
                span = span_reading(self.config, item, source, start_us, end_us)
                yield from ((reader, span) for reader in timelines_reading(timeline, self.pipeline))

    def try_again(self, now_us: int) -> None:
        put_off, self.put_off = self.put_off, Stretches(SpanSet)
        for timeline, spans in put_off.items():
            for span in spans:
                self.add(timeline, *span, now_us)

    def due_at(self, now_us: int) -> int:
        was_set_back = now_us < self.last_change_us - SECOND
        quiet_us = min(self.last_change_us + QUIET_US, self.first_change_us + LONGEST_WAIT_US)
        return now_us if was_set_back else quiet_us


class StaleWatch:
    def __init__(self, journal: Journal, workers: Workers) -> None:
        self._journal, self._state, self._workers = journal, journal.state, workers
        self._watches: dict[Pipeline, _Watch] = {}
        self._watchers: dict[Pipeline, dict[_Watch, None]] = {}
        """By each pipeline whose runs they follow."""
        self._busy: dict[_Watch, None] = {}
        self._code_changes = self._state.code_changes

    def note_change(self, pipeline: Pipeline) -> None:
        if pipeline not in self._watchers and not pipeline.config.definition.rerun_stale:
            return
        own = self._watches.get(pipeline)
        # A rename may put another pipeline under an upstream's name.
        if (
            not own
            or own.config is not pipeline.config
            or any(self._state.pipelines.get(item.name) is not item for item in own.upstreams)
        ):
            self._start_afresh(pipeline)
        now_us, seen = self._journal.now_us, (pipeline.config, pipeline.keys_changed_position)
        for watch in self._watchers.get(pipeline, ()):
            watch.take_endings(pipeline, now_us)
            if watch.seen.get(pipeline) != seen:
                watch.seen[pipeline] = seen
                watch.try_again(now_us)
            if watch.changed:
                self._busy[watch] = None

    def note_code_changes(self) -> None:
        """An input that was tainted may no longer be."""
        if self._code_changes != self._state.code_changes:
            self._code_changes = self._state.code_changes
            for watch in self._watches.values():
                watch.try_again(self._journal.now_us)
                if watch.changed:
                    self._busy[watch] = None

    @property
    def next_due_us(self) -> int | None:
        now_us = self._journal.now_us
        return min(
            (now_us if watch.looks else watch.due_at(now_us) for watch in self._busy if self._is_on(watch)),
            default=None,
        )

    def due_work(self) -> Iterator[Inquiry[None]]:
        """One page for each pipeline that is due."""
        now_us = self._journal.now_us
        for watch in list(self._busy):
            if watch.changed and self._is_on(watch) and watch.due_at(now_us) <= now_us:
                self._begin_look(watch)
        # An upstream's reruns come first, so that its dependents wait for them and run only once.
        for watch in list(self._busy):
            if self._is_on(watch) and not any(other.looks for other in self._upstream_watches(watch)):
                while watch.looks and not (page := next(watch.looks[-1], None)):
                    watch.looks.pop()
                if watch.looks and page:
                    yield self._look(watch, page)
            if not watch.looks and not watch.changed:
                self._busy.pop(watch, None)

    def _start_afresh(self, pipeline: Pipeline) -> None:
        if old := self._watches.pop(pipeline, None):
            old.watching.close()
            self._busy.pop(old, None)
            for source in old.endings:
                del self._watchers[source][old]
                if not self._watchers[source]:
                    del self._watchers[source]
        definition = pipeline.config.definition
        if definition.rerun_stale:
            upstreams = [self._state.pipelines[name] for name in dict.fromkeys(definition.upstream)]
            watch = self._watches[pipeline] = _Watch(pipeline, upstreams)
            for source in watch.endings:
                self._watchers.setdefault(source, {})[watch] = None
            for timeline in pipeline.timelines:
                watch.add(timeline, EARLIEST, LATEST, self._journal.now_us)

    def _is_on(self, watch: _Watch) -> bool:
        """A repair has its own pacing and its own choice of code, so it is left to finish."""
        pipeline = watch.pipeline
        return (
            watch.config is pipeline.config
            and pipeline.is_scheduled
            and not pipeline.paused
            and not any(pipeline.name in repair.targets for repair in self._state.repairs.values())
            and not (
                pipeline.disproved and not guards.may_rerun(pipeline, self._workers.candidates(pipeline.name))
            )
        )

    def _upstream_watches(self, watch: _Watch) -> list[_Watch]:
        watches = (self._watches.get(upstream) for upstream in watch.upstreams)
        return [other for other in watches if other and self._is_on(other)]

    def _begin_look(self, watch: _Watch) -> None:
        watch.looks.append(_pages(watch.take_affected(), watch.upstreams))
        for other in self._upstream_watches(watch):
            if other.changed:
                self._begin_look(other)

    def _look(self, watch: _Watch, page: _Page) -> Inquiry[None]:
        journal, state, (timelines, start_us, end_us) = self._journal, self._state, page
        taint, code_changes = Taint(BadCode(state)), state.code_changes
        with watch.pipeline.watch_endings() as ended:
            find = partial(find_owed, state, taint, start_us, end_us)
            owed = list(chain.from_iterable((yield from for_each(timelines, find, end_us - start_us))))
        is_current = self._is_on(watch) and code_changes == state.code_changes and self._has_room(len(owed))
        ready = []
        for rerun in owed:
            if not is_current or ended[rerun.timeline.key].overlaps(*rerun.interval):
                watch.add(rerun.timeline, *rerun.interval, journal.now_us)
            elif may_run_now(state, taint, rerun):
                ready.append(rerun)
            else:
                watch.put_off[rerun.timeline].add(*rerun.interval)
        for rerun in ready:
            create_rerun(journal, rerun)

    def _has_room(self, runs: int) -> bool:
        try:
            guards.check_room(self._state, runs)
        except LimitExceeded:
            return False
        return True


def _pages(affected: Stretches, upstreams: list[Pipeline]) -> Iterator[_Page]:
    """Newest first. Each reads a bounded number of partitions, those of the upstreams included."""
    by_span: dict[Interval, list[Timeline]] = defaultdict(list)
    for timeline, spans in affected.items():
        for span in spans:
            by_span[span].append(timeline)
    for (start_us, end_us), timelines in by_span.items():
        start_us = max(start_us, min(timeline.earliest_us for timeline in timelines))
        end_us = min(end_us, max(timeline.latest_us for timeline in timelines))
        step_us = timelines[0].usual_step_us
        strides_us = (
            limits.PAGE_ROWS * source.unkeyed.usual_step_us // len(timelines_read(timelines[0], source))
            for source in upstreams
            if not source.config.is_key_only
        )
        stride_us = max(min([limits.PAGE_ROWS * step_us, *strides_us]), step_us)
        for high_us in range(end_us, start_us, -stride_us):
            low_us = max(high_us - stride_us, start_us)
            for group in in_groups(timelines, high_us - low_us, limits.PAGE_ROWS):
                yield _Page(group, low_us, high_us)
