import json
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from run_ledger.errors import InvalidDate, InvalidSchedule
from run_ledger_server.domain.preview import preview_schedule
from run_ledger_server.domain.time.dates import read_date, read_date_quickly, read_zone
from run_ledger_server.domain.time.durations import read_duration
from run_ledger_server.domain.time.instants import DAY, HOUR, MINUTE, local, to_us
from run_ledger_server.domain.time.schedules import check_schedule, describe, read_schedule
from run_ledger_server.domain.time.spans import SpanSet

DATA = Path(__file__).parents[2] / "data"
CASES = [
    json.loads(line)
    for path in sorted(DATA.glob("*_intervals.jsonl"))
    for line in path.read_text().splitlines()
]
UTC = read_zone("UTC")


def us(text):
    return to_us(datetime.fromisoformat(text))


def test_every_known_case_gives_its_intervals():
    wrong = []
    for case in CASES:
        edges = preview_schedule(
            case["schedule"],
            now_us=0,
            timezone=case["timezone"],
            from_date=case["from"],
            to_date=case["to"],
            start_date=case.get("start_date", ""),
        ).boundaries_us
        ends_right = "last_end" not in case or edges[-1] == us(case["last_end"])
        if list(edges[:-1]) != [us(start) for start in case["starts"]] or not ends_right:
            wrong.append(case["id"])
        assert describe(read_schedule(case["schedule"], UTC, 0))
    assert (len(CASES), wrong) == (460, [])


zones = st.sampled_from(
    ["UTC", "America/New_York", "Australia/Lord_Howe", "Pacific/Apia", "America/Havana", "America/St_Johns"]
)
grids = st.builds(
    read_schedule,
    st.sampled_from(sorted({case["schedule"] for case in CASES})) | st.sampled_from(["1d", "3d", "P1W"]),
    zones.map(read_zone),
    st.integers(0, DAY),
)
changeovers = [
    "2024-03-10T07:00Z",
    "2024-11-03T06:00Z",
    "2024-04-06T15:00Z",
    "2011-12-30T10:00Z",
    "2010-11-07T02:30Z",
]
instants = st.builds(
    lambda near, by: us(near) + by, st.sampled_from(changeovers), st.integers(-2 * DAY, 2 * DAY)
)


@given(grids, instants)
def test_intervals_tile_time(grid, instant):
    ticks = grid.take(grid.floor(instant), instant + 36_600 * DAY, 4)
    assert ticks[0] <= instant < ticks[1]
    for start, end in pairwise(ticks):
        assert start < end
        assert (grid.floor(end - 1), grid.ceil(start + 1)) == (start, end)


@given(grids, instants, st.integers(0, 2 * DAY), st.integers(0, 2 * DAY))
def test_ticks_do_not_depend_on_where_enumeration_starts(grid, start, first, second):
    middle, end = start + first, start + first + second
    whole = list(grid.between(start, end))
    assert whole == [*grid.between(start, middle), *grid.between(middle, end)]
    assert (grid.take(start, end, 5), grid.take_last(start, end, 5)) == (whole[:5], whole[-5:])
    assert grid.count(start, end, most=10**6) == len(whole)


@pytest.mark.parametrize(
    ("schedule", "cause"),
    [
        ("61 * * * *", "'61' is not a minute"),
        ("0 0 * *", "4 fields"),
        ("0 0 * * * *", "6 fields"),
        ("0 0 30 2 *", "never fires"),
        ("*/0 * * * *", "cannot step"),
        ("0 0 * * FUN", "not a day of the week"),
        ("@dayly", "Did you mean @daily"),
        ("P1M", "0 0 1 * *"),
        ("p1m", "0 0 1 * *"),
        ("P1m", "0 0 1 * *"),
        ("1y", "0 0 1 1 *"),
        ("0s", "shorter than a second"),
    ],
)
def test_a_bad_schedule_is_refused_with_its_cause(schedule, cause):
    with pytest.raises(InvalidSchedule) as refusal:
        check_schedule(schedule)
    assert cause in str(refusal.value)


def local_starts(schedule, timezone, first, last, start_date=""):
    edges = preview_schedule(
        schedule, now_us=0, timezone=timezone, from_date=first, to_date=last, start_date=start_date
    ).boundaries_us
    return [f"{local(edge, read_zone(timezone)):%m-%d %H:%M}" for edge in edges[:-1]]


@pytest.mark.parametrize("start_date", ["2025-10-01", ""])
@pytest.mark.parametrize("schedule", ["1d", "P1D", "1D"])
def test_a_schedule_in_days_has_a_partition_for_every_calendar_day(schedule, start_date):
    starts = local_starts(schedule, "America/Los_Angeles", "2026-03-06", "2026-03-10", start_date)
    assert starts == [f"03-{day:02} 00:00" for day in range(6, 11)]


