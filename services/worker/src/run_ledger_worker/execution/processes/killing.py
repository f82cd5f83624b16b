"""Kills a job's processes from the worker's loop, and waits until they are gone."""

import asyncio
import os
import signal
from collections.abc import Collection
from dataclasses import dataclass, field

import structlog

from run_ledger_worker.execution.processes.process_tree import is_running, signal_job_processes

_FIRST_BACKOFF_S = 0.002
_LONGEST_BACKOFF_S = 1.0

log = structlog.get_logger()


@dataclass
class _SignalBatch:
    found: asyncio.Future[set[int]]
    leaders: set[int] = field(default_factory=set)
    output_paths: set[str] = field(default_factory=set)


_batches: dict[tuple[asyncio.AbstractEventLoop, int], _SignalBatch] = {}


def signal_soon(
    leaders: Collection[int], output_paths: Collection[str], number: int
) -> asyncio.Future[set[int]]:
    """Signal a job's processes, and return their pids.

    Finding them reads the whole process table, so all calls in one turn of the event loop share one search.
    """
    loop = asyncio.get_running_loop()

    def signal_batch() -> None:
        due = _batches.pop((loop, number))
        try:
            due.found.set_result(
                signal_job_processes(due.leaders, due.output_paths - {""}, number, os.getpid())
            )
        except OSError as error:
            due.found.set_exception(error)

    if not (batch := _batches.get((loop, number))):
        batch = _batches[loop, number] = _SignalBatch(loop.create_future())
        loop.call_soon(signal_batch)
    batch.leaders.update(leaders)
    batch.output_paths.update(output_paths)
    return asyncio.shield(batch.found)


async def kill_all(leaders: Collection[int], output_paths: Collection[str]) -> None:
    """Kill a job's processes, and return only once all are gone, since they may write until then.

    SIGKILL takes a moment, and does not reach another user's process at all.
    """
    backoff_s, warned = _FIRST_BACKOFF_S, False
    while True:
        try:
            found = await signal_soon(leaders, output_paths, signal.SIGKILL)
        except OSError as error:
            cause = str(error)
        else:
            if not (running := sorted(filter(is_running, found))):
                return
            cause = f"still running: {running[:10]}"
        if backoff_s == _LONGEST_BACKOFF_S and not warned:
            warned = True
            log.warning("a result waits for processes that could not be killed", cause=cause)
        await asyncio.sleep(backoff_s)
        backoff_s = min(backoff_s * 2, _LONGEST_BACKOFF_S)
