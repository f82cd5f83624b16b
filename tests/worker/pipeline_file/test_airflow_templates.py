"""Templates that come from Airflow render as they did there, or say what to write."""

import re

import pytest

from run_ledger_worker import RunContext
from run_ledger_worker.pipeline_file.command_templates import Command, reads_only_ds

MARCH_2 = RunContext.sample("2026-03-02", "2026-03-03")


def render(template, run=MARCH_2):
    return Command([template]).render(run)[0]


@pytest.mark.parametrize(
    ("template", "rendered"),
    [
        ("{{ ts }} {{ ts_nodash }}", "2026-03-02T00:00:00+00:00 20260302T000000"),
        ("{{ ts_nodash_with_tz }} {{ run_id }}", "20260302T000000+0000 1"),
        ("{{ data_interval_end | ds }} {{ data_interval_end|ds_nodash }}", "2026-03-03 20260303"),
        ("{{ data_interval_end | ts }}", "2026-03-03T00:00:00+00:00"),
        ("{{ data_interval_end | ts_nodash }}", "20260303T000000"),
        ("{{ macros.ds_add(ds, -1) }} {{ macros.ds_add(ds, days=30) }}", "2026-03-01 2026-04-01"),
        ("{{ macros.ds_add(data_interval_end | ds, -7) }}", "2026-02-24"),
        ("{{ macros.ds_format(ds, '%Y-%m-%d', '%Y/%m/%d') }}", "2026/03/02"),
        ("{{ macros.ds_format(macros.ds_add(ds, -2), '%Y-%m-%d', '%Y%m') }}", "202602"),
        ("{{ (logical_date - macros.timedelta(days=7)) | ds }}", "2026-02-23"),
        ("{{ (logical_date + macros.timedelta(1)).strftime('%d') }}", "03"),
        ("{{ logical_date - macros.timedelta(hours=5, minutes=30) }}", "2026-03-01T18:30:00+00:00"),
        ("{{ macros.timedelta(weeks=1, days=0.5) * 2 + logical_date }}", "2026-03-17T00:00:00+00:00"),
        ("{{ logical_date.date() - macros.timedelta(days=2) }}", "2026-02-28"),
        ("{{ (macros.datetime.strptime(ds, '%Y-%m-%d') - macros.timedelta(days=1)) | ds }}", "2026-03-01"),
    ],
)
def test_an_airflow_template_renders(template, rendered):
    assert render(template) == rendered


def test_a_day_back_is_the_day_before_even_after_the_clocks_go_forward():
    run = RunContext.sample("2026-03-09", "2026-03-10", timezone="America/New_York")
    assert render("{{ logical_date - macros.timedelta(days=1) }}", run) == "2026-03-08T00:00:00-05:00"
    assert render("{{ logical_date - macros.timedelta(hours=24) }}", run) == "2026-03-07T23:00:00-05:00"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("execution_date", "2026-03-02T00:00:00+00:00"),
        ("next_execution_date", "2026-03-03T00:00:00+00:00"),
        ("prev_execution_date", "2026-03-01T00:00:00+00:00"),
        *((f"{day}_ds", "2026-03-01") for day in ("prev", "yesterday")),
        *((f"{day}_ds_nodash", "20260301") for day in ("prev", "yesterday")),
        *((f"{day}_ds", "2026-03-03") for day in ("next", "tomorrow")),
        *((f"{day}_ds_nodash", "20260303") for day in ("next", "tomorrow")),
    ],
)
def test_a_name_that_airflow_removed_is_refused_with_a_replacement_that_gives_its_value(name, value):
    with pytest.raises(ValueError, match="Airflow 3 has removed it") as refusal:
        Command(f"load {{{{ {name} }}}}")
    assert render(re.search(r"Write (\{\{.*\}\})", str(refusal.value))[1]) == value


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{{ ds | ds_nodash }}", "takes a time such as logical_date"),
        ("{{ macros.ds_add(logical_date, 1) }}", "takes a day as YYYY-MM-DD"),
        ("{{ macros.ds_add(ds_nodash, 1) }}", "takes a day as YYYY-MM-DD"),
        ("{{ macros.dateutil.relativedelta.relativedelta(months=1) }}", "add(months=-1)"),
        ("{{ macros.uuid.uuid4() }}", "The macros are ds_add, ds_format"),
        ("{{ var.value.bucket }}", "environment of its worker"),
        ("{{ prev_data_interval_end_success }}", "use data_interval_start"),
    ],
)
def test_a_template_that_cannot_work_is_refused_as_the_file_loads(template, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Command(template)


@pytest.mark.parametrize(
    ("command", "only_ds"),
    [
        ("load {{ logical_date | ds }}", True),
        ("load {{ macros.ds_add(ds, -1) }} {{ run_id }} events.ts", True),
        ("load {{ data_interval_start | ds }} {{ data_interval_end | ds }}", False),
        ("load {{ ds }} {{ ts_nodash }}", False),
    ],
)
def test_a_filter_does_not_hide_that_a_command_reads_only_the_day(command, only_ds):
    assert reads_only_ds([Command(command)]) == only_ds
