"""What an executor must do. There is one for each kind of step, and executor_registry.py lists them.

tests/worker/execution/contract.py holds every executor to this. An attempt that has a handle is remote: its work
outlives the worker, and remote_work.py makes these calls for it.
"""

from collections.abc import Awaitable
from typing import Protocol, TypeVar

from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.pipeline_file.steps import Step

A = TypeVar("A", contravariant=True)
W = TypeVar("W")


class NotStarted(Exception):
    """It is certain that nothing was started. The message enters the event log, so it never quotes the job."""


class Executor(Protocol[A, W]):
    """Runs the steps whose action is an `A`. A `W` is its own record of work that is under way.

    For remote work, any exception but NotStarted means that the system's answer is unknown. A failed `start` is
    then followed by `adopt`, and any other call is repeated.
    """

    async def start(self, attempt: Attempt, step: Step[A]) -> W:
        """Start the step. Remote work must be findable by `attempt.handle` from then on, even once it has ended."""

    async def watch(self, attempt: Attempt, step: Step[A], work: W) -> Result:
        """Return only once the work is known to have ended. Cancelling this leaves remote work running.

        It writes the work's output to the attempt. After `adopt` it does so from the first byte, and the ledger
        skips what it has.
        """

    def stop(self, work: W, force: bool) -> Awaitable[None] | None:
        """Ask the work to end, which `watch` then sees. Remote ones are async. Ended work is left as it is."""

    async def adopt(self, attempt: Attempt, step: Step[A]) -> W | None:
        """Find the work that has `attempt.handle`, and start none. Local work has died with its worker."""
        return None

    async def abort(self, attempt: Attempt) -> None:
        """The attempt did not succeed. End what its steps left on this host, and return once that is gone."""
        return

    def release(self, attempt: Attempt) -> None:
        """The attempt is over here. Free what was reserved for it."""
        return

    async def close(self) -> None:
        """No attempt will use it again."""
        return
