"""The careful options through `run-ledger run`, with jobs that write to a real warehouse."""

import sqlite3
from contextlib import closing

WEEK = ["--from-date", "2026-03-01", "--to-date", "2026-03-07"]
DAYS = [f"2026-03-0{day}" for day in range(1, 8)]
LOADER = """
import sqlite3

from run_ledger_worker import pipeline

OVERWRITES = {overwrites}


@pipeline(schedule="@daily", idempotent=True, digest=True)
def orders(run):
    with sqlite3.connect("warehouse.db") as warehouse:
        warehouse.execute("CREATE TABLE IF NOT EXISTS orders (day, item)")
        if OVERWRITES:
            warehouse.execute("DELETE FROM orders WHERE day = ?", [run.ds])
        warehouse.executemany("INSERT INTO orders VALUES (?, ?)", [(run.ds, item) for item in "abc"])
        items = warehouse.execute("SELECT item FROM orders WHERE day = ? ORDER BY item", [run.ds])
        return {{"digest": "".join(item for [item] in items)}}
"""
BATCHED = """
[pipelines.events]
schedule = "@hourly"
timezone = "America/New_York"
batchable = true
idempotent = true
command = "echo {{ data_interval_start }}/{{ data_interval_end }} >> loaded"
check = "test {{ ds }} != 2026-03-08 -o -e fixed || { echo too few rows; exit 1; }"
backfill = { batch_size = "1d", stages = [1, 2], pause_between = "PT0.05S", rate = "50/second" }
"""


def rows_by_day(site):
    with closing(sqlite3.connect(site.folder / "warehouse.db")) as warehouse:
        return dict(warehouse.execute("SELECT day, count(*) FROM orders GROUP BY day"))


def test_a_job_that_overwrites_passes_and_a_week_run_twice_leaves_21_rows(site):
    command = ["run", site.write("jobs.py", LOADER.format(overwrites=True)), "orders", *WEEK]
    site.run(*command, "--verify-idempotent")
    again = site.json(*command, "--verify-idempotent", "--reprocess-behavior", "completed")
    assert again["counts"]["succeeded"] == 7
    assert rows_by_day(site) == dict.fromkeys(DAYS, 3)


def test_a_job_that_appends_is_caught_at_six_rows_and_the_fixed_one_repairs_them(site):
    command = ["run", "jobs.py", "orders", *WEEK, "--verify-idempotent", "--slots", 4]
    site.write("jobs.py", LOADER.format(overwrites=False))
    assert "not idempotent" in site.run(*command, status=3).stdout
    assert rows_by_day(site) == {DAYS[0]: 6}

    site.write("jobs.py", LOADER.format(overwrites=True))
    site.run(*command)
    assert rows_by_day(site) == dict.fromkeys(DAYS, 3)


def test_a_failed_check_stops_the_stages_and_repeating_the_command_carries_on(site):
    dates = ["--from-date", "2026-03-06", "--to-date", "2026-03-09"]
    command = ["run", site.write("pipelines.toml", BATCHED), "events", *dates, "--run-backwards"]
    assert "too few rows" in site.run(*command, status=3).stdout
    site.write("fixed", "")
    site.run(*command)

    loaded = (site.folder / "loaded").read_text().split()
    assert [interval[8:10] for interval in loaded] == ["09", "08", "08", "07", "06"]
    assert loaded[1] == "2026-03-08T00:00:00-05:00/2026-03-09T00:00:00-04:00"
