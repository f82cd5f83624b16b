"""What a repair reruns by itself, and what it says while it cannot."""

import pytest

from tests.support.commits import commit, line, load_on, sha, tainted, work_on
from tests.support.ledger import days
from tests.support.steps import load

BUG = {"introduced": sha("bug"), "fixed": sha("fix"), "reason": "refunds were counted"}


@pytest.fixture(autouse=True)
async def history(ledger):
    await ledger.apply(idempotent=True)
    await line(ledger, "root", "bug", "later", "fix")


async def as_it_stands(ledger, repair):
    await ledger.settle()
    return await ledger.client.get_repair(repair.id)


async def deploy_under_a_run(ledger, **code):
    await ledger.backfill(1)
    await work_on(ledger, "root", also_ran=[code])


async def test_a_bug_that_was_only_deployed_under_a_running_attempt_is_repaired(ledger):
    await deploy_under_a_run(ledger, version=sha("bug"))
    await ledger.client.create_repair("orders", **BUG)
    assert days(await work_on(ledger, "fix")) == [1]


async def test_the_fingerprint_of_code_that_was_deployed_under_an_attempt_is_revoked_with_it(ledger):
    await deploy_under_a_run(ledger, version=sha("bug"), fingerprint="broken")
    await ledger.client.create_repair("orders", produced_by=sha("bug"), reason="refunds were counted")
    assert await work_on(ledger, "later", fingerprint="broken") == []
    assert days(await work_on(ledger, "fix", fingerprint="mended")) == [1]


async def test_a_cherry_picked_fix_that_is_named_later_may_run_the_repair(ledger):
    await load_on(ledger, "bug", 1)
    await ledger.client.revoke_code_version(pipeline="orders", **BUG)
    picked = await commit(ledger, "picked fix", "bug")
    await ledger.client.create_repair("orders", **BUG | {"fixed": [sha("fix"), picked]})
    assert days(await work_on(ledger, "picked fix")) == [1]
    assert await tainted(ledger) == []


@pytest.mark.parametrize("fixes", [("later", "fix"), ("fix", "later")])
async def test_of_two_requests_that_disagree_on_the_fix_the_wider_range_holds(ledger, fixes):
    await load_on(ledger, "later", 1)
    for fix in fixes:
        await ledger.client.revoke_code_version(pipeline="orders", **BUG | {"fixed": sha(fix)})
    assert await tainted(ledger) == [1]


async def test_what_was_computed_from_an_unplaced_version_is_not_taken_for_clean(ledger):
    await ledger.apply("report", idempotent=True, upstream=["orders"])
    await load(ledger, "nightly", 1)
    await load_on(ledger, "fix", 1, pipeline="report")
    await load_on(ledger, "fix", 1)

    repair = await as_it_stands(ledger, await ledger.client.create_repair("orders", **BUG))
    assert (repair.state, [item.code_version for item in repair.pipelines[-1].unplaced]) == (
        "failed",
        ["nightly"],
    )
    await load_on(ledger, "fix", 1, pipeline="report")
    assert not (await ledger.partitions(1, pipeline="report"))[0].unplaced


async def test_a_repair_behind_a_paused_backfill_is_paused_and_names_it(ledger):
    await ledger.apply("rates", idempotent=True)
    await ledger.apply(idempotent=True, upstream=["rates"])
    await load_on(ledger, "root", 1, pipeline="rates")
    await load_on(ledger, "bug", 1)
    other = await ledger.backfill(1, pipeline="rates", reprocess_behavior="completed")
    await ledger.client.pause_backfill(other.id)

    repair = await as_it_stands(ledger, await ledger.client.create_repair("orders", **BUG))
    assert repair.state == "paused"
    assert f"`run-ledger backfill resume {other.id}`" in repair.next_step
    await ledger.client.resume_backfill(other.id)
    await work_on(ledger, "fix", "rates", "orders")
    assert (await as_it_stands(ledger, repair)).state == "succeeded"


async def test_a_repair_behind_a_backfill_that_follows_a_stuck_one_is_paused(ledger):
    await ledger.apply("rates", idempotent=True)
    await ledger.apply(idempotent=True, upstream=["rates"])
    await load_on(ledger, "root", 1, 2, pipeline="rates")
    for region in ("north", "south"):
        await load_on(ledger, "root", 1, params={"region": region})
    await load_on(ledger, "bug", 2, params={"region": "south"})
    other = await ledger.backfill(1, pipeline="rates", reprocess_behavior="completed")
    await ledger.client.pause_backfill(other.id)
    # This makes a backfill for each region, and the south's follows the north's.
    await ledger.backfill(1, 2, produced_by=[sha("root"), sha("bug")])

    repair = await as_it_stands(ledger, await ledger.client.create_repair("orders", **BUG))
    assert repair.state == "paused"
    assert f"`run-ledger backfill resume {other.id}`" in repair.next_step
    await ledger.client.resume_backfill(other.id)
    await work_on(ledger, "fix", "rates", "orders")
    assert (await as_it_stands(ledger, repair)).state == "succeeded"


async def test_a_repair_behind_a_run_whose_upstream_has_failed_is_paused_and_names_it(ledger):
    await ledger.apply("rates", idempotent=True)
    await ledger.apply(idempotent=True, upstream=["rates"])
    await load_on(ledger, "root", 1, pipeline="rates")
    await load_on(ledger, "bug", 1)
    await load_on(ledger, "root", 1, pipeline="rates", failing=[1])
    await ledger.client.trigger_run("orders", logical_date="2026-11-01")

    repair = await as_it_stands(ledger, await ledger.client.create_repair("orders", **BUG))
    assert repair.state == "paused"
    assert "rates 2026-11-01, which has failed" in repair.next_step


async def test_a_rollback_does_not_excuse_the_bug_that_is_deployed_under_its_run(ledger):
    await load_on(ledger, "bug", 1)
    repair = await ledger.client.create_repair("orders", **BUG, code_version=sha("root"))
    assert days(await work_on(ledger, "root", also_ran=[{"version": sha("later")}])) == [1]
    assert await tainted(ledger) == [1]
    assert (await as_it_stands(ledger, repair)).state == "failed"


async def test_a_blocked_repair_names_the_failure_however_far_upstream_it_is(ledger):
    await ledger.apply("feed", idempotent=True)
    await ledger.apply("rates", idempotent=True, upstream=["feed"])
    await ledger.apply(idempotent=True, upstream=["rates"])
    for name in ("feed", "rates", "orders"):
        await load_on(ledger, "bug", 1, pipeline=name)
    await load_on(ledger, "bug", 1, pipeline="feed", failing=[1])
    await ledger.client.trigger_run("rates", logical_date="2026-11-01")

    repair = await as_it_stands(ledger, await ledger.client.create_repair("orders", **BUG))
    assert "feed 2026-11-01, which has failed" in repair.next_step
