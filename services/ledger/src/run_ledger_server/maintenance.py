"""Working on a ledger's database directly: upgrade, rebuild, back up and verify."""

import asyncio
import os
from collections.abc import Awaitable
from functools import partial
from pathlib import Path

import uvloop
from sqlalchemy import Connection

from run_ledger.errors import CorruptLog, SetupError
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.interpreter import tune_interpreter
from run_ledger_server.store.backends.database import T
from run_ledger_server.store.backends.sqlite import PRIVATE, Sqlite
from run_ledger_server.store.log import event_log
from run_ledger_server.store.migrations import revisions
from run_ledger_server.store.projections import batches, verification
from run_ledger_server.store.projections.replay import checked_batches
from run_ledger_server.store.projections.verification import Progress
from run_ledger_server.writer import leadership


def holds_ledger(url: str) -> bool:
    async def work() -> bool:
        async with leadership.opened(url, read_only=True) as database:
            return await leadership.stored_revision(database) is not None

    return _run(work())


def upgrade(url: str, progress: Progress) -> str:
    """Migrate the schema and rebuild the projections in one transaction, so a failure changes nothing."""

    def migrate(connection: Connection) -> None:
        revisions.migrate(connection)
        _rebuild_projections(connection, progress, force=False)

    async def work() -> str:
        async with leadership.opened(url) as database:
            await leadership.lock(database)
            if await leadership.stored_revision(database) != revisions.REVISION:
                await database.write(migrate)
        return revisions.REVISION

    return _run(work())


def rebuild(url: str, progress: Progress, *, force: bool = False) -> int:
    """Make every projection again from the log alone, in one transaction, so a failure changes nothing."""

    async def work() -> int:
        async with leadership.opened(url) as database:
            await leadership.require_current(database)
            await leadership.lock(database)
            return await database.write(partial(_rebuild_projections, progress=progress, force=force))

    return _run(work())


def _rebuild_projections(connection: Connection, progress: Progress, *, force: bool) -> int:
    tune_interpreter()
    total = event_log.last_position(connection)
    if not force and (projected := batches.position(connection)) > total:
        raise CorruptLog(
            f"events {total + 1} to {projected} are missing from the log, and the tables are all that is left "
            "of them.\nRestore a backup, or give them up with `run-ledger db rebuild --force`."
        )
    batches.clear(connection)
    for batch in checked_batches(connection, total):
        batches.write_batch(connection, batch)
        progress("Events replayed", batch.position, total)
    return total


def backup(url: str, path: Path) -> int:
    async def work() -> int:
        async with leadership.opened(url, read_only=True) as database:
            if not isinstance(database, Sqlite):
                raise SetupError(
                    "`db backup` copies SQLite ledgers. On PostgreSQL, use pg_dump or pg_basebackup."
                )
            # Refuse only a database with no ledger. One of an older schema is copied before its upgrade.
            if not await leadership.stored_revision(database):
                await leadership.require_current(database)
            if path.exists():
                raise SetupError(f"{path} exists, and a backup never overwrites. Choose another name.")
            # Under another name until it is whole, so that a broken copy is never taken for a backup.
            unfinished = path.with_name(f"{path.name}.{os.getpid()}.partial")
            try:
                unfinished.touch(PRIVATE, exist_ok=False)
            except OSError as error:
                raise SetupError(f"cannot write {path}: {error.strerror}.") from None
            try:
                database.copy_to(unfinished)
                unfinished.rename(path)
            finally:
                unfinished.unlink(missing_ok=True)
        async with leadership.opened(str(path), read_only=True) as copy:
            return (await copy.read(event_log.head)).position

    return _run(work())


def verify(url: str, checkpoint: Checkpoint | None, progress: Progress) -> Checkpoint:
    """Check the chain, the checkpoint and the projections, on one snapshot. Gives the end of the log."""
    tune_interpreter()

    async def work() -> Checkpoint:
        async with leadership.opened(url, read_only=True) as database:
            await leadership.require_current(database)
            return await database.read(
                lambda connection: verification.verify(connection, checkpoint, progress)
            )

    return _run(work())


def _run(work: Awaitable[T]) -> T:
    """`uvloop.run` would put Ctrl-C off until the next wait, and work on SQLite never waits."""
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        return runner.get_loop().run_until_complete(work)
