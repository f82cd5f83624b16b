"""Choosing work and workers by code version."""

import pytest

from run_ledger import errors
from tests.support.ledger import november
from tests.support.steps import dates, fail, holdings, imported, listed, load, repair_plan, work

COMMIT = "3f2a9c41" + "0" * 32
NEIGHBOUR = "3f2a77e0" + "0" * 32


async def repaired_days(ledger, *versions, **arguments):
    """What a repair would run, which must be what the listing shows."""
    planned = [date.day for date in await repair_plan(ledger, *versions, **arguments)]
    assert await dates(ledger.client.list_partitions("orders", produced_by=versions, **arguments)) == planned
    return planned


async def test_a_rerun_pinned_to_a_version_goes_only_to_workers_on_it(ledger):
    await ledger.apply(idempotent=True)
    await fail(ledger, "v5", 1)
    old, similar = await ledger.worker(version="v5"), await ledger.worker(version="v60")

    await ledger.client.create_backfill(
        "orders", **november(1), reprocess_behavior="failed", code_version="v6"
    )
    await ledger.settle()
    hold = (await ledger.client.get_run(2)).hold
    assert (hold.kind, "v6" in hold.message) == ("no_worker", True)

    new = await ledger.worker(version="v6")
    assert (len(await new.drain()), old.held, similar.held) == (1, [], [])
    [partition] = await listed(ledger.client.list_partitions("orders"))
    assert (partition.status, partition.code_version) == ("succeeded", "v6")


async def test_a_repair_reruns_exactly_what_the_version_still_holds_and_never_on_it(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True)
    await load(ledger, "v1", 1, 3)
    await load(ledger, "v2", 4, 5)
    await load(ledger, "v3", 2)
    assert await holdings(ledger) == {"v1": 2, "v2": 2, "v3": 1}
    assert await repaired_days(ledger, "v1") == [1, 3]
    assert await repaired_days(ledger, "v1", "v3") == [1, 2, 3]
    assert await repaired_days(ledger, "v1", from_date="2026-11-02") == [3]
    assert await repaired_days(ledger, "v1", to_date="2026-11-02") == [1]

    faulty = await ledger.worker(version="v1")
    [plan] = (await client.create_backfill("orders", produced_by="v1")).plans
    assert {share.code_version: share.partitions for share in plan.leaves} == {"v2": 2, "v3": 1}
    await ledger.settle()
    assert faulty.held == []

    await ledger.restart()
    await faulty.connect()
    assert faulty.held == []
    await work(ledger, "v4")
    assert await dates(client.list_runs("orders", code_version="v4")) == [1, 3]
    assert await holdings(ledger) == {"v1": 0, "v2": 2, "v3": 1, "v4": 2}
    assert (await client.create_backfill("orders", produced_by="v1")).id is None


async def test_a_failed_attempt_may_have_written_so_both_versions_are_suspect_until_a_success(each_ledger):
    await each_ledger.apply(idempotent=True)
    await load(each_ledger, "v1", 1, 2)
    await fail(each_ledger, "v2", 1)
    await fail(each_ledger, "v2", 3)
    assert await repaired_days(each_ledger, "v1") == [1, 2]
    assert await repaired_days(each_ledger, "v2") == [1, 3]

    await load(each_ledger, "v3", 1)
    assert await repaired_days(each_ledger, "v1") == [2]
    assert await repaired_days(each_ledger, "v2") == [3]


async def test_a_batch_is_repaired_partition_by_partition(each_ledger):
    await each_ledger.apply(idempotent=True, batchable=True)
    await load(each_ledger, "v1", 1, 6, batch_size=6)
    await load(each_ledger, "v2", 3)
    assert await holdings(each_ledger) == {"v1": 5, "v2": 1}
    assert await repaired_days(each_ledger, "v1") == [1, 2, 4, 5, 6]
    assert await repaired_days(each_ledger, "v1", **november(5)) == [5]

    repair = await each_ledger.client.create_backfill("orders", produced_by="v1", batch_size=6)
    runs = await listed(each_ledger.client.list_runs(backfill_id=repair.id))
    assert [(run.logical_date.day, run.partitions) for run in runs] == [(1, 2), (4, 3)]


