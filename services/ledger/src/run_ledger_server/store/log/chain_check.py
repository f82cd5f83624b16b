"""Proving that the log is what was written."""

import struct
from collections.abc import Iterable, Iterator
from operator import itemgetter

from run_ledger.errors import CorruptLog
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.store.log import event_log
from run_ledger_server.store.log.event_log import Page

_without_hash = itemgetter(slice(-1))


def checked(pages: Iterable[Page], checkpoint: Checkpoint) -> Iterator[Page]:
    """The whole log's pages, each once its hashes are known to be right."""
    position, last_hash = 0, event_log.GENESIS
    for rows in pages:
        if not _are_sealed(rows, last_hash) or rows[-1][0] != position + len(rows):
            raise _first_fault(rows, position, last_hash)
        in_page = rows[checkpoint.position - position - 1 :] if checkpoint.position > position else ()
        if in_page and in_page[0][-1] != checkpoint.hash:
            raise CorruptLog(
                f"event {checkpoint.position} does not have the checkpoint's hash: the log was rewritten at "
                "or before it, or the checkpoint is another ledger's."
            )
        position, last_hash = rows[-1][0], rows[-1][-1]
        yield rows
    if position < checkpoint.position:
        raise CorruptLog(
            f"the log was cut short: events {position + 1} to {checkpoint.position} are missing."
        )


def _are_sealed(rows: Page, last_hash: bytes) -> bool:
    try:
        return event_log.seal(map(_without_hash, rows), last_hash) == rows
    except (TypeError, struct.error):  # SQLite lets a column hold any type.
        return False


def _first_fault(rows: Page, position: int, last_hash: bytes) -> CorruptLog:
    for position, row in enumerate(rows, position + 1):  # noqa: B020
        if row[0] < position:
            return CorruptLog(f"event {row[0]} was never written. Restore the log from a backup.")
        if row[0] > position:
            return CorruptLog(f"event {position} is missing. Restore the log from a backup.")
        if not _are_sealed([row], last_hash):
            break
        last_hash = row[-1]
    return CorruptLog(f"event {position} is not what was written. Restore the log from a backup.")
