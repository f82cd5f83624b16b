"""`worker --airflow` against a real scheduler and API server, with the listener switched on."""

from contextlib import ExitStack

import pytest

from run_ledger import Client
from run_ledger_worker.execution.orchestrators import airflow as executor
from run_ledger_worker.pipeline_file.steps import Role, Step
from tests.integrations.slow.peers import PATIENCE, wait_until
from tests.integrations.slow.repair_story import JOB, repair_through_a_killed_worker
from tests.integrations.slow.test_airflow import Airflow
from tests.support.processes import Site
from tests.worker.execution.contract import RemoteExecutorContract
from tests.worker.rig import commit, is_alive

DAGS = """
import pendulum
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, CronPartitionTimetable, PartitionedAtRuntime
from airflow.timetables.interval import CronDataIntervalTimetable


def march(day):
    return pendulum.datetime(2026, 3, day)


with DAG("orders", schedule="@daily", start_date=march(2), end_date=march(LAST), catchup=True):
    BashOperator(task_id="load", bash_command=COMMAND)

since = {"start_date": march(1), "catchup": True}
with DAG("intervals", schedule=CronDataIntervalTimetable("@daily", "UTC"), end_date=march(1), **since):
    EmptyOperator(task_id="load")

with DAG("days", schedule=CronPartitionTimetable("@daily", timezone="UTC"), end_date=march(2), **since):
    EmptyOperator(task_id="load")

with DAG("files", schedule=PartitionedAtRuntime()):
    EmptyOperator(task_id="load")

with DAG("uploads", schedule=PartitionedAtRuntime()):
    BashOperator(task_id="load", bash_command=CONTRACT["waits"])

for dag_id, command in CONTRACT.items():
    with DAG(dag_id, schedule=None):
        BashOperator(task_id="load", bash_command=command) if command else EmptyOperator(task_id="load")
"""


def dags(folder, last, version):
    # With the default timetable, the run at midnight loads the day before.
    command = JOB.format(day="{{ macros.ds_add(ds, -1) }}", version=version, folder=folder)
    own = f"{folder}/{{{{ run_id }}}}"
    waits = f"echo $$ > {own}.pid; until [ -e {own}.go ]; do sleep 0.1; done"
    contract = {"succeeds": None, "fails": "false", "waits": waits}
    return f"LAST, COMMAND, CONTRACT = {last}, {command!r}, {contract!r}\n{DAGS}"


@pytest.fixture(scope="module")
def airflow(tmp_path_factory):
    """Days 1 and 2 ran on a good commit, and the rest on two that have the bug."""
    folder = tmp_path_factory.mktemp("airflow")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site, ExitStack() as processes:
        airflow = Airflow(site)
        site.env |= {"AIRFLOW__CORE__PARALLELISM": "3", "AIRFLOW__API__MAXIMUM_PAGE_LIMIT": "5"}
        site.serve()
        airflow.commit("dags.py", dags(folder, 3, "good"))
        processes.enter_context(airflow.start("api-server"))
        airflow.log_in()
        processes.enter_context(airflow.start("scheduler", "--skip-serve-logs"))
        airflow.wait_for("orders", success=2)
        airflow.bug = airflow.commit("dags.py", dags(folder, 6, "bug"))
        airflow.wait_for("orders", success=5)
        airflow.commit("dags.py", dags(folder, 8, "later"))
        airflow.wait_for("orders", success=7)
        airflow.wait_for("days", success=2)
        airflow.ask("PATCH", "days", json={"is_paused": True})
        airflow.import_into(site)
        yield airflow


def added_by_an_import(airflow):
    summary = airflow.import_into(airflow.site)
    return summary["created"] + summary["updated"] + summary["corrected"]


def test_one_repair_reruns_the_bad_days_on_the_fix_although_the_worker_is_killed(airflow):
    site = airflow.site
    noted = airflow.ask("GET", "orders/dagRuns", params={"order_by": "-logical_date"})["dag_runs"][0]
    airflow.ask("PATCH", f"orders/dagRuns/{noted['dag_run_id']}", json={"note": "Looks too high."})
    site.write("repository/dags.py", dags(site.folder, 8, "fixed"))
    fix = commit(airflow.repository)

    repair_through_a_killed_worker(site, ("--airflow", airflow.url), airflow.bug, fix, airflow.parse)

    assert added_by_an_import(airflow) == 0
    assert len(site.json("runs", "list", "orders")) == 12
    assert airflow.ask("GET", f"orders/dagRuns/{noted['dag_run_id']}")["note"].startswith("Looks too high.\n")


