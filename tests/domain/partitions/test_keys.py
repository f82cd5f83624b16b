"""Each key has partitions of its own."""

import asyncio
from unittest.mock import patch

import pytest

from run_ledger import errors
from run_ledger.v1 import terms_pb2
from run_ledger_server.domain import limits
from tests.support.ledger import november
from tests.support.steps import leave, listed, load
from tests.support.tenants import by_key, named, queued, work

TENANTS = ["acme", "globex"]
CATCHUP = {"catchup": terms_pb2.CATCHUP_ALL}


async def test_a_day_that_ran_for_one_key_is_still_missing_for_another(each_ledger):
    ledger = each_ledger
    await ledger.apply(keys=TENANTS)
    await ledger.backfill(1, 2, keys="acme")
    assert await work(ledger) == ["acme 1", "acme 2"]
    assert await by_key(ledger, 1, 2) == {"acme": "succeeded succeeded", "globex": "missing missing"}

    # No partition runs again, so the job need not be idempotent.
    backfill = await ledger.backfill(1, 3)
    assert (backfill.total, backfill.skipped, backfill.key_count) == (4, 2, 2)
    await ledger.restart()
    assert await work(ledger) == ["acme 3", "globex 1", "globex 2", "globex 3"]
    with pytest.raises(errors.NotIdempotent, match="3 partitions"):
        await ledger.backfill(1, 3, keys="globex", reprocess_behavior="completed")
    assert (await ledger.client.count_partitions("orders")).succeeded == 6


async def test_backfills_of_one_range_do_not_clash_unless_they_share_a_key(ledger):
    await ledger.apply(keys=TENANTS)
    await ledger.backfill(1, 2, keys="acme")
    await ledger.backfill(1, 2, keys="globex")
    with pytest.raises(errors.AlreadyRunningBackfill, match="for 1 key"):
        await ledger.backfill(2, 3)


@pytest.mark.parametrize("backwards", [False, True])
async def test_a_backfill_of_many_keys_resumes_after_a_crash_and_runs_each_partition_once(ledger, backwards):
    keys = [f"tenant {number}" for number in range(7)]
    await ledger.apply(keys=keys, batchable=True)
    await ledger.backfill(4, 5, keys=keys[2])
    before = await work(ledger)
    with patch.multiple(limits, KEYS_IN_STEP=3, EVENTS_IN_COMMIT=6, RUNS_IN_STEP=6, RUNS_IN_TURN=2):
        crashed = ledger.crash_when(lambda state: len(state.runs) > 8)
        request = ledger.client.create_backfill(
            "orders", **november(1, 9), run_backwards=backwards, batch_size=2
        )
        creating = asyncio.ensure_future(request)
        await crashed
        await ledger.restart()
        await creating
    worker = await ledger.worker(slots=16, keyed=True)
    jobs = await worker.drain()
    written = [
        (job.assignment.key, day) for job in jobs for day in range(job.logical_date.day, job.interval_end.day)
    ]
    assert len(written) == len(set(written)) == 7 * 9 - len(before)
    assert set((await by_key(ledger, 1, 9)).values()) == {" ".join(["succeeded"] * 9)}


async def test_a_new_keys_catchup_takes_turns_with_the_others_today(ledger):
    await ledger.apply(dynamic_keys=True, start_date="2026-11-01", **CATCHUP)
    await ledger.client.add_keys("orders", TENANTS, start_date="2026-12-01")
    added = await ledger.client.add_keys("orders", "initech")
    assert (added.catchup_runs, added.backfill) == (30, None)
    await ledger.set_time("2026-12-02T00:00Z")
    order = await work(ledger, slots=1)
    assert order[:5] == ["initech 1", "acme 1", "globex 1", "initech 2", "initech 3"]
    assert len(order) == 33


async def test_without_catchup_a_new_key_runs_from_now_and_is_told_its_backfill(ledger):
    await ledger.apply(dynamic_keys=True, start_date="2026-11-10")
    added = await ledger.client.add_keys("orders", "acme", start_date="2026-11-28")
    assert (added.backfill.from_date, added.backfill.to_date) == ("2026-11-28", "2026-11-30")
    await ledger.client.add_keys("orders", "globex")
    await ledger.set_time("2026-12-02T00:00Z")
    assert sorted(await work(ledger)) == ["acme 1", "globex 1"]
    assert await by_key(ledger, 27, 28) == {"acme": "out_of_range missing", "globex": "missing missing"}
    await ledger.backfill(27, 28)
    assert sorted(await work(ledger)) == ["acme 28", "globex 27", "globex 28"]


