"""Queues what the worker has to tell the ledger, and keeps results until they are acknowledged."""

import asyncio
from collections import deque
from collections.abc import Iterable

from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger.v1.worker_pb2 import WorkRequest

_MESSAGE_BYTES = 2 << 20
_MESSAGE_RESULTS = 50_000
# The ledger handles a message without a break, and task results are slow in an attempt that has many.
_MESSAGE_TASKS = 100


class Outbox:
    def __init__(self) -> None:
        self.ready = asyncio.Event()
        """Set when there may be something to send."""
        self.unacknowledged: dict[int, int] = {}
        """The attempts whose results or returns the ledger has yet to confirm: `granted_at_us` by fence."""
        # A bare success is kept as its fence alone, which saves a third of the CPU time of a quick job.
        # Anything else is a small request, to be merged into a message.
        self._succeeded: list[int] = []
        self._queue: deque[WorkRequest] = deque()
        self._to_resend: dict[int, list[WorkRequest]] = {}

    def send_bare_success(self, fence: int, granted_at_us: int) -> None:
        """Report a success that has nothing more to say."""
        self.unacknowledged[fence] = granted_at_us
        if not self._succeeded:
            self.ready.set()
        self._succeeded.append(fence)

    def send_end(self, fence: int, granted_at_us: int, part: WorkRequest) -> None:
        """Report an attempt's result, or its return."""
        self.unacknowledged[fence] = granted_at_us
        self.send_until_acknowledged(fence, part)

    def send_until_acknowledged(self, fence: int, part: WorkRequest) -> None:
        """Send this, and resend it on each new stream until the attempt's end is acknowledged."""
        self._to_resend.setdefault(fence, []).append(part)
        self._queue.append(part)
        self.ready.set()

    def send_once(self, part: WorkRequest) -> None:
        """Send this on the present stream, if there is one."""
        self._queue.append(part)
        self.ready.set()

    def acknowledge(self, fences: Iterable[int]) -> None:
        for fence in fences:
            self.unacknowledged.pop(fence, None)
        if self._to_resend:
            for fence in fences:
                self._to_resend.pop(fence, None)

    def requeue_unacknowledged(self) -> None:
        self._succeeded = sorted(self.unacknowledged.keys() - self._to_resend.keys())
        self._queue = deque(part for parts in self._to_resend.values() for part in parts)

    def fill(self, request: WorkRequest) -> bool:
        """Move as much as fits into a message. Returns whether that was everything."""
        add = request.results.add
        for fence in self._succeeded[:_MESSAGE_RESULTS]:
            result = add()
            result.fence, result.outcome = fence, OUTCOME_SUCCEEDED
        del self._succeeded[:_MESSAGE_RESULTS]
        size = 0
        while self._queue and size < _MESSAGE_BYTES and len(request.tasks) < _MESSAGE_TASKS:
            part = self._queue.popleft()
            size += part.ByteSize()
            request.MergeFrom(part)
        return not self._queue and not self._succeeded
