"""How a run's key reaches its job."""

KEY = "a, b/'ü' $(touch ran)"
JOBS = f"""
import os
from run_ledger_worker import pipeline

KEYS = [{KEY!r}]
SHOW = 'echo "${{RUN_LEDGER_KEY-unset}}" >> seen'

def report(run):
    return {{"key": run.key, "variable": os.environ.get("RUN_LEDGER_KEY")}}

pipeline("keyed_function", keys=KEYS, command=report)
pipeline("unkeyed_function", command=report)
pipeline("keyed_steps", keys=KEYS, tasks={{"one": {{"command": SHOW}}}}, check=SHOW, digest=SHOW)
pipeline("unkeyed_command", command=SHOW)
pipeline("keyed_failure", keys=["globex"], command="false")

@pipeline(keys=KEYS)
async def keyed_async(run):
    return {{"key": run.key}}
"""


def test_every_kind_of_job_gets_its_own_key_and_never_the_workers(rig):
    rig.site.env["RUN_LEDGER_KEY"] = "the worker's"
    worker = rig.worker(rig.write("jobs.py", JOBS), "--slots", "1")

    def output(pipeline):
        run = rig.run(pipeline)
        assert run.state == "succeeded", rig.log(run.id)
        return run.attempts[0].output

    assert output("keyed_function") == {"key": KEY, "variable": KEY}
    assert output("unkeyed_function") == {"key": None, "variable": None}
    assert output("keyed_async") == {"key": KEY}
    output("keyed_steps")
    output("unkeyed_command")
    assert rig.read("seen").splitlines() == [KEY, KEY, KEY, "unset"]
    assert not (rig.folder / "ran").exists()

    assert rig.run("keyed_failure").state == "failed"
    assert '"key": "globex"' in worker.log.read_text()