async def test_one_keys_failure_holds_only_its_own_next_day(ledger):
    await ledger.apply(keys=TENANTS, depends_on_past=True, start_date="2026-11-28", **CATCHUP)
    assert sorted(await work(ledger, failing={"acme 28"})) == [
        "acme 28",
        "globex 28",
        "globex 29",
        "globex 30",
    ]
    [first, _] = await ledger.runs(states="queued")
    assert "orders 2026-11-28 for 'acme', which has failed" in (await ledger.why(first.id)).message


async def test_a_retired_keys_manual_run_does_not_wait_for_a_day_that_never_ran(ledger):
    await ledger.apply(dynamic_keys=True, depends_on_past=True)
    await ledger.client.add_keys("orders", "acme")
    await ledger.client.retire_keys("orders", "acme")
    await ledger.set_time("2026-12-05T12:00Z")
    await ledger.client.trigger_run("orders", logical_date="2026-12-04", keys="acme")
    assert "acme 4" in await work(ledger)


async def test_lookback_reruns_each_keys_own_past(ledger):
    await ledger.apply(keys=TENANTS, lookback="1d", idempotent=True)
    await ledger.backfill(30, keys="acme")
    await work(ledger)
    await ledger.set_time("2026-12-02T00:00Z")
    assert sorted(await work(ledger)) == ["acme 1", "acme 30", "globex 1"]


