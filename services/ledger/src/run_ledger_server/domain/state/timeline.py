"""Where one key's partitions stand, or those of a pipeline without keys."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.state.open_runs import OpenRuns
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import DAY, EARLIEST, LATEST, show
from run_ledger_server.domain.time.spans import SpanSet

if TYPE_CHECKING:
    from run_ledger_server.domain.state.backfill import Backfill
    from run_ledger_server.domain.state.pipeline import Endings, Pipeline

SPAN_SETS = (
    "attempted",
    "failed",
    "partial",
    "awaiting_full_run",
    "invalidated",
    "outdated",
    "overtaken",
    "given_up",
    "late",
)


@dataclass(eq=False, slots=True)
class TimelineRecord:
    """The fields of a timeline that the projections keep as they are."""

    key: str = ""
    cursor_us: int | None = None
    """Everything before this has been scheduled or skipped. None while the ledger does not schedule it."""
    has_scheduled: bool = False
    earliest_us: int = LATEST
    latest_us: int = EARLIEST
    size: int = 0
    """About how many rows its history has. It only sizes reads."""
    number: int = 0
    """Its bit in a KeySet. Keys count from 1."""
    written_at_us: int = EARLIEST
    """An attempt that is ordered after this is the last on its partitions."""

    # A key's life.
    added_at_us: int = 0
    added_position: int = 0
    retired_at_us: int | None = None
    start_us: int | None = None
    until_us: int | None = None
    """Once it is retired, the end of the last partition that is expected of it."""
    awaited_from_us: int = EARLIEST
    """Dependents without keys do not wait for its missing partitions before this."""
    inherits: bool = False
    """What the pipeline wrote before it had keys counts as this key's."""


@dataclass(eq=False, slots=True, kw_only=True)
class Timeline(TimelineRecord):
    """Its past is kept as merged spans, so its size follows the number of holes in it and not its length."""

    pipeline: "Pipeline"
    config: PipelineConfig
    """The pipeline's, with its dates narrowed to the key's life."""

    attempted: SpanSet = field(default_factory=SpanSet)
    """Where an attempt has ended."""
    failed: SpanSet = field(default_factory=SpanSet)
    """Where the last such attempt did not succeed."""
    partial: SpanSet = field(default_factory=SpanSet)
    """Where the last such attempt belongs to a partial run."""
    awaiting_full_run: SpanSet = field(default_factory=SpanSet)
    """Where a partial run has been created, and the schedule has yet to create the full one."""
    invalidated: SpanSet = field(default_factory=SpanSet)
    """Where anything has ever been invalidated."""
    outdated: SpanSet = field(default_factory=SpanSet)
    """Where data may be stale. Nothing else is."""
    overtaken: SpanSet = field(default_factory=SpanSet)
    """Where a running attempt's input has changed since it started."""
    given_up: SpanSet = field(default_factory=SpanSet)
    """Where a run has failed with no retry left, and none has succeeded since."""
    late: SpanSet = field(default_factory=SpanSet)
    """Where a deadline was missed, and nothing has succeeded or been marked since."""
    open_runs: OpenRuns = field(default_factory=OpenRuns)

    @property
    def has_history(self) -> bool:
        return self.earliest_us <= self.latest_us

    @property
    def expected_from_us(self) -> int:
        """The first logical date that should have data. An external pipeline's start_date may be only an anchor."""
        config = self.config
        return min(config.first_us, self.earliest_us) if config.definition.external else config.first_us

    @property
    def usual_step_us(self) -> int:
        schedule = self.config.schedule
        return schedule.usual_step_us if isinstance(schedule, Grid) else DAY

    def is_in_range(self, logical_date_us: int) -> bool:
        return self.expected_from_us <= logical_date_us <= self.config.last_us

    def was_live_at(self, time_us: int) -> bool:
        """A key that has been retired and added again counts as live all along."""
        return time_us < (LATEST if self.retired_at_us is None else self.retired_at_us) and (
            self.inherits or self.added_at_us <= time_us
        )

    def name_of(self, instant_us: int) -> str:
        """The partition that holds this instant, in words."""
        config = self.config
        date = "" if config.is_key_only else f" {show(self.pipeline.grid.floor(instant_us), config.zone)}"
        return f"{self.pipeline.name}{date}{f' for {quoted(self.key)}' if self.key else ''}"

    def narrowed(self, config: PipelineConfig) -> PipelineConfig:
        if self.start_us is None and self.until_us is None:
            return config
        first_us = config.first_us if self.start_us is None else max(config.first_us, self.start_us)
        last_us = config.last_us if self.until_us is None else min(config.last_us, self.until_us - 1)
        return replace(config, first_us=first_us, last_us=last_us)

    def as_if(self, config: PipelineConfig, cursor_us: int | None) -> "Timeline":
        """A copy to ask what another definition would lead to."""
        has_scheduled = self.has_scheduled and config.same_partitions(self.config)
        return replace(self, config=self.narrowed(config), cursor_us=cursor_us, has_scheduled=has_scheduled)

    def heir(self, key: str) -> "Timeline":
        """A key that takes over its past."""
        spans = {name: SpanSet(getattr(self, name).edges[:]) for name in SPAN_SETS}
        return replace(self, key=key, inherits=True, open_runs=OpenRuns(), **spans)  # type: ignore[arg-type]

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

    def notify(self, watchers: "list[Endings]", start_us: int, end_us: int) -> None:
        for endings in watchers:
            endings[self.key].add(start_us, max(end_us, start_us + 1))

    def in_flight(self, start_us: int, end_us: int) -> Iterator[tuple[int, int, "Backfill | None"]]:
        """The spans within these bounds that have an unfinished run or are reserved for one, and for whom."""
        for run in self.open_runs.overlapping(start_us, end_us):
            yield max(run.start_us, start_us), min(run.end_us, end_us), run.origin.backfill
        for backfill in self.pipeline.backfills.values():
            for span in backfill.reserved(self.key, start_us, end_us):
                yield *span, backfill

    def is_in_flight(self, start_us: int, end_us: int) -> bool:
        return next(self.in_flight(start_us, end_us), None) is not None

    def taken(self, start_us: int, end_us: int) -> SpanSet:
        """The time within these bounds that has had a run, has one, or is reserved for one."""
        in_flight = (busy[:2] for busy in self.in_flight(start_us, end_us))
        return SpanSet.of((*self.attempted.within(start_us, end_us), *in_flight))


def in_groups(timelines: Iterable[Timeline], length_us: int, rows: int) -> Iterator[list[Timeline]]:
    """Groups that have about so many rows in a stretch of this length, or else one timeline each."""
    group: list[Timeline] = []
    room = rows
    for timeline in timelines:
        is_whole = length_us >= LATEST - EARLIEST
        size = max(timeline.size if is_whole else min(timeline.size, length_us // timeline.usual_step_us), 1)
        if group and size > room:
            yield group
            group, room = [], rows
        group.append(timeline)
        room -= size
    if group:
        yield group
