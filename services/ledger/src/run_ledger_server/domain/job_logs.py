"""Job output on its way to the store. It is no part of the log, and no decision reads it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger.v1.worker_pb2 import AttemptLog, SendLogsRequest
from run_ledger_server.domain import limits
from run_ledger_server.domain.text import clipped

_LARGEST_OFFSET = 1 << 62
_SHORTEST_OVERLAP = 1 << 10


class LogOwner(NamedTuple):
    """The attempt that printed some output."""

    fence: int
    run_id: int
    pipeline: str
    started_at_us: int


class Chunk(NamedTuple):
    """Offsets count all that an attempt printed, so a hole between two chunks is output that was dropped."""

    end_offset: int
    task: str
    data: bytes

    @property
    def offset(self) -> int:
        return self.end_offset - len(self.data)


class Append(NamedTuple):
    owner: LogOwner
    chunks: Sequence[Chunk]
    finished: bool

    @classmethod
    def of(cls, owner: LogOwner, sent: AttemptLog) -> Self:
        chunks = [
            Chunk(chunk.offset + len(chunk.data), clipped(chunk.task, limits.NAME_LENGTH), chunk.data)
            for chunk in sent.chunks
        ]
        return cls(owner, chunks, sent.finished)


class Tail(NamedTuple):
    """The end of an attempt's output, from a worker that sends it whole each time."""

    owner: LogOwner
    data: bytes

    @classmethod
    def of(cls, owner: LogOwner, sent: bytes) -> Self:
        return cls(owner, sent[-limits.LOG_TAIL_BYTES :])

    def overlap(self, stored: bytes) -> int:
        """How much of its start is the end of what is stored. A short match may be chance, and does not count."""
        if self.data.startswith(stored):
            return len(stored)
        start = stored.find(self.data[:_SHORTEST_OVERLAP])
        return len(stored) - start if start >= 0 and self.data.startswith(stored[start:]) else 0


def check_sent_logs(request: SendLogsRequest) -> None:
    count = sum(max(len(log.chunks), 1) for log in request.logs)
    if count > limits.LOG_MESSAGE_CHUNKS or request.ByteSize() > limits.LOG_MESSAGE_BYTES:
        raise LimitExceeded(
            f"a message of output has at most {limits.LOG_MESSAGE_CHUNKS:,} chunks "
            f"and {limits.LOG_MESSAGE_BYTES:,} bytes."
        )
    for chunk in (chunk for log in request.logs for chunk in log.chunks):
        if len(chunk.data) > limits.LOG_CHUNK_BYTES:
            raise LimitExceeded(f"a chunk of output has at most {limits.LOG_CHUNK_BYTES:,} bytes.")
        if not 0 <= chunk.offset < _LARGEST_OFFSET:
            raise InvalidRequest(
                f"a chunk's offset is the number of bytes before it, and not {chunk.offset}."
            )
