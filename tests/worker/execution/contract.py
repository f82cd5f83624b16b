"""What every executor promises. A test class inherits these, and gives them a `system` fixture.

A system has:
- `executor()`, a new one each time, as another worker would have;
- `step(kind)`, for a job that `succeeds`, `fails`, or `waits` until it is stopped or let through;
- `await is_running(attempt)`, by the system's own account, and `await let_through(attempt)`;
- `remote`, its name, which is empty if the work is local;
- optionally `is_dated`, which is false to run attempts that belong to no partition.
"""

import asyncio
import secrets
import time

from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_LOST, OUTCOME_STOPPED, OUTCOME_TIMED_OUT
from run_ledger.v1.worker_pb2 import Assignment
from run_ledger_worker.execution.attempt import RELEASED, Attempt
from run_ledger_worker.execution.executor_registry import run_step
from run_ledger_worker.job_logs.backlog import LogBacklog
from run_ledger_worker.masking import Secrets
from run_ledger_worker.run_context import GrantInfo

DAY_US = 86_400_000_000


def new_attempt(system, handle=None, *, adopt=False):
    handle = handle or f"run-ledger-1-1-{secrets.token_hex(6)}"
    assignment = Assignment(
        fence=1,
        run_id=1,
        attempt=1,
        interval_start_us=20_000 * DAY_US,
        interval_end_us=(20_000 + getattr(system, "is_dated", True)) * DAY_US,
        handle=handle if system.remote else "",
    )
    grant = GrantInfo("orders", "UTC", lease_s=600, remote=system.remote, adopt=adopt)
    return Attempt(assignment, grant, time.monotonic(), Secrets({}, ()), LogBacklog())


async def run(system, attempt, kind):
    executor = system.executor()
    try:
        return await run_step(executor, attempt, system.step(kind))
    finally:
        executor.release(attempt)
        await executor.close()


async def under_way(system):
    attempt = new_attempt(system)
    task = asyncio.create_task(run(system, attempt, "waits"))
    while not await system.is_running(attempt):
        assert not task.done(), task.result()
        await asyncio.sleep(0.02)
    return attempt, task


async def left_running(system):
    """Work whose worker has let go, and the same attempt as its adopter gets it."""
    attempt, task = await under_way(system)
    attempt.let_go.set()
    assert await task is RELEASED
    return new_attempt(system, attempt.handle, adopt=True)


class ExecutorContract:
    async def test_a_job_that_succeeds_is_a_success(self, system):
        assert (await run(system, new_attempt(system), "succeeds")).succeeded

    async def test_a_job_that_fails_has_a_cause(self, system):
        result = await run(system, new_attempt(system), "fails")
        assert result.outcome == OUTCOME_FAILED
        assert result.error

    async def test_watching_lasts_until_the_work_ends(self, system):
        attempt, task = await under_way(system)
        assert not task.done()
        await system.let_through(attempt)
        assert (await task).succeeded

    async def test_stopped_work_is_over_when_it_is_reported(self, system):
        attempt, task = await under_way(system)
        attempt.kill(OUTCOME_STOPPED)
        assert (await task).outcome == OUTCOME_STOPPED
        assert not await system.is_running(attempt)

    async def test_a_timeout_is_reported_as_one(self, system):
        attempt, task = await under_way(system)
        attempt.kill(OUTCOME_TIMED_OUT)
        assert (await task).outcome == OUTCOME_TIMED_OUT

    async def test_work_that_never_started_is_not_found(self, system):
        executor = system.executor()
        assert await executor.adopt(new_attempt(system), system.step("waits")) is None
        await executor.close()


class RemoteExecutorContract(ExecutorContract):
    async def test_work_runs_on_when_its_worker_lets_go_and_another_sees_it_end(self, system):
        adopted = await left_running(system)
        assert await system.is_running(adopted)
        task = asyncio.create_task(run(system, adopted, "waits"))
        await system.let_through(adopted)
        assert (await task).succeeded

    async def test_work_that_ended_unwatched_keeps_its_result_even_if_told_to_stop(self, system):
        attempt = new_attempt(system)
        await run(system, attempt, "succeeds")
        adopted = new_attempt(system, attempt.handle, adopt=True)
        adopted.kill(OUTCOME_STOPPED)
        assert (await run(system, adopted, "succeeds")).succeeded

    async def test_an_adopter_can_stop_it(self, system):
        adopted = await left_running(system)
        adopted.kill(OUTCOME_STOPPED)
        assert (await run(system, adopted, "waits")).outcome == OUTCOME_STOPPED
        assert not await system.is_running(adopted)

    async def test_adopting_starts_nothing(self, system):
        adopted = new_attempt(system, adopt=True)
        assert (await run(system, adopted, "waits")).outcome == OUTCOME_LOST
        assert not await system.is_running(adopted)
