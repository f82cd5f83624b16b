"""Proving that the log is what was written."""

from collections.abc import Iterable, Iterator

from run_ledger.errors import CorruptLog
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.domain.hash_chain import GENESIS, EventRow, follows


def checked(pages: Iterable[list[EventRow]], checkpoint: Checkpoint) -> Iterator[list[EventRow]]:
    """The whole log's pages, each once its hashes are known to be right."""
    position, last_hash, checkpoint_position = 0, GENESIS, checkpoint.position
    for rows in pages:
        for row in rows:
            position += 1
            if row.position != position or not follows(row, last_hash):
                raise CorruptLog(f"{_fault(row, position)}. Restore the log from a backup.")
            last_hash = row.hash
            if position == checkpoint_position and last_hash != checkpoint.hash:
                raise CorruptLog(
                    f"event {position} does not have the checkpoint's hash: the log was rewritten at "
                    "or before it, or the checkpoint is another ledger's."
                )
        yield rows
    if position < checkpoint_position:
        raise CorruptLog(
            f"the log was cut short: events {position + 1} to {checkpoint_position} are missing."
        )


def _fault(row: EventRow, expected_position: int) -> str:
    if row.position < expected_position:
        return f"event {row.position} was never written"
    if row.position > expected_position:
        return f"event {expected_position} is missing"
    return f"event {expected_position} is not what was written"
