"""External runs that succeed without rewriting all of a partition, and runs that leave their schedule's ticks."""

import pytest

from run_ledger import InvalidRequest, PipelineDefinition
from tests.domain.external.reporting import partitions, report, run


def rerun(day, version="fix", **fields):
    return run(day, version=version, external_id=f"again {day}", started_at="2026-03-09T02:00", **fields)


async def tainted(ledger):
    return [row.logical_date.day async for row in ledger.client.list_partitions("orders") if row.tainted]


async def test_only_a_whole_rewrite_clears_taint(each_ledger):
    await report(each_ledger, *(run(day, version="bug") for day in (1, 2, 3)))
    await each_ledger.client.revoke_code_version("bug", reason="wrong sums")

    await report(each_ledger, rerun(1), rerun(2, wrote="part"), rerun(3, wrote="nothing"))
    await each_ledger.restart()

    assert await tainted(each_ledger) == [2, 3]
    assert await partitions(each_ledger) == {
        1: ("succeeded", "fix"),
        2: ("succeeded", "fix"),
        3: ("succeeded", "bug"),
    }


async def test_a_run_that_was_seen_running_and_wrote_nothing_leaves_its_partition_as_it_was(ledger):
    await report(ledger, run(1, "failed", "bug"), rerun(1, state="running"), rerun(2, state="running"))

    await report(ledger, rerun(1, wrote="nothing"), rerun(2, wrote="nothing"))

    assert await partitions(ledger, from_date="2026-03-01", to_date="2026-03-02") == {
        1: ("failed", "bug"),
        2: ("missing", None),
    }


@pytest.mark.parametrize("wrote", ["part", "nothing"])
async def test_a_later_report_brings_back_the_taint_that_a_run_was_taken_to_have_cleared(ledger, wrote):
    await report(ledger, run(1, version="bug"), rerun(1))
    await ledger.client.revoke_code_version("bug", reason="wrong sums")
    assert await tainted(ledger) == []

    first, second = [await report(ledger, rerun(1, wrote=wrote), corrects=True) for _ in range(2)]
    await report(ledger, rerun(1))

    assert (first.updated, second.unchanged) == (1, 1)
    assert await tainted(ledger) == [1]


async def test_a_run_belongs_to_every_version_that_its_tasks_ran_on(ledger):
    await report(ledger, rerun(1), rerun(2, also_ran=["unknown"]), rerun(3))
    await report(ledger, rerun(1, also_ran=["bug"]))

    by_version = {
        version: list(await partitions(ledger, produced_by=version)) for version in ("bug", "unknown", "fix")
    }

    assert by_version == {"bug": [1], "unknown": [2], "fix": [1, 2, 3]}


async def test_a_failed_run_cannot_claim_to_have_written_nothing(ledger):
    with pytest.raises(InvalidRequest, match="only for a run that succeeded"):
        await report(ledger, run(1, "failed", wrote="nothing"))


@pytest.mark.parametrize(("schedule", "unmatched"), [("24h", [2]), ("1d", [2]), ("@daily", [0, 1, 2])])
async def test_runs_that_drift_find_their_partitions_only_under_a_duration(ledger, schedule, unmatched):
    runs = [
        run(1, interval_start="2026-03-02T14:07", interval_end="2026-03-02T14:07", drifts=True),
        run(2, interval_start="2026-03-02T14:07", interval_end="2026-03-03T14:07", drifts=True),
        run(3, interval_start="2026-03-04T14:07", interval_end="2026-03-04T14:07"),
    ]

    result = await ledger.client.report_runs(runs, definitions=[PipelineDefinition("orders", schedule)])

    assert result.unmatched == unmatched
    assert list(await partitions(ledger)) == ([] if schedule == "@daily" else [1, 2])


async def test_a_plan_and_a_repair_name_the_sources_own_runs(each_ledger):
    named = rerun(1, "bug", source_run_id="scheduled__2", source_date="2026-03-02")
    await report(each_ledger, run(1, version="old"), named, run(2, version="bug"), run(4, version="old"))
    client, expected = each_ledger.client, [(1, "scheduled__2", "2026-03-02"), (2, "day 2", None)]

    plan = await client.plan_backfill("orders", produced_by="bug", list_partitions=True, force=True)
    repair = await client.plan_repair("orders", produced_by="bug", reason="wrong sums")

    listed = [each.source_run for each in plan.partitions if each.decision == "run"]
    for runs in (plan.plans[0].source_runs, listed, repair.pipelines[0].source_runs):
        assert [(each.logical_date.day, each.source_run_id, each.source_date) for each in runs] == expected
