import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest

from run_ledger import CodeVersion, ExternalRun

SAMPLE = Path(__file__).with_name("history.csv").read_text("utf-8")
ISO_DAY = r"(\d{4})-(\d\d)-(\d\d)"


@pytest.fixture
def load(command, name, tmp_path):
    def load(text, *options, status=0, encoding="utf-8"):
        path = tmp_path / "history.csv"
        path.write_bytes(text.replace("orders", name).encode(encoding))
        return command("import", "csv", path, "--schedule", "@daily", *options, status=status)

    return load


def statuses(client, name):
    return [(row.status, row.code_version) for row in client.list_partitions(name)]


def test_a_file_saved_again_in_another_way_is_the_same_history(load, client, name):
    assert "Would import 4 new runs" in load(SAMPLE, "--dry-run")
    assert "Imported 4 new runs" in load(SAMPLE, "--timezone", "Asia/Jakarta")
    assert statuses(client, name) == [("succeeded", "v1"), ("succeeded", "v2"), ("failed", None)]
    assert next(client.list_runs(name)).started_at.isoformat() == "2026-03-02T02:00:00+07:00"

    header, *rows = SAMPLE.splitlines(keepends=True)
    saved = [
        "\ufeff" + SAMPLE.replace(",", ";").replace("\n", "\r\n"),
        SAMPLE.replace(",", "\t"),
        "Runs, March\n\n,,,\n" + header.upper().replace("_", " ") + ",,,\n".join(reversed(rows)) + "\n",
        SAMPLE.replace("pipeline,logical_date,state", "dag_id, Execution Date ,Status"),
        SAMPLE.replace("succeeded", "Success").replace("failed", "ERROR"),
        re.sub(ISO_DAY, r"\3.\2.\1", SAMPLE),
        re.sub(ISO_DAY, r"\2/\3/\1", SAMPLE).replace("14:30:00", "2:30 PM"),
        re.sub(ISO_DAY, r"\3-Mar-26", SAMPLE),
        re.sub(ISO_DAY, r"March \3 \1", SAMPLE),
        re.sub(rf"({ISO_DAY}),", r"\1 00:00:00,", SAMPLE),
    ]
    for text in saved:
        assert load(text).startswith("Imported 0 new runs, 4 already known.\n"), text


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("orders,03/04/2026,failed", "row 3: '03/04/2026' is ambiguous"),
        ("orders,13/03/26,failed", "row 3: '13/03/26' is ambiguous"),
        ("orders,13/03/2026,failed\norders,03/14/2026,failed", "and row 4 has '03/14/2026'"),
        ("orders,2026-02-30,failed", "row 3: '2026-02-30' is not a date"),
        ("orders,46082,failed", "row 3: '46082' is not a date"),
        ("orders.,2026-03-02,failed", "Spell them alike"),
        ("orders,,failed", "row 3: it has no logical date"),
        (",2026-03-02,failed", "row 3: it names no pipeline"),
        ("orders,2026-03-02,maybe", "row 3: 'maybe' is not a state"),
        ("orders,2026-03-01,failed", "rows 2 and 3 differ"),
        ("orders,2026-03-02,failed,v1,a", "rows 2 and 3 are different runs with one run_id"),
        ("orders,2026-03-02,failed,1.23E+45", "row 3: a spreadsheet has rounded"),
        ("orders,2026-03-02,failed,1,5,b", "row 3 has more cells"),
        ('orders,2026-03-02,failed,"v1\norders,2026-03-03,failed', "row 3: unexpected end of data"),
    ],
)
def test_a_doubtful_row_is_named_and_nothing_is_imported(load, client, rows, message):
    checkpoint = client.get_checkpoint()

    said = load(f"pipeline,date,state,version,run_id\norders,2026-03-01,ok,v1,a\n{rows}\n", status=1)

    assert message in said
    assert client.get_checkpoint() == checkpoint


def test_a_file_that_cannot_be_read_as_history_says_why(load, command, tmp_path):
    assert "no row names the columns" in load("", status=1)
    assert "'state' and 'Status' could each be the state" in load("date,state,Status\n", status=1)
    assert "line 4 is not UTF-8" in load(SAMPLE, encoding="cp1252", status=1)
    assert "No such file" in command("import", "csv", tmp_path / "absent.csv", status=1)
    assert "add --schedule" in command("import", "csv", Path(__file__).with_name("history.csv"), status=1)


def test_a_day_that_is_both_start_and_end_is_never_silently_taken_for_the_day_before(load, client, name):
    text = "pipeline,interval_start,interval_end,state\norders,2026-03-02,2026-03-02,ok\n"

    assert "row 2: it starts and ends on 2026-03-02" in load(text, status=1)
    load(text, "--interval", "starting")

    assert [row.logical_date.day for row in client.list_partitions(name)] == [2]


def test_a_rerun_with_no_time_is_never_silently_taken_for_the_earlier_run(load, client, name):
    header = "pipeline,date,state,attempt,started_at\n"
    timed, untimed = "orders,2026-03-01,failed,{},2026-03-02 02:00\n", "orders,2026-03-01,ok,{},\n"

    for attempt in (1, 2):
        said = load(header + timed.format(1) + untimed.format(attempt), status=1)
        assert "only row 2 says when it ran" in said
    load(header + timed.format(2) + untimed.format(1))

    assert statuses(client, name) == [("failed", None)]


def test_a_logical_date_alone_cannot_be_read_as_an_ending(load):
    text = "dag_id,logical_date,state\norders,2026-03-02T00:00:00Z,success\n"

    assert "row 2: it has no interval_end" in load(text, "--interval", "ending", status=1)


