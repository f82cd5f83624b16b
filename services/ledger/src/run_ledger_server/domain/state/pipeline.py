"""A pipeline: its definition, its unfinished work, and a summary of its past."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from run_ledger.errors import InvalidState
from run_ledger.v1.terms_pb2 import Coverage
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import FileDefaults, JobCode
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.schedules import describe
from run_ledger_server.domain.time.spans import SpanSet

_RECENT_PARTITIONS = 2_000


@dataclass
class InputPeriod:
    """The stretch of the log in which a pipeline depended on another, or through `depends_on_past` on itself."""

    name: str
    added_position: int
    removed_position: int | None = None


@dataclass(eq=False)
class Pipeline:
    name: str
    config: PipelineConfig
    timeline: Timeline = field(default_factory=Timeline)
    paused: bool = False
    changed_position: int = 0

    # What its attempts have shown.
    recent_work_us: int = 0
    recent_partitions: int = 0
    reports_digest: bool = False
    disproved: list[str] = field(default_factory=list)
    """The versions and fingerprints that were caught duplicating data."""
    dirty_fingerprints: dict[str, str] = field(default_factory=dict)
    """Those of checkouts with uncommitted changes that have run, each with the commit that has it, if one does."""
    coverages: list[Coverage] = field(default_factory=list)
    """Which files its fingerprint has covered, the latest last."""
    file_defaults: list[FileDefaults] = field(default_factory=list)
    """The latest last."""

    # Its earlier definitions.
    definition_positions: list[int] = field(default_factory=list)
    input_periods: list[InputPeriod] = field(default_factory=list)

    # Its unfinished work.
    backfills: dict[int, Backfill] = field(default_factory=dict)
    unfinished: int = 0
    running: int = 0
    unfinished_unpartitioned_scheduled: int = 0

    @property
    def queued(self) -> int:
        uncreated = (
            item.total - item.created for item in self.backfills.values() if item.cursor_us is not None
        )
        return self.unfinished - self.running + sum(uncreated)

    @property
    def grid(self) -> Grid:
        if not isinstance(schedule := self.config.schedule, Grid):
            raise InvalidState(
                f"{self.name} runs {describe(schedule).lower()}, so it has no partitions. "
                f"Start a run with `run-ledger runs trigger {self.name}`."
            )
        return schedule

    def note_duration(self, duration_us: int, partitions: int) -> None:
        """Keep a running mean for estimates, in which older attempts slowly lose weight."""
        self.recent_work_us += duration_us
        self.recent_partitions += partitions
        if self.recent_partitions > _RECENT_PARTITIONS:
            self.recent_work_us //= 2
            self.recent_partitions //= 2

    def as_if(self, config: PipelineConfig, cursor_us: int | None) -> "Pipeline":
        """A copy to ask what a new definition would lead to."""
        return replace(self, config=config, timeline=replace(self.timeline, cursor_us=cursor_us))

    def is_idempotent_on(self, code: JobCode) -> bool:
        return self.config.definition.idempotent and not self.is_disproved(code)

    def is_disproved(self, code: JobCode) -> bool:
        return code.version in self.disproved or code.fingerprint in self.disproved

    def due_before(self, now_us: int) -> int:
        """The end of the last partition that is due."""
        return self.grid.floor(now_us - self.config.delay_us)

    @property
    def expected_from_us(self) -> int:
        """The first logical date that should have data. An external pipeline's start_date may be only an anchor."""
        config = self.config
        return (
            min(config.first_us, self.timeline.earliest_us) if config.definition.external else config.first_us
        )

    def is_in_range(self, logical_date_us: int) -> bool:
        return self.expected_from_us <= logical_date_us <= self.config.last_us

    def in_flight(self, start_us: int, end_us: int) -> Iterator[tuple[int, int, Backfill | None]]:
        """The spans within these bounds that have an unfinished run or are reserved for one, and for whom."""
        for run in self.timeline.open_runs.overlapping(start_us, end_us):
            yield max(run.start_us, start_us), min(run.end_us, end_us), run.origin.backfill
        for backfill in self.backfills.values():
            for span in backfill.reserved(start_us, end_us):
                yield *span, backfill

    def is_in_flight(self, start_us: int, end_us: int) -> bool:
        return next(self.in_flight(start_us, end_us), None) is not None

    def taken(self, start_us: int, end_us: int) -> SpanSet:
        """The time within these bounds that has had a run, has one, or is reserved for one."""
        in_flight = (busy[:2] for busy in self.in_flight(start_us, end_us))
        return SpanSet.of((*self.timeline.attempted.within(start_us, end_us), *in_flight))
