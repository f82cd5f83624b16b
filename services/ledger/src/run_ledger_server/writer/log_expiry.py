"""Cuts old job output down to its tail, as `--keep-logs` asks."""

import asyncio
from functools import partial

import structlog

from run_ledger.errors import LedgerError, SetupError
from run_ledger_server.domain.time.durations import checked_duration
from run_ledger_server.domain.time.instants import DAY
from run_ledger_server.settings import Mode, ServerSettings
from run_ledger_server.store.backends.database import FAULTS, describe_fault
from run_ledger_server.store.queries.log_changes import expire_some_logs
from run_ledger_server.writer.writer import Writer

logger = structlog.get_logger()

_DEFAULT_US = 30 * DAY
_EVERY_S = 60


def checked_keep_logs(settings: ServerSettings) -> int | None:
    """None if this ledger expires nothing."""
    if settings.mode is Mode.READ:
        return None
    if not settings.keep_logs:
        return _DEFAULT_US if settings.mode is Mode.SERVE else None
    try:
        return checked_duration(settings.keep_logs)
    except LedgerError:
        raise SetupError(
            f"--keep-logs (RUN_LEDGER_KEEP_LOGS) is {settings.keep_logs!r}. "
            "Write a duration of up to ten years, such as 30d or 12h."
        ) from None


async def keep_expiring(writer: Writer, keep_us: int | None) -> None:
    while keep_us is not None:
        try:
            step = partial(expire_some_logs, ended_before_us=writer.clock.now_us() - keep_us)
            while await writer.logs.change(step):
                await asyncio.sleep(0)
        except FAULTS as fault:
            logger.warning("old job output cannot be cut; trying again later", cause=describe_fault(fault))
        await asyncio.sleep(_EVERY_S)
