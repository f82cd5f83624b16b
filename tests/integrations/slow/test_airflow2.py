"""A real Airflow 2: its scheduler with the listener, and its web server."""

import secrets
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from run_ledger import Client
from tests.integrations.slow.peers import PATIENCE, background, days, program, run, wait_until
from tests.support.processes import Site, free_port, is_listening

DAGS = """
from datetime import timedelta

import pendulum
from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

first = pendulum.datetime(2026, 3, 1, 9, tz="Europe/Paris")

with DAG("orders", schedule="0 9 * * *", start_date=first, end_date=first.add(days=1), catchup=True):
    BashOperator(task_id="load", bash_command="test {{ ds }} != 2026-03-02")

with DAG("clicks", schedule=timedelta(hours=6), start_date=first, end_date=first.add(hours=6), catchup=True):
    EmptyOperator(task_id="load")
"""


def airflow(site, *arguments):
    return run(site, program("airflow2", "airflow"), *arguments)


def statuses(site, pipeline):
    return [(row["logical_date"], row["status"]) for row in site.json("partitions", "list", pipeline)]


@pytest.fixture(scope="module")
def listened(tmp_path_factory):
    """The site of an Airflow whose runs have ended, and of the ledger that its listener reports to."""
    folder, port, password = tmp_path_factory.mktemp("airflow2"), free_port(), secrets.token_hex(12)
    settings = {
        "API__AUTH_BACKENDS": "airflow.api.auth.backend.basic_auth",
        "API__MAXIMUM_PAGE_LIMIT": 2,  # Every listing takes several pages.
        "CORE__LOAD_EXAMPLES": False,
        "CORE__DAGS_ARE_PAUSED_AT_CREATION": False,
        "CORE__DAGBAG_IMPORT_TIMEOUT": PATIENCE,
        "WEBSERVER__WEB_SERVER_MASTER_TIMEOUT": PATIENCE,
        "WEBSERVER__WEB_SERVER_WORKER_TIMEOUT": PATIENCE,
    }
    with Site(folder, f"sqlite:///{folder}/listened.db") as site, ExitStack() as processes:
        site.env = {name: value for name, value in site.env.items() if not name.startswith("AIRFLOW")}
        site.env |= {f"AIRFLOW__{name}": str(value) for name, value in settings.items()}
        site.env |= {
            "AIRFLOW_HOME": str(folder / "airflow"),
            "PATH": f"{Path(program('airflow2')).parent}:{site.env['PATH']}",
            "SCARF_ANALYTICS": "false",
            "RUN_LEDGER_AIRFLOW_USERNAME": "admin",
            "RUN_LEDGER_AIRFLOW_PASSWORD": password,
        }
        site.write("airflow/dags/dags.py", DAGS)
        site.write(
            "airflow/plugins/ledger.py",
            "from run_ledger.integrations.airflow.plugin import RunLedgerPlugin\n",
        )
        site.serve()
        airflow(site, "db", "migrate")
        user = ("-u", "admin", "-p", password, "-r", "Admin", "-f", "a", "-l", "b", "-e", "test@example.com")
        airflow(site, "users", "create", *user)
        start = program("airflow2", "airflow")
        web = ("webserver", "--hostname", "127.0.0.1", "--port", str(port), "--workers", "1")
        processes.enter_context(background(site, "webserver", start, *web))
        with background(site, "scheduler", start, "scheduler", "--skip-serve-logs"):
            wait_until(lambda: sum(bool(row["ended_at"]) for row in site.json("runs", "list")) == 4)
            wait_until(lambda: is_listening(f"127.0.0.1:{port}"))
            site.url = f"http://127.0.0.1:{port}"
            site.http = httpx.Client(
                base_url=f"{site.url}/api/v1", auth=("admin", password), timeout=PATIENCE, trust_env=False
            )
            # The listener hears of an end before Airflow commits it.
            unfinished = {"state": ["queued", "running"]}
            wait_until(
                lambda: not site.http.get("/dags/~/dagRuns", params=unfinished).json()["total_entries"]
            )
        yield site


@pytest.fixture
def fresh(site, listened):
    site.env |= {name: value for name, value in listened.env.items() if "LEDGER_AIRFLOW" in name}
    site.serve()
    return site


def test_an_import_and_the_listener_record_the_same_runs(listened, fresh):
    first, second = (site.json("import", "airflow", "--url", listened.url) for site in (fresh, listened))

    assert (first["created"], first["unmatched"], first["warnings"]) == (4, 0, [])
    assert (second["created"], second["updated"], second["unchanged"]) == (0, 0, 4)
    for site in (fresh, listened):
        assert statuses(site, "orders") == [
            ("2026-03-01T09:00:00+01:00", "succeeded"),
            ("2026-03-02T09:00:00+01:00", "failed"),
        ]
        assert [status for _, status in statuses(site, "clicks")] == ["succeeded"] * 2


def test_a_wrong_password_is_explained(listened, fresh):
    fresh.env["RUN_LEDGER_AIRFLOW_PASSWORD"] = "not-the-password"

    assert "basic_auth" in fresh.run("import", "airflow", "--url", listened.url, status=1).stderr


@pytest.mark.parametrize("output", ["table", "json"])
def test_what_list_runs_prints_can_be_imported(listened, fresh, output):
    listing = fresh.write("runs", airflow(listened, "dags", "list-runs", "-d", "orders", "-o", output))

    fresh.run("import", "csv", listing, "--schedule", "0 9 * * *", "--timezone", "Europe/Paris")

    assert days(fresh.json("partitions", "list", "orders")) == [1, 2]


def test_a_failed_run_that_is_marked_as_successful_is_no_whole_write(listened, fresh):
    """This changes a run, so it comes last."""
    [failed] = listened.http.get("/dags/orders/dagRuns", params={"state": "failed"}).json()["dag_runs"]
    listened.http.patch(
        f"/dags/orders/dagRuns/{failed['dag_run_id']}", json={"state": "success"}
    ).raise_for_status()

    fresh.run("import", "airflow", "--url", listened.url, "--dag-id", "orders")

    with Client(fresh.address, token="") as ledger:
        reports = [event.details["run"] for event in ledger.subscribe(types=["external_run_reported"])]
    assert [(each["state"], each["wrote"]) for each in reports] == [
        ("succeeded", None),
        ("succeeded", "part"),
    ]
