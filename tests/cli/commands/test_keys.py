"""Keys on the command line."""

import csv
import io
import shlex

import pytest

from run_ledger_cli.output.table import IfAny, print_table

DAYS = ["--from-date", "2026-03-01", "--to-date", "2026-03-03"]
ODD = ["=1+1", "Initech, Inc.", "it's $HOME"]


@pytest.fixture
def sales(served, tmp_path, request):
    name = request.node.name[-40:].strip("_")
    (tmp_path / "p.toml").write_text(
        f'[pipelines.{name}]\nschedule = "@daily"\nkeys = "dynamic"\ncommand = "true"'
    )
    served.run("pipelines", "apply", "p.toml")
    return name


def test_the_backfill_that_adding_keys_prints_runs_as_it_is(served, sales, tmp_path):
    served.run("keys", "add", sales, "other")
    (tmp_path / "keys.txt").write_bytes("\r\n".join([*ODD[1:], ""]).encode("utf-8-sig"))
    added = served.run("keys", "add", sales, ODD[0], "--from-file", "keys.txt", "--start-date", "2026-03-01")
    rows = served.json(*shlex.split(added.stdout.splitlines()[-1])[1:], "--dry-run")
    assert sorted(row["key"] for row in rows if row["logical_date"].startswith("2026-03-01")) == ODD


def test_a_retired_key_is_listed_but_no_longer_meant(served, sales):
    served.run("keys", "add", sales, "acme", "globex")
    served.run("keys", "retire", sales, "acme")
    assert "acme retired" in served.text("keys", "list", sales)
    assert "key globex: queued" in served.text("runs", "trigger", sales, "--logical-date", "2026-03-01")


def test_the_list_of_keys_shows_successes_that_are_in_doubt(served, sales):
    served.run("keys", "add", sales, "acme")
    served.run("partitions", "mark", sales, *DAYS, "--status", "succeeded", "--reason", "loaded by hand")
    served.run("partitions", "invalidate", sales, *DAYS)
    assert "SUCCEEDED STALE" in served.text("keys", "list", sales)
    assert [(key["stale"], key["tainted"]) for key in served.json("keys", "list", sales)] == [(3, 0)]


def test_a_key_is_never_split_and_is_no_formula_in_csv(served, sales):
    served.run("keys", "add", sales, *ODD)
    served.run("backfill", "create", sales, *DAYS, "--key", ODD[0], "--key", ODD[1])
    rows = csv.DictReader(io.StringIO(served.run("runs", "list", sales, "-o", "csv").stdout))
    assert {row["key"] for row in rows} == {"'=1+1", "Initech, Inc."}
    assert len(served.json("runs", "list", sales, "--key", ODD[1])) == 3


def test_the_calendar_marks_a_day_by_its_worst_key(served, sales):
    served.run("keys", "add", sales, *(f"k{number:02}" for number in range(40)))
    served.run("partitions", "mark", sales, *DAYS, "--status", "succeeded", "--reason", "fine")
    second = ["--from-date", "2026-03-02", "--to-date", "2026-03-02"]
    served.run("partitions", "mark", sales, *second, "--key", "k17", "--status", "failed", "--reason", "bad")
    drawn = served.text("partitions", "list", sales, "--calendar", *DAYS).splitlines()
    assert (drawn[1], drawn[-1]) == ("2026 Mar ■ ✗ ■", "k17 ✗ 1 failed")
    assert len(drawn) < 10
    served.run("partitions", "list", sales, "--calendar", "--limit", "3", status=2)


def test_a_long_table_gains_its_key_column_when_a_row_first_has_one(capsys):
    print_table({"ID": str, IfAny("KEY"): lambda row: "acme" if row == 1500 else None}, range(2001))
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [line for line in lines if "ID" in line] == [["ID"], ["ID", "KEY"]]
    assert ["1500", "acme"] in lines
