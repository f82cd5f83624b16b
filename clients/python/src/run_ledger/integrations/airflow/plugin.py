"""The listener. To switch it on, import `RunLedgerPlugin` in a file of Airflow's plugins folder.

The package declares no entry point for it, so installing the package changes nothing in anyone's Airflow.
"""

import logging
import os
import sys
from typing import Any

from airflow.listeners import hookimpl
from airflow.plugins_manager import AirflowPlugin
from sqlalchemy.orm import object_session

from run_ledger.integrations.airflow.sender_pipe import SenderPipe
from run_ledger.integrations.airflow.times import in_utc
from run_ledger.integrations.airflow.translation import (
    INTERVAL_SETTING,
    has_keys,
    to_definition,
    to_report,
)
from run_ledger.integrations.batch import Batch

_FIELDS = (
    "dag_id",
    "logical_date",
    "data_interval_start",
    "data_interval_end",
    "partition_date",
    "partition_key",
    "queued_at",
    "start_date",
    "end_date",
    "bundle_version",
    "triggering_user_name",
)

_log = logging.getLogger(__name__)
_pipe = SenderPipe()


@hookimpl
def on_dag_run_running(dag_run: Any) -> None:
    _report(dag_run, "running")


@hookimpl
def on_dag_run_success(dag_run: Any, msg: str) -> None:
    _report(dag_run, "success", marked="manually" in (msg or ""))


@hookimpl
def on_dag_run_failed(dag_run: Any) -> None:
    _report(dag_run, "failed")


class RunLedgerPlugin(AirflowPlugin):
    name = "run_ledger"
    listeners = (sys.modules[__name__],)


def _report(dag_run: Any, state: str, *, marked: bool = False) -> None:
    try:
        _pipe.send(_batch(dag_run, state, marked))
    except Exception as error:
        # Raising would keep the hook from the listeners after this one.
        _log.warning("run-ledger missed a run, which `run-ledger import airflow` will find: %r", error)


def _batch(dag_run: Any, state: str, marked: bool) -> Batch:
    interval = os.environ.get(INTERVAL_SETTING) or "ending"
    if interval not in ("ending", "starting"):
        raise ValueError(f"{INTERVAL_SETTING} is either ending or starting")
    run = {name: getattr(dag_run, name, None) for name in _FIELDS}
    run_type = getattr(dag_run.run_type, "value", dag_run.run_type)
    run |= {"dag_run_id": dag_run.run_id, "state": state, "run_type": run_type}
    run["note"] = dag_run.note if object_session(dag_run) else None  # It is loaded on first use.
    dag = dag_run.dag
    keyed = has_keys(dag.timetable.summary) if dag else not run["partition_date"]
    tasks = _tasks(dag_run) if state == "success" else []
    report = to_report(run, tasks, empty_interval_starts=interval == "starting", keyed=keyed, marked=marked)
    batch = Batch([report] if report else [])
    if dag:
        tick = in_utc(dag_run.data_interval_start if run_type == "scheduled" else dag.start_date)
        batch.definitions.append(to_definition(dag.dag_id, dag.timetable.summary, str(dag.timezone), tick))
    return batch


def _tasks(dag_run: Any) -> list[dict[str, Any]]:
    # Without the caller's session, Airflow would commit and close it in the middle of the scheduler's work.
    session = object_session(dag_run)
    return [
        {name: getattr(task, name) for name in ("state", "operator", "start_date", "duration")}
        | {"queued_when": task.queued_dttm}
        for task in dag_run.get_task_instances(**{"session": session} if session else {})
    ]
