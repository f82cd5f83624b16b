"""`exclude` and `holidays` drop ticks, and a change to them moves only those to come. It is Tuesday 1 December 2026."""

import asyncio
import random
import sys
from datetime import date, timedelta
from itertools import pairwise

import pytest

from run_ledger import errors
from run_ledger.models import PipelineDefinition
from run_ledger.v1 import terms_pb2
from run_ledger_server.domain.config import exclusions
from run_ledger_server.domain.pipelines import exclusion_changes
from run_ledger_server.domain.time.holiday_calendars import HolidayCalendar, read_holidays
from tests.support.steps import imported, listed, work


def spans(items):
    return [f"{item.interval_start:%m-%d}/{item.interval_end:%m-%d}" for item in items]


async def partitions(ledger, first, last):
    return spans(await listed(ledger.client.list_partitions("orders", from_date=first, to_date=last)))


@pytest.fixture
def package(monkeypatch):
    """Replaces the installed holidays package with one that knows these days, or with None removes it."""

    def forget():
        exclusion_changes._to_record.cache_clear()
        exclusions.read_wanted.cache_clear()
        read_holidays.cache_clear()

    def install(days, last_year=2100):
        forget()
        if days is None:
            monkeypatch.setitem(sys.modules, "holidays", None)
        else:
            calendar = HolidayCalendar(frozenset(map(date.fromisoformat, days)), last_year)
            monkeypatch.setattr(exclusions, "read_holidays", lambda _: calendar)

    yield install
    forget()


async def test_a_holiday_has_no_tick_and_the_log_is_replayed_without_the_package(each_ledger, package):
    ledger = each_ledger
    market = {"schedule": "0 18 * * 1-5", "timezone": "America/New_York", "holidays": ["NYSE"]}
    await ledger.apply(**market, exclude=["2026-12-28"], start_date="2026-12-23", catchup="CATCHUP_ALL")
    package(None)
    ledger.crash()
    await ledger.restart("2026-12-30T12:00Z")
    await ledger.restart("2026-12-31T12:00Z")
    assert spans(await ledger.runs()) == ["12-23/12-24", "12-24/12-29", "12-29/12-30"]
    assert await partitions(ledger, "2026-07-02", "2026-07-06") == ["07-02/07-06", "07-06/07-07"]

    worker_sends = [PipelineDefinition("orders", **market)]
    assert (await ledger.client.apply_pipelines(worker_sends, keep_existing=True))[0].action == "kept"
    with pytest.raises(errors.InvalidSchedule, match=r"holidays: .* 'run-ledger\[holidays\]'"):
        await ledger.apply("other", **market)


async def test_a_backfill_that_a_crash_cuts_short_goes_on_with_its_exclusions(each_ledger, package):
    ledger = each_ledger
    await ledger.apply(schedule="*/20 * * * *", holidays=["US"], backfill_only=True)
    crashed = ledger.crash_when(lambda state: state.backfills)
    creating = asyncio.ensure_future(
        ledger.client.create_backfill("orders", from_date="2026-09", to_date="2026-11")
    )
    assert await crashed < 80 * 72
    package(None)
    await ledger.restart()
    await creating
    runs = await ledger.runs()
    long = [run for run in runs if run.interval_end - run.interval_start > timedelta(hours=1)]
    assert (len(runs), spans(long)) == (87 * 72, ["09-06/09-08", "10-11/10-13", "11-10/11-12", "11-25/11-27"])


async def test_a_change_moves_only_future_ticks_and_says_so(ledger):
    await ledger.apply(exclude=["2026-11-03", "2026-12-05"])
    await ledger.backfill(1, 8)
    before = await partitions(ledger, "2026-11", "2026-11")

    change = await ledger.apply(exclude=["2026-11-06", "2026-12-02"])
    await ledger.restart()

    assert "Its ticks up to 2026-12-01T12:00 stay as they were" in change.warnings[0]
    assert await partitions(ledger, "2026-11", "2026-11") == before
    assert await partitions(ledger, "2026-12-01", "2026-12-04") == [
        "12-01/12-03",
        "12-03/12-04",
        "12-04/12-05",
    ]
    await ledger.set_time("2026-12-02T12:00Z")
    position = ledger.writer.state.position
    again = await ledger.apply(exclude=["2026-11-06", "2026-12-02"])
    assert (again.action, again.warnings, ledger.writer.state.position) == ("unchanged", [], position)

    await ledger.apply()
    assert await partitions(ledger, "2026-12-01", "2026-12-01") == ["12-01/12-03"]
    assert await partitions(ledger, "2026-11", "2026-11") == before


