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

MORE_DAGS = """
from datetime import timedelta

import pendulum
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, CronPartitionTimetable, PartitionedAtRuntime

dates = {"start_date": pendulum.datetime(2026, 3, 2), "end_date": pendulum.datetime(2026, 3, 3), "catchup": True}
after_a_pause = {"start_date": dates["start_date"], "catchup": False}

with DAG("steps", schedule="@daily", **dates):
    BashOperator(task_id="load", bash_command="true") >> BashOperator(task_id="publish", bash_command="true")

with DAG("drifting", schedule=timedelta(days=1), **(after_a_pause if LATER else dates)):
    EmptyOperator(task_id="load")

with DAG("days", schedule=CronPartitionTimetable("0 0 * * *", timezone="UTC", run_offset=-1), **dates):
    EmptyOperator(task_id="load")

with DAG("files", schedule=PartitionedAtRuntime()):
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
        return self.commit("dags.py", DAGS.replace("LAST", str(last)).replace("BROKEN", broken))

    def commit(self, file, text):
        self.site.write(f"repository/{file}", text)
        git = ("git", "-C", self.repository, "-c", "user.name=test", "-c", "user.email=test@example.com")
        run(self.site, *git, "add", ".")
        run(self.site, *git, "commit", "--quiet", "--no-gpg-sign", "--message", "Change the DAGs")
        self.parse()
        return run(self.site, *git, "rev-parse", "HEAD").strip()

    def parse(self):
        run(self.site, program("airflow", "airflow"), "dags", "reserialize")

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
    """This changes the week, so it comes after the tests that read it."""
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


@pytest.fixture(scope="module")
def meddled(airflow):
    """More DAGs, whose runs people then clear in part, mark and trigger by hand. Its tests come last."""
    airflow.bug = airflow.commit("more.py", MORE_DAGS.replace("LATER", "False"))
    for dag_id in ("steps", "drifting", "days"):
        airflow.wait_for(dag_id, success=2)
    airflow.fix = airflow.commit("more.py", MORE_DAGS.replace("LATER", "True"))
    listed = airflow.ask("GET", "steps/dagRuns", params={"order_by": "logical_date"})["dag_runs"]
    first, second = (run["dag_run_id"] for run in listed)
    again = {"dry_run": False, "run_on_latest_version": True}

    one_task = {"dag_run_id": first, "task_ids": ["publish"], "only_failed": False}
    airflow.ask("POST", "steps/clearTaskInstances", json=again | one_task)
    airflow.ask("POST", "steps/dagRuns", json={"logical_date": "2026-03-05T00:00:00Z"})  # After its end date.
    airflow.ask("POST", "files/dagRuns", json={"logical_date": None, "partition_key": "in/a.csv"})
    for dag_id, number in {"steps": 3, "drifting": 3, "files": 1}.items():
        airflow.wait_for(dag_id, success=number)

    airflow.ask("PATCH", "steps", json={"is_paused": True})
    airflow.ask("POST", f"steps/dagRuns/{second}/clear", json=again)
    airflow.ask("PATCH", f"steps/dagRuns/{second}", json={"state": "success"})
    return airflow


def written(site, pipeline, *options):
    rows = site.json("partitions", "list", pipeline, *options)
    return [row for row in rows if row["status"] == "succeeded"]


def test_the_listener_lets_no_run_clear_taint_that_did_not_rewrite_its_partition(meddled):
    site = meddled.site
    wait_until(lambda: len(site.json("runs", "list", "steps", "--state", "succeeded")) == 5)

    assert days(written(site, "steps")) == [1, 2]
    assert days(written(site, "steps", "--produced-by", meddled.bug)) == [1, 2]
    assert days(written(site, "steps", "--produced-by", meddled.fix)) == [1]
    assert [row["key"] for row in written(site, "files")] == ["in/a.csv"]
    assert len(written(site, "drifting")) == 3
    summary = meddled.import_into(
        site, *(f"--dag-id={dag}" for dag in ("steps", "drifting", "days", "files"))
    )
    assert (summary["created"], summary["corrected"], summary["refused"]) == (0, 0, 0)
    plan = site.json("backfill", "create", "steps", "--produced-by", meddled.bug, "--dry-run", "--force")
    named = [
        (row["logical_date"][:10], row["source_date"][:10], row["source_run_id"][:21]) for row in plan[:2]
    ]
    assert named == [
        ("2026-03-01", "2026-03-02", "scheduled__2026-03-02"),
        ("2026-03-02", "2026-03-03", "scheduled__2026-03-03"),
    ]


def test_an_import_alone_finds_both_commits_of_a_run_and_its_keys_and_drifting_runs(meddled, fresh):
    summary = meddled.import_into(fresh)

    assert summary["unmatched"] == 0
    assert days(written(fresh, "steps")) == [1]
    for commit in (meddled.bug, meddled.fix):
        assert days(written(fresh, "steps", "--produced-by", commit)) == [1]
    assert [row["key"] for row in written(fresh, "files")] == ["in/a.csv"]
    assert days(written(fresh, "days")) == [1, 2]
    assert len(written(fresh, "drifting")) == 3


def test_a_run_that_is_marked_after_it_ran_is_found_in_the_audit_log(meddled, fresh):
    run_id = meddled.ask("GET", "days/dagRuns")["dag_runs"][0]["dag_run_id"]
    for state in ("failed", "success"):
        meddled.ask("PATCH", f"days/dagRuns/{run_id}", json={"state": state})

    meddled.import_into(fresh, "--dag-id", "days")

    with Client(fresh.address, token="") as ledger:
        reports = [event.details["run"] for event in ledger.subscribe(types=["external_run_reported"])]
    assert [(each["source_run_id"] == run_id, each["wrote"]) for each in reports] == [
        (True, "part"),
        (False, None),
    ]


@pytest.mark.parametrize("output", ["table", "json"])
def test_what_list_runs_prints_can_be_imported(airflow, fresh, output):
    listing = run(airflow.site, program("airflow", "airflow"), "dags", "list-runs", "prices", "-o", output)

    fresh.run(
        "import",
        "csv",
        fresh.write("runs", listing),
        "--schedule",
        "0 9 * * *",
        "--timezone",
        "America/New_York",
    )

    assert days(written(fresh, "prices")) == [7, 8]
