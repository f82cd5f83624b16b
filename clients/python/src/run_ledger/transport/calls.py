"""A `Call` is a request and how to read its responses. It does no I/O, so both connections can carry it out."""

import secrets
import time
from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from run_ledger import errors

T = TypeVar("T")

_STREAMS = ("PlanBackfill", "WatchBackfill", "WatchRepair", "Subscribe", "ReadRunLogs")
_SMALL_PAGE = 1000


class Call(Generic[T]):
    """A request that is retried until it is answered. `read` may update it, so that a retry resumes a stream."""

    def __init__(self, request: Any, read: Callable[[Any], Sequence[T]], *, timeout: float | None = None):
        if getattr(request, "request_id", None) == "":
            # This id sorts after all earlier ones and all that people type, so the ledger can tell that it
            # is new without a database lookup.
            request.request_id = f"~{time.time_ns():016x}{secrets.token_hex(10)}"
        self.request = request
        self.rpc: str = type(request).__name__.removesuffix("Request")
        self.streams = self.rpc in _STREAMS
        self.finished = False
        self.ready: Sequence[T] = ()
        self._read = read
        self._deadline = None if timeout is None else time.monotonic() + timeout

    def take(self, response: Any) -> Sequence[T]:
        return self._read(response)

    def end_rpc(self) -> None:
        """The ledger ended one RPC without an error."""
        self.finished = True

    def finish_with(self, result: T) -> None:
        """Give this result without asking the ledger."""
        self.ready, self.finished = [result], True

    def time_left(self) -> float | None:
        if self._deadline is None:
            return None
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("the time ran out. The ledger's work goes on.")
        return left


class PagedCall(Call[T]):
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

    def end_rpc(self) -> None:
        self.finished = not self.request.page_token or self._wanted == 0


Steps: TypeAlias = Generator[Call[Any], list[Any], T]
"""Several calls, each built from the answers so far. It yields a call, and is sent all of that call's results."""


def unary(request: Any, read: Callable[[Any], T]) -> Call[T]:
    """A call with one request and one result."""
    return Call(request, lambda response: [read(response)])
