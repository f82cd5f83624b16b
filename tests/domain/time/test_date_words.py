"""A month, `today` and `yesterday` as dates. The clock reads 12:00 UTC on 1 December, which is the 2nd in Auckland."""

import pytest

from run_ledger import errors
from tests.support.ledger import days
from tests.support.steps import dates, listed, work


@pytest.fixture
async def client(ledger):
    await ledger.apply(timezone="Pacific/Auckland", idempotent=True)
    return ledger.client


async def test_a_month_is_all_of_its_days(client):
    assert await dates(client.list_partitions("orders", from_date="2024-02", to_date="2024-02")) == [
        *range(1, 30)
    ]


async def test_today_and_yesterday_are_days_in_the_pipelines_zone(ledger, client):
    yesterday = {"from_date": "yesterday", "to_date": "Yesterday"}
    await client.create_backfill("orders", **yesterday)
    await client.trigger_run("orders", logical_date="today")
    await work(ledger, "v1")
    assert days(await ledger.runs()) == [1, 2]
    assert await dates(client.list_audit("orders", started_after="today", **yesterday)) == [1]
    assert await dates(client.list_partitions("orders", written_after="today")) == [1, 2]
    assert await dates(client.list_partitions("orders", written_before="today")) == []

    await client.invalidate_partitions("orders", **yesterday, reason="late rows")
    [now] = await listed(client.list_partitions("orders", **yesterday, as_of="today"))
    [then] = await listed(client.list_partitions("orders", **yesterday, as_of="yesterday"))
    assert (now.status, now.stale, then.status) == ("succeeded", True, "not_due")


async def test_a_definition_takes_a_month_and_no_date_that_moves(ledger):
    change = await ledger.apply(start_date="2026-09", end_date="2026-10", catchup="CATCHUP_ALL")
    assert change.catchup_runs == 61
    with pytest.raises(errors.InvalidDate, match="start_date: 'today' would mean another date each day"):
        await ledger.apply("other", start_date="today")