async def test_a_partial_run_fixes_the_end_of_its_partition(ledger):
    await ledger.apply(idempotent=True)
    await ledger.client.trigger_run("orders")
    change = await ledger.apply(idempotent=True, exclude=["2026-12-02", "2026-12-03"])
    assert "up to 2026-12-02 stay" in change.warnings[0]
    assert await partitions(ledger, "2026-12-01", "2026-12-03") == ["12-01/12-02", "12-02/12-04"]


async def test_every_key_keeps_its_past_and_follows_the_change(ledger):
    await ledger.apply(keys=["acme", "globex"], exclude=["2026-12-03"])
    await ledger.set_time("2026-12-02T01:00Z")
    await ledger.apply(keys=["acme", "globex"], exclude=["2026-12-02", "2026-12-04"])
    for day in (3, 4, 5):
        await ledger.set_time(f"2026-12-0{day}T01:00Z")
    assert spans(await ledger.runs()) == sorted(["12-01/12-02", "12-02/12-03", "12-03/12-05"] * 2)


async def test_with_no_history_a_change_holds_for_all_time_and_loses_no_first_run(ledger):
    await ledger.apply()
    change = await ledger.apply(exclude=["2026-12-01"])
    await ledger.set_time("2026-12-02T00:00Z")
    assert (change.warnings, spans(await ledger.runs())) == ([], ["11-30/12-02"])


async def test_a_new_version_of_the_package_waits_for_apply_and_leaves_the_past(ledger, package):
    package(["2026-11-03", "2026-12-03"], last_year=2027)
    change = await ledger.apply(holidays=["LK"])
    assert "known only to the end of 2027" in change.warnings[0]
    assert "known to the end of 2027" in (await ledger.client.get_pipeline("orders")).description
    assert len(await partitions(ledger, "2028-12", "2028-12")) == 31
    await ledger.backfill(1, 5)

    package(["2026-11-04", "2026-12-04", "2028-12-25"], last_year=2030)
    await ledger.restart()
    assert await partitions(ledger, "2026-12-02", "2026-12-02") == ["12-02/12-04"]
    change = await ledger.apply(holidays=["LK"])

    assert (change.action, change.warnings) == ("updated", [])
    assert change.differences == [
        "holidays: the installed calendar adds 2026-12-04, 2028-12-25",
        "holidays: the installed calendar drops 2026-12-03",
        "holidays: the installed calendar reaches to the end of 2030",
    ]
    assert await partitions(ledger, "2026-11-02", "2026-11-04") == ["11-02/11-04", "11-04/11-05"]
    assert await partitions(ledger, "2026-12-02", "2026-12-04") == ["12-02/12-03", "12-03/12-05"]


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_changes_the_runs_tile_and_each_stays_a_partition(ledger, seed):
    draw, today = random.Random(seed), date(2026, 10, 20)
    schedule = ["@daily", "0 9 * * *; 30 1 * * 0", "10h"][seed]
    settings = {"start_date": "2026-10-15", "catchup": "CATCHUP_ALL", "timezone": "America/New_York"}
    for _ in range(12):
        today += timedelta(days=draw.randint(1, 3))
        await ledger.set_time(f"{today}T{draw.randrange(24):02}:00Z")
        exclude = [str(today + timedelta(days=draw.randint(-4, 4))) for _ in range(draw.randrange(4))]
        exclude += [f"* * * * {draw.randrange(7)}"] * (seed < 2 and draw.random() < 0.5)
        await ledger.apply(schedule=schedule, exclude=exclude, idempotent=True, **settings)
        if draw.random() < 0.3:
            await ledger.client.trigger_run("orders")
        await work(ledger, "v1")
    await ledger.restart()
    ran = sorted({(run.interval_start, run.interval_end) for run in await ledger.runs()})
    assert all(before[1] == after[0] for before, after in pairwise(ran))
    listing = await listed(ledger.client.list_partitions("orders"))
    assert [(item.interval_start, item.interval_end) for item in listing] == ran
    assert not any(item.retired for item in listing)


@pytest.mark.parametrize(
    ("schedule", "exclude", "left"),
    [
        ("@hourly", "2026-11-01", 29 * 24),
        ("@hourly", "2026-11-01T01:00", 30 * 24 - 1),
        ("@hourly", "2026-11-01T01:00-05:00", 30 * 24),
        ("@hourly", "* 0-8,18-23 * * *", 30 * 9),
        ("@daily", "* * * * sat,sun", 21),
        ("@daily", "2026-11", 0),
        ("1d", "3 November 2026", 29),
    ],
)
async def test_a_day_a_month_a_time_or_a_cron_is_excluded_in_the_zone(ledger, schedule, exclude, left):
    await ledger.set_time("2026-12-10T12:00Z")
    change = await ledger.apply(schedule=schedule, exclude=[exclude], timezone="America/New_York")
    assert (change.warnings, len(await partitions(ledger, "2026-11", "2026-11"))) == ([], left)
    if left:
        plan = await ledger.client.plan_backfill("orders", from_date="2026-11", to_date="2026-11")
        assert plan.plans[0].runs == left


