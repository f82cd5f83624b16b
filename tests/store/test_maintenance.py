"""Rebuilding, backing up and restoring."""

import asyncio
import signal
import stat
from concurrent.futures import ThreadPoolExecutor, wait

import psutil
import pytest

from run_ledger import AsyncClient, errors
from run_ledger_server import maintenance
from run_ledger_server.store import schema
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections import replay
from run_ledger_server.store.projections.batches import write_batch
from tests.store.chain import chained
from tests.store.direct import drop_guards, execute, read_log, rebuild, replace_log, select, verify
from tests.store.sample import ENDS_AT, SECRET, answers
from tests.support.ledger import Ledger, november
from tests.support.steps import listed, position, work


@pytest.fixture
def as_if_long(monkeypatch):
    """Several pages, and a process to replay them."""
    monkeypatch.setattr(replay, "EVENTS_WORTH_A_PROCESS", 0)
    monkeypatch.setattr(event_log, "_EVENTS_IN_PAGE", 7)


async def test_rebuild_gives_every_answer_again_from_the_log_alone(sample, as_if_long):
    await verify(sample.url)
    for table in (schema.progress, *schema.PROJECTIONS):
        await execute(sample.url, f"DELETE FROM {table.name}")
    end, progress = sample.answers["checkpoint"]["position"], []

    assert (
        await asyncio.to_thread(maintenance.rebuild, sample.url, lambda *done: progress.append(done)) == end
    )
    assert progress[-1] == ("Events replayed", end, end)
    async with Ledger(sample.url, ENDS_AT) as ledger, AsyncClient(ledger.address, token=SECRET) as client:
        assert await answers(client) == sample.answers


async def test_a_rebuild_that_fails_changes_nothing_and_leaves_no_process(sample, as_if_long):
    runs = await select(sample.url, "SELECT * FROM ledger_runs ORDER BY id")
    others = set(psutil.Process().children())

    def kill_the_replayer(*_):
        for child in set(psutil.Process().children()) - others:
            child.kill()

    with pytest.raises(errors.SetupError, match="ended with code -9"):
        await asyncio.to_thread(maintenance.rebuild, sample.url, kill_the_replayer)

    await drop_guards(sample.url)
    events = await read_log(sample.url)
    await replace_log(sample.url, chained(event for event in events if event["type"] != "run_created"))
    with pytest.raises(errors.CorruptLog, match="does not follow from those before it"):
        await rebuild(sample.url, force=True)

    await replace_log(sample.url, events)
    await execute(sample.url, "UPDATE events SET actor = 'bo' WHERE position = 50")
    with pytest.raises(errors.CorruptLog, match="event 50 "):
        await rebuild(sample.url)
    assert await select(sample.url, "SELECT * FROM ledger_runs ORDER BY id") == runs
    assert set(psutil.Process().children()) <= others


def test_ctrl_c_stops_a_rebuild_at_once_and_changes_nothing(sample, as_if_long):
    asyncio.run(execute(sample.url, "DELETE FROM runs"))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    try:
        with pytest.raises(KeyboardInterrupt):
            maintenance.rebuild(
                sample.url,
                lambda _label, done, _total: signal.raise_signal(signal.SIGINT) if done == 7 else None,
            )
    finally:
        signal.signal(signal.SIGINT, before)
    assert not asyncio.run(select(sample.url, "SELECT * FROM runs"))


async def test_verify_works_beside_a_live_ledger_and_rebuild_is_refused(each_ledger, monkeypatch):
    monkeypatch.setattr("run_ledger_server.writer.leadership.RETRY_S", 0.001)
    await each_ledger.apply()
    await each_ledger.client.create_backfill("orders", **november(1, 3))
    assert (await verify(each_ledger.database_url)).position == await position(each_ledger)
    with pytest.raises(errors.SetupError, match="Stop it first"):
        await rebuild(each_ledger.database_url)


