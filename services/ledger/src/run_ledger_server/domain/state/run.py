"""Unfinished runs and their attempts, as the writer holds them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from run_ledger.v1.terms_pb2 import (
    OUTCOME_RUNNING,
    RUN_STATE_QUEUED,
    RUN_STATE_RUNNING,
    Outcome,
    RunState,
    RunType,
)

if TYPE_CHECKING:
    from run_ledger_server.domain.state.backfill import Backfill
    from run_ledger_server.domain.state.pipeline import Pipeline

UNFINISHED = (RUN_STATE_QUEUED, RUN_STATE_RUNNING)


class Stop(IntEnum):
    """Whether a running attempt was told to stop, and why."""

    REVOKED = 1
    CANCELLED = 2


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


@dataclass(slots=True, eq=False)
class Attempt:
    run_id: int
    number: int
    fence: int
    started_at_us: int
    worker: str
    code_version: str
    lease_timeout_us: int
    previous: "Attempt | None"

    outcome: Outcome = OUTCOME_RUNNING
    run_state: RunState = RUN_STATE_RUNNING
    ended_position: int | None = None
    ended_at_us: int | None = None
    error: str | None = None
    output_json: str | None = None
    digest: str | None = None
    code_changed: bool | None = None
    changed_to: str | None = None
    retry_at_us: int | None = None
    excused: bool | None = None
    stop: int | None = None
    tasks_json: str | None = None
    """The outcome of each task that has ended, by name."""

    lease_ends_us: int = 0
    """On the monotonic clock. It is not a fact of the log: a ledger that starts grants a full term."""

    @property
    def tasks(self) -> dict[str, Outcome]:
        return json.loads(self.tasks_json) if self.tasks_json else {}

    def and_earlier(self) -> Iterator["Attempt"]:
        attempt: Attempt | None = self
        while attempt:
            yield attempt
            attempt = attempt.previous


@dataclass(slots=True, eq=False)
class Run:
    id: int
    origin: Origin
    start_us: int
    end_us: int
    partitions: int
    rank: int
    rerun: bool
    first: bool
    state: RunState = RUN_STATE_QUEUED
    last: Attempt | None = None


class RunRecord(NamedTuple):
    """What is fixed when a run is created. A backfill's runs leave the last six to the backfill."""

    id: int
    pipeline: str
    type: int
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
    lookback: bool | None = None
    forced: bool | None = None
    requested_by: str | None = None
    reason: str | None = None
    params_json: str | None = None
    partial: bool | None = None
