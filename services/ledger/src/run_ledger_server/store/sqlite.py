"""SQLite, used straight from the event loop.

A thread would be slower: the driver gives up the interpreter lock for every column, and then waits its turn.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, NullPool, create_engine

from run_ledger.errors import SetupError
from run_ledger_server.store import schema
from run_ledger_server.store.bulk import Rows, sqlite_insert
from run_ledger_server.store.database import Database, T

PRIVATE = 0o600


class Sqlite(Database):
    has_standbys = False

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(self.path)
        self._read_only = read_only
        # Before 3.51.3, two processes that write and checkpoint can corrupt the write-ahead log.
        self._lock = FileLock(f"{self.path}.lock", mode=PRIVATE, thread_local=False)
        self._writing = False

    @cached_property
    def _driver(self) -> sqlite3.Connection:
        if not self.path.is_file():
            raise SetupError(f"there is no ledger at {self.path}. Check --db.")
        uri = f"{self.path.as_uri()}?mode={'ro' if self._read_only else 'rw'}"
        driver = sqlite3.connect(uri, uri=True, isolation_level=None)
        driver.execute("PRAGMA cache_size = -16384")
        return driver

    @cached_property
    def _connection(self) -> Connection:
        driver = self._driver
        return create_engine(
            "sqlite://", creator=lambda: driver, poolclass=NullPool, hide_parameters=True
        ).connect()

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
        if not events and not tails:
            return
        with self._writer() as driver:
            driver.execute("BEGIN IMMEDIATE")
            driver.executemany(sqlite_insert(schema.events), events)
            if tails:
                driver.executemany(sqlite_insert(schema.attempt_logs, "OR REPLACE"), tails)

    async def has_request(self, request_id: str) -> bool:
        return bool(
            self._driver.execute("SELECT 1 FROM events WHERE request_id = ?", [request_id]).fetchall()
        )

    async def read(self, query: Callable[[Connection], T]) -> T:
        with self._transaction("BEGIN") as connection:
            return query(connection)

    async def write(self, change: Callable[[Connection], T], *, durable: bool = True) -> T:
        self._writer()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            return change(connection)

    async def erase_deleted(self) -> None:
        self._writer().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        try:
            if "_driver" in vars(self):
                self._connection.close()
        finally:
            self._lock.release(force=True)

    def copy_to(self, path: Path) -> None:
        """One consistent copy, while another process may be writing."""
        target = sqlite3.connect(path)
        try:
            self._driver.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # One file, which needs no others beside it.
        finally:
            target.close()

    def _writer(self) -> sqlite3.Connection:
        # Not on opening: a database that is refused must stay untouched.
        if not self._writing:
            self._driver.execute("PRAGMA journal_mode = WAL")
            self._driver.execute("PRAGMA synchronous = FULL")
            self._driver.execute(
                "PRAGMA fullfsync = ON"
            )  # On macOS, a plain fsync stops at the drive's cache.
            self._driver.execute("PRAGMA secure_delete = ON")  # Purged output must not stay in free pages.
            self._driver.execute("PRAGMA wal_autocheckpoint = 4000")
            self._driver.execute(f"PRAGMA journal_size_limit = {64 << 20}")
            self._writing = True
        return self._driver

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._connection.begin():
            self._driver.execute(begin)
            yield self._connection
