"""Runs one step of an attempt: a command, a plain function or an async function."""

import asyncio
import hashlib
import inspect
import os
import signal
import time
from collections.abc import Sequence
from pathlib import Path

from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_worker import environment
from run_ledger_worker.execution import function_results, reported_output
from run_ledger_worker.execution.async_functions.background_work import end_offshoots
from run_ledger_worker.execution.async_functions.log_capture import current_attempt
from run_ledger_worker.execution.attempt import Attempt, Ending, cancelling
from run_ledger_worker.execution.plain_functions.child_pool import Child, ChildFailed, Children
from run_ledger_worker.execution.processes.process import BACKGROUND_S, Process, describe_exit
from run_ledger_worker.execution.processes.watchdog import Guard
from run_ledger_worker.masking import WholeSecrets
from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.pipeline_file.import_hook import Sources
from run_ledger_worker.pipeline_file.model import Action, Function

Keys = tuple[str, ...]
"""Where a step is in its pipeline's table, such as `("tasks", "store", "command")`. The first is its role."""

_BROKEN_PIPE = 128 + signal.SIGPIPE


class Steps:
    def __init__(self, folder: Path, sources: Sources | None) -> None:
        self.guard = Guard()
        self._folder = folder
        self._inherited = _encode(environment.inherited() | {"PWD": str(folder)})
        self._children = Children(sources, self._inherited) if sources else None
        self._reserved: dict[Attempt, list[Child]] = {}
        """The idle children that an attempt has used. They may hold its threads, so they end if it fails."""

    async def run(self, attempt: Attempt, action: Action, keys: Keys, shell: Sequence[str]) -> Ending:
        if attempt.overdue(time.monotonic()):
            return attempt.failure("")
        try:
            if isinstance(action, Command):
                return await self._run_command(attempt, action, keys[0], shell)
            if inspect.iscoroutinefunction(action):
                return await _run_async(attempt, action, keys[0])
            return await self._run_plain(attempt, keys)
        except Exception as error:
            # Such as a missing program, a template that fails on this date, or too many open files.
            attempt.note(f"cannot start: {error}")
            cause = error.strerror if isinstance(error, OSError) else type(error).__name__
            return attempt.failure(f"cannot start: {cause}")

    async def clear_up(self, attempt: Attempt, ending: Ending) -> None:
        """Unless the attempt has succeeded, end all that any of its steps started."""
        if not ending.succeeded:
            children = self._reserved.pop(attempt, [])
            for child in children:
                child.process.stop(force=True)
            await end_offshoots(attempt)
            for child in children:
                await asyncio.shield(child.process.ended)
        self.release(attempt)

    def release(self, attempt: Attempt) -> None:
        """The attempt is over, and whatever is left of it may stay."""
        attempt.ended = True
        for child in self._reserved.pop(attempt, ()):
            assert self._children
            self._children.release(child)
        if attempt.outputs:
            self.guard.forget(attempt)

    async def close(self) -> None:
        if self._children:
            await self._children.close()
        await asyncio.to_thread(self.guard.close)

    async def _run_command(
        self, attempt: Attempt, command: Command, role: str, shell: Sequence[str]
    ) -> Ending:
        run = attempt.context
        digest = hashlib.sha256() if role == function_results.DIGEST else None
        output, log = self.guard.watch(attempt), WholeSecrets(attempt.secrets, attempt.write)
        variables = self._inherited | _encode(environment.describe(run, output))
        _start_clock(attempt)
        process = Process(
            command.render(run, shell),
            self._folder,
            variables,
            log.write,
            output=output,
            stdout_sink=digest.update if digest else None,
        )
        self.guard.set_leader(output, process.pid)
        with attempt.stoppable(process.stop):
            code = await asyncio.shield(process.ended)
        self.guard.set_leader(output, 0)
        log.flush()
        report = reported_output.take_output_file(output)
        if process.left_processes:
            attempt.note(
                f"killed what was still running in the background {BACKGROUND_S:g} s after the "
                "command ended, so its work may be incomplete. End the command with `wait`, or kill its helpers"
            )
            return attempt.failure("left processes running")
        if code == _BROKEN_PIPE:
            attempt.note(
                f"exit code {code} means that a program wrote to a pipe whose reader had ended, as in "
                "`cat big | head`. If that is intended, write `{ cat big || [ $? = 141 ]; } | head`"
            )
            return attempt.failure(f"exit code {code} (a pipe's reader ended before its writer)")
        if code or process.interrupted:
            return attempt.failure(describe_exit(code))
        if digest:
            return Ending(OUTCOME_SUCCEEDED, digest=digest.hexdigest())
        return reported_output.success(attempt, report)

    async def _run_plain(self, attempt: Attempt, keys: Keys) -> Ending:
        assert self._children
        reserved = self._reserved.setdefault(attempt, [])
        try:
            child = reserved.pop() if reserved and reserved[-1].alive else await self._children.take(attempt)
        except ChildFailed as error:
            attempt.note(f"a child process could not import the pipeline file:\n{error}")
            return attempt.failure("cannot start a child process")
        if not child:
            return attempt.failure("")
        log = WholeSecrets(attempt.secrets, attempt.write)
        try:
            if attempt.overdue(time.monotonic()):
                return attempt.failure("")
            child.process.output = output = self.guard.watch(attempt, child.process.pid)
            with attempt.stoppable(child.process.stop):
                _start_clock(attempt)
                variables = environment.describe(attempt.context, output)
                reply = await child.call(attempt, keys, variables, log.write)
        finally:
            if child.alive:
                reserved.append(child)
        if not child.alive:
            self.guard.set_leader(output, 0)
        log.flush()
        return conclude(attempt, reply, reported_output.take_output_file(output))


def conclude(attempt: Attempt, reply: function_results.Reply, output_file: bytes = b"") -> Ending:
    """How a function's step ended."""
    if reply.log:
        attempt.write(reply.log.encode(errors="replace"))
    return (
        attempt.failure(reply.error)
        if reply.error
        else reported_output.success(attempt, reply.report or output_file)
    )


def conclude_async(attempt: Attempt, reply: function_results.Reply) -> Ending:
    """A function that was cancelled has not succeeded, even if it swallowed that and returned."""
    return conclude(attempt, reply._replace(error="cancelled") if attempt.killed else reply)


async def _run_async(attempt: Attempt, function: Function, role: str) -> Ending:
    async def call() -> function_results.Reply:
        current_attempt.set(attempt)
        try:
            return function_results.returned(await function(attempt.context), role)
        except BaseException as error:
            return function_results.raised(error)

    _start_clock(attempt)
    task = asyncio.create_task(call())
    with attempt.stoppable(cancelling(task)):
        await asyncio.wait([task])
    return conclude_async(
        attempt, function_results.Reply("CancelledError") if task.cancelled() else task.result()
    )


def _encode(variables: dict[str, str]) -> dict[bytes, bytes]:
    return {os.fsencode(name): os.fsencode(value) for name, value in variables.items()}


def _start_clock(attempt: Attempt) -> None:
    """The timeout counts from the first step, so waiting for a child process is no part of it."""
    attempt.started = attempt.started or time.monotonic()
