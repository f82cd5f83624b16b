"""Listing, revoking and restoring code versions."""

from dataclasses import replace

import pytest

from run_ledger import errors
from run_ledger.models import CodeVersion
from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from tests.support.ledger import november
from tests.support.steps import holdings, imported, listed, load, person, position, work


async def tainted_days(ledger, pipeline="orders", **as_of):
    partitions = ledger.client.list_partitions(pipeline, **as_of)
    return [item.logical_date.day async for item in partitions if item.tainted]


async def test_restarting_a_worker_and_applying_a_file_again_record_nothing(ledger):
    for round_number in range(100):
        await ledger.apply()
        await (await ledger.worker(version="v1")).disconnect()
        if round_number == 50:
            await ledger.restart()
    assert [event.type async for event in ledger.client.subscribe()] == [
        "pipeline_applied",
        "code_version_seen",
    ]


async def test_the_code_list_tells_where_and_when_each_version_ran(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    await ledger.apply("refunds", idempotent=True)
    await load(ledger, "v1", 1, 3)
    await ledger.pass_time("1h")
    await load(ledger, "v1", 1, pipeline="refunds")
    await ledger.pass_time("1h")
    await load(ledger, "v2", 3)
    await ledger.pass_time("1h")
    await ledger.worker("refunds", version="v3")

    uses = await listed(ledger.client.list_code_versions())
    assert [(use.version, use.partitions, use.pipelines, use.workers) for use in uses] == [
        ("v1", 3, ["orders", "refunds"], 0),
        ("v2", 1, ["orders"], 0),
        ("v3", 0, [], 1),
    ]
    assert [(use.first_used.hour, use.last_used.hour) for use in uses[:2]] == [(12, 13), (14, 14)]
    assert (uses[2].first_seen.hour, uses[2].first_used, uses[2].last_used) == (15, None, None)
    assert await holdings(ledger, "orders") == {"v1": 2, "v2": 1}


async def test_a_repository_is_recorded_without_its_credentials(ledger):
    await ledger.apply()
    repositories = {
        "https://ana:hunter2@git.example/shop.git": "https://git.example/shop.git",
        "https://hunter2@git.example/shop.git": "https://git.example/shop.git",
        "https://ana:a@b/hunter2#@git.example/shop.git": "https://git.example/shop.git",
        "https://git.example/shop.git?private_token=hunter2": "https://git.example/shop.git",
        "git@git.example:shop.git": "git@git.example:shop.git",
    }
    await ledger.client.report_runs(
        replace(imported(day), code=CodeVersion(f"v{day}", "3f2a", "77e0", repository))
        for day, repository in enumerate(repositories, 1)
    )
    uses = await listed(ledger.client.list_code_versions())
    assert [use.repository for use in uses] == list(repositories.values())
    assert {(use.commit, use.dirty_digest) for use in uses} == {("3f2a", "77e0")}
    assert "hunter2" not in repr(await listed(ledger.client.subscribe()))


async def test_a_revoked_version_is_stopped_starved_and_tainted_until_it_is_restored(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True)
    await load(ledger, "v1", 1, 2)
    await load(ledger, "v2", 3)
    await client.create_backfill("orders", **november(4, 5))
    worker = await ledger.worker(version="v1")
    [job] = worker.held

    before = await position(ledger)
    foreseen = await client.revoke_code_version("v1", reason="refunds were counted", dry_run=True)
    assert (await position(ledger), await tainted_days(ledger)) == (before, [])
    async with person(ledger, "ana") as ana:
        effect = await ana.revoke_code_version("v1", reason="refunds were counted")
    assert effect == foreseen
    assert (effect.tainted, effect.stopped) == ({"orders": 3}, 1)

    await ledger.settle()
    assert worker.told_to_stop == {job.fence}
    await worker.finish(job, OUTCOME_STOPPED)
    await ledger.restart()
    await worker.connect()
    assert worker.held == []
    assert await tainted_days(ledger) == [1, 2, 4]
    assert (await client.count_partitions("orders")).tainted == 3
    [revocation] = [item async for use in client.list_code_versions() for item in use.revocations]
    assert (revocation.revoked_by, revocation.reason) == ("ana@laptop (unverified)", "refunds were counted")

    while_revoked = await position(ledger)
    assert await client.restore_code_version("v1") == "v1"
    assert len(await worker.drain()) == 2
    assert await tainted_days(ledger) == []
    assert await tainted_days(ledger, as_of_position=while_revoked) == [1, 2, 4]
    assert await tainted_days(ledger, as_of_position=before) == []


async def test_a_revocation_for_one_pipeline_leaves_the_others_alone_and_a_repair_clears_it(ledger):
    client = ledger.client
    for name in ("orders", "refunds"):
        await ledger.apply(name, idempotent=True)
        await load(ledger, "v1", 1, pipeline=name)
    effect = await client.revoke_code_version("v1", reason="wrong currency", pipeline="orders")
    assert effect.tainted == {"orders": 1}
    assert [item.needs_run async for item in client.list_partitions("orders")] == [True]

    worker = await ledger.worker("orders", "refunds", version="v1", slots=2)
    for name in ("orders", "refunds"):
        await client.create_backfill(name, **november(2))
    assert [job.grant.pipeline for job in await worker.drain()] == ["refunds"]
    assert (await tainted_days(ledger), await tainted_days(ledger, "refunds")) == ([1], [])

    await client.create_backfill("orders", produced_by="v1")
    await work(ledger, "v2")
    assert await tainted_days(ledger) == []


async def test_a_revocation_that_makes_no_sense_is_refused_and_a_repeated_one_records_nothing(ledger):
    client = ledger.client
    await ledger.apply()
    await load(ledger, "v1", 1)
    await client.revoke_code_version("v1", reason="refunds were counted")
    before = await position(ledger)

    await client.revoke_code_version("v1", reason="again")
    with pytest.raises(errors.InvalidRequest, match="--reason"):
        await client.revoke_code_version("v1", reason=" ")
    with pytest.raises(errors.UnknownCodeVersion):
        await client.revoke_code_version("v9", reason="a typo")
    with pytest.raises(errors.UnknownPipeline):
        await client.revoke_code_version("v1", reason="a typo", pipeline="order")
    with pytest.raises(errors.InvalidState, match="without --pipeline"):
        await client.restore_code_version("v1", pipeline="orders")
    with pytest.raises(errors.LedgerError, match="revoked"):
        await client.create_backfill("orders", **november(2), code_version="v1")
    assert await position(ledger) == before
