"""Faults that too few seeds meet for the quick set to guard against."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1 import terms_pb2 as terms
from run_ledger.v1.ledger_pb2 import ApplyPipelinesRequest, TriggerRunRequest
from run_ledger.v1.worker_pb2 import Hello, Offer, WorkRequest
from run_ledger_server.domain import access
from run_ledger_server.domain.dispatch import worker_protocol
from run_ledger_server.domain.engine import Engine
from run_ledger_server.domain.hash_chain import GENESIS
from run_ledger_server.domain.modes import Mode
from run_ledger_server.domain.state.ledger import State
from tests.simulation.books import SECOND
from tests.simulation.stories import answer, ask
from tests.simulation.world import World


def test_a_resent_attempt_has_a_full_lease_from_the_message_that_its_grant_answers():
    engine, caller = Engine(State(), GENESIS, Mode.SERVE, 0, 0), access.unverified("someone")
    definition = terms.PipelineDefinition(name="raw", lease_timeout="6s")
    engine.journal.record(events.PipelineApplied(definition=definition), "raw")
    created = events.RunCreated(run_id=1, pipeline="raw", type=terms.RUN_TYPE_MANUAL, unpartitioned=True)
    engine.journal.record(created, "raw", 1)

    def connect():
        worker = worker_protocol.accept_hello(engine.dispatcher, caller, Hello(worker_id="0" * 16, slots=1))
        offer = Offer(code=[{"code": {"version": "v1"}, "pipelines": ["raw"]}])
        worker_protocol.accept_offer(engine.dispatcher, worker, caller, offer)
        worker_protocol.handle_message(engine.dispatcher, worker, WorkRequest(sent=1, credits=1))
        return worker

    def commit(second):
        engine.begin(second * SECOND, second * SECOND)
        engine.prepare_commit()
        return engine.workers.take_replies()

    connect()
    commit(0)  # This grant never arrives.
    worker = connect()
    engine.begin(4 * SECOND, 4 * SECOND)  # A slow commit holds the second one back, past another message.
    worker_protocol.handle_message(engine.dispatcher, worker, WorkRequest(sent=2))
    reply = commit(4)[worker]
    assert (reply.heard, len(reply.grants)) == (2, 1)
    commit(9)
    assert engine.state.running, "the worker counts its lease from the fourth second"


def test_an_apply_that_is_sent_again_after_keys_were_given_is_not_refused():
    async def story(world):
        daily = {"name": "raw", "schedule": "@daily"}
        await ask(world, first := ApplyPipelinesRequest(definitions=[daily]))
        await ask(world, ApplyPipelinesRequest(definitions=[daily | {"keys": ["acme"]}]))
        again = await answer(world, world.spawn(world.operators.insist(first)))
        assert "applied earlier" in again.changes[0].warnings[0]
        assert world.referee.pipelines["raw"].live_keys == ["acme"]

    World(0, set()).run(story)


def test_an_apply_that_is_sent_again_is_not_refused_for_runs_that_came_after_it():
    async def story(world):
        daily = {"name": "raw", "schedule": "@daily"}
        await ask(world, first := ApplyPipelinesRequest(definitions=[daily | {"dynamic_keys": True}]))
        await ask(world, ApplyPipelinesRequest(definitions=[daily], force=True))
        await ask(world, TriggerRunRequest(pipeline="raw", no_partition=True))
        again = await answer(world, world.spawn(world.operators.insist(first)))
        assert "applied earlier" in again.changes[0].warnings[0]
        assert not world.referee.pipelines["raw"].is_keyed

    World(0, set()).run(story)
