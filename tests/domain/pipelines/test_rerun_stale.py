"""`rerun_stale`: late data reaches the reports, once for each change."""

import pytest

from run_ledger.errors import InvalidPipeline
from tests.support.ledger import days, november

REPORT = {"idempotent": True, "rerun_stale": True, "upstream": ["orders"]}


async def loaded(ledger, last=3, **report):
    """Orders and a report on them, both run up to this day, and a worker for both."""
    await ledger.apply(idempotent=True)
    await ledger.apply("report", **REPORT | report)
    worker = await ledger.worker("orders", "report", slots=8)
    await ledger.backfill(1, last)
    await ledger.backfill(1, last, "report")
    await worker.drain()
    await ledger.pass_time("1m")
    return worker


async def reload(ledger, worker, first, last=None, pipeline="orders", **arguments):
    await ledger.backfill(first, last, pipeline, reprocess_behavior="completed", **arguments)
    await worker.drain()


async def reruns(ledger, pipeline="report", after="31s"):
    await ledger.pass_time(after)
    return [run for run in await ledger.runs(pipeline) if run.type == "scheduled"]


async def stale_days(ledger, last=3):
    return days(item for item in await ledger.partitions(1, last, "report") if item.stale)


async def test_only_the_partition_whose_input_changed_runs_again(ledger):
    worker = await loaded(ledger)
    assert await reruns(ledger) == []
    await reload(ledger, worker, 2)
    [run] = await reruns(ledger)
    assert (run.logical_date.day, run.reason, len(run.supersedes)) == (2, "its partition was stale", 1)
    await worker.drain()
    assert await stale_days(ledger) == []
    assert len(await reruns(ledger, after="1h")) == 1


async def test_an_invalidated_partition_runs_again(ledger):
    await loaded(ledger)
    await ledger.client.invalidate_partitions("report", **november(3))
    assert days(await reruns(ledger)) == [3]


async def test_a_week_runs_once_however_many_of_its_days_arrive(ledger):
    await ledger.apply(idempotent=True)
    await ledger.apply("report", schedule="@weekly", **REPORT)
    worker = await ledger.worker("orders", "report")
    await ledger.backfill(1, 7)
    await ledger.backfill(1, pipeline="report")
    await worker.drain()
    for day in range(1, 4):  # A burst of separate requests.
        await reload(ledger, worker, day)
        assert await reruns(ledger, after="10s") == []
    await ledger.backfill(4, 7, reprocess_behavior="completed")
    while worker.held:  # A slow backfill.
        assert await reruns(ledger, after="2m") == []
        await worker.finish()
    assert days(await reruns(ledger)) == [1]
    assert len([item async for item in ledger.client.list_backfills("report")]) == 1


async def test_changes_that_never_stop_do_not_put_a_rerun_off_for_ever(ledger):
    worker = await loaded(ledger)
    await reload(ledger, worker, 1)
    for _ in range(15):
        await ledger.client.invalidate_partitions("orders", **november(2))
        found = await reruns(ledger, after="20s")
    assert days(found) == [1]


async def test_a_window_reruns_every_partition_that_read_the_change(ledger):
    await ledger.apply(idempotent=True, start_date="2026-11-01")
    await ledger.apply("report", **REPORT, windows=[{"pipeline": "orders", "before": "2d"}])
    worker = await ledger.worker("orders", "report", slots=8)
    await ledger.backfill(1, 6)
    await ledger.backfill(1, 6, "report")
    await worker.drain()
    await reload(ledger, worker, 2)
    assert days(await reruns(ledger)) == [2, 3, 4]


@pytest.mark.parametrize("ending", ["fails", "is cancelled"])
async def test_a_rerun_that_does_not_succeed_is_made_again_only_for_a_new_change(ledger, ending):
    worker = await loaded(ledger)
    await reload(ledger, worker, 2)
    if ending == "fails":
        await reruns(ledger)
        await worker.fail()
    else:
        await worker.disconnect()
        await ledger.client.cancel_run((await reruns(ledger))[0].id)
    assert len(await reruns(ledger, after="1h")) == 1
    await ledger.restart()
    assert len(await reruns(ledger, after="1h")) == 1
    await worker.connect()
    await reload(ledger, worker, 2)
    assert len(await reruns(ledger)) == 2


async def test_a_change_just_before_a_crash_is_not_forgotten(each_ledger):
    ledger = each_ledger
    await reload(ledger, await loaded(ledger), 1, 2)
    ledger.crash()
    await ledger.restart()
    assert days(await reruns(ledger)) == [1, 2]
    await ledger.restart()
    assert days(await reruns(ledger)) == [1, 2]


async def test_a_change_during_a_rerun_gets_another(ledger):
    worker = await loaded(ledger)
    await ledger.client.invalidate_partitions("report", **november(1))
    await reruns(ledger)
    await ledger.client.invalidate_partitions("report", **november(1))
    assert len(await reruns(ledger)) == 1
    await worker.finish()
    assert days(await reruns(ledger)) == [1, 1]


