"""Kills a job's processes from the worker's loop, and waits until they are gone."""

import asyncio
import os
import signal
from collections.abc import Collection
from dataclasses import dataclass, field

import structlog

from run_ledger_worker.execution.processes.process_tree import is_running, sweep

_FIRST_REST_S = 0.002
_LONGEST_REST_S = 1.0

log = structlog.get_logger()


@dataclass
class _Sweep:
    found: asyncio.Future[set[int]]
    leaders: set[int] = field(default_factory=set)
    outputs: set[str] = field(default_factory=set)


_planned: dict[tuple[asyncio.AbstractEventLoop, int], _Sweep] = {}


def sweep_soon(leaders: Collection[int], outputs: Collection[str], number: int) -> asyncio.Future[set[int]]:
    """A sweep reads the whole process table, so all that are asked for in one turn of the loop share one."""
    loop = asyncio.get_running_loop()

    def sweep_all() -> None:
        due = _planned.pop((loop, number))
        try:
            due.found.set_result(sweep(due.leaders, due.outputs - {""}, number, os.getpid()))
        except OSError as error:
            due.found.set_exception(error)

    if not (planned := _planned.get((loop, number))):
        planned = _planned[loop, number] = _Sweep(loop.create_future())
        loop.call_soon(sweep_all)
    planned.leaders.update(leaders)
    planned.outputs.update(outputs)
    return asyncio.shield(planned.found)


async def kill_all(leaders: Collection[int], outputs: Collection[str]) -> None:
    """SIGKILL takes a moment, and never reaches a process of another user. Until it ends, it may write."""
    rest_s, warned = _FIRST_REST_S, False
    while True:
        try:
            found = await sweep_soon(leaders, outputs, signal.SIGKILL)
        except OSError as error:
            cause = str(error)
        else:
            if not (running := sorted(filter(is_running, found))):
                return
            cause = f"still running: {running[:10]}"
        if rest_s == _LONGEST_REST_S and not warned:
            warned = True
            log.warning("a result waits for processes that could not be killed", cause=cause)
        await asyncio.sleep(rest_s)
        rest_s = min(rest_s * 2, _LONGEST_REST_S)
