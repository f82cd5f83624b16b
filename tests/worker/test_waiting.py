"""`wait_for` on real workers."""

import pytest

from run_ledger_worker.pipeline_file.model import PipelineConfig
from tests.support.processes import eventually
from tests.worker.rig import Rig, is_alive, outcomes

FUNCTION = """
import os
from run_ledger_worker import pipeline

DEF arrived(run):
    with open("tries", "a") as file:
        print(os.getpid(), file=file)
    if os.path.exists("broken"):
        raise KeyError("no bucket")
    if os.path.exists(run.params["file"]):
        return True

@pipeline("KIND_waits", wait_for=arrived, wait_every="1s")
def load(run):
    pass
"""


def held_by(rig, run_id, words):
    return eventually(lambda: (hold := rig.client.get_run(run_id).hold) and words in hold.message and hold)


def test_a_command_gets_what_the_job_gets_and_its_output_is_masked(rig):
    rig.site.env["SOURCE_PASSWORD"] = "correct-horse"
    rig.write(
        "p.toml",
        """
        [pipelines.feed]
        schedule = "@daily"
        keys = ["acme"]
        params = { region = "eu" }
        wait_for = "echo $SOURCE_PASSWORD; ls $RUN_LEDGER_KEY-{{ ds }}-$RUN_LEDGER_PARAM_REGION"
        wait_every = "1s"
        command = "echo loaded"
        """,
    )
    rig.worker("p.toml")
    run_id = rig.start("feed", logical_date="2026-03-01", keys=["acme"])
    held_by(rig, run_id, "exit code 2")
    assert "gives up at" in rig.site.run("runs", "why", run_id).stdout
    shown = rig.site.run("runs", "logs", run_id)
    assert "acme-2026-03-01-eu" in shown.stdout
    assert "correct-horse" not in shown.stdout
    assert "last try" in shown.stderr

    rig.write("acme-2026-03-01-eu", "")
    assert outcomes(rig.ended(run_id)) == ["succeeded"]
    assert rig.log(run_id) == "loaded\n"


@pytest.mark.parametrize(("kind", "define"), [("plain", "def"), ("async", "async def")])
def test_a_function_passes_only_by_returning_a_true_value(rig, kind, define):
    rig.write("p.py", FUNCTION.replace("KIND", kind).replace("DEF", define))
    rig.worker("p.py")
    run_id = rig.start(f"{kind}_waits", params={"file": "data"})
    held_by(rig, run_id, "returned a false value")
    eventually(lambda: len(rig.read("tries").split()) > 2)
    assert len(set(rig.read("tries").split())) == 1  # "Not yet" costs no new process.
    rig.write("broken", "")
    held_by(rig, run_id, "KeyError")
    assert "no bucket" in rig.log(run_id)

    rig.write("data", "")
    (rig.folder / "broken").unlink()
    assert outcomes(rig.ended(run_id)) == ["succeeded"]


def test_a_try_that_hangs_is_killed_and_the_run_fails_with_that_cause(rig):
    rig.write(
        "p.toml",
        """
        [pipelines.hangs]
        wait_for = "echo $$ > pid; echo connecting; sleep 600"
        wait_timeout = "1s"
        timeout = "1s"
        command = "touch ran"
        """,
    )
    rig.worker("p.toml")
    run = rig.run("hangs")
    assert (run.state, run.error) == ("failed", "wait_for did not pass within 1s: timed out after 1 s")
    assert rig.log(run.id) == "connecting\n"
    assert not is_alive(int(rig.read("pid")))
    assert not (rig.folder / "ran").exists()


def test_a_try_outlives_neither_its_ledger_nor_a_drain_and_costs_no_attempt(site):
    ledger, rig = site.serve(), Rig(site)
    rig.write(
        "p.toml",
        """
        [pipelines.slow]
        wait_for = "echo $$ >> pids; [ -e data ] || sleep 600"
        wait_every = "1s"
        command = "true"
        """,
    )

    def pid_of_try(number):
        return int(eventually(lambda: rig.read("pids").split()[number:])[0])

    worker = rig.worker("p.toml")
    with rig.client:
        run_id = rig.start("slow")
        first = pid_of_try(0)
        ledger.kill()
        eventually(lambda: not is_alive(first))
        site.serve()
        second = pid_of_try(1)
        worker.terminate()
        assert worker.wait(timeout=60) == 0
        assert not is_alive(second)

        rig.write("data", "")
        rig.worker("p.toml")
        assert outcomes(rig.ended(run_id)) == ["succeeded"]


def test_a_batchable_pipeline_cannot_wait_for_only_its_first_day():
    settings = {"command": "load", "batchable": True}
    with pytest.raises(ValueError, match="its wait_for reads only ds"):
        PipelineConfig.model_validate(settings | {"wait_for": "ls {{ ds }}"})
    whole = "arrived {{ ds }} {{ data_interval_end | ds }}"
    assert PipelineConfig.model_validate(settings | {"wait_for": whole}).batchable
