"""The event loop of long-running commands, and how signals stop it."""

import asyncio
import os
import signal
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import uvloop

T = TypeVar("T")

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_loop(main: Coroutine[Any, Any, T]) -> T:
    return uvloop.run(main)


def on_stop_signals(*steps: Callable[[], object]) -> None:
    """Each Ctrl-C or SIGTERM calls the next of `steps`. When none is left, it ends the process at once."""
    loop, remaining = asyncio.get_running_loop(), list(steps)

    def take_step(number: int) -> None:
        if remaining:
            remaining.pop(0)()
        else:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    for number in _STOP_SIGNALS:
        loop.add_signal_handler(number, take_step, number)


async def wait_for_first(*awaitables: Awaitable[Any]) -> None:
    """Wait until one ends, raising what it raises, and cancel the rest. Shield what must go on."""
    tasks = [asyncio.ensure_future(awaitable) for awaitable in awaitables]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


async def readable(descriptor: int) -> None:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(descriptor, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(descriptor)
        # uvloop made it non-blocking. A terminal would stay so after this process ends, and upset the shell.
        os.set_blocking(descriptor, True)
