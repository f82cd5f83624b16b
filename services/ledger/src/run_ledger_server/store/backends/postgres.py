"""PostgreSQL, where any number of ledgers wait and one leads.

The leader holds an advisory lock on the very connection that it appends with, so it cannot write without it.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterable, AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import asyncpg
import structlog
from sqlalchemy import URL, Connection, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from run_ledger.errors import InvalidState, LedgerUnavailable
from run_ledger_server.domain.hash_chain import EventRow
from run_ledger_server.store import schema
from run_ledger_server.store.backends.bulk import insert_with_asyncpg
from run_ledger_server.store.backends.database import ERASE_RETRY_S, ERASE_TRIES, FAULTS, Database, T
from run_ledger_server.store.backends.postgres_connections import Connector, Session
from run_ledger_server.store.backends.rows import LazyTuples
from run_ledger_server.store.migrations.revisions import VERSION_TABLE

logger = structlog.get_logger()

LOCK = 7411_7411
SILENCE_BEFORE_EVICTION_S = 6
_KEEP_ALIVE_S = 0.5
_PATIENCE_S = 30
_SLOW_COMMIT_S = 3

_HOLDER = f"""
    SELECT activity.* FROM pg_locks AS lock JOIN pg_stat_activity AS activity USING (pid)
    WHERE lock.locktype = 'advisory' AND lock.objid = {LOCK} AND lock.granted
      AND activity.datname = current_database() AND activity.application_name LIKE 'run-ledger %'
"""
# Sessions belong to the role that logged in, so a role that it has switched to may not see or end them.
_AS_LOGIN_ROLE = "SET LOCAL ROLE NONE"
# A holder is silent only while the server waits for it. If it waits for a replica, a disk or a lock, so would
# its successor. Its own timeouts would miss one that froze in mid-COPY. Its other connections go too, since
# they may hold the projections' row locks.
_EVICT_SILENT_HOLDER = f"""
    {_AS_LOGIN_ROLE};
    SELECT pg_terminate_backend(other.pid)
    FROM ({_HOLDER}) AS holder JOIN pg_stat_activity AS other USING (application_name)
    WHERE holder.wait_event_type = 'Client'
      AND holder.state_change < clock_timestamp() - interval '{SILENCE_BEFORE_EVICTION_S} seconds'
"""
_IS_WAITING_FOR_REPLICA = text(f"SELECT wait_event = 'SyncRep' FROM ({_HOLDER}) AS holder")
_HOLDER_BEYOND_EVICTION = f"""
    SELECT role.rolname, role.rolsuper FROM ({_HOLDER}) AS holder JOIN pg_roles AS role ON role.oid = usesysid
    WHERE NOT (SELECT rolsuper FROM pg_roles WHERE rolname = session_user) AND (role.rolsuper OR NOT (
        pg_has_role(session_user, role.oid, 'USAGE')
        OR pg_has_role(session_user, 'pg_signal_backend', 'USAGE')
            AND pg_has_role(session_user, 'pg_read_all_stats', 'USAGE')
    ))
"""
_OWNER_OF_UNUSABLE_TABLES = f"""
    SELECT relowner::regrole::text FROM pg_class, unnest('{{SELECT,INSERT,UPDATE,DELETE}}'::text[]) AS privilege
    WHERE relkind = 'r' AND relname = ANY($1) AND (relname <> 'events' OR privilege IN ('SELECT', 'INSERT'))
      AND relnamespace IN (SELECT relnamespace FROM pg_class WHERE relname = '{VERSION_TABLE}')
      AND NOT (pg_table_is_visible(oid) AND has_table_privilege(oid, privilege))
"""
_HAS_OLDER_SNAPSHOT = text("""
    SELECT count(*) > 0 FROM pg_stat_activity
    WHERE datname = current_database() AND usesysid IS NOT NULL
      AND age(backend_xmin) > age(CAST(CAST(:newest AS text) AS xid))
