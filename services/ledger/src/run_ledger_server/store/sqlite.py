"""SQLite, with one connection for all writes and checkpoints, and one for reads.

Reads and small commits run straight on the event loop. A thread would be slower for them: the driver gives up
the interpreter lock for every column, and then waits its turn. Large writes go to a thread, where they overlap
with the decisions that come next.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import Connection, NullPool, create_engine

from run_ledger.errors import SetupError
from run_ledger_server.store import schema
from run_ledger_server.store.bulk import Rows, insert_with_sqlite
from run_ledger_server.store.database import Database, T

PRIVATE = 0o600

_WORTH_A_THREAD = 200
_WRITER_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain fsync stops at the drive's cache.
    "secure_delete = ON",  # Purged output must not stay in free pages.
    "wal_autocheckpoint = 4000",
    f"journal_size_limit = {64 << 20}",
)


class Sqlite(Database):
    has_standbys = False

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(self.path)
        self._read_only = read_only
        # Before 3.51.3, two processes that write and checkpoint can corrupt the write-ahead log.
        self._lock = FileLock(f"{self.path}.lock", mode=PRIVATE, thread_local=False)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._last_in_thread: Future[Any] | None = None
        self._connections = ExitStack()

    @cached_property
    def _reader(self) -> Connection:
        return self._connect(())

    @cached_property
    def _writer(self) -> Connection:
        """Opened only for the first write, since a database that is refused must stay untouched."""
        return self._connect(_WRITER_PRAGMAS)

    async def try_lock(self) -> bool:
        if not self.path.parent.is_dir() or self.path.is_dir():
            raise SetupError(
                f"cannot keep a ledger at {self.path}: it must be a file in a folder that exists."
            )
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        with suppress(FileExistsError):
            self.path.touch(PRIVATE, exist_ok=False)
        return True

    @property
    def is_locked(self) -> bool:
        return self._lock.is_locked

    async def append(self, events: Rows, tails: Rows) -> None:
        def commit() -> None:
            with _driver(self._writer) as driver:
                driver.execute("BEGIN IMMEDIATE")
                insert_with_sqlite(driver, schema.events, events)
                insert_with_sqlite(driver, schema.attempt_logs, tails, "REPLACE")

        if events or tails:
            await self._in_turn(commit, is_large=len(events) >= _WORTH_A_THREAD)

    async def has_request(self, request_id: str) -> bool:
        found = _driver(self._reader).execute("SELECT 1 FROM events WHERE request_id = ?", [request_id])
        return bool(found.fetchall())

    async def read(self, query: Callable[[Connection], T]) -> T:
        return _in_transaction(self._reader, "BEGIN", query)

    async def write(self, change: Callable[[Connection], T], *, durable: bool = True) -> T:
        return await self._in_turn(
            partial(_in_transaction, self._writer, "BEGIN IMMEDIATE", change), is_large=not durable
        )

    async def erase_deleted(self) -> None:
        await self._in_turn(
            lambda: _driver(self._writer).execute("PRAGMA wal_checkpoint(TRUNCATE)").close(), is_large=True
        )

    async def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        try:
            self._connections.close()
        finally:
            self._lock.release(force=True)

    def copy_to(self, path: Path) -> None:
        """One consistent copy, while another process may be writing."""
        with closing(sqlite3.connect(path)) as target:
            _driver(self._reader).backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # One file, which needs no others beside it.

    async def _in_turn(self, work: Callable[[], T], *, is_large: bool) -> T:
        if not is_large and (not self._last_in_thread or self._last_in_thread.done()):
            return work()
        self._last_in_thread = future = self._thread.submit(work)
        return await asyncio.shield(asyncio.wrap_future(future))

    def _connect(self, pragmas: tuple[str, ...]) -> Connection:
        if not self.path.is_file():
            raise SetupError(f"there is no ledger at {self.path}. Check --db.")
        uri = f"{self.path.as_uri()}?mode={'ro' if self._read_only else 'rw'}"
        driver = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        self._connections.callback(driver.close)
        for pragma in ("cache_size = -8192", *pragmas):
            driver.execute(f"PRAGMA {pragma}")
        engine = create_engine("sqlite://", creator=lambda: driver, poolclass=NullPool, hide_parameters=True)
        return self._connections.enter_context(engine.connect())


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _in_transaction(connection: Connection, begin: str, work: Callable[[Connection], T]) -> T:
    with connection.begin():
        _driver(connection).execute(begin)
        return work(connection)
