"""Crons as other schedulers spell them."""

from datetime import UTC, date, timedelta

import pytest

from run_ledger import errors
from run_ledger.integrations.airflow.translation import to_definition
from run_ledger.models import PipelineDefinition
from run_ledger_server.domain.preview import preview_schedule
from run_ledger_server.domain.time.cron import read_cron
from run_ledger_server.domain.time.instants import local
from tests.support.ledger import utc


def preview(schedule, first="2026-01", last="2026-03", **settings):
    return preview_schedule(schedule, now_us=0, from_date=first, to_date=last, **settings)


def ticks(*arguments, **settings):
    return [utc(local(tick, UTC)) for tick in preview(*arguments, **settings).boundaries_us[:-1]]


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("LW", ["01-30", "02-27", "03-31"]),
        ("15W", ["01-15", "02-16", "03-16"]),
        ("31w", ["01-30", "03-31"]),
        ("L-3", ["01-28", "02-25", "03-28"]),
        ("L-30", ["01-01", "03-01"]),
        ("L-3W", ["01-28", "02-25", "03-27"]),
        ("1W,L", ["01-01", "01-31", "02-02", "02-28", "03-02", "03-31"]),
    ],
)
def test_a_day_may_count_from_the_end_or_move_to_a_weekday(day, expected):
    assert ticks(f"0 11 {day} * *") == [f"{day} 11:00" for day in expected]


def test_the_nearest_weekday_never_leaves_its_month():
    for number in range(1, 32):
        cron = read_cron(f"0 0 {number}W * *")
        for year, month in ((year, month) for year in range(2024, 2031) for month in range(1, 13)):
            days = [day for n in range(31) if (day := date(year, month, 1) + timedelta(n)).month == month]
            weekdays = [day.day for day in days if day.weekday() < 5]
            nearest = [min(weekdays, key=lambda day: abs(day - number))] * (number <= len(days))
            assert cron.days_in(year, month) == nearest


def test_a_list_ticks_once_whenever_any_of_its_crons_does():
    schedule = "0 9 * * 1-5; 30 12 * * 6; 0 9 * * 5"
    assert ticks(schedule, "2026-03-06", "2026-03-09") == ["03-06 09:00", "03-07 12:30", "03-09 09:00"]
    assert "Monday through Friday; also at 12:30, only on Saturday" in preview(schedule).description


def test_an_airflow_timetable_of_several_crons_is_a_list():
    schedule = to_definition("orders", "10 1,5 * * *, 40 2 * * *", "UTC", None).schedule
    assert ticks(schedule, "2026-03-01", "2026-03-01") == ["03-01 01:10", "03-01 02:40", "03-01 05:10"]


@pytest.mark.parametrize(
    ("schedule", "timezone", "cause"),
    [
        ("0 0 12 * * ?", "", "no field for seconds or years"),
        ("0 0 12 * * ? 2026", "", "no field for seconds or years"),
        ("H 2 * * *", "", "H asks Jenkins to pick the minute"),
        ("0 H(0-5) * * *", "", "H asks Jenkins to pick the hour"),
        ("H/15 * * * *", "", "H asks Jenkins"),
        ("0 9 * * *, 0 17 * * *", "", "as a list"),
        ("0 9 * * *; 6h", "", "a list holds only crons"),
        ("0 9 * * *;", "", "a list holds only crons"),
        ("@daily; " * 20 + "@daily", "", "at most 20 crons"),
        ("0 0 L-31 * *", "", "no month has"),
        ("0 0 32W * *", "", "1 to 31"),
        ("0 0 30W 2 *", "", "never fires"),
        ("CRON_TZ=Europe/Pariss @daily", "", "Europe/Paris"),
        ("CRON_TZ=Europe/Paris", "", "needs a zone and a cron"),
        ("CRON_TZ=Europe/Paris @daily", "UTC", "one zone"),
        ("CRON_TZ=Europe/Paris @daily; CRON_TZ=Asia/Tokyo @weekly", "", "one zone"),
        ("@daily; CRON_TZ=Asia/Tokyo @weekly", "", "one zone"),
    ],
)
def test_a_cron_that_cannot_be_followed_is_refused_with_the_cause(schedule, timezone, cause):
    with pytest.raises(errors.InvalidRequest, match=cause):
        preview(schedule, timezone=timezone)


async def test_a_list_with_a_zone_prefix_runs_across_a_restart_and_may_be_respelled(ledger):
    crons = ["CRON_TZ=Asia/Tokyo 0 9 * * *", "30 17 * * *"]
    await ledger.client.apply_pipelines([PipelineDefinition("orders", crons)])
    await ledger.restart("2026-12-02T09:00+09:00")
    await ledger.set_time("2026-12-02T17:30+09:00")
    assert [utc(run.interval_end) for run in await ledger.runs()] == ["12-02 00:00", "12-02 08:30"]

    change = await ledger.apply(schedule="30 17 * * *; 0 9 * * *", timezone="Asia/Tokyo")
    assert (len(change.differences), change.warnings) == (1, [])
    with pytest.raises(errors.ScheduleChanged):
        await ledger.apply(schedule="0 9 * * *", timezone="Asia/Tokyo")
