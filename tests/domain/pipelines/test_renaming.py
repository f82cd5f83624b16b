"""A pipeline's life: another name, leaving its file, and retirement."""

import pytest

from run_ledger import AsyncClient, errors
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, PipelineDefinition, PipelineSource
from tests.api.rig import lock
from tests.store.direct import select, verify
from tests.support import tenants
from tests.support.ledger import days, november
from tests.support.steps import imported, leave, listed, load, work

CATCHUP = {"catchup": CATCHUP_ALL, "start_date": "2026-11-28"}


async def apply_file(
    ledger, jobs, *, file="pipelines.toml", force=False, prune=False, keep_existing=False, **more
):
    """`more` has further fields of some definitions, by name."""
    definitions = [
        PipelineDefinition(name=name, schedule="@daily", **CATCHUP | more.get(name, {})) for name in jobs
    ]
    source = PipelineSource(file=file, jobs=jobs)
    changes = await ledger.client.apply_pipelines(
        definitions, source=source, force=force, prune=prune, keep_existing=keep_existing
    )
    await ledger.settle()
    return {change.pipeline: change.action for change in changes}


async def test_a_rename_carries_history_taint_and_unfinished_work_over_and_reruns_nothing(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True, **CATCHUP)
    await ledger.apply("report", upstream=["orders"], idempotent=True)
    await work(ledger, "bad")
    await load(ledger, "v1", 28, pipeline="report")
    await client.revoke_code_version("bad", pipeline="orders", reason="a bug")
    backfill = await ledger.backfill(1, 2)
    old = await ledger.worker(version="v1")
    await ledger.settle()
    await old.send(draining=True)

    change = await ledger.apply("sales", renamed_from="orders", idempotent=True, **CATCHUP)
    assert (change.differences[0], change.catchup_runs) == ("name: orders -> sales", 0)
    await old.finish()
    await old.disconnect()
    assert await tenants.work(ledger, "sales") == [" 2"]
    await ledger.restart()

    assert [item.name for item in await listed(client.list_pipelines())] == ["report", "sales"]
    assert (await client.get_pipeline("report")).definition.upstream == ["sales"]
    assert {run.pipeline for run in await ledger.runs("sales")} == {"sales"}
    assert days(await ledger.runs("sales")) == [28, 29, 30, 1, 2]
    assert [(item.id, item.pipeline) for item in await listed(client.list_backfills("sales"))] == [
        (backfill.id, "sales")
    ]
    assert [(await client.count_partitions(name)).tainted for name in ("sales", "report")] == [3, 1]
    assert len(await listed(client.list_audit("sales"))) == 5
    assert {event.pipeline for event in await listed(client.subscribe(pipeline="sales"))} == {
        "orders",
        "sales",
    }
    names = await select(ledger.database_url, "SELECT DISTINCT pipeline FROM ledger_partitions ORDER BY 1")
    assert [row["pipeline"] for row in names] == ["report", "sales"]
    with pytest.raises(errors.UnknownPipeline, match="renamed to sales"):
        await client.get_pipeline("orders")
    await verify(ledger.database_url)


async def test_a_repair_goes_on_under_the_new_name(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, "bad", 1, 2)
    repair = await ledger.client.create_repair("orders", produced_by="bad", reason="a bug")
    await ledger.apply("sales", renamed_from="orders", idempotent=True)
    assert await tenants.work(ledger, "sales", version="bad") == []
    assert await tenants.work(ledger, "sales") == [" 1", " 2"]
    await ledger.pass_time("1m")
    await ledger.apply("revenue", renamed_from="sales", idempotent=True)
    ended = await ledger.client.get_repair(repair.id)
    assert (ended.state, ended.pipelines[0].pipeline, ended.pipelines[0].rerun) == ("succeeded", "revenue", 2)


async def test_keys_tokens_reports_and_purges_follow_a_rename(ledger):
    await ledger.apply(keys=["acme"], external=True)
    await ledger.client.report_runs([imported(1, key="acme")])
    await ledger.backfill(2)
    worker = await ledger.worker(keyed=True)
    await worker.drain(log_tail=b"a secret")
    await leave(worker)
    await lock(ledger)
    held = await ledger.client.create_token("team", role="operator", pipelines="orders")
    await ledger.apply("sales", renamed_from="orders", keys=["acme", "globex"], external=True)

    async with AsyncClient(ledger.address, token=held.secret) as team:
        for name in ("orders", "sales"):
            assert (await team.report_runs([imported(1, pipeline=name, key="acme")])).unchanged == 1
        assert tenants.named(await listed(team.list_runs("sales"))) == ["acme 1", "acme 2"]
        await team.mark_partitions(
            "sales", **november(3), keys="globex", status="succeeded", reason="by hand"
        )
    assert await tenants.by_key(ledger, 2, 3, "sales") == {
        "acme": "succeeded missing",
        "globex": "missing succeeded",
    }
    assert await ledger.client.purge_logs(pipeline="sales") == 1


