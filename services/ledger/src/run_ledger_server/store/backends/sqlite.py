"""SQLite, with one connection for all writes and checkpoints, and one for reads.

Reads and small commits run straight on the event loop. A thread would be slower for them: the driver gives up
the interpreter lock for every column, and then waits its turn. Large writes go to a thread, where they overlap
with the decisions that come next.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, NullPool, create_engine

from run_ledger.errors import LedgerUnavailable, SetupError
from run_ledger_server.domain.hash_chain import EventRow
from run_ledger_server.store import schema
from run_ledger_server.store.backends.bulk import insert_with_sqlite
from run_ledger_server.store.backends.database import ERASE_RETRY_S, ERASE_TRIES, FAULTS, Database, T
from run_ledger_server.store.backends.rows import LazyTuples
from run_ledger_server.store.backends.sqlite_files import PRIVATE, LedgerFiles

__all__ = ["PRIVATE", "Sqlite"]

_WORTH_A_THREAD = 200
_BUSY_TIMEOUT_MS = 5_000
_HAS_REPORT = "SELECT 1 FROM json_each(?) CROSS JOIN external_runs ON identity_digest = value LIMIT 1"
_WRITER_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain fsync stops at the drive's cache.
    "secure_delete = ON",  # Purged output must not stay in free pages.
    "wal_autocheckpoint = 4000",
    f"journal_size_limit = {64 << 20}",
    "schema_version",  # A first read, which opens the write-ahead log.
)


class Sqlite(Database):
    has_standbys = False

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(self.path)
        self._read_only = read_only
        # Before 3.51.3, two processes that write and checkpoint can corrupt the write-ahead log.
        self._files = LedgerFiles(self.path)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._last_in_thread: Future[Any] | None = None
        self._connections = ExitStack()

    @cached_property
    def _reader(self) -> Connection:
        return self._connect(())

    @cached_property
    def _writer(self) -> Connection:
        """Opened only for the first write, since a database that is refused must stay untouched."""
        connection = self._connect(_WRITER_PRAGMAS)
        self._files.watch_write_ahead_log()
        return connection

    async def try_lock(self) -> bool:
        if not self.path.parent.is_dir() or self.path.is_dir():
            raise SetupError(
                f"cannot keep a ledger at {self.path}: it must be a file in a folder that exists."
            )
        return self._files.try_lock()

    async def check_lock(self) -> None:
        if lost := self._files.first_lost():
            raise await self._in_turn(partial(self._salvage, lost), is_large=True)
        if self._files.is_overwritten():
            raise SetupError(
                f"{self.path} was overwritten while the ledger was using it, and may be damaged. "
                "Restore a backup under a new name."
            )

    async def replicate(self) -> None:
        """There is no replica."""

    async def append(self, events: Sequence[EventRow]) -> None:
        def commit() -> None:
            with _driver(self._writer) as driver:
                driver.execute("BEGIN IMMEDIATE")
                insert_with_sqlite(driver, schema.events, LazyTuples(schema.events, events))

        if events:
            await self._in_turn(commit, is_large=len(events) >= _WORTH_A_THREAD)
        await self.check_lock()

    async def has_request(self, request_id: str) -> bool:
        found = _driver(self._reader).execute("SELECT 1 FROM events WHERE request_id = ?", [request_id])
        return bool(found.fetchall())

    async def has_report(self, identity_digests: list[int]) -> bool:
        return bool(_driver(self._reader).execute(_HAS_REPORT, [str(identity_digests)]).fetchall())

    async def read(self, query: Callable[[Connection], T]) -> T:
        return _in_transaction(self._reader, "BEGIN", query)

    async def write(self, change: Callable[[Connection], T], *, durable: bool = True) -> T:
        return await self._in_turn(
            partial(_in_transaction, self._writer, "BEGIN IMMEDIATE", change), is_large=not durable
        )

    async def write_aside(self, change: Callable[[Connection], T]) -> T:
        return await self.write(change, durable=False)  # Every commit here is durable.

    async def erase_deleted(self) -> bool:
        for _ in range(ERASE_TRIES):
            # It does not wait for readers, since commits would wait behind it.
            if await self._in_turn(partial(self._empty_write_ahead_log, wait_ms=0), is_large=True):
                return True
            await asyncio.sleep(ERASE_RETRY_S)
        return False

    async def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        try:
            self._connections.close()
        finally:
            self._files.close()

    def copy_to(self, path: Path) -> None:
        """One consistent copy, while another process may be writing."""
        _copy(self._reader, path)

    def _empty_write_ahead_log(self, wait_ms: int) -> bool:
        """Move it into the database. False if a reader still needs it."""
        driver = _driver(self._writer)
        driver.execute(f"PRAGMA busy_timeout = {wait_ms}")
        try:
            [(is_blocked, _, _)] = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            driver.execute(f"PRAGMA busy_timeout = {_BUSY_TIMEOUT_MS}")
        return not is_blocked

    def _salvage(self, lost: str) -> Exception:
        """Save what was acknowledged while its files are still open. Gives the error that ends the term."""
        cause = f"{lost} was removed or replaced while the ledger was using it"
        copy = self._files.name_for_rescue()
        try:
            # This also keeps the old log from being applied to a file that has taken the database's name.
            if self._empty_write_ahead_log(wait_ms=1_000) and lost != self.name:
                return LedgerUnavailable(cause)
            copy.touch(PRIVATE, exist_ok=False)
            _copy(self._writer, copy)
        except FAULTS as error:
            return SetupError(f"{cause}, and no copy could be saved ({error}). Restore a backup.")
        return SetupError(
            f"{cause}.\nAll that it had acknowledged is saved in {copy}. Start it on that file."
        )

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
        for pragma in ("cache_size = -8192", f"busy_timeout = {_BUSY_TIMEOUT_MS}", *pragmas):
            driver.execute(f"PRAGMA {pragma}")
        engine = create_engine("sqlite://", creator=lambda: driver, poolclass=NullPool, hide_parameters=True)
        return self._connections.enter_context(engine.connect())


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _copy(source: Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as target:
        _driver(source).backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # One file, which needs no others beside it.


def _in_transaction(connection: Connection, begin: str, work: Callable[[Connection], T]) -> T:
    with connection.begin():
        _driver(connection).execute(begin)
        return work(connection)
