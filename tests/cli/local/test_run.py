"""`run-ledger run`: one backfill with no server."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

from run_ledger import errors
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from tests.support.processes import RUN_LEDGER, eventually

THREE_DAYS = ["--from-date", "2026-03-01", "--to-date", "2026-03-03"]
DAYS = ["2026-03-01", "2026-03-02", "2026-03-03"]
CHAIN = """
[pipelines.raw]
schedule = "@daily"
idempotent = true
command = "echo raw-{{ ds }} >> started"

[pipelines.report]
schedule = "@daily"
idempotent = true
upstream = ["raw"]
command = "echo report-{{ ds }} >> started"
"""


@pytest.fixture
def started(site):
    """What jobs have noted in the file `started`."""
    path = site.write("started", "")
    return lambda: path.read_text().split()


def test_it_exits_0_only_when_the_whole_range_has_succeeded(site, started):
    job = (
        "echo {{ ds }} >> started; [ {{ ds }} != 2026-03-02 -o -e fixed ] || { echo no such table; exit 4; }"
    )
    failed = site.run("run", *THREE_DAYS, "--", job, status=1)
    assert "exit code 4" in failed.stdout
    assert "│ no such table" in failed.stdout

    site.write("fixed", "")
    assert "--force" in site.run("run", *THREE_DAYS, "--", job, status=1).stderr
    assert started() == DAYS
    site.run("run", *THREE_DAYS, "--force", "--", job)
    assert started() == [*DAYS, "2026-03-02"]

    site.run("run", *THREE_DAYS, "--", "sh", "-c", "echo other >> started")
    assert started().count("other") == 3


def test_ctrl_c_finishes_the_running_job_a_second_kills_it_and_repeating_carries_on(site, started):
    job = "echo {{ ds }} >> started; until [ -e go -o -e go-{{ ds }} ]; do sleep 0.02; done"
    command = ["run", *THREE_DAYS, "--idempotent", "--name", "gated", "--", job]

    def interrupt_once(day):
        process = site.start(*command)
        eventually(lambda: day in started())
        process.send_signal(signal.SIGINT)
        eventually(lambda: "Ctrl-C again" in process.log.read_text())
        return process

    patient = interrupt_once("2026-03-01")
    site.write("go-2026-03-01", "")
    assert patient.wait() == 130
    assert "1 succeeded, 2 queued" in patient.log.read_text()

    impatient = interrupt_once("2026-03-02")
    impatient.send_signal(signal.SIGINT)
    assert impatient.wait() == 130

    site.write("go", "")
    site.run(*command)
    assert started() == ["2026-03-01", "2026-03-02", "2026-03-02", "2026-03-03"]


def test_its_ledger_ends_with_it_even_on_sigkill(site, started):
    process = site.start("run", *THREE_DAYS, "--", "echo $$ >> started; sleep 100")
    eventually(started)
    process.kill()

    def lock_is_free():
        try:
            with EmbeddedLedger(str(site.folder / "run-ledger.db"), "RUN"):
                return True
        except errors.SetupError:
            return False

    eventually(lock_is_free)


def test_a_killed_commands_lease_is_not_waited_for_once_its_job_is_dead(site, started):
    command = ["run", *THREE_DAYS, "--idempotent", "--", "echo {{ ds }} >> started; [ -e go ] || sleep 100"]
    killed = site.start(*command)
    eventually(started)
    killed.kill()
    site.write("go", "")
    assert "Waiting" not in site.run(*command).stderr
    assert started() == [DAYS[0], *DAYS]


@pytest.mark.parametrize("earlier", ["frozen", "on another machine", "survived by its job"])
def test_a_command_that_lost_its_ledger_keeps_its_lease_while_its_job_may_run(
    site, postgres, postgres_url, started, earlier
):
    job = "echo {{ ds }} >> started; sleep 100"
    command = ["run", *THREE_DAYS, "--idempotent", "--db", postgres_url, "--", job]
    first = site.start(*command)
    eventually(started)
    first.send_signal(signal.SIGSTOP)
    descendants = psutil.Process(first.pid).children(recursive=True)
    [ledger] = [each for each in descendants if "run_ledger_cli.embedded.child" in each.cmdline()]
    ledger.kill()  # The lock is free, as after an eviction.
    if earlier == "on another machine":
        site.env["TMPDIR"] = str(site.folder)
    elif earlier == "survived by its job":
        for each in descendants:
            each.suspend()
        first.kill()

    try:
        second = site.start(*command)
        eventually(lambda: "Waiting until their leases end" in second.log.read_text() or len(started()) > 1)
    finally:
        for each in descendants:
            with suppress(psutil.NoSuchProcess):
                each.resume()
    assert started() == DAYS[:1]
    assert postgres.sql(postgres_url, "SELECT count(*) FROM events WHERE type = 'attempt_ended'") == "0\n"


def test_a_command_carries_on_once_a_lease_that_it_had_to_wait_for_has_ended(site, started):
    job = 'lease_timeout = "2s"\ncommand = "echo {{ ds }} >> started; [ -e go ] || sleep 100"'
    file = site.write("pipelines.toml", f'[pipelines.raw]\nschedule = "@daily"\nidempotent = true\n{job}')
    killed = site.start("run", file, *THREE_DAYS)
    eventually(started)
    killed.kill()
    site.write("go", "")
    site.env["TMPDIR"] = str(site.folder)  # As on another machine, nothing shows that the job is dead.
    site.run("run", file, *THREE_DAYS)
    assert started() == [DAYS[0], *DAYS]


def test_slots_are_not_capped_by_limits_that_nobody_set(site, started):
    job = "echo {{ ds }} >> started; until [ $(wc -l < started) = 18 ]; do sleep 0.1; done"
    result = site.run("run", "--from-date", "2026-03-01", "--to-date", "2026-03-18", "--slots", 18, "--", job)
    assert "18 succeeded" in result.stdout


def test_it_says_when_only_another_pipeline_can_help_and_runs_dependents_when_told(site, cli, started):
    file = site.write("pipelines.toml", CHAIN)
    held = site.json("run", file, "report", *THREE_DAYS, status=3)
    assert [hold["kind"] for hold in held["holds"]] == ["dependency"]
    cli.run("backfill", "cancel", held["id"], "--db", "run-ledger.db")

    done = site.json("run", file, "raw", *THREE_DAYS, "--downstream")
    assert [(each["pipeline"], each["state"]) for each in [done, *done["downstream"]]] == [
        ("raw", "succeeded"),
        ("report", "succeeded"),
    ]
    assert sorted(started()) == [f"{name}-{day}" for name in ("raw", "report") for day in DAYS]


def test_approval_is_asked_for_on_a_terminal_and_otherwise_ends_the_command(site, started):
    command = ["run", *THREE_DAYS, "--chunk", "1", "--approve", "--", "echo {{ ds }} >> started"]
    site.run(*command, status=3)
    assert started() == DAYS[:1]

    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    with subprocess.Popen([RUN_LEDGER, *command], cwd=site.folder, env=site.env, **streams) as process:
        os.close(terminal)
        screen = b""
        while b"[y/N]" not in screen:
            screen += os.read(keyboard, 4096)
        assert started() == DAYS[:2]
        os.write(keyboard, b"y\n")
        while b"The record" not in screen:
            screen += os.read(keyboard, 4096)
        assert process.wait() == 0
    os.close(keyboard)
    assert started() == DAYS


def test_a_dry_run_plans_with_the_file_and_the_history_and_records_nothing(site, cli, started):
    job = ["--name", "daily", "--", "echo {{ ds }} >> started"]
    assert "Plan for daily: 3 runs" in cli.text("run", *THREE_DAYS, "--dry-run", *job)
    assert not list(site.folder.glob("run-ledger.db*"))

    site.run("run", "--from-date", DAYS[1], "--to-date", DAYS[1], *job)
    before = (site.folder / "run-ledger.db").read_bytes()
    again = ["run", *THREE_DAYS, "--dry-run", "--reprocess-behavior", "completed"]
    assert cli.run(*again, *job, status=1).stderr.startswith("NotIdempotent")
    assert "of which 1 ran before" in cli.text(*again, "--idempotent", *job)
    assert (site.folder / "run-ledger.db").read_bytes() == before
    assert started() == [DAYS[1]]


def test_a_dry_run_plans_with_a_changed_file_on_postgresql_too(site, postgres_url, cli):
    db = ["--db", postgres_url]
    command = ["run", "pipelines.toml", "raw", *THREE_DAYS, *db]
    again = [*command, "--reprocess-behavior", "completed", "--dry-run"]
    site.write("pipelines.toml", CHAIN)
    assert "Plan for raw: 3 runs" in cli.text(*again)  # The database holds no ledger yet.
    site.run(*command)
    before = cli.text("checkpoint", *db)

    site.write("pipelines.toml", CHAIN.replace("idempotent = true", "idempotent = false"))
    assert cli.run(*again, status=1).stderr.startswith("NotIdempotent")
    site.write("pipelines.toml", CHAIN.replace("idempotent = true", "idempotent = true\nbatchable = true"))
    plan = cli.text(*again, "--batch-size", "3", "--downstream")
    assert "Plan for raw: 1 run over 3 partitions" in plan
    assert "Plan for report: 3 runs" in plan
    assert cli.text("checkpoint", *db) == before


def test_revoking_or_repairing_a_commit_names_its_dirty_checkouts(site, cli):
    site.write("pipelines.toml", CHAIN)
    run = ["run", "pipelines.toml", "raw", "--code-version"]
    for day, version in zip(DAYS, ["abc123", "abc123+d1"], strict=False):
        site.run(*run, version, "--from-date", day, "--to-date", day)

    database = ["--db", "run-ledger.db"]
    assert "abc123+d1" in cli.run("code", "revoke", "abc123", "--reason", "bad", *database).stderr
    assert "abc123+d1" in site.run(*run, "def456", "--produced-by", "abc123").stderr


def test_a_command_line_does_not_replace_a_files_pipeline(site, cli, started):
    file = site.write(
        "mail.toml", '[pipelines.mail]\nschedule = "@daily"\nside_effects = "email"\ncommand = "true"'
    )
    site.run("run", file, "mail", "--from-date", DAYS[0], "--to-date", DAYS[0], "--allow-side-effects")
    refused = site.run("run", *THREE_DAYS, "--name", "mail", "--", "echo {{ ds }} >> started", status=1)
    assert "run FILE mail" in refused.stderr
    assert started() == []
    assert cli.json("pipelines", "show", "mail", "--db", "run-ledger.db")["definition"]["side_effects"] == [
        "email"
    ]


def test_a_command_that_is_corrected_halfway_does_not_repeat_what_was_written(site, started):
    site.write("load.sh", '[ $1 != 2026-03-02 -o -n "$2" ] && echo $1 >> started')
    job = ["--", "sh", "load.sh", "{{ ds }}"]
    name = json.loads(site.run("run", *THREE_DAYS, "-o", "json", *job, status=1).stdout)["pipeline"]
    assert f"--name {name}" in site.run("run", *THREE_DAYS, "--force", *job, "--lenient", status=1).stderr
    site.run("run", *THREE_DAYS, "--force", "--name", name, *job, "--lenient")
    assert sorted(started()) == DAYS


def test_it_waits_for_data_and_carries_on_after_a_timeout_without_force(site, started):
    site.write(
        "p.toml",
        """
[pipelines.feed]
schedule = "@daily"
wait_for = "ls {{ ds }}.csv"
wait_every = "1s"
wait_timeout = "1s"
command = "echo {{ ds }} >> started"
""",
    )
    for day in DAYS[:2]:
        site.write(f"{day}.csv", "")
    failed = site.run("run", "p.toml", *THREE_DAYS, status=1)
    assert "wait_for did not pass within 1s" in failed.stdout
    assert "2026-03-03.csv" in failed.stdout

    site.write(f"{DAYS[2]}.csv", "")
    site.run("run", "p.toml", *THREE_DAYS)
    assert sorted(started()) == DAYS
