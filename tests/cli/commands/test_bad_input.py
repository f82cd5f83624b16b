"""Each mistake gets one clear message, and records nothing."""

import shlex

import pytest

from tests.support.processes import free_port

WEEK = "--from-date 2026-03-01 --to-date 2026-03-07"
GOOD = '[pipelines.careful]\nschedule = "@daily"\ncommand = "true"\n'


def refused(cli, line, name, cause):
    done = cli.run(*shlex.split(line), status=2 if name == "UsageError" else 1)
    assert done.stdout == ""
    assert done.stderr.startswith(f"{name}: "), done.stderr
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) <= 2
    return done.stderr


def test_bad_requests_to_a_ledger(served, tmp_path):
    (tmp_path / "good.toml").write_text(GOOD)
    (tmp_path / "cron.toml").write_text(
        GOOD.replace("careful", "never") + GOOD.replace("@daily", "61 * * * *")
    )
    (tmp_path / "key.toml").write_text(GOOD + "retrys = 2")
    served.run("pipelines", "apply", "good.toml")
    create = "backfill create careful"
    for line, name, cause in [
        ("pipelines apply cron.toml", "InvalidSchedule", "careful"),
        ("pipelines apply key.toml", "InvalidPipeline", "retries"),
        ("pipelines apply absent.toml", "InvalidPipeline", "absent.toml"),
        (f"backfill create carefull {WEEK}", "UnknownPipeline", "careful"),
        (f"{create} --from-date 01/02/2026 --to-date 2026-03-01", "InvalidDate", "ambiguous"),
        (f"{create} --from-date 2026-03-07 --to-date 2026-03-01", "InvalidRange", "2026-03-07"),
        (f"{create} {WEEK} --window night", "InvalidOptions", "night"),
        (f"{create} {WEEK} --max-active-runs 99999999999", "InvalidRequest", "99999999999"),
        (f"{create} --from-date 2026-03-01", "UsageError", "--to-date"),
        (f"{create} {WEEK} --param region", "UsageError", "NAME=VALUE"),
        (f"{create} {WEEK} --dag-run-conf [1]", "UsageError", "JSON object"),
        (f"{create} {WEEK} --dag-id other", "UsageError", "one pipeline"),
        (f"{create} {WEEK} --wait --db x.db", "UsageError", "running ledger"),
        ("backfill show 999999", "UnknownBackfill", "999999"),
        ("backfill update 1", "UsageError", "option to change"),
        ("runs show seven", "UsageError", "seven"),
        ("runs list nope -o json", "UnknownPipeline", "nope"),
        ("audit nope -o csv", "UnknownPipeline", "nope"),
        ("runs purge-logs", "UsageError", "--all"),
        ("runs purge-logs careful --before ''", "InvalidRequest", "empty filter"),
        ("code revoke v1 --reason bad --pipeline ''", "UsageError", "empty"),
        ("backfil list", "UsageError", "'backfill'"),
    ]:
        refused(served, line, name, cause)
    assert [event["type"] for event in served.json("events", "list", "--pipeline", "careful")] == [
        "pipeline_applied",
        "source_seen",
    ]
    refused(served, "pipelines show never", "UnknownPipeline", "never")


@pytest.mark.parametrize(
    ("line", "name", "cause"),
    [
        (f"run {WEEK} --schedule '0 0 31 2 *' -- true", "InvalidSchedule", "0 0 31 2 *"),
        (f"run {WEEK} --timezone Asia/Jakrta -- true", "InvalidSchedule", "Asia/Jakarta"),
        (f"run {WEEK} -- echo '{{{{ dz }}}}'", "InvalidPipeline", "dz"),
        (f"run {WEEK} --batch-size 3 -- true", "InvalidOptions", "batchable"),
        ("run --from-date 2999-01-01 --to-date 2999-01-02 -- true", "InvalidRange", "future"),
        (f"run {WEEK}", "UsageError", "--"),
        (f"run p.toml p {WEEK} --idempotent", "UsageError", "--idempotent"),
        (f"--address 127.0.0.1:1 run {WEEK} -- true", "UsageError", "--db"),
        (f"schedule preview '* * *' {WEEK}", "InvalidSchedule", "* * *"),
        ("runs list --db absent.db", "SetupError", "absent.db"),
        ("runs list --address http://127.0.0.1", "SetupError", "HOST:PORT"),
        ("db upgrade --db mysql://me:hunter2@127.0.0.1/x", "SetupError", "postgresql://"),
    ],
)
def test_bad_input_with_no_server_leaves_no_file(cli, tmp_path, line, name, cause):
    assert "hunter2" not in refused(cli, line, name, cause)
    assert not list(tmp_path.iterdir())


def test_an_absent_ledger_points_to_the_database_that_is_here(cli, tmp_path, monkeypatch):
    (tmp_path / "run-ledger.db").touch()
    monkeypatch.setenv("RUN_LEDGER_DB", "run-ledger.db")
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", f"127.0.0.1:{free_port()}")
    assert "--db run-ledger.db" in refused(cli, "runs list", "LedgerUnavailable", "nothing is listening")
