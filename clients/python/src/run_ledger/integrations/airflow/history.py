"""Reads an Airflow's DAGs and runs, and after the first time only those that have changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from urllib.parse import quote

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.integrations.airflow.airflow2 import as_airflow_3
from run_ledger.integrations.airflow.api import CLOCK_MARGIN, AirflowApi
from run_ledger.integrations.airflow.marks import Marks
from run_ledger.integrations.airflow.task_versions import versions_of
from run_ledger.integrations.airflow.tasks import Fields, kept_tasks
from run_ledger.integrations.airflow.times import in_utc
from run_ledger.integrations.airflow.timezones import candidate_zones, checked_zones, in_best_zone
from run_ledger.integrations.airflow.translation import has_keys, to_definition, to_report
from run_ledger.integrations.batch import Batch, pipeline_name
from run_ledger.models import ExternalRun, PipelineDefinition

_TICKS_COMPARED = 100


class AirflowHistory:
    def __init__(
        self,
        api: AirflowApi,
        client: Client,
        dag_ids: Sequence[str] = (),
        *,
        zones: Sequence[str] = (),
        empty_interval_starts: bool = False,
    ):
        self._api, self._client, self._dag_ids = api, client, dag_ids
        self._zones, self._starts = checked_zones(zones), empty_interval_starts
        self._seen: set[str] = set()
        self._marks = Marks(api)
        self._keyed: dict[str, bool] = {}
        self._since: str | None = None

    def read(self) -> Iterator[Batch]:
        """The cursor moves only once every batch is taken, so a read that is cut short loses nothing."""
        yield from self._define(self._dag_ids or self._list_dags())
        began = None
        for dag_id in self._dag_ids or ["~"]:
            path = f"dags/{quote(dag_id, safe='')}/dagRuns"
            for page in self._api.pages(path, "dag_runs", order_by="id", updated_at_gte=self._since):
                began = began or self._api.clock or datetime.now(UTC)
                yield from self._define([run["dag_id"] for run in page])
                yield self._batch(page)
        self._since = in_utc(began and began - CLOCK_MARGIN)

    def _batch(self, runs: list[Fields]) -> Batch:
        ended = [run for run in runs if run["state"] in ("success", "failed")]
        tasks: dict[tuple[str, str], list[Fields]] = defaultdict(list)
        for task in self._api.task_instances(ended):
            tasks[task["dag_id"], task["dag_run_id"]].append(task)
        warnings = self._marks.catch_up() if ended else []
        reports = (self._report(run, tasks[run["dag_id"], run["dag_run_id"]]) for run in runs)
        return Batch([report for report in reports if report], warnings=warnings)

    def _report(self, run: Fields, tasks: list[Fields]) -> ExternalRun | None:
        keyed = bool(run.get("partition_key")) and self._has_keys(run)
        marked = self._marks.include(run, tasks)
        report = to_report(run, tasks, empty_interval_starts=self._starts, keyed=keyed, marked=marked)
        if not (report and report.code):
            return report
        others = versions_of(self._api, kept_tasks(run, tasks)) - {report.code.version}
        return replace(report, also_ran=sorted(others))

    def _has_keys(self, run: Fields) -> bool:
        if (dag_id := run["dag_id"]) not in self._keyed:
            try:
                summary = self._api.get(f"dags/{quote(dag_id, safe='')}")["timetable_summary"]
            except errors.NotFound:
                summary = None  # The DAG was deleted, and its runs remain.
            self._keyed[dag_id] = has_keys(summary)
        return self._keyed[dag_id]

    def _list_dags(self) -> list[str]:
        return [dag["dag_id"] for page in self._api.pages("dags", "dags", order_by="dag_id") for dag in page]

    def _define(self, dag_ids: Sequence[str]) -> Iterator[Batch]:
        for dag_id in dag_ids:
            if dag_id in self._seen:
                continue
            bare = PipelineDefinition(pipeline_name(dag_id))
            if self._client.report_runs([], definitions=[bare], dry_run=True).changes[0].action == "created":
                try:
                    yield self._new_pipeline(dag_id)
                except errors.NotFound:
                    if self._dag_ids:
                        raise
                    yield Batch(definitions=[bare])  # The DAG was deleted, and its runs remain.
            self._seen.add(dag_id)

    def _new_pipeline(self, dag_id: str) -> Batch:
        name = quote(dag_id, safe="")
        dag = self._api.get(f"dags/{name}/details")
        dag = as_airflow_3(dag) if self._api.is_airflow_2 else dag
        latest = self._api.get(
            f"dags/{name}/dagRuns", run_type="scheduled", order_by="-id", limit=_TICKS_COMPARED
        )
        dates = [
            run.get("partition_date") or run["logical_date"]
            for run in latest["dag_runs"]
            if run["run_type"] == "scheduled"
        ]
        dates.append(dag.get("next_dagrun_logical_date"))
        ticks = [tick for tick in map(in_utc, dates) if tick]
        anchor = ticks[0] if ticks else in_utc(dag["start_date"])
        definition = to_definition(dag_id, dag["timetable_summary"], dag["timezone"], anchor)
        file = quote(dag["file_token"], safe="") if self._api.is_airflow_2 else name
        zones = candidate_zones(self._zones, self._source(file), dag["timezone"] or "UTC")
        try:
            found = in_best_zone(self._client, definition, zones, ticks)
        except errors.InvalidRequest:
            found = definition  # The importer says what is wrong with its schedule.
        if found:
            return Batch(definitions=[found])
        warning = (
            f"{dag_id} is not imported: its runs are not on {definition.schedule!r} in {' or '.join(zones)}. "
            "Name its zone with --timezone, or define it yourself with `external = true`."
        )
        return Batch(warnings=[warning])

    def _source(self, file: str) -> str:
        try:
            return self._api.get(f"dagSources/{file}")["content"] or ""
        except (errors.NotFound, errors.Unauthenticated):
            return ""  # Not every user may read code.
