"""Totals are brought up to date by reading only what has changed."""

from contextlib import suppress
from random import Random
from unittest.mock import patch

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_SUCCEEDED
from run_ledger_server.store.queries import history
from tests.support import tenants
from tests.support.ledger import november
from tests.support.steps import holdings, imported

KEYS = ["acme", "globex"]
SEEDS = 2


async def counted(ledger, name):
    counts = await ledger.client.count_partitions(name)
    return counts.succeeded, counts.failed, counts.stale, counts.tainted, await holdings(ledger, name)


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_kept_totals_equal_those_of_a_fresh_count(ledger, seed):
    client, random = ledger.client, Random(seed)
    common = {"idempotent": True, "start_date": "2026-11-01", "retries": 1}
    await ledger.apply(keys=KEYS, **common)
    await ledger.apply(
        "total", upstream=["orders"], windows=[{"pipeline": "orders", "before": "1d"}], **common
    )
    await ledger.apply("share", keys=KEYS, upstream=["total"], **common)
    names = ["orders", "total", "share"]
    for name in names:
        await ledger.backfill(1, 4, pipeline=name)
        await tenants.work(ledger, name, version="bad" if name == "orders" else "v0")
    await client.revoke_code_version("bad", reason="a bug")
    workers = [await ledger.worker(name, slots=2, keyed=name != "total") for name in names]

    for step in range(40):
        name, day, worker = random.choice(names), random.randint(1, 5), random.choice(workers)
        key = None if name == "total" else random.choice(KEYS)
        with suppress(errors.InvalidState, errors.AlreadyRunningBackfill):
            match random.randrange(7):
                case 0 | 1:
                    await ledger.backfill(day, pipeline=name, keys=key, reprocess_behavior="completed")
                case 2:
                    await client.invalidate_partitions(name, **november(day), keys=key)
                case 3 if step % 3 == 0:
                    await client.report_runs([imported(day, "bad", pipeline=name, key=key)])
                case _ if worker.held:
                    await worker.finish(
                        outcome=random.choice([OUTCOME_SUCCEEDED, OUTCOME_SUCCEEDED, OUTCOME_FAILED])
                    )
        await ledger.settle()
        pipeline = ledger.writer.state.pipelines[name]
        kept = await counted(ledger, name)
        with patch.object(pipeline, "kept", {}):
            assert kept == await counted(ledger, name), step


async def test_after_one_more_run_only_its_partition_is_read_again(ledger):
    await ledger.apply("raw")
    await ledger.apply(keys=KEYS, upstream=["raw"], idempotent=True)
    for name in ("raw", "orders"):
        await ledger.backfill(1, 30, pipeline=name)
        await tenants.work(ledger, name)
    await counted(ledger, "orders")
    await ledger.backfill(9, keys="acme", reprocess_behavior="completed")
    await tenants.work(ledger, version="v2")

    rows, read = [], history.read_windows

    def counting(*arguments):
        answers = read(*arguments)
        rows.extend(row for answer in answers for row in answer)
        return answers

    with patch.object(history, "read_windows", counting):
        assert await counted(ledger, "orders") == (60, 0, 0, 0, {"v1": 59, "v2": 1})
    assert 0 < len(rows) < 20