""")
_OWNS_OUTPUT = text(
    f"SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = '{schema.log_chunks.name}'::regclass"
)
# Behind a subquery, or the planner would weigh each value, and plan again for each call.
_HAS_REPORT = (
    "SELECT 1 FROM external_runs WHERE identity_digest = ANY((SELECT $1::bigint[])::bigint[]) LIMIT 1"
)
# The rows of `attempt_logs` held output before the upgrade to 0002.
_OUTPUT_TABLES = f"{schema.log_chunks.name}, {schema.attempt_logs.name}"
# Every query reads a bounded page through an index. Statistics lag a large backfill, and would choose scans.
_PLANNER = {
    "enable_seqscan": "off",
    "enable_hashjoin": "off",
    "enable_mergejoin": "off",
    "enable_bitmapscan": "off",
    "jit": "off",
    "plan_cache_mode": "force_custom_plan",
}
# A role's timeouts must not end the term when the projections merely wait for someone's lock, or for the log.
_TIMEOUTS = ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout")
_PROJECTING = {**_PLANNER, "synchronous_commit": "off", **dict.fromkeys(_TIMEOUTS, "0")}
_APPENDING = {"enable_seqscan": "off", "jit": "off", "client_min_messages": "warning"}


class Postgres(Database):
    has_standbys = True
    events_in_projection = 100_000

    def __init__(self, urls: list[URL]) -> None:
        """Each URL names one host of the same database."""
        self.name = urls[0].set(drivername="postgresql", query={}).render_as_string(hide_password=True)
        self._connector = Connector(urls, f"run-ledger {secrets.token_hex(8)}")
        self._engine = self._pool(7, _PLANNER)
        self._snapshots = self._engine.execution_options(isolation_level="REPEATABLE READ")
        # The projections have a connection of their own, since the readers may be waiting for them.
        self._unflushed = self._pool(1, _PROJECTING)
        self._log: Session | None = None
        self._log_in_use = asyncio.Lock()
        self._log_used_at = 0.0
        self._is_replication_in_doubt = False
        self._keep_alive: asyncio.Task[None] | None = None

    async def try_lock(self) -> bool:
        log = self._log = self._log or await self._connector.connect(_APPENDING)
        async with asyncio.timeout(_PATIENCE_S):
            # The lock would succeed on a replica, where nothing can be written.
            if await log.fetchval("SELECT pg_is_in_recovery()"):
                self._log = None  # The name may lead to the primary next time.
                await log.close()
                return False
            if not await log.fetchval("SELECT pg_try_advisory_lock($1)", LOCK):
                await log.execute(_EVICT_SILENT_HOLDER)
                return False
            is_stricter = await log.fetchval("SHOW synchronous_commit") == "remote_apply"
            await log.execute(f"SET synchronous_commit = {'remote_apply' if is_stricter else 'on'}")
        log.add_log_listener(self._note_warning)
        self._log_used_at = time.monotonic()
        self._keep_alive = asyncio.create_task(self._show_life())
        return True

    async def obstacle_to_takeover(self) -> str | None:
        if not (log := self._log):
            return None
        async with asyncio.timeout(_PATIENCE_S):
            owner = await log.fetchval(_OWNER_OF_UNUSABLE_TABLES, [VERSION_TABLE, *schema.metadata.tables])
            holder = await log.fetchrow(_HOLDER_BEYOND_EVICTION)
        if owner:
            return (
                f"its role cannot find or write all the ledger's tables. Connect as {owner}, or as a member of "
                "that role with the same search_path."
            )
        if holder:
            way_out = (
                "" if holder["rolsuper"] else ", or grant this one pg_signal_backend and pg_read_all_stats"
            )
            return (
                f"its role may not end the connections of {holder['rolname']}, which the active ledger uses. "
                f"Give both ledgers the same role{way_out}."
            )
        return None

    async def check_lock(self) -> None:
        if not self._keep_alive or self._keep_alive.done():
            raise LedgerUnavailable("the database's lock was lost.")

    async def replicate(self) -> None:
        # Replicas take the write-ahead log in order, and only a commit that has changed a row waits for them.
        async with self._using_log() as log:
            await log.execute(f"UPDATE {VERSION_TABLE} SET version_num = version_num")

    async def append(self, events: Sequence[EventRow]) -> None:
        async with self._using_log() as log:
            if events:
                await insert_with_asyncpg(log, schema.events, LazyTuples(schema.events, events))
            else:
                await log.execute("SELECT")

    async def has_request(self, request_id: str) -> bool:
        async with self._using_log() as log:
            return bool(await log.fetchval("SELECT 1 FROM events WHERE request_id = $1", request_id))

    async def has_report(self, identity_digests: list[int]) -> bool:
        async with self._using_log() as log:
            return bool(await log.fetchval(_HAS_REPORT, identity_digests))

    async def read(self, query: Callable[[Connection], T]) -> T:
        async with self._snapshots.connect() as connection:
            return await connection.run_sync(query)

    async def write(self, change: Callable[[Connection], T], *, durable: bool = True) -> T:
        async with (self._engine if durable else self._unflushed).begin() as connection:
            return await connection.run_sync(change)

    async def project(self, changes: AsyncIterable[Callable[[Connection], None]]) -> None:
        async with self._unflushed.begin() as connection:
            async for change in changes:
                await connection.run_sync(change)

    async def erase_deleted(self) -> bool:
        await self.replicate()
        async with self._engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            if not await connection.scalar(_OWNS_OUTPUT):  # VACUUM would only warn.
                raise InvalidState(
                    f"the output is deleted, but only the owner of the table {schema.log_chunks.name} may "
                    "vacuum it. Make the ledger's role a member of that one, and repeat the purge."
                )
            newest = await connection.scalar(text(f"SELECT xmin::text FROM {VERSION_TABLE}"))
            for _ in range(ERASE_TRIES):
                if not await connection.scalar(_HAS_OLDER_SNAPSHOT, {"newest": newest}):
                    await connection.exec_driver_sql(f"VACUUM {_OUTPUT_TABLES}")
                    return True
                await asyncio.sleep(ERASE_RETRY_S)
        return False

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
            async_creator=lambda: self._connector.connect(settings),
            pool_size=size,
            max_overflow=0,
            pool_timeout=None,
            pool_use_lifo=True,
            hide_parameters=True,
        )

    @asynccontextmanager
    async def _using_log(self) -> AsyncIterator[Session]:
        assert self._log
        async with self._log_in_use:
            self._log_used_at = time.monotonic()
            yield self._log
            if self._is_replication_in_doubt:
                raise ConnectionError("a commit's wait for the synchronous replica was cancelled")

    def _note_warning(self, _: object, message: asyncpg.PostgresLogMessage) -> None:
        """A commit whose wait for the replica is cancelled succeeds, with a warning in the server's language."""
        if message.as_dict().get("server_source_function") == "SyncRepWaitForLSN":
            self._is_replication_in_doubt = True

    async def _show_life(self) -> None:
        """Use the lock's connection often enough that no standby takes this ledger for frozen.

        Give it up if it stops answering, unless it is only waiting for the replica.
        """
        assert self._log
        try:
            while True:
                await asyncio.sleep(_KEEP_ALIVE_S)
                quiet_s = time.monotonic() - self._log_used_at
                async with asyncio.timeout(_PATIENCE_S):
                    if not self._log_in_use.locked():
                        if quiet_s >= _KEEP_ALIVE_S:
                            await self.append(())
                    elif quiet_s >= _SLOW_COMMIT_S and await self._is_waiting_for_replica():
                        logger.error("nothing can be committed until the synchronous replica answers")
                        self._log_used_at = time.monotonic()
                    elif quiet_s >= _PATIENCE_S:
                        raise TimeoutError
        except FAULTS:
            self._log.terminate()

    async def _is_waiting_for_replica(self) -> bool:
        """It asks on a pooled connection, which may be busy or out of reach too."""

        def ask(connection: Connection) -> bool:
            connection.exec_driver_sql(_AS_LOGIN_ROLE)
            return bool(connection.scalar(_IS_WAITING_FOR_REPLICA))

        with suppress(*FAULTS):
            async with asyncio.timeout(_SLOW_COMMIT_S):
                return await self.read(ask)
        return False
