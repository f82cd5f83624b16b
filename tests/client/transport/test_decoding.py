import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

import run_ledger
from run_ledger.export import to_json
from run_ledger.transport.decoding import decode_all, decode_events, members
from run_ledger.transport.timestamps import to_datetime, to_datetimes
from run_ledger.v1 import events_pb2, records_pb2, terms_pb2

HOUR_US = 3_600_000_000
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def microseconds(text):
    return (datetime.fromisoformat(text) - EPOCH) // timedelta(microseconds=1)


def test_the_two_passes_of_a_repeated_hour_differ_and_sort_rightly():
    first = microseconds("2026-11-01T01:00-04:00")
    page = [records_pb2.Partition(interval_start_us=first + hour * HOUR_US) for hour in range(2)]
    earlier, later = (
        each.logical_date for each in decode_all(run_ledger.Partition, page, "America/New_York")
    )
    assert (earlier.isoformat(), later.isoformat()) == (
        "2026-11-01T01:00:00-04:00",
        "2026-11-01T01:00:00-05:00",
    )
    assert later - earlier == timedelta(hours=1)


@given(
    st.sampled_from(["UTC", "America/New_York", "Australia/Lord_Howe", "Pacific/Apia", "Asia/Kathmandu"]),
    st.integers(-(10**15), 4 * 10**15),
)
def test_times_agree_with_the_zone_database_all_year(zone, start_us):
    times_us = range(start_us, start_us + 8800 * HOUR_US, 23 * HOUR_US + 1)
    expected = [
        (EPOCH + timedelta(microseconds=us)).astimezone(ZoneInfo(zone)).isoformat() for us in times_us
    ]
    assert [at.isoformat() for at in to_datetimes(times_us, zone)] == expected
    assert to_datetime(start_us, zone).isoformat() == expected[0]


def test_each_run_of_a_page_is_in_its_own_zone_and_absent_values_are_none():
    started = microseconds("2026-03-01T00:00Z")
    queued, running = decode_all(
        run_ledger.Run,
        [
            records_pb2.Run(id=1, timezone="UTC", state=terms_pb2.RUN_STATE_QUEUED),
            records_pb2.Run(id=2, timezone="Asia/Jakarta", started_at_us=started, params_json='{"a": 1}'),
        ],
    )
    assert (queued.state, queued.started_at, queued.code_version, queued.backfill_id) == (
        "queued",
        None,
        None,
        None,
    )
    assert queued.logical_date == EPOCH
    assert (running.started_at.isoformat(), running.params) == ("2026-03-01T07:00:00+07:00", {"a": 1})


def test_every_enum_and_event_of_the_api_can_be_read():
    declared = [
        *terms_pb2.DESCRIPTOR.enum_types_by_name.values(),
        *records_pb2.DESCRIPTOR.enum_types_by_name.values(),
    ]
    for enum in declared:
        assert set(members(enum).values()) == set(getattr(run_ledger, enum.name))
    facts = events_pb2.Event.DESCRIPTOR.oneofs_by_name["fact"].fields
    for fact in facts:
        [event] = json.loads(to_json(decode_events([events_pb2.Event(**{fact.name: {}})])))
        assert event["type"] == fact.name
        assert len(event["details"]) == len(fact.message_type.fields)
