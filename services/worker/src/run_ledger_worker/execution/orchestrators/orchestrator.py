"""What the executors of other orchestrators have in common."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

import structlog

from run_ledger import errors
from run_ledger_worker.execution.attempt import Attempt
from run_ledger_worker.execution.executor import NotStarted

T = TypeVar("T")

POLL_S = 1.0

log = structlog.get_logger()


class Listed(NamedTuple):
    """One job that an orchestrator has."""

    pipeline: str
    action: object
    version: str | None
    """What a run would get if it started now."""
    hold: str = ""
    keyed: bool | None = None
    """None if only the ledger's definition can say."""


class Orchestrator(Protocol):
    name: str
    """Such as `Airflow at https://example.com`."""

    def list_jobs(self) -> list[Listed]:
        """It blocks."""


class Busy(Exception):
    """The work cannot be started yet, and nothing was changed."""


def overtaken_by(other_run: str) -> str:
    """Why a success is reported as a failure. The ledger would take it for the last write, and clear taint."""
    return f"{other_run} started on this partition after it, and may have overwritten it"


async def start_when_free(attempt: Attempt, prepare: Callable[[], Callable[[], T]]) -> T:
    """`prepare` only reads, and gives the one call that starts the work. Both block.

    An outage during the first costs no attempt. One during the second leaves the start in doubt, and is raised.
    """

    def start() -> T:
        try:
            launch = prepare()
        except errors.SourceUnavailable as error:
            raise Busy(str(error)) from None
        if not attempt.may_start_remote_work():
            raise Busy("its lease is not fresh")
        return launch()

    cause = None
    while not attempt.is_unwanted:
        try:
            return await asyncio.to_thread(start)
        except Busy as busy:
            if cause != (cause := str(busy)):
                log.info("remote work waits to start", **attempt.log_fields, cause=cause)
        except errors.SourceUnavailable:
            raise
        except errors.LedgerError as refusal:
            raise NotStarted(str(refusal)) from None
        await asyncio.sleep(POLL_S)
    raise NotStarted("stopped")
