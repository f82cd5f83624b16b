"""What a repair covers, what it refuses, and how it ends."""

import json

import pytest

from run_ledger import errors
from tests.support.commits import commit, line, load_on, sha, tainted, work_on
from tests.support.ledger import days
from tests.support.steps import leave, load, position

BUG = {"introduced": sha("bug"), "fixed": sha("fix"), "reason": "refunds were counted"}


@pytest.fixture(autouse=True)
async def history(ledger):
    """Day 1 is clean, and days 2 and 3 have the bug."""
    await ledger.apply(idempotent=True, has_digest=True)
    await line(ledger, "root", "bug", "later", "fix")
    for day, name in enumerate(("root", "bug", "later"), 1):
        await load_on(ledger, name, day, output_json='{"rows": 5}', digest="old")


async def ended(ledger, repair):
    await ledger.pass_time("1m")
    return await ledger.client.get_repair(repair.id)


async def test_one_repair_mends_a_pipeline_and_its_dependents_on_the_fix_alone(ledger):
    await ledger.apply("report", idempotent=True, upstream=["orders"])
    await load_on(ledger, "later", 1, 3, pipeline="report")
    repair = await ledger.client.create_repair("orders", **BUG)
    assert await work_on(ledger, "later") == await work_on(ledger, "root") == []

    await ledger.restart()
    jobs = await work_on(ledger, "fix", "orders", "report", output_json='{"rows": 3}', digest="new")
    assert [(job.grant.pipeline, job.logical_date.day) for job in jobs] == [
        *(("orders", 2), ("orders", 3), ("report", 2), ("report", 3))
    ]
    repair = await ended(ledger, repair)
    orders = repair.pipelines[0]
    assert (repair.state, orders.rerun, orders.digests_changed) == ("succeeded", 2, 2)
    assert [(item.name, item.before, item.after) for item in orders.numbers] == [("rows", 10, 6)]
    assert await tainted(ledger) == await tainted(ledger, "report") == []


async def test_a_plan_and_a_refusal_record_nothing(ledger):
    await ledger.apply(has_digest=True)
    before = await position(ledger)

    assert [part.partitions for part in (await ledger.client.plan_repair("orders", **BUG)).pipelines] == [2]
    with pytest.raises(errors.NotIdempotent):
        await ledger.client.create_repair("orders", **BUG)
    assert await position(ledger) == before


async def test_a_commit_that_never_ran_is_not_taken_for_a_finished_repair(ledger):
    await commit(ledger, "squashed", "root")
    await commit(ledger, "its fix", "squashed")
    with pytest.raises(errors.UnknownCodeVersion, match="squashed"):
        await ledger.client.create_repair(
            "orders", **BUG | {"introduced": sha("squashed"), "fixed": sha("its fix")}
        )


async def test_a_version_that_never_ran_is_not_taken_for_a_finished_repair(ledger):
    with pytest.raises(errors.UnknownCodeVersion, match="--introduced"):
        await ledger.client.create_repair("orders", produced_by=sha("fix"), reason="refunds were counted")


async def test_each_set_of_overrides_runs_again_over_todays_defaults(ledger):
    for tenant in "yz":
        await load_on(ledger, "bug", 4, params={"tenant": tenant})
    await ledger.apply(idempotent=True, has_digest=True, params_json='{"tenant": "a", "tax": 7}')
    repair = await ledger.client.create_repair("orders", **BUG)

    jobs = await work_on(ledger, "fix")
    assert sorted(
        (job.logical_date.day, *sorted(json.loads(job.grant.params_json).items())) for job in jobs
    ) == [(day, ("tax", 7), ("tenant", tenant)) for day, tenant in [(2, "a"), (3, "a"), (4, "y"), (4, "z")]]
    assert (await ended(ledger, repair)).state == "succeeded"


