"""`repair --db --file`: a repair with no server."""

import signal

import pytest

from tests.client.clones import Repo
from tests.support.processes import eventually

PIPELINES = """
[pipelines.orders]
schedule = "@daily"
idempotent = true
command = "bash load.sh {{ ds }}"
digest = "cat orders-{{ ds }}"

[pipelines.report]
schedule = "@daily"
idempotent = true
upstream = ["orders"]
command = "cp orders-{{ ds }} report-{{ ds }}"
"""
LOAD = """echo {0} > orders-$1; echo '{{"rows": {0}}}' > $RUN_LEDGER_OUTPUT"""
REPAIR = ["repair", "orders", "--reason", "refunds", "--db", "run-ledger.db", "--file", "pipelines.toml"]


@pytest.fixture
def repo(site):
    """A bug has written two days of both pipelines."""
    del site.env["RUN_LEDGER_ADDRESS"]
    repo = Repo(site.folder)
    repo.commit("Count refunds", {"pipelines.toml": PIPELINES, "load.sh": LOAD.format(150)})
    repo.git("tag", "bug")
    days = ["--from-date", "2026-03-01", "--to-date", "2026-03-02"]
    site.run("run", "pipelines.toml", "orders", *days, "--downstream")
    return repo


def reports(site):
    return [path.read_text().strip() for path in sorted(site.folder.glob("report-*"))]


def test_it_mends_a_pipeline_and_its_dependent_and_sums_up(site, repo, cli):
    fix = repo.commit("Stop counting refunds", {"load.sh": LOAD.format(100)})
    line = [*REPAIR, "--introduced", "bug", "--fixed", "HEAD"]
    assert "report, downstream: 2 tainted partitions" in cli.text(*line, "--dry-run")

    shown = " ".join(site.run(*line, "--wait").stdout.split())
    assert reports(site) == ["100", "100"]
    assert f"Runs on {fix[:12]}" in shown
    assert "orders 2 of 2 partitions rerun, 2 digests changed rows: 300 → 200 (-33%)" in shown
    assert shown.endswith("report 2 of 2 partitions rerun Nothing that it covers is tainted.")


def test_it_exits_1_while_the_fix_fails_and_repeating_it_carries_on(site, repo):
    repo.commit("A broken fix", {"load.sh": "echo no such table; exit 4"})
    line = [*REPAIR, "--introduced", "bug", "--fixed", repo.git("rev-parse", "HEAD")]
    failed = site.run(*line, status=1).stdout
    assert "2 still tainted" in failed
    assert "│ no such table" in failed

    repo.commit("Mend the fix", {"load.sh": LOAD.format(100)})
    site.run(*line)
    assert reports(site) == ["100", "100"]


def test_it_exits_3_on_a_checkout_without_the_fix_and_repeating_it_carries_on(site, repo):
    repo.commit("Stop counting refunds", {"load.sh": LOAD.format(100)})
    repo.git("checkout", "bug")
    line = [*REPAIR, "--introduced", "bug", "--fixed", "main"]
    assert "Repair 1 of orders: held" in site.run(*line, status=3).stdout
    assert reports(site) == ["150", "150"]

    repo.git("checkout", "main")
    site.run(*line)
    assert reports(site) == ["100", "100"]


def test_ctrl_c_lets_the_running_job_finish_and_repeating_it_carries_on(site, repo):
    waits = "touch started; until [ -e go ]; do sleep 0.02; done; "
    repo.commit("Stop counting refunds", {"load.sh": waits + LOAD.format(100)})
    line = [*REPAIR, "--introduced", "bug", "--fixed", "HEAD"]
    process = site.start(*line)
    eventually((site.folder / "started").exists)
    process.send_signal(signal.SIGINT)
    eventually(lambda: "Stopping once" in process.log.read_text())
    site.write("go", "")
    assert process.wait() == 130
    assert "1 run succeeded so far, for 2 partitions" in process.log.read_text()

    site.run(*line)
    assert reports(site) == ["100", "100"]
