"""A run."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from run_ledger.v1.terms_pb2 import (
    OUTCOME_SUCCEEDED,
    RUN_STATE_QUEUED,
    RUN_STATE_RUNNING,
    RunState,
    RunType,
)
from run_ledger_server.domain.state.attempt import Attempt

if TYPE_CHECKING:
    from run_ledger_server.domain.state.backfill import Backfill
    from run_ledger_server.domain.state.pipeline import Pipeline
    from run_ledger_server.domain.state.timeline import Timeline

UNFINISHED = (RUN_STATE_QUEUED, RUN_STATE_RUNNING)


@dataclass(slots=True, eq=False)
class Origin:
    """What the runs of one request have in common. A million runs of a backfill share one."""

    pipeline: "Pipeline"
    type: RunType
    params_json: str
    created_at_us: int
    backfill: "Backfill | None" = None
    lookback: bool = False
    forced: bool = False
    partial: bool = False
    side_effects_allowed: bool = False
    rerun: bool = False
    """For a run outside any backfill: its partition has run before."""
    overrides_json: str = ""
    per_params: bool = False


@dataclass(slots=True, eq=False)
class Run:
    """A run that has not finished."""

    id: int
    origin: Origin
    timeline: "Timeline"
    start_us: int
    end_us: int
    partitions: int
    rank: int
    rerun: bool
    first: bool
    state: RunState = RUN_STATE_QUEUED
    last: Attempt | None = None

    @property
    def was_interrupted(self) -> bool:
        """It was lost or stopped, and was queued again only because its job was idempotent."""
        return bool(self.last and self.last.excused and self.last.outcome != OUTCOME_SUCCEEDED)


@dataclass(slots=True)
class RunRecord:
    """What the projections keep of a run. It never changes. A backfill's runs leave the request to the backfill."""

    id: int
    pipeline: str
    key: str
    type: RunType
    interval_start_us: int
    interval_end_us: int
    partitions: int
    run_after_us: int
    created_position: int
    created_at_us: int
    backfill_id: int | None
    rank: int
    first: bool
    supersedes_json: str | None
    overrides_json: str | None = None
    """The parameters that were given over the pipeline's own."""
    per_params: bool = False
    """Its success replaces only the data that was written with the same overrides."""
    # The request.
    lookback: bool | None = None
    forced: bool | None = None
    requested_by: str | None = None
    reason: str | None = None
    params_json: str | None = None
    partial: bool | None = None
    side_effects_allowed: bool | None = None
