"""Past a stated limit the refusal is clear, and nothing is recorded."""

import asyncio
import json
import re
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest

from run_ledger import errors
from run_ledger_server.domain import limits
from tests.api.rig import Wire, make_history, sensible_requests


def padded(size):
    """A JSON object of exactly this many bytes."""
    return json.dumps({"a": "x" * (size - len('{"a": ""}'))})


def test_the_docs_state_every_limit_with_its_value():
    page = (Path(__file__).parents[2] / "docs/reference/limits.md").read_text()
    scale = {"": 1, " KiB": 1 << 10, " MiB": 1 << 20}
    stated = {
        name: int(number.replace(",", "")) * scale[unit]
        for name, number, unit in re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+)( [KM]iB)? \|", page, re.MULTILINE)
    }
    # How the ledger divides its own work. No caller can meet these.
    internal = ("_IN_COMMIT", "_IN_STEP", "_IN_TURN")
    actual = {
        name: value for name, value in vars(limits).items() if name.isupper() and not name.endswith(internal)
    }
    assert stated == actual


async def test_a_minutely_backfill_of_55_years_is_refused_without_being_listed(ledger):
    await ledger.apply(schedule="* * * * *", timezone="America/New_York")
    await ledger.apply("by_duration", schedule="1m")
    for name, ask in (
        ("orders", ledger.client.create_backfill),
        ("by_duration", ledger.client.plan_backfill),
    ):
        tracemalloc.start()
        try:
            with pytest.raises(errors.LimitExceeded, match="over 1,000,000 partitions"):
                await ask(name, from_date="1971-01-01", to_date="2025-12-31")
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        # Holding even the first million would take 8 MB as an array, and 40 MB as a list.
        assert peak < 6 << 20


