"""Reads an Airflow's DAGs and runs, and after the first time only those that have changed."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from run_ledger import errors
from run_ledger.integrations.airflow.api import AirflowApi
from run_ledger.integrations.airflow.translation import as_duration, in_utc, to_definition, to_report
from run_ledger.integrations.batch import Batch, pipeline_name
from run_ledger.terms import PipelineDefinition

# A run is stamped before its transaction commits, and by the scheduler's clock rather than the server's.
_OVERLAP = timedelta(minutes=10)


class AirflowHistory:
    def __init__(self, api: AirflowApi, dag_ids: Sequence[str] = (), *, empty_interval_starts: bool = False):
        self._api, self._dag_ids, self._starts = api, dag_ids, empty_interval_starts
        self._defined: set[str] = set()
        self._since: str | None = None

    def read(self) -> Iterator[Batch]:
        """A reading that is abandoned loses nothing: the next covers the same time."""
        yield from self._define(self._dag_ids or self._list_dags(), must_exist=bool(self._dag_ids))
        began = None
        for dag_id in self._dag_ids or ["~"]:
            path = f"dags/{quote(dag_id, safe='')}/dagRuns"
            for page in self._api.pages(path, "dag_runs", order_by="id", updated_at_gte=self._since):
                began = began or self._api.clock or datetime.now(UTC)
                yield from self._define([run["dag_id"] for run in page], must_exist=False)
                reports = (to_report(run, empty_interval_starts=self._starts) for run in page)
                yield Batch([report for report in reports if report])
        self._since = in_utc(began and began - _OVERLAP)

    def _list_dags(self) -> list[str]:
        return [dag["dag_id"] for page in self._api.pages("dags", "dags", order_by="dag_id") for dag in page]

    def _define(self, dag_ids: Sequence[str], *, must_exist: bool) -> Iterator[Batch]:
        for dag_id in dag_ids:
            if dag_id in self._defined:
                continue
            try:
                definition = self._definition(dag_id)
            except errors.NotFound:
                if must_exist:
                    raise
                definition = PipelineDefinition(pipeline_name(dag_id))  # Its runs have outlived it.
            yield Batch(definitions=[definition])
            self._defined.add(dag_id)

    def _definition(self, dag_id: str) -> PipelineDefinition:
        path = f"dags/{quote(dag_id, safe='')}"
        dag = self._api.get(f"{path}/details")
        summary, tick = dag["timetable_summary"], dag["start_date"]
        if as_duration(summary):
            latest = self._api.get(f"{path}/dagRuns", run_type="scheduled", order_by="-id", limit=1)
            tick = next((run["data_interval_start"] for run in latest["dag_runs"]), tick)
        return to_definition(dag_id, summary, dag["timezone"], in_utc(tick))
