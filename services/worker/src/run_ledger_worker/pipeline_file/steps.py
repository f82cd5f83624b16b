"""A step is one command or function of a pipeline: its wait_for, job, one of its tasks, check or digest."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from run_ledger_worker.run_context import RunContext

A = TypeVar("A", covariant=True)


class Role(Enum):
    """What a step is for, which decides what its result means."""

    JOB = auto()
    CHECK = auto()
    DIGEST = auto()
    WAIT = auto()


@dataclass(frozen=True)
class PlainFunction:
    call: Callable[[RunContext], object]


@dataclass(frozen=True)
class AsyncFunction:
    call: Callable[[RunContext], Awaitable[object]]


@dataclass(frozen=True)
class Step(Generic[A]):
    action: A
    """A Command, Container, PlainFunction or AsyncFunction. Its type selects the executor."""
    role: Role
    keys: tuple[str, ...]
    """Where it is in its pipeline's table, such as `("tasks", "store", "command")`."""
    shell: tuple[str, ...]


class PipelineSteps:
    """All the steps of one pipeline. It has a `command` or `tasks`, or neither if it is external."""

    def __init__(
        self,
        command: Step[object] | None,
        tasks: dict[str, Step[object]],
        after_job: list[Step[object]],
        wait_for: Step[object] | None,
    ) -> None:
        self.command = command
        self.tasks = tasks
        self.after_job = after_job
        """The check and the digest, if it has them."""
        self.job = [command] if command else list(tasks.values())
        self.wait_for = wait_for
        self.all = self.job + after_job + ([wait_for] if wait_for else [])
        self.has_async_function = any(isinstance(step.action, AsyncFunction) for step in self.all)
        self.is_lone_async_function = len(self.all) == 1 and self.has_async_function
        """It may take far less time than a look at the disk, so attempts that run together share one."""
