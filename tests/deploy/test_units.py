"""The systemd units' commands and settings, as plain processes."""

import re
import shlex
from collections import defaultdict

from run_ledger import Client
from run_ledger.models import PipelineDefinition
from tests.deploy.stage import DEPLOY, Stage, fetch, stop
from tests.support.receiver import Receiver
from tests.support.steps import imported

WAITING_JOB = """
[pipelines.example]
command = "touch started; until [ -e finish ]; do sleep 0.05; done"
"""


def read_unit(name):
    settings = defaultdict(list)
    for line in (DEPLOY / "systemd" / name).read_text().replace("%i", "example").splitlines():
        key, _, value = line.partition("=")
        settings[key].append(value)
    return settings


def test_the_workers_image_has_git_and_takes_a_commit_as_its_version():
    dockerfile = (DEPLOY / "Dockerfile").read_text()
    base, worker = (
        dockerfile.partition(header)[2].partition("\nFROM ")[0]
        for header in (" AS base\n", "FROM base AS worker\n")
    )
    assert re.search(r"apt-get install .* git\b", base)
    assert 'ARG COMMIT=""\nENV RUN_LEDGER_CODE_VERSION=$COMMIT\n' in worker


def test_the_units_run_a_ledger_a_console_and_a_worker_that_finishes_its_job_when_stopped(tmp_path):
    mounts = {"/var/lib/run-ledger": tmp_path, "/srv/pipelines/example": tmp_path / "example"}
    server, web, worker = (read_unit(f"run-ledger-{name}.service") for name in ("server", "web", "worker@"))
    assert worker["User"] != server["User"]
    assert worker["KillMode"] == ["mixed"], "as below, only the worker itself gets SIGTERM"

    with Stage(tmp_path) as stage:

        def launch(unit, **from_file):
            program, *arguments = shlex.split(*unit["ExecStart"])
            assert program == "/opt/run-ledger/bin/run-ledger"
            variables = dict(setting.split("=", 1) for setting in unit["Environment"])
            return stage.launch("machine", arguments, variables | from_file, mounts)

        api, console, metrics = (stage.address_of("machine", port) for port in (7411, 7412, 7413))
        stage.write("example/pipelines.toml", WAITING_JOB)
        processes = [launch(web), launch(server)]
        stage.wait_for(lambda: fetch(f"http://{metrics}/healthz"), *processes)
        with Client(api, token="") as client:
            admin = client.create_token("admin", role="admin").secret
        with Client(api, token=admin) as client:
            working = launch(worker, RUN_LEDGER_TOKEN=client.create_token("worker", role="worker").secret)
            stage.wait_for(lambda: list(client.list_workers()), working)
            run = client.trigger_run("example", no_partition=True)
            stage.wait_for((tmp_path / "example/started").exists, working)
            working.terminate()
            stage.wait_for(lambda: all(item.draining for item in client.list_workers()), working)
            stage.write("example/finish", "")
            assert working.wait() == 0
            assert client.get_run(run.id).state == "succeeded"
        stage.wait_for(lambda: fetch(f"http://{console}/healthz"), *processes)
        assert "token" in fetch(f"http://{console}/")
        stop(*processes)
    assert (tmp_path / "ledger.db").exists()


def test_the_notifiers_unit_keeps_its_place_in_its_own_folder_and_tells_of_a_failure(tmp_path):
    unit = read_unit("run-ledger-notify.service")
    mounts = {f"/var/lib/{unit['StateDirectory'][0]}": tmp_path / "state"}
    with Stage(tmp_path) as stage, Receiver() as receiver:
        stage.database_url = f"sqlite:///{tmp_path}/ledger.db"
        stage.serve(address=(api := stage.address_of("machine", 7411)))
        variables = dict(setting.split("=", 1) for setting in unit["Environment"])
        arguments = [*shlex.split(*unit["ExecStart"])[1:], "--gather", "0"]
        notifier = stage.launch("machine", arguments, variables | {"RUN_LEDGER_NOTIFY": receiver.url}, mounts)
        stage.wait_for(lambda: "notifying" in notifier.log.read_text(), notifier)
        with Client(api, token="") as client:
            client.apply_pipelines([PipelineDefinition("orders", "@daily", external=True)])
            client.report_runs([imported(1, state="failed")])
        stage.wait_for(lambda: "orders: 1 run failed" in receiver.text, notifier)
        stop(notifier)
    assert (tmp_path / "state/state.json").exists()
