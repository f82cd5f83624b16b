"""What a worker has to tell the ledger. It is kept, and sent again on each new stream, until acknowledged."""

import asyncio
from collections import deque
from collections.abc import Iterable

from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger.v1.worker_pb2 import WorkRequest

_MESSAGE_BYTES = 2 << 20
_MESSAGE_RESULTS = 50_000
# The ledger takes in a message at one go, and a task costs it more the more its attempt has.
_MESSAGE_TASKS = 100


class Outbox:
    def __init__(self) -> None:
        self.ready = asyncio.Event()
        """There may be something to send."""
        self.ended: dict[int, int] = {}
        """The results and returns that are not yet acknowledged: when each was granted, by fence."""
        # Plain successes are only fences. Everything else is a small request, to merge into a message.
        self._succeeded: list[int] = []
        self._queue: deque[WorkRequest] = deque()
        self._kept: dict[int, list[WorkRequest]] = {}

    def succeed(self, fence: int, granted_at_us: int) -> None:
        """Report a success that has nothing more to say."""
        self.ended[fence] = granted_at_us
        if not self._succeeded:
            self.ready.set()
        self._succeeded.append(fence)

    def end(self, fence: int, granted_at_us: int, part: WorkRequest) -> None:
        """Report an attempt's result, or its return."""
        self.ended[fence] = granted_at_us
        self.keep(fence, part)

    def keep(self, fence: int, part: WorkRequest) -> None:
        """Send something that stands until the attempt's end is acknowledged."""
        self._kept.setdefault(fence, []).append(part)
        self.send(part)

    def send(self, part: WorkRequest) -> None:
        self._queue.append(part)
        self.ready.set()

    def acknowledge(self, fences: Iterable[int]) -> None:
        for fence in fences:
            self.ended.pop(fence, None)
        if self._kept:
            for fence in fences:
                self._kept.pop(fence, None)

    def rewind(self) -> None:
        """Queue again all that is unacknowledged."""
        self._succeeded = sorted(self.ended.keys() - self._kept.keys())
        self._queue = deque(part for parts in self._kept.values() for part in parts)

    def fill(self, request: WorkRequest) -> bool:
        """Move as much as fits into a message. Returns whether that was everything."""
        add = request.results.add
        for fence in self._succeeded[:_MESSAGE_RESULTS]:
            add(fence=fence, outcome=OUTCOME_SUCCEEDED)
        del self._succeeded[:_MESSAGE_RESULTS]
        size = 0
        while self._queue and size < _MESSAGE_BYTES and len(request.tasks) < _MESSAGE_TASKS:
            part = self._queue.popleft()
            size += part.ByteSize()
            request.MergeFrom(part)
        return not self._queue and not self._succeeded

    @property
    def backlog(self) -> int:
        return len(self._queue)
