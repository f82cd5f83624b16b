"""The contract, for the three kinds of work that run on the worker's host."""

import os

import pytest

from run_ledger_worker import environment
from run_ledger_worker.execution.async_functions.executor import AsyncFunctionExecutor
from run_ledger_worker.execution.commands.executor import CommandExecutor
from run_ledger_worker.execution.plain_functions.executor import PlainFunctionExecutor
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.pipeline_file.loading import load_pipelines
from tests.worker.execution.contract import ExecutorContract
from tests.worker.rig import is_alive

FILE = """
import asyncio, os, pathlib, time
from run_ledger_worker import pipeline

orders = pipeline("orders")
here = pathlib.Path(__file__).parent

@orders.task
def plain_succeeds(run): pass

@orders.task
def plain_fails(run): raise ValueError

@orders.task
def plain_waits(run):
    (here / "pid").write_text(str(os.getpid()))
    while not (here / "go").exists():
        time.sleep(0.02)

@orders.task
async def async_succeeds(run): pass

@orders.task
async def async_fails(run): raise ValueError

@orders.task
async def async_waits(run):
    (here / "pid").write_text(str(os.getpid()))
    try:
        while not (here / "go").exists():
            await asyncio.sleep(0.02)
    finally:
        (here / "pid").unlink()
"""
COMMANDS = """
[pipelines.orders.tasks]
command_succeeds.command = "true"
command_fails.command = "exit 3"
command_waits.command = "echo $$ > pid; until [ -e go ]; do sleep 0.02; done"
"""


class Host:
    remote = ""

    def __init__(self, folder, kind):
        self.folder, self.kind, self.watchdog = folder, kind, Watchdog()
        self.path = folder / ("pipelines.toml" if kind == "command" else "contract_jobs.py")
        self.path.write_text(COMMANDS if kind == "command" else FILE)
        self.file = load_pipelines(self.path)

    def executor(self):
        variables = environment.encode(dict(os.environ))
        if self.kind == "command":
            return CommandExecutor(self.folder, variables, self.watchdog)
        if self.kind == "plain":
            return PlainFunctionExecutor(self.path, variables, self.watchdog)
        return AsyncFunctionExecutor()

    def step(self, kind):
        return self.file.pipelines["orders"].steps.tasks[f"{self.kind}_{kind}"]

    async def is_running(self, attempt):
        path = self.folder / "pid"
        return path.exists() and bool(pid := path.read_text()) and is_alive(int(pid))

    async def let_through(self, attempt):
        (self.folder / "go").touch()


class TestLocal(ExecutorContract):
    @pytest.fixture(params=["command", "plain", "async"])
    async def system(self, request, tmp_path):
        host = Host(tmp_path, request.param)
        yield host
        host.watchdog.close()
