"""A run may read more of an upstream than its own interval."""

import pytest

from run_ledger import errors
from tests.support.ledger import days
from tests.support.steps import listed, load
from tests.support.tenants import work


def reading(pipeline="orders", **window):
    return {"upstream": [pipeline], "windows": [{"pipeline": pipeline, **window}], "idempotent": True}


async def flagged(ledger, flag):
    return days(item for item in await ledger.partitions(1, 30, "average") if getattr(item, flag))


async def test_a_run_waits_for_its_whole_window_but_not_for_what_came_before_the_upstream(ledger):
    await ledger.apply(start_date="2026-11-01")
    await ledger.apply("average", **reading(before="6d"))
    for first, last in ((1, 3), (5, 12)):
        await load(ledger, "v1", first, last)
    await ledger.backfill(1, 12, pipeline="average")
    assert await work(ledger, "average") == [" 1", " 2", " 3", " 11", " 12"]
    await ledger.restart()
    await load(ledger, "v1", 4)
    assert len(await work(ledger, "average")) == 7


async def test_a_run_always_needs_its_own_interval(ledger):
    await ledger.apply()
    await ledger.apply("average", **reading(before="2d"))
    await ledger.backfill(5, pipeline="average")
    assert await work(ledger, "average") == []
    await load(ledger, "v1", 5)
    assert await work(ledger, "average") == [" 5"]


@pytest.mark.parametrize("timezone", ["UTC", "America/New_York"])  # Its 1 November has 25 hours.
async def test_staleness_taint_downstream_and_repair_reach_seven_days_from_one(ledger, timezone):
    client, week = ledger.client, list(range(1, 8))
    await ledger.apply(idempotent=True, start_date="2026-11-01", timezone=timezone)
    await ledger.apply("average", **reading(before="6d"), timezone=timezone)
    await load(ledger, "v1", 1, 12)
    await load(ledger, "v1", 1, 12, pipeline="average")

    await load(ledger, "bad", 1)
    assert await flagged(ledger, "stale") == week
    await ledger.backfill(1, reprocess_behavior="completed", downstream=True)
    await work(ledger, version="bad")
    assert await work(ledger, "average") == [f" {day}" for day in week]
    assert await flagged(ledger, "stale") == []

    repair = await client.create_repair("orders", produced_by="bad", reason="a bug")
    assert await flagged(ledger, "tainted") == week
    await work(ledger, version="v2")
    await ledger.pass_time("1m")
    assert await work(ledger, "average") == [f" {day}" for day in week]
    await ledger.pass_time("1m")
    assert (await client.get_repair(repair.id)).state == "succeeded"


async def test_an_offset_counts_the_upstreams_partitions(ledger):
    client = ledger.client
    await ledger.apply("budget", schedule="@monthly", idempotent=True, start_date="2026-01-01")
    await ledger.apply("average", **reading("budget", offset=-1))
    await client.create_backfill("average", from_date="2026-10-31", to_date="2026-11-02")
    await client.create_backfill("budget", from_date="2026-10-01", to_date="2026-10-01")
    await work(ledger, "budget", version="bad")
    assert await work(ledger, "average") == [" 1", " 2"]
    [waiting] = await ledger.runs("average", states="queued")
    assert "budget 2026-09-01" in (await ledger.why(waiting.id)).message

    await client.revoke_code_version("bad", reason="a bug")
    assert await flagged(ledger, "tainted") == [1, 2]
    plan = await client.plan_backfill("budget", produced_by="bad", downstream=True, list_partitions=True)
    reached = [item for item in plan.partitions if item.pipeline == "average" and item.decision == "run"]
    assert days(reached) == list(range(1, 31))


async def test_an_upstream_may_be_read_twice_and_each_key_reads_its_own(ledger):
    windows = [{"pipeline": "orders"}, {"pipeline": "orders", "offset": -7}]
    await ledger.apply(keys=["acme", "globex"], idempotent=True, start_date="2026-11-01")
    await ledger.apply("growth", keys=["acme", "globex"], upstream=["orders"], windows=windows)
    for name in ("orders", "growth"):
        await ledger.backfill(1, 10, pipeline=name)
        assert len(await work(ledger, name)) == 20
    await ledger.backfill(2, keys="acme", reprocess_behavior="completed")
    await work(ledger)
    stale = [item for item in await listed(ledger.client.list_partitions("growth")) if item.stale]
    assert [(item.key, item.logical_date.day) for item in stale] == [("acme", 2), ("acme", 9)]


@pytest.mark.parametrize(
    ("window", "cause"), [({"offset": 1}, "counts partitions back"), ({"before": "a week"}, "upstream")]
)
async def test_a_bad_window_is_refused(ledger, window, cause):
    await ledger.apply()
    with pytest.raises(errors.InvalidRequest, match=cause):
        await ledger.apply("average", **reading(**window))


async def test_a_window_on_itself_is_a_cycle(ledger):
    with pytest.raises(errors.InvalidPipeline, match="cycle"):
        await ledger.apply(**reading(offset=-1))


async def test_history_is_loaded_in_parts_without_a_window_left_waiting_for_the_next_part(ledger):
    await ledger.apply(idempotent=True, start_date="2026-11-01")
    await ledger.apply("average", **reading(before="6d"))
    await load(ledger, "v1", 5, 6)
    for first, last, reached in ((1, 2, [1, 2]), (3, 4, [3, 4, 5, 6])):
        await ledger.backfill(first, last, downstream=True)
        await work(ledger)
        assert await work(ledger, "average") == [f" {day}" for day in reached]
        assert await ledger.runs("average", states="queued") == []
