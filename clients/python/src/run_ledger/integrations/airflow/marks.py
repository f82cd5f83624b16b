"""The runs that a person has marked as successful, from Airflow's audit log. A run itself does not say."""

import re
from datetime import UTC, datetime

from run_ledger import errors
from run_ledger.integrations.airflow.api import CLOCK_MARGIN, AirflowApi
from run_ledger.integrations.airflow.tasks import Fields
from run_ledger.integrations.airflow.times import in_utc

_EVENTS = ("patch_dag_run", "patch_task_instance", "patch_task_group_instances")
_EVENTS_OF_AIRFLOW_2 = ("dagrun_success", "api.update_dag_run_state", "api.patch_task_instance")
_TO_SUCCESS = re.compile(r'state": "success"')


class Marks:
    def __init__(self, api: AirflowApi):
        self._api = api
        self._latest: dict[tuple[str, str], str] = {}
        self._since: str | None = None
        self._is_readable = True

    def catch_up(self) -> list[str]:
        """Airflow logs a mark before it makes it, so call this after reading the runs. Gives any warning."""
        if not self._is_readable:
            return []
        began = self._api.clock or datetime.now(UTC)
        events = ",".join(_EVENTS_OF_AIRFLOW_2) if self._api.is_airflow_2 else _EVENTS
        try:
            for page in self._api.pages("eventLogs", "event_logs", included_events=events, after=self._since):
                for event in page:
                    if event["event"] == "dagrun_success" or _TO_SUCCESS.search(event["extra"] or ""):
                        run = event["dag_id"], event["run_id"]
                        self._latest[run] = max(self._latest.get(run, ""), in_utc(event["when"]) or "")
        except errors.Unauthenticated:
            self._is_readable = False
            return [
                "This user may not read Airflow's audit log, so a run that someone marked as successful may pass "
                "for a real one, and clear taint. Let it read audit logs, and import again."
            ]
        self._since = in_utc(began - CLOCK_MARGIN)
        return []

    def include(self, run: Fields) -> bool:
        """A mark from before the run was last cleared says nothing of this execution."""
        return self._latest.get((run["dag_id"], run["dag_run_id"]), "") > (in_utc(run["start_date"]) or "")
