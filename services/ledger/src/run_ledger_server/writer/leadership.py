"""Becoming the active ledger, and becoming it again after a fault."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from run_ledger.errors import SetupError
from run_ledger_server.settings import Mode, ServerSettings
from run_ledger_server.store.backends.database import FAULTS, Database, describe_fault
from run_ledger_server.store.backends.urls import open_database
from run_ledger_server.store.log import event_log
from run_ledger_server.store.migrations import revisions
from run_ledger_server.store.projections import batches, recovery
from run_ledger_server.writer.clock import Clock
from run_ledger_server.writer.writer import Writer

RETRY_S = 0.2
_TRIES_FOR_LOCK = 15


@contextmanager
def explaining_faults(database: Database) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise SetupError(f"cannot use the database {database.name}: {describe_fault(error)}") from None


@asynccontextmanager
async def opened(url: str, *, read_only: bool = False) -> AsyncIterator[Database]:
    database = open_database(url, read_only=read_only)
    try:
        with explaining_faults(database):
            yield database
    finally:
        await database.close()


async def lock(database: Database) -> None:
    """Take the writer's lock, giving a ledger that is just stopping time to let go."""
    for _ in range(_TRIES_FOR_LOCK):
        if await database.try_lock():
            return
        await asyncio.sleep(RETRY_S)
    raise SetupError(f"another run-ledger is writing to {database.name}. Stop it first.")


async def stored_revision(database: Database) -> str | None:
    return await database.read(lambda connection: revisions.stored_revision(connection, database.name))


async def require_current(database: Database) -> None:
    revisions.require_current(await stored_revision(database), database.name)


async def become_leader(database: Database, settings: ServerSettings, clock: Clock) -> Writer:
    """Load the state, with the lock in hand. An empty database becomes a ledger."""
    if await stored_revision(database) is None:
        await database.write(revisions.migrate)
    await require_current(database)
    state = await database.write(recovery.recover, durable=False)
    head = await database.read(event_log.head)
    # The last leader may have stopped while its final commit waited for a replica. Nobody may hear of that commit
    # until a promotion can no longer drop it.
    await database.replicate()
    workers = {run.last.worker for run in state.running.values() if run.last}
    surviving = await asyncio.to_thread(
        lambda: {name for name in workers if not settings.is_worker_dead(name)}
    )
    return Writer(database, state, head, settings.mode, clock, surviving)


async def begin_reading(url: str, database: Database, clock: Clock) -> Writer:
    """Load the state without the lock, once the projections have all that the log had."""
    # `database` stays unopened until then, since giving up the lock on a SQLite file drops its locks too.
    async with opened(url, read_only=True) as first_look:
        await require_current(first_look)
        head = await first_look.read(event_log.head)
        projected = await first_look.read(batches.position)
    while projected < head.position:
        # A live ledger catches them up in a moment. After a crash there is none, and it falls to us.
        async with opened(url) as writable:
            if await writable.try_lock():
                await writable.write(recovery.recover)
            else:
                await asyncio.sleep(RETRY_S / 4)
            projected = await writable.read(batches.position)
    return Writer(database, await database.read(recovery.load_state), head, Mode.READ, clock)
