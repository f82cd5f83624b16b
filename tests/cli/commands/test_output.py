"""What commands print, for people and for programs."""

import csv
import io
import json
import re
from pathlib import Path

import click
import pytest

from run_ledger_cli import main
from tests.support.processes import eventually

PIPELINES = r"""
[pipelines.orders]
schedule = "@daily"
timezone = "Asia/Ho_Chi_Minh"
idempotent = true
command = '''printf 'day {{ ds }} \033]0;title\007\n'; [ {{ ds }} != 2026-03-02 ]'''

[pipelines.staged]
schedule = "@daily"
tasks.first = { command = "true" }
tasks.second = { command = "true", after = ["first"] }

[pipelines.noted]
schedule = "@daily"
command = "true"
"""
UNSTAFFED = '[pipelines.{}]\nschedule = "@hourly"\ntimezone = "America/New_York"\ncommand = "true"'
COMMIT = "0123456789abcdef0123456789abcdef01234567"


def march(first, last):
    return "--from-date", f"2026-03-{first:02}", "--to-date", f"2026-03-{last:02}"


def has(record, names):
    return set(names.split()) <= set(record)


@pytest.fixture(scope="module")
def worker(common_site):
    process = common_site.start("worker", common_site.write("jobs.toml", PIPELINES), "--code-version", COMMIT)
    eventually(lambda: common_site.json("workers", "list"))
    yield
    process.terminate()
    process.wait()


def define(cli, name):
    Path("hourly.toml").write_text(UNSTAFFED.format(name))
    assert cli.text("pipelines", "apply", "hourly.toml", "--dry-run").startswith(f"created {name}")
    assert cli.json("pipelines", "apply", "hourly.toml")[0]["action"] == "created"
    cli.run("pipelines", "pause", name)


def test_a_backfill_with_a_failure_reads_well_and_has_the_promised_json(served, worker):
    failed = served.json("backfill", "create", "orders", *march(1, 3), "--param", "a=1", "--wait", status=1)
    assert {key: failed[key] for key in ("pipeline", "state", "total", "counts", "skipped", "params")} == {
        "pipeline": "orders",
        "state": "failed",
        "total": 3,
        "counts": {"queued": 0, "running": 0, "succeeded": 2, "failed": 1, "cancelled": 0},
        "skipped": 0,
        "params": {"a": "1"},
    }
    shown = served.text("backfill", "show", failed["id"])
    assert "Range 2026-03-01 to 2026-03-03 (Asia/Ho_Chi_Minh)" in shown
    assert "failed for 2026-03-02: exit code 1\n│ day 2026-03-02 \\x1b]0;title\\x07" in shown

    runs = served.json("runs", "list", "orders", "--backfill", failed["id"])
    assert has(runs[0], "id name pipeline type state logical_date interval_start interval_end run_after")
    assert has(runs[0], "started_at ended_at attempt code_version backfill_id supersedes")
    assert (runs[0]["logical_date"], runs[0]["code_version"]) == ("2026-03-01T00:00:00+07:00", COMMIT)
    assert served.text("runs", "logs", runs[1]["id"]) == "day 2026-03-02 \\x1b]0;title\\x07"
    assert served.json("runs", "logs", runs[1]["id"])["text"] == "day 2026-03-02 \x1b]0;title\x07\n"

    partitions = served.json("partitions", "list", "orders", *march(1, 4))
    assert has(partitions[0], "logical_date status code_version run_id last_success stale tainted")
    assert [each["status"] for each in partitions] == ["succeeded", "failed", "succeeded", "missing"]
    assert "2026-03-01 succeeded 0123456789ab " in served.text("partitions", "list", "orders")
    assert "2026 Mar ■ ✗ ■ ·\n" in served.text("partitions", "list", "orders", *march(1, 4), "--calendar")

    [row] = served.json("audit", "orders", "--outcome", "failed", "--code-version", "0123456789ab")
    assert has(row, "logical_date run_id type backfill_id attempt outcome current code_version worker")
    assert has(row, "requested_by reason forced started_at ended_at")
    assert (row["run_id"], row["current"]) == (runs[1]["id"], False)
    assert served.json("audit", "orders", "--as-of", "2020-01-01") == []

    plan = served.json("backfill", "create", "orders", *march(3, 4), "--run-backwards", "--dry-run")
    assert [(row["logical_date"][:10], row["action"], row["reason"]) for row in plan] == [
        ("2026-03-04", "run", None),
        ("2026-03-03", "skip", "already_exists"),
    ]
    airflow = ["--dag-id", "orders", "--start-date", "20260301", "--end-date", "2026/03/03"]
    assert served.json("backfill", "create", *airflow, "--wait")["id"] is None
    assert "--reprocess-behavior" in served.text("backfill", "create", *airflow)

    revoke = ["code", "revoke", "0123456789ab", "--pipeline", "orders", "--reason", "wrong"]
    assert "would taint 3 partitions" in served.text(*revoke, "--dry-run")
    served.run(*revoke)
    assert "orders: wrong" in served.text("code", "list", "orders")
    assert served.json("code", "restore", "0123456789ab") == {"version": COMMIT}
    assert served.json("partitions", "invalidate", "orders", *march(1, 1))["partitions"] == 1
    assert served.json("runs", "purge-logs", "orders") == {"attempts": 3}