async def test_force_does_not_reach_a_dependent_so_the_repair_fails_and_gives_the_command(ledger):
    await ledger.apply("report", upstream=["orders"])
    await load_on(ledger, "root", 2, pipeline="report")
    repair = await ledger.client.create_repair("orders", **BUG, force=True)

    assert {job.grant.pipeline for job in await work_on(ledger, "fix", "orders", "report")} == {"orders"}
    repair = await ended(ledger, repair)
    assert (repair.state, repair.pipelines[1].left_out) == ("failed", True)
    assert "run-ledger repair report --force" in repair.pipelines[1].notes[0]

    repair = await ledger.client.create_repair("report", force=True)
    await work_on(ledger, "fix", "report")
    assert (await ended(ledger, repair)).state == "succeeded"


async def test_a_version_that_cannot_be_placed_is_never_taken_for_clean(ledger):
    await load(ledger, "nightly", 4)
    repair = await ledger.client.create_repair("orders", **BUG)
    unplaced = await ledger.worker(version="nightly")
    assert unplaced.held == []
    queued = [run async for run in ledger.client.list_runs("orders", states=["queued"])]
    assert "run-ledger code sync" in (await ledger.why(queued[0].id)).message
    await work_on(ledger, "fix")

    repair = await ended(ledger, repair)
    assert (repair.state, [item.code_version for item in repair.pipelines[0].unplaced]) == (
        "failed",
        ["nightly"],
    )
    await ledger.backfill(9)
    assert days(unplaced.held) == [9]


async def test_a_rollback_runs_the_repair_when_it_is_named(ledger):
    repair = await ledger.client.create_repair(
        "orders", introduced=sha("bug"), code_version=sha("root"), reason="rolled back"
    )
    assert await work_on(ledger, "fix") == []
    assert days(await work_on(ledger, "root")) == [2, 3]
    assert (await ended(ledger, repair)).state == "succeeded"


async def test_a_failed_run_fails_the_repair_and_repeating_it_carries_on(ledger):
    repair = await ledger.client.create_repair("orders", **BUG)
    await work_on(ledger, "fix", failing=[3])
    assert (await ended(ledger, repair)).state == "failed"

    repair = await ledger.client.create_repair("orders", **BUG)
    assert days(await work_on(ledger, "fix")) == [3]
    assert (await ended(ledger, repair)).state == "succeeded"


async def test_a_queued_run_of_other_work_serves_as_the_repair(ledger):
    await ledger.backfill(2, reprocess_behavior="completed")
    repair = await ledger.client.create_repair("orders", **BUG)

    assert sorted(days(await work_on(ledger, "fix"))) == [2, 3]
    assert (await ended(ledger, repair)).state == "succeeded"


async def test_all_finds_the_pipelines_that_cover_what_the_commit_changed(ledger):
    for name, sources in (("refunds", ["load.sh"]), ("clicks", ["clicks/"])):
        await ledger.apply(name, idempotent=True)
        await ledger.backfill(1, pipeline=name)
        coverage = {"pipeline_file": f"{name}.toml", "sources": sources}
        await (await ledger.worker(name, version=sha("bug"), fingerprint=name, coverage=coverage)).drain()

    plan = await ledger.client.plan_repair(all=True, **BUG)
    assert plan.spec.pipelines == ["orders", "refunds"]


async def test_a_fix_that_changes_no_code_and_a_time_with_no_writes_are_refused(ledger):
    await commit(ledger, "typo", "bug", paths=["README.md"])
    with pytest.raises(errors.InvalidRequest, match="has the same code for orders"):
        await ledger.client.create_repair("orders", **BUG | {"fixed": sha("typo")})
    with pytest.raises(errors.InvalidRequest, match="logical dates"):
        await ledger.client.create_repair("orders", written_before="2026-11-04", reason="an empty feed")


async def test_the_same_code_under_another_id_has_the_bug_too(ledger):
    await commit(ledger, "before the amend", "root")
    await load_on(ledger, "before the amend", 4, fingerprint="bad")
    await load_on(ledger, "bug", 5, fingerprint="bad")
    await ledger.client.create_repair("orders", **BUG)

    assert days(await work_on(ledger, "fix")) == [2, 3, 4, 5]


