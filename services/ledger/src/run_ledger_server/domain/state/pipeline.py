"""A pipeline: its definition, its unfinished work, and a summary of its past."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from run_ledger.v1.terms_pb2 import Coverage
from run_ledger_server.domain.config.pipeline import Input, PipelineConfig
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import FileDefaults, JobCode
from run_ledger_server.domain.state.health import Health
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet

_RECENT_PARTITIONS = 2_000

Endings = defaultdict[str, SpanSet]
"""The spans whose runs have ended, by key."""


@dataclass
class InputPeriod:
    """The stretch of the log in which a pipeline depended on another, or through `depends_on_past` on itself."""

    input: Input
    added_position: int
    removed_position: int | None = None


@dataclass(eq=False)
class Pipeline:
    name: str
    config: PipelineConfig
    unkeyed: Timeline = field(init=False)
    """Once the pipeline has keys it stands still, and its cursor says only whether they are scheduled."""
    keys: dict[str, Timeline] = field(default_factory=dict)
    keys_changed_position: int = 0
    first_name: str = ""
    """The projections keep it under this name, so that a rename rewrites no history."""
    former_names: list[str] = field(default_factory=list)
    file: str = ""
    job_digest: str = ""
    retired: bool = False
    paused: bool = False
    changed_position: int = 0

    # What its attempts have shown.
    health: Health = field(default_factory=Health)
    longest_run_us: int = 0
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
    had_other_partitions: bool = False

    # Its unfinished work.
    backfills: dict[int, Backfill] = field(default_factory=dict)
    unfinished: int = 0
    running_runs: dict[int, Run] = field(default_factory=dict)
    """By id."""
    trying: int = 0
    """Tries of its `wait_for` that are under way. They are not in the log."""
    unfinished_unpartitioned_scheduled: int = 0

    # None of this is in the log.
    watchers: list[Endings] = field(default_factory=list)
    invalidation_watchers: list[Endings] = field(default_factory=list)
    attempt_watchers: list[Endings] = field(default_factory=list)
    last_outdated: tuple[tuple[int, int], int] | None = None
    """The span in which all of its keys were last outdated, and its `changed_position` then."""
    rewrites: int = 0
    """Counts the times that an attempt's row was undone or amended, so that the past no longer reads as it did."""
    kept: dict[str, Any] = field(default_factory=dict)
    """Answers about its whole history, which `kept_answers` looks after."""

    def __post_init__(self) -> None:
        self.first_name = self.first_name or self.name
        self.unkeyed = Timeline(pipeline=self, config=self.config)

    def timeline(self, key: str) -> Timeline:
        return self.keys[key] if key else self.unkeyed

    @property
    def timelines(self) -> list[Timeline]:
        """Those that hold its data, retired keys' included."""
        return list(self.keys.values()) or [self.unkeyed]

    @property
    def live_timelines(self) -> list[Timeline]:
        if not self.config.is_keyed:
            return [self.unkeyed]
        return [timeline for timeline in self.keys.values() if timeline.retired_at_us is None]

    @property
    def has_runs(self) -> bool:
        return bool(self.backfills) or any(timeline.size for timeline in (self.unkeyed, *self.keys.values()))

    @property
    def is_scheduled(self) -> bool:
        return self.unkeyed.cursor_us is not None

    @property
    def expects_data(self) -> bool:
        """Whether this ledger or another orchestrator should be writing its partitions as they fall due."""
        config = self.config
        has_due_times = isinstance(config.schedule, Grid) and not config.is_key_only
        return has_due_times and not self.retired and (self.is_scheduled or config.definition.external)

    @property
    def queued(self) -> int:
        uncreated = (item.total - item.created for item in self.backfills.values() if item.uncreated)
        return self.unfinished - self.running + sum(uncreated)

    @property
    def running(self) -> int:
        return len(self.running_runs)

    @property
    def grid(self) -> Grid:
        return self.config.grid

    @property
    def is_on_one_grid(self) -> bool:
        """Whether its spans of time can be counted, since all of its partitions are the present schedule's."""
        return isinstance(self.config.schedule, Grid) and not self.had_other_partitions

    def on_grid(self, start_us: int, end_us: int) -> tuple[int, int]:
        """A span, widened to whole partitions."""
        if start_us <= EARLIEST or end_us >= LATEST:
            return EARLIEST, LATEST
        return self.grid.floor(start_us), self.grid.ceil(end_us)

    def note_duration(self, duration_us: int, partitions: int) -> None:
        """Keep a running mean for estimates, in which older attempts slowly lose weight."""
        self.recent_work_us += duration_us
        self.recent_partitions += partitions
        if self.recent_partitions > _RECENT_PARTITIONS:
            self.recent_work_us //= 2
            self.recent_partitions //= 2

    def is_idempotent_on(self, code: JobCode) -> bool:
        return self.config.definition.idempotent and not self.is_disproved(code)

    def is_disproved(self, code: JobCode) -> bool:
        return code.version in self.disproved or code.fingerprint in self.disproved

    @contextmanager
    def watch_endings(self, *, invalidations: bool = False, attempts: bool = False) -> Iterator[Endings]:
        """Collect the spans whose runs end meanwhile. History that was read for them may be out of date.

        A rule must begin to watch before its first question, since later answers may be no newer than that.
        It can also collect those that are invalidated, and those where an attempt starts or ends.
        """
        ended = Endings(SpanSet)
        lists = [
            self.watchers,
            *[self.invalidation_watchers] * invalidations,
            *[self.attempt_watchers] * attempts,
        ]
        for watchers in lists:
            watchers.append(ended)
        try:
            yield ended
        finally:
            for watchers in lists:
                watchers[:] = [watcher for watcher in watchers if watcher is not ended]
