"""Repair, against drawn git histories, fleets and dependents. `REPAIR_SEEDS=500` runs more seeds."""

import asyncio
import os

import pytest

from run_ledger_server import maintenance
from run_ledger_server.domain import limits
from tests.simulation.repairs.story import BEGINS, Story
from tests.support.ledger import Ledger


@pytest.mark.parametrize("seed", range(int(os.environ.get("REPAIR_SEEDS", 4))))
async def test_a_repair_mends_all_that_is_bad_and_nothing_else(sqlite_url, seed, monkeypatch):
    if seed % 3 == 0:  # So that these short histories are read in several pages.
        monkeypatch.setattr(limits, "PAGE_ROWS", 3)
    async with Ledger(sqlite_url, BEGINS) as ledger:
        await Story(ledger, seed).run()
    await asyncio.to_thread(maintenance.verify, sqlite_url, None, lambda *_: None)
