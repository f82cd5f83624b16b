"""Running exactly what a dry run showed, and exactly what a backfill left failed."""

import pytest

from run_ledger import errors
from tests.support.ledger import days, november


async def test_a_day_that_a_plan_skipped_does_not_run_under_its_digest(ledger):
    await ledger.apply()
    worker = await ledger.worker()
    await ledger.client.trigger_run("orders", logical_date="2026-11-02")
    asked = november(1, 3) | {"reprocess_behavior": "completed", "force": True}
    shown = await ledger.client.plan_backfill("orders", **asked)
    await worker.drain()

    with pytest.raises(errors.PlanChanged, match="It now has 3 runs"):
        await ledger.client.create_backfill("orders", **asked, plan_digest=shown.digest)
    shown = await ledger.client.plan_backfill("orders", **asked)
    await ledger.backfill(9)  # Other work changes nothing about it.
    assert (await ledger.client.create_backfill("orders", **asked, plan_digest=shown.digest)).total == 3


async def test_a_digest_tells_apart_as_many_runs_for_other_keys(ledger):
    await ledger.apply(keys=["acme", "globex"])
    shown = await ledger.client.plan_backfill("orders", **november(1), keys="acme")
    with pytest.raises(errors.PlanChanged):
        await ledger.backfill(1, keys="globex", plan_digest=shown.digest)


async def test_a_rerun_takes_each_keys_own_failures_and_the_terms_that_held_at_the_end(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True, keys=["acme", "globex"])
    worker = await ledger.worker(keyed=True)
    await ledger.backfill(1, 4, code_version="v1", window="01:00-23:00", params={"a": 1}, reason="why")
    await client.update_backfill(1, max_active_runs=2)
    with pytest.raises(errors.InvalidState, match="has not ended"):
        await client.create_backfill("orders", rerun_of=1)
    await worker.drain(failing={2, 3})
    await client.mark_partitions("orders", **november(2), keys="acme", status="succeeded", reason="mended")
    await client.mark_partitions("orders", **november(4), status="failed", reason="not its doing")

    rerun, earlier = await client.create_backfill("orders", rerun_of=1), await client.get_backfill(1)
    assert (rerun.options, rerun.params, rerun.reason) == (earlier.options, {"a": 1}, "why")
    runs = await ledger.runs(backfill_id=rerun.id)
    assert sorted((run.key, run.logical_date.day) for run in runs) == [
        ("acme", 3),
        ("globex", 2),
        ("globex", 3),
    ]
    await worker.drain()
    assert (await client.create_backfill("orders", rerun_of=1)).id is None


async def test_a_rerun_needs_consent_again_and_its_own_pipeline(ledger):
    await ledger.apply(side_effects=["mail"])
    await ledger.apply("refunds")
    worker = await ledger.worker()
    await ledger.backfill(1, 2, force=True, allow_side_effects=True)
    await worker.drain(failing={1})
    for pipeline, more, refusal in [
        ("orders", {}, errors.HasSideEffects),
        ("orders", {"allow_side_effects": True}, errors.NotIdempotent),
        ("orders", november(1), errors.InvalidOptions),
        ("refunds", {}, errors.UnknownBackfill),
    ]:
        with pytest.raises(refusal):
            await ledger.client.create_backfill(pipeline, rerun_of=1, **more)


async def test_the_rerun_of_a_repair_keeps_off_the_bad_version(ledger):
    await ledger.apply(idempotent=True)
    bad = await ledger.worker(version="v1")
    await ledger.backfill(1, 3)
    await bad.drain()
    fixed = await ledger.worker(version="v2")
    await ledger.client.create_backfill("orders", produced_by="v1")
    await fixed.drain(failing={2})
    await fixed.disconnect()

    await ledger.client.create_backfill("orders", rerun_of=2)
    assert not await bad.drain()
    assert days(await (await ledger.worker(version="v3")).drain()) == [2]


async def test_a_reruns_pin_overrides_only_the_revocations_that_it_did_before(ledger):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.client.revoke_code_version("v1", reason="slow")
    await ledger.backfill(1, code_version="v1", force=True)
    await worker.drain(failing={1})
    assert (await ledger.client.plan_backfill("orders", rerun_of=1)).plans[0].runs == 1

    await ledger.client.revoke_code_version("v1", pipeline="orders", reason="wrong")
    with pytest.raises(errors.InvalidOptions, match="is revoked"):
        await ledger.client.create_backfill("orders", rerun_of=1)
