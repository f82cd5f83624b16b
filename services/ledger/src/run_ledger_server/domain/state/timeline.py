"""Where a series of partitions stands: how far it is scheduled, what has run, and what is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from run_ledger_server.domain.state.open_runs import OpenRuns
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet


@dataclass(eq=False)
class Timeline:
    """Its past is kept as merged spans, so its size follows the number of holes in it and not its length."""

    cursor_us: int | None = None
    """Everything before this has been scheduled or skipped. None while the ledger does not schedule it."""
    has_scheduled: bool = False

    attempted: SpanSet = field(default_factory=SpanSet)
    """Where an attempt has ended."""
    failed: SpanSet = field(default_factory=SpanSet)
    """Where the last such attempt did not succeed."""
    partial: SpanSet = field(default_factory=SpanSet)
    """Where the last such attempt belongs to a partial run."""
    awaiting_full_run: SpanSet = field(default_factory=SpanSet)
    """Where a partial run has been created, and the schedule has yet to create the full one."""

    earliest_us: int = LATEST
    latest_us: int = EARLIEST
    longest_run_us: int = 0

    open_runs: OpenRuns = field(default_factory=OpenRuns)
    watchers: list[SpanSet] = field(default_factory=list)

    @property
    def has_history(self) -> bool:
        return self.earliest_us <= self.latest_us

    def widen(self, start_us: int, end_us: int) -> None:
        if start_us < self.earliest_us:
            self.earliest_us = start_us
        if end_us > self.latest_us:
            self.latest_us = end_us

    def note_write(self, start_us: int, end_us: int, *, failed: bool, partial: bool) -> None:
        """An attempt has ended, and is now the last on this span."""
        self.attempted.add(start_us, end_us)
        if failed or self.failed.edges:
            self.failed.put(start_us, end_us, failed)
        if partial or self.partial.edges or self.awaiting_full_run.edges:
            self.note_partial(start_us, end_us, partial)

    def note_partial(self, start_us: int, end_us: int, partial: bool) -> None:
        self.partial.put(start_us, end_us, partial)
        self.awaiting_full_run.put(start_us, end_us, partial)

    def notify_watchers(self, start_us: int, end_us: int) -> None:
        for watcher in self.watchers:
            watcher.add(start_us, end_us)

    @contextmanager
    def watch_endings(self) -> Iterator[SpanSet]:
        """Collect the spans whose runs end meanwhile. History that was read for them may be out of date."""
        ended = SpanSet()
        self.watchers.append(ended)
        try:
            yield ended
        finally:
            self.watchers = [watcher for watcher in self.watchers if watcher is not ended]
