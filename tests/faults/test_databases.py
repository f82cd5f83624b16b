"""A database that crashes, fills up or is cut off, under a ledger that stays up."""

import subprocess
from contextlib import ExitStack

import pytest

from tests.faults.disk import PostgresOnDisk, SmallDisk
from tests.faults.load import Load, verify
from tests.faults.proxy import Proxy
from tests.faults.standby import failures, said
from tests.support.postgres import Postgres, find_postgres
from tests.support.processes import RUN_LEDGER, Site, eventually, is_listening

needs_postgres = pytest.mark.skipif(not find_postgres(), reason="PostgreSQL is not installed")


@needs_postgres
def test_a_postgres_crash_loses_nothing_and_the_ledger_goes_on_by_itself(tmp_path):
    with Postgres() as postgres, Site(tmp_path, postgres.create_database()) as site:
        ledger = site.serve()
        with Load(site) as load:
            postgres.crash()
            postgres.start()
            load.goes_on()
            load.finish()
        assert said(ledger).count("active") >= 2
        verify(site)


def test_cut_connections_and_lost_answers_repeat_nothing(each_site, request):
    site, url = each_site, each_site.database_url
    with ExitStack() as stack:
        front = stack.enter_context(Proxy(int(site.address.rpartition(":")[2])))
        site.env["RUN_LEDGER_ADDRESS"] = f"127.0.0.1:{front.port}"
        cuts = [(front, b""), (front, b"minutes"), (front, b"")]
        if url.startswith("postgresql"):
            port = request.getfixturevalue("postgres").port
            back = stack.enter_context(Proxy(port))
            site.database_url = url.replace(f":{port}/", f":{back.port}/")
            # These commits are made, and the ledger never learns it.
            cuts += [(back, b"backfill_created"), (back, b"attempt_started"), (back, b"attempt_ended")]
        site.serve()
        with Load(site) as load:
            for proxy, asked in cuts:
                proxy.lose_an_answer(asked)
                load.goes_on()
            load.finish()
        verify(site)


def test_a_full_disk_under_sqlite_stops_the_work_until_there_is_room(tmp_path):
    with SmallDisk(tmp_path / "disk") as disk, Site(tmp_path, f"sqlite:///{disk.folder}/ledger.db") as site:
        command, log = [*disk.enter, RUN_LEDGER], tmp_path / "ledger.log"
        with log.open("wb") as output:
            serve = ["serve", "--db", site.database_url, "--listen", site.address]
            ledger = subprocess.Popen([*command, *serve], env=site.env, stderr=output, stdout=output)
        try:
            eventually(lambda: is_listening(site.address))
            with Load(site) as load:
                disk.fill()
                eventually(lambda: "disk is full" in log.read_text() or ledger.poll() is not None)
                disk.free()
                assert ledger.poll() is None, log.read_text()
                load.goes_on()
                load.finish()
            subprocess.run([*command, "db", "verify", "--db", site.database_url], env=site.env, check=True)
        finally:
            ledger.kill()
            ledger.wait()


@needs_postgres
def test_a_full_disk_under_postgres_stops_the_work_until_there_is_room(tmp_path):
    with (
        SmallDisk(tmp_path / "disk") as disk,
        PostgresOnDisk(disk) as postgres,
        Site(tmp_path, postgres.create_database()) as site,
    ):
        ledger = site.serve()
        with Load(site) as load:
            disk.fill()
            eventually(lambda: failures(said(ledger)))
            disk.free()
            load.goes_on()
            load.finish()
        assert "No space left" in ledger.log.read_text()
        verify(site)
