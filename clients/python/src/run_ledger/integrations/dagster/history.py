"""Reads the ended runs of a Dagster instance. Each partitioned asset or job is a pipeline."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from dagster import DagsterEventType

from run_ledger.integrations.batch import Batch, pipeline_name
from run_ledger.integrations.dagster.partitions import Partitions
from run_ledger.integrations.dagster.tags import HANDLE_TAG, VERSION_TAG, version_written
from run_ledger.models import CodeVersion, ExternalRun, PipelineDefinition

_PAGE = 100
_ENDINGS = {
    DagsterEventType.RUN_SUCCESS: "succeeded",
    DagsterEventType.RUN_FAILURE: "failed",
    DagsterEventType.RUN_CANCELED: "cancelled",
}
_ASSET_EVENTS = {
    DagsterEventType.ASSET_MATERIALIZATION_PLANNED,
    DagsterEventType.ASSET_MATERIALIZATION,
    DagsterEventType.STEP_START,
    DagsterEventType.STEP_SUCCESS,
}


class DagsterHistory:
    def __init__(self, instance: Any, repository: Any):
        self._instance = instance
        assets = {
            key: definition.get_asset_spec(key).partitions_def
            for key, definition in repository.assets_defs_by_key.items()
        }
        jobs = {
            job.name: job.partitions_def
            for job in repository.get_all_jobs()
            if not job.asset_layer.executable_asset_keys
        }
        self._assets, self._jobs = _partitioned(assets), _partitioned(jobs)

    def definitions(self) -> list[PipelineDefinition]:
        named = {_asset_name(key): partitions for key, partitions in self._assets.items()} | self._jobs
        return [partitions.definition(name) for name, partitions in named.items()]

    def read(self, cursor: str | None) -> Iterator[Batch]:
        """The runs that ended after a batch's cursor, or all of them."""
        cursors, definitions = json.loads(cursor or "{}"), {item.name: item for item in self.definitions()}
        for ending, state in _ENDINGS.items():
            while True:
                page = self._instance.fetch_run_status_changes(
                    ending, limit=_PAGE, cursor=cursors.get(state), ascending=True
                )
                if not page.records:
                    break
                cursors[state] = page.cursor
                runs = [run for record in page.records for run in self._reports(record, state)]
                needed = [definitions[name] for name in sorted({run.pipeline for run in runs})]
                yield Batch(runs, needed, json.dumps(cursors))

    def _reports(self, ending: Any, state: str) -> Iterator[ExternalRun]:
        if not (record := self._instance.get_run_record_by_id(ending.run_id)):
            return
        run, tags = record.dagster_run, record.dagster_run.tags
        backfill = tags.get("dagster/backfill")
        whole = ExternalRun(
            source="dagster",
            external_id=run.run_id,
            pipeline=run.job_name,
            # A run that could not even be launched has written nothing.
            state=state if record.start_time or state == "succeeded" else "cancelled",
            started_at=_iso_time(record.start_time),
            ended_at=_iso_time(ending.timestamp),
            code=CodeVersion(tags[VERSION_TAG]) if tags.get(VERSION_TAG) else None,
            handle=tags.get(HANDLE_TAG),
            requested_by=tags.get("user"),
            reason=f"Dagster backfill {backfill}" if backfill else None,
        )
        if partitions := self._jobs.get(run.job_name):
            for key in partitions.requested(tags, self._instance):
                yield partitions.place(whole, key)
        elif self._assets:
            yield from self._asset_reports(whole, tags)

    def _asset_reports(self, whole: ExternalRun, tags: dict[str, str]) -> Iterator[ExternalRun]:
        """A report for each asset, since in one run some are written, some fail, and some are never reached."""
        steps, started, succeeded = {}, dict[str, str | None](), set()
        written: dict[Any, dict[str | None, Any]] = defaultdict(dict)
        for record in self._instance.get_records_for_run(whole.external_id, of_type=_ASSET_EVENTS).records:
            event = record.event_log_entry.dagster_event
            if event.event_type == DagsterEventType.STEP_START:
                started.setdefault(_node(event.step_key), _iso_time(record.timestamp))
            elif event.event_type == DagsterEventType.STEP_SUCCESS:
                succeeded.add(event.step_key)
            elif event.asset_key in self._assets:
                steps[event.asset_key] = event.step_key
                if event.event_type == DagsterEventType.ASSET_MATERIALIZATION:
                    written[event.asset_key][event.partition] = record

        for asset, step in steps.items():
            partitions = self._assets[asset]
            own = replace(
                whole, pipeline=_asset_name(asset), started_at=started.get(_node(step), whole.started_at)
            )
            for key, record in written[asset].items():
                version = version_written(whole.external_id, tags, record.asset_materialization.tags or {})
                code = CodeVersion(version) if version else None
                success = replace(own, state="succeeded", ended_at=_iso_time(record.timestamp), code=code)
                yield partitions.place(success, key)
            if _node(step) in started and step not in succeeded:
                failure = replace(own, state="cancelled" if whole.state == "cancelled" else "failed")
                for key in partitions.requested(tags, self._instance):
                    if key not in written[asset]:
                        yield partitions.place(failure, key)


def _partitioned(definitions: dict[Any, Any]) -> dict[Any, Partitions]:
    return {name: Partitions(found) for name, found in definitions.items() if found is not None}


def _node(step_key: str | None) -> str:
    """An asset that is a graph of ops has started when any of them has."""
    return (step_key or "").partition(".")[0]


def _asset_name(key: Any) -> str:
    return pipeline_name(".".join(key.path))


def _iso_time(timestamp: float | None) -> str | None:
    return datetime.fromtimestamp(timestamp, UTC).isoformat() if timestamp else None
