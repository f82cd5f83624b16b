"""What an executor must do. There is one for each kind of step, and executor_registry.py lists them."""

from typing import Protocol, TypeVar

from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.pipeline_file.steps import Step

A = TypeVar("A", contravariant=True)


class Executor(Protocol[A]):
    """Runs the steps whose action is an `A`. Only `run` is required."""

    async def run(self, attempt: Attempt, step: Step[A]) -> Result:
        """Start the step, and wait for its end within `attempt.stoppable`, so that it can be stopped.

        Each call has an asyncio task to itself. An exception is reported as "cannot start".
        """

    async def abort(self, attempt: Attempt) -> None:
        """The attempt did not succeed. End what its steps left here, and return once that is gone."""
        return

    def release(self, attempt: Attempt) -> None:
        """The attempt is over. Free what was reserved for it."""
        return

    async def close(self) -> None:
        """No attempt will use it again."""
        return
