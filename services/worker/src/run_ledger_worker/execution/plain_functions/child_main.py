"""The program of a child process. It runs plain functions one after another, until the worker's socket closes."""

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

from run_ledger_worker import environment
from run_ledger_worker.execution import function_results
from run_ledger_worker.execution.plain_functions.call_request import LENGTH_BYTES, CallRequest
from run_ledger_worker.execution.processes.marks import mark_for, set_mark
from run_ledger_worker.pipeline_file.importing import import_file
from run_ledger_worker.pipeline_file.steps import Role
from run_ledger_worker.run_context import RunContext


def serve(channel: socket.socket) -> None:
    channel.set_inheritable(False)
    requests = channel.makefile("rb")
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(line_buffering=True, errors="backslashreplace")
    sys.path[:] = pickle.load(requests)
    tables = import_file(pickle.load(requests))
    folder, pid = os.getcwd(), os.getpid()
    result = function_results.FunctionResult()
    variables: dict[str, str] = {}
    while True:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        message = pickle.dumps(tuple(result))
        try:
            channel.sendall(len(message).to_bytes(LENGTH_BYTES) + message)
            request = CallRequest.read(requests)
        except (EOFError, OSError):
            return
        run = RunContext(request.grant, request.assignment)
        earlier, variables = variables, environment.run_variables(run, request.output_path)
        for name in earlier.keys() - variables.keys():
            os.environ.pop(name, None)
        set_mark(mark_for(request.output_path))
        os.chdir(folder)
        function: Any = tables[run.pipeline]
        for key in request.keys:
            function = function[key]
        result = _call(function, run, request.role, variables)
        if os.getpid() != pid:
            os._exit(0)  # The function forked, and only the parent may answer.


def _call(
    function: Callable[..., Any], run: RunContext, role: Role, variables: dict[str, str]
) -> function_results.FunctionResult:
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
