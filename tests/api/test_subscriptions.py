"""Following the log."""

import shutil
from pathlib import Path

import grpc
import pytest

from run_ledger import errors
from run_ledger.v1 import ledger_pb2
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from run_ledger_server.store.log import event_log
from tests.support.steps import listed, load, position


async def take(events, count):
    return [await anext(events) for _ in range(count)]


async def test_a_follower_gets_every_event_once_and_in_order_across_restarts(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True)
    follower, heard = client.subscribe(follow=True), []
    for day, time in enumerate(("12:30", "12:10", "12:20"), 1):  # The clock steps back once.
        await ledger.set_time(f"2026-12-01T{time}Z")
        await load(ledger, "v1", day)
        heard += await take(follower, await position(ledger) - len(heard))
        await ledger.restart()
    await follower.aclose()

    assert [event.position for event in heard] == list(range(1, await position(ledger) + 1))
    assert [event.time for event in heard] == sorted(event.time for event in heard)
    assert heard == await listed(client.subscribe())
    assert heard[-1].checkpoint == await client.get_checkpoint()
    assert await listed(client.subscribe(after=heard[4].checkpoint)) == heard[5:]
    assert await listed(client.subscribe(after=len(heard))) == []


async def test_filters_leave_exactly_the_events_that_match_over_many_pages(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply()
    await ledger.apply("clicks", schedule="@hourly")
    await load(ledger, "v1", 1)
    await client.create_backfill("clicks", from_date="2026-08-01", to_date="2026-10-31")
    await load(ledger, "v1", 2)
    everything = await listed(client.subscribe())
    assert [event.position for event in everything] == list(range(1, await position(ledger) + 1))

    for filters, matches, count in (
        ({"pipeline": "orders"}, lambda event: event.pipeline == "orders", 11),
        ({"types": "run_created"}, lambda event: event.type == "run_created", 92 * 24 + 2),
        ({"run_id": 1}, lambda event: event.run_id == 1, 3),
        (
            {"pipeline": "clicks", "types": ["backfill_created", "attempt_ended"]},
            lambda event: (event.pipeline, event.type) == ("clicks", "backfill_created"),
            1,
        ),
    ):
        found = await listed(client.subscribe(**filters))
        assert len(found) == count
        assert found == list(filter(matches, everything))
    with pytest.raises(errors.InvalidRequest, match="attempt_ended"):
        await listed(client.subscribe(types="attempt_end"))
    with pytest.raises(errors.UnknownPipeline):
        await listed(client.subscribe(pipeline="order"))


async def test_a_subscriber_notices_a_log_that_was_restored_from_an_older_copy(ledger, tmp_path):
    client, file = ledger.client, Path(ledger.database_url.removeprefix("sqlite:///"))
    await ledger.apply()
    await ledger.stop()
    shutil.copy(file, tmp_path / "older.db")
    await ledger.start()
    await load(ledger, "v1", 1)
    follower = client.subscribe(follow=True)
    first, *_, last = await take(follower, await position(ledger))

    await ledger.stop()
    shutil.copy(tmp_path / "older.db", file)
    await ledger.start()
    with pytest.raises(errors.HistoryChanged):
        await listed(client.subscribe(after=last.position))

    await load(ledger, "v1", 2, 9)  # The log grows past the cursor again, with other events.
    with pytest.raises(errors.HistoryChanged):
        await anext(follower)
    assert len(await listed(client.subscribe(after=first.checkpoint))) == await position(ledger) - 1


async def test_a_subscriber_that_stops_reading_holds_nobody_up_and_is_not_read_ahead_for(ledger, monkeypatch):
    client, read_between, rows_read = ledger.client, event_log.read_between, []

    def counted(*arguments, **filters):
        rows_read.append(len(rows := read_between(*arguments, **filters)))
        return rows

    monkeypatch.setattr(event_log, "read_between", counted)
    await ledger.apply()
    # A fixed window, or gRPC would buffer megabytes on the subscriber's side.
    options = [("grpc.http2.bdp_probe", 0), ("grpc.enable_http_proxy", 0)]
    async with grpc.aio.insecure_channel(ledger.address, options) as channel:
        stalled = LedgerServiceStub(channel).Subscribe(ledger_pb2.SubscribeRequest(follow=True))
        await stalled.read()
        await ledger.apply("clicks", schedule="* * * * *")
        await client.create_backfill("clicks", from_date="2026-11-01", to_date="2026-11-14")
        await load(ledger, "v1", 1)
        end = await position(ledger)
        assert sum(rows_read) < end / 2

        positions = []
        while len(positions) < end:
            positions += [event.position for event in (await stalled.read()).events]
        assert positions == list(range(1, end + 1))
