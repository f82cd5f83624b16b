"""Keeps the output that the ledger has yet to store: some in memory, and the rest in a temporary file."""

import sqlite3
import threading
from contextlib import suppress

import structlog

MEMORY_BYTES = 8 << 20
FILE_BYTES = 1 << 30
_PAGE_BYTES = 4096

Spooled = bytes | int
"""The output itself, or its row in the file."""

log = structlog.get_logger()


class Spool:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        """Guards the spool and the logs that use it, since the threads of an async function print too."""
        self._in_memory = 0
        self._file: sqlite3.Connection | None = None
        self._has_warned = False

    def put(self, data: bytes) -> Spooled | None:
        """None if there is no room."""
        if self._in_memory + len(data) <= MEMORY_BYTES:
            self._in_memory += len(data)
            return data
        try:
            self._file = self._file or _open_file()
            return self._file.execute("INSERT INTO chunks VALUES (?)", [data]).lastrowid
        except sqlite3.Error as error:
            if not self._has_warned:
                self._has_warned = True
                log.warning("job output cannot be spooled, so some is dropped", cause=str(error))
            return None

    def get(self, spooled: Spooled) -> bytes | None:
        """None if the file has lost it."""
        if isinstance(spooled, bytes):
            return spooled
        assert self._file
        with suppress(sqlite3.Error):
            for (data,) in self._file.execute(
                "SELECT data FROM chunks WHERE rowid = ?", [spooled]
            ).fetchall():
                return bytes(data)
        return None

    def discard(self, spooled: Spooled) -> None:
        if isinstance(spooled, bytes):
            self._in_memory -= len(spooled)
        elif self._file:
            with suppress(sqlite3.Error):
                self._file.execute("DELETE FROM chunks WHERE rowid = ?", [spooled])

    def close(self) -> None:
        with self.lock:
            if self._file:
                self._file.close()


def _open_file() -> sqlite3.Connection:
    # With no name, SQLite makes a private file that goes with the process, and it reuses the file's free space.
    file = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    file.executescript(f"""
        PRAGMA page_size = {_PAGE_BYTES};
        PRAGMA max_page_count = {FILE_BYTES // _PAGE_BYTES};
        PRAGMA journal_mode = MEMORY;
        PRAGMA secure_delete = OFF;
        CREATE TABLE chunks (data BLOB);
    """)
    return file