def test_stages_wait_for_approval_and_a_run_tells_its_story(served, worker):
    waiting = served.json(
        "backfill", "create", "staged", *march(1, 3), "--stages", 1, "--approve", "--wait", status=3
    )
    assert waiting["state"] == "awaiting_approval"
    shown = served.text("backfill", "wait", waiting["id"], status=3)
    assert "Stage 1 of 2" in shown
    assert f"backfill approve {waiting['id']}" in shown
    served.run("backfill", "approve", waiting["id"])
    assert "3 succeeded" in served.text("backfill", "wait", waiting["id"])

    [run] = served.json("runs", "list", "staged", "--limit", 1)
    story = served.text("runs", "show", run["id"])
    steps = ["Queued", "Attempt 1 started", "Task first succeeded", "Task second succeeded", "Succeeded"]
    assert re.search(".*".join(steps), story, re.DOTALL), story


def test_users_text_stays_text_in_every_format(served, worker):
    reason = "=HYPERLINK(1)\x1b[2J\nđơn"
    created = served.json("backfill", "create", "noted", *march(1, 1), "--reason", reason, "--wait")
    assert created["reason"] == reason
    [run] = served.json("runs", "list", "noted")
    for command in (
        ["audit", "noted"],
        ["backfill", "list", "noted"],
        ["backfill", "show", created["id"]],
        ["runs", "show", run["id"]],
        ["events", "list", "--pipeline", "noted"],
    ):
        assert "=HYPERLINK(1)\\x1b[2J\\nđơn" in served.text(*command)
        for output in ("json", "csv"):
            assert "\x1b" not in served.text(*command, "-o", output)
    [row] = csv.DictReader(io.StringIO(served.run("audit", "noted", "-o", "csv").stdout))
    assert row["reason"].startswith("'=HYPERLINK")


def test_a_large_plan_fits_a_screen_and_queued_runs_say_what_holds_them(served):
    define(served, "hourly")
    two_years = ["hourly", "--from-date", "2024-01-01", "--to-date", "2025-12-31", "--stages", "1,3,7"]
    plan = served.text("backfill", "create", *two_years, "--dry-run")
    assert "17,544 runs" in plan
    assert "2024-01-01 00:00-05:00 to 2025-12-31 23:00-05:00" in plan
    assert "1, 3, 7, 17533" in plan
    assert len(plan.splitlines()) < 15

    backfill = served.json("backfill", "create", *two_years)["id"]
    table = served.text("runs", "list", "--backfill", backfill).splitlines()
    assert len(table) == 1 + 17_544
    first = table[1].split()[0]
    assert "worker" in served.text("runs", "why", first)
    assert served.json("runs", "why", first)["hold"]["kind"] == "no_worker"
    assert "--rate 60/hour" in served.text("backfill", "update", backfill, "--rate", "60/hour")
    assert served.json("backfill", "pause", backfill)["state"] == "paused"
    assert served.json("backfill", "resume", backfill)["state"] == "running"
    served.run("backfill", "cancel", backfill)
    served.run("backfill", "wait", backfill, status=1)


