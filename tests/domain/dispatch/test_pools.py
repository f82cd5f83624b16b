"""Who gets a pool's slots, and what the others are told."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from run_ledger.models import PipelineDefinition
from run_ledger.v1.records_pb2 import HOLD_KIND_WORKERS_BUSY
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, RUN_TYPE_BACKFILL
from run_ledger_server.domain.dispatch.demand import startable_runs
from run_ledger_server.domain.dispatch.holds import hold_on_run
from run_ledger_server.domain.dispatch.lanes import Lane

CATCHING_UP = {"schedule": "@hourly", "start_date": "2026-11-20", "catchup": CATCHUP_ALL}


async def declare(ledger, **pools):
    return await ledger.client.apply_pipelines([], pools=pools)


async def busy(ledger, name, *pools, days=28, **definition):
    """A pipeline in these pools, with a backfill."""
    await ledger.apply(name, pools=pools, **definition)
    return await ledger.backfill(1, days, name)


async def use(ledger):
    return {pool.name: (pool.running, pool.waiting) async for pool in ledger.client.list_pools()}


def running(*workers):
    return Counter(job.grant.pipeline for worker in workers for job in worker.held)


async def finish_oldest(ledger, times):
    """End the oldest attempt of all the workers, again and again. Gives their grants."""
    grants = []
    for _ in range(times):
        await ledger.settle()
        worker = min((each for each in ledger.workers if each.held), key=lambda each: each.held[0].fence)
        grants.append((await worker.finish()).grant)
    return grants


async def test_a_limit_holds_across_pipelines_and_workers_and_a_crash(each_ledger):
    ledger = each_ledger
    await declare(ledger, warehouse=4)
    await busy(ledger, "orders", "warehouse")
    await busy(ledger, "clicks", "warehouse")
    await busy(ledger, "free")
    workers = [await ledger.worker(name, slots=8) for name in ("orders", "clicks", "free")]
    await finish_oldest(ledger, 4)
    await ledger.settle()
    assert running(*workers) == {"orders": 2, "clicks": 2, "free": 8}

    ledger.crash()
    await ledger.restart()
    for worker in workers:
        await worker.connect()
    await ledger.settle()
    assert running(*workers) == {"orders": 2, "clicks": 2, "free": 8}
    assert await use(ledger) == {"warehouse": (4, 48)}


@pytest.mark.parametrize("fleets", [[("orders", "clicks")], [("orders",), ("clicks",)]])
async def test_scheduled_runs_go_first_and_another_pipelines_backfill_gets_one_start_in_five(ledger, fleets):
    await declare(ledger, warehouse=0)
    await busy(ledger, "orders", "warehouse")
    await ledger.apply("clicks", pools=["warehouse"], **CATCHING_UP)
    for pipelines in fleets:
        await ledger.worker(*pipelines, slots=4)
    await ledger.client.set_pool_limit("warehouse", 2)
    turns = [grant.run_type == RUN_TYPE_BACKFILL for grant in await finish_oldest(ledger, 20)]
    assert turns == [False, False, False, False, True] * 4


async def test_a_backfill_with_two_pools_does_not_overtake_scheduled_runs_in_either(ledger):
    await declare(ledger, api=1, warehouse=1)
    await busy(ledger, "orders", "api", "warehouse", max_active_runs=1)
    await ledger.worker("orders", "clicks", slots=4)
    await ledger.apply("clicks", pools=["warehouse"], **CATCHING_UP)
    started = Counter(grant.pipeline for grant in await finish_oldest(ledger, 20))
    assert started == {"orders": 4, "clicks": 16}


async def test_a_pipeline_with_two_pools_runs_while_others_keep_each_full(ledger):
    await declare(ledger, api=2, warehouse=2)
    await busy(ledger, "calls", "api")
    await busy(ledger, "queries", "warehouse")
    await ledger.worker("calls", "queries", "both", slots=9)
    await busy(ledger, "both", "api", "warehouse")
    started = Counter(grant.pipeline for grant in await finish_oldest(ledger, 40))
    assert min(started[name] for name in ("calls", "queries", "both")) >= 4


async def test_a_pipeline_runs_although_its_worker_and_its_pool_are_never_free_together(ledger):
    await declare(ledger, warehouse=1)
    await busy(ledger, "queries", "warehouse")
    await busy(ledger, "other")
    await ledger.worker("queries")
    await ledger.worker("orders", "other")
    await busy(ledger, "orders", "warehouse")
    started = Counter(grant.pipeline for grant in await finish_oldest(ledger, 50))
    assert min(started[name] for name in ("queries", "other", "orders")) >= 3


@pytest.mark.parametrize("change", ["pause", "cancel", "stop its other pool", "leave the pools"])
async def test_a_slot_is_kept_only_for_a_run_that_could_use_it(ledger, change):
    await declare(ledger, api=1, warehouse=1)
    await busy(ledger, "calls", "api")
    await busy(ledger, "queries", "warehouse")
    worker = await ledger.worker("calls", "queries", "both", slots=9)
    both = await busy(ledger, "both", "api", "warehouse")
    while len(worker.held) == 2:
        await finish_oldest(ledger, 1)
    [idle] = {"calls", "queries"} - set(running(worker))
    [queued, *_] = await ledger.runs(idle, states="queued")
    assert "is kept for a run that has waited longer" in (await ledger.why(queued.id)).message

    if change == "stop its other pool":
        await ledger.client.set_pool_limit("api" if idle == "queries" else "warehouse", 0)
    elif change == "leave the pools":
        await ledger.apply("both", max_active_runs=1)
    else:
        await getattr(ledger.client, f"{change}_backfill")(both.id)
    await ledger.settle()
    assert running(worker)[idle] == 1


async def test_pools_named_in_any_order_and_upstreams_in_the_same_pool_all_finish(ledger):
    await declare(ledger, a=1, b=1, c=1)
    await ledger.apply("raw", pools=["c", "a"])
    await busy(ledger, "mart", "a", "b", days=5, upstream=["raw"], depends_on_past=True)
    await busy(ledger, "report", "b", "c", days=5, upstream=["mart"])
    worker = await ledger.worker("raw", "mart", "report", slots=9)
    await ledger.backfill(1, 5, "raw")
    assert len(await worker.drain()) == 15


async def test_a_pipeline_with_no_worker_or_a_busy_one_leaves_the_slots_to_others(ledger):
    await declare(ledger, warehouse=3)
    for name in ("absent", "slow"):
        await ledger.apply(name, pools=["warehouse"], **CATCHING_UP)
    slow = await ledger.worker("slow")
    await busy(ledger, "orders", "warehouse")
    worker = await ledger.worker(slots=9)
    for _ in range(9):
        await worker.finish()
        assert running(slow, worker) == {"slow": 1, "orders": 2}
    assert (await ledger.why(1)).kind == "no_worker"


async def test_pipelines_in_a_pool_and_outside_it_share_a_worker(ledger):
    await declare(ledger, warehouse=4)
    await busy(ledger, "orders", "warehouse")
    await busy(ledger, "free")
    await ledger.worker("orders", "free")
    assert Counter(grant.pipeline for grant in await finish_oldest(ledger, 10)) == {"orders": 5, "free": 5}


async def test_a_retry_delay_and_a_lost_lease_give_the_slot_back(ledger):
    await declare(ledger, warehouse=1)
    await busy(ledger, "orders", "warehouse", days=3, retries=1, retry_delay="1h")
    worker = await ledger.worker(slots=2)
    await worker.fail()
    assert [job.logical_date.day for job in worker.held] == [2]
    await worker.disconnect()
    assert await use(ledger) == {"warehouse": (1, 1)}
    await ledger.pass_time("6m")
    assert (await use(ledger))["warehouse"][0] == 0


async def test_a_lower_limit_stops_no_attempt_and_a_higher_one_starts_runs_at_once(ledger):
    await declare(ledger, warehouse=3)
    backfill = await busy(ledger, "orders", "warehouse")
    worker = await ledger.worker(slots=9)
    hold = await ledger.why(9)
    assert (hold.kind, hold.message) == (
        "pool",
        "waits for a slot in pool warehouse, which has 3 of 3 in use",
    )

    await ledger.client.set_pool_limit("warehouse", 0, reason="failover")
    assert len(await worker.drain()) == 3
    assert not worker.told_to_stop
    [hold] = (await ledger.client.get_backfill(backfill.id)).holds
    assert (hold.kind, hold.runs) == ("pool", 25)
    assert "(failover); `run-ledger pools set warehouse 3`" in hold.message

    await ledger.client.set_pool_limit("warehouse", 5)
    await ledger.settle()
    assert len(worker.held) == 5


async def test_attempts_count_in_the_pool_that_their_pipeline_left_and_in_the_one_that_it_joined(each_ledger):
    ledger = each_ledger
    await declare(ledger, old=3, new=2)
    await busy(ledger, "orders", "old", days=9)
    worker = await ledger.worker(slots=9)
    await ledger.apply(pools=["new"])
    assert await use(ledger) == {"old": (3, 0), "new": (3, 6)}

    await worker.finish()
    await ledger.restart()
    await worker.connect()
    assert await use(ledger) == {"old": (2, 0), "new": (2, 6)}
    await worker.finish_all()
    assert await use(ledger) == {"old": (0, 0), "new": (2, 4)}
    await ledger.apply()
    assert len(worker.held) == 6
    await worker.drain()
    assert await use(ledger) == {"old": (0, 0), "new": (0, 0)}


async def test_startable_runs_share_the_free_slots_and_a_full_pool_still_asks_for_a_first_worker(ledger):
    await declare(ledger, warehouse=4)
    for name in ("orders", "clicks"):
        await busy(ledger, name, "warehouse")
    dispatcher = ledger.writer.engine.dispatcher
    assert +startable_runs(dispatcher) == {"orders": 2, "clicks": 2}
    await ledger.worker(slots=9)
    assert +startable_runs(dispatcher) == {"clicks": 1}
    await ledger.client.set_pool_limit("warehouse", 0)
    assert not +startable_runs(dispatcher)


async def test_an_estimate_follows_the_limit_and_the_backfills_that_share_it(ledger):
    async def estimate():
        dry_run = await ledger.client.plan_backfill("orders", from_date="2026-10-01", to_date="2026-10-20")
        return dry_run.plans[0].duration

    await declare(ledger, warehouse=2)
    await busy(ledger, "orders", "warehouse", days=1)
    worker = await ledger.worker(slots=9)
    await ledger.pass_time("1m")
    await worker.drain()
    assert await estimate() == timedelta(minutes=10)
    await busy(ledger, "clicks", "warehouse", days=10)
    assert await estimate() == timedelta(minutes=15)
    await ledger.client.set_pool_limit("warehouse", 0)
    assert await estimate() is None


@pytest.mark.parametrize("pools", [["warehouse"], ["api", "warehouse"]])
async def test_a_start_looks_at_a_few_lanes_however_many_share_the_pool(ledger, monkeypatch, pools):
    names = [f"tenant{number}" for number in range(100)]
    definitions = [PipelineDefinition(name, "@daily", pools=pools) for name in names]
    await ledger.client.apply_pipelines(definitions, pools={"api": 3, "warehouse": 2})
    for name in names:
        await ledger.backfill(1, 2, name)
    await ledger.worker(*names, slots=4)
    await finish_oldest(ledger, 2)

    looks, room = [], Lane.room
    monkeypatch.setattr(Lane, "room", lambda lane, now_us: looks.append(lane) or room(lane, now_us))
    assert len({grant.pipeline for grant in await finish_oldest(ledger, 50)}) == 50
    assert len(looks) < 50 * 15


@pytest.mark.parametrize("seed", [1, 26, 27])
async def test_no_worker_is_idle_while_a_run_waits_only_for_a_worker(ledger, seed):
    random, pools, names = Random(seed), ["a", "b", "c"], [f"job{number}" for number in range(7)]
    await declare(ledger, **{pool: random.randint(1, 4) for pool in pools})
    for name in names:
        schedule = CATCHING_UP if random.random() < 0.3 else {}
        limit = random.choice((1, 2, 16))
        await busy(
            ledger, name, *random.sample(pools, random.randint(0, 3)), max_active_runs=limit, **schedule
        )
    workers = [await ledger.worker(*random.sample(names, 3), slots=random.randint(1, 4)) for _ in range(5)]
    dispatcher = ledger.writer.engine.dispatcher

    for _ in range(80):
        if random.random() < 0.1:
            await ledger.client.set_pool_limit(random.choice(pools), random.randint(0, 4))
        elif working := [worker for worker in workers if worker.held]:
            worker = random.choice(working)
            await worker.finish(random.choice(worker.held))
        await ledger.settle()
        idle = {name for worker in workers if len(worker.held) < worker.slots for name in worker.versions}
        runs = [lane.peek() for name in idle for lane in dispatcher.queue.lanes.get(name, {}).values()]
        assert HOLD_KIND_WORKERS_BUSY not in [hold_on_run(dispatcher, run).kind for run in runs if run]


async def test_keys_share_their_pipelines_slots_and_take_turns(ledger):
    await declare(ledger, warehouse=2)
    await busy(ledger, "orders", "warehouse", days=3, keys=["acme", "globex"])
    worker = await ledger.worker(slots=9, keyed=True)
    assert sorted(job.assignment.key for job in worker.held) == ["acme", "globex"]
    assert len(await worker.drain()) == 6
