"""The stories that have pools."""

from collections import Counter

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import SECOND, date, require
from tests.simulation.operators import NOW, draw_pipelines
from tests.simulation.stories import answer, ask, audit, calm, end_faults, open_shop

POOLS = ("api", "disk", "warehouse")
_LONGEST_WAIT_IN_STARTS = 15


async def pooled_storm(world):
    """A storm in which limits change, and pipelines join and leave pools."""
    random, referee = world.random, world.referee
    definitions = draw_pipelines(random)
    for definition in definitions:
        definition.pools[:] = random.sample(POOLS, random.randint(0, 3))
    await _open_shop(world, definitions)
    for _ in range(80):
        if random.random() < 0.45:
            world.operators.act()
        if random.random() < 0.12:
            world.operators.send(_draw_change(random, referee))
        await world.step(random.choice((0, SECOND // 10, SECOND // 2, 2 * SECOND)))
    await end_faults(world)
    for name in POOLS:
        if not referee.pools.limits[name]:
            await ask(world, api.SetPoolLimitRequest(pool=name, limit=1))
    await calm(world)
    pools = (await ask(world, api.ListPoolsRequest())).pools
    require([pool.running for pool in pools] == [0] * len(POOLS), "every slot is given back")
    await audit(world)


async def crowd(world):
    """Long backfills that need different pools compete, and nothing else holds them back."""
    random, referee = world.random, world.referee
    dates = {"start_date": date(NOW + 90), "end_date": date(NOW + 99)}
    needs = [[name] for name in POOLS] + [random.sample(POOLS, random.randint(2, 3)) for _ in range(2)]
    definitions = [
        terms.PipelineDefinition(name=f"job{number}", schedule="1h", pools=pools, **dates)
        for number, pools in enumerate(needs)
    ]
    await _open_shop(world, definitions)
    for definition in definitions:
        spec = api.BackfillSpec(pipeline=definition.name, from_date=date(NOW - 121), to_date=date(NOW - 2))
        await answer(world, world.operators.send_backfill(spec))
    first = len(referee.events)
    while len(referee.unfinished_backfills()) == len(definitions):
        await world.step(SECOND // 2)
        require(world.clock.elapsed_us < 3_600 * SECOND, "pools never deadlock")
    overtaken = {definition.name: Counter() for definition in definitions}
    for event in (event for event in referee.events[first:] if event.HasField("attempt_started")):
        for definition in definitions:
            starts = overtaken[definition.name]
            starts.update(referee.pipelines[event.pipeline].definition.pools)
            if definition.name == event.pipeline:
                starts.clear()
            # A quick pool turns over many times while a run waits for a slow one.
            slowest = min(starts[pool] for pool in definition.pools)
            require(slowest <= _LONGEST_WAIT_IN_STARTS, "nobody starves in a pool")
    await calm(world)
    await audit(world)


async def _open_shop(world, definitions):
    await ask(world, api.ApplyPipelinesRequest(pools=[_declare(world.random, name) for name in POOLS]))
    await open_shop(world, definitions)


def _declare(random, name):
    return terms.PoolDefinition(name=name, limit=random.randint(1, 3))


def _draw_change(random, referee):
    kind, name = random.randrange(3), random.choice(POOLS)
    if kind == 0:
        return api.SetPoolLimitRequest(pool=name, limit=random.randint(0, 3))
    if kind == 1:
        return api.ApplyPipelinesRequest(pools=[_declare(random, name)])
    request = api.ApplyPipelinesRequest(
        definitions=[random.choice(list(referee.pipelines.values())).definition], force=True
    )
    request.definitions[0].pools[:] = random.sample(POOLS, random.randint(0, 2))
    return request