async def test_a_paused_pipeline_reruns_once_it_is_resumed(ledger):
    worker = await loaded(ledger)
    await ledger.client.pause_pipeline("report")
    await reload(ledger, worker, 2)
    assert await reruns(ledger, after="1h") == []
    await ledger.client.resume_pipeline("report")
    assert days(await reruns(ledger)) == [2]


async def test_turning_it_on_reruns_what_is_stale_already(ledger):
    await reload(ledger, await loaded(ledger, rerun_stale=False), 2)
    assert await reruns(ledger) == []
    await ledger.apply("report", **REPORT)
    assert days(await reruns(ledger)) == [2]


async def test_what_a_person_wrote_with_other_parameters_stays_stale(ledger):
    worker = await loaded(ledger)
    await reload(ledger, worker, 1, pipeline="report", params={"rate": 2})
    await reload(ledger, worker, 1, 2)
    assert days(await reruns(ledger)) == [2]
    await worker.drain()
    assert await stale_days(ledger) == [1]


async def test_a_tainted_input_is_not_read_until_it_is_clean(ledger):
    await (await loaded(ledger)).disconnect()
    bad = await ledger.worker(version="v2")
    await reload(ledger, bad, 2)
    await ledger.client.revoke_code_version("v2", reason="a bug")
    assert await reruns(ledger, after="1h") == []
    await ledger.client.restore_code_version("v2")
    assert days(await reruns(ledger)) == [2]


async def test_a_failed_input_is_not_read_until_it_succeeds(ledger):
    worker = await loaded(ledger)
    await reload(ledger, worker, 2)
    await ledger.backfill(2, reprocess_behavior="completed")
    await worker.fail()
    assert await reruns(ledger) == []
    await reload(ledger, worker, 2)
    assert days(await reruns(ledger)) == [2]


async def test_a_change_flows_down_a_diamond_with_one_run_each(ledger):
    await ledger.apply(idempotent=True)
    await ledger.apply("board", **REPORT)  # Known first, so that the order of definitions does not help.
    await ledger.apply("report", **REPORT)
    await ledger.apply("board", **REPORT | {"upstream": ["orders", "report"]})
    worker = await ledger.worker("orders", "report", "board")
    for name in ("orders", "report", "board"):
        await ledger.backfill(1, pipeline=name)
    await worker.drain()
    await ledger.pass_time("1m")
    await reload(ledger, worker, 1)
    ran = []
    for _ in range(4):
        await ledger.pass_time("31s")
        ran += [job.grant.pipeline for job in await worker.drain()]
    assert ran == ["report", "board"]


async def test_only_the_key_that_changed_runs_again(ledger):
    keys = ["acme", "globex"]
    await ledger.apply(idempotent=True, keys=keys)
    await ledger.apply("report", **REPORT, keys=keys)
    worker = await ledger.worker("orders", "report", keyed=True)
    await ledger.backfill(1, 2)
    await ledger.backfill(1, 2, "report")
    await worker.drain()
    await reload(ledger, worker, 2, keys=["globex"])
    await ledger.pass_time("31s")
    assert [(job.assignment.key, job.logical_date.day) for job in await worker.drain()] == [("globex", 2)]


async def test_a_rerun_does_not_go_to_a_file_with_side_effects(ledger):
    await (await loaded(ledger)).disconnect()
    worker = await ledger.worker("report", has_side_effects=True)
    await ledger.client.invalidate_partitions("report", **november(1))
    [run] = await reruns(ledger)
    assert not worker.held
    assert "has side effects" in (await ledger.why(run.id)).message


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ({"idempotent": False}, "needs idempotent"),
        ({"side_effects": ["mail"]}, "side_effects"),
        ({"external": True}, "external"),
        ({"schedule": "@once"}, "needs partitions"),
    ],
)
async def test_it_is_refused_where_a_rerun_is_unsafe_or_impossible(ledger, definition, cause):
    with pytest.raises(InvalidPipeline, match=cause):
        await ledger.apply(**{"idempotent": True, "rerun_stale": True} | definition)


async def test_it_follows_a_pipeline_and_its_upstream_to_their_new_names(ledger):
    await (await loaded(ledger)).disconnect()
    await ledger.apply("sales", renamed_from="orders", idempotent=True)
    await ledger.apply("summary", renamed_from="report", **REPORT | {"upstream": ["sales"]})
    assert await reruns(ledger, "summary") == []
    await reload(ledger, await ledger.worker("sales"), 2, pipeline="sales")
    assert days(await reruns(ledger, "summary")) == [2]


async def test_a_retired_pipeline_reruns_nothing(ledger):
    worker = await loaded(ledger)
    await ledger.client.retire_pipeline("report")
    await reload(ledger, worker, 2)
    assert await reruns(ledger) == []
