"""A notifier between a real ledger and receivers on loopback."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger_cli.notify import notifier as notifier_module
from run_ledger_cli.notify import outbox
from run_ledger_cli.notify.destinations import read_destinations
from run_ledger_cli.notify.news import Topic
from run_ledger_cli.notify.notifier import Settings, notifying
from run_ledger_cli.notify.outbox import Pace
from tests.support.ledger import Ledger, november
from tests.support.receiver import PASSWORD
from tests.support.steps import imported, leave, work

NEVER = Pace(gather_s=9999)
"""For a notifier that only reads, so that the next one sends all of it in one message."""


@pytest.fixture
def notify(tmp_path, monkeypatch):
    for module, name in (
        (notifier_module, "_POLL_S"),
        (notifier_module, "_RECONNECT_S"),
        (outbox, "_FIRST_RETRY_S"),
    ):
        monkeypatch.setattr(module, name, 0.02)

    @asynccontextmanager
    async def notify(ledger, *receivers, token=None, query="", **settings):
        destinations = read_destinations(" ".join(item.url + query for item in receivers))
        settings = Settings(destinations, tmp_path / "state.json", **{"pace": Pace(0, 0)} | settings)
        async with notifying(Endpoint((ledger.address,), token), settings) as notifier:
            task = asyncio.create_task(notifier.run())
            try:
                yield notifier
            finally:
                task.cancel()
                with pytest.raises(asyncio.CancelledError):
                    await task

    return notify


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def told(notifier, receiver, words):
    """Wait until it has arrived, and the notifier knows that."""
    await until(lambda: words in receiver.text and not any(box.unsent for box in notifier._outboxes.values()))


async def has_read(notifier, ledger):
    last = (await ledger.events(*notifier._types))[-1].position
    await until(lambda: notifier._state.place.checkpoint.position >= last)


async def fail_one(ledger, pipeline="orders", day=1, **details):
    run = await ledger.client.trigger_run(pipeline, logical_date=f"2026-11-{day:02}")
    worker = await ledger.worker(pipeline)
    await worker.fail(**{"error": "exit code 3"} | details)
    await leave(worker)
    return run.id


async def test_a_wait_that_times_out_is_a_failure(ledger, notify, receiver):
    await ledger.apply(has_wait_for=True, wait_timeout="1m")
    async with notify(ledger, receiver) as notifier:
        await ledger.client.trigger_run("orders", logical_date="2026-11-01")
        worker = await ledger.worker(has_wait_for=True)
        await worker.answer()
        await ledger.pass_time("1m")
        await worker.answer(output=b"private listing")
        await told(notifier, receiver, "did not pass within 1m")
    assert "private listing" not in receiver.text


async def test_a_failure_names_its_partition_cause_and_command_and_holds_no_output(ledger, notify, receiver):
    await ledger.apply(idempotent=True, timezone="Asia/Tokyo")
    await fail_one(ledger, day=9)  # Before the notifier first ran.
    async with notify(ledger, receiver) as notifier:
        await fail_one(ledger, log_tail=b"card 4111", output_json='{"card": 4111}')
        await told(notifier, receiver, "failed")
        await ledger.client.trigger_run("orders", logical_date="2026-11-01")
        await work(ledger, "v1")
        await told(notifier, receiver, "succeeded")
    failure, recovery = receiver.messages
    assert (failure["title"], failure["type"]) == ("run-ledger: orders: 1 run failed", "failure")
    assert failure["message"].splitlines() == [
        "orders: 1 run failed",
        "2026-11-01, run 2: exit code 3",
        "At 2026-12-01 12:00:00Z",
        "Next: run-ledger runs logs 2",
    ]
    assert (recovery["type"], recovery["message"].splitlines()[1]) == (
        "success",
        "2026-11-01, run 3: succeeded",
    )


async def test_a_wait_that_times_out_is_a_failure_and_its_rerun_a_recovery(ledger, notify, receiver):
    await ledger.apply(has_wait_for=True, wait_timeout="1m", idempotent=True)
    worker = await ledger.worker(has_wait_for=True)
    async with notify(ledger, receiver) as notifier:
        await ledger.client.trigger_run("orders", logical_date="2026-11-01")
        await ledger.settle()
        await worker.answer()
        await ledger.pass_time("1m")
        await worker.answer()
        await told(notifier, receiver, "orders: 1 run failed\n2026-11-01, run 1: ")
        await ledger.client.trigger_run("orders", logical_date="2026-11-01")
        await ledger.settle()
        await worker.answer(ready=[1])
        await worker.drain()
        await told(notifier, receiver, "2026-11-01, run 2: succeeded")
    assert "exit code 1" in receiver.messages[0]["message"]


async def test_a_thousand_failures_are_one_message_even_across_a_restart(ledger, notify, receiver):
    await ledger.apply(keys=[f"tenant-{number}" for number in range(1000)], max_active_runs=1000)
    async with notify(ledger, receiver, pace=NEVER) as notifier:
        await ledger.set_time("2026-12-02T00:00Z")
        await (await ledger.worker(slots=1000, keyed=True)).drain(failing=[1], error="exit code 1")
        await has_read(notifier, ledger)
    async with notify(ledger, receiver) as notifier:
        await told(notifier, receiver, "orders: 1,000 runs failed")
    assert "In all: exit code 1 (1,000)" in receiver.text
    assert (len(receiver.messages), len(receiver.text.splitlines())) == (1, 7)


async def test_lateness_says_why_for_each_kind_of_pipeline(ledger, notify, receiver):
    for name, more in {"queued": {}, "paused": {}, "elsewhere": {"external": True}}.items():
        await ledger.apply(name, deadline="6h", **more)
    await ledger.client.pause_pipeline("paused")
    async with notify(ledger, receiver, pace=NEVER) as notifier:
        await ledger.set_time("2026-12-02T06:00Z")
        await ledger.set_time("2026-12-03T06:00Z")
        await has_read(notifier, ledger)
    async with notify(ledger, receiver) as notifier:
        await told(notifier, receiver, "deadline")
    elsewhere, paused, queued = receiver.text.split("\n\n")
    assert "2 partitions missed their deadline\n2026-12-01: no run has been reported" in elsewhere
    assert "1 partition missed its deadline\n2026-12-01: its schedule is paused" in paused
    assert "Next: run-ledger pipelines resume paused" in paused
    assert "2026-12-01: run 1 " in queued
    assert "Next: run-ledger runs why 1" in queued


@pytest.mark.parametrize("query", ["", "?format=html", "?format=markdown"])
async def test_a_key_stays_text(ledger, notify, receiver, query):
    await ledger.apply(deadline="6h", keys=["<!channel> <b>@here</b> [x](y) 'z'"])
    async with notify(ledger, receiver, query=query) as notifier:
        await ledger.restart(at="2026-12-03T01:00Z")  # So the first partition gets no run.
        await told(notifier, receiver, "deadline")
    assert not any(markup in receiver.text for markup in ("<!", "<b>", "@", "[x]"))
    if not query:
        assert "backfill create orders --from-date 2026-12-01 --to-date 2026-12-01 --key=$'" in receiver.text


async def test_a_backfill_is_told_when_it_needs_a_person_and_when_it_ends(ledger, notify, receiver):
    await ledger.apply(idempotent=True)
    async with notify(ledger, receiver, topics=[Topic.ATTENTION, Topic.ENDED]) as notifier:
        await ledger.backfill(1, 2, stages="1", approve=True)
        await work(ledger, "v1")
        await told(notifier, receiver, "run-ledger backfill approve 1")
        await ledger.client.pause_backfill(1)
        await ledger.client.resume_backfill(1)
        await ledger.client.approve_backfill(1)
        await work(ledger, "v1")
        await told(
            notifier, receiver, "Backfill 1 (2026-11-01 to 2026-11-02) succeeded. Its runs: 2 succeeded"
        )
        await ledger.backfill(3, 6, max_failures=1, max_active_runs=1)
        await (await ledger.worker()).fail()
        await told(notifier, receiver, "paused: 1 run failed")
    assert [message["type"] for message in receiver.messages] == ["warning", "success", "warning"]
    assert "run-ledger backfill resume 2 --retry-failed" in receiver.text


async def test_a_reported_failure_is_told_once_without_its_text_and_old_history_is_not(
    ledger, notify, receiver
):
    await ledger.apply(external=True)
    failed = imported(30, state="failed", error="row 7: card 4111")
    async with notify(ledger, receiver, pace=NEVER) as notifier:
        await ledger.client.report_runs([imported(2, state="failed", ended_at="2026-11-03T01:00Z"), failed])
        await ledger.client.report_runs([replace(failed, worker="told again")])
        await ledger.client.mark_partitions("orders", **november(5), status="failed", reason="wrong")
        await has_read(notifier, ledger)
    async with notify(ledger, receiver) as notifier:
        await told(notifier, receiver, "orders: 1 run failed\n2026-11-30, run 2: reported by airflow\n")
    assert "4111" not in receiver.text


async def test_pipelines_narrow_it_by_name_pattern_or_token(ledger, notify, receiver):
    names = ("payroll", "orders_eu", "orders_us", "refunds")
    for name in names:
        await ledger.apply(name)
    with pytest.raises(errors.UnknownPipeline, match="refunds"):
        async with notify(ledger, receiver, pipelines=["refund"]):
            pass
    async with notify(ledger, receiver, pipelines=["orders_*", "refunds"], pace=NEVER):
        pass
    for name in names:
        await fail_one(ledger, name)
    admin = ledger.client.on_behalf_of(token=(await ledger.client.create_token("admin", role="admin")).secret)
    reader = await admin.create_token("notify", role="reader", pipelines=["payroll", "orders_eu", "refunds"])
    async with notify(ledger, receiver, pipelines=["orders_*", "refunds"], token=reader.secret) as notifier:
        await told(notifier, receiver, "refunds")
    assert [name for name in names if name in receiver.text] == ["orders_eu", "refunds"]


async def test_a_named_pipeline_is_followed_through_a_rename(ledger, notify, receiver):
    await ledger.apply()
    async with notify(ledger, receiver, pipelines=["orders"]) as notifier:
        await ledger.apply("sales", renamed_from="orders")
        await fail_one(ledger, "sales")
        await told(notifier, receiver, "sales: 1 run failed")


@pytest.mark.parametrize("trouble", ["refuses", "hangs"])
async def test_a_bad_url_neither_holds_up_nor_repeats_to_another(
    ledger, notify, receiver, second_receiver, trouble, tmp_path
):
    bad = second_receiver
    bad.status = 503
    if trouble == "hangs":
        bad.awake.clear()
    await ledger.apply()
    with capture_logs() as logged:
        async with notify(ledger, bad, receiver, query="?rto=100") as notifier:
            for day in (1, 2):
                await fail_one(ledger, day=day)
                await until(lambda: len(receiver.messages) == day and bad.requests)  # noqa: B023
            bad.status = 200
            bad.awake.set()
            await told(notifier, bad, "2026-11-02")
    assert [message["title"] for message in receiver.messages] == ["run-ledger: orders: 1 run failed"] * 2
    assert [message["title"] for message in bad.messages] == ["run-ledger: orders: 2 runs failed"]
    assert ("URL 1 (JSON)", "it answered with HTTP status 503") in [
        (line.get("to"), line.get("cause")) for line in logged
    ]
    assert PASSWORD not in str(logged) + (tmp_path / "state.json").read_text()


async def test_a_corrected_url_gets_what_the_wrong_one_did_not(ledger, notify, receiver, second_receiver):
    second_receiver.status = 404
    await ledger.apply()
    async with notify(ledger, second_receiver):
        await fail_one(ledger)
        await until(lambda: second_receiver.requests)
    async with notify(ledger, receiver) as notifier:
        await told(notifier, receiver, "orders: 1 run failed")


async def test_it_starts_without_a_ledger_tells_of_the_outage_and_misses_nothing(
    database_url, notify, receiver, monkeypatch
):
    monkeypatch.setattr(notifier_module, "OUTAGE_S", 0)
    async with Ledger(database_url) as ledger:
        await ledger.apply()
        async with notify(ledger, receiver):
            pass
        await fail_one(ledger)
        await ledger.stop()
        async with notify(ledger, receiver) as notifier:
            await told(notifier, receiver, "The ledger cannot be read")
            await ledger.start()
            await told(notifier, receiver, "orders: 1 run failed")
    assert (
        receiver.text.count("The ledger cannot be read")
        == receiver.text.count("The ledger answers again")
        == 1
    )


async def test_after_a_restore_it_tells_what_is_new_and_nothing_older(sqlite_url, notify, receiver):
    async with Ledger(sqlite_url) as first:
        await first.apply()
        async with notify(first, receiver) as notifier:
            await first.pass_time("1h")
            await fail_one(first, day=2)
            await told(notifier, receiver, "2026-11-02")
    async with Ledger(f"{sqlite_url}-restored") as restored:
        await restored.apply()
        await fail_one(restored, day=1)
        await restored.pass_time("2h")
        await fail_one(restored, day=3)
        async with notify(restored, receiver) as notifier:
            await told(notifier, receiver, "2026-11-03")
    assert "2026-11-01" not in receiver.text


async def test_a_state_file_that_is_taken_or_is_something_else_is_refused(ledger, notify, receiver, tmp_path):
    async with notify(ledger, receiver):
        with pytest.raises(errors.SetupError, match="another notifier"):
            async with notify(ledger, receiver):
                pass
    (tmp_path / "state.json").write_text("[1]")
    with pytest.raises(errors.SetupError, match="not a notifier's state"):
        async with notify(ledger, receiver):
            pass
    assert (tmp_path / "state.json").read_text() == "[1]"
