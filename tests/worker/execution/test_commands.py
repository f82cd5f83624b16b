import asyncio
import hashlib
import json
import os

import pytest

from run_ledger_worker.execution.processes.process import Process
from tests.support.processes import eventually
from tests.worker.rig import GATED, is_alive, outcomes


def test_a_command_gets_its_run_in_its_environment_and_reports_back(rig):
    rig.write(
        "jobs/p.toml",
        """
        [pipelines.described]
        schedule = "@daily"
        timezone = "Asia/Ho_Chi_Minh"
        params = { region = "eu" }
        code_version = "v1"
        digest = true
        command = '''
            env > env.{{ ds }}
            echo '{"rows": 3, "digest": "abc"}' > "$RUN_LEDGER_OUTPUT"
        '''
        [pipelines.described_elsewhere]
        external = true
        """,
    )
    rig.site.env |= {
        "RUN_LEDGER_DB": "postgresql://a:secret@db/x",
        "RUN_LEDGER_PARAM_OLD": "1",
        "MINE": "kept",
    }
    rig.worker("jobs/p.toml")
    params = {"odd-name": "$(touch hacked); {{ ds }}", "limit": [1]}
    assert rig.backfill("described", "2026-03-01", "2026-03-01", params=params).state == "succeeded"

    run = rig.client.get_run(next(iter(rig.client.list_runs("described"))).id)
    (attempt,) = run.attempts
    seen = dict(line.partition("=")[::2] for line in rig.read("jobs/env.2026-03-01").splitlines())
    ours = {name.removeprefix("RUN_LEDGER_"): seen[name] for name in seen if name.startswith("RUN_LEDGER_")}
    assert json.loads(ours.pop("PARAMS")) == {"region": "eu", **params}
    assert not os.path.exists(ours.pop("OUTPUT"))
    assert ours == {
        "ADDRESS": rig.site.env["RUN_LEDGER_ADDRESS"],
        "PIPELINE": "described",
        "RUN_ID": str(run.id),
        "RUN_TYPE": "backfill",
        "ATTEMPT": "1",
        "FENCE": str(attempt.fence),
        "CODE_VERSION": "v1",
        "DS": "2026-03-01",
        "LOGICAL_DATE": "2026-03-01T00:00:00+07:00",
        "INTERVAL_START": "2026-03-01T00:00:00+07:00",
        "INTERVAL_END": "2026-03-02T00:00:00+07:00",
        "PARAM_REGION": "eu",
        "PARAM_ODD_NAME": params["odd-name"],
        "PARAM_LIMIT": "[1]",
    }
    assert seen["MINE"] == "kept"
    assert (attempt.output, attempt.digest) == ({"rows": 3, "digest": "abc"}, "abc")
    assert rig.client.get_pipeline("described_elsewhere").workers == 0


def test_a_failure_records_a_short_cause_and_keeps_the_jobs_words_in_its_log(rig):
    rig.write(
        "p.toml",
        """
        [pipelines.retried]
        retries = 1
        retry_delay = "0s"
        command = "echo secret $RUN_LEDGER_ATTEMPT >&2; [ $RUN_LEDGER_ATTEMPT = 2 ] || exit 3"
        [pipelines.chatty]
        command = "seq 200000; kill -9 $$"
        [pipelines.absent]
        command = ["./absent"]
        [pipelines.garbled]
        command = "echo rows: 3 > $RUN_LEDGER_OUTPUT"
        [pipelines.checked]
        command = "true"
        check = "exit $RUN_LEDGER_PARAM_CODE"
        digest = "echo private rows; echo counting >&2"
        """,
    )
    rig.worker("p.toml")

    retried = rig.run("retried")
    assert [(each.outcome, each.error) for each in retried.attempts] == [
        ("failed", "exit code 3"),
        ("succeeded", None),
    ]
    assert [rig.log(retried.id, number) for number in (1, 2)] == ["secret 1\n", "secret 2\n"]

    chatty = rig.run("chatty")
    assert chatty.error == "killed by SIGKILL"
    assert rig.log(chatty.id) == "".join(f"{n}\n" for n in range(1, 200001))[-65536:]

    absent = rig.run("absent")
    assert absent.error == "cannot start: No such file or directory"
    assert "./absent" in rig.log(absent.id)

    garbled = rig.run("garbled")
    assert garbled.state == "succeeded"
    assert "not a JSON object" in rig.log(garbled.id)

    assert rig.run("checked", params={"code": 4}).error == "check: exit code 4"
    checked = rig.run("checked", params={"code": 0})
    assert checked.attempts[0].digest == hashlib.sha256(b"private rows\n").hexdigest()
    assert rig.log(checked.id) == "counting\n"