@pytest.mark.parametrize(
    ("schedule", "exclude", "left"),
    [("0 2 * * *", "0 2 * * 0", 0), ("0 2 * * *", "* 3 * * *", 1), ("@hourly", "0 2 * * *", 23)],
)
async def test_a_cron_excludes_a_tick_by_its_written_time_when_the_clocks_skip_it(
    ledger, schedule, exclude, left
):
    await ledger.apply(schedule=schedule, exclude=[exclude], timezone="America/New_York")
    assert len(await partitions(ledger, "2026-03-08", "2026-03-08")) == left


async def test_a_region_adds_its_own_holidays(ledger):
    await ledger.apply(holidays=["de-by"])
    assert await partitions(ledger, "2026-01-05", "2026-01-06") == ["01-05/01-07"]


async def test_apply_warns_of_a_job_that_reads_only_ds_and_of_a_time_that_is_no_tick(ledger):
    [lost] = (await ledger.apply(schedule="@monthly", holidays=["US"], reads_only_ds=True)).warnings
    assert "reads only ds, so the longer ones would lose data" in lost
    [idle] = (await ledger.apply(schedule="0 9 * * *", exclude=["2026-12-24T00:00"])).warnings
    assert "2026-12-24T00:00:00, which is no tick" in idle


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"holidays": ["NYSX"]}, "'NYSX' is not a calendar. Did you mean"),
        ({"holidays": ["US-ZZ"]}, "US has no region 'ZZ'. It has: AK"),
        ({"holidays": ["US"] * 21}, "at most 20 calendars"),
        ({"holidays": ["US"], "schedule": "@yearly"}, "no tick in the next 30 years"),
        ({"holidays": ["US"], "schedule": "@once"}, "holidays needs partitions"),
        ({"exclude": ["2026-12-24"], "schedule": ""}, "exclude needs partitions"),
        ({"holidays": ["US"], "schedule": "", "keys": ["acme"]}, "holidays needs a schedule"),
        ({"exclude": ["2026-02-30"]}, "exclude: '2026-02-30' is not a date"),
        ({"exclude": ["today"]}, "another date each day"),
        ({"exclude": ["* * * * *"]}, "every tick"),
        ({"exclude": ["* * * 2-12 *"], "schedule": "* * * * *"}, "ticks in a row"),
        ({"exclude": ["* * * * 0"], "schedule": "6h"}, "only from a schedule of crons"),
        ({"exclude": [f"{year}-01" for year in range(2000, 2700)]}, "at most 20,000 days"),
    ],
)
async def test_a_bad_exclusion_is_refused_with_its_cause(ledger, settings, cause):
    with pytest.raises(errors.InvalidRequest, match=cause):
        await ledger.apply(**settings)


async def test_a_client_sees_the_keys_as_typed_and_cannot_write_the_recorded_dates(ledger):
    await ledger.client.apply_pipelines([PipelineDefinition("orders", "@daily", exclude=[date(2026, 12, 2)])])
    shown = await ledger.client.get_pipeline("orders")
    assert (shown.schedule, shown.definition.exclude) == ("@daily", ["2026-12-02"])
    [applied] = await ledger.events("pipeline_applied")
    [period] = applied.details["definition"]["exclusions"]["periods"]
    assert period["day_steps"] == [(date(2026, 12, 2) - date(1970, 1, 1)).days]
    assert (await ledger.client.apply_pipelines([shown.definition]))[0].action == "unchanged"

    await ledger.apply("other", exclusions=terms_pb2.Exclusions(periods=[{"crons": ["* * * * *"]}]))
    assert spans((await ledger.client.get_pipeline("other")).next_runs)[0] == "12-01/12-02"


async def test_a_report_that_creates_its_pipeline_is_placed_among_the_ticks_that_remain(ledger):
    definition = PipelineDefinition("orders", "@daily", exclude=["0 0 * * 6,0"])
    friday = imported(6)
    await ledger.client.report_runs([friday], definitions=[definition])
    assert spans(await listed(ledger.client.list_partitions("orders"))) == ["11-06/11-09"]
