"""What was written and read before keys came or went stays true afterwards."""

from dataclasses import replace

import pytest

from run_ledger import errors
from run_ledger.v1 import terms_pb2
from tests.store.direct import select
from tests.support.steps import imported, listed, load
from tests.support.tenants import by_key, named, work


async def tainted(ledger, pipeline):
    return named(item for item in await ledger.partitions(1, 2, pipeline) if item.tainted)


async def test_what_read_an_upstream_without_keys_stays_tainted_when_that_gets_the_key(ledger):
    await ledger.apply(idempotent=True)
    await ledger.apply("sales", keys=["acme", "globex"], upstream=["orders"], idempotent=True)
    for name, version in (("orders", "bad"), ("sales", "v1")):
        await ledger.backfill(1, pipeline=name)
        await work(ledger, name, version=version)
    await ledger.client.revoke_code_version("bad", reason="a bug")
    for keys in (["acme"], ["acme", "globex"]):
        await ledger.apply(keys=keys, idempotent=True, force=True)
        await ledger.restart()
        assert await tainted(ledger, "sales") == ["acme 1", "globex 1"]

    await ledger.backfill(1, keys="globex", downstream=True)
    for name in ("orders", "sales"):
        assert await work(ledger, name) == ["globex 1"]
    assert await tainted(ledger, "sales") == ["acme 1"]


async def test_an_inherited_partition_has_read_every_key_of_its_upstream(ledger):
    await ledger.apply(keys=["acme", "globex"], idempotent=True)
    await ledger.apply("sales", upstream=["orders"], idempotent=True)
    await ledger.backfill(1, keys="globex")
    await work(ledger, version="bad")
    for name in ("orders", "sales"):
        await ledger.backfill(1, 2, pipeline=name)
        await work(ledger, name)
    await ledger.client.revoke_code_version("bad", reason="a bug")
    await ledger.apply("sales", keys=["acme"], upstream=["orders"], idempotent=True, force=True)
    assert await tainted(ledger, "sales") == ["acme 1"]

    await ledger.backfill(1, pipeline="sales", reprocess_behavior="completed")
    await work(ledger, "sales")
    assert await tainted(ledger, "sales") == []


async def test_a_retired_key_that_has_no_date_holds_no_dependent(ledger):
    await ledger.apply("uploads", schedule="", dynamic_keys=True, catchup=terms_pb2.CATCHUP_ALL)
    await ledger.client.add_keys("uploads", ["good.csv", "broken.csv"])
    await work(ledger, "uploads", failing=["broken.csv 1"])
    await ledger.apply(upstream=["uploads"])
    await ledger.client.trigger_run("orders", logical_date="2026-11-01")
    assert await work(ledger) == []
    await ledger.client.retire_keys("uploads", "broken.csv")
    assert await work(ledger) == [" 1"]


async def agreed_statuses(ledger):
    """The listing reads history, and the counts of keys read the live state, as dependencies do."""
    [key], statuses = await listed(ledger.client.list_keys("orders")), await by_key(ledger, 1)
    assert (key.succeeded, key.failed) == (statuses["acme"] == "succeeded", statuses["acme"] == "failed")
    return statuses["acme"]


@pytest.mark.parametrize(("key", "status", "unmatched"), [(None, "missing", 1), ("acme", "failed", 0)])
async def test_a_run_that_is_reported_across_the_gain_of_keys_needs_a_key(ledger, key, status, unmatched):
    await ledger.apply()
    await ledger.client.report_runs([started := imported(1, state="running")])
    await ledger.apply(keys=["acme"], force=True)
    answer = await ledger.client.report_runs([replace(started, state="failed", key=key)])
    assert (await agreed_statuses(ledger), len(answer.unmatched)) == (status, unmatched)
    assert [run.state for run in await ledger.runs()] == ["failed"]


async def test_a_run_that_keys_have_inherited_is_not_corrected_behind_their_back(ledger):
    await ledger.apply()
    await ledger.client.report_runs([imported(1)])
    await ledger.apply(keys=["acme"], force=True)
    answer = await ledger.client.report_runs([imported(1, state="failed")], corrects=True)
    assert (await agreed_statuses(ledger), len(answer.contradicted)) == ("succeeded", 1)


async def test_a_key_that_comes_back_keeps_its_start_date_unless_it_is_given_another(ledger):
    await ledger.apply(dynamic_keys=True, start_date="2026-11-28", catchup=terms_pb2.CATCHUP_ALL)
    await ledger.client.add_keys("orders", "acme", start_date="2026-11-30")
    assert await work(ledger) == ["acme 30"]
    await ledger.client.retire_keys("orders", "acme")
    await ledger.client.add_keys("orders", ["acme", "globex"])
    assert await work(ledger) == ["globex 28", "globex 29", "globex 30"]
    await ledger.client.retire_keys("orders", "acme")
    await ledger.client.add_keys("orders", "acme", start_date="2026-11-29")
    assert await work(ledger) == ["acme 29"]


async def test_old_partitions_are_listed_with_their_taint_until_the_first_keys_come(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, "bad", 1, 2)
    await ledger.client.revoke_code_version("bad", reason="a bug")
    await ledger.apply(dynamic_keys=True, idempotent=True, force=True)
    assert await tainted(ledger, "orders") == [" 1", " 2"]
    with pytest.raises(errors.InvalidState, match="no live keys"):
        await ledger.backfill(1)


@pytest.mark.parametrize(
    ("selection", "rerun"),
    [({"reprocess_behavior": "completed"}, ["acme 1"]), ({"produced_by": "old"}, ["acme 1", "globex 1"])],
)
async def test_downstream_runs_a_retired_key_only_where_a_backfill_of_its_own_would(ledger, selection, rerun):
    await ledger.apply(idempotent=True)
    await load(ledger, "old", 1)
    await ledger.apply("sales", keys=["acme", "globex"], upstream=["orders"], idempotent=True)
    await ledger.backfill(1, pipeline="sales")
    await work(ledger, "sales")
    await ledger.apply("sales", keys=["acme"], upstream=["orders"], idempotent=True)
    await ledger.backfill(1, downstream=True, **selection)
    await work(ledger)
    assert sorted(await work(ledger, "sales")) == rerun


async def test_sql_has_an_inherited_partition_under_each_key_until_that_key_rewrites_it(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    await load(ledger, "old", 1)
    for keys in (["acme", "globex"], ["acme", "globex", "initech"]):
        await ledger.apply(keys=keys, idempotent=True, force=True)
    await ledger.backfill(1, keys="acme", reprocess_behavior="completed")
    await work(ledger, version="new")
    await ledger.runs()  # A query waits for the projections.
    rows = await select(ledger.database_url, "SELECT key, code_version FROM ledger_partitions ORDER BY key")
    assert [tuple(row.values()) for row in rows] == [("acme", "new"), ("globex", "old")]
