"""Runs a command as a process, and turns its exit code into a result."""

import asyncio
import hashlib
import signal
import time
from pathlib import Path
from typing import NamedTuple

from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_worker import environment
from run_ledger_worker.execution import reported_output
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor
from run_ledger_worker.execution.processes.process import BACKGROUND_S, Process, describe_exit
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.pipeline_file.steps import Role, Step

_BROKEN_PIPE = 128 + signal.SIGPIPE


class _Running(NamedTuple):
    process: Process
    output_path: str
    digest: "hashlib._Hash | None"


class CommandExecutor(Executor[Command, _Running]):
    def __init__(self, folder: Path, variables: dict[bytes, bytes], watchdog: Watchdog) -> None:
        self._folder = folder
        self._variables = variables
        self._watchdog = watchdog

    async def start(self, attempt: Attempt, step: Step[Command]) -> _Running:
        digest = hashlib.sha256() if step.role is Role.DIGEST else None
        output_path = self._watchdog.watch(attempt)
        run_variables = environment.encode(environment.run_variables(attempt.context, output_path))
        attempt.started_at = attempt.started_at or time.monotonic()
        process = Process(
            step.action.render(attempt.context, step.shell),
            self._folder,
            self._variables | run_variables,
            attempt.sink(),
            output_path=output_path,
            stdout_sink=digest.update if digest else None,
        )
        self._watchdog.set_leader(output_path, process.pid)
        return _Running(process, output_path, digest)

    def stop(self, work: _Running, force: bool) -> None:
        work.process.stop(force)

    async def watch(self, attempt: Attempt, step: Step[Command], work: _Running) -> Result:
        process, output_path, digest = work
        code = await asyncio.shield(process.ended)
        self._watchdog.set_leader(output_path, 0)
        output = reported_output.take_output_file(output_path)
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
            return Result(OUTCOME_SUCCEEDED, digest=digest.hexdigest())
        return reported_output.success(attempt, output)