def test_events_are_followed_a_line_at_a_time(served, common_site):
    define(served, "followed")
    follower = common_site.start("events", "list", "--pipeline", "followed", "--follow", "-o", "json")
    eventually(lambda: "pipeline_paused" in follower.log.read_text())
    run = served.json("runs", "trigger", "followed", "--no-partition", "--dag-run-conf", '{"n": 1}')
    eventually(lambda: "run_created" in follower.log.read_text())
    follower.terminate()
    event = json.loads(follower.log.read_text().splitlines()[-1])
    assert has(event, "position time type actor")
    assert (event["run_id"], event["details"]["params"]) == (run["id"], {"n": 1})
    assert served.json("runs", "cancel", run["id"])["state"] == "cancelled"


def test_a_schedule_is_previewed_with_no_server(cli):
    preview = ["schedule", "preview", "0 2 * * *", "--timezone", "America/New_York"]
    days = ["--from-date", "2024-03-09", "--to-date", "2024-03-10"]
    assert [(row["start"], row["end"]) for row in cli.json(*preview, *days)] == [
        ("2024-03-09T02:00:00-05:00", "2024-03-10T03:00:00-04:00"),
        ("2024-03-10T03:00:00-04:00", "2024-03-11T02:00:00-04:00"),
    ]
    assert "Mon 2024-03-11 04:00-04:00 2024-03-10 03:00-04:00" in cli.text(*preview, *days, "--delay", "2h")


def test_the_first_token_checkpoints_and_backups_need_no_server(cli, site, monkeypatch):
    monkeypatch.setenv("RUN_LEDGER_DB", site.database_url)
    cli.run("db", "upgrade")
    [secret] = cli.run("tokens", "create", "root", "--role", "admin").stdout.split()
    assert cli.json("db", "rebuild") == {"events": 1}
    assert cli.json("db", "backup", "early.db") == {"events": 1}

    site.serve()
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", site.address)
    assert cli.run("tokens", "list", status=1).stderr.startswith("Unauthenticated")
    monkeypatch.setenv("RUN_LEDGER_TOKEN", secret)
    cli.run("tokens", "create", "viewer", "--role", "reader", "--pipeline", "orders")
    cli.run("tokens", "revoke", "viewer")
    assert "viewer reader revoked" in cli.text("tokens", "list")

    for output in ("table", "json", "csv"):
        Path("kept").write_text(cli.run("checkpoint", "-o", output).stdout)
        assert "position 3 holds" in cli.text("db", "verify", "--checkpoint", "kept")
    cli.run("db", "verify", "--checkpoint", "kept", "--db", "early.db", status=1)
    Path("kept").write_text("")
    assert "no checkpoint" in cli.run("db", "verify", "--checkpoint", "kept", status=1).stderr


def test_every_command_has_help_and_is_in_the_manual(cli):
    manual = (Path(__file__).parents[3] / "docs/reference/cli.md").read_text()
    for name in main.cli.list_commands(None):
        command = main.cli.get_command(None, name)
        assert f"`{name}" in manual
        for subcommand in command.commands if isinstance(command, click.Group) else []:
            assert "Usage" in cli.text(name, subcommand, "--help")
            assert re.search(rf"`{name} .*\b{subcommand}\b", manual), f"{name} {subcommand}"


def test_airflows_unpause_resumes(served, tmp_path):
    (tmp_path / "napping.toml").write_text('[pipelines.napping]\nschedule = "@yearly"\ncommand = "true"')
    served.run("pipelines", "apply", "napping.toml")
    assert served.json("pipelines", "pause", "napping")["paused"]
    assert not served.json("pipelines", "unpause", "napping")["paused"]
