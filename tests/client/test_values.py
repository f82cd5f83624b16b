import csv
import io
import json
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import run_ledger
from run_ledger import errors
from run_ledger.export import csv_chunks, to_json
from run_ledger.methods.backfills import encode_spec
from run_ledger.text import printable, printable_output, spreadsheet_text
from run_ledger.transport.decoding import decode, decode_all, decode_events, members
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


def test_python_values_travel_as_the_text_that_the_ledger_reads():
    spec = encode_spec(
        run_ledger.BackfillSpec(
            "orders",
            from_date=date(2026, 3, 1),
            to_date=datetime(2026, 11, 1, 1, 30, fold=1, tzinfo=ZoneInfo("America/New_York")),
            pause_between=timedelta(minutes=90),
            stages=[1, 3, 7],
            batch_size=24,
            produced_by="abc123",
            reprocess_behavior="failed",
            approve=False,
            window="",
        )
    )
    assert (spec.from_date, spec.to_date) == ("2026-03-01", "2026-11-01T01:30:00-05:00")
    assert list(spec.produced_by) == ["abc123"]
    assert spec.reprocess_behavior == terms_pb2.REPROCESS_BEHAVIOR_FAILED
    assert spec.options == terms_pb2.BackfillOptions(
        pause_between="90m", stages="1,3,7", batch_size="24", approve=False, window=""
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"reprocess_behavior": "all"}, "none, failed, completed"),
        ({"form_date": "2026-03-01"}, "form_date"),
        ({"max_active_runs": 2**40}, "range"),
        ({"reason": "caf\udce9"}, "Unicode"),
        ({"params": {"share": float("nan")}}, "JSON"),
        ({"from_date": 1.5}, "float"),
    ],
)
def test_a_value_that_cannot_be_sent_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(errors.InvalidRequest, match=cause):
        run_ledger.Client().create_backfill("orders", **arguments)


@given(st.text(st.one_of(st.characters(), st.sampled_from("\x1b\x9b\r\n\t\x07\u202e=+-@; "))))
def test_no_text_can_drive_a_terminal_or_start_a_formula(text):
    dangerous = {*map(chr, [*range(32), *range(127, 160)]), "\u202e"}
    assert not dangerous & set(printable(text))
    assert dangerous & set(printable_output(text)) <= {"\n", "\t"}
    for cell in spreadsheet_text(text).split(";"):
        assert not cell.lstrip().startswith(("=", "+", "-", "@"))


def test_ordinary_text_and_job_output_stay_readable():
    assert printable("đơn hàng 注文 👩‍💻") == "đơn hàng 注文 👩‍💻"
    assert printable_output(b"\x1b[32mok\x1b[0m\r\n1\t2\n\x1b[2J") == "ok\n1\t2\n\\x1b[2J"
    row = decode(run_ledger.AuditRow, records_pb2.AuditRow(reason='=SUM(A1), "quoted"', current=True))
    [read] = csv.DictReader(io.StringIO("".join(csv_chunks(run_ledger.AuditRow, [row]))))
    assert (read["reason"], read["current"], read["ended_at"]) == ('\'=SUM(A1), "quoted"', "true", "")


def test_the_package_loads_grpc_only_when_asked_and_needs_nothing_else():
    script = """
import sys
before = set(sys.modules)
from run_ledger import AlreadyRunningBackfill, errors, text
assert "grpc" not in sys.modules
from run_ledger import AsyncClient, Client, ExternalRun, Run, RunState
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*(name for name in loaded - set(sys.stdlib_module_names) if "cython" not in name and name[0] != "_"))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "grpc" in loaded
    assert {name for name in loaded if "grpc" not in name} <= {"google", "run_ledger", "typing_extensions"}
