"""`run-ledger record`, around real commands."""

import signal

import pytest

from tests.support.processes import eventually

DAY = ("--logical-date", "2026-03-01", "--schedule", "@daily", "--code-version", "v1")


@pytest.fixture
def shell(site, common_site):
    site.env |= {"RUN_LEDGER_ADDRESS": common_site.address, "XDG_STATE_HOME": str(site.folder)}
    return site


def outcome(client, name):
    [run] = client.list_runs(name)
    return run.state, client.get_run(run.id).attempts[0].error


def test_the_commands_words_and_output_pass_through_and_its_partition_is_written(shell, client, name):
    script = 'printf "%s|" "$@"; echo warned >&2'

    done = shell.run(
        "record",
        name,
        *DAY,
        "--key",
        "acme",
        "--",
        "sh",
        "-c",
        script,
        "sh",
        "--key",
        "$a b",
        "--key",
        "",
        "-h",
    )

    assert (done.stdout, done.stderr) == ("--key|$a b|--key||-h|", "warned\n")
    [row] = client.list_partitions(name)
    assert (row.key, row.logical_date.day, row.status, row.code_version) == ("acme", 1, "succeeded", "v1")


@pytest.mark.parametrize(
    ("words", "status"),
    [(("sh", "-c", "exit 7"), 7), (("sh", "-c", "kill -KILL $$"), 137), (("./absent",), 127)],
)
def test_a_failure_keeps_its_exit_code(shell, client, name, words, status):
    shell.run("record", name, *DAY, "--", *words, status=status)

    assert outcome(client, name) == ("failed", f"exit code {status}")


def test_a_command_that_is_stopped_has_not_succeeded_even_if_it_exits_with_zero(shell, client, name):
    script = "trap 'exit 0' TERM; echo ready; while :; do sleep 0.05; done"
    recording = shell.start("record", name, *DAY, "--", "sh", "-c", script)
    eventually(lambda: "ready" in recording.log.read_text())

    recording.send_signal(signal.SIGTERM)

    assert recording.wait() == 0
    assert outcome(client, name) == ("cancelled", "stopped by SIGTERM")


@pytest.mark.parametrize(("options", "status"), [((), 1), ((*DAY, "--key", ""), 2)])
def test_a_refusal_comes_before_the_command_runs(shell, name, options, status):
    assert shell.run("record", name, *options, "--", "echo", "ran", status=status).stdout == ""


def test_an_absent_ledger_stops_nothing_and_hears_of_the_run_later(site):
    site.env["XDG_STATE_HOME"] = str(site.folder)

    assert site.run("record", "orders", *DAY, "--", "echo", "ran").stdout == "ran\n"
    site.serve()
    site.run("record", "orders", "--logical-date", "2026-03-02", "--schedule", "@daily", "--", "true")

    assert [row["status"] for row in site.json("partitions", "list", "orders")] == ["succeeded"] * 2