async def test_each_size_is_accepted_at_its_limit_and_refused_just_past_it(ledger, wire):
    requests = sensible_requests(await make_history(ledger, "orders"))
    hello, report = requests["Work"]["hello"], {**requests["ReportRuns"]["runs"][0], "pipeline": "orders"}
    spec = requests["PlanBackfill"]["spec"]
    cases = [
        (limits.NAME_LENGTH, "ApplyPipelines", lambda n: {"definitions": [{"name": "n" * n}]}),
        (
            limits.NAME_LENGTH,
            "TriggerRun",
            lambda n: {"pipeline": "orders", "no_partition": True, "request_id": "語" * n},
        ),
        (
            limits.TEXT_LENGTH,
            "TriggerRun",
            lambda n: {"pipeline": "orders", "no_partition": True, "reason": "語" * n},
        ),
        (
            limits.PARAMS_BYTES,
            "TriggerRun",
            lambda n: {"pipeline": "orders", "no_partition": True, "params_json": padded(n)},
        ),
        (limits.OUTPUT_BYTES, "ReportRuns", lambda n: {"runs": [{**report, "output_json": padded(n)}]}),
        (limits.REPORTS_IN_REQUEST, "ReportRuns", lambda n: {"runs": [report] * n, "dry_run": True}),
        (limits.LIST_ITEMS, "PlanBackfill", lambda n: {"spec": {**spec, "produced_by": ["orders-v1"] * n}}),
        (limits.SLOTS, "Work", lambda n: {**requests["Work"], "hello": {**hello, "slots": n}}),
    ]
    for limit, name, make in cases:
        position = ledger.writer.state.position
        refusal = await wire.call(name, make(limit + 1))
        assert (name, refusal.code) == (name, "INVALID_ARGUMENT")
        assert f"{limit:,}" in refusal.details
        assert ledger.writer.state.position == position
        assert (await wire.call(name, make(limit))).code == "OK", name

    tasks = [{"name": f"{number:0200}"} for number in range(limits.DEFINITION_BYTES // 200)]
    refusal = await wire.call("ApplyPipelines", {"definitions": [{"name": "wide", "tasks": tasks}]})
    assert f"{limits.DEFINITION_BYTES:,} bytes" in refusal.details
    with pytest.raises(errors.LimitExceeded, match=str(limits.MESSAGE_BYTES)):
        await ledger.client.trigger_run("orders", reason="x" * limits.MESSAGE_BYTES)


async def test_what_the_ledger_holds_is_refused_past_its_limit(ledger, wire, monkeypatch):
    """The limits are lowered, since reaching the real ones takes minutes."""
    requests = sensible_requests(await make_history(ledger, "orders"))
    await ledger.client.create_backfill("orders", from_date="2026-05-05", to_date="2026-05-05")
    await ledger.client.cancel_backfill(2, stop_running=True)
    await ledger.client.trigger_run("orders", logical_date="2026-06-05")
    june = {"pipeline": "orders", "from_date": "2026-06-01", "to_date": "2026-06-09"}
    for limit, lowered, name, request in [
        ("PIPELINES", 1, "ApplyPipelines", {"definitions": [{"name": "another"}]}),
        ("PARTITIONS_IN_RANGE", 8, "CreateBackfill", {"spec": june}),
        ("PARTITIONS_IN_RANGE", 8, "InvalidatePartitions", june),
        ("PARTITIONS_IN_RUN", 3, "CreateBackfill", {"spec": {**june, "options": {"batch_size": "4"}}}),
        ("SPANS_IN_PLAN", 1, "CreateBackfill", {"spec": june}),
        ("UNFINISHED_BACKFILLS", 2, "CreateBackfill", {"spec": june}),
        ("UNFINISHED_RUNS", 9, "CreateBackfill", {"spec": june}),
        ("UNFINISHED_RUNS", 2, "TriggerRun", requests["TriggerRun"]),
    ]:
        position = ledger.writer.state.position
        with monkeypatch.context() as patch:
            patch.setattr(limits, limit, lowered)
            refusal = await wire.call(name, request)
        assert re.match(rf"LimitExceeded: .*\b{lowered}\b", refusal.details), (limit, name, refusal)
        assert ledger.writer.state.position == position
    assert (await wire.call("CreateBackfill", {"spec": june})).code == "OK"


async def test_a_result_past_a_limit_is_cut_and_never_lost(ledger):
    await ledger.apply()
    run, worker = await ledger.client.trigger_run("orders", no_partition=True), await ledger.worker()
    output = b"a" * limits.LOG_TAIL_BYTES + b"the end"
    await worker.finish(log_tail=output, output_json=padded(limits.OUTPUT_BYTES + 1))
    story = await ledger.client.get_run(run.id)
    assert (story.state, "was dropped" in story.attempts[0].error) == ("succeeded", True)
    assert (await ledger.client.get_run_logs(run.id)).tail == output[-limits.LOG_TAIL_BYTES :]


async def test_pages_are_bounded_by_rows_and_by_bytes_and_lose_nothing(ledger, wire):
    await ledger.apply(schedule="@hourly")
    create = ledger.client.create_backfill
    await create("orders", from_date="2026-01-01", to_date="2026-03-31")
    await create("orders", from_date="2026-04-01", to_date="2026-04-04", params={"a": "x" * 60_000})
    for backfill_id, total in ((1, 90 * 24), (2, 4 * 24)):
        [page] = (await wire.call("ListRuns", {"backfill_id": backfill_id, "page_size": 2**31 - 1})).responses
        assert len(page.runs) <= limits.PAGE_ROWS
        assert page.ByteSize() <= limits.PAGE_BYTES + limits.PARAMS_BYTES
        assert len({run.id async for run in ledger.client.list_runs(backfill_id=backfill_id)}) == total


async def test_under_overload_callers_are_told_so_while_heartbeats_and_results_pass(each_ledger, monkeypatch):
    ledger = each_ledger
    worker = (await make_history(ledger, "orders")).worker
    fences = [job.fence for job in worker.held]
    for name, lowered in (("CALLS", 20), ("STREAMS", 5), ("WORKERS", 1)):
        monkeypatch.setattr(limits, name, lowered)

    async with Wire(ledger.address) as wire:
        streams = [wire.open("Subscribe", {"follow": True}) for _ in range(limits.STREAMS)]
        for stream in streams:
            await stream.read()
        # Reports take turns, so while the test holds the turn these calls stay open.
        async with ledger.writer.reporting:
            calls = [asyncio.create_task(wire.call("ReportRuns", {})) for _ in range(3 * limits.CALLS)]
            while sum(call.done() for call in calls) < 2 * limits.CALLS:
                await asyncio.wait([call for call in calls if not call.done()], return_when="FIRST_COMPLETED")
            for name in ("GetCaller", "Subscribe", "Work"):
                refusal = await wire.call(name, {})
                assert (refusal.code, refusal.details.partition(":")[0]) == (
                    "RESOURCE_EXHAUSTED",
                    "Overloaded",
                )
            for _ in range(3):
                await ledger.pass_time("4m")
                await worker.send(renew=fences)
            finished = await worker.finish()

        codes = Counter(answer.code for answer in await asyncio.gather(*calls))
        assert codes == {"OK": limits.CALLS, "RESOURCE_EXHAUSTED": 2 * limits.CALLS}
        streams.pop().cancel()
        assert [event async for event in ledger.client.subscribe()], "a place that is freed is given again"
    story = await ledger.client.get_run(finished.assignment.run_id)
    assert [attempt.outcome for attempt in story.attempts] == ["succeeded"]
    assert not worker.told_to_stop


async def test_a_flood_of_real_reads_is_refused_and_not_left_to_wait_inside_grpc(ledger, wire, monkeypatch):
    await ledger.apply()
    monkeypatch.setattr(limits, "CALLS", 100)
    codes = set()
    for _ in range(10):  # On a busy machine, a wave may arrive too slowly to pile up.
        wave = (wire.call("ListPartitions", {"pipeline": "orders", "last": 1}) for _ in range(400))
        codes.update(answer.code for answer in await asyncio.gather(*wave))
        if codes != {"OK"}:
            break
    assert codes == {"OK", "RESOURCE_EXHAUSTED"}
