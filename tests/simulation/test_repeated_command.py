"""`run-ledger run`, killed at any moment together with its worker, and typed again."""

import asyncio
from collections import Counter

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2 as terms
from run_ledger_server.domain.modes import Mode
from tests.simulation import stories
from tests.simulation.books import SECOND, date
from tests.simulation.operators import NOW, some
from tests.simulation.world import World

_HOURS = range(NOW - 10, NOW - 2)


async def repeat_until_done(world, spec, *, kills):
    """Gives the events from the first command to the one after which nothing is left to do."""
    referee, begun = world.referee, len(world.referee.events)
    for number in range(kills + 3):
        world.is_calm, known = number >= kills, len(referee.backfills)
        world.depose(lives_on=False)
        for worker in world.workers:
            worker.restart()
        while not world.writer:
            await world.step(0)
        request = world.operators.send_backfill(spec)
        if world.is_calm:
            assert isinstance(await stories.answer(world, request), api.CreateBackfillResponse), (
                request.result()
            )
            await stories.run_out(world)
        for _ in range(world.random.randint(0, 25)):
            await world.step(SECOND // 2)
        request.cancel()
        await asyncio.wait([request])
        states = {backfill.final_state for backfill in list(referee.backfills.values())[known:]}
        if states == {terms.BACKFILL_STATE_SUCCEEDED} or (world.is_calm and not states):
            return referee.events[begun:]
    raise AssertionError("the command never finished")


async def story(world):
    random = world.random
    fixed = {"schedule": "1h", "idempotent": True, "batchable": True}
    definitions = [
        terms.PipelineDefinition(
            name="raw", **fixed, **some(random, 0.3, depends_on_past=(True,), retries=(1,))
        ),
        terms.PipelineDefinition(name="mart", **fixed, upstream=["raw"]),
    ]
    world.is_calm = True
    await stories.open_shop(world, definitions)
    del world.workers[1:]
    spec = api.BackfillSpec(
        pipeline="raw", from_date=date(_HOURS[0]), to_date=date(_HOURS[-1]), carry_on=True
    )
    spec.downstream = random.random() < 0.5
    if random.random() < 0.5:
        await repeat_until_done(world, spec, kills=0)
        spec.reprocess_behavior = terms.REPROCESS_BEHAVIOR_COMPLETED
    options = some(random, 0.3, stages=("1,2",), batch_size=("3",), max_active_runs=(1,), max_failures=(1,))
    spec.options.MergeFrom(terms.BackfillOptions(**options))

    events = await repeat_until_done(world, spec, kills=random.randint(1, 4))
    ended = {event.run_id for event in events if event.attempt_ended.outcome == terms.OUTCOME_SUCCEEDED}
    runs = {attempt.run for attempt in world.referee.attempts.values() if attempt.run.created.run_id in ended}
    successes = Counter((run.created.pipeline, hour) for run in runs for hour in run.hours)
    names = ("raw", "mart") if spec.downstream else ("raw",)
    assert successes == Counter((name, hour) for name in names for hour in _HOURS)
    assert not world.referee.runs


def test_repeating_a_killed_command_runs_each_partition_to_success_exactly_once():
    for seed in range(45):
        World(seed, {"failing jobs", "slow database"}, Mode.RUN).run(story)