def test_weeks_keep_their_time_of_day_and_hours_do_not():
    asked = ("America/Los_Angeles", "2026-03-01", "2026-03-15", "2026-02-23T06:00")
    assert local_starts("1w", *asked) == ["03-02 06:00", "03-09 06:00"]
    assert local_starts("168h", *asked) == local_starts("6d24h", *asked) == ["03-02 06:00", "03-09 07:00"]


def test_days_that_begin_on_one_without_a_midnight_return_to_midnight():
    starts = local_starts("1d", "America/Santiago", "2024-09-08", "2024-09-09", "2024-09-08")
    assert starts == ["09-08 01:00", "09-09 00:00"]


def test_respelling_a_schedule_does_not_change_it():
    assert (
        read_schedule("@weekly", UTC, 0)
        == read_schedule("0 0 ? * 7", UTC, 0)
        != read_schedule("0 0 * * 1", UTC, 0)
    )
    assert read_schedule("PT1H30M", UTC, 0) == read_schedule("90m", UTC, 3 * HOUR)


@pytest.mark.parametrize(
    "typed",
    [
        "2026-03-01",
        "20260301",
        "2026/03/01",
        "2026.3.1",
        " 2026-3-1 ",
        "1 Mar 2026",
        "March 1, 2026",
        "01-MAR-2026",
    ],
)
def test_a_date_as_people_type_it_covers_its_local_day(typed):
    assert read_date(typed, read_zone("asia/ho_chi_minh")) == (
        us("2026-02-28T17:00Z"),
        us("2026-03-01T17:00Z") - 1,
    )


@pytest.mark.parametrize(
    ("typed", "instant"),
    [
        ("2026-03-01 6:30", "2026-03-01T06:30+07:00"),
        ("2026-03-01T06:30:15.5", "2026-03-01T06:30:15.5+07:00"),
        ("2026-03-01t06:30z", "2026-03-01T06:30Z"),
        ("20260301T063000Z", "2026-03-01T06:30Z"),
        ("2026/03/01 06:30:00 UTC", "2026-03-01T06:30Z"),
        ("2026-03-01 06:30:00 -0800", "2026-03-01T14:30Z"),
        ("2026-03-01 06:30:00+00", "2026-03-01T06:30Z"),
    ],
)
def test_a_time_is_read_in_the_zone_unless_it_has_an_offset(typed, instant):
    assert read_date(typed, read_zone("Asia/Ho_Chi_Minh")) == (us(instant), us(instant))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/2026", "ambiguous"),
        ("2026-02-30", "day"),
        ("2026-13", "month"),
        ("today", "another date each day"),
        ("now", "not a date"),
        ("0001-01-01", "1900"),
    ],
)
def test_a_doubtful_date_is_refused(typed, cause):
    with pytest.raises(InvalidDate, match=cause):
        read_date(typed, UTC)


@given(
    st.from_regex(
        r"[123]\d{3}-[01]\d-[0-3]\d(T[0-2]\d:[0-6]\d:[0-6]\d(\.[0-9]{1,9})?(Z|[-+][0-2]\d:[0-6]\d)?)?",
        fullmatch=True,
        alphabet="0123456789TZ:.+-",
    )
)
def test_the_quick_reading_of_a_date_agrees_with_the_full_one(typed):
    def outcome(read):
        try:
            return read(typed, read_zone("Europe/Paris"))
        except InvalidDate as error:
            return str(error)

    assert outcome(read_date_quickly) == outcome(read_date)


@pytest.mark.parametrize(
    "ending", [".000000 PST+00:00", ".000000.5Z", ".Z", "+05.30", "Z\0more", "Z" + " " * 100]
)
def test_the_quick_reading_of_a_date_refuses_stray_text(ending):
    with pytest.raises(InvalidDate):
        read_date_quickly("2026-03-01T06:00:00" + ending, UTC)


def test_durations_read_alike_in_both_spellings():
    assert {read_duration(text) for text in ("90m", "1h30m", "1h 30m", "1.5h", "PT1H30M", "pt5400s")} == {
        90 * MINUTE
    }


@given(
    st.lists(st.tuples(st.booleans(), st.integers(0, 30), st.integers(1, 8))),
    st.integers(0, 30),
    st.integers(1, 8),
)
def test_a_span_set_acts_as_a_set_of_instants(changes, start, length):
    spans, instants, asked = SpanSet(), set(), range(start, start + length)
    for adding, low, size in changes:
        (spans.add if adding else spans.remove)(low, low + size)
        (instants.update if adding else instants.difference_update)(range(low, low + size))
    assert spans.edges == sorted(set(spans.edges))
    assert {
        at for span in spans.within(asked.start, asked.stop) for at in range(*span)
    } == instants.intersection(asked)
    assert spans.overlaps(asked.start, asked.stop) == (not instants.isdisjoint(asked))
    assert spans.first_gap(asked.start, asked.stop) == next((at for at in asked if at not in instants), None)