def test_nothing_of_a_job_outlives_its_timeout_its_cancellation_or_its_end(rig):
    rig.write(
        "p.toml",
        f"""
        [pipelines.slow]
        timeout = "1s"
        command = '''
            trap 'echo cleaning up; exit 0' TERM
            env -i timeout 100 sleep 100 & echo $! > other_group.pid
            (setsid sleep 100 > /dev/null 2>&1 & echo $! > daemon.pid)
            wait
        '''
        [pipelines.deaf]
        command = "trap '' TERM; echo so far; {GATED}"
        """,
    )
    rig.worker("p.toml")
    deaf, slow = rig.start("deaf"), rig.start("slow")
    eventually(lambda: rig.log(deaf) == "so far\n")
    rig.client.cancel_run(deaf)

    assert (outcomes(rig.ended(slow)), rig.ended(slow).error) == (["timed_out"], "timed out after 1 s")
    assert "cleaning up" in rig.log(slow)
    assert outcomes(rig.ended(deaf)) == ["stopped"]
    pids = [rig.pid(deaf), *(int(rig.read(f"{name}.pid")) for name in ("other_group", "daemon"))]
    assert not any(map(is_alive, pids))


def test_a_failed_task_skips_its_dependents_and_a_retry_repeats_no_success(rig):
    rig.write("task.sh", "mkdir busy && echo $1 >> ran && sleep 0.02 && rmdir busy")
    rig.write(
        "p.toml",
        """
        [pipelines.stepped]
        retries = 1
        retry_delay = "0s"
        max_active_tasks = 1
        tasks.publish = { command = "sh task.sh publish", after = ["store", "aside"] }
        tasks.store = { command = "sh task.sh store; [ $RUN_LEDGER_ATTEMPT = 2 ]", after = "prepare" }
        tasks.prepare = { command = "sh task.sh prepare" }
        tasks.aside = { command = "sh task.sh aside" }
        [pipelines.side_by_side]
        tasks.a.command = "touch a; until [ -e b ]; do sleep 0.02; done"
        tasks.b.command = "touch b; until [ -e a ]; do sleep 0.02; done"
        """,
    )
    rig.worker("p.toml")
    first, second = rig.run("stepped").attempts
    assert {task.name: task.outcome for task in first.tasks} == {
        "prepare": "succeeded",
        "aside": "succeeded",
        "store": "failed",
        "publish": "skipped",
    }
    assert (first.error, second.outcome) == ("task store: exit code 1", "succeeded")
    ran = rig.read("ran").split()
    assert (sorted(ran[:2]), ran[2:]) == (["aside", "prepare"], ["store", "store", "publish"])
    assert rig.run("side_by_side").state == "succeeded"


def test_a_burst_of_results_larger_than_one_message_all_arrives(rig):
    rig.write(
        "p.py",
        """
        from run_ledger_worker import pipeline
        @pipeline(schedule="@daily", max_active_runs=100)
        async def burst(run):
            print(run.ds * 7000, end="")
        """,
    )
    rig.worker("p.py", "--slots", 100)
    assert rig.backfill("burst", "2026-01-01", "2026-04-10", max_active_runs=100).counts.succeeded == 100
    last = list(rig.client.list_runs("burst"))[-1]
    assert rig.log(last.id) == ("2026-04-10" * 7000)[-65536:]


def test_a_definition_that_the_ledger_refuses_ends_the_worker_with_its_cause(rig):
    rig.write("p.toml", '[pipelines.misscheduled]\nschedule = "61 * * * *"\ncommand = "true"')
    error = rig.site.run("worker", "p.toml", status=1).stderr
    assert "misscheduled" in error
    assert "Traceback" not in error


@pytest.mark.parametrize("has_pidfd", [True, False])
async def test_a_process_is_awaited_without_leaking_descriptors(tmp_path, monkeypatch, has_pidfd):
    if not has_pidfd:
        monkeypatch.delattr(os, "pidfd_open", raising=False)
    output, before = [], len(os.listdir("/dev/fd"))
    process = Process(["/bin/sh", "-c", "echo hello; exit 5"], tmp_path, {}, output.append)
    assert (await asyncio.shield(process.ended), output) == (5, [b"hello\n"])
    with pytest.raises(FileNotFoundError):
        Process(["./absent"], tmp_path, {}, output.append)
    assert len(os.listdir("/dev/fd")) <= before
