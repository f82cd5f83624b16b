"""Only a partition that should have run is missing."""

from run_ledger.models import ExternalRun
from run_ledger.v1.ledger_pb2 import ListPartitionsRequest
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from run_ledger.v1.records_pb2 import PARTITION_STATUS_MISSING
from tests.support.ledger import november


async def test_partitions_outside_the_pipelines_dates_are_no_gaps(ledger):
    await ledger.apply(start_date="2026-11-03", end_date="2026-11-04")
    found = [(item.status, item.needs_run) for item in await ledger.partitions(2, 5)]
    assert found == [("out_of_range", False), ("missing", True), ("missing", True), ("out_of_range", False)]


async def test_a_partition_is_missing_only_from_when_it_is_due(ledger):
    await ledger.apply(delay="13h")
    assert await ledger.statuses(29, 30) == ["missing", "not_due"]
    then = ledger.client.list_partitions("orders", **november(29, 30), as_of="2026-11-30T12:00")
    assert [item.status async for item in then] == ["not_due", "not_due"]


async def test_a_plan_says_how_many_of_its_partitions_lie_outside(ledger):
    await ledger.apply(start_date="2026-11-03", end_date="2026-11-04")
    await ledger.backfill(1)
    await (await ledger.worker()).drain()
    [plan] = (await ledger.client.plan_backfill("orders", **november(1, 7))).plans
    assert (plan.partitions, plan.out_of_range) == (6, 4)
    assert await ledger.statuses(1, 2) == ["succeeded", "out_of_range"]


async def test_an_external_pipelines_gaps_count_from_its_first_run_where_start_date_is_only_an_anchor(ledger):
    await ledger.apply(schedule="24h", start_date="2026-11-20", external=True)
    await ledger.client.report_runs(
        [
            ExternalRun(
                source="airflow",
                external_id="a",
                pipeline="orders",
                state="succeeded",
                interval_start="2026-11-02",
            )
        ]
    )
    assert await ledger.statuses(1, 3) == ["out_of_range", "succeeded", "missing"]


async def test_a_client_that_knows_only_five_statuses_is_told_missing(ledger):
    await ledger.apply(idempotent=True, start_date="2026-12-01")
    await ledger.client.trigger_run("orders")
    await (await ledger.worker()).drain()
    request = ListPartitionsRequest(pipeline="orders", from_date="2026-11-30", to_date="2026-12-02")
    async with ledger.client.endpoint.async_channel(ledger.address) as channel:
        listed = (await LedgerServiceStub(channel).ListPartitions(request)).partitions
    assert len({item.status for item in listed}) == 3
    assert {item.basic_status for item in listed} == {PARTITION_STATUS_MISSING}
