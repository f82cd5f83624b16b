"""Each way of taking runs out of Airflow puts them on the same partitions."""

import csv
import json

import pytest

from run_ledger import PipelineDefinition
from run_ledger.integrations.airflow.translation import to_report
from tests.client.integrations.test_airflow_faults import RAN

LISTING = ["dag_id", "run_id", "state", "run_after", "logical_date", "start_date", "end_date"]
DUMP = [*LISTING, "run_type", "data_interval_start", "data_interval_end"]


def midnight(day):
    return f"2026-03-{day:02}T00:00:00+00:00"


def dag_runs(interval_days):
    """Runs for 1 to 4 March. Airflow 3's default timetable gives intervals of 0 days, and the older one of 1."""
    for due, kind, state in [
        (2, "scheduled", "success"),
        (3, "backfill", "failed"),
        (4, "manual", "success"),
        (5, "backfill", "failed"),
    ]:
        start = midnight(due - interval_days)
        run_after = "2026-03-20T14:23:07.120000+00:00" if kind == "manual" else midnight(due)
        yield {
            "run_id": f"{kind}__{run_after}",
            "run_type": kind,
            "state": state,
            "logical_date": midnight(due) if kind == "manual" else start,
            "run_after": run_after,
            "data_interval_start": start,
            "data_interval_end": midnight(due),
            "start_date": None if due == 5 else f"2026-03-21T0{due}:00:00+00:00",
            "end_date": f"2026-03-21T0{due}:10:00+00:00",
        }


@pytest.fixture
def load(command, tmp_path):
    def load(pipeline, columns, runs, *options, status=0):
        with (path := tmp_path / "runs.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(run | {"dag_id": pipeline} for run in runs)
        return command("import", "csv", path, "--schedule", "@daily", *options, status=status)

    return load


def written(client, pipeline):
    rows = client.list_partitions(pipeline)
    return {row.logical_date.day: row.status for row in rows if row.status != "missing"}


@pytest.mark.parametrize(
    ("interval_days", "interval", "first_day", "reading"),
    [
        (0, "ending", 1, "Read 3 rows as the partition that ends at its date"),
        (0, "starting", 2, "Read 3 rows as the partition that starts at its date"),
        (1, "ending", 1, "Read 3 rows from logical_date until run_after"),
    ],
)
def test_a_listing_a_dump_and_the_api_give_the_same_partitions(
    load, client, name, interval_days, interval, first_day, reading
):
    runs, starts = list(dag_runs(interval_days)), interval == "starting"
    options = ["--interval", interval] if starts else []

    said = load(f"{name}_listing", LISTING, runs, *options)
    load(f"{name}_dump", DUMP, runs, *options)
    client.report_runs(
        [
            to_report(
                run | {"dag_id": name, "dag_run_id": run["run_id"]}, [RAN], empty_interval_starts=starts
            )
            for run in runs
        ],
        definitions=[PipelineDefinition(name, "@daily")],
    )

    for pipeline in (f"{name}_listing", f"{name}_dump", name):
        assert written(client, pipeline) == dict(enumerate(["succeeded", "failed", "succeeded"], first_day))
    assert reading in said
    assert "Read 1 row as a manual run" in said
    assert "0 new runs, 4 already known" in load(f"{name}_listing", DUMP, runs, *options)


def test_an_airflow_2_listing_names_the_start_of_each_partition(load, client, name):
    run = {"run_id": f"scheduled__{midnight(2)}", "state": "success", "execution_date": midnight(2)}

    said = load(name, ["dag_id", *run], [run])

    assert written(client, name) == {2: "succeeded"}
    assert "Read 1 row as the partition that starts at its date" in said


def test_a_run_after_that_may_be_a_trigger_never_marks_the_days_before_it_as_loaded(load, name):
    run = {"state": "success", "logical_date": midnight(2), "run_after": midnight(20)}

    assert "row 2: its run_after is not its logical_date" in load(name, ["dag_id", *run], [run], status=1)


def test_a_manual_run_with_no_date_is_recorded_on_no_partition(load, client, name):
    scheduled, _, manual, _ = dag_runs(0)

    said = load(name, LISTING, [scheduled, manual | {"logical_date": None}])

    assert "Imported 2 new runs" in said
    assert "No partition fits 1 run" in said
    assert written(client, name) == {1: "succeeded"}


TABLE = """\
[2026-03-21T09:00:00.000+0000] {plugins.py:37} INFO - setup plugin
dag_id | run_id          | state   | logical_date        | start_date
=======+=================+=========+=====================+====================
orders | scheduled__2026 | success | 2026-03-01T00:00:00 | 2026-03-21T02:00:00
       | -03-01          |         | +00:00              |
orders | eu|1            | failed  | 2026-03-02T00:00:00 | 2026-03-21T03:00:00
       |                 |         | +00:00              |
"""
RUNS = [
    ["orders", "scheduled__2026-03-01", "success", midnight(1), "2026-03-21T02:00:00"],
    ["orders", "eu|1", "failed", midnight(2), "2026-03-21T03:00:00"],
]
OBJECTS = [
    dict(zip(["dag_id", "run_id", "state", "logical_date", "start_date"], run, strict=True)) for run in RUNS
]


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE + "No data found\n" + TABLE,
        f"{TABLE.splitlines()[0]}\n{json.dumps(OBJECTS[:1])}\n[]\n{json.dumps(OBJECTS[1:], indent=2)}",
    ],
    ids=["table", "tables", "json"],
)
def test_listings_are_read_among_log_lines_and_with_wrapped_cells(command, client, name, tmp_path, text):
    (path := tmp_path / "runs").write_text(text.replace("orders", name))

    command("import", "csv", path, "--schedule", "@daily")

    assert written(client, name) == {1: "succeeded", 2: "failed"}
    assert [run.external_id for run in client.list_runs(name)] == [run[1] for run in RUNS]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(TABLE[:-30], "row 7 does not fit"), (json.dumps(OBJECTS)[:-9], "JSON")],
    ids=["table", "json"],
)
def test_a_listing_that_is_cut_short_is_refused(command, tmp_path, text, cause):
    (path := tmp_path / "runs").write_text(text)

    assert cause in command("import", "csv", path, "--schedule", "@daily", status=1)
