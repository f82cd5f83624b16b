"""Airflow's DAGs and runs as definitions and reports. The importer and the listener share this, so they agree."""

import re
from collections.abc import Sequence
from datetime import timedelta

from run_ledger.formatting import durations
from run_ledger.integrations.airflow.notes import handle_in
from run_ledger.integrations.airflow.tasks import Fields, extent_of_success
from run_ledger.integrations.airflow.times import in_utc
from run_ledger.integrations.batch import pipeline_name
from run_ledger.models import CodeVersion, ExternalRun, PipelineDefinition

INTERVAL_SETTING = "RUN_LEDGER_AIRFLOW_INTERVAL"

_STATES = {"running": "running", "success": "succeeded", "failed": "failed"}
_TIMEDELTA = re.compile(r"(?:(\d+) days?, )?(\d+):(\d\d):(\d\d)")
_NO_SCHEDULE = ("None", "Asset", "Dataset")
_KEYED = ("Partitioned Asset", "PartitionedAtRuntime")


def has_keys(timetable_summary: str | None) -> bool:
    """Under a cron, a run's `partition_key` is only its `partition_date` in the DAG's own spelling."""
    return timetable_summary in _KEYED


def to_definition(
    dag_id: str, timetable_summary: str | None, timezone: str | None, tick: str | None
) -> PipelineDefinition:
    """`tick` is any boundary of the DAG's intervals. It anchors a schedule that is a duration."""
    name, schedule = (
        pipeline_name(dag_id),
        re.sub("^(Asset|Dataset) (or|and) ", "", timetable_summary or "None"),
    )
    if has_keys(timetable_summary):
        return PipelineDefinition(name, None, timezone, dynamic_keys=True)
    if duration := as_duration(schedule):
        return PipelineDefinition(name, duration, timezone, start_date=tick)
    crons = schedule.replace(", ", "; ")  # As a timetable of several crons sums itself up.
    return PipelineDefinition(name, None if schedule in _NO_SCHEDULE else crons, timezone)


def as_duration(summary: str) -> str | None:
    if not (found := _TIMEDELTA.fullmatch(summary)):
        return None
    days, hours, minutes, seconds = (int(number or 0) for number in found.groups())
    return durations.as_text(timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds))


def execution_id(dag_run_id: str, started_at: str | None) -> str:
    """Clearing a run reuses its id, and the API does not count clears. Each execution has its own start."""
    return f"{dag_run_id}@{started_at}"


def to_report(
    run: Fields,
    tasks: Sequence[Fields],
    *,
    empty_interval_starts: bool,
    keyed: bool = False,
    marked: bool = False,
) -> ExternalRun | None:
    """From a DAG run with the fields of the REST API. One that is only queued has nothing to report."""
    state = _STATES.get(run["state"])
    started_at, ended_at = in_utc(run["start_date"]), in_utc(run["end_date"])
    if not state or not (started_at or ended_at):
        return None
    if state == "failed" and not started_at:
        state = "cancelled"  # Cancelling a backfill fails its queued runs, which have written nothing.
    start = in_utc(run["data_interval_start"] or run["logical_date"])
    end = in_utc(run["data_interval_end"]) or start
    if partition_date := in_utc(run.get("partition_date")):
        # A manual run has a logical date too, which is when it was asked for.
        start, end = partition_date, None
    return ExternalRun(
        source="airflow",
        external_id=execution_id(run["dag_run_id"], started_at or ended_at),
        pipeline=pipeline_name(run["dag_id"]),
        key=run.get("partition_key") if keyed else None,
        state=state,
        interval_start=start,
        interval_end=end,
        empty_interval_starts=empty_interval_starts,
        started_at=started_at,
        ended_at=None if state == "running" else ended_at,
        code=CodeVersion(run["bundle_version"]) if run.get("bundle_version") else None,
        wrote=extent_of_success(run, tasks, marked=marked) if state == "succeeded" else None,
        source_run_id=run["dag_run_id"],
        source_date=partition_date or in_utc(run["logical_date"]),
        # After a pause, a `timedelta` goes on from the present.
        drifts=run["run_type"] == "scheduled",
        handle=handle_in(run.get("note")),
        requested_by=run.get("triggering_user_name"),
        reason=f"Airflow {run['run_type']} run",
    )
