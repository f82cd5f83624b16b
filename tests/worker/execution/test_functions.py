import pytest

from tests.support.processes import eventually
from tests.worker.rig import is_alive, outcomes

FUNCTIONS = """
import logging, os, sys
from run_ledger_worker import pipeline

AT_IMPORT = os.environ.get("RUN_LEDGER_DB")

@pipeline("KIND_reports", timezone="Asia/Jakarta", schedule="@daily", digest=True)
DEF reports(run):
    print("printed")
    logging.warning("logged")
    secrets = [AT_IMPORT, os.environ.get("RUN_LEDGER_DB")]
    return {"start": run.data_interval_start, "pid": os.getpid(), "secrets": secrets, "digest": run.ds}

@pipeline("KIND_raises")
DEF raises(run):
    raise KeyError(run.params["key"])

@pipeline("KIND_exits")
DEF exits(run):
    sys.exit(3)

DEF enough(run):
    return run.params["rows"] > 0

DEF rows(run):
    return [("a", run.params["rows"])]

stepped = pipeline("KIND_stepped", check=enough, digest=rows, retries=1, retry_delay="0s")

@stepped.task
DEF extract(run):
    return {"attempt": run.attempt}

@stepped.task(after=[extract])
DEF load(run):
    assert run.attempt == run.params.get("works_on", run.attempt)
"""


@pytest.mark.parametrize(("kind", "keyword"), [("plain", "def"), ("async", "async def")])
def test_functions_report_fail_and_run_as_tasks(rig, kind, keyword):
    rig.write("p.py", FUNCTIONS.replace("KIND", kind).replace("DEF", keyword))
    rig.site.env["RUN_LEDGER_DB"] = "postgresql://a:secret@db/x"
    worker = rig.worker("p.py", "--slots", 1)

    first, second = (rig.run(f"{kind}_reports", logical_date=day) for day in ("2026-03-01", "2026-03-02"))
    output = first.attempts[0].output
    assert output["start"] == "2026-03-01 00:00:00+07:00"
    assert output["secrets"] == [None, None]
    assert first.attempts[0].digest == "2026-03-01"
    assert output["pid"] == second.attempts[0].output["pid"]
    assert (output["pid"] == worker.pid) == (kind == "async")
    assert [rig.log(second.id).count(word) for word in ("printed", "logged")] == [1, 1]

    raised = rig.run(f"{kind}_raises", params={"key": "private"})
    assert raised.error == "KeyError"
    assert 'raise KeyError(run.params["key"])' in rig.log(raised.id)
    assert "private" not in worker.log.read_text()
    assert rig.run(f"{kind}_exits").error == "exit code 3"

    assert rig.run(f"{kind}_stepped", params={"rows": 0}).error == "check: returned a false value"
    three, again, four = (rig.run(f"{kind}_stepped", params={"rows": n}).attempts[0] for n in (3, 3, 4))
    assert three.digest == again.digest != four.digest
    assert three.output == {"extract": {"attempt": 1}}
    failed, retried = rig.run(f"{kind}_stepped", params={"rows": 1, "works_on": 2}).attempts
    assert (failed.error, retried.outcome, retried.output) == ("task load: AssertionError", "succeeded", {})


def test_a_function_is_stopped_at_its_timeout_however_it_resists(rig):
    rig.write(
        "p.py",
        """
        import asyncio, os, time
        from run_ledger_worker import pipeline

        limited = pipeline(timeout="1s")

        @limited
        def sleeps(run):
            print(os.getpid())
            time.sleep(run.params.get("seconds", 100))

        @limited
        async def awaits(run):
            try:
                await asyncio.sleep(100)
            finally:
                await asyncio.sleep(0.2)
                print("cleaned up")

        @limited
        async def swallows(run):
            try:
                await asyncio.sleep(100)
            except asyncio.CancelledError:
                return {"rows": 1}

        @limited
        async def blocks(run):
            time.sleep(100)
        """,
    )
    rig.worker("p.py")
    runs = {name: rig.start(name) for name in ("sleeps", "awaits", "swallows", "blocks")}
    assert [outcomes(rig.ended(run)) for run in runs.values()] == [["timed_out"]] * 4
    assert "cleaned up" in rig.log(runs["awaits"])
    assert "time.sleep(100)" in rig.log(runs["blocks"])
    eventually(lambda: not is_alive(int(rig.log(runs["sleeps"]))))
    assert rig.run("sleeps", params={"seconds": 0}).state == "succeeded"


def test_async_functions_fill_the_slots_and_leak_nothing_into_each_other(rig):
    rig.write(
        "p.py",
        """
        import asyncio, contextvars
        from run_ledger_worker import pipeline

        mark = contextvars.ContextVar("mark", default=None)
        full, running = asyncio.Event(), set()

        @pipeline(schedule="@hourly", max_active_runs=500)
        async def untidy(run):
            assert mark.get() is None
            match run.logical_date.hour % 6:
                case 0: mark.set(run.run_id)
                case 2: asyncio.current_task().cancel()
                case 4: asyncio.get_running_loop().call_later(0.005, asyncio.current_task().cancel)
                case _: await asyncio.sleep(0.02)

        async def is_undisturbed(run):
            await asyncio.sleep(0.02)
            return mark.get() is None

        pipeline("inspected", schedule="@hourly", max_active_runs=500, check=is_undisturbed)(untidy)

        @pipeline(schedule="@hourly", max_active_runs=500)
        async def together(run):
            running.add(run.run_id)
            assert len(running) <= 50
            if len(running) == 50:
                full.set()
            await full.wait()
            await asyncio.sleep(0.01)
            running.remove(run.run_id)
        """,
    )
    rig.worker("p.py", "--slots", 50)
    for name in ("untidy", "inspected", "together"):
        backfill = rig.backfill(name, "2026-01-01", "2026-01-10", max_active_runs=500)
        assert (backfill.state, backfill.counts.succeeded) == ("succeeded", 240)
