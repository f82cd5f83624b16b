"""Pipelines that were recorded while a day in a schedule was 24 hours."""

import pytest

from run_ledger import errors
from run_ledger.v1.events_pb2 import PipelineApplied
from run_ledger.v1.terms_pb2 import PipelineDefinition
from tests.store.direct import verify

SPRING = {"from_date": "2026-03-06", "to_date": "2026-03-10"}


async def record_in_elapsed_days(ledger, timezone, **more):
    definition = PipelineDefinition(
        name="orders", schedule="1d", timezone=timezone, start_date="2025-10-01", **more
    )
    writer = ledger.writer
    writer.step(lambda: writer.journal.record(PipelineApplied(definition=definition), "orders"))
    await ledger.client.create_backfill("orders", **SPRING)


async def starts(ledger):
    return [f"{item.logical_date:%d %H}" async for item in ledger.client.list_partitions("orders", **SPRING)]


async def test_a_stored_pipeline_keeps_its_partitions_until_the_change_is_forced(ledger):
    await record_in_elapsed_days(ledger, "America/Los_Angeles")
    await ledger.restart()
    assert (await ledger.client.get_pipeline("orders")).definition.schedule == "24h"
    assert await starts(ledger) == ["06 23", "07 23", "09 00", "10 00"]

    definition = {"timezone": "America/Los_Angeles", "start_date": "2025-10-01"}
    with pytest.raises(errors.ScheduleChanged, match="Keep the schedule '24h'"):
        await ledger.apply(schedule="1d", **definition)
    await ledger.apply(schedule="24h", **definition)
    await ledger.apply(schedule="1d", force=True, **definition)
    await ledger.restart()
    assert "08 00" in await starts(ledger)


@pytest.mark.parametrize("timezone", ["UTC", "Asia/Jakarta"])
async def test_days_are_no_change_where_the_clocks_do_not_move(ledger, timezone):
    await record_in_elapsed_days(ledger, timezone)
    before = await starts(ledger)
    change = await ledger.apply(schedule="1d", timezone=timezone, start_date="2025-10-01")
    assert (change.differences, await starts(ledger)) == (["schedule: 24h -> 1d"], before)


async def test_a_duration_that_is_now_refused_still_replays(ledger):
    await record_in_elapsed_days(ledger, "UTC", delay="p1m", backfill={"stages": "1", "pause_between": "1m"})
    await ledger.restart()
    assert (await verify(ledger.database_url)).position == ledger.writer.position
    for asked in ({"delay": "p1m"}, {"backfill": {"stages": "1", "pause_between": "p1m"}}):
        with pytest.raises(errors.InvalidRequest, match="no fixed length"):
            await ledger.apply("other", **asked)
