"""Whatever a request holds, it is served or refused by name, and the ledger goes on.

ODD_SEEDS=50 tries that many seeds.
"""

import asyncio
import os
from collections import Counter
from random import Random

import pytest
from structlog.testing import capture_logs

from run_ledger import errors
from run_ledger_server import maintenance
from run_ledger_server.domain import limits
from run_ledger_server.domain.workers import worker_name
from tests.api.odd_values import disturb
from tests.api.rig import METHODS, Wire, lock, make_history, request_for, sensible_requests

ROUNDS = 8
CLEAR = {"INVALID_ARGUMENT", "NOT_FOUND", "FAILED_PRECONDITION", "PERMISSION_DENIED"}
EXPECTED = {"a lease was lost", "a worker holds attempts that the log has lost, so it stops them"}
# These take the most kinds of value.
RICH = [
    "ApplyPipelines",
    "CreateBackfill",
    "PlanBackfill",
    "CreateRepair",
    "ReportRuns",
    "UpdateBackfill",
    "Work",
]


def is_clear(answer):
    name = answer.details.partition(":")[0]
    return answer.code == "OK" or (answer.code in CLEAR and getattr(errors, name).status == answer.code)


def short(requests):
    return [line[:120] for request in requests for line in str(request).splitlines()[:60]]


@pytest.mark.parametrize("seed", range(int(os.environ.get("ODD_SEEDS", 1))))
async def test_no_odd_request_gives_an_internal_error_or_stops_the_writer(each_ledger, seed, monkeypatch):
    ledger, random, served = each_ledger, Random(f"{seed} {each_ledger.database_url[:6]}"), Counter()
    # A range of centuries is valid, and would only make the test slow.
    monkeypatch.setattr(limits, "PARTITIONS_IN_RANGE", 500)
    token, writer = await lock(ledger), ledger.writer
    histories = [await make_history(ledger, name, token) for name in ("orders", "payroll")]

    ever_held = []

    async def send(name):
        state, history = writer.state, random.choice(histories)
        history.open_backfill = random.choice([*state.backfills] or [history.ended_backfill])
        ids = [*state.running, *range(1, 8), state.last_run_id, state.position]
        requests = [request_for(name, sensible_requests(history)[name])]
        if name == "Work":
            # About its own attempts, since its word about any other counts for nothing.
            odd_worker = worker_name(requests[0].hello, "first-admin")
            held = [fence for fence, run in state.running.items() if run.last.worker == odd_worker]
            ever_held.extend(held)
            fences = held + ever_held[-4:] or ids
            requests[0].credits = 2
            requests += [
                request_for(name, {kind: [{"fence": random.choice(fences)}]})
                for kind in ("logs", "tasks", "results")
            ]
        if name == "SendLogs":
            for run in state.running.values():
                sent = {"fence": run.last.fence, "run_id": run.id, "granted_at_us": run.last.started_at_us}
                requests[0].logs.add(**sent, chunks=[{"task": "load", "data": b"text"}])
        for _ in range(random.choice([1, 1, 2, 3]) * len(requests)):
            disturb(random.choice(requests), random, ids)
        answer = await wire.call(name, *requests, token=token)
        faults = [
            entry for entry in logged if entry["log_level"] != "info" and entry["event"] not in EXPECTED
        ]
        assert is_clear(answer), (name, answer.code, answer.details, short(requests), faults)
        assert not faults, (name, short(requests))
        served[name] += answer.code == "OK"

    with capture_logs() as logged:
        async with Wire(ledger.address) as wire:
            for _ in range(ROUNDS):
                for name in random.sample(names := [*METHODS, *RICH * 3], len(names)):
                    await send(name)
                await ledger.pass_time(random.choice(["1s", "6m", "1d"]))

    assert ledger.writer is writer
    assert served.total() > 4 * len(METHODS), "too few requests got past the first checks"
    position = (await ledger.client.get_checkpoint()).position
    await ledger.restart()
    verified = await asyncio.to_thread(maintenance.verify, ledger.database_url, None, lambda *_: None)
    assert verified.position >= position


async def test_bytes_that_are_no_request_are_refused_by_every_rpc(ledger, wire):
    for name in METHODS:
        answer = await wire.call(name, b"\xff\xff\xff")
        assert (name, answer.code) == (name, "INVALID_ARGUMENT")


@pytest.mark.parametrize("claimed", ["%00", "%ff%fe", "%ed%a0%80", "x" * 4_000])
async def test_any_claimed_name_is_recorded_as_unverified(ledger, wire, claimed):
    await ledger.apply()
    answer = await wire.call(
        "TriggerRun", {"pipeline": "orders", "no_partition": True}, metadata=[("run-ledger-actor", claimed)]
    )
    assert answer.responses[0].run.requested_by.endswith(" (unverified)")
    assert len(answer.responses[0].run.requested_by) < 300


async def test_a_filter_with_more_values_than_a_statement_takes_is_no_fault_of_the_database(each_ledger):
    await make_history(each_ledger, "orders")
    async with Wire(each_ledger.address) as wire:
        for name in ("ListRuns", "ListBackfills"):
            assert is_clear(await wire.call(name, {"states": range(40_000)}))