def test_a_bad_last_row_of_a_file_larger_than_any_request_imports_nothing(load, client):
    days = [date(1990, 1, 1) + timedelta(number) for number in range(10_001)]
    checkpoint = client.get_checkpoint()

    text = "".join(f"orders,{day},ok\n" for day in [*days, "2026-02-30"])

    assert "row 10003" in load(f"pipeline,date,state\n{text}", status=1)
    assert client.get_checkpoint() == checkpoint


def test_rows_with_no_times_follow_their_attempts_and_never_hide_a_later_run(load, client, name):
    load("pipeline,date,state\norders,2026-03-03,ok")
    later = ExternalRun(
        source="cron",
        external_id="rerun",
        pipeline=name,
        state="succeeded",
        interval_start="2026-03-02",
        started_at="2026-06-01",
        code=CodeVersion("v2"),
    )
    client.report_runs([later])

    text = "day,state,attempt\n01/03/2026,ok,2\n01/03/2026,failed,1\n02/03/2026,failed,1\n"
    load(text, "--pipeline", name, "--date-order", "dmy")

    assert statuses(client, name) == [("succeeded", None), ("succeeded", "v2"), ("succeeded", None)]


def test_a_state_corrected_in_the_sheet_is_corrected_in_the_ledger_once(load, client, name):
    load(SAMPLE)
    corrected = SAMPLE.replace("succeeded,v1", "failed,v1")

    assert load(corrected) == "Imported 0 new runs, 1 corrected, 3 already known.\n"
    assert load(corrected) == "Imported 0 new runs, 4 already known.\n"
    assert statuses(client, name)[0] == ("failed", "v1")


def test_a_version_corrected_in_the_sheet_is_corrected_each_time_it_changes(load, client, name):
    load(SAMPLE)

    for version in ("v3", "v1", "v3"):
        text = SAMPLE.replace("succeeded,v1", f"succeeded,{version}")
        assert load(text, "--dry-run") == "Would import 0 new runs, 1 corrected, 3 already known.\n"
        assert load(text) == "Imported 0 new runs, 1 corrected, 3 already known.\n"
        assert statuses(client, name)[0] == ("succeeded", version)


def test_correcting_an_attempt_does_not_hide_a_later_one_with_the_same_start(load, client, name):
    header = "pipeline,date,attempt,state,version\n"
    load(header + "orders,2026-03-01,2,ok,v2\norders,2026-03-01,1,failed,v1\n")

    assert load(header + "orders,2026-03-01,1,failed,v0\n") == "Imported 0 new runs, 1 corrected.\n"
    assert statuses(client, name) == [("succeeded", "v2")]


def test_a_correction_stands_in_a_sheet_with_only_end_times(load, client, name):
    for state, hour in (("succeeded", 5), ("failed", 4), ("succeeded", 6), ("cancelled", 6)):
        text = f"pipeline,run_id,date,state,ended_at\norders,a,2026-03-01,{state},2026-03-02 0{hour}:00\n"
        load(text)
        assert (statuses(client, name)[0][0] == "succeeded") == (state == "succeeded")
        assert load(text) == "Imported 0 new runs, 1 already known.\n"


def test_a_rerun_under_the_same_id_follows_the_runs_that_started_before_it(load, client, name):
    text = "pipeline,run_id,date,state,started_at\norders,b,2026-03-01,failed,2026-03-03\n"
    load(text + "orders,a,2026-03-01,failed,2026-03-02\n")
    text += "orders,a,2026-03-01,ok,2026-03-04\n"

    load(text)

    assert statuses(client, name)[0] == ("succeeded", None)
    assert load(text) == "Imported 0 new runs, 2 already known.\n"


@pytest.mark.parametrize("day", ["03-02", "03-02 10:15"])
def test_a_row_that_moves_a_known_run_to_another_day_is_refused(load, client, name, day):
    text = "pipeline,run_id,date,state\norders,a,2026-03-01,ok\n"
    load(text)

    said = load(text.replace("03-01", day) + "orders,b,2026-03-03,ok\n", status=1)

    assert "row 2: it is recorded on another partition" in said
    assert len(list(client.list_runs(name))) == 1


def test_what_is_left_out_or_fits_no_partition_is_counted_and_shown(load):
    text = "pipeline,date,state,note\x1b[2J\norders,2026-03-01 10:15,ok,\norders,2026-03-02,queued,\n"

    said = load(text)

    assert "No partition fits 1 run" in said
    assert "(at 2026-03-01T10:15:00)" in said
    assert "not read: note\\x1b[2J" in said
    assert "left out: 1" in said
    assert json.loads(load(text, "-o", "json"))["unmatched"] == 1


def test_a_file_of_several_requests_is_checked_whole_and_only_its_news_is_added(load, client, name):
    first = date(2015, 1, 1)
    # Its reasons make it too large for a request of the usual number of rows.
    rows = [f"orders,{first + timedelta(days)},succeeded,{'é' * 2_000}\n" for days in range(1_200)]
    header = "pipeline,logical_date,state,reason\n"

    assert "row 1202: '2015-02-30' is not a date" in load(
        "".join([header, *rows, "orders,2015-02-30,failed,\n"]), status=1
    )
    assert "Imported 1,199 new runs." in load("".join([header, *rows[:-1]]))
    assert "Imported 1 new run, 1,199 already known." in load("".join([header, *rows]))
    assert client.count_partitions(name).succeeded == 1_200
