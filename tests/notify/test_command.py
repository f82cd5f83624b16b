"""`run-ledger notify` and `dev`, as processes."""

import sys

import pytest

from run_ledger import Client, errors
from run_ledger.models import PipelineDefinition
from run_ledger_cli.notify.destinations import read_destinations
from tests.support.processes import eventually, free_port
from tests.support.receiver import PASSWORD
from tests.support.steps import imported

PIPELINES = """
[pipelines.orders]
schedule = "@daily"
deadline = "6h"
command = "env; exit 3"
"""


@pytest.fixture
def site(site):
    site.env["XDG_STATE_HOME"] = str(site.folder / "state")
    return site


def test_test_tries_every_url_and_shows_none(site, receiver, second_receiver):
    second_receiver.status = 401
    site.env["RUN_LEDGER_NOTIFY"] = f"{second_receiver.url},{receiver.url}"
    done = site.run("notify", "--test", status=1)
    assert (
        done.stdout + done.stderr
        == "URL 1 (JSON): not sent: it answered with HTTP status 401\nURL 2 (JSON): sent\n"
    )
    assert "Nothing is wrong" in receiver.text


def test_a_url_that_cannot_be_used_is_named_by_its_number_alone(site, receiver):
    site.env["RUN_LEDGER_NOTIFY"] = f"{receiver.url} slak://{PASSWORD}/{PASSWORD}"
    done = site.run("notify", "--log-level", "debug", status=1)
    assert "URL 2 of 2 in RUN_LEDGER_NOTIFY" in done.stderr
    assert PASSWORD not in done.stdout + done.stderr


def test_what_is_missing_is_named(monkeypatch, receiver):
    with pytest.raises(errors.SetupError, match="RUN_LEDGER_NOTIFY is not set"):
        read_destinations(" ")
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(errors.SetupError, match=r"pip install 'run-ledger\[notify\]'"):
        read_destinations(receiver.url)


def test_a_notifier_that_is_killed_before_it_can_send_sends_when_it_is_back(site, receiver):
    site.serve()
    site.env["RUN_LEDGER_NOTIFY"], receiver.status = receiver.url, 500
    first = site.start("notify", "--gather", 0, "--on", "failed,late", "--log-level", "debug")
    eventually(lambda: "notifying" in first.log.read_text())
    with Client(site.address, token="") as client:
        client.apply_pipelines([PipelineDefinition("orders", "@daily", external=True)])
        client.report_runs([imported(1, state="failed")])
    eventually(lambda: "not sent" in first.log.read_text())
    first.kill()
    first.wait()
    receiver.status = 200
    second = site.start("notify", "--gather", 0, "--on", "late", "--on", "failed")
    eventually(lambda: "orders: 1 run failed" in receiver.text)
    second.terminate()
    assert second.wait() == 0
    assert PASSWORD not in first.log.read_text() + second.log.read_text()


def test_dev_notifies_and_its_jobs_do_not_see_the_urls(site, receiver):
    site.env["RUN_LEDGER_NOTIFY"] = receiver.url
    file, web = site.write("pipelines.toml", PIPELINES), f"127.0.0.1:{free_port()}"
    dev = site.start("dev", file, "--listen", site.address, "--web-listen", web)
    eventually(lambda: "Ready" in dev.log.read_text() or dev.poll() is not None)
    with Client(site.address, token="") as client:
        assert client.get_pipeline("orders").definition.deadline == "6h"
        run = client.trigger_run("orders", logical_date="2026-03-01")
        eventually(lambda: f"2026-03-01, run {run.id}: exit code 3" in receiver.text)
        output = client.get_run_logs(run.id).tail.decode()
    dev.terminate()
    assert dev.wait() == 0
    assert "RUN_LEDGER_PIPELINE" in output
    assert PASSWORD not in output + dev.log.read_text()
