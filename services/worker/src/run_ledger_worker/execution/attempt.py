"""An attempt that this worker holds, and how its steps end."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_LOST,
    OUTCOME_SUCCEEDED,
    OUTCOME_TIMED_OUT,
    Outcome,
)
from run_ledger.v1.worker_pb2 import Assignment
from run_ledger_worker.masking import Secrets
from run_ledger_worker.run_context import RunContext, Terms

TAIL_BYTES = 64 << 10
KEPT_BYTES = 2 * TAIL_BYTES
"""More than the tail, in order to see a secret that begins before it."""
GRACE_S = 3.0
"""How long a job that was asked to stop may take to clean up."""

# Shares of a lease's term. An outage of half a term fits between the renewal and the kill.
RENEW_AT = 0.1
KILL_AT = 0.9
WATCHDOG_AT = 0.95

Stopper = Callable[[bool], None]
"""Stops a running step: by force, or else politely."""


class Ending(NamedTuple):
    """How a step or an attempt ended. `error` enters the log for good, so it never quotes the job."""

    outcome: Outcome
    error: str = ""
    output_json: str = ""
    digest: str = ""

    @property
    def succeeded(self) -> bool:
        return self.outcome == OUTCOME_SUCCEEDED


class Offshoot(Protocol):
    """A task, or work in a thread, that an async function started."""

    def done(self) -> bool: ...
    def cancel(self) -> bool: ...


class Attempt:
    # Most attempts never set these, and the class's defaults cost them nothing.
    started = 0.0
    killed: Outcome | None = None
    force_at = float("inf")
    stoppers: Sequence[Stopper] = ()
    log: bytearray | None = None
    log_grew = False
    outputs: Sequence[str] = ()
    """The OUTPUT paths of its steps, by which their processes are found."""
    offshoots: set[Offshoot] | None = None
    ended = False

    def __init__(self, assignment: Assignment, terms: Terms, renewed: float, secrets: Secrets) -> None:
        self.fence = assignment.fence
        self.assignment = assignment
        self.terms = terms
        self.renewed = renewed
        self.secrets = secrets

    @property
    def context(self) -> RunContext:
        return RunContext(self.terms, self.assignment)

    @property
    def tail(self) -> bytes:
        """The end of its output, with secrets masked."""
        output = bytes(self.log or b"")
        if not self.ended:
            output = output[: self.secrets.settled(output)]
        return self.secrets.mask(output, max(0, len(output) - TAIL_BYTES))[-TAIL_BYTES:]

    def write(self, output: bytes) -> None:
        if self.log is None:
            self.log = bytearray()
        self.log += output
        del self.log[:-KEPT_BYTES]
        self.log_grew = True

    def note(self, text: str) -> None:
        """Add the worker's own words to the job's output."""
        self.write(f"run-ledger: {text}\n".encode(errors="replace"))

    def overdue(self, now: float) -> Outcome | None:
        """Why it may not go on, if so."""
        if self.killed:
            return self.killed
        if self.started and self.terms.timeout_s and now > self.started + self.terms.timeout_s:
            return OUTCOME_TIMED_OUT
        return OUTCOME_LOST if self.lease_is_over(now) else None

    def lease_is_over(self, now: float) -> bool:
        return now > self.renewed + self.terms.lease_s * KILL_AT

    def kill(self, outcome: Outcome, *, force: bool = False) -> None:
        """Ask it to stop. A later call uses force, once the grace or the lease is over."""
        now = time.monotonic()
        force = force or now > self.force_at or self.lease_is_over(now)
        if not self.killed:
            self.killed, self.force_at = outcome, now + GRACE_S
        elif not force:
            return
        for stop in list(self.stoppers):
            stop(force)

    @contextmanager
    def stoppable(self, stop: Stopper) -> Iterator[None]:
        self.stoppers = [*self.stoppers, stop]
        try:
            yield
        finally:
            self.stoppers = [other for other in self.stoppers if other is not stop]

    def failure(self, error: str) -> Ending:
        """A step's bad end. If the attempt is overdue, that is the cause: the watchdog may have acted."""
        if cause := self.overdue(time.monotonic()):
            return Ending(cause, _CAUSES.get(cause, "stopped").format(self.terms.timeout_s))
        return Ending(OUTCOME_FAILED, error)


def cancelling(future: "asyncio.Future[Any]") -> Stopper:
    def stop(force: bool) -> None:
        future.cancel()

    return stop


_CAUSES = {OUTCOME_TIMED_OUT: "timed out after {:g} s", OUTCOME_LOST: "killed as its lease ran out"}
