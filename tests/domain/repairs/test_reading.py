"""A repair, and the list of commits, read what the code wrote and not the whole history."""

import json

import pytest

from run_ledger_server.domain.partitions import typical_numbers
from run_ledger_server.store.queries import history
from tests.support.ledger import november
from tests.support.steps import listed, load, work


@pytest.fixture
def days_read(monkeypatch):
    """The starts of the partitions whose rows the store has given to a rule."""
    starts, read_windows = set(), history.read_windows

    def noting(*arguments):
        answers = read_windows(*arguments)
        starts.update(row.start_us for rows in answers for row in rows)
        return answers

    monkeypatch.setattr(history, "read_windows", noting)
    return starts


async def test_a_repair_reads_only_around_what_the_bad_code_wrote(ledger, days_read):
    await ledger.apply(idempotent=True, backfill_only=True)
    await ledger.apply("revenue", upstream=["orders"], idempotent=True, backfill_only=True)
    for version, first, last in (("v1", 1, 28), ("v2", 20, 21)):
        await load(ledger, version, first, last)
        await load(ledger, "v1", first, last, pipeline="revenue")

    days_read.clear()
    repair = await ledger.client.create_repair("orders", produced_by="v2", reason="sums")
    await work(ledger, "v3")
    await work(ledger, "v1", "revenue")
    ended = await ledger.client.get_repair(repair.id)
    assert (ended.state, [part.rerun for part in ended.pipelines]) == ("succeeded", [2, 2])
    assert 2 <= len(days_read) <= 4


async def test_each_versions_numbers_come_from_the_same_keys_unless_it_ran_none_of_them(ledger, monkeypatch):
    monkeypatch.setattr(typical_numbers, "_KEYS_AT_ONCE", 1)
    monkeypatch.setattr(typical_numbers, "_ENOUGH_RUNS", 1)
    sizes = {"a": 1, "b": 10, "c": 100}
    await ledger.apply(keys=list(sizes), idempotent=True, backfill_only=True)
    for day, (version, keys) in enumerate(
        [("v1", None), ("v2", None), *((f"only-{key}", key) for key in sizes)], 1
    ):
        await ledger.pass_time("1m")
        await ledger.client.create_backfill("orders", **november(day), keys=keys)
        worker = await ledger.worker(version=version, slots=3, keyed=True)
        for job in list(worker.held):
            await worker.finish(job, output_json=json.dumps({"rows": sizes[job.assignment.key]}))
        await worker.disconnect()

    rows = {
        change.version: change.numbers["rows"]
        for change in await listed(ledger.client.list_code_changes("orders"))
    }
    assert rows["v1"] == rows["v2"]
    assert {key: rows[f"only-{key}"] for key in sizes} == sizes