async def test_uncommitted_changes_that_may_have_become_the_bug_are_unplaced(ledger):
    await load(ledger, f"{sha('root')}+aaaa11112222", 4)
    [part] = (await ledger.client.plan_repair("orders", **BUG)).pipelines

    assert [item.code_version for item in part.unplaced] == [f"{sha('root')}+aaaa11112222"]


async def test_a_fix_frees_only_the_pipelines_and_commits_that_it_names(ledger):
    await ledger.apply("refunds", idempotent=True)
    await ledger.client.revoke_code_version(introduced=sha("bug"), reason="a bug")
    await ledger.backfill(1, pipeline="refunds")
    repair = await ledger.client.create_repair("orders", **BUG)

    assert {job.grant.pipeline for job in await work_on(ledger, "fix", "orders", "refunds")} == {"orders"}
    assert "stay revoked for every other pipeline" in (await ended(ledger, repair)).pipelines[0].notes[0]
    await ledger.client.revoke_code_version(**BUG)
    assert days(await work_on(ledger, "fix", "refunds")) == [1]

    await ledger.client.revoke_code_version(introduced=[sha("bug"), sha("later")], reason="two bugs")
    await ledger.client.revoke_code_version(**BUG)
    assert await tainted(ledger, "refunds") == [1]


async def test_a_fix_that_an_earlier_range_revokes_names_the_way_out(ledger):
    await commit(ledger, "too late", "fix")
    first = await ledger.client.create_repair("orders", **BUG | {"fixed": sha("too late")})
    with pytest.raises(errors.InvalidState, match="code restore"):
        await ledger.client.create_repair("orders", **BUG)

    await ledger.client.cancel_backfill(first.pipelines[0].backfill_ids[0])
    await ledger.client.restore_code_version(sha("bug"))
    await ledger.client.create_repair("orders", **BUG)
    assert days(await work_on(ledger, "fix")) == [2, 3]


@pytest.mark.parametrize(
    "bad", [{"written_after": "2026-12-01"}, {"produced_by": sha("later"), "code_version": sha("later")}]
)
async def test_a_second_fix_outside_the_code_runs_it_again_under_a_new_reason(ledger, bad):
    for reason, is_new in (("the feed", True), ("the feed", False), ("the feed again", True)):
        repair = await ledger.client.create_repair("orders", **bad, reason=reason)
        await ledger.pass_time("1s")
        assert bool(await work_on(ledger, "later")) == is_new
        assert (await ended(ledger, repair)).state == "succeeded"


async def test_a_repair_of_one_version_tells_of_later_commits_to_the_end(ledger):
    repair = await ledger.client.create_repair("orders", produced_by=sha("bug"), reason="a bug")
    await work_on(ledger, "fix")

    [note] = (await ended(ledger, repair)).pipelines[0].notes
    assert note.startswith("1 later commit with other code, which may have the same bug, holds 1 partition")


async def test_a_run_with_the_default_parameters_of_bad_code_is_not_clean(ledger):
    wrong, right = '{"rate": "wrong"}', '{"rate": "right"}'
    await ledger.apply(idempotent=True, params_json=wrong)
    await leave(await ledger.worker(version=sha("bug"), params_json=wrong))
    await ledger.backfill(4, params={"tenant": "z"})
    await ledger.restart()
    worker = await ledger.worker(version=sha("fix"), params_json=right)
    await worker.drain()
    with pytest.raises(errors.InvalidState, match="pipelines apply"):
        await ledger.client.create_repair("orders", **BUG)

    await ledger.apply(idempotent=True, params_json=right)
    repair = await ledger.client.create_repair("orders", **BUG)
    assert sorted(days(await worker.drain())) == [2, 3, 4]
    assert (await ended(ledger, repair)).state == "succeeded"
