"""The files of a SQLite ledger are removed or replaced while it runs."""

import asyncio
import shutil
import sys
from pathlib import Path

import pytest

from run_ledger import AsyncClient, errors
from run_ledger_server import maintenance
from run_ledger_server.store.backends.urls import open_database
from tests.support.ledger import Ledger


@pytest.fixture
def file(sqlite_url):
    return Path(sqlite_url.removeprefix("sqlite:///"))


def remove_all(file, backup):
    for path in file.parent.iterdir():
        path.unlink()


async def refusal_after(harm, ledger, file, backup):
    """Why the ledger stops, having acknowledged one run before the harm and none after."""
    await ledger.apply(schedule="")
    await asyncio.to_thread(maintenance.backup, str(file), backup)
    await ledger.client.trigger_run("orders")
    harm(file, backup)
    async with AsyncClient(ledger.address, token="", patience=0) as client:
        with pytest.raises(errors.LedgerUnavailable):
            await client.trigger_run("orders")
    with pytest.raises(errors.SetupError) as stopped:
        await ledger.server.wait()
    return str(stopped.value)


@pytest.mark.parametrize(
    "harm",
    [remove_all, lambda file, _: file.unlink(), lambda file, backup: backup.replace(file)],
    ids=["all removed", "database removed", "database replaced"],
)
async def test_a_ledger_that_loses_its_file_acknowledges_no_more_and_saves_a_copy(
    ledger, file, tmp_path, harm
):
    refusal = await refusal_after(harm, ledger, file, tmp_path / "backup.db")
    [copy] = file.parent.glob("*.rescued-*")
    assert str(copy) in refusal
    async with Ledger(str(copy)) as rescued:
        assert (await rescued.client.get_run(1)).pipeline == "orders"
    if file.exists():  # The old write-ahead log has not been mixed into the file that took the name.
        assert (await asyncio.to_thread(maintenance.verify, str(file), None, lambda *_: None)).position == 1
    else:
        with pytest.raises(errors.SetupError, match=copy.name):
            await Ledger(str(file)).start()


async def test_a_backup_beside_an_old_write_ahead_log_is_refused_untouched(ledger, file, tmp_path):
    restored = tmp_path / "restored.db"
    await asyncio.to_thread(maintenance.backup, str(file), restored)
    await ledger.apply()
    shutil.copy(f"{file}-wal", f"{restored}-wal")
    before = restored.read_bytes()
    with pytest.raises(errors.SetupError, match="left from another database"):
        await Ledger(str(restored)).start()
    assert restored.read_bytes() == before


async def test_a_ledger_whose_file_is_overwritten_acknowledges_no_more(ledger, file, tmp_path):
    refusal = await refusal_after(
        lambda *paths: shutil.copy(*paths[::-1]), ledger, file, tmp_path / "backup.db"
    )
    assert "was overwritten" in refusal


@pytest.mark.parametrize("suffix", ["-wal", "-shm", ".lock"])
async def test_a_ledger_that_loses_a_file_beside_its_own_makes_another_and_loses_nothing(
    ledger, file, tmp_path, suffix
):
    await ledger.apply(schedule="")
    ids = [(await ledger.client.trigger_run("orders")).id]
    Path(f"{file}{suffix}").unlink()
    ids.append((await ledger.client.trigger_run("orders")).id)
    assert Path(f"{file}{suffix}").exists()

    after_a_kill = shutil.copytree(file.parent, tmp_path / "killed") / file.name
    async with Ledger(str(after_a_kill)) as restarted:
        assert [run.id for run in await restarted.runs()] == ids


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lock the database itself")
async def test_no_second_ledger_locks_the_file_without_its_lock_file_or_under_another_name(file):
    first, link = open_database(str(file)), file.with_name("link.db")
    assert await first.try_lock()
    Path(f"{file}.lock").unlink()
    link.hardlink_to(file)
    assert [await open_database(str(name)).try_lock() for name in (file, link)] == [False, False]
    await first.close()
