"""A real Airflow: its scheduler, API server and executor, with DAGs from a git repository."""

import json
import secrets
import signal
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from run_ledger import Client
from tests.integrations.slow.peers import PATIENCE, background, days, planned, program, run, wait_until
from tests.support.processes import Site, free_port, is_listening

# With Airflow's default timetable, the run at midnight on the 2nd has an empty interval, and loads the 1st.
DAGS = """
from datetime import timedelta

import pendulum
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG
from airflow.timetables.interval import DeltaDataIntervalTimetable
from airflow.timetables.events import EventsTimetable
from airflow.timetables.trigger import MultipleCronTriggerTimetable


def march(day, hour=0, tz="UTC"):
    return pendulum.datetime(2026, 3, day, hour, tz=tz)


with DAG("orders", schedule="@daily", start_date=march(2), end_date=march(LAST), catchup=True):
    BashOperator(task_id="load", bash_command="test {{ ds }} != BROKEN")

with DAG(
    "clicks",
    schedule=DeltaDataIntervalTimetable(timedelta(hours=6)),
    start_date=march(1, 1),
    end_date=march(1, 7),
    catchup=True,
):
    EmptyOperator(task_id="load")

with DAG(
    "prices",
    schedule="0 9 * * *",
    start_date=march(8, 9, "America/New_York"),
    end_date=march(9, 9, "America/New_York"),
    catchup=True,
):
    EmptyOperator(task_id="load")

new_year = MultipleCronTriggerTimetable("0 1 1 1 *", "5 2 1 1 *", timezone="UTC")
with DAG("twice", schedule=new_year, end_date=march(1)):
    EmptyOperator(task_id="load")

with DAG("odd", schedule=EventsTimetable([march(2)]), end_date=march(1)):
    EmptyOperator(task_id="load")
"""


class Airflow:
    def __init__(self, site):
        self.site, self.password = site, secrets.token_hex(12)
        self.address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.address}"
        self.repository, home = site.folder / "repository", site.folder / "airflow"
        site.write(
            "airflow/plugins/ledger.py",
            "from run_ledger.integrations.airflow.plugin import RunLedgerPlugin\n",
        )
        passwords = site.write("airflow/passwords.json", json.dumps({"admin": self.password}))
        bundle = {
            "name": "shop",
            "classpath": "airflow.providers.git.bundles.git.GitDagBundle",
            "kwargs": {"repo_url": str(self.repository), "tracking_ref": "main"},
        }
        settings = {
            "API__HOST": "127.0.0.1",
            "API__PORT": self.address.rpartition(":")[2],
            "API__BASE_URL": self.url,
            "API__WORKERS": 1,
            "API__MAXIMUM_PAGE_LIMIT": 2,  # Every listing takes several pages.
            "API_AUTH__JWT_SECRET": secrets.token_hex(64),
            "CORE__LOAD_EXAMPLES": False,
            "CORE__PARALLELISM": 1,
            "CORE__DAGS_ARE_PAUSED_AT_CREATION": False,
            "CORE__DAGBAG_IMPORT_TIMEOUT": PATIENCE,
            "CORE__MIN_SERIALIZED_DAG_UPDATE_INTERVAL": 0,
            "CORE__SIMPLE_AUTH_MANAGER_USERS": "admin:admin",
            "CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": passwords,
            "DAG_PROCESSOR__DAG_BUNDLE_CONFIG_LIST": json.dumps([bundle]),
            "DAG_PROCESSOR__DAG_BUNDLE_STORAGE_PATH": home / "bundles",
            "DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{home}/airflow.db?timeout=120",
            "WORKERS__EXECUTION_API_TIMEOUT": 120,
        }
        site.env = {
            name: value for name, value in site.env.items() if not name.startswith(("AIRFLOW", "GIT_"))
        }
        site.env |= {f"AIRFLOW__{name}": str(value) for name, value in settings.items()}
        site.env |= {
            "AIRFLOW_HOME": str(home),
            "PATH": f"{Path(program('airflow')).parent}:{site.env['PATH']}",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
            "SCARF_ANALYTICS": "false",
            "DO_NOT_TRACK": "1",
            "OTEL_SDK_DISABLED": "true",
            "RUN_LEDGER_AIRFLOW_USERNAME": "admin",
            "RUN_LEDGER_AIRFLOW_PASSWORD": self.password,
        }
        run(site, "git", "init", "--quiet", "--initial-branch", "main", self.repository)
        run(site, program("airflow", "airflow"), "db", "migrate")

    def deploy(self, last, broken):
        self.site.write("repository/dags.py", DAGS.replace("LAST", str(last)).replace("BROKEN", broken))
        git = ("git", "-C", self.repository, "-c", "user.name=test", "-c", "user.email=test@example.com")
        run(self.site, *git, "add", ".")
        run(self.site, *git, "commit", "--quiet", "--no-gpg-sign", "--message", "Change the DAGs")
        run(self.site, program("airflow", "airflow"), "dags", "reserialize")
        return run(self.site, *git, "rev-parse", "HEAD").strip()

    def start(self, *arguments):
        return background(self.site, arguments[0], program("airflow", "airflow"), *arguments)

    def log_in(self):
        wait_until(lambda: is_listening(self.address))
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        login = self.http.post("/auth/token", json={"username": "admin", "password": self.password})
        self.http.headers["Authorization"] = f"Bearer {login.raise_for_status().json()['access_token']}"
        self.http.headers["Connection"] = "close"

    def ask(self, method, path, **arguments):
        return self.http.request(method, f"/api/v2/dags/{path}", **arguments).raise_for_status().json()

    def wait_for(self, dag_id, **counts):
        def count(state):
            return self.ask("GET", f"{dag_id}/dagRuns", params={"state": state})["total_entries"]

        wait_until(lambda: all(count(state) == number for state, number in counts.items()))

    def import_into(self, site, *options):
        return site.json("import", "airflow", "--url", self.url, *options)


