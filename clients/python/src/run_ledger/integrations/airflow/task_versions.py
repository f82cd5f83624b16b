"""The commits that single tasks ran on.

A task's `dag_version` cannot say, since Airflow overwrites its commit whenever a later one leaves the DAG's structure
alone. The task's log names the checkout that it loaded.
"""

import json
import re
from collections.abc import Sequence
from urllib.parse import quote

from run_ledger import errors
from run_ledger.integrations.airflow.api import AirflowApi
from run_ledger.integrations.airflow.tasks import Fields

_CHECKOUT = re.compile(r'Filling up the DagBag from [^"]*?/versions/([0-9a-f]{40,64})/')


def versions_of(api: AirflowApi, tasks: Sequence[Fields]) -> set[str]:
    """For one run's tasks, oldest first. A run only moves to newer commits, so few logs need reading."""
    if not tasks:
        return set()
    first = _version_of(api, tasks[0])
    last = _version_of(api, tasks[-1]) if len(tasks) > 1 else first
    if first == last or len(tasks) == 2:
        return {first, last}
    middle = len(tasks) // 2
    return versions_of(api, tasks[:middle]) | versions_of(api, tasks[middle:])


def _version_of(api: AirflowApi, task: Fields) -> str:
    dag, run, name = (quote(task[field], safe="") for field in ("dag_id", "dag_run_id", "task_id"))
    path = f"dags/{dag}/dagRuns/{run}/taskInstances/{name}/logs/{task['try_number']}"
    try:
        log = api.get(path, map_index=task["map_index"])
    except (errors.NotFound, errors.Unauthenticated, errors.SetupError):
        return "unknown"
    found = _CHECKOUT.search(json.dumps(log))
    return found[1] if found else "unknown"
