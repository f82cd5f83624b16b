"""A pipeline as the writer holds it: its rules, its unfinished work, and a summary of its past."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from run_ledger.errors import InvalidState
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.open_runs import OpenRuns
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.schedules import describe
from run_ledger_server.domain.time.spans import SpanSet

if TYPE_CHECKING:
    from run_ledger_server.domain.partitions.listing import Totals


@dataclass(eq=False)
class Pipeline:
    name: str
    config: PipelineConfig
    paused: bool = False
    cursor_us: int | None = None
    """Everything before this has been scheduled or skipped. None while the ledger does not schedule it."""
    has_scheduled: bool = False

    # The past, in a size that follows the number of holes in it and not its length.
    attempted: SpanSet = field(default_factory=SpanSet)
    failed: SpanSet = field(default_factory=SpanSet)
    partial: SpanSet = field(default_factory=SpanSet)
    """Where the last attempt that has ended belongs to a partial run."""
    owed: SpanSet = field(default_factory=SpanSet)
    """Where a partial run has been created, and the schedule has yet to create the full one."""
    earliest_us: int = LATEST
    latest_us: int = EARLIEST
    longest_run_us: int = 0
    recent_work_us: int = 0
    recent_partitions: int = 0
    reports_digest: bool = False
    disproved: list[str] = field(default_factory=list)
    """The code versions that were caught duplicating data."""
    changed_position: int = 0

    open_runs: OpenRuns = field(default_factory=OpenRuns)
    backfills: dict[int, Backfill] = field(default_factory=dict)
    unfinished: int = 0
    running: int = 0
    unfinished_unpartitioned_scheduled: int = 0
    watchers: list[SpanSet] = field(default_factory=list)
    totals: "tuple[list[int], Totals] | None" = None
    """Its history as last added up, with the positions that this was true at."""

    @property
    def queued(self) -> int:
        uncreated = (
            item.total - item.created for item in self.backfills.values() if item.cursor_us is not None
        )
        return self.unfinished - self.running + sum(uncreated)

    @property
    def has_history(self) -> bool:
        return self.earliest_us <= self.latest_us

    @property
    def grid(self) -> Grid:
        if not isinstance(schedule := self.config.schedule, Grid):
            raise InvalidState(
                f"{self.name} runs {describe(schedule).lower()}, so it has no partitions. "
                f"Start a run with `run-ledger runs trigger {self.name}`."
            )
        return schedule

    def is_idempotent_on(self, code_version: str) -> bool:
        return self.config.definition.idempotent and code_version not in self.disproved

    def due_before(self, now_us: int) -> int:
        """The end of the last partition that is due."""
        return self.grid.floor(now_us - self.config.delay_us)

    @property
    def expected_from_us(self) -> int:
        """The first logical date that should have data. An external pipeline's start_date may be only an anchor."""
        config = self.config
        return min(config.first_us, self.earliest_us) if config.definition.external else config.first_us

    def is_in_range(self, logical_date_us: int) -> bool:
        return self.expected_from_us <= logical_date_us <= self.config.last_us

    def in_flight(self, start_us: int, end_us: int) -> Iterator[tuple[int, int, Backfill | None]]:
        """The spans within these bounds that have an unfinished run or are reserved for one, and for whom."""
        for run in self.open_runs.overlapping(start_us, end_us):
            yield max(run.start_us, start_us), min(run.end_us, end_us), run.origin.backfill
        for backfill in self.backfills.values():
            for span in backfill.reserved(start_us, end_us):
                yield *span, backfill

    def is_in_flight(self, start_us: int, end_us: int) -> bool:
        return next(self.in_flight(start_us, end_us), None) is not None

    def taken(self, start_us: int, end_us: int) -> SpanSet:
        """The time within these bounds that has had a run, has one, or is reserved for one."""
        in_flight = (busy[:2] for busy in self.in_flight(start_us, end_us))
        return SpanSet.of((*self.attempted.within(start_us, end_us), *in_flight))

    @contextmanager
    def watch_endings(self) -> Iterator[SpanSet]:
        """Collect the spans whose runs end meanwhile. History that was read for them may be out of date."""
        ended = SpanSet()
        self.watchers.append(ended)
        try:
            yield ended
        finally:
            self.watchers = [watcher for watcher in self.watchers if watcher is not ended]