@pytest.fixture(scope="module")
def airflow(tmp_path_factory):
    """A week of `orders` across two commits. The listener's ledger is down for the first of them."""
    folder = tmp_path_factory.mktemp("airflow")
    with Site(folder, f"sqlite:///{folder}/listened.db") as site, ExitStack() as processes:
        airflow = Airflow(site)
        airflow.v1 = airflow.deploy(last=5, broken="2026-03-04")
        processes.enter_context(airflow.start("api-server"))
        airflow.log_in()
        airflow.scheduler = processes.enter_context(airflow.start("scheduler", "--skip-serve-logs"))
        airflow.wait_for("orders", success=3, failed=1)
        airflow.wait_for("clicks", success=2)
        airflow.wait_for("prices", success=2)
        airflow.ledger = site.serve()
        airflow.v2 = airflow.deploy(last=8, broken="never")
        airflow.wait_for("orders", success=6, failed=1)
        yield airflow


@pytest.fixture
def fresh(site, airflow):
    """A ledger that the listener knows nothing of."""
    site.env |= {name: value for name, value in airflow.site.env.items() if "LEDGER_AIRFLOW" in name}
    site.serve()
    return site


def statuses(site):
    with Client(site.address, token="") as ledger:
        known = any(pipeline.name == "orders" for pipeline in ledger.list_pipelines())
        return [(row.status, row.code_version) for row in ledger.list_partitions("orders")] if known else []


def the_week(airflow):
    first, second = ("succeeded", airflow.v1), ("succeeded", airflow.v2)
    return [first, first, ("failed", airflow.v1), first, second, second, second]


