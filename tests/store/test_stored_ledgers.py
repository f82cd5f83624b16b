"""Ledgers that earlier versions wrote. Every version must open each of them whole."""

import asyncio
import json

import pytest

from run_ledger import AsyncClient
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server import maintenance
from run_ledger_server.domain.apply import EVENT_TYPES
from run_ledger_server.store.revisions import REVISION
from tests.store.direct import is_sqlite, restore, verify
from tests.store.regenerate import STORED
from tests.store.sample import ENDS_AT, SECRET, answers
from tests.support.ledger import Ledger

REVISIONS = sorted({REVISION, *(file.name.partition("-")[0] for file in STORED.glob("*.sql"))})


def cut_to(stored, found):
    """What was found, less the fields that have been added since."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return {name: cut_to(stored[name], found[name]) for name in stored if name in found}
    if isinstance(stored, list) and isinstance(found, list) and len(stored) == len(found):
        return list(map(cut_to, stored, found))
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

    await asyncio.to_thread(maintenance.upgrade, database_url)
    assert await verify(database_url, end) == end
    async with Ledger(database_url, ENDS_AT) as ledger, AsyncClient(ledger.address, token=SECRET) as client:
        assert cut_to(stored, await answers(client)) == stored

        await ledger.pass_time("6m")
        await (await ledger.worker("orders", "refunds", version="v3", token=SECRET)).drain()
        assert [run.type async for run in client.list_runs(states=["queued", "running"])] == ["external"]
    assert (await verify(database_url, end)).position > end.position
