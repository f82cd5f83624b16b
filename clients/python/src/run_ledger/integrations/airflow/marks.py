"""The runs that a person has marked as successful, from Airflow's audit log. A run itself does not say."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from run_ledger import errors
from run_ledger.integrations.airflow.api import CLOCK_MARGIN, AirflowApi
from run_ledger.integrations.airflow.tasks import Fields
from run_ledger.integrations.airflow.times import in_utc

# The API shows no event for a mark on several runs or tasks at once. A failed try that is now a success reveals one.
_TRY_FAILED = "failed"
_TRY = ("dag_id", "task_id", "map_index", "try_number")
_EVENTS = ("patch_dag_run", "patch_task_instance", "patch_task_group_instances", _TRY_FAILED)
_EVENTS_OF_AIRFLOW_2 = ("dagrun_success", "api.update_dag_run_state", "api.patch_task_instance")
_TO_SUCCESS = re.compile(r'state": "success"')


class Marks:
    def __init__(self, api: AirflowApi, **only: str):
        """`only` narrows the audit log, as to one `dag_id` and `run_id`."""
        self._api, self._only = api, only
        self._latest: dict[tuple[object, ...], str] = {}
        """When each run was last marked, and when each try failed."""
        self._since: str | None = None
        self._is_readable = True

    def catch_up(self) -> list[str]:
        """Airflow logs a mark before it makes it, so call this after reading the runs. Gives any warning."""
        if not self._is_readable:
            return []
        began = self._api.clock or datetime.now(UTC)
        events = ",".join(_EVENTS_OF_AIRFLOW_2) if self._api.is_airflow_2 else _EVENTS
        query = {"included_events": events, "after": self._since, **self._only}
        try:
            for page in self._api.pages("eventLogs", "event_logs", **query):
                for event in page:
                    if subject := _subject(event):
                        when = in_utc(event["when"]) or ""
                        self._latest[subject] = max(self._latest.get(subject, ""), when)
        except errors.Unauthenticated:
            self._is_readable = False
            return [
                "This user may not read Airflow's audit log, so a run that someone marked as successful may pass "
                "for a real one, and clear taint. Let it read audit logs, and import again."
            ]
        self._since = in_utc(began - CLOCK_MARGIN)
        return []

    def include(self, run: Fields, tasks: Sequence[Fields]) -> bool:
        """A mark from before the run was last cleared says nothing of this execution."""
        run_id, started_at = run["dag_run_id"], in_utc(run["start_date"]) or ""
        tries = (_try_of(run_id, task) for task in tasks if task["state"] == "success")
        return any(self._latest.get(each, "") > started_at for each in ((run["dag_id"], run_id), *tries))


def _subject(event: Fields) -> tuple[object, ...]:
    if event["event"] == _TRY_FAILED:
        return _try_of(event["run_id"], event)
    is_mark = event["event"] == "dagrun_success" or _TO_SUCCESS.search(event["extra"] or "")
    return (event["dag_id"], event["run_id"]) if is_mark else ()


def _try_of(run_id: str, task: Fields) -> tuple[object, ...]:
    return (run_id, *map(task.get, _TRY))
