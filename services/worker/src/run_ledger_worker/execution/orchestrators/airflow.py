"""Clears or triggers a DAG run through Airflow's REST API. The handle is in the run's note."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any
from urllib.parse import quote

import structlog

from run_ledger import errors
from run_ledger.integrations.airflow.api import AirflowApi
from run_ledger.integrations.airflow.marks import Marks
from run_ledger.integrations.airflow.notes import handle_in, with_handle
from run_ledger.integrations.airflow.tasks import Fields
from run_ledger.integrations.airflow.translation import as_duration, has_keys, to_report
from run_ledger.integrations.batch import pipeline_name
from run_ledger.models import Extent
from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_LOST, OUTCOME_SUCCEEDED
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor, NotStarted
from run_ledger_worker.execution.orchestrators.orchestrator import (
    POLL_S,
    Busy,
    Listed,
    overtaken_by,
    start_when_free,
)
from run_ledger_worker.pipeline_file.steps import Step

_ENDED = ("success", "failed")
_LONGEST_NOTE = 1_000
# A run ends at once if we, a person or its `dagrun_timeout` set its state. Its tasks learn of that at their next
# heartbeat, and then get SIGTERM and SIGKILL. This covers Airflow's default pauses, so that no retry runs beside them.
_TASKS_DIE_S = 12.0
_NOT_REWRITTEN = {
    Extent.NOTHING: "its run in Airflow ran no task, as happens outside the DAG's dates",
    Extent.PART: "its run in Airflow was marked as successful, or not all of its tasks ran and succeeded",
}

log = structlog.get_logger()


class Airflow:
    def __init__(self, url: str, *, allow_http: bool = False, empty_interval_starts: bool = False) -> None:
        self.empty_interval_starts = empty_interval_starts
        self._connect = partial(AirflowApi, url, allow_http=allow_http)
        self._of_thread = threading.local()
        self.name = f"Airflow at {self.api.url}"

    @property
    def api(self) -> AirflowApi:
        """Each thread has its own, since one renews its token in place."""
        if not hasattr(self._of_thread, "api"):
            self._of_thread.api = self._connect()
        api: AirflowApi = self._of_thread.api
        return api

    def list_jobs(self) -> list[Listed]:
        # A DAG whose file is gone is listed too, so that its runs can be adopted.
        pages = list(self.api.pages("dags", "dags", order_by="dag_id", exclude_stale="false"))
        if self.api.is_airflow_2:
            raise errors.SetupError(
                f"{self.api.url} is Airflow 2, whose runs name no code version. The worker needs Airflow 3.4."
            )
        return [
            Listed(
                pipeline_name(dag["dag_id"]),
                AirflowDag(self, dag["dag_id"]),
                dag["bundle_version"],
                _hold(dag),
                has_keys(dag["timetable_summary"]),
            )
            for page in pages
            for dag in page
        ]


@dataclass(frozen=True)
class AirflowDag:
    airflow: Airflow
    dag_id: str

    @property
    def path(self) -> str:
        return f"dags/{quote(self.dag_id, safe='')}"

    def runs(self, **query: object) -> list[Fields]:
        pages = self.airflow.api.pages(f"{self.path}/dagRuns", "dag_runs", order_by="-id", **query)
        return [run for page in pages for run in page]


@dataclass(frozen=True)
class _DagRun:
    dag: AirflowDag
    run_id: str
    handle: str

    @property
    def path(self) -> str:
        return f"{self.dag.path}/dagRuns/{quote(self.run_id, safe='')}"

    def read(self) -> Fields | None:
        try:
            return dict(self.dag.airflow.api.get(self.path))
        except errors.NotFound:
            # A proxy says that too while Airflow is down, so only a listing proves that the run is gone.
            listed = self.dag.runs(run_id_prefix_pattern=self.run_id)
            return next((run for run in listed if run["dag_run_id"] == self.run_id), None)

    def fail(self) -> None:
        run = self.read()
        if run and run["state"] not in _ENDED and handle_in(run["note"]) in (self.handle, None):
            self.dag.airflow.api.change("PATCH", self.path, {"state": "failed"})


class AirflowExecutor(Executor[AirflowDag, _DagRun]):
    async def start(self, attempt: Attempt, step: Step[AirflowDag]) -> _DagRun:
        run = await start_when_free(attempt, partial(_prepare, step.action, attempt))
        return _announced(attempt, step.action, run)

    async def adopt(self, attempt: Attempt, step: Step[AirflowDag]) -> _DagRun | None:
        for run in await asyncio.to_thread(_runs_near, step.action, attempt):
            if attempt.handle in (handle_in(run["note"]), run["dag_run_id"]):
                return _announced(attempt, step.action, run)
        return None

    async def stop(self, work: _DagRun, force: bool) -> None:
        await asyncio.to_thread(work.fail)

    async def watch(self, attempt: Attempt, step: Step[AirflowDag], work: _DagRun) -> Result:
        while (run := await asyncio.to_thread(work.read)) and run["state"] not in _ENDED:
            await asyncio.sleep(POLL_S)
        if run:
            result = await asyncio.to_thread(_result, work.dag, attempt, run)
        else:
            result = Result(OUTCOME_LOST, "its run was deleted in Airflow", ran="")
        if not result.succeeded:
            await asyncio.sleep(_TASKS_DIE_S)
        return result


def _hold(dag: Fields) -> str:
    name = f"the DAG {dag['dag_id']}"
    if dag["is_paused"] or dag.get("scheduling_state") == "draining":
        return f"{name} is paused. Unpause it there"
    if dag["has_import_errors"]:
        return f"{name} has an import error"
    return f"{name} is no longer in its bundle" if dag["is_stale"] else ""


def _announced(attempt: Attempt, dag: AirflowDag, run: Fields) -> _DagRun:
    page = f"{dag.path}/runs/{quote(run['dag_run_id'], safe='')}"
    attempt.note(f"Airflow runs it: {dag.airflow.api.url}/{page}")
    return _DagRun(dag, run["dag_run_id"], attempt.handle)


def _prepare(dag: AirflowDag, attempt: Attempt) -> Callable[[], Fields]:
    """Airflow allows one run for a date, so a partition that has a run is cleared."""
    api, params = dag.airflow.api, attempt.context.params
    described = api.get(dag.path)
    runs = _runs_of_partition(dag, described, attempt)
    # A clear would restart a run that is under way.
    if busy := next((run for run in runs if run["state"] not in _ENDED), None):
        raise Busy(f"Airflow's run {busy['dag_run_id']} has this partition")
    if not runs:
        new = {"dag_run_id": attempt.handle, "note": with_handle(None, attempt.handle), "conf": params}
        return partial(api.change, "POST", f"{dag.path}/dagRuns", new | _dates(dag, described, attempt))
    run = runs[0]
    if params and params != run["conf"]:
        raise NotStarted("Airflow cannot give other parameters to a run that it clears")
    if len(note := with_handle(run["note"], attempt.handle)) > _LONGEST_NOTE:
        raise NotStarted("the note of its run in Airflow has no room for another line. Shorten it")
    clear = {"dry_run": False, "run_on_latest_version": True, "note": note}
    return partial(api.change, "POST", f"{_DagRun(dag, run['dag_run_id'], '').path}/clear", clear)


def _runs_of_partition(dag: AirflowDag, described: Fields, attempt: Attempt) -> list[Fields]:
    start, end = _interval(attempt)
    near = _runs_near(dag, attempt) if attempt.context.key or start < end else []
    return [run for run in near if _writes_partition(dag, described, attempt, run)]


def _interval(attempt: Attempt) -> tuple[datetime, datetime]:
    start, end = attempt.context.interval
    return start.astimezone(UTC), end.astimezone(UTC)


def _runs_near(dag: AirflowDag, attempt: Attempt) -> list[Fields]:
    """The newest first, among them every run that may be the attempt's or write its partition."""
    start, end = _interval(attempt)
    if key := attempt.context.key:
        return dag.runs(partition_key_prefix_pattern=key)
    if start == end:
        return dag.runs(run_id_prefix_pattern=attempt.handle)
    if dag.airflow.api.get(dag.path).get("timetable_partitioned"):
        day = timedelta(days=1)  # These bounds are whole days in the DAG's zone.
        return dag.runs(partition_date_gte=(start - day).date(), partition_date_lte=(start + day).date())
    return dag.runs(logical_date_gte=start.isoformat(), logical_date_lte=(end + (end - start)).isoformat())