def test_a_week_imported_twice_gives_exactly_the_days_to_repair(airflow, fresh):
    rehearsal = airflow.import_into(fresh, "--dry-run")
    assert (rehearsal["created"], fresh.json("pipelines", "list")) == (11, [])

    first, second = airflow.import_into(fresh), airflow.import_into(fresh)

    assert (first["created"], first["unmatched"]) == (11, 0)
    assert first["pipelines_created"] == ["clicks", "odd", "orders", "prices", "twice"]
    assert fresh.json("pipelines", "show", "twice")["schedule"] == "0 1 1 1 *; 5 2 1 1 *"
    assert [warning.split()[0] for warning in first["warnings"]] == ["odd"]
    assert (second["created"], second["updated"], second["unchanged"]) == (0, 0, 11)
    assert statuses(fresh) == the_week(airflow)
    assert days(fresh.json("partitions", "list", "orders", "--produced-by", airflow.v1[:8])) == [1, 2, 3, 4]
    assert days(fresh.json("partitions", "list", "orders", "--produced-by", airflow.v2)) == [5, 6, 7]
    week = ("--from-date", "2026-03-01", "--to-date", "2026-03-08")
    assert planned(fresh, "orders", "--produced-by", airflow.v1) == [1, 2, 3, 4]
    assert planned(fresh, "orders", *week) == [8]
    assert planned(fresh, "orders", *week, "--reprocess-behavior", "failed") == [3, 8]
    clicks = [row["logical_date"] for row in fresh.json("partitions", "list", "clicks")]
    assert clicks == ["2026-03-01T01:00:00+00:00", "2026-03-01T07:00:00+00:00"]
    prices = [row["logical_date"] for row in fresh.json("partitions", "list", "prices")]
    assert prices == ["2026-03-07T09:00:00-05:00", "2026-03-08T09:00:00-04:00"]


def test_one_dag_can_be_imported_as_loading_the_day_that_starts(airflow, fresh):
    airflow.import_into(fresh, "--dag-id", "orders", "--interval", "starting")

    assert [pipeline["name"] for pipeline in fresh.json("pipelines", "list")] == ["orders"]
    assert days(fresh.json("partitions", "list", "orders")) == [2, 3, 4, 5, 6, 7, 8]


def test_a_wrong_password_is_explained_and_never_shown(airflow, fresh):
    fresh.env["RUN_LEDGER_AIRFLOW_PASSWORD"] = "not-the-password"

    refusal = fresh.run("import", "airflow", "--url", airflow.url, status=1).stderr

    assert "RUN_LEDGER_AIRFLOW_PASSWORD" in refusal
    assert "not-the-password" not in refusal


def test_the_listener_outlasts_an_outage_and_an_import_adds_no_duplicates(airflow):
    site = airflow.site
    wait_until(lambda: statuses(site) == the_week(airflow))
    wait_until(lambda: len(site.json("runs", "list", "--state", "succeeded")) == 10)

    summary = airflow.import_into(site)

    assert (summary["created"], summary["updated"], summary["unchanged"]) == (0, 0, 11)
    assert summary["unmatched"] == 0


def test_following_sees_clears_and_marks_while_the_listeners_ledger_is_frozen(airflow, fresh):
    """This changes the week, so it comes last."""
    follower = fresh.start("import", "airflow", "--url", airflow.url, "--follow", "--every", "1")
    wait_until(lambda: statuses(fresh) == the_week(airflow))
    [failed] = airflow.ask("GET", "orders/dagRuns", params={"state": "failed"})["dag_runs"]
    [last] = airflow.ask("GET", "orders/dagRuns", params={"order_by": "-logical_date", "limit": 1})[
        "dag_runs"
    ]

    airflow.ledger.send_signal(signal.SIGSTOP)
    again = {"dry_run": False, "run_on_latest_version": True}
    airflow.ask("POST", f"orders/dagRuns/{failed['dag_run_id']}/clear", json=again)
    airflow.wait_for("orders", success=7)
    airflow.ledger.send_signal(signal.SIGCONT)
    week = the_week(airflow)
    week[2] = ("succeeded", airflow.v2)
    wait_until(lambda: statuses(airflow.site) == week)

    airflow.ask("PATCH", f"orders/dagRuns/{last['dag_run_id']}", json={"state": "failed"})
    week[6] = ("failed", airflow.v2)
    wait_until(lambda: statuses(fresh) == week)
    assert follower.poll() is None
    assert len(fresh.json("runs", "list", "orders")) == 9

    summary = airflow.import_into(airflow.site)
    assert (summary["created"], summary["corrected"]) == (0, 1)
    assert statuses(airflow.site) == week
    assert airflow.import_into(airflow.site)["corrected"] == 0
