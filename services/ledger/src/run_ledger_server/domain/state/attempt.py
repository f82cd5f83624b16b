"""One execution of a run, and what it does to its partitions."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from run_ledger.v1.records_pb2 import (
    PARTITION_STATUS_FAILED,
    PARTITION_STATUS_PARTIAL,
    PARTITION_STATUS_RUNNING,
    PARTITION_STATUS_SUCCEEDED,
    PARTITION_STATUS_UNSPECIFIED,
    PartitionStatus,
)
from run_ledger.v1.terms_pb2 import (
    OUTCOME_RUNNING,
    OUTCOME_SKIPPED,
    OUTCOME_SUCCEEDED,
    RUN_STATE_RUNNING,
    Outcome,
    RunState,
)
from run_ledger_server.domain.state.code_version import JobCode

_AFTER_ALL_THAT_ENDED = 1 << 62

MARKED = 1 << 62
"""The `exempt_through` of a person's word for a partition, which no revocation overrules."""


class Stop(IntEnum):
    """Why a running attempt was told to stop."""

    REVOKED = 1
    CANCELLED = 2


class Remote(NamedTuple):
    """An attempt's work in a system where it outlives its worker."""

    system: str
    handle: str
    is_orphan: bool = False
    was_adopted: bool = False
    external_id: str = ""
    """What that system's listener or importer calls it, once it has ended."""


@dataclass(slots=True, eq=False)
class AttemptRecord:
    """What the projections keep of an attempt."""

    run_id: int
    number: int
    fence: int
    started_at_us: int
    worker: str
    code_version: str
    lease_timeout_us: int
    outcome: Outcome = OUTCOME_RUNNING
    run_state: RunState = RUN_STATE_RUNNING
    ended_position: int | None = None
    ended_at_us: int | None = None
    retry_at_us: int | None = None
    error: str | None = None
    output_json: str | None = None
    digest: str | None = None
    tasks_json: str | None = None
    """The outcome of each task that has ended, by name."""
    code_changed: bool | None = None
    excused: bool | None = None
    stop: int | None = None
    also_ran_json: str | None = None
    """The version and fingerprint of all other code that was on disk while it ran, or gave it its defaults."""
    fingerprint: str | None = None
    environment: str | None = None
    exempt_through: int = 0
    """The revocations up to this position do not apply to it, since a person chose its code."""
    remote_json: str | None = None
    keeps_earlier: bool | None = None
    """It may have rewritten only a part of its partitions, so even its success replaces nothing."""

    partition_status: PartitionStatus = PARTITION_STATUS_RUNNING
    """The status of a partition whose last attempt this is. Unspecified if it does not count as a write."""
    # A partition's attempts wrote in the order of these three.
    order_time_us: int = _AFTER_ALL_THAT_ENDED
    order_number: int = 1
    order_position: int = _AFTER_ALL_THAT_ENDED

    @property
    def tasks(self) -> dict[str, Outcome]:
        return json.loads(self.tasks_json) if self.tasks_json else {}

    @property
    def remote(self) -> Remote | None:
        return Remote(*json.loads(self.remote_json)) if self.remote_json else None


@dataclass(slots=True, eq=False)
class Attempt(AttemptRecord):
    previous: "Attempt | None" = None
    lease_ends_us: int = 0
    """On the monotonic clock. It is not in the log, so a ledger that starts grants every lease afresh."""

    @property
    def code(self) -> JobCode:
        return JobCode.of(self.code_version, self.fingerprint)

    def and_earlier(self) -> Iterator["Attempt"]:
        attempt: Attempt | None = self
        while attempt:
            yield attempt
            attempt = attempt.previous

    def end(self, outcome: Outcome, run_state: RunState, position: int, time_us: int, partial: bool) -> None:
        """An attempt of ours is ordered by its end, so it outlasts whatever started elsewhere meanwhile."""
        self.outcome, self.run_state = outcome, run_state
        self.ended_position = self.order_position = position
        self.ended_at_us = self.order_time_us = time_us
        self.partition_status = status_after(outcome, partial)

    def mark_as_external(self) -> None:
        """It is ordered by its start, since reports come late, and counts as a write only once it has ended."""
        self.order_time_us, self.order_number, self.order_position = (
            self.started_at_us,
            self.number,
            self.fence,
        )
        if self.ended_position is None:
            self.partition_status = PARTITION_STATUS_UNSPECIFIED


def new_handle(run_id: int, attempt: int, now_us: int) -> str:
    """The time keeps it apart from those of a restored log, and of another ledger that shares the system."""
    return f"run-ledger-{run_id}-{attempt}-{now_us:x}"


def run_id_in(handle: str) -> int | None:
    found = re.match(r"run-ledger-([0-9]{1,18})-", handle)
    return int(found[1]) if found else None


def status_after(outcome: Outcome, partial: bool = False) -> PartitionStatus:
    """The status in which an attempt's outcome leaves its partitions."""
    if outcome == OUTCOME_SUCCEEDED:
        return PARTITION_STATUS_PARTIAL if partial else PARTITION_STATUS_SUCCEEDED
    if outcome in (OUTCOME_RUNNING, OUTCOME_SKIPPED):
        return PARTITION_STATUS_UNSPECIFIED
    return PARTITION_STATUS_FAILED
