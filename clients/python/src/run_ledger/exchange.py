"""What to ask the ledger and how to read its answers, with no I/O. Both clients carry these out."""

import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from run_ledger import errors

T = TypeVar("T")

_STREAMS = ("PlanBackfill", "WatchBackfill", "Subscribe")
_SMALL_PAGE = 1000


class Exchange(Generic[T]):
    """A request that is sent until it is answered. `read` may move it on, so that a retry resumes."""

    def __init__(self, request: Any, read: Callable[[Any], Sequence[T]], *, timeout: float | None = None):
        if getattr(request, "request_id", None) == "":
            # It sorts after every earlier id and every typed one, which spares the ledger a lookup.
            request.request_id = f"~{time.time_ns():016x}{secrets.token_hex(10)}"
        self.request = request
        self.rpc: str = type(request).__name__.removesuffix("Request")
        self.streams = self.rpc in _STREAMS
        self.finished = False
        self.known: Sequence[T] = ()
        self._read = read
        self._deadline = None if timeout is None else time.monotonic() + timeout

    def take(self, response: Any) -> Sequence[T]:
        return self._read(response)

    def end_call(self) -> None:
        """The ledger ended one call without an error."""
        self.finished = True

    def settle(self, result: T) -> None:
        """The result is known without asking."""
        self.known, self.finished = [result], True

    def time_left(self) -> float | None:
        if self._deadline is None:
            return None
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("the time ran out. The ledger's work goes on.")
        return left


class Pages(Exchange[T]):
    """A listing. The next page is asked for when the last is used up."""

    def __init__(self, request: Any, read: Callable[[Any], Sequence[T]], limit: int | None):
        super().__init__(request, read)
        if limit is not None and limit < 0:
            raise errors.InvalidRequest(f"a limit of {limit} is negative. Leave it out to list everything.")
        if limit and limit <= _SMALL_PAGE:
            request.page_size = limit
        self._wanted = limit

    def take(self, response: Any) -> Sequence[T]:
        self.request.page_token = response.next_page_token
        items = self._read(response)[: self._wanted]
        if self._wanted is not None:
            self._wanted -= len(items)
        return items

    def end_call(self) -> None:
        self.finished = not self.request.page_token or self._wanted == 0


def answer(request: Any, read: Callable[[Any], T]) -> Exchange[T]:
    """An exchange of one request for one result."""
    return Exchange(request, lambda response: [read(response)])
