"""Which request the Airflow executor makes for a partition. tests/integrations/slow has it on the real one."""

import asyncio
from types import SimpleNamespace

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from run_ledger_worker.execution.executor import NotStarted
from run_ledger_worker.execution.orchestrators import airflow, orchestrator
from run_ledger_worker.execution.orchestrators.airflow import AirflowDag, AirflowExecutor
from run_ledger_worker.pipeline_file.steps import Role, Step
from tests.worker.execution.contract import new_attempt

# The attempt's partition is 4 October.
START, END = "2024-10-04T00:00:00Z", "2024-10-05T00:00:00Z"


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(orchestrator, "POLL_S", 0.01)


class Api:
    url = "https://airflow.example.com"

    def __init__(self, *runs, schedule="0 0 * * *", starts=False):
        self.runs, self.schedule, self.looks, self.changed, self.is_down = runs, schedule, 0, [], False
        dag = AirflowDag(SimpleNamespace(api=self, empty_interval_starts=starts), "orders")
        self.step, self.attempt = Step(dag, Role.JOB, (), ()), new_attempt(SimpleNamespace(remote="Airflow"))

    def get(self, path):
        self.looks += 1
        if self.is_down:
            raise errors.SourceUnavailable("no answer")
        return {"timetable_summary": self.schedule}

    def pages(self, *_, **__):
        return [self.runs]

    def change(self, method, path, body):
        self.changed.append(path.removeprefix("dags/orders/dagRuns/"))
        return self.runs[0]

    def start(self):
        return asyncio.create_task(AirflowExecutor().start(self.attempt, self.step))

    async def looked_often(self):
        looks = self.looks
        while self.looks < looks + 5:
            await asyncio.sleep(0.01)


def dag_run(name, first, last=None, **fields):
    dates = {"logical_date": first, "data_interval_start": first, "data_interval_end": last or first}
    run = {"dag_run_id": name, "run_type": "scheduled", "state": "success", "note": None, "conf": {}}
    return run | dates | fields


@pytest.mark.parametrize(
    ("runs", "settings"),
    [
        ([dag_run("other", START), dag_run("own", END)], {}),
        ([dag_run("other", END), dag_run("own", START)], {"starts": True}),
        ([dag_run("other", END, "2024-10-06T00:00:00Z"), dag_run("own", START, END)], {}),
        (
            [dag_run("other", "2024-10-04T07:00:00Z"), dag_run("own", "2024-10-05T07:00:00Z")],
            {"schedule": "1 day, 0:00:00"},
        ),
    ],
    ids=["ending", "starting", "with an interval", "drifted"],
)
async def test_the_run_that_the_importer_places_on_the_partition_is_cleared(runs, settings):
    api = Api(*runs, **settings)
    await api.start()
    assert api.changed == ["own/clear"]


async def test_nothing_is_cleared_during_an_outage_airflows_own_run_or_a_stale_lease():
    api = Api(run := dag_run("own", END, state="running"))
    api.is_down = True
    starting = api.start()
    await api.looked_often()
    api.is_down = False
    await api.looked_often()
    api.attempt.renewed_at -= api.attempt.grant.lease_s
    run["state"] = "success"
    await api.looked_often()
    assert api.changed == []

    api.attempt.renewed_at += api.attempt.grant.lease_s
    await starting
    assert api.changed == ["own/clear"]


async def test_an_attempt_that_is_stopped_while_it_waits_changes_nothing():
    api = Api(dag_run("own", END, state="queued"))
    starting = api.start()
    await api.looked_often()
    api.attempt.kill(OUTCOME_STOPPED)
    with pytest.raises(NotStarted):
        await starting
    assert api.changed == []


async def test_a_full_note_is_never_cut():
    api = Api(dag_run("own", END, note="x" * 990))
    with pytest.raises(NotStarted, match="note"):
        await api.start()
    assert api.changed == []


async def test_a_run_that_someone_else_fails_keeps_its_partition_while_its_tasks_die(monkeypatch):
    api = Api(run := dag_run("own", END, dag_id="orders", start_date=END, end_date=END, bundle_version="v1"))
    work, pauses = await api.start(), []
    api.get = lambda path: run | {"state": "failed"}

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(airflow, "asyncio", SimpleNamespace(sleep=sleep, to_thread=asyncio.to_thread))
    result = await AirflowExecutor().watch(api.attempt, api.step, work)

    assert (result.error, pauses) == ("its run failed in Airflow", [12])
