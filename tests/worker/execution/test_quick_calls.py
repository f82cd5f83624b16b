"""Which calls of plain functions wait for each other. The clock is the test's, and the timers are real."""

import asyncio
from types import SimpleNamespace

import pytest

from run_ledger_worker.execution.plain_functions import quick_calls
from run_ledger_worker.execution.plain_functions.quick_calls import QuickCalls

HOUR = 3600


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(quick_calls, "monotonic", lambda: clock.now)
    monkeypatch.setattr(quick_calls, "QUICK_S", HOUR)
    return clock


async def end(calls, child):
    task = asyncio.create_task(calls.end(child))
    for _ in range(3):
        await asyncio.sleep(0)
    return task


async def test_quick_calls_end_with_the_last_of_them_time_after_time(clock):
    calls = QuickCalls()
    for _ in range(2):
        for child in "abc":
            calls.begin(child)
        waiting = [await end(calls, child) for child in "ca"]
        assert not any(task.done() for task in waiting)
        last = await end(calls, "b")
        assert all(task.done() for task in (*waiting, last))


@pytest.mark.parametrize("ending", ["slow", "quick"])
async def test_a_slow_call_neither_waits_nor_is_waited_for(clock, ending):
    calls = QuickCalls()
    calls.begin("slow")
    clock.now += 2 * HOUR
    calls.begin("quick")
    assert (await end(calls, ending)).done()


async def test_a_call_that_turns_out_slow_holds_no_other_back():
    calls = QuickCalls()
    calls.begin("never ends")
    calls.begin("quick")
    await asyncio.wait_for(calls.end("quick"), 30)
