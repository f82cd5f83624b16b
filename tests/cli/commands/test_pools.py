"""Pools from a file to real jobs."""

from pathlib import Path

import pytest

from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.versioning.python_text import split_python_file
from tests.support.processes import eventually

MARCH = ("--from-date", "2026-03-01", "--to-date", "2026-03-04")
# A job fails if another is under way.
TOML = """
[pools]
warehouse = 1
""" + "".join(
    f"""
[pipelines.{name}]
schedule = "@daily"
command = "mkdir busy && sleep 0.05 && rmdir busy"
pool = "warehouse"
"""
    for name in ("orders", "clicks")
)
PYTHON = """
from run_ledger_worker import pipeline, pool

warehouse = pool("warehouse", 4)
pool("api", limit=4)

@pipeline(schedule="@daily", pool=[warehouse, "api"])
def orders(run): ...
"""


def test_two_workers_keep_to_one_limit_and_their_file_does_not_undo_a_live_change(site):
    site.write("pipelines.toml", TOML)
    site.serve()
    assert "created  pool warehouse" in site.run("pipelines", "apply", "pipelines.toml").stdout
    site.run("pools", "set", "warehouse", "0", "--reason", "maintenance")
    plan = site.run("backfill", "create", "orders", *MARCH, "--dry-run").stdout
    assert "unknown while pool warehouse is stopped" in plan
    for name in ("orders", "clicks"):
        site.run("backfill", "create", name, *MARCH)
        site.start("worker", "pipelines.toml", "--slots", "4")
    eventually(lambda: len(site.json("workers", "list")) == 2)
    [pool] = site.json("pools", "list")
    assert (pool["limit"], pool["running"], pool["waiting"]) == (0, 0, 8)
    assert "pool warehouse, whose limit is 0" in site.run("runs", "why", "1").stdout

    site.run("pools", "set", "warehouse", "1")
    assert [site.json("backfill", "wait", number)["counts"]["succeeded"] for number in "12"] == [4, 4]


def test_run_keeps_to_a_pool_and_needs_a_person_when_it_is_stopped(site):
    site.write("pipelines.toml", TOML)
    db = ("--db", "local.db")
    site.run("run", "pipelines.toml", "orders", *MARCH, "--dry-run", *db)
    done = site.run("run", "pipelines.toml", "orders", *MARCH, "--slots", "4", *db)
    assert "pool warehouse leaves only 1" in done.stderr
    site.run("pools", "set", "warehouse", "0", *db)
    held = site.run("run", "pipelines.toml", "clicks", *MARCH, *db, status=3)
    assert "run-ledger pools set warehouse 1" in held.stdout


def test_a_file_of_pools_alone_can_be_applied(site):
    site.write("pools.toml", "[pools]\nwarehouse = 4")
    site.serve()
    site.run("pipelines", "apply", "pools.toml")
    assert site.run("pools", "list").stdout.splitlines()[1].split()[:4] == ["warehouse", "4", "0", "0"]
    assert "has no pipeline" in site.run("worker", "pools.toml", status=1).stderr


@pytest.mark.parametrize(
    "pools", ["pools = 4", "pools.a = true", "pools.a = -1", 'pools.a = "4"', "pools.a.slots = 4"]
)
def test_a_limit_that_is_no_count_is_refused(cli, pools):
    Path("pools.toml").write_text(pools)
    assert "should be" in cli.run("pipelines", "apply", "pools.toml", status=1).stderr


def test_a_python_file_declares_pools_and_their_limits_are_no_part_of_its_code(tmp_path):
    def load(text):
        (tmp_path / "pooled.py").write_text(text)
        return load_pipelines(tmp_path / "pooled.py")

    before, after = load(PYTHON), load(PYTHON.replace("4", "8"))
    assert (before.pools, after.pools) == ({"warehouse": 4, "api": 4}, {"warehouse": 8, "api": 8})
    assert after.definitions[0].pools == ["api", "warehouse"]
    assert split_python_file(before) == split_python_file(after)
