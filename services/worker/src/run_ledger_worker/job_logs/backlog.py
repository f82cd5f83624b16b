"""The output that the ledger has yet to store, and which of it to send next."""

import asyncio
from collections.abc import Callable
from itertools import chain

import structlog

from run_ledger.v1.worker_pb2 import SendLogsRequest
from run_ledger_worker.job_logs.job_log import START_BYTES, JobLog
from run_ledger_worker.job_logs.spool import Spool
from run_ledger_worker.masking import Secrets

_MESSAGE_BYTES = 1 << 20
_CHUNK_OVERHEAD_BYTES = 150
# Most of what follows the start of a huge log is dropped later, so a job that runs wild must not flood the ledger.
_BYTES_PER_TICK_AFTER_START = 2 << 20
_ENDED_LOGS = 20_000
_TICKS_OF_PATIENCE_AT_EXIT = 5

logger = structlog.get_logger()


class LogBacklog:
    """A result waits for its attempt's output, so that whoever sees the one finds the other.

    It waits only while output is being stored. If that takes more than a tick, results go ahead.
    """

    def __init__(self) -> None:
        self.ready = asyncio.Event()
        """Set when there may be something to send."""
        self._spool = Spool()
        self._running: dict[int, JobLog] = {}
        self._due: dict[JobLog, int] = {}
        """The running attempts that have output to send, and how much of it may go before the next tick."""
        self._ended: dict[JobLog, None] = {}
        self._waiting_results: dict[JobLog, Callable[[], None]] = {}
        self._waited_a_tick: set[JobLog] = set()
        self._is_stalled = self._is_hurried = False
        self._on_empty: Callable[[], None] | None = None
        self._ticks_at_exit = 0
        self._dropped_logs = 0

    def open(self, fence: int, run_id: int, granted_at_us: int, secrets: Secrets) -> JobLog:
        """An attempt's log. Any thread may ask."""
        with self._spool.lock:
            if fence not in self._running:
                self._running[fence] = JobLog(fence, run_id, granted_at_us, secrets, self._spool)
            return self._running[fence]

    def finish(self, log: JobLog, send_result: Callable[[], None]) -> None:
        with self._spool.lock:
            log.close()
            del self._running[log.fence]
        self._due.pop(log, None)
        self._ended[log], self._waiting_results[log] = None, send_result
        if self._is_stalled or self._is_hurried:
            self._release_result(log)
        if len(self._ended) > _ENDED_LOGS:
            self._dropped_logs += 1
            self._forget(next(iter(self._ended)))
        self.ready.set()

    def tick(self, *, is_connected: bool) -> None:
        """Make what running attempts have printed due, and stop waiting for a ledger that stores nothing."""
        with self._spool.lock:
            for log in list(self._running.values()):
                log.cut()
                if any(log.unsent()):
                    self._due[log] = _BYTES_PER_TICK_AFTER_START
                    self.ready.set()
        if is_connected and not self._waited_a_tick.isdisjoint(self._waiting_results):
            self._is_stalled = True
            self._release_results()
        self._waited_a_tick = set(self._waiting_results if is_connected else ())
        if self._dropped_logs:
            logger.warning("job output was dropped, as the ledger stores none", attempts=self._dropped_logs)
            self._dropped_logs = 0
        if self._on_empty:
            self._ticks_at_exit += 1
            if self._ticks_at_exit > _TICKS_OF_PATIENCE_AT_EXIT:
                self._on_empty()

    def hurry(self) -> None:
        """The worker is about to exit, so no result waits any more."""
        self._is_hurried = True
        self._release_results()

    def when_empty(self, callback: Callable[[], None]) -> None:
        """Call back once the output of ended attempts is stored, or none has been for several ticks."""
        self._on_empty = callback
        if not self._ended:
            callback()

    def next_message(self) -> tuple[SendLogsRequest, list[JobLog]]:
        """The next output to send, and the logs that it is from. Ended attempts go first."""
        request, logs, room = SendLogsRequest(), [], _MESSAGE_BYTES
        with self._spool.lock:
            for log in chain(self._ended, self._due):
                sent = request.logs.add(fence=log.fence, run_id=log.run_id, granted_at_us=log.granted_at_us)
                logs.append(log)
                allowance, room = self._due.get(log, _MESSAGE_BYTES), room - _CHUNK_OVERHEAD_BYTES
                for chunk in log.unsent():
                    if room <= 0 or allowance <= 0:
                        break
                    if (data := self._spool.get(chunk.spooled)) is None:
                        sent.chunks.add(offset=chunk.end_offset)
                    else:
                        sent.chunks.add(offset=chunk.offset, task=chunk.task, data=data)
                    room -= sent.chunks[-1].ByteSize() + _CHUNK_OVERHEAD_BYTES
                    allowance -= len(data or b"") if chunk.offset >= START_BYTES else 0
                else:
                    allowance, sent.finished = 0, log.closed
                    if log.closed:  # If the last of its output was dropped, this tells the ledger how much.
                        sent.chunks.add(offset=log.size)
                if log in self._due:
                    self._due[log] = allowance
                if room <= 0:
                    break
        return request, logs

    def acknowledge(self, request: SendLogsRequest, logs: list[JobLog]) -> None:
        self._is_stalled, self._ticks_at_exit = False, 0
        for sent, log in zip(request.logs, logs, strict=True):
            if sent.chunks:
                log.forget(sent.chunks[-1].offset + len(sent.chunks[-1].data))
            if sent.finished:
                self._forget(log)
            elif self._due.get(log, 1) <= 0:
                del self._due[log]
        if self._on_empty and not self._ended:
            self._on_empty()

    def close(self) -> None:
        if self._ended:
            logger.warning("stopped before the ledger had all job output", attempts=len(self._ended))
        self._spool.close()

    def _forget(self, log: JobLog) -> None:
        log.forget(log.size)
        self._ended.pop(log, None)
        self._release_result(log)

    def _release_result(self, log: JobLog) -> None:
        if send_result := self._waiting_results.pop(log, None):
            send_result()

    def _release_results(self) -> None:
        for log in list(self._waiting_results):
            self._release_result(log)