def _writes_partition(dag: AirflowDag, described: Fields, attempt: Attempt, run: Fields) -> bool:
    """The reverse of how the importer places a run."""
    if key := attempt.context.key:
        return bool(run["partition_key"] == key)
    start, end = _interval(attempt)
    if run.get("partition_date"):
        return datetime.fromisoformat(run["partition_date"]) == start
    if not (first := run["data_interval_start"] or run["logical_date"]):
        return False
    begins, ends = map(datetime.fromisoformat, (first, run["data_interval_end"] or first))
    tick = end if begins == ends and not dag.airflow.empty_interval_starts else start
    if run["run_type"] == "scheduled" and as_duration(described["timetable_summary"] or ""):
        return tick <= begins < tick + (end - start)  # After a pause it goes on from the present.
    return begins == tick and ends in (begins, end)


def _dates(dag: AirflowDag, described: Fields, attempt: Attempt) -> dict[str, Any]:
    """Those that the DAG's own schedule would have given to a run of the attempt's partition."""
    if key := attempt.context.key:
        return {"logical_date": None, "partition_key": key}
    start, end = _interval(attempt)
    if start == end:
        return {"logical_date": None}
    if described.get("timetable_partitioned"):
        raise NotStarted("this partition has no run in Airflow to clear, and only its DAG can spell its key")
    if end > datetime.now(UTC):
        raise NotStarted("this partition is not due, and a run now would take the place of Airflow's own")
    example = {
        name: described[f"next_dagrun_{name}"] for name in ("data_interval_start", "data_interval_end")
    }
    if not example["data_interval_start"]:
        latest = dag.airflow.api.get(f"{dag.path}/dagRuns", run_type="scheduled", order_by="-id", limit=1)
        if not latest["dag_runs"]:
            raise NotStarted("Airflow has never scheduled this DAG, so the dates of its runs are unknown")
        example = latest["dag_runs"][0]
    if example["data_interval_start"] == example["data_interval_end"]:
        start = end = start if dag.airflow.empty_interval_starts else end
    first, last = start.isoformat(), end.isoformat()
    return {"logical_date": first, "data_interval_start": first, "data_interval_end": last}


