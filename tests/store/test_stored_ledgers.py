"""Ledgers that earlier versions wrote. Every version must open each of them whole."""

import asyncio
import json
from datetime import datetime

import pytest

from run_ledger import AsyncClient
from run_ledger.errors import CorruptLog
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server import maintenance
from run_ledger_server.domain import limits
from run_ledger_server.domain.apply import EVENT_TYPES
from run_ledger_server.store.migrations.revisions import REVISION
from tests.store.direct import drop_guards, dump, execute, is_sqlite, restore, select, upgrade, verify
from tests.store.regenerate import STORED
from tests.store.sample import ENDS_AT, SECRET, answers
from tests.support.ledger import Ledger
from tests.support.recount import recount

REVISIONS = sorted({REVISION, *(file.name.partition("-")[0] for file in STORED.glob("*.sql"))})


def cut_to(stored, found):
    """What was found, less the fields that have been added since."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return {name: cut_to(stored[name], found[name]) for name in stored if name in found}
    if isinstance(stored, list) and isinstance(found, list) and len(stored) == len(found):
        return list(map(cut_to, stored, found))
    return found


def as_of_revision(revision, found):
    """0001 called every partition missing that had never run, and by today's clock."""
    for name in found if revision == "0001" else ():
        for partition in found[name] if name.startswith("partitions of") else ():
            if partition["status"] in ("not_due", "out_of_range"):
                is_due = datetime.fromisoformat(partition["interval_end"]) <= datetime.fromisoformat(ENDS_AT)
                partition.update(status="missing", needs_run=is_due)
    return found


@pytest.mark.parametrize("revision", REVISIONS)
async def test_a_stored_ledger_opens_whole_and_carries_on(revision, database_url, server):
    name = f"{revision}-{'sqlite' if is_sqlite(database_url) else 'postgres'}"
    stored = json.loads((STORED / f"{name}.json").read_text())
    assert revision != REVISION or {event["type"] for event in stored["events"]} == set(EVENT_TYPES)
    restore(database_url, (STORED / f"{name}.sql").read_text(encoding="utf-8"), server)
    end = Checkpoint(
        position=stored["checkpoint"]["position"], hash=bytes.fromhex(stored["checkpoint"]["hash"])
    )

    await upgrade(database_url)
    assert await verify(database_url, end) == end
    async with Ledger(database_url, ENDS_AT) as ledger, AsyncClient(ledger.address, token=SECRET) as client:
        assert cut_to(stored, as_of_revision(revision, await answers(client))) == stored
        for pipeline in list(ledger.writer.state.pipelines):
            await recount(ledger, pipeline)

        await ledger.pass_time("6m")
        await (await ledger.worker("orders", "refunds", version="v3", token=SECRET)).drain()
        await (await ledger.worker("exports", token=SECRET, remote="a cluster")).drain()
        assert [run.type async for run in client.list_runs(states=["queued", "running"])] == ["external"]
    assert (await verify(database_url, end)).position > end.position


def restore_first_release(url, server):
    restore(
        url, (STORED / f"0001-{'sqlite' if is_sqlite(url) else 'postgres'}.sql").read_text("utf-8"), server
    )


async def test_an_upgrade_that_fails_leaves_the_older_ledger_as_it_was(database_url, server):
    restore_first_release(database_url, server)
    await drop_guards(database_url)
    await execute(database_url, "UPDATE events SET actor = 'someone' WHERE position = 50")
    before = dump(database_url, server)
    with pytest.raises(CorruptLog, match="event 50"):
        await upgrade(database_url)
    assert dump(database_url, server) == before


async def test_an_older_ledger_can_be_backed_up_before_its_upgrade(sqlite_url, tmp_path):
    restore_first_release(sqlite_url, None)
    await asyncio.to_thread(maintenance.backup, sqlite_url, tmp_path / "copy.db")
    assert dump(f"sqlite:///{tmp_path}/copy.db", None) == dump(sqlite_url, None)


async def test_an_upgrade_keeps_the_grants_on_views_and_the_views_that_users_built_on_them(
    postgres_url, postgres
):
    restore_first_release(postgres_url, postgres)
    await execute(
        postgres_url,
        "CREATE VIEW mine AS SELECT * FROM ledger_partitions; GRANT SELECT ON ledger_audit TO PUBLIC",
    )
    before = await select(postgres_url, "SELECT * FROM mine ORDER BY pipeline, logical_date")
    await upgrade(postgres_url)
    assert await select(postgres_url, "SELECT * FROM mine ORDER BY pipeline, logical_date") == before
    granted = "SELECT has_table_privilege('public', 'ledger_audit', 'SELECT') AS granted"
    assert await select(postgres_url, granted) == [{"granted": True}]


async def test_stricter_limits_do_not_lock_a_log_that_predates_them(sqlite_url, monkeypatch):
    restore_first_release(sqlite_url, None)
    for name in ("NAME_LENGTH", "TEXT_LENGTH", "PARAMS_BYTES", "DEFINITION_BYTES", "PARTITIONS_IN_RUN"):
        monkeypatch.setattr(limits, name, 1)

    await upgrade(sqlite_url)
    assert (await verify(sqlite_url)).position == 92
