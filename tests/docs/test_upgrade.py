"""The changelog's steps upgrade a real 0.1.0 ledger, while its 0.1.0 worker is in the middle of a job."""

import os
from contextlib import contextmanager

import pytest

from tests.docs.first_release import unpack
from tests.docs.pages import blocks
from tests.support.processes import eventually

PIPELINES = """
[pipelines.orders]
schedule = "@daily"
end_date = 2026-03-31
idempotent = true
max_active_runs = 1
command = '''
echo {{ ds }} >> started
while [ {{ ds }} = 2026-03-02 ] && [ ! -e go ]; do sleep 0.02; done
echo loaded {{ ds }}
'''
"""
DAYS = ["2026-03-01", "2026-03-02", "2026-03-03"]


@pytest.fixture
def site(each_site):
    return each_site


@pytest.fixture(scope="module")
def old_packages(tmp_path_factory):
    """A PYTHONPATH under which `run-ledger` is release 0.1.0, on today's dependencies."""
    folder = unpack(tmp_path_factory.mktemp("release"), "clients", "services")
    return os.pathsep.join(map(str, folder.glob("*/*/src")))


def test_a_ledger_is_upgraded_under_its_running_worker(site, reader, old_packages, request):
    @contextmanager
    def old_release():
        site.env["PYTHONPATH"] = old_packages
        yield
        del site.env["PYTHONPATH"]

    checkpoint, back_up_sqlite, back_up_postgres, upgrade, sync = (text for _, text in blocks("CHANGELOG.md"))
    started = site.write("started", "")
    site.write("pipelines.toml", PIPELINES)
    reader.run("git init -q && git add pipelines.toml && git commit -qm 'Load orders' && git tag bug")
    reader.run(f"export RUN_LEDGER_DB={site.database_url} PYTHONPATH={old_packages}")

    with old_release():
        assert "No such command" in site.run("repair", status=2).stderr
        ledger = site.serve()
        site.run("pipelines", "apply", "pipelines.toml")
        worker = site.start("worker", "pipelines.toml")
        site.run("backfill", "create", "orders", "--from-date", DAYS[0], "--to-date", DAYS[-1])
    eventually(lambda: started.read_text().split() == DAYS[:2])

    reader.run(checkpoint)
    ledger.terminate()
    assert ledger.wait() == 0
    if site.database_url.startswith("sqlite"):
        reader.run(back_up_sqlite)
        backup = "before-upgrade.db"
    else:
        postgres = request.getfixturevalue("postgres")
        backup = postgres.create_database()
        reader.run(f"PATH={postgres.programs}:$PATH")
        reader.run(back_up_postgres.replace("-h db -U ledger", site.database_url))
        reader.run(f"pg_restore --dbname {backup} before-upgrade.dump")

    reader.run("unset PYTHONPATH")
    assert "db upgrade" in reader.run("run-ledger serve", status=1)
    assert "holds" in reader.run(upgrade)
    site.serve()
    assert "unchanged" in reader.run(sync)

    # The job that was running ends on its first attempt, and the old worker goes on to the next.
    site.write("go", "")
    with old_release():
        site.run("backfill", "wait", 1)
        assert [(run["state"], run["attempt"]) for run in site.json("runs", "list")] == [("succeeded", 1)] * 3
    assert started.read_text().split() == DAYS
    assert [site.run("runs", "logs", run).stdout for run in (1, 2, 3)] == [f"loaded {day}\n" for day in DAYS]

    # What 0.1.0 wrote can be repaired by commit, and still on the old worker.
    site.write("pipelines.toml", PIPELINES.replace("echo loaded", "echo fixed"))
    reader.run("git commit -qam 'Fix the load'")
    repaired = reader.run("run-ledger repair orders --introduced bug --fixed HEAD --reason wrong --wait")
    assert "3 of 3 partitions rerun" in repaired
    assert started.read_text().split() == DAYS * 2
    assert worker.poll() is None
    site.run("db", "verify", "--db", site.database_url, "--checkpoint", "before-upgrade.checkpoint")

    # The backup is the way back.
    with old_release():
        site.run("db", "verify", "--db", backup, "--checkpoint", "before-upgrade.checkpoint")
        assert "newer" in site.run("db", "verify", "--db", site.database_url, status=1).stderr