def _later_writer(dag: AirflowDag, attempt: Attempt, own: Fields) -> str | None:
    """Runs with a key, and manual runs, can share a partition."""
    began = datetime.fromisoformat(own["start_date"] or own["run_after"])
    for run in _runs_of_partition(dag, dag.airflow.api.get(dag.path), attempt):
        if (
            run["start_date"]
            and datetime.fromisoformat(run["start_date"]) > began
            and run["dag_run_id"] != own["dag_run_id"]
        ):
            return str(run["dag_run_id"])
    return None


def _result(dag: AirflowDag, attempt: Attempt, run: Fields) -> Result:
    """A success counts only if the importer would take it for a whole write."""
    airflow, succeeded = dag.airflow, run["state"] == "success"
    tasks = list(airflow.api.task_instances([run])) if succeeded else []
    marks = Marks(airflow.api, dag_id=run["dag_id"], run_id=run["dag_run_id"])
    for warning in marks.catch_up() if succeeded else ():
        log.warning("marks cannot be seen", cause=warning)
    report = to_report(run, tasks, empty_interval_starts=False, marked=marks.include(run, tasks))
    if not succeeded or not report:
        error = "its run failed in Airflow"
    else:
        error = _NOT_REWRITTEN[Extent(report.wrote)] if report.wrote else ""
    if not error and (rival := _later_writer(dag, attempt, run)):
        error = overtaken_by(f"Airflow's run {rival}")
    return Result(
        OUTCOME_FAILED if error else OUTCOME_SUCCEEDED,
        error,
        ran=run["bundle_version"] or "",
        external_id=report.external_id if report else "",
    )
