"""A real synchronous replica that goes away, and is promoted."""

import asyncio

import pytest
from structlog.testing import capture_logs

from run_ledger_server.store.backends import postgres as store
from run_ledger_server.store.backends.urls import open_database
from tests.store.direct import select
from tests.support.ledger import Ledger, november
from tests.support.postgres import Postgres, Replica, find_postgres

pytestmark = pytest.mark.skipif(not find_postgres(), reason="PostgreSQL is not installed")

WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture
def servers():
    with Postgres() as primary, Replica(primary) as replica:
        primary.configure(synchronous_standby_names="*")
        yield primary, replica


async def commit_that_waits(url, request, *, other_than=None):
    """The backend that waits for the replica. The request must not be answered before there is one."""
    while not (pids := {row["pid"] for row in await select(url, f"SELECT pid {WAITING}")} - {other_than}):
        assert not request.done(), f"it was answered without the replica: {request.result()}"
        await asyncio.sleep(0.02)
    return pids.pop()


async def test_nothing_is_acknowledged_that_a_promoted_replica_would_lack(servers):
    primary, replica = servers
    url = primary.create_database()
    database = url.rpartition("/")[2]
    # This returns once the replica has the database, which the ledger will ask it about.
    primary.sql(url, "SET synchronous_commit = remote_apply; CREATE TABLE replayed (); DROP TABLE replayed")
    # Neither of these may let a commit skip the replica, or hide that it did.
    primary.sql(url, f"ALTER DATABASE {database} SET synchronous_commit = local")
    primary.sql(url, f"ALTER DATABASE {database} SET client_min_messages = error")
    both = url.replace("@", f"@127.0.0.1:{replica.port},")
    async with Ledger(both) as ledger:
        await ledger.apply()
        replica.crash()
        request = asyncio.ensure_future(ledger.client.create_backfill("orders", **november(1, 3)))
        # Each of these leaves the commit on the primary alone, and the client asks again.
        pid = await commit_that_waits(url, request)
        for ending in ("cancel", "terminate", "cancel"):
            await select(url, f"SELECT pg_{ending}_backend({pid})")
            pid = await commit_that_waits(url, request, other_than=pid)
        assert await select(url, "SELECT 1 FROM events WHERE type = 'backfill_created'")
        assert not ledger.writer, "no read, subscription or worker is served from that commit"

        primary.crash()
        replica.start()
        replica.configure(synchronous_standby_names="")
        replica.promote()
        created = await request
        assert [backfill.id async for backfill in ledger.client.list_backfills()] == [created.id]
    assert await select(replica.url(database), "SELECT 1 FROM events WHERE type = 'backfill_created'")


async def test_a_ledger_that_waits_for_its_replica_says_so_and_keeps_its_place(servers, monkeypatch):
    primary, replica = servers
    eviction = store._EVICT_SILENT_HOLDER.replace(f"{store.SILENCE_BEFORE_EVICTION_S} seconds", "0 seconds")
    monkeypatch.setattr(store, "_EVICT_SILENT_HOLDER", eviction)
    monkeypatch.setattr(store, "_SLOW_COMMIT_S", 0.4)
    url = primary.create_database()
    async with Ledger(url) as ledger:
        await ledger.apply()
        writer, standby = ledger.writer, open_database(url)
        replica.crash()
        with capture_logs() as lines:
            request = asyncio.ensure_future(ledger.client.trigger_run("orders", logical_date="2026-11-01"))
            await commit_that_waits(url, request)
            while not any("synchronous replica" in line["event"] for line in lines):
                assert not await standby.try_lock()
                assert ledger.writer is writer
                await asyncio.sleep(0.05)
        await standby.close()
        replica.start()
        await request
        assert ledger.writer is writer


async def test_a_ledger_says_when_a_lagging_replica_has_dropped_what_it_acknowledged():
    with Postgres() as primary:
        url = primary.create_database()
        async with Ledger(url):
            pass
        with Replica(primary) as replica, capture_logs() as lines:
            replica.crash()
            async with Ledger(url.replace("@", f"@127.0.0.1:{replica.port},")) as ledger:
                await ledger.apply()
                primary.crash()
                replica.start()
                replica.promote()
                assert [pipeline async for pipeline in ledger.client.list_pipelines()] == []
    assert any(line["event"].startswith("acknowledged events are gone") for line in lines)