@pytest.fixture
def ledger(airflow):
    worker = airflow.site.start("worker", "--airflow", airflow.url)
    with Client(airflow.site.address, token="") as ledger:
        yield ledger
    worker.terminate()


def backfill(ledger, pipeline, day=None, **options):
    dates = {"from_date": f"2026-03-{day:02}", "to_date": f"2026-03-{day:02}"} if day else {}
    return ledger.create_backfill(pipeline, reprocess_behavior="completed", force=True, **dates, **options)


def ended(ledger, backfill):
    ledger.wait_for_backfill(backfill.id, timeout=PATIENCE)
    [run] = ledger.list_runs(backfill_id=backfill.id)
    return run


def test_a_paused_dag_is_a_named_hold(airflow, ledger):
    held = backfill(ledger, "days", 1)
    wait_until(lambda: [hold.kind for hold in ledger.get_backfill(held.id).holds] == ["remote"])
    assert "the DAG days is paused" in ledger.get_backfill(held.id).holds[0].message

    airflow.ask("PATCH", "days", json={"is_paused": False})
    assert ended(ledger, held).state == "succeeded"
    runs = airflow.ask("GET", "days/dagRuns", params={"order_by": "id"})["dag_runs"]
    assert [(run["partition_date"][:10], bool(run["note"])) for run in runs] == [
        ("2026-03-01", True),
        ("2026-03-02", False),
    ]


def test_a_date_with_no_run_is_triggered_as_its_schedule_would_and_fails_if_no_task_runs(airflow, ledger):
    def dates(dag_id):
        [run] = airflow.ask("GET", f"{dag_id}/dagRuns", params={"run_type": "manual"})["dag_runs"]
        return [int(run[name][8:10]) for name in ("logical_date", "data_interval_start", "data_interval_end")]

    for each in [backfill(ledger, dag_id, 20) for dag_id in ("orders", "intervals")]:
        assert "ran no task" in ended(ledger, each).error
    assert (dates("orders"), dates("intervals")) == ([21, 21, 21], [20, 20, 21])
    assert ended(ledger, backfill(ledger, "intervals", 1)).state == "succeeded"
    assert added_by_an_import(airflow) == 0


def test_a_key_is_triggered_and_then_cleared_and_a_later_clear_by_hand_is_recorded(airflow, ledger):
    ledger.add_keys("files", ["in/a|b.csv"])
    for _ in range(2):
        assert ended(ledger, backfill(ledger, "files")).state == "succeeded"
    [run] = airflow.ask("GET", "files/dagRuns")["dag_runs"]
    assert run["partition_key"] == "in/a|b.csv"
    assert added_by_an_import(airflow) == 0

    airflow.ask("POST", f"files/dagRuns/{run['dag_run_id']}/clear", json={"dry_run": False})
    wait_until(
        lambda: [run.type for run in ledger.list_runs("files")] == ["backfill", "backfill", "external"]
    )


def test_a_success_fails_if_airflow_started_its_key_again_meanwhile(airflow, ledger):
    folder = airflow.site.folder
    ledger.add_keys("uploads", ["a.csv"])
    ours = backfill(ledger, "uploads")
    wait_until(lambda: airflow.ask("GET", "uploads/dagRuns", params={"state": "running"})["dag_runs"])
    [run] = airflow.ask("GET", "uploads/dagRuns")["dag_runs"]

    (folder / "by-hand.go").touch()
    by_hand = {"dag_run_id": "by-hand", "logical_date": None, "partition_key": "a.csv"}
    airflow.ask("POST", "uploads/dagRuns", json=by_hand)
    wait_until((folder / "by-hand.pid").exists)
    (folder / f"{run['dag_run_id']}.go").touch()
    assert "Airflow's run by-hand started on this partition after it" in ended(ledger, ours).error


class System:
    is_dated = False

    def __init__(self, airflow):
        self.folder, self.airflow = airflow.site.folder, executor.Airflow(airflow.url)
        self.remote = self.airflow.name

    def executor(self):
        return executor.AirflowExecutor()

    def step(self, kind):
        return Step(executor.AirflowDag(self.airflow, kind), Role.JOB, (), ())

    async def is_running(self, attempt):
        path = self.folder / f"{attempt.handle}.pid"
        return path.exists() and bool(pid := path.read_text()) and is_alive(int(pid))

    async def let_through(self, attempt):
        (self.folder / f"{attempt.handle}.go").touch()


class TestContract(RemoteExecutorContract):
    @pytest.fixture
    def system(self, airflow, monkeypatch):
        monkeypatch.setenv("RUN_LEDGER_AIRFLOW_USERNAME", "admin")
        monkeypatch.setenv("RUN_LEDGER_AIRFLOW_PASSWORD", airflow.password)
        return System(airflow)
