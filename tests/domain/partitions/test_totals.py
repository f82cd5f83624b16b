"""Totals come from summaries of history, and read the rows only of partitions that those leave in doubt."""

import asyncio
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_SUCCEEDED
from run_ledger_server import maintenance
from run_ledger_server.domain.partitions import counting
from run_ledger_server.domain.time.instants import DAY, to_us
from run_ledger_server.store.queries import history
from tests.support import tenants
from tests.support.ledger import november
from tests.support.recount import recount
from tests.support.steps import holdings, imported, listed, load

KEYS = ["acme", "globex"]
NAMES = ["orders", "total", "share"]
SEEDS = 3
STEPS = 60


async def counted(ledger, name):
    counts = await ledger.client.count_partitions(name)
    return counts.succeeded, counts.failed, counts.stale, counts.tainted, await holdings(ledger, name)


@contextmanager
def rows_read():
    rows, read = [], history.read_windows

    def counting(*arguments):
        answers = read(*arguments)
        rows.extend(row for answer in answers for row in answer)
        return answers

    with patch.object(history, "read_windows", counting):
        yield rows


def random_report(random, name, key, day):
    started_at = datetime(2026, 12, 1, 12, tzinfo=UTC) + timedelta(seconds=random.randint(-9, 30))
    state = random.choice(["succeeded", "succeeded", "failed", "running"])
    report = imported(day, random.choice(["bad", "v1", None]), state, name, key=key, started_at=started_at)
    wrote = random.choice([None, None, None, "part", "nothing"]) if state == "succeeded" else None
    return replace(report, external_id=f"{key} {day} {random.randrange(2)}", wrote=wrote)


async def take_a_step(ledger, random, workers):
    client, name, day = ledger.client, random.choice(NAMES), random.randint(6, 9)
    key, worker = None if name == "total" else random.choice(KEYS), random.choice(workers)
    match random.randrange(20):
        case 0 | 1 | 2 | 3 | 4:
            options = random.choice([{}, {}, {"batch_size": 2}, {"params": {"region": "eu"}}])
            last = day + random.randrange(2)
            await ledger.backfill(day, last, name, keys=key, reprocess_behavior="completed", **options)
        case 5:
            await client.invalidate_partitions(name, **november(day), keys=key)
        case 6 | 7:
            await client.report_runs([random_report(random, name, key, day)], corrects=random.random() < 0.3)
        case 8:
            status = random.choice(["succeeded", "failed"])
            await client.mark_partitions(name, **november(day), keys=key, status=status, reason="by hand")
        case 9:
            await client.revoke_code_version("bad", reason="a bug")
        case 10:
            await ledger.pass_time("3s")
        case _:
            for job in worker.held[: random.randint(1, 2)]:
                outcome = random.choice([OUTCOME_SUCCEEDED, OUTCOME_SUCCEEDED, OUTCOME_FAILED])
                also_ran = [{"version": random.choice(["v9", "bad"])}] if random.random() < 0.2 else []
                await worker.finish(job, outcome, also_ran=also_ran)


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_totals_equal_a_count_of_every_row(ledger, seed, monkeypatch):
    random = Random(seed)
    monkeypatch.setattr(counting, "CELLS_WORTH_KEEPING", seed % 2 * 500)
    monkeypatch.setattr("run_ledger_server.domain.partitions.cells._CELLS_WORTH_A_QUERY", -1)
    common = {
        "idempotent": True,
        "batchable": True,
        "start_date": "2026-11-05",
        "retries": 1,
        "retry_delay": "0s",
    }
    await ledger.apply(keys=KEYS, **common)
    await ledger.apply(
        "total", upstream=["orders"], windows=[{"pipeline": "orders", "before": "1d"}], **common
    )
    await ledger.apply("share", keys=KEYS, upstream=["total"], depends_on_past=seed % 3 == 2, **common)
    for name in NAMES:
        await ledger.backfill(5, 8, pipeline=name)
        await tenants.work(ledger, name, version="bad" if name == "orders" else "v0")
    workers = [await ledger.worker(name, slots=2, keyed=name != "total") for name in NAMES]

    day_us = to_us(datetime(2026, 11, 7, tzinfo=UTC))
    for step in range(STEPS):
        with suppress(errors.InvalidState, errors.AlreadyRunningBackfill):
            await take_a_step(ledger, random, workers)
        if step == STEPS // 2:
            await ledger.restart()
            for worker in workers:
                await worker.connect()
        await ledger.settle()
        await recount(ledger, random.choice(NAMES))
    for name in NAMES:
        await recount(ledger, name)
        await recount(ledger, name, (day_us, day_us + DAY))
    # A replay cuts the log into other batches, and must come to the same summaries.
    await asyncio.to_thread(maintenance.verify, ledger.database_url, None, lambda *_: None)