async def test_workers_of_either_name_may_register_before_and_after_the_rename(ledger):
    await apply_file(ledger, {"orders": "job"})
    await work(ledger, "v1")
    new_file = {"sales": {"renamed_from": "orders"}}
    assert await apply_file(ledger, {"sales": "job"}, keep_existing=True, **new_file) == {"sales": "created"}
    with pytest.raises(errors.InvalidState, match="pipelines apply"):
        await ledger.backfill(28, pipeline="sales")

    assert await apply_file(ledger, {"sales": "job"}, **new_file) == {"sales": "updated"}
    assert await apply_file(ledger, {"orders": "job"}, keep_existing=True) == {"orders": "kept"}
    await ledger.restart()
    assert await ledger.runs(None, states="queued") == []
    assert await apply_file(ledger, {"sales": "job"}, **new_file) == {"sales": "unchanged"}
    await verify(ledger.database_url)

    with pytest.raises(errors.InvalidPipeline, match="renamed to sales"):
        await apply_file(ledger, {"orders": "job"})
    await apply_file(ledger, {"orders": "job"}, orders={"renamed_from": "sales"})
    await ledger.restart()
    assert days(await ledger.runs()) == [28, 29, 30]


async def test_a_new_name_that_would_catch_up_on_the_job_that_left_is_refused(ledger):
    await apply_file(ledger, {"orders": "job"})
    with pytest.raises(
        errors.InvalidState, match=r'3 runs of the very job of orders.*\n.*renamed_from = "orders"'
    ):
        await apply_file(ledger, {"sales": "job"})
    assert await apply_file(ledger, {"orders": "job", "twin": "job"}) == {
        "orders": "unchanged",
        "twin": "created",
    }
    assert await apply_file(ledger, {"sales": "job"}, force=True) == {
        "sales": "created",
        "orders": "left",
        "twin": "left",
    }


async def test_two_histories_are_never_joined(ledger):
    await apply_file(ledger, {"orders": "one", "sales": "other"})
    with pytest.raises(errors.InvalidPipeline, match="orders is still defined"):
        await apply_file(ledger, {"orders": "one", "sales": "other"}, sales={"renamed_from": "orders"})
    with pytest.raises(errors.InvalidState, match="each have a history"):
        await apply_file(ledger, {"sales": "other"}, sales={"renamed_from": "orders"})
    assert "Did you mean orders" in (await ledger.apply("new", renamed_from="ordres")).warnings[0]


async def test_prune_retires_only_what_left_this_file_and_history_stays(each_ledger):
    ledger = each_ledger
    await apply_file(ledger, {"orders": "one", "moved": "two", "stays": "three"})
    await apply_file(ledger, {"theirs": "four", "moved": "two"}, file="other.toml")
    await work(ledger, "v1")
    backfill = await ledger.backfill(1, 2)
    await ledger.client.trigger_run("orders", logical_date="2026-11-05")

    assert await apply_file(ledger, {"stays": "three"}) == {"stays": "unchanged", "orders": "left"}
    assert await apply_file(ledger, {"stays": "three"}, prune=True) == {
        "stays": "unchanged",
        "orders": "retired",
    }
    assert (await ledger.client.get_backfill(backfill.id)).state == "cancelled"
    assert await apply_file(ledger, {"orders": "one"}, keep_existing=True) == {"orders": "kept"}
    await ledger.restart(at="2026-12-03T12:00Z")
    assert await ledger.runs(states="queued") == []
    with pytest.raises(errors.InvalidState, match="is retired"):
        await ledger.client.resume_pipeline("orders")
    assert await ledger.statuses(28, 30) == ["succeeded"] * 3

    await apply_file(ledger, {"orders": "one", "stays": "three"})
    assert days(await ledger.runs(states="queued")) == [1, 2]


async def test_a_scheduled_run_that_fails_after_its_pipeline_was_retired_is_not_queued_again(ledger):
    await ledger.apply(catchup=CATCHUP_ALL, start_date="2026-11-30", retries=1)
    worker = await ledger.worker()
    await ledger.client.retire_pipeline("orders")
    await worker.fail()
    assert [run.state for run in await ledger.runs()] == ["cancelled"]
    assert await ledger.statuses(30) == ["failed"]


async def test_an_upstream_is_not_retired_from_under_its_dependent(ledger):
    await ledger.apply()
    await ledger.apply("report", upstream=["orders"])
    with pytest.raises(errors.InvalidState, match="report has orders as an upstream"):
        await ledger.client.retire_pipeline("orders")
    for name in ("report", "orders"):
        await ledger.client.retire_pipeline(name)
    with pytest.raises(errors.InvalidPipeline, match="orders is retired"):
        await ledger.apply("report", upstream=["orders"])


async def test_catchup_with_a_duration_reaches_that_far_and_no_further(ledger):
    change = await ledger.apply(catchup=CATCHUP_ALL, catchup_within="3d")
    assert change.catchup_runs == 3
    await ledger.restart(at="2026-12-10T00:00Z")
    await ledger.client.pause_pipeline("orders")
    await ledger.set_time("2026-12-20T06:00Z")
    await ledger.client.resume_pipeline("orders")
    await ledger.settle()
    assert days(await ledger.runs()) == [28, 29, 30, 7, 8, 9, 17, 18, 19]
    assert (await ledger.apply(catchup=CATCHUP_ALL, catchup_within="5d")).catchup_runs == 2


async def test_a_retired_pipeline_is_never_late(ledger):
    await ledger.apply(external=True, deadline="1h")
    await ledger.set_time("2026-12-02T02:00Z")
    assert len(await ledger.events("partitions_late")) == 1
    await ledger.client.retire_pipeline("orders")
    await ledger.set_time("2026-12-04T02:00Z")
    assert len(await ledger.events("partitions_late")) == 1
