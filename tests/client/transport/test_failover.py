"""Outages that a real ledger cannot be made to have on cue, played by a scripted gRPC server."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from run_ledger import AsyncClient, Client, errors
from run_ledger.v1 import events_pb2, ledger_pb2_grpc, records_pb2
from run_ledger.v1 import ledger_pb2 as api
from tests.support.processes import free_port

STANDING_BY = (grpc.StatusCode.UNAVAILABLE, "LedgerUnavailable: this ledger is standing by.")
OVERLOADED = (grpc.StatusCode.RESOURCE_EXHAUSTED, "Overloaded: too much to do.")
REFUSED = (grpc.StatusCode.FAILED_PRECONDITION, "NotIdempotent: add --force.")


class Scripted(ledger_pb2_grpc.LedgerServiceServicer):
    """Answers each call with the next turn of its script, and repeats the last."""

    def __init__(self, turns):
        self.turns, self.requests = list(turns), []

    def play(self, request, context):
        self.requests.append(request)
        for step in self.turns.pop(0) if self.turns[1:] else self.turns[0]:
            if isinstance(step, tuple):
                context.abort(*step)
            yield step

    def answer(self, request, context):
        return next(self.play(request, context))

    Subscribe = PlanBackfill = play
    CreateBackfill = ListRuns = answer


@pytest.fixture
def scripted():
    servers = []

    def start(*turns):
        ledger, server = Scripted(turns), grpc.server(ThreadPoolExecutor(2))
        ledger_pb2_grpc.add_LedgerServiceServicer_to_server(ledger, server)
        ledger.address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        server.start()
        servers.append(server)
        return ledger

    yield start
    for server in servers:
        server.stop(None).wait()


@pytest.fixture(params=["blocking", "async"])
def call(request):
    """Calls one method of a new client of either kind, and uses up what it gives."""

    def blocking(addresses, method, *arguments, patience=20, **options):
        with Client(addresses, patience=patience) as client:
            result = getattr(client, method)(*arguments, **options)
            return list(result) if inspect.isgenerator(result) else result

    async def awaited(addresses, method, *arguments, patience=20, **options):
        async with AsyncClient(addresses, patience=patience) as client:
            result = getattr(client, method)(*arguments, **options)
            return [item async for item in result] if inspect.isasyncgen(result) else await result

    return blocking if request.param == "blocking" else lambda *a, **k: asyncio.run(awaited(*a, **k))


def runs_page(*ids, then=""):
    return api.ListRunsResponse(runs=[records_pb2.Run(id=number) for number in ids], next_page_token=then)


def events(*positions, cursor):
    return api.SubscribeResponse(
        events=[events_pb2.Event(position=position, run_cancelled={}) for position in positions],
        cursor=records_pb2.Checkpoint(position=cursor, hash=bytes([cursor])),
    )


def test_a_write_finds_the_active_ledger_and_keeps_one_request_id(scripted, call):
    created = api.CreateBackfillResponse(backfill=records_pb2.Backfill(id=7))
    standby, active = scripted([STANDING_BY]), scripted([STANDING_BY], [OVERLOADED], [created])
    addresses = f"127.0.0.1:{free_port()}, {standby.address},{active.address}"
    assert call(addresses, "create_backfill", "orders").id == 7
    assert len(active.requests) == 3
    [request_id] = {request.request_id for request in standby.requests + active.requests}
    assert request_id


def test_a_refusal_is_raised_by_name_and_never_retried(scripted, call):
    ledger = scripted([REFUSED])
    with pytest.raises(errors.NotIdempotent, match=r"^add --force\.$"):
        call(ledger.address, "create_backfill", "orders")
    assert len(ledger.requests) == 1


def test_giving_up_says_what_was_found_at_each_address(scripted, call):
    nobody, standby = f"127.0.0.1:{free_port()}", scripted([STANDING_BY])
    # With this much patience, only the rule that nothing ever answered can end the call.
    with pytest.raises(errors.LedgerUnavailable, match=rf"{nobody} \(nothing is listening\)"):
        call(nobody, "list_runs", patience=10_000)
    with pytest.raises(errors.LedgerUnavailable, match=r"nothing is listening.*standing by"):
        call([nobody, standby.address], "list_runs", patience=0.1)


def test_a_listing_passes_empty_pages_and_outages_without_gap_or_repeat(scripted, call):
    ledger = scripted([runs_page(1, 2, then="a")], [STANDING_BY], [runs_page(then="b")], [runs_page(3)])
    assert [run.id for run in call(ledger.address, "list_runs")] == [1, 2, 3]
    assert [request.page_token for request in ledger.requests] == ["", "a", "a", "b"]


def test_a_listing_fetches_only_the_pages_that_are_used(scripted):
    endless = scripted([runs_page(1, 2, then="more")])
    with Client(endless.address) as client:
        runs = client.list_runs()
        assert [next(runs).id, next(runs).id] == [1, 2]
        assert len(endless.requests) == 1
        assert [run.id for run in client.list_runs(limit=3)] == [1, 2, 1]
        assert len(endless.requests) == 3


def test_a_subscription_resumes_from_its_cursor_and_hash(scripted, call):
    ledger = scripted([events(1, 2, cursor=2), events(cursor=5), STANDING_BY], [events(6, cursor=6)])
    assert [event.position for event in call(ledger.address, "subscribe")] == [1, 2, 6]
    assert ledger.requests[1].after == records_pb2.Checkpoint(position=5, hash=b"\x05")


def test_a_dry_run_that_was_cut_off_lists_each_partition_once(scripted, call):
    plans = api.PlanBackfillResponse(plans=[records_pb2.Plan(pipeline="orders")])
    one = api.PlanBackfillResponse(pipeline="orders", logical_dates_us=[0], decisions=["DECISION_RUN"])
    two = api.PlanBackfillResponse(pipeline="orders", logical_dates_us=[1], decisions=["DECISION_NOT_DUE"])
    ledger = scripted([plans, one, STANDING_BY], [plans, one, two])
    dry_run = call(ledger.address, "plan_backfill", "orders", list_partitions=True)
    assert [partition.decision for partition in dry_run.partitions] == ["run", "not_due"]


def test_a_call_that_an_older_ledger_lacks_says_to_upgrade_it(scripted, call):
    with pytest.raises(errors.LedgerError, match="Upgrade the ledger"):
        call(scripted([]).address, "read_run_logs", 1)
