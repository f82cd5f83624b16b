"""Remote work under every fault but a lost tail, and proof that its bugs would be noticed."""

import pytest

from run_ledger.v1.terms_pb2 import OUTCOME_LOST
from run_ledger_server.domain.dispatch import leases
from run_ledger_server.domain.dispatch.attempts import end_attempt
from tests.simulation.books import Violation
from tests.simulation.remote import remote_storm
from tests.simulation.world import World

WORKER_FAULTS = {"killed workers", "frozen workers", "draining workers", "cut streams"}


def run_seeds(seeds, faults=None):
    return [World(seed, faults).run(remote_storm) for seed in range(seeds)]


def test_every_promise_holds_when_work_outlives_its_worker():
    worlds = run_seeds(6)
    assert any(event.HasField("attempt_adopted") for world in worlds for event in world.referee.events)


def test_the_simulator_catches_an_attempt_that_ends_with_its_lease(monkeypatch):
    monkeypatch.setattr(
        leases, "orphan_attempt", lambda journal, run, **_: end_attempt(journal, run, OUTCOME_LOST)
    )
    with pytest.raises(Violation, match="remote work"):
        run_seeds(20, WORKER_FAULTS)
