"""PostgreSQL, where any number of ledgers wait and one leads.

The leader holds an advisory lock on the very connection that it appends with, so it cannot write without it.
"""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Any

import asyncpg
from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from run_ledger_server.store import schema
from run_ledger_server.store.bulk import Rows, insert_with_asyncpg, replace_with_asyncpg
from run_ledger_server.store.database import FAULTS, Database, T

LOCK = 7411_7411
SILENCE_BEFORE_EVICTION_S = 6
_KEEP_ALIVE_S = 0.5
_PATIENCE_S = 30

# The holder's own timeouts would miss one that froze in mid-COPY. Its other connections go too, since they
# may hold the projections' row locks.
_EVICT_SILENT_HOLDER = f"""
    SELECT pg_terminate_backend(other.pid)
    FROM pg_locks AS lock
    JOIN pg_stat_activity AS holder ON holder.pid = lock.pid
    JOIN pg_stat_activity AS other ON other.application_name = holder.application_name
    WHERE lock.locktype = 'advisory' AND lock.objid = {LOCK} AND lock.granted
      AND holder.datname = current_database() AND holder.application_name LIKE 'run-ledger %'
      AND holder.state_change < clock_timestamp() - interval '{SILENCE_BEFORE_EVICTION_S} seconds'
"""
# Every query reads a bounded page through an index. Statistics lag a large backfill, and would choose scans.
_PLANNER = {
    "enable_seqscan": "off",
    "enable_hashjoin": "off",
    "enable_mergejoin": "off",
    "enable_bitmapscan": "off",
    "jit": "off",
    "plan_cache_mode": "force_custom_plan",
}


class Postgres(Database):
    has_standbys = True

    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql")
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self._dsn = url.difference_update_query(["connect_timeout"]).render_as_string(hide_password=False)
        self._application = f"run-ledger {secrets.token_hex(8)}"
        self._engine = self._pool(7, _PLANNER)
        self._snapshots = self._engine.execution_options(isolation_level="REPEATABLE READ")
        # The projections have a connection of their own, since the readers may be waiting for them.
        self._unflushed = self._pool(1, {**_PLANNER, "synchronous_commit": "off"})
        self._log: asyncpg.Connection[Any] | None = None
        self._log_in_use = asyncio.Lock()
        self._log_used_at = 0.0
        self._keep_alive: asyncio.Task[None] | None = None

    async def try_lock(self) -> bool:
        log = self._log = self._log or await self._connect({"enable_seqscan": "off", "jit": "off"})
        async with asyncio.timeout(_PATIENCE_S):
            # The lock would succeed on a replica, where nothing can be written.
            if await log.fetchval("SELECT pg_is_in_recovery()"):
                return False
            if not await log.fetchval("SELECT pg_try_advisory_lock($1)", LOCK):
                await log.execute(_EVICT_SILENT_HOLDER)
                return False
            if await log.fetchval("SHOW synchronous_commit") == "off":
                await log.execute("SET synchronous_commit = on")
        self._keep_alive = asyncio.create_task(self._show_life())
        return True

    @property
    def is_locked(self) -> bool:
        return self._keep_alive is not None and not self._keep_alive.done()

    async def append(self, events: Rows, tails: Rows) -> None:
        log = self._log
        assert log
        async with self._log_in_use:
            self._log_used_at = time.monotonic()
            if tails:
                async with log.transaction():
                    await replace_with_asyncpg(log, schema.attempt_logs, tails)
                    if events:
                        await insert_with_asyncpg(log, schema.events, events)
            elif events:
                await insert_with_asyncpg(log, schema.events, events)
            else:
                await log.execute("SELECT")

    async def has_request(self, request_id: str) -> bool:
        assert self._log
        async with self._log_in_use:
            return bool(await self._log.fetchval("SELECT 1 FROM events WHERE request_id = $1", request_id))

    async def read(self, query: Callable[[Connection], T]) -> T:
        async with self._snapshots.connect() as connection:
            return await connection.run_sync(query)

    async def write(self, change: Callable[[Connection], T], *, durable: bool = True) -> T:
        async with (self._engine if durable else self._unflushed).begin() as connection:
            return await connection.run_sync(change)

    async def erase_deleted(self) -> None:
        async with self._engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            await connection.exec_driver_sql(f"VACUUM {schema.attempt_logs.name}")

    async def close(self) -> None:
        if self._keep_alive:
            self._keep_alive.cancel()
        if self._log:
            self._log.terminate()
        try:
            async with asyncio.timeout(2):
                await self._engine.dispose()
                await self._unflushed.dispose()
        except FAULTS:
            return

    def _pool(self, size: int, settings: dict[str, str]) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=lambda: self._connect(settings),
            pool_size=size,
            max_overflow=0,
            pool_timeout=None,
            pool_use_lifo=True,
            hide_parameters=True,
        )

    async def _connect(self, settings: dict[str, str]) -> "asyncpg.Connection[Any]":
        settings = {**settings, "application_name": self._application}
        return await asyncpg.connect(self._dsn, timeout=10, server_settings=settings)

    async def _show_life(self) -> None:
        """Use the lock's connection often enough that no standby takes this ledger for frozen."""
        assert self._log
        try:
            while True:
                await asyncio.sleep(_KEEP_ALIVE_S)
                if time.monotonic() - self._log_used_at >= _KEEP_ALIVE_S:
                    async with asyncio.timeout(_PATIENCE_S):
                        await self.append((), ())
        except FAULTS:
            self._log.terminate()
