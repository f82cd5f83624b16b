"""What the ledger needs of a database."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import AsyncIterable, Callable, Sequence
from typing import TypeVar

import asyncpg
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from run_ledger_server.domain.hash_chain import EventRow

T = TypeVar("T")

FAULTS = (
    SQLAlchemyError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)
"""What a database that is down, full or unreachable raises."""


ERASE_TRIES = 20
ERASE_RETRY_S = 0.05


class Database(ABC):
    name: str
    """For messages. It holds no password."""
    has_standbys: bool
    events_in_projection = 16_000
    """The most that one `project` should cover. The log waits while that is written, if both share a connection."""

    @abstractmethod
    async def try_lock(self) -> bool:
        """Become the one writer, unless another is."""

    async def obstacle_to_takeover(self) -> str | None:
        """Why this ledger could not replace the one that holds the lock, and what to do about it."""
        return None

    @abstractmethod
    async def check_lock(self) -> None:
        """Raise if the lock is known to be lost. It makes no round trip."""

    @abstractmethod
    async def replicate(self) -> None:
        """Return once all that has been committed, by anyone, is on the synchronous replicas."""

    @abstractmethod
    async def append(self, events: Sequence[EventRow]) -> None:
        """Commit durably. Returning, even with nothing to write, proves that the lock was still held."""

    @abstractmethod
    async def has_request(self, request_id: str) -> bool:
        """Whether the log holds this request. A write waits for the answer, so it takes the shortest way."""

    @abstractmethod
    async def has_report(self, identity_digests: list[int]) -> bool:
        """Likewise, whether the projections hold an external run with one of these digests."""

    @abstractmethod
    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run it on one snapshot. It must be brief: on SQLite, nothing else runs meanwhile."""

    @abstractmethod
    async def write(self, change: Callable[[Connection], T], *, durable: bool = True) -> T:
        """Run it in one transaction. What need not be durable is the projections', and lets other work go on."""

    async def project(self, changes: AsyncIterable[Callable[[Connection], None]]) -> None:
        """Run them all in one transaction of the projections. The log must not wait while the next one is awaited."""
        gathered = [change async for change in changes]
        await self.write(lambda connection: [change(connection) for change in gathered], durable=False)

    async def write_aside(self, change: Callable[[Connection], T]) -> T:
        """A durable `write` that lets other work go on, as job output needs."""
        return await self.write(change)

    @abstractmethod
    async def erase_deleted(self) -> bool:
        """Remove deleted job output from the files too. False if a reader's older snapshot keeps it there."""

    @abstractmethod
    async def close(self) -> None: ...


def describe_fault(error: BaseException) -> str:
    """The driver's own first line, without the statement and values that SQLAlchemy adds."""
    cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
    cause = cause.__cause__ or cause
    return (str(cause).strip() or type(cause).__name__).splitlines()[0]
