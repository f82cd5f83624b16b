"""Schedules with lists, zones and exclusions, from both kinds of file."""

import pytest

from run_ledger import errors
from run_ledger_server.domain.time.schedules import check_schedule
from run_ledger_worker.pipeline_file.loading import load_pipelines

TOML = """
[pipelines.prices]
schedule = ["CRON_TZ=America/New_York 0 18 * * 1-4", "0 14 * * 5"]
holidays = "NYSE"
exclude = [2026-07-07]
command = "echo {{ ts_nodash }} {{ data_interval_end | ds }} >> ran"
"""
PYTHON = """
from datetime import date
from run_ledger_worker import pipeline

pipeline(
    "prices",
    schedule=("CRON_TZ=America/New_York 0 18 * * 1-4", "0 14 * * 5"),
    holidays=["NYSE"],
    exclude={date(2026, 7, 7)},
    command="echo {{ ts_nodash }} {{ data_interval_end | ds }} >> ran",
)
"""


def test_both_kinds_of_file_give_a_definition_that_an_older_ledger_would_refuse(site):
    [definition] = load_pipelines(site.write("pipelines.toml", TOML)).definitions
    assert load_pipelines(site.write("calendar_pipelines.py", PYTHON)).definitions == [definition]
    # Release 0.1.0 checks the schedule as it was sent.
    with pytest.raises(errors.InvalidSchedule, match="upgrade the ledger to apply"):
        check_schedule(definition.schedule)


def test_a_file_runs_on_trading_days_and_its_log_verifies_without_the_package(each_site):
    site, database = each_site, ("--db", each_site.database_url)
    site.write("pipelines.toml", TOML)
    site.run("run", "pipelines.toml", *database, "--from-date", "2026-07-02", "--to-date", "2026-07-10")
    assert (site.folder / "ran").read_text().splitlines() == [
        "20260702T180000 2026-07-06",
        "20260706T180000 2026-07-08",
        "20260708T180000 2026-07-09",
        "20260709T180000 2026-07-10",
        "20260710T140000 2026-07-13",
    ]
    site.env["PYTHONPATH"] = str(site.write("lacking/holidays.py", "raise ImportError").parent)
    site.run("db", "verify", *database)
    assert "periods=[1 item]" in site.run("events", "list", *database).stdout