async def test_a_retired_key_keeps_its_history_and_a_repair_still_reaches_it(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(keys=TENANTS, idempotent=True)
    await ledger.backfill(1)
    await work(ledger, version="bad")
    change = await ledger.apply(keys=["acme"], idempotent=True)
    assert change.differences == ["keys: retires 'globex'"]
    await ledger.restart(at="2026-12-02T00:00Z")
    assert await work(ledger, version="good") == ["acme 1"]
    assert list(await by_key(ledger, 1)) == ["acme"]
    assert await by_key(ledger, 1, keys="globex") == {"globex": "succeeded"}

    repair = await client.create_repair("orders", produced_by="bad", reason="a bug")
    assert sorted(await work(ledger, version="good")) == ["acme 1", "globex 1"]
    await ledger.pass_time("1m")
    assert (await client.get_repair(repair.id)).state == "succeeded"


async def test_a_repair_of_one_key_says_what_it_leaves_and_spares_other_keys_dependents(ledger):
    await ledger.apply(keys=TENANTS, idempotent=True)
    await ledger.apply("report", keys=TENANTS, upstream=["orders"], idempotent=True)
    await ledger.backfill(1)
    await work(ledger, version="bad")
    await ledger.backfill(1, pipeline="report")
    await work(ledger, "report", version="fine")

    repair = await ledger.client.create_repair("orders", produced_by="bad", keys="acme", reason="a bug")
    assert "1 partition of other keys is tainted too" in " ".join(repair.pipelines[0].notes)
    assert await work(ledger, version="good") == ["acme 1"]
    await ledger.pass_time("1m")
    assert await work(ledger, "report", version="fine") == ["acme 1"]
    for name in ("orders", "report"):
        assert [item.key for item in await ledger.partitions(1, pipeline=name) if item.tainted] == ["globex"]


async def test_a_dependent_without_keys_waits_for_every_key_that_was_live(ledger):
    await ledger.apply(dynamic_keys=True)
    await ledger.apply("report", upstream=["orders"], idempotent=True)
    await ledger.backfill(1, pipeline="report")
    [waiting] = await ledger.runs("report")
    assert (await ledger.why(waiting.id)).message == "waits for orders, which has no keys yet"

    await ledger.client.add_keys("orders", TENANTS)
    await ledger.client.add_keys("orders", "initech")
    await ledger.backfill(1, keys="globex")
    await work(ledger)
    assert "for 'acme', which has never run" in (await ledger.why(waiting.id)).message
    await ledger.backfill(1, keys="acme")
    await work(ledger)
    assert await work(ledger, "report") == [" 1"]  # The later key's past is not awaited.

    await ledger.backfill(1, keys="initech")
    await work(ledger)
    assert (await ledger.partitions(1, pipeline="report"))[0].stale

    await ledger.set_time("2026-12-02T00:00Z")
    await work(ledger, failing={"initech 1"})
    assert await work(ledger, "report") == []


async def test_retiring_a_key_frees_what_waits_for_its_future(ledger):
    await ledger.apply(dynamic_keys=True, backfill_only=True)
    await ledger.apply("report", upstream=["orders"])
    await ledger.client.add_keys("orders", TENANTS)
    await ledger.client.retire_keys("orders", "globex")
    await ledger.set_time("2026-12-02T00:00Z")
    await ledger.client.trigger_run("orders", logical_date="2026-12-01")
    assert await work(ledger) == ["acme 1"]
    assert await work(ledger, "report") == [" 1"]


async def test_a_key_waits_for_the_same_key_or_the_single_partition_and_a_lacking_key_is_named(ledger):
    await ledger.apply("rates")
    await ledger.apply(dynamic_keys=True)
    await ledger.client.add_keys("orders", "acme")
    change = await ledger.apply("report", keys=TENANTS, upstream=["orders", "rates"])
    assert "orders lacks 1 key" in " ".join(change.warnings)
    await ledger.backfill(1, pipeline="report")
    await ledger.backfill(1)
    await work(ledger)
    assert await work(ledger, "report") == []
    await ledger.backfill(1, pipeline="rates")
    await work(ledger, "rates")
    assert await work(ledger, "report") == ["acme 1"]

    [waiting] = await ledger.runs("report", states="queued")
    assert (await ledger.why(waiting.id)).message == "waits for orders, which has no key 'globex'"
    await ledger.client.add_keys("orders", "globex")
    await ledger.backfill(1)
    await work(ledger)
    assert await work(ledger, "report") == ["globex 1"]


async def test_taint_and_downstream_cross_from_keys_to_none_and_back(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(keys=TENANTS, idempotent=True)
    await ledger.apply("total", upstream=["orders"], idempotent=True)
    await ledger.apply("share", keys=TENANTS, upstream=["total"], idempotent=True)
    await ledger.backfill(1, keys="globex")
    await work(ledger, version="bad")
    for name in ("orders", "total", "share"):
        await ledger.backfill(1, 2, pipeline=name)
        await work(ledger, name)

    revoked = await client.revoke_code_version("bad", reason="a bug")
    assert revoked.tainted == {"orders": 1, "total": 1, "share": 2}
    await client.create_backfill("orders", produced_by="bad", downstream=True)
    ran = [sorted(await work(ledger, name)) for name in ("orders", "total", "share")]
    assert ran == [["globex 1"], [" 1"], ["acme 1", "globex 1"]]
    assert (await client.count_partitions("share")).tainted == 0


async def test_a_job_that_could_not_be_repaired_does_not_read_any_keys_taint(ledger):
    await ledger.apply(keys=TENANTS, idempotent=True)
    await ledger.apply("invoices", upstream=["orders"])
    await ledger.backfill(1, keys="acme")
    await work(ledger, version="bad")
    await ledger.backfill(1, 2)
    await work(ledger)
    await ledger.client.revoke_code_version("bad", reason="a bug")
    await ledger.backfill(1, 2, pipeline="invoices")
    assert await work(ledger, "invoices") == [" 2"]


async def test_old_partitions_count_for_the_first_keys_and_for_no_later_one(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True)
    await load(ledger, "bad", 1, 2)
    with pytest.raises(errors.ScheduleChanged, match="count as written for each of these keys"):
        await ledger.apply(keys=TENANTS, idempotent=True)
    await ledger.apply(keys=TENANTS, idempotent=True, force=True)
    await ledger.apply(keys=[*TENANTS, "initech"], idempotent=True)
    await ledger.restart()
    done = "succeeded succeeded"
    assert await by_key(ledger, 1, 2) == {"acme": done, "globex": done, "initech": "missing missing"}

    await client.revoke_code_version("bad", reason="a bug")
    await ledger.backfill(1, keys="acme", reprocess_behavior="completed")
    await work(ledger)
    assert named(item for item in await ledger.partitions(1, 2) if item.tainted) == [
        "acme 2",
        "globex 1",
        "globex 2",
    ]
    audit = await listed(client.list_audit("orders", **november(1)))
    assert [(row.key, row.current) for row in audit] == [("acme", False), ("acme", True), ("globex", True)]
    with pytest.raises(errors.ScheduleChanged, match="cannot go without keys"):
        await ledger.apply(idempotent=True, force=True)


async def test_keys_are_not_given_while_a_run_would_write_them_all(ledger):
    await ledger.apply()
    await ledger.backfill(1)
    with pytest.raises(errors.InvalidState, match="unfinished runs"):
        await ledger.apply(keys=TENANTS, force=True)


async def test_a_worker_that_does_not_know_the_keys_gets_no_keyed_run(ledger):
    await ledger.apply(keys=TENANTS)
    await ledger.backfill(1)
    old = await ledger.worker()
    assert await old.drain() == []
    assert "does not know this pipeline's keys" in (await ledger.why(1)).message
    await leave(old)
    assert len(await work(ledger)) == 2


async def test_with_no_schedule_a_partition_is_only_a_key(each_ledger):
    ledger, client, files = each_ledger, each_ledger.client, ["2026/a, b.csv", "é 'c'.csv"]
    await ledger.apply("load", schedule="", dynamic_keys=True, **CATCHUP)
    await ledger.apply("index", schedule="", dynamic_keys=True, upstream=["load"])
    assert (await client.add_keys("load", files)).catchup_runs == 2
    assert (await client.add_keys("index", files)).backfill.from_date is None
    await client.create_backfill("index")
    assert await work(ledger, "index") == []
    await ledger.restart()
    await work(ledger, "load", failing={f"{files[1]} 1"})
    assert await work(ledger, "index") == [f"{files[0]} 1"]  # A job's date is when its run was created.

    partitions = await listed(client.list_partitions("load"))
    assert [(item.key, item.logical_date, item.status) for item in partitions] == [
        (files[0], None, "succeeded"),
        (files[1], None, "failed"),
    ]
    with pytest.raises(errors.InvalidRange, match="have no dates"):
        await ledger.backfill(1, pipeline="load")


async def test_triggers_invalidations_marks_and_filters_take_keys(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(keys=[*TENANTS, "initech"], idempotent=True)
    triggered = await client.trigger_run("orders", logical_date="2026-11-01", keys=TENANTS, request_id="once")
    again = await client.trigger_run("orders", logical_date="2026-11-01", keys=TENANTS, request_id="once")
    assert triggered.run_ids == again.run_ids == [1, 2]
    with pytest.raises(errors.InvalidState, match="for 'acme' has an unfinished run"):
        await client.trigger_run("orders", logical_date="2026-11-01")
    assert await queued(ledger) == ["acme 1", "globex 1"]
    await work(ledger)

    await client.invalidate_partitions("orders", **november(1), keys="globex")
    await client.mark_partitions("orders", **november(1), keys="initech", status="failed", reason="wrong")
    assert [(item.status, item.stale) for item in await ledger.partitions(1)] == [
        ("succeeded", False),
        ("succeeded", True),
        ("failed", False),
    ]
    counts = await client.count_partitions("orders", **november(1))
    assert (counts.succeeded, counts.stale, counts.failed) == (2, 1, 1)
    assert named(await ledger.runs(keys="globex")) == ["globex 1"]
    assert named(await listed(client.list_audit("orders", keys=["initech", "acme"]))) == [
        "acme 1",
        "initech 1",
    ]


@pytest.mark.parametrize("page", [2, 7, 2_000])
async def test_pages_of_any_size_hold_each_partition_of_each_key_once(ledger, page):
    keys = ["a b", "a:1", "z"]
    await ledger.apply(keys=keys)
    await ledger.backfill(1, 3)
    await work(ledger)
    expected = [f"{key} {day}" for key in keys for day in (1, 2, 3)]
    with patch.object(limits, "PAGE_ROWS", page):
        assert named(await ledger.partitions(1, 3)) == expected
        assert named(await listed(ledger.client.list_audit())) == expected
        assert [item.key for item in await listed(ledger.client.list_keys("orders"))] == keys


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ({"keys": ["a", ""]}, "cannot be empty"),
        ({"keys": ["a", "a"]}, "'a' is given 2 times"),
        ({"keys": ["é" * 501]}, "1,002 bytes; the limit is 1,000"),
        ({"keys": ["a\nb"]}, "not printable"),
        ({"keys": ["a"], "schedule": "@once"}, "keys need a cron"),
        ({"keys": ["a"], "schedule": "", "depends_on_past": True}, "depends_on_past needs a schedule"),
    ],
)
async def test_bad_keys_are_refused_with_their_cause(ledger, definition, cause):
    with pytest.raises(errors.InvalidRequest, match=cause):
        await ledger.apply(**definition)


async def test_a_mistyped_key_gets_the_nearest_and_a_look_alike_a_warning(ledger):
    await ledger.apply(dynamic_keys=True)
    await ledger.apply("listed", keys=TENANTS)
    with pytest.raises(errors.InvalidState, match="no live keys"):
        await ledger.backfill(1)
    await ledger.client.add_keys("orders", TENANTS)
    with pytest.raises(errors.UnknownKey, match="Did you mean globex"):
        await ledger.backfill(1, keys="globx")
    assert "'Acme' and 'acme' are two keys" in (await ledger.client.add_keys("orders", "Acme")).warnings[0]
    with pytest.raises(errors.InvalidState, match="lists its keys in its file"):
        await ledger.client.add_keys("listed", "initech")


async def test_a_repair_of_one_key_says_what_it_leaves_downstream_of_a_pipeline_without_keys(ledger):
    await ledger.apply(idempotent=True)
    await ledger.apply("report", keys=TENANTS, upstream=["orders"], idempotent=True)
    await load(ledger, "bad", 1)
    await ledger.backfill(1, pipeline="report")
    await work(ledger, "report", version="fine")

    planned = await ledger.client.create_repair("orders", produced_by="bad", keys="acme", reason="a bug")
    for name in ("orders", "report"):
        await work(ledger, name, version="good")
        await ledger.pass_time("1m")
    ended = await ledger.client.get_repair(planned.id)
    assert ended.state == "succeeded"
    for repair in (planned, ended):
        assert "1 partition of other keys is tainted too" in " ".join(repair.pipelines[1].notes)
