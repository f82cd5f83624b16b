"""One execution is one run, whoever tells of it: a worker, Airflow's API, a listing or OpenLineage."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from run_ledger.integrations import openlineage
from run_ledger.integrations.airflow import translation
from run_ledger.integrations.airflow.notes import with_handle
from run_ledger.integrations.csv.history import read_history
from tests.client.integrations.test_airflow_faults import RAN

STARTED = "2026-11-02T00:00:07.250000+00:00"
DAG_RUN = {
    "dag_id": "orders",
    "run_id": "scheduled__2026-11-02",
    "run_type": "scheduled",
    "state": "success",
    "logical_date": "2026-11-01T00:00:00+00:00",
    "run_after": "2026-11-02T00:00:00+00:00",
    "data_interval_start": "2026-11-01T00:00:00+00:00",
    "data_interval_end": "2026-11-02T00:00:00+00:00",
    "start_date": STARTED,
    "end_date": "2026-11-02T00:10:00+00:00",
}


def from_api(**changes):
    run = DAG_RUN | {"dag_run_id": DAG_RUN["run_id"], "bundle_version": "v1"} | changes
    return translation.to_report(run, [RAN], empty_interval_starts=False)


def from_lineage(kind="COMPLETE", **changes):
    dates = {"nominalStartTime": DAG_RUN["logical_date"], "nominalEndTime": DAG_RUN["run_after"]}
    facets = {"nominalTime": dates, "airflowDagRun": {"dagRun": DAG_RUN | changes}}
    run = {"runId": "0199aa11-2222-7333-8444-555555555555", "facets": facets}
    return openlineage.to_report(
        {"eventType": kind, "eventTime": DAG_RUN["end_date"], "run": run, "job": {"name": "orders"}}
    )


def from_listing(folder):
    listed = {name: value for name, value in DAG_RUN.items() if not name.startswith(("data_", "run_type"))}
    (path := folder / "runs.json").write_text(json.dumps([listed]))
    return read_history(path).runs[0]


async def report(ledger, run, **options):
    told = await ledger.client.report_runs([run], corrects=True, **options)
    return told.created, told.corrected


async def rerun_by_a_worker(ledger):
    """Gives the worker, and the note that it has put on the DAG run."""
    await ledger.apply(external=True, idempotent=True)
    await ledger.backfill(1)
    worker = await ledger.worker(remote="Airflow")
    return worker, with_handle("Ask the data team", worker.held[0].assignment.handle)


async def test_the_api_a_listing_and_lineage_make_one_run_in_any_order(ledger, tmp_path):
    for number, reports in enumerate(permutations([from_api(), from_listing(tmp_path), from_lineage()])):
        await ledger.apply(name := f"orders{number}", external=True)
        first, *others = (replace(each, pipeline=name) for each in reports)
        assert await report(ledger, first) == (1, 0)
        for other in others * 2:
            assert await report(ledger, other, dry_run=True) == await report(ledger, other) == (0, 0)
        assert [(run.state, run.code_version) for run in await ledger.runs(name)] == [("succeeded", "v1")]


async def test_another_start_or_another_name_is_another_execution(ledger, tmp_path):
    await ledger.apply(external=True)
    await report(ledger, from_api())
    listed = from_listing(tmp_path)
    assert await report(ledger, replace(listed, external_id="manual__1")) == (1, 0)
    assert await report(ledger, replace(listed, started_at="2026-11-02T00:05:00Z")) == (1, 0)


async def test_lineage_of_a_workers_run_adds_nothing_and_that_of_a_later_clear_does(ledger):
    worker, note = await rerun_by_a_worker(ledger)
    assert await report(ledger, from_lineage("START", note=note)) == (0, 0)
    await worker.finish(external_id=from_api().external_id)
    assert await report(ledger, from_lineage(note=note)) == (0, 0)
    assert await report(ledger, from_lineage(note=note, start_date="2026-12-01T12:00:00Z")) == (1, 0)


@pytest.mark.parametrize("keeps_note", [True, False])
async def test_a_workers_success_that_is_marked_as_failed_is_failed(each_ledger, keeps_note):
    ledger = each_ledger
    worker, note = await rerun_by_a_worker(ledger)
    await worker.finish(external_id=from_api().external_id)
    await ledger.pass_time("1s")
    note = note if keeps_note else "The numbers are wrong"

    assert await report(ledger, from_api(note=note)) == (0, 0)
    for corrected in (1, 0):
        assert await report(ledger, from_api(note=note, state="failed")) == (0, corrected)
        assert await ledger.statuses(1) == ["failed"]
        assert (await ledger.client.count_partitions("orders")).failed == 1
    assert await report(ledger, from_api(note=note)) == (0, 1)
    assert await ledger.statuses(1) == ["succeeded"]


async def test_a_mark_on_a_workers_run_does_not_undo_a_later_one(ledger):
    worker, note = await rerun_by_a_worker(ledger)
    await worker.finish(external_id=from_api().external_id)
    await ledger.pass_time("1s")
    await ledger.backfill(1, reprocess_behavior="completed")
    await worker.finish(external_id="a later execution")

    assert await report(ledger, from_api(note=note, state="failed")) == (0, 1)
    assert await ledger.statuses(1) == ["succeeded"]
