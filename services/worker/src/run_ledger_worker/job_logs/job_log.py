"""One attempt's output: masked, cut into chunks, and kept until the ledger has them."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextvars import ContextVar
from itertools import chain
from typing import NamedTuple

from run_ledger_worker.job_logs.spool import Spool, Spooled
from run_ledger_worker.masking import Masker, Secrets

CHUNK_BYTES = 64 << 10
START_BYTES = 8 << 20
END_BYTES = 8 << 20
"""The ledger keeps this much of the start and of the end, so what lies between is not worth spooling."""

current_task: ContextVar[str] = ContextVar("current_task", default="")
"""The name of the pipeline's task that is running, if any."""


class Chunk(NamedTuple):
    offset: int
    end_offset: int
    task: str
    spooled: Spooled


class JobLog:
    """Each task is masked by itself, so another task's output cannot land inside a secret and hide it."""

    def __init__(self, fence: int, run_id: int, granted_at_us: int, secrets: Secrets, spool: Spool) -> None:
        self.fence, self.run_id, self.granted_at_us = fence, run_id, granted_at_us
        self.size = 0
        """The bytes that have been cut into chunks, dropped ones included."""
        self.closed = False
        self._spool = spool
        self._maskers: dict[str, Masker] = defaultdict(lambda: Masker(secrets))
        self._uncut: dict[str, bytearray] = defaultdict(bytearray)
        self._uncut_bytes = 0
        self._start: deque[Chunk] = deque()
        self._end: deque[Chunk] = deque()

    def write(self, task: str, output: bytes) -> None:
        with self._spool.lock:
            for start in range(0, 0 if self.closed else len(output), CHUNK_BYTES):
                part = output[start : start + CHUNK_BYTES]
                self._uncut[task] += part
                self._uncut_bytes += len(part)
                if self._uncut_bytes >= CHUNK_BYTES:
                    self.cut()

    def cut(self) -> None:
        """Make chunks of all that is written, less any end that may be the beginning of a secret."""
        with self._spool.lock:
            uncut, self._uncut, self._uncut_bytes = self._uncut, defaultdict(bytearray), 0
            for task, output in uncut.items():
                self._add(task, self._maskers[task].mask(bytes(output)))

    def end_task(self, task: str) -> None:
        with self._spool.lock:
            self.cut()
            if masker := self._maskers.pop(task, None):
                self._add(task, masker.rest())

    def close(self) -> None:
        with self._spool.lock:
            self.cut()
            for task in list(self._maskers):
                self.end_task(task)
            self.closed = True

    def unsent(self) -> Iterator[Chunk]:
        """In order. Hold the spool's lock while using it."""
        return chain(self._start, self._end)

    def forget(self, end_offset: int) -> None:
        """The ledger has all that is kept up to here."""
        with self._spool.lock:
            for chunks in (self._start, self._end):
                self._discard_through(chunks, end_offset)

    def _add(self, task: str, masked: bytes) -> None:
        for start in range(0, len(masked), CHUNK_BYTES):
            data = masked[start : start + CHUNK_BYTES]
            offset, self.size = self.size, self.size + len(data)
            self._discard_through(self._end, self.size - END_BYTES)
            # With the spool full, the newest output takes the place of some from the middle.
            while (spooled := self._spool.put(data)) is None and (self._start or self._end):
                self._spool.discard((self._end.popleft() if self._end else self._start.pop()).spooled)
            if spooled is not None:
                chunks = self._start if offset < START_BYTES else self._end
                chunks.append(Chunk(offset, self.size, task, spooled))

    def _discard_through(self, chunks: deque[Chunk], end_offset: int) -> None:
        while chunks and chunks[0].end_offset <= end_offset:
            self._spool.discard(chunks.popleft().spooled)
