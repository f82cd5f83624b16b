"""The files of a SQLite ledger: locking them, and noticing when one is removed or replaced.

SQLite goes on committing to a file that has lost its name, and all of that is gone once the file is closed.
"""

import fcntl
import glob
import os
import struct
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from run_ledger.errors import SetupError

PRIVATE = 0o600

_JOURNAL_MODE_OFFSET = 18
_IN_WAL_MODE = b"\x02\x02"
# A `struct flock` for the first byte. SQLite keeps its own locks a gigabyte further on.
_FIRST_BYTE = struct.pack("hhqqi4x", fcntl.F_WRLCK, os.SEEK_SET, 0, 1, 0)


class LedgerFiles:
    def __init__(self, path: Path) -> None:
        self._path = str(path)
        self._descriptors = ExitStack()
        self._database = -1
        self._identities: dict[str, os.stat_result] = {}
        self._size = 0

    def try_lock(self) -> bool:
        """Create the database if there is none."""
        with ExitStack() as opened:
            try:
                lock = _open(f"{self._path}.lock", opened)
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                self._refuse_to_start_empty()
                database = _open(self._path, opened)
                if sys.platform == "linux":  # This lock holds under any name, and without the lock file.
                    fcntl.fcntl(database, fcntl.F_OFD_SETLK, _FIRST_BYTE)
            except BlockingIOError:
                return False
            self._refuse_stale_write_ahead_log(database)
            self._identities = {self._path: os.fstat(database), f"{self._path}.lock": os.fstat(lock)}
            self._database, self._descriptors = database, opened.pop_all()
        return True

    def watch_write_ahead_log(self) -> None:
        """Call it once SQLite has opened the log."""
        self._identities |= {name: os.stat(name) for name in (f"{self._path}-wal", f"{self._path}-shm")}

    def first_lost(self) -> str | None:
        """The name that no longer leads to the file that is open. The database itself comes first."""
        for name, identity in self._identities.items():
            try:
                if not os.path.samestat(os.stat(name), identity):
                    return name
            except (FileNotFoundError, NotADirectoryError):
                return name
        return None

    def is_overwritten(self) -> bool:
        """A copy onto the file keeps its identity. But a ledger never shrinks, and a backup is not in WAL mode."""
        size, self._size = self._size, os.fstat(self._database).st_size
        return self._size < size or os.pread(self._database, 2, _JOURNAL_MODE_OFFSET) != _IN_WAL_MODE

    def name_for_rescue(self) -> Path:
        return Path(f"{self._path}.rescued-{time.time_ns() // 1_000}")

    def close(self) -> None:
        """Close SQLite's connections first: this drops every lock that the process has on the database."""
        self._descriptors.close()

    def _refuse_to_start_empty(self) -> None:
        """A supervisor restarts a ledger that has lost its file, and an empty one would run everything again."""
        if not os.path.exists(self._path) and (copies := glob.glob(f"{glob.escape(self._path)}.rescued-*")):
            raise SetupError(
                f"{self._path} was removed, and its ledger was saved in {max(copies)}.\n"
                "Give that file the old name, or delete it to start with an empty ledger."
            )

    def _refuse_stale_write_ahead_log(self, database: int) -> None:
        """SQLite would apply it to a backup that has been copied into place, and so damage that."""
        log = Path(f"{self._path}-wal")
        is_backup = os.pread(database, 2, _JOURNAL_MODE_OFFSET) not in (b"", _IN_WAL_MODE)
        if is_backup and log.exists() and log.stat().st_size:
            raise SetupError(f"{log} is left from another database. Give the restored file a new name.")


def _open(path: str, stack: ExitStack) -> int:
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, PRIVATE)
    stack.callback(os.close, descriptor)
    return descriptor
