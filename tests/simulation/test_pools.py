"""Pools under every fault, and proof that the referee would notice their bugs."""

import pytest

from run_ledger_server.domain.dispatch import pools
from run_ledger_server.store.projections import recovery
from tests.simulation.books import Violation
from tests.simulation.pools import crowd, pooled_storm
from tests.simulation.world import World


def run_seeds(story, seeds, faults):
    for seed in range(seeds):
        World(seed, faults).run(story)


def test_every_promise_holds_with_pools():
    worlds = [World(seed).run(pooled_storm) for seed in range(6)]
    assert any(event.HasField("pool_limit_set") for world in worlds for event in world.referee.events)


def test_nobody_starves_in_a_crowd():
    run_seeds(crowd, 2, set())


def test_the_referee_notices_slots_that_a_restart_forgets(monkeypatch):
    restore = recovery.restore_slots

    def forget(state):
        restore(state)
        for pool in state.pools.values():
            pool.running = 0

    monkeypatch.setattr(recovery, "restore_slots", forget)
    with pytest.raises(Violation, match=r"pool|slot"):
        run_seeds(pooled_storm, 40, {"crash"})


def test_a_crowd_starves_someone_without_reservations(monkeypatch):
    monkeypatch.setattr(pools, "_MISSES_BEFORE_RESERVATION", 10**9)
    with pytest.raises(Violation, match="starves"):
        run_seeds(crowd, 10, set())
