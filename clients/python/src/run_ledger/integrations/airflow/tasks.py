"""What a DAG run's tasks show of how much it wrote. Its own state says too little: anyone can set it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from run_ledger.integrations.airflow.times import in_utc
from run_ledger.models import Extent

Fields = Mapping[str, Any]
"""A run or a task instance, with the fields of the REST API."""

# The scheduler makes these succeed without running them.
_PLACEHOLDERS = ("EmptyOperator", "DummyOperator", "ExternalTaskMarker")
# A run with no tasks ends at once. One that took longer has lost its tasks to `airflow db clean`.
_LONGEST_EMPTY_RUN = timedelta(minutes=1)


def extent_of_success(run: Fields, tasks: Sequence[Fields], *, marked: bool) -> Extent | None:
    """None if it rewrote everything. `marked` says that a person set its state, or a task's, to success."""
    started_at, ended_at = in_utc(run["start_date"]), in_utc(run["end_date"])
    if not started_at:
        return Extent.NOTHING
    if not tasks:
        took = datetime.fromisoformat(ended_at or started_at) - datetime.fromisoformat(started_at)
        return Extent.NOTHING if took < _LONGEST_EMPTY_RUN else Extent.PART if marked else None
    states = {task["state"] for task in tasks} - {"skipped", "removed"}
    set_by_hand = any(
        task["state"] == "success" and not _began(task) and task["operator"] not in _PLACEHOLDERS
        for task in tasks
    )
    return Extent.PART if marked or set_by_hand or states != {"success"} or kept_tasks(run, tasks) else None


def kept_tasks(run: Fields, tasks: Sequence[Fields]) -> list[Fields]:
    """Those that ran before the run was last cleared, and were not cleared with it. The oldest comes first."""
    cleared_at = max(in_utc(run["start_date"]) or "", in_utc(run.get("queued_at")) or "")
    ran = (task for task in tasks if task["state"] in ("success", "failed"))
    return sorted((task for task in ran if "" < _began(task) < cleared_at), key=_began)


def _began(task: Fields) -> str:
    """Empty for one that never ran. The time of queueing is preferred, as it is by the scheduler's clock."""
    return in_utc(task["queued_when"] or (task["start_date"] if task["duration"] else None)) or ""