async def test_a_run_with_no_version_is_selectable_as_unknown_and_never_credited_to_other_code(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True)
    await load(ledger, "v1", 2)
    await client.report_runs([imported(1), imported(4)])

    partitions = await listed(client.list_partitions("orders"))
    assert [item.code_version for item in partitions] == [None, "v1", None, None]
    assert await holdings(ledger) == {None: 2, "v1": 1}
    assert await repaired_days(ledger, "v1") == [2]
    assert await repaired_days(ledger, "unknown") == [1, 4]  # Day 3 is missing, which is not unknown.
    assert await dates(client.list_audit("orders", code_version="unknown")) == [1, 4]

    await client.create_backfill("orders", produced_by="unknown")
    assert await dates(client.list_runs("orders", code_version="unknown")) == [1, 4]
    await work(ledger, "v1")
    assert await holdings(ledger) == {None: 0, "v1": 3}


async def test_a_unique_prefix_is_enough_and_any_other_is_refused(ledger):
    await ledger.apply(idempotent=True)
    for day, version in enumerate([COMMIT, f"{COMMIT}+aaaa11112222", NEIGHBOUR, "v1", "v10"], 1):
        await load(ledger, version, day)

    assert await repaired_days(ledger, "3f2a9") == [1]
    assert await repaired_days(ledger, "3f2a9+aa") == [2]
    assert await repaired_days(ledger, "v1") == [4]
    with pytest.raises(errors.AmbiguousCodeVersion, match=f"{COMMIT}.*{NEIGHBOUR}"):
        await repair_plan(ledger, "3f2a")
    for typed in ("v2", ""):
        with pytest.raises(errors.UnknownCodeVersion, match="code list"):
            await repair_plan(ledger, typed)


async def test_a_prefix_of_two_commits_is_ambiguous_even_if_one_only_ran_with_changes(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, COMMIT, 1)
    await load(ledger, f"{NEIGHBOUR}+aaaa11112222", 2)
    with pytest.raises(errors.AmbiguousCodeVersion):
        await ledger.client.revoke_code_version("3f2a", reason="refunds were counted")


async def test_a_repair_meets_the_idempotency_guard_and_refuses_options_that_defeat_it(ledger):
    await ledger.apply()
    await load(ledger, "v1", 1)
    with pytest.raises(errors.NotIdempotent, match="--force"):
        await ledger.client.create_backfill("orders", produced_by="v1")
    with pytest.raises(errors.InvalidOptions):
        await ledger.client.create_backfill("orders", produced_by="v1", force=True, reprocess_behavior="none")
    assert (await ledger.client.create_backfill("orders", produced_by="v1", force=True)).total == 1


@pytest.mark.parametrize(
    ("before", "after", "reruns"),
    [("@daily", "0 */12 * * *", 4), ("0 */12 * * *", "@daily", 2), ("@daily", "0 6 * * *", 3)],
)
async def test_a_repair_after_a_change_of_schedule_covers_the_old_data_and_then_clears_it(
    ledger, before, after, reruns
):
    client = ledger.client
    await ledger.apply(idempotent=True, schedule=before)
    await load(ledger, "v1", 2, 3)
    await ledger.apply(idempotent=True, schedule=after, end_date="2026-11-20", force=True)
    await client.revoke_code_version("v1", reason="refunds were counted")
    old = await listed(client.list_partitions("orders", produced_by="v1"))
    assert {(item.retired, item.tainted) for item in old} == {(True, True)}

    assert (await client.create_backfill("orders", produced_by="v1")).total == reruns
    await work(ledger, "v2")

    assert await repair_plan(ledger, "v1") == []
    assert await holdings(ledger) == {"v1": 0, "v2": reruns}
    assert (await client.count_partitions("orders")).tainted == 0
    assert await listed(client.list_partitions("orders", produced_by="v1")) == []
    assert {row.code_version async for row in client.list_audit("orders") if row.current} == {"v2"}


async def test_old_data_that_a_new_schedule_has_only_half_replaced_is_still_held(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, "v1", 2)
    await ledger.apply(idempotent=True, schedule="0 */12 * * *", end_date="2026-11-20", force=True)
    await ledger.client.trigger_run("orders", logical_date="2026-11-02T00:00")
    await work(ledger, "v2")

    assert await holdings(ledger) == {"v1": 1, "v2": 1}
    assert [date.hour for date in await repair_plan(ledger, "v1")] == [12]
