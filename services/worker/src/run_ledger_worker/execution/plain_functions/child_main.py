"""The process in which plain functions run, one after another. It ends when the worker's socket does."""

import contextvars
import inspect
import io
import os
import pickle
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from run_ledger_worker.environment import OUTPUT
from run_ledger_worker.execution import function_results
from run_ledger_worker.execution.processes.marks import mark_for, set_mark
from run_ledger_worker.pipeline_file.import_hook import Sources
from run_ledger_worker.run_context import RunContext


def serve(channel: socket.socket) -> None:
    channel.set_inheritable(False)
    requests = channel.makefile("rb")
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(line_buffering=True, errors="backslashreplace")
    sys.path[:] = pickle.load(requests)
    sources: Sources = pickle.load(requests)
    tables = sources.execute()
    folder, pid = os.getcwd(), os.getpid()
    reply = function_results.Reply()
    variables: dict[str, str] = {}
    while True:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        message = pickle.dumps(reply)
        try:
            channel.sendall(len(message).to_bytes(8) + message)
            keys, run, described = pickle.load(requests)
        except (EOFError, OSError):
            return
        for name in variables.keys() - described.keys():
            os.environ.pop(name, None)
        variables = described
        set_mark(mark_for(variables[OUTPUT]))
        os.chdir(folder)
        function: Any = tables[run.pipeline]
        for key in keys:
            function = function[key]
        reply = _call(function, keys[0], run, variables)
        if os.getpid() != pid:
            os._exit(0)  # The function forked, and only the parent may answer.


def _call(
    function: Callable[..., Any], role: str, run: RunContext, variables: dict[str, str]
) -> function_results.Reply:
    try:
        os.environ.update(variables)
        value = contextvars.copy_context().run(function, run)
        if inspect.iscoroutine(value):  # A plain decorator hides an async function.
            import asyncio

            value = asyncio.run(value)
    except BaseException as error:
        return function_results.raised(error)
    return function_results.returned(value, role)


if __name__ == "__main__":
    serve(socket.socket(fileno=int(sys.argv.pop())))
    # Threads and processes that functions left behind must not outlive the worker.
    os.killpg(0, signal.SIGKILL)
