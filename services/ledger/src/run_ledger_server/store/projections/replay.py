"""From pages of the log to batches for the projections.

A long log is replayed in a process of its own, while the first one reads, hashes and writes.
"""

import marshal
import pickle
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, starmap
from typing import IO

from sqlalchemy import Connection

from run_ledger.errors import CorruptLog, SetupError
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.domain.hash_chain import EventRow
from run_ledger_server.domain.journal import replay
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.interpreter import tune_interpreter
from run_ledger_server.store import schema
from run_ledger_server.store.backends.rows import to_tuples
from run_ledger_server.store.log import event_log
from run_ledger_server.store.log.chain_check import checked
from run_ledger_server.store.projections.batches import Batch, take_batch

EVENTS_WORTH_A_PROCESS = 200_000

_PAGES_HELD_OVER = 16
"""It bounds the changes that wait in memory for a last batch."""
_BEFORE_ANY_POSITION = -1 << 63
_END = b""


def batches(state: State, pages: Iterable[list[EventRow]]) -> Iterator[Batch]:
    """One for each page, and one more. They belong in one transaction."""
    for number, page in enumerate(pages, 1):
        after = state.position
        replay(state, page)
        yield take_batch(state, after, is_last=number % _PAGES_HELD_OVER == 0)
    yield take_batch(state, state.position)


def checked_batches(
    connection: Connection, last: int, checkpoint: Checkpoint | None = None
) -> Iterator[Batch]:
    """Check the whole chain, and replay it from the start up to a position."""
    whole = checked(
        event_log.pages(connection, _BEFORE_ANY_POSITION, unverified=True), checkpoint or Checkpoint()
    )
    pages = (page[: max(last - page[0].position + 1, 0)] for page in whole)
    return batches(State(), pages) if last < EVENTS_WORTH_A_PROCESS else _batches_from_a_process(pages)


def _batches_from_a_process(pages: Iterable[list[EventRow]]) -> Iterator[Batch]:
    # It ends when its pipes close, so Ctrl-C need not reach it.
    command = [sys.executable, "-P", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
    try:
        # The two overlap by a page: each exchange takes the answer to the previous message, and sends the next.
        # Marshal is four times as fast as pickle on plain values.
        for message in chain((marshal.dumps(to_tuples(schema.events, page)) for page in pages), [_END, None]):
            if batch := _exchange(process, message):
                yield batch
    finally:
        process.kill()
        process.communicate()


def _exchange(process: subprocess.Popen[bytes], message: bytes | None) -> Batch | None:
    """Take what came of the last page, and hand over the next."""
    assert process.stdin
    assert process.stdout
    try:
        answer: Batch | CorruptLog | None = pickle.load(process.stdout)
        if isinstance(answer, CorruptLog):
            raise answer
        if message is not None:
            _send(message, process.stdin)
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):
        raise SetupError(
            f"the process that replays the log ended with code {process.wait()}. Nothing was changed."
        ) from None
    return answer


def _send(value: object, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    _send(None, answers)
    messages = iter(lambda: pickle.load(requests), _END)
    pages = (list(starmap(EventRow, marshal.loads(message))) for message in messages)
    try:
        for batch in batches(State(), pages):
            _send(batch, answers)
    except CorruptLog as error:
        _send(error, answers)


if __name__ == "__main__":
    tune_interpreter()
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):  # Whoever started this has gone.
        _serve(sys.stdin.buffer, sys.stdout.buffer)
