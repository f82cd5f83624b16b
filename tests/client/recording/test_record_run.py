"""`record_run` and `needs_run`, for jobs that cron or a notebook starts."""

import asyncio
import os
import runpy
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from run_ledger import Client, InvalidDate, InvalidRange, PipelineDefinition, UnknownPipeline
from tests.support.processes import eventually


def test_a_job_is_recorded_from_its_start_and_then_needs_no_run(client, name):
    with client.record_run(name, "2026-03-01", schedule="@daily", code_version="v1", params={"eu": 1}) as run:
        assert client.get_run(run.id).state == "running"
        run.output["rows"] = 3

    story = client.get_run(run.id)
    assert (story.state, story.code_version, story.params) == ("succeeded", "v1", {"eu": 1})
    assert story.attempts[0].output == {"rows": 3}
    needed = [client.needs_run(name, day) for day in ("2026-03-01", "2026-03-02", "2999-01-01")]
    assert needed == [False, True, False]
    client.invalidate_partitions(name, from_date="2026-03-01", to_date="2026-03-01")
    assert client.needs_run(name, "2026-03-01")


def test_a_date_that_names_no_single_partition_is_never_answered_with_a_guess(client, name):
    client.report_runs([], definitions=[PipelineDefinition(name, "@hourly")])

    for date, cause in [("2026-03-01", "several partitions"), ("2026-03-01T10:15", "no partition")]:
        with pytest.raises(InvalidRange, match=cause):
            client.needs_run(name, date)


@pytest.mark.parametrize(
    ("raised", "state", "error"),
    [
        (ValueError("password=hunter2"), "failed", "ValueError"),
        (SystemExit(3), "failed", "SystemExit"),
        (SystemExit(0), "succeeded", None),
        (KeyboardInterrupt(), "cancelled", None),
    ],
)
def test_what_a_job_raises_goes_on_and_only_its_kind_is_recorded(client, name, raised, state, error):
    with pytest.raises(type(raised)), client.record_run(name, "2026-03-01", schedule="@daily") as run:
        raise raised

    story = client.get_run(run.id)
    assert (story.state, story.error) == (state, error)
    assert client.needs_run(name, "2026-03-01") == (state != "succeeded")


@pytest.mark.parametrize("fatal", [signal.SIGTERM, signal.SIGKILL])
def test_a_rerun_that_is_killed_fails_the_partition_that_it_was_writing(client, name, fatal):
    with client.record_run(name, "2026-03-01", schedule="@daily", code_version="v1"):
        pass
    program = f"""
from run_ledger import Client
with Client({client.endpoint.addresses[0]!r}).record_run({name!r}, "2026-03-01", code_version="v2"):
    print("writing", flush=True)
    input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes) as job:
        assert job.stdout.readline() == b"writing\n"
        os.killpg(job.pid, fatal)
        assert job.wait() == -fatal

    eventually(lambda: client.needs_run(name, "2026-03-01"), patience=20)
    runs = [(run.state, run.error) for run in client.list_runs(name)]
    assert runs == [("succeeded", None), ("failed", "its process died")]


def test_a_mistake_in_the_call_is_raised_before_the_job_runs(client, name):
    with pytest.raises(UnknownPipeline), client.record_run(name, "2026-03-01"):
        pytest.fail("the job ran")
    with pytest.raises(InvalidDate), client.record_run(name, "03/01/2026", schedule="@daily"):
        pytest.fail("the job ran")


@pytest.mark.parametrize("value", [object(), "x" * 20_000], ids=["not JSON", "too large"])
def test_output_that_cannot_be_recorded_does_not_cost_the_outcome(client, name, value, caplog):
    with client.record_run(name, "2026-03-01", schedule="@daily") as run:
        run.output["value"] = value

    assert client.get_run(run.id).state == "succeeded"
    assert "is not recorded" in caplog.text


def test_the_version_is_the_commit_of_the_calling_file(client, name, tmp_path):
    script = tmp_path / "job.py"
    script.write_text("with ledger.record_run(name, '2026-03-01', schedule='@daily'):\n    pass\n")
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (
        ["init"],
        ["add", "."],
        ["commit", "--no-gpg-sign", "-m", "Add a job"],
        ["rev-parse", "HEAD"],
    ):
        printed = subprocess.check_output([*git, *arguments], text=True, stderr=sys.stderr)

    runpy.run_path(str(script), {"ledger": client, "name": name})

    assert [run.code_version for run in client.list_runs(name)] == [printed.strip()]


async def test_jobs_run_while_the_ledger_is_down_and_the_next_one_delivers_their_outcomes(ledger, tmp_path):
    client = Client(ledger.address, token="", patience=0)
    async with client.record_run("orders", "2026-03-01", schedule="@daily"):
        await ledger.stop()
    with suppress(ZeroDivisionError):
        async with client.record_run("orders", "2026-03-02") as unheard:
            raise ZeroDivisionError
    assert unheard.id is None
    assert len(list(tmp_path.rglob("*.json"))) == 2

    await ledger.start()
    async with ledger.client.record_run("orders", "2026-03-03"):
        pass

    found = sorted([(run.logical_date.day, run.state) async for run in ledger.client.list_runs()])
    assert found == [(1, "succeeded"), (2, "failed"), (3, "succeeded")]
    assert list(tmp_path.rglob("*.json")) == []


async def test_a_cancelled_task_is_recorded_as_cancelled_even_as_it_starts(ledger):
    inside = asyncio.Event()

    async def job(day):
        async with ledger.client.record_run("orders", day, schedule="@daily"):
            inside.set()
            await asyncio.Future()

    for day, moment in [("2026-03-01", inside.wait), ("2026-03-02", lambda: asyncio.sleep(0))]:
        task = asyncio.create_task(job(day))
        await moment()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    assert [run.state async for run in ledger.client.list_runs()] == ["cancelled", "cancelled"]
    assert await ledger.client.needs_run("orders", "2026-03-01")


def test_a_run_that_lacks_its_key_is_told_so(client, name, caplog):
    for key in ("acme", None):
        with client.record_run(name, "2026-03-01", schedule="@daily", key=key):
            pass

    assert caplog.text.count("It names no key") == 1
