"""Airflow 2's description of a DAG, in the fields of Airflow 3."""

import re
from datetime import timedelta
from typing import Any


def as_airflow_3(dag: dict[str, Any]) -> dict[str, Any]:
    zone = re.fullmatch(r"\w*Timezone\('(.+)'\)", dag["timezone"] or "")
    return dag | {
        "timetable_summary": _summary(dag["schedule_interval"]),
        "timezone": zone[1] if zone else dag["timezone"],
        "next_dagrun_logical_date": dag.get("next_dagrun"),
    }


def _summary(schedule: dict[str, Any] | None) -> str | None:
    if not schedule:
        return None
    if schedule["__type"] == "TimeDelta":
        return str(timedelta(days=schedule["days"], seconds=schedule["seconds"]))
    return str(schedule.get("value", schedule["__type"]))
