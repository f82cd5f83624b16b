"""Signals to a real ledger under load, and starts that must be refused."""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import psutil

from run_ledger import Client
from run_ledger_server import maintenance
from tests.faults.load import Load, verify
from tests.support.processes import eventually, free_port

_POSITIONS = "SELECT (SELECT max(position) FROM events) - position FROM progress"


def sql(request, url, statement):
    if url.startswith("postgresql"):
        return request.getfixturevalue("postgres").sql(url, statement).strip()
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)) as connection:
        return "\n".join(str(value) for (value,) in connection.execute(statement))


def test_a_ledger_that_is_killed_frozen_or_drained_loses_nothing_and_repeats_nothing(each_site, request):
    ledger = each_site.serve()
    with Load(each_site) as load:
        for _ in range(2):
            ledger.kill()
            ledger.wait()
            ledger = each_site.serve()
            load.goes_on()

        ledger.send_signal(signal.SIGSTOP)
        eventually(lambda: psutil.Process(ledger.pid).status() == psutil.STATUS_STOPPED)
        verify(each_site)  # Whatever it was in the middle of, the database is whole.
        ledger.send_signal(signal.SIGCONT)
        load.goes_on()

        ledger.terminate()
        assert ledger.wait() == 0
        assert "Traceback" not in ledger.log.read_text()
        assert sql(request, each_site.database_url, _POSITIONS) == "0", (
            "the projections are level with the log"
        )
        each_site.serve()
        load.goes_on()
        load.finish()
    verify(each_site)


def test_a_second_ledger_on_one_sqlite_file_is_refused_and_the_first_goes_on(site):
    site.serve()
    link = site.folder / "another-name.db"
    link.symlink_to(site.database_url.removeprefix("sqlite:///"))
    second = site.run("serve", "--db", f"sqlite:///{link}", "--listen", f"127.0.0.1:{free_port()}", status=1)
    assert "another run-ledger is writing" in second.stderr
    with Client(site.address) as client:
        assert client.get_checkpoint().position == 0


def test_a_database_from_a_newer_version_is_refused_untouched(each_site, request):
    url = each_site.database_url
    maintenance.upgrade(url, lambda *_: None)
    sql(request, url, "UPDATE run_ledger_version SET version_num = '9999'")

    def contents():
        if url.startswith("sqlite"):
            return Path(url.removeprefix("sqlite:///")).read_bytes()
        dump = request.getfixturevalue("postgres").run("pg_dump", url)
        return [line for line in dump.splitlines() if not line.startswith("\\")]  # These hold a random key.

    before = contents()
    assert (
        "newer run-ledger"
        in each_site.run("serve", "--db", url, "--listen", each_site.address, status=1).stderr
    )
    assert contents() == before
