"""The state of one attempt on this worker: its deadlines, its log, and how to stop it."""

import asyncio
import concurrent.futures
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_LOST,
    OUTCOME_RUNNING,
    OUTCOME_SUCCEEDED,
    OUTCOME_TIMED_OUT,
    Code,
    Outcome,
)
from run_ledger.v1.worker_pb2 import Assignment
from run_ledger_worker.job_logs.backlog import LogBacklog
from run_ledger_worker.job_logs.job_log import JobLog, current_task
from run_ledger_worker.masking import Secrets
from run_ledger_worker.run_context import GrantInfo, RunContext

GRACE_S = 3.0
"""How long a job that was asked to stop may take to clean up."""

# Fractions of a lease, counted from its last renewal. An outage of half a lease fits between renewal and kill.
RENEW_AT = 0.1
START_BY = 0.5
KILL_AT = 0.9
WATCHDOG_AT = 0.95

StopStep = Callable[[bool], object]
"""Stops a running step. The argument says whether to use force."""
AnyFuture = asyncio.Future[Any] | concurrent.futures.Future[Any]


@dataclass(frozen=True)
class Result:
    """How a step or an attempt ended. `error` enters the event log for good, so it never quotes the job."""

    outcome: Outcome
    error: str = ""
    output_json: str = ""
    digest: str = ""
    ran: str | None = None
    """The version that a remote system really ran, if it says. Empty is unknown."""
    external_id: str = ""
    """What that system's listener or importer calls the same execution."""

    @property
    def succeeded(self) -> bool:
        return self.outcome == OUTCOME_SUCCEEDED


SUCCESS = Result(OUTCOME_SUCCEEDED)
"""A success with nothing more to report."""
RELEASED = Result(OUTCOME_RUNNING)
"""The worker let go of remote work, which runs on."""


class Attempt:
    """Times are on the monotonic clock."""

    def __init__(
        self, assignment: Assignment, grant: GrantInfo, renewed_at: float, secrets: Secrets, logs: LogBacklog
    ) -> None:
        self.fence = assignment.fence
        self.assignment = assignment
        self.grant = grant
        self.context = RunContext(grant, assignment)
        self.secrets = secrets
        self.renewed_at = renewed_at
        self.started_at = 0.0
        """When its first step began. The timeout counts from here, so waiting to start is no part of it."""
        self.also_ran: list[Code] | None = None
        """The other code that it could have read. It is None unless the code changed while it ran."""
        self.ended = False
        self.killed: Outcome | None = None
        self.force_at = 0.0
        """When the grace period after `kill` is over."""
        self.stop_callbacks: list[StopStep] = []
        """One for each step that is running."""
        self.log: JobLog | None = None
        """None until it prints."""
        self._logs = logs
        self.output_paths: Sequence[str] = ()
        """The RUN_LEDGER_OUTPUT of each step that started a process, by which those processes are found."""
        self.background_work: set[AnyFuture] | None = None
        """The unfinished tasks and thread calls that its async functions started."""
        self.let_go = asyncio.Event() if grant.remote else None
        """Set it to leave remote work to another worker. It is None once that work has ended, or if there is none."""

    @property
    def handle(self) -> str:
        """The name of its remote work."""
        return self.assignment.handle

    @property
    def log_fields(self) -> dict[str, object]:
        """What names it in the worker's own log."""
        key = {"key": self.assignment.key} if self.assignment.key else {}
        return {"pipeline": self.grant.pipeline, **key, "run_id": self.assignment.run_id}

    def write(self, output: bytes, task: str | None = None) -> None:
        """Add to its log, by default as the output of the task in whose context this is called."""
        if not self.log and output and not self.ended:
            self.log = self._logs.open(
                self.fence, self.assignment.run_id, self.grant.granted_at_us, self.secrets
            )
        if self.log:
            self.log.write(current_task.get() if task is None else task, output)

    def sink(self) -> Callable[[bytes], None]:
        """Takes the present task's output from a process, which is read in another context."""
        return partial(self.write, task=current_task.get())

    def note(self, text: str) -> None:
        """Add a message from the worker to the job's log."""
        self.write(f"run-ledger: {text}\n".encode(errors="replace"))

    def reason_to_stop(self, now: float) -> Outcome | None:
        """The outcome to report if it was killed, has timed out or has lost its lease."""
        if self.killed:
            return self.killed
        if self.started_at and self.grant.timeout_s and now > self.started_at + self.grant.timeout_s:
            return OUTCOME_TIMED_OUT
        return OUTCOME_LOST if now > self.lease_time(KILL_AT) and not self.let_go else None

    def lease_time(self, fraction: float) -> float:
        """When this fraction of its lease will have passed."""
        return self.renewed_at + self.grant.lease_s * fraction

    @property
    def is_unwanted(self) -> bool:
        return bool(self.killed or (self.let_go and self.let_go.is_set()))

    def may_start_remote_work(self) -> bool:
        """Another worker may look for the work once the lease ends, and must not miss a start that comes later."""
        return not self.is_unwanted and time.monotonic() <= self.lease_time(START_BY)

    def kill(self, outcome: Outcome, *, force: bool = False) -> None:
        """Ask it to stop. A later call uses force, once the grace period or the lease is over."""
        now = time.monotonic()
        force = force or now > self.lease_time(KILL_AT)
        if not self.killed:
            self.killed, self.force_at = outcome, now + GRACE_S
        elif force or now > self.force_at:
            force = True
        else:
            return
        for stop in list(self.stop_callbacks):
            stop(force)

    @contextmanager
    def stoppable(self, stop: StopStep) -> Iterator[None]:
        self.stop_callbacks.append(stop)
        try:
            yield
        finally:
            self.stop_callbacks.remove(stop)

    def failure(self, error: str) -> Result:
        """A step's failure. A reason to stop replaces `error`, since the worker or watchdog then killed it."""
        if reason := self.reason_to_stop(time.monotonic()):
            return Result(reason, _STOP_ERRORS.get(reason, "stopped").format(self.grant.timeout_s))
        return Result(OUTCOME_FAILED, error)


def stop_by_cancelling(future: asyncio.Future[Any]) -> StopStep:
    def stop(force: bool) -> None:
        future.cancel()

    return stop


_STOP_ERRORS = {OUTCOME_TIMED_OUT: "timed out after {:g} s", OUTCOME_LOST: "killed as its lease ran out"}
