"""Faults that a real Airflow does not show on demand. slow/test_airflow.py tests against the real one."""

import json
import signal
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from run_ledger import SetupError, SourceUnavailable
from run_ledger.integrations.airflow.api import AirflowApi
from run_ledger.integrations.airflow.history import AirflowHistory
from run_ledger.integrations.airflow.sender_pipe import SenderPipe
from run_ledger.integrations.airflow.translation import to_definition, to_report
from run_ledger.integrations.batch import Batch
from run_ledger.integrations.importer import Importer
from tests.support.processes import eventually

RAN = {"state": "success", "operator": "BashOperator", "queued_when": "2026-04-01T00:00:00Z", "duration": 1}


NO_TASKS_OR_MARKS = [(200, {key: [], "total_entries": 0}) for key in ("task_instances", "event_logs")]


class Scripted(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        url = urlsplit(self.path)
        self.server.asked.append((url.path, dict(parse_qsl(url.query)), self.headers["Authorization"]))
        status, body = self.server.answers.pop(0)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    """Gives its `answers` in turn, and notes what it was `asked`."""
    with HTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.answers, server.asked, server.url = [], [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def dag_run(dag_id, day, **fields):
    midnight = f"2026-03-{day:02}T00:00:00Z"
    dates = ("logical_date", "data_interval_start", "data_interval_end", "start_date", "end_date")
    known = {"dag_id": dag_id, "dag_run_id": f"run {day}", "state": "success", "run_type": "scheduled"}
    return known | dict.fromkeys(dates, midnight) | fields


def batch_of(dag_id, *runs):
    reports = [to_report(run, [RAN], empty_interval_starts=False) for run in runs]
    return Batch(list(filter(None, reports)), [to_definition(dag_id, "@daily", "UTC", None)])


@pytest.mark.parametrize("setting", ["TOKEN", "PASSWORD"])
@pytest.mark.parametrize(
    ("status", "cause"), [(302, "redirect"), (307, "redirect"), (401, "401"), (422, "422")]
)
def test_credentials_follow_no_redirect_and_enter_no_error(
    server, command, monkeypatch, setting, status, cause
):
    monkeypatch.setenv("RUN_LEDGER_AIRFLOW_USERNAME", "me" if setting == "PASSWORD" else "")
    monkeypatch.setenv(f"RUN_LEDGER_AIRFLOW_{setting}", "hunter2")
    server.answers = [(status, {"input": "hunter2"})]

    said = command("import", "airflow", "--url", server.url, status=1)

    assert cause in said
    assert "hunter2" not in said
    assert len(server.asked) == 1


def test_credentials_are_refused_in_a_url_and_in_clear_beyond_this_machine(server, command, monkeypatch):
    said = command("import", "airflow", "--url", server.url.replace("//", "//me:hunter2@"), status=1)
    assert ("takes no credentials" in said, "hunter2" in said, server.asked) == (True, False, [])

    monkeypatch.setenv("RUN_LEDGER_AIRFLOW_TOKEN", "hunter2")
    with pytest.raises(SetupError, match="in clear"):
        AirflowApi("http://airflow.invalid")  # Making one connects to nothing.


def test_an_expired_token_is_replaced_and_a_listing_without_cursors_goes_by_offset(server, monkeypatch):
    monkeypatch.setenv("RUN_LEDGER_AIRFLOW_USERNAME", "me")
    server.answers = [
        (201, {"access_token": "first"}),
        (200, {"dags": [1, 2], "total_entries": 3}),
        (401, {}),
        (201, {"access_token": "second"}),
        (200, {"dags": [3], "total_entries": 3}),
    ]

    assert list(AirflowApi(server.url).pages("dags", "dags")) == [[1, 2], [3]]
    assert server.asked[-1][1:] == ({"limit": "100", "offset": "2"}, "Bearer second")


def test_only_a_complete_reading_moves_on_to_what_has_changed_since(server, client):
    history = AirflowHistory(AirflowApi(server.url), client)
    no_dags, page = (200, {"dags": [], "total_entries": 0}), {"dag_runs": [], "next_cursor": None}
    server.answers = [no_dags, (200, page | {"next_cursor": "more"}), (503, {}), *[no_dags, (200, page)] * 2]

    with pytest.raises(SourceUnavailable):
        list(history.read())
    list(history.read())
    list(history.read())

    narrowed = ["updated_at_gte" in query for path, query, _ in server.asked if path.endswith("dagRuns")]
    assert narrowed == [False, False, False, True]


def test_a_dag_whose_zone_is_named_nowhere_waits_for_one_and_is_not_put_in_utc(server, command, client, name):
    at_night = {"dag_runs": [dag_run(name, 2, logical_date="2026-03-01T17:00:00Z")], "next_cursor": None}
    details = {"timetable_summary": "0 0 * * *", "timezone": "UTC", "start_date": None}
    server.answers = [(200, details), (200, at_night), (403, {}), (200, at_night), *NO_TASKS_OR_MARKS] * 2
    importing = ("import", "airflow", "--url", server.url, "--dag-id", name)

    assert "Name its zone with --timezone" in command(*importing, status=1)
    assert "not a time zone" in command(*importing, "--timezone", "Jakarta", status=1)
    command(*importing, "--timezone", "Europe/Paris", "--timezone", "Asia/Jakarta")

    assert client.get_pipeline(name).timezone == "Asia/Jakarta"


def test_a_user_who_may_not_read_logs_is_warned_and_gets_an_unknown_version_for_kept_tasks(
    server, client, name
):
    client.report_runs([], definitions=[to_definition(name, "@daily", "UTC", None)])
    run = dag_run(name, 2, bundle_version="fix")
    kept = RAN | {"dag_id": name, "dag_run_id": "run 2", "task_id": "load", "try_number": 1, "map_index": -1}
    kept |= {"queued_when": "2026-03-01T00:00:00Z", "dag_version": {"bundle_version": "overwritten"}}
    server.answers = [
        (200, {"dag_runs": [run], "next_cursor": None}),
        (200, {"task_instances": [kept], "total_entries": 1}),
        *[(403, {})] * 2,
    ]

    [batch] = AirflowHistory(AirflowApi(server.url), client, [name]).read()

    assert (batch.runs[0].wrote, batch.runs[0].also_ran) == ("part", ["unknown"])
    assert "audit log" in batch.warnings[0]


@pytest.mark.parametrize(("failed_try", "wrote"), [(2, "part"), (1, None)], ids=["marked", "retried"])
def test_a_try_that_failed_and_is_now_a_success_was_marked(server, client, name, failed_try, wrote):
    client.report_runs([], definitions=[to_definition(name, "@daily", "UTC", None)])
    task = {"dag_id": name, "task_id": "load", "map_index": -1}
    failure = {"event": "failed", "run_id": "run 2", "try_number": failed_try, "when": "2026-04-02T00:00:00Z"}
    server.answers = [
        (200, {"dag_runs": [dag_run(name, 2)], "next_cursor": None}),
        (
            200,
            {"task_instances": [RAN | task | {"dag_run_id": "run 2", "try_number": 2}], "total_entries": 1},
        ),
        (200, {"event_logs": [task | failure], "total_entries": 1}),
    ]

    [batch] = AirflowHistory(AirflowApi(server.url), client, [name]).read()

    assert batch.runs[0].wrote == wrote


@pytest.mark.parametrize(
    ("tasks", "ended", "wrote"),
    [
        ([RAN, RAN | {"state": "skipped"}], "00:10", None),
        ([RAN, RAN | {"state": "failed"}], "00:10", "part"),
        ([RAN | {"state": "skipped"}], "00:10", "part"),
        ([RAN | {"queued_when": None, "duration": 0}], "00:10", "part"),
        ([RAN | {"queued_when": None, "duration": 0, "operator": "EmptyOperator"}], "00:10", None),
        ([], "00:00", "nothing"),
        ([], "00:10", None),
    ],
)
def test_a_successful_runs_tasks_say_how_much_it_wrote(tasks, ended, wrote):
    run = dag_run("orders", 2, end_date=f"2026-03-02T{ended}:01Z")

    assert to_report(run, tasks, empty_interval_starts=False).wrote == wrote


def test_runs_that_never_started_or_are_refused_leave_the_rest_as_they_are(client, name):
    importer = Importer(client)

    importer.send(
        batch_of(
            name,
            dag_run(name, 2),
            dag_run(name, 3, data_interval_end="2026-01-01T00:00:00Z"),
            dag_run(name, 4, state="queued", start_date=None),
            dag_run(name, 5, state="failed", start_date=None),
            dag_run(name, 6),
        )
    )

    assert [row.status for row in client.list_partitions(name)] == [
        "succeeded",
        *["missing"] * 3,
        "succeeded",
    ]
    assert (importer.summary.created, importer.summary.refused) == (3, 1)
    assert "run 3" in importer.summary.refusals[0]


def test_the_listener_never_waits_for_a_frozen_sender_and_replaces_a_dead_one(
    common_site, client, name, monkeypatch
):
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", common_site.address)
    pipe = SenderPipe()
    pipe.send(Batch())
    try:
        pipe.sender.send_signal(signal.SIGSTOP)
        with pytest.raises(BlockingIOError):
            list(map(pipe.send, [batch_of(name, dag_run(name, 2))] * 100_000))
        pipe.sender.kill()
        pipe.sender.wait()

        pipe.send(batch_of(name, dag_run(name, 3)))

        eventually(lambda: name in [pipeline.name for pipeline in client.list_pipelines()])
        assert [run.logical_date.day for run in eventually(lambda: list(client.list_runs(name)))] == [2]
    finally:
        pipe.sender.kill()
        pipe.sender.wait()