async def test_a_rebuild_that_starts_during_a_verify_raises_no_false_alarm(sample):
    with ThreadPoolExecutor(1) as thread:
        rebuilds = []

        def rebuild_meanwhile(*_):
            if not rebuilds:
                rebuilds.append(thread.submit(maintenance.rebuild, sample.url, lambda *_: None))
                wait(rebuilds, timeout=2)  # On PostgreSQL it has to wait for us.

        end = await asyncio.to_thread(maintenance.verify, sample.url, None, rebuild_meanwhile)
        assert rebuilds[0].result() == end.position


async def test_a_backup_of_a_busy_ledger_restores_to_one_that_carries_on(ledger, site):
    await ledger.apply()
    await ledger.client.create_backfill("orders", **november(1, 5))
    await (await ledger.worker(version="v1")).finish()
    await ledger.apply("clicks")
    acknowledged = await position(ledger)

    backup = asyncio.create_task(
        asyncio.to_thread(site.json, "db", "backup", "copy.db", "--db", ledger.database_url)
    )
    while not backup.done():
        await ledger.client.trigger_run("clicks", no_partition=True)
        await asyncio.wait([backup], timeout=0.01)
    copy = site.folder / "copy.db"
    assert list(site.folder.iterdir()) == [copy]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600

    end = await verify(f"sqlite:///{copy}")
    assert end.position == backup.result()["events"] > acknowledged
    await verify(ledger.database_url, end)
    async with Ledger(f"sqlite:///{copy}") as restored:
        await restored.pass_time("6m")  # The attempt that was running is lost.
        await work(restored, "v2")
        partitions = await listed(restored.client.list_partitions("orders"))
    assert [(item.status, item.code_version) for item in partitions] == [
        ("succeeded", "v1"),
        ("failed", "v1"),
        *[("succeeded", "v2")] * 3,
    ]


@pytest.mark.parametrize(
    "name", ["ledger-2026-12-01T12:00:00+00:00.db", "day=2026-12-01.db", "50%25 done?.db"]
)
def test_a_backup_opens_under_the_name_that_it_was_given(sqlite_url, tmp_path, name):
    maintenance.upgrade(sqlite_url, lambda *_: None)
    assert maintenance.backup(sqlite_url, tmp_path / name) == 0
    assert maintenance.verify(str(tmp_path / name), None, lambda *_: None).position == 0


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(sqlite_url, tmp_path):
    with pytest.raises(errors.SetupError, match="no ledger at"):
        maintenance.backup(sqlite_url, tmp_path / "copy.db")
    maintenance.upgrade(sqlite_url, lambda *_: None)
    (taken := tmp_path / "taken.db").write_text("precious")
    with pytest.raises(errors.SetupError, match="never overwrites"):
        maintenance.backup(sqlite_url, taken)
    with pytest.raises(errors.SetupError, match="cannot write"):
        maintenance.backup(sqlite_url, tmp_path / "absent" / "copy.db")
    assert (list(tmp_path.iterdir()), taken.read_text()) == ([taken], "precious")


def test_a_backup_of_postgresql_points_to_its_own_tools(postgres_url, tmp_path):
    with pytest.raises(errors.SetupError, match="pg_dump"):
        maintenance.backup(postgres_url, tmp_path / "copy.db")


async def test_a_deposed_ledgers_late_write_cannot_turn_a_succeeded_run_back(each_ledger, monkeypatch):
    ledger, projector, batches = each_ledger, each_ledger.writer.projector, []
    submit = projector.submit
    monkeypatch.setattr(projector, "submit", lambda batch: (batches.append(batch), submit(batch)))
    await ledger.apply()
    await ledger.client.create_backfill("orders", **november(1))
    await ledger.client.get_run(1)
    worker = await ledger.worker()
    assert (await ledger.client.get_run(1)).state == "running"
    late = batches[-1]

    await ledger.restart()
    await worker.connect()
    await worker.finish()
    assert (await ledger.client.get_run(1)).state == "succeeded"
    with pytest.raises(errors.LedgerUnavailable, match="another ledger"):
        await ledger.writer.database.write(lambda connection: write_batch(connection, late))
    assert (await ledger.client.get_run(1)).state == "succeeded"
