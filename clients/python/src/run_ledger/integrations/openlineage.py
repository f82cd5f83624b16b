"""OpenLineage's run events as reports. The job's name picks the pipeline."""

from typing import Any

from run_ledger import errors
from run_ledger.integrations.airflow.notes import handle_in
from run_ledger.integrations.airflow.times import in_utc
from run_ledger.integrations.airflow.translation import execution_id
from run_ledger.integrations.batch import pipeline_name
from run_ledger.models import CodeVersion, ExternalRun

KEY_TAG = "run_ledger_key"

_DAG_RUN = "run.facets.airflowDagRun.dagRun"
_STATES = {
    "START": "running",
    "RUNNING": "running",
    "COMPLETE": "succeeded",
    "FAIL": "failed",
    "ABORT": "cancelled",
}


def to_report(event: Any, *, empty_interval_starts: bool = False) -> ExternalRun | None:
    """None for an event that says nothing of how a run stands, such as one about a dataset."""
    if not isinstance(event, dict) or not event.keys() & {"run", "job", "dataset"}:
        raise errors.InvalidRequest("this is not an OpenLineage event. Send one JSON object with a job.")
    kind = _text(event, "eventType")
    if kind in (None, "OTHER"):
        return None
    if not (state := _STATES.get(kind or "")):
        raise errors.InvalidRequest(f"eventType is one of {', '.join(_STATES)} and OTHER.")
    time = _required(event, "eventTime")
    # Airflow's `dag_bundle_version` is not read: it can name a later commit than the one that ran.
    version = _text(event, "job.facets.sourceCodeLocation.version")
    repository = _text(event, "job.facets.sourceCodeLocation.repoUrl") if version else None
    external_id, dag_run_id = _required(event, "run.runId"), _text(event, f"{_DAG_RUN}.run_id")
    dag_run_start, handle = _dag_run_start(event), handle_in(_text(event, f"{_DAG_RUN}.note"))
    if handle and dag_run_id and dag_run_start:  # As the worker that started it knows it.
        external_id = execution_id(dag_run_id, dag_run_start)
    return ExternalRun(
        source="openlineage",
        external_id=external_id,
        handle=handle,
        pipeline=pipeline_name(_required(event, "job.name")),
        key=_tag(event, KEY_TAG),
        state=state,
        interval_start=_text(event, "run.facets.nominalTime.nominalStartTime"),
        interval_end=_text(event, "run.facets.nominalTime.nominalEndTime"),
        empty_interval_starts=empty_interval_starts,
        started_at=dag_run_start or (time if state == "running" else None),
        ended_at=None if state == "running" else time,
        code=CodeVersion(version, repository=repository) if version else None,
        source_run_id=dag_run_id,
        source_date=_text(event, f"{_DAG_RUN}.logical_date"),
        drifts=_find(event, f"{_DAG_RUN}.run_type") == "scheduled",
    )


def is_step(event: Any) -> bool:
    """Whether the run is part of another: a task of a DAG, a dbt model or a Spark action."""
    return _find(event, "run.facets.parent") is not None


def _dag_run_start(event: Any) -> str | None:
    try:
        return in_utc(_text(event, f"{_DAG_RUN}.start_date"))
    except (ValueError, OverflowError):
        raise errors.InvalidRequest(f"{_DAG_RUN}.start_date must be a time in ISO 8601.") from None


def _tag(event: Any, name: str) -> str | None:
    tags = _find(event, "run.facets.tags.tags")
    found = (tag for tag in tags if _find(tag, "key") == name) if isinstance(tags, list) else iter(())
    return _text(next(found, None), "value")


def _find(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(event: Any, path: str) -> str | None:
    value = _find(event, path)
    if value is None or isinstance(value, str):
        return value or None
    raise errors.InvalidRequest(f"{path} must be text.")


def _required(event: Any, path: str) -> str:
    if not (text := _text(event, path)):
        raise errors.InvalidRequest(f"the event has no {path}.")
    return text