async def test_a_restarted_ledger_counts_a_clean_history_without_reading_it(each_ledger):
    ledger = each_ledger
    await ledger.apply("raw", idempotent=True)
    await ledger.apply(keys=KEYS, upstream=["raw"], idempotent=True)
    for name in ("raw", "orders"):
        await ledger.backfill(1, 20, pipeline=name)
        await tenants.work(ledger, name)
    await ledger.backfill(9, keys="acme", reprocess_behavior="completed")
    await tenants.work(ledger, version="v2", failing=["acme 9"])
    await ledger.restart()
    with rows_read() as rows:
        assert await counted(ledger, "orders") == (39, 1, 0, 0, {"v1": 40, "v2": 1})
    assert not rows

    await ledger.backfill(8, pipeline="raw", reprocess_behavior="completed")
    await tenants.work(ledger, "raw")
    await ledger.client.revoke_code_version("v2", reason="a bug")
    with rows_read() as rows:
        assert await counted(ledger, "orders") == (39, 1, 2, 1, {"v1": 40, "v2": 1})
    assert 0 < len(rows) < 20


async def test_a_revocation_by_time_reads_only_what_the_code_of_that_time_wrote(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, "v1", 1, 20)
    await ledger.set_time("2026-12-01T14:00Z")
    await load(ledger, "v2", 21, 22)
    await ledger.set_time("2026-12-01T16:00Z")
    await ledger.client.create_repair("orders", written_after="2026-12-01T13:00Z", reason="bad source")
    await ledger.settle()
    with rows_read() as rows:
        assert (await ledger.client.count_partitions("orders")).tainted == 2
    assert {row.code_version for row in rows} <= {"v2", None}
    await recount(ledger, "orders")


async def test_after_one_more_run_a_large_count_reads_only_its_partition_again(ledger, monkeypatch):
    monkeypatch.setattr(counting, "CELLS_WORTH_KEEPING", 10)
    await ledger.apply(keys=KEYS, idempotent=True)
    await ledger.backfill(1, 30)
    await tenants.work(ledger)
    await ledger.client.invalidate_partitions("orders", **november(1, 30))
    await counted(ledger, "orders")
    await ledger.backfill(9, keys="acme", reprocess_behavior="completed")
    await tenants.work(ledger, version="v2")
    with rows_read() as rows:
        assert await counted(ledger, "orders") == (60, 0, 59, 0, {"v1": 59, "v2": 1})
    assert 0 < len(rows) < 20


async def test_a_success_that_turns_out_to_be_partial_brings_back_the_code_before_it(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, "v1", 1)
    await ledger.set_time("2026-12-01T14:00Z")
    await ledger.client.report_runs([imported(1, "v2")])
    assert await holdings(ledger) == {"v1": 0, "v2": 1}
    await ledger.client.report_runs([imported(1, "v2", wrote="part")])
    assert await holdings(ledger) == {"v1": 1, "v2": 1}


async def test_a_new_upstream_makes_stale_what_was_written_before_its_last_success(ledger):
    await ledger.apply("raw")
    await ledger.apply()
    await load(ledger, "v1", 1, 3)
    await load(ledger, "v1", 2, pipeline="raw")
    await ledger.apply(upstream=["raw"])
    assert (await ledger.client.count_partitions("orders")).stale == 1


async def test_a_key_counts_what_failed_under_an_earlier_schedule(ledger):
    await ledger.apply(keys=KEYS)
    await ledger.backfill(2, 4)
    await tenants.work(ledger, failing=["globex 3"])
    await ledger.apply(keys=KEYS, schedule="@monthly", force=True)
    assert (await counted(ledger, "orders"))[:2] == (5, 1)
    keys = await listed(ledger.client.list_keys("orders", worst_first=True))
    assert [(key.key, key.succeeded, key.failed) for key in keys] == [("globex", 2, 1), ("acme", 3, 0)]


async def test_keys_without_dates_are_counted_like_any_others(ledger):
    for name, upstream in (("uploads", []), ("parsed", ["uploads"])):
        await ledger.apply(name, schedule="", keys=KEYS, upstream=upstream, idempotent=True)
        await ledger.client.create_backfill(name)
        await tenants.work(ledger, name, version="bad" if name == "uploads" else "v1")
    await ledger.apply(upstream=["parsed"])
    await load(ledger, "v1", 1, 2)
    await ledger.client.revoke_code_version("bad", reason="a bug")
    for name in ("uploads", "parsed"):
        await ledger.client.create_backfill(name, keys="acme", reprocess_behavior="completed")
        await tenants.work(ledger, name)
    assert await counted(ledger, "parsed") == (2, 0, 0, 1, {"v1": 2})
    assert await counted(ledger, "orders") == (2, 0, 2, 2, {"v1": 2})
