"""Ledger, worker and commands as the separate processes that users start."""

import json
import signal
import sqlite3
import subprocess
from contextlib import closing

from run_ledger_cli.demo import sample_project
from tests.docs.pages import blocks, is_excerpt
from tests.support.processes import RUN_LEDGER, eventually

GATED = """
[pipelines.dag_harian]
schedule = "@daily"
command = '''
echo {{ ds }} >> started
while [ {{ ds }} = 2026-11-02 ] && [ ! -e go ]; do sleep 0.02; done
'''
"""


LONG = '[pipelines.long]\nschedule = "@hourly"\ncommand = "true"'


def test_a_backfill_outlives_a_killed_ledger_and_runs_every_partition_once(each_site, cli, monkeypatch):
    site, started = each_site, each_site.write("started", "")
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", site.address)
    file = site.write("pipelines.toml", GATED)
    ledger = site.serve()
    cli.run("pipelines", "apply", file)
    created = cli.json(
        "backfill", "create", "--dag-id", "dag_harian", "--from-date", "2026-11-01", "--to-date", "2026-11-03"
    )
    days = ["2026-11-01", "2026-11-02", "2026-11-03"]
    assert [(run["name"], run["state"]) for run in cli.json("runs", "list")] == [
        (f"backfill__{day}T00:00:00+00:00", "queued") for day in days
    ]

    worker = site.start("worker", file, "--slots", "1")
    eventually(lambda: "2026-11-02" in started.read_text())
    ledger.kill()
    ledger.wait()
    site.write("go", "")
    ledger = site.serve()

    assert cli.json("backfill", "wait", created["id"])["counts"]["succeeded"] == 3
    assert started.read_text().split() == days
    assert [(run["state"], run["attempt"]) for run in cli.json("runs", "list")] == [("succeeded", 1)] * 3

    for process in (worker, ledger):
        process.terminate()
        assert process.wait() == 0
        assert all(json.loads(line)["event"] for line in process.log.read_text().splitlines())
    assert len(cli.json("audit", "dag_harian", "--db", site.database_url)) == 3


def test_dev_runs_a_file_until_it_is_interrupted(site, cli):
    file = site.write("pipelines.toml", '[pipelines.hello]\nschedule = "@once"\ncommand = "touch ran"')
    dev = site.start("dev", file, "--db", site.database_url, "--listen", site.address)
    eventually(lambda: (site.folder / "ran").exists() or dev.poll() is not None)
    assert "Ready" in dev.log.read_text()
    assert len(cli.json("--address", site.address, "workers", "list")) == 1

    busy = site.run("dev", file, "--db", "other.db", "--listen", site.address, status=1)
    assert busy.stderr.startswith("SetupError: ")
    assert site.address in busy.stderr

    dev.send_signal(signal.SIGINT)
    assert dev.wait() == 0
    assert [run["state"] for run in cli.json("runs", "list", "--db", site.database_url)] == ["succeeded"]


def test_the_demo_repairs_its_warehouse_and_leaves_a_ledger_to_explore(site, cli):
    folder = site.folder / "run-ledger-demo"
    mine = site.write("run-ledger-demo/run-ledger.db", "mine")
    assert "did not make it" in cli.run("demo", status=1).stderr
    assert mine.read_text() == "mine"
    mine.unlink()

    told = site.run("demo").stdout
    assert (told.count("too much"), told.count(": correct.")) == (1, 1)
    [excerpt] = [text for language, text in blocks("README.md") if language == "console"]
    assert is_excerpt(excerpt, told), told
    orders = [line.split(",") for line in (folder / "orders.csv").read_text().splitlines()[1:]]
    with closing(sqlite3.connect(folder / "warehouse.db")) as warehouse:
        [reported] = warehouse.execute("SELECT sum(cents) FROM report").fetchone()
    assert reported == sum(int(cents) for _, _, cents, status in orders if status in ("paid", "shipped"))

    audit = cli.json("audit", "daily_orders", "--db", folder / "run-ledger.db")
    assert [row["current"] for row in audit] == [True] * 2 + [False, True] * 5
    assert len({row["code_version"] for row in audit}) == 5

    notes = site.write("run-ledger-demo/notes.txt", "mine")
    sample_project.claim(folder)  # As the next demo begins.
    assert notes.exists()
    assert not list(folder.glob("*.db"))


def test_client_commands_import_neither_server_nor_worker_and_bear_a_closed_pipe(common_site, served):
    served.run("pipelines", "apply", common_site.write("long.toml", LONG))
    environment = common_site.env | {"PYTHONPROFILEIMPORTTIME": "1"}
    for arguments in (["runs", "list", "long"], ["--help"]):
        imports = subprocess.run(
            [RUN_LEDGER, *arguments], env=environment, capture_output=True, text=True
        ).stderr
        packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
        assert "run_ledger_cli" in packages
        assert not packages & {"run_ledger_server", "run_ledger_worker", "rich", "sqlalchemy", "structlog"}

    listing = [
        RUN_LEDGER,
        "partitions",
        "list",
        "long",
        "--from-date",
        "2020-01-01",
        "--to-date",
        "2025-12-31",
    ]
    with subprocess.Popen(
        listing, env=common_site.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as cut:
        assert cut.stdout.readline().startswith(b"LOGICAL DATE")
        cut.stdout.close()
        assert (cut.stderr.read(), cut.wait()) == (b"", 141)
