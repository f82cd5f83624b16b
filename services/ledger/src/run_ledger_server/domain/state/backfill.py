"""A backfill: its plan, and how far it has got."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.terms_pb2 import (
    BACKFILL_STATE_AWAITING_APPROVAL,
    BACKFILL_STATE_PAUSED,
    BACKFILL_STATE_RUNNING,
    RUN_TYPE_BACKFILL,
    BackfillState,
)
from run_ledger_server.domain.config.pacing import Pacing
from run_ledger_server.domain.config.pipeline import KEY_ONLY
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.key_spans import unpack
from run_ledger_server.domain.state.run import Origin
from run_ledger_server.domain.state.superseded import PlannedHistory
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.dates import read_zone
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.schedules import read_schedule, recorded_schedule
from run_ledger_server.domain.time.spans import SpanSet

if TYPE_CHECKING:
    from run_ledger_server.domain.state.pipeline import Pipeline


@dataclass(eq=False)
class BackfillRecord:
    """The fields of a backfill that the projections keep as they are."""

    id: int
    requested_by: str
    created_position: int
    created_at_us: int
    total: int

    created: int = 0
    first_run_id: int = 0
    last_run_id: int = 0
    running: int = 0
    succeeded: int = 0
    failed: int = 0
    cancelled: int = 0
    interrupted: int = 0
    """How many of the cancelled runs had started, which leaves their partitions failed."""
    failure_streak: int = 0
    last_start_us: int | None = None
    last_good_version: str = ""

    paused: bool = False
    pause_reason: str = ""
    blocked: bool = False
    """It paused itself because a dependency failed."""
    cancelling: bool = False
    unproven: bool = False
    """It was asked to prove idempotency, and has not. Only its first run may start."""

    stage: int = 1
    rest_until_us: int | None = None
    """Set from when the open stage passes until the next opens."""
    approved: bool = False
    overridden: bool = False
    """It was created or resumed with --force."""

    side_effects_allowed: bool = False
    last_good_fingerprint: str | None = None
    pinned_fingerprint: str = ""
    """Set when the ledger chose the version that it keeps to. Any version with this fingerprint serves too."""
    exempt_through: int = 0
    """The revocations up to this position do not apply to its runs, since a person chose their code."""
    action_positions_json: str = "[]"
    """Where the log has the latest events that steered it."""
    final_state: BackfillState | None = None
    ended_at_us: int | None = None


@dataclass(eq=False, slots=True)
class BackfillPart:
    """What a backfill runs of one timeline."""

    timeline: Timeline
    spans: SpanSet
    finish_us: int


@dataclass(eq=False, kw_only=True)
class Backfill(BackfillRecord):
    pipeline: "Pipeline"
    plan: BackfillCreated
    """Without its spans, which may be many."""
    pacing: Pacing
    parts: dict[str, BackfillPart] = field(default_factory=dict)
    """By key. One that has ended and is read back has none."""
    uncreated: dict[str, int] = field(default_factory=dict)
    """The keys that have runs yet to create, in the order of their turns, each with how far it has got."""

    resumptions: int = field(default=0, init=False)
    """Tells a request that waited for history whether another has resumed it meanwhile."""
    swept_run_id: int = field(default=0, init=False)
    """How far cancelling has got through its runs. Starting over is harmless, so this is not stored."""
    planned_history: PlannedHistory | None = field(default=None, init=False)
    """Held while it has runs to create. It is not stored, since the projections can say the same."""

    overrides_json: str | None = field(init=False)
    per_params: bool = field(init=False)
    origin: Origin = field(init=False)
    backwards: bool = field(init=False)

    def __post_init__(self) -> None:
        self.origin = Origin(
            self.pipeline,
            RUN_TYPE_BACKFILL,
            self.plan.params_json,
            self.created_at_us,
            self,
            overrides_json=self.plan.overrides_json,
            per_params=self.plan.per_params,
        )
        self.overrides_json, self.per_params = self.plan.overrides_json or None, self.plan.per_params
        self.backwards = self.plan.options.run_backwards

    def add_parts(self, event: BackfillCreated) -> None:
        for key, spans in unpack(event.spans, event.key_spans).items():
            first_us, last_us = spans.edges[0], spans.edges[-1]
            self.uncreated[key], finish_us = (last_us, first_us) if self.backwards else (first_us, last_us)
            self.parts[key] = BackfillPart(self.pipeline.timeline(key), spans, finish_us)

    @property
    def zone(self) -> ZoneInfo:
        return read_zone(self.plan.timezone)

    @property
    def grid(self) -> Grid:
        """The schedule that it was planned under, which its pipeline may have left since."""
        if not self.plan.schedule:
            return KEY_ONLY
        text = recorded_schedule(self.plan.schedule, calendar_days=self.plan.calendar_days)
        schedule = read_schedule(
            text, self.zone, self.plan.anchor_us, self.plan.exclusions.SerializeToString()
        )
        assert isinstance(schedule, Grid)
        return schedule

    @property
    def has_pending_work(self) -> bool:
        """It has runs to create, or queued ones to cancel."""
        if self.uncreated:
            return self.follows is None
        return self.cancelling and self.queued > 0

    @property
    def follows(self) -> int | None:
        """A backfill that must end first, since it runs the same partitions with other parameters."""
        return next((other for other in self.plan.follows if other in self.pipeline.backfills), None)

    @property
    def state(self) -> BackfillState:
        if self.final_state:
            return self.final_state
        if self.paused:
            return BACKFILL_STATE_PAUSED
        if self.rest_until_us is not None and self.pacing.options.approve and not self.approved:
            return BACKFILL_STATE_RUNNING if self.cancelling else BACKFILL_STATE_AWAITING_APPROVAL
        return BACKFILL_STATE_RUNNING

    @property
    def ended_runs(self) -> int:
        return self.succeeded + self.failed + self.cancelled

    @property
    def queued(self) -> int:
        return self.total - self.running - self.ended_runs

    @property
    def open_ranks(self) -> int:
        """Runs from this rank on wait for a later stage, or for the proof of idempotency."""
        return 1 if self.unproven else self.pacing.stage_end(self.stage, self.total)

    @property
    def proof_failed(self) -> bool:
        """Its first run gave no digest, or two different ones on the version that it keeps to."""
        pinned = JobCode.of(self.pacing.code_version, self.pinned_fingerprint)
        caught = self.failed > 0 and self.pipeline.is_disproved(pinned)
        return self.unproven and (caught or self.succeeded > 0)

    def keeps_to(self, code: JobCode) -> bool:
        """Whether its pin, if it has one, allows this code."""
        return self.pacing.code_version in ("", code.version) or self.pinned_fingerprint == code.fingerprint

    @property
    def is_from_run_command(self) -> bool:
        """It was made by `run-ledger run`, and a repeat of that command takes its place."""
        return self.plan.begun_position > 0

    def reserved(self, key: str, start_us: int, end_us: int) -> Iterator[tuple[int, int]]:
        """The spans of its plan, within these bounds, whose runs are yet to be created."""
        if (cursor_us := self.uncreated.get(key)) is None:
            return iter(())
        if self.backwards:
            return self.parts[key].spans.within(start_us, min(end_us, cursor_us))
        return self.parts[key].spans.within(max(start_us, cursor_us), end_us)

    def spans_ahead(self, part: BackfillPart) -> Iterator[tuple[int, int, int]]:
        """The reserved spans in execution order, each with the start of the planned span that it is part of."""
        edges, cursor_us = part.spans.edges, self.uncreated[part.timeline.key]
        if self.backwards:
            for index in range((bisect_left(edges, cursor_us) - 1) & ~1, -1, -2):
                yield edges[index], min(edges[index + 1], cursor_us), edges[index]
        else:
            for index in range(bisect_right(edges, cursor_us) & ~1, len(edges), 2):
                yield max(edges[index], cursor_us), edges[index + 1], edges[index]
