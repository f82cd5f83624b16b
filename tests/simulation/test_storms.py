"""The quick set of seeds. `make soak` runs many more."""

import asyncio
import os
import subprocess
import sys
from collections import Counter

import pytest
from sqlalchemy import select

from run_ledger_server import maintenance
from run_ledger_server.domain.apply import EVENT_TYPES
from run_ledger_server.domain.hash_chain import EventRow
from run_ledger_server.store import schema
from run_ledger_server.writer import leadership
from tests.simulation.stories import STALL_FAULTS, rush, simulate, stall, tenants
from tests.simulation.world import FAULTS, World

_NOT_SIMULATED = {"token_created", "token_revoked", "environment_seen", "coverage_seen", "checkout_committed"}
_NOT_SIMULATED |= {"pipeline_renamed", "pipeline_retired", "source_seen"}
_NOT_SIMULATED |= {"attempt_orphaned", "attempt_adopted"}  # No job here is remote.
_NOT_SIMULATED |= {"wait_started", "wait_passed", "wait_timed_out"}  # No pipeline here has a condition.
_NOT_SIMULATED |= {
    "commits_recorded",
    "defaults_seen",
    "repair_created",
    "repair_ended",
}  # See test_repair_histories.
_NOT_SIMULATED |= {"pool_declared", "pool_limit_set"}  # See test_pools.


def test_every_promise_holds_under_every_fault():
    struck, recorded = Counter(), set()
    for seed in range(400):
        world = simulate(seed)
        struck += world.struck
        recorded.update(event.WhichOneof("fact") for event in world.referee.events)
        unseen = (set(FAULTS) - set(struck)) | (EVENT_TYPES.keys() - _NOT_SIMULATED - recorded)
        if seed >= 40 and not unseen:
            break
    assert not unseen


def test_every_promise_holds_while_keys_come_and_go():
    worlds = [World(seed).run(tenants) for seed in range(4)]
    assert any(event.HasField("keys_retired") for world in worlds for event in world.referee.events)


def test_stalled_projections_cost_no_lease_and_their_backlog_is_bounded():
    for seed in range(3):
        World(seed, STALL_FAULTS).run(stall)


def test_fences_that_are_given_again_are_never_mixed_up():
    worlds = [World(seed, {"lost tail", "cut streams", "slow network"}).run(rush) for seed in range(5)]
    assert any(world.losses for world in worlds)


def test_a_seed_gives_the_same_log_in_another_process(request):
    script = "from tests.simulation.stories import simulate; print(simulate(7).referee.events[-1].hash.hex())"
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=request.config.rootpath, env=environment, text=True
    )
    assert printed.strip() == simulate(7).referee.events[-1].hash.hex()


def _projections(connection):
    tables = (schema.progress, *schema.PROJECTIONS)
    return {table.name: set(map(tuple, connection.execute(select(table)))) for table in tables}


@pytest.mark.parametrize("seed", range(100, 102))
def test_rebuilding_a_storms_log_on_a_real_database_gives_the_live_projections(database_url, seed):
    """Every seed checks this in memory. These go through `db rebuild` and `db verify` as well."""
    disk = simulate(seed).disk
    with disk.begin():
        live, log = _projections(disk), [EventRow(*row) for row in disk.execute(select(schema.events))]

    async def use(work):
        async with leadership.opened(database_url) as database:
            await leadership.lock(database)
            return await work(database)

    maintenance.upgrade(database_url, lambda *_: None)
    asyncio.run(use(lambda database: database.append(log)))
    assert maintenance.rebuild(database_url, lambda *_: None) == len(log)
    assert asyncio.run(use(lambda database: database.read(_projections))) == live
    assert maintenance.verify(database_url, None, lambda *_: None).hash == log[-1].hash
