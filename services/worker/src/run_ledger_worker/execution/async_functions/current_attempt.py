"""The attempt whose async function is running. Tasks that the function starts inherit it."""

from contextvars import ContextVar

from run_ledger_worker.execution.attempt import Attempt

current_attempt: ContextVar[Attempt | None] = ContextVar("current_attempt", default=None)
