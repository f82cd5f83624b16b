"""Runs one step of an attempt: a command, a plain function or an async function."""

import asyncio
import hashlib
import inspect
import os
import time
from pathlib import Path

from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_worker import calls, environment, reports
from run_ledger_worker.attempts import Attempt, Ending, cancelling
from run_ledger_worker.capture import current_attempt
from run_ledger_worker.children import ChildFailed, Children
from run_ledger_worker.commands import Command
from run_ledger_worker.guard import Guard
from run_ledger_worker.processes import Process, describe_exit
from run_ledger_worker.settings import Action, Function
from run_ledger_worker.sources import Sources

Keys = tuple[str, ...]
"""Where a step is in its pipeline's table, such as `("tasks", "store", "command")`. The first is its role."""


class Steps:
    def __init__(self, folder: Path, sources: Sources | None) -> None:
        self.guard = Guard()
        self._folder = folder
        self._inherited = _encode(environment.inherited() | {"PWD": str(folder)})
        self._children = Children(sources, self._inherited) if sources else None

    async def run(self, attempt: Attempt, action: Action, keys: Keys) -> Ending:
        if attempt.overdue(time.monotonic()):
            return attempt.failure("")
        try:
            if isinstance(action, Command):
                return await self._run_command(attempt, action, keys[0])
            if inspect.iscoroutinefunction(action):
                return await _run_async(attempt, action, keys[0])
            return await self._run_plain(attempt, keys)
        except Exception as error:
            # Such as a missing program, a template that fails on this date, or too many open files.
            attempt.note(f"cannot start: {error}")
            cause = error.strerror if isinstance(error, OSError) else type(error).__name__
            return attempt.failure(f"cannot start: {cause}")

    async def close(self) -> None:
        if self._children:
            await self._children.close()
        await asyncio.to_thread(self.guard.close)

    async def _run_command(self, attempt: Attempt, command: Command, role: str) -> Ending:
        run = attempt.context
        digest = hashlib.sha256() if role == calls.DIGEST else None
        with self.guard.watching(attempt) as output:
            variables = self._inherited | _encode(environment.describe(run, output))
            _start_clock(attempt)
            process = Process(
                command.render(run),
                self._folder,
                variables,
                attempt.write,
                stdout_sink=digest.update if digest else None,
            )
            process.output = output
            self.guard.spawned(output, process.pid)
            with attempt.stoppable(process.stop):
                code = await asyncio.shield(process.ended)
        report = reports.take_output_file(output)
        if process.left_processes:
            attempt.note("killed what the command left running in the background; end it with `wait`")
        if code or process.interrupted:
            return attempt.failure(describe_exit(code))
        if digest:
            return Ending(OUTCOME_SUCCEEDED, digest=digest.hexdigest())
        return reports.success(attempt, report)

    async def _run_plain(self, attempt: Attempt, keys: Keys) -> Ending:
        assert self._children
        try:
            child = await self._children.take(attempt)
        except ChildFailed as error:
            attempt.note(f"a child process could not import the pipeline file:\n{error}")
            return attempt.failure("cannot start a child process")
        if not child:
            return attempt.failure("")
        try:
            if attempt.overdue(time.monotonic()):
                return attempt.failure("")
            with (
                self.guard.watching(attempt, child.process.pid) as output,
                attempt.stoppable(child.process.stop),
            ):
                child.process.output = output
                _start_clock(attempt)
                reply = await child.call(attempt, keys, environment.describe(attempt.context, output))
        finally:
            self._children.release(child)
        return conclude(attempt, reply, reports.take_output_file(output))


def conclude(attempt: Attempt, reply: calls.Reply, output_file: bytes = b"") -> Ending:
    """How a function's step ended."""
    if reply.log:
        attempt.write(reply.log.encode(errors="replace"))
    return (
        attempt.failure(reply.error) if reply.error else reports.success(attempt, reply.report or output_file)
    )


def conclude_async(attempt: Attempt, reply: calls.Reply) -> Ending:
    """A function that was cancelled has not succeeded, even if it swallowed that and returned."""
    return conclude(attempt, reply._replace(error="cancelled") if attempt.killed else reply)


async def _run_async(attempt: Attempt, function: Function, role: str) -> Ending:
    async def call() -> calls.Reply:
        current_attempt.set(attempt)
        try:
            return calls.returned(await function(attempt.context), role)
        except BaseException as error:
            return calls.raised(error)

    _start_clock(attempt)
    task = asyncio.create_task(call())
    with attempt.stoppable(cancelling(task)):
        await asyncio.wait([task])
    return conclude_async(attempt, calls.Reply("CancelledError") if task.cancelled() else task.result())


def _encode(variables: dict[str, str]) -> dict[bytes, bytes]:
    return {os.fsencode(name): os.fsencode(value) for name, value in variables.items()}


def _start_clock(attempt: Attempt) -> None:
    """The timeout counts from the first step, so waiting for a child process is no part of it."""
    attempt.started = attempt.started or time.monotonic()
