"""A ledger process: it listens, leads when it can, and stands by when it cannot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import structlog

from run_ledger.errors import CorruptLog, LedgerUnavailable, SetupError
from run_ledger.transport.endpoint import is_local
from run_ledger_server.api.routes import HANDLERS
from run_ledger_server.api.transport.gateway import Gateway
from run_ledger_server.api.transport.grpc_server import GrpcServer
from run_ledger_server.interpreter import tune_interpreter
from run_ledger_server.monitoring import Monitor
from run_ledger_server.settings import Mode, ServerSettings
from run_ledger_server.store.backends.database import FAULTS, Database, describe_fault
from run_ledger_server.store.backends.urls import open_database
from run_ledger_server.store.log import event_log
from run_ledger_server.writer import leadership, log_expiry
from run_ledger_server.writer.clock import Clock
from run_ledger_server.writer.writer import Writer

logger = structlog.get_logger()

_DRAIN_S = 10
_QUIET_START_S = 1.5


class Server:
    def __init__(self, settings: ServerSettings, clock: Clock) -> None:
        self.gateway = Gateway(
            asks_for_tokens=settings.mode is Mode.SERVE,
            parent_sha256=settings.parent_sha256,
        )
        self.address = settings.listen
        self._settings, self._clock = settings, clock
        self._keep_logs_us = log_expiry.checked_keep_logs(settings)
        self._grpc, self._monitor = GrpcServer(self.gateway, HANDLERS), Monitor(self.gateway)
        self._leading: asyncio.Task[None] | None = None
        self._last_commit: tuple[int, bytes] | None = None

    async def wait(self) -> None:
        """Raise once the ledger cannot go on."""
        assert self._leading
        await asyncio.shield(self._leading)

    async def start(self, stack: AsyncExitStack) -> None:
        settings = self._settings
        if self._is_exposed and not settings.tls_cert:
            raise SetupError(
                f"{settings.listen} can be reached from other machines, so it needs --tls-cert, --tls-key and a "
                "token.\nBehind a mesh that supplies both, pass --insecure."
            )
        database = open_database(settings.db, read_only=settings.mode is Mode.READ)
        self.address = self._grpc.listen(settings)
        await self._grpc.set_serving(False)
        stack.push_async_callback(self._grpc.server.stop, None)
        loading = asyncio.create_task(self._first_leadership(database))
        try:
            # A short start answers the first call. A long one says that it is starting, or callers would give up.
            await asyncio.wait([loading], timeout=_QUIET_START_S)
            await self._grpc.server.start()
            with leadership.explaining_faults(database):
                writer = await loading
        except BaseException:
            loading.cancel()
            await database.close()
            raise
        self.gateway.writer = writer
        self._leading = asyncio.create_task(self._lead(database, writer))
        stack.push_async_callback(self._drain)
        if settings.metrics:  # Last, so that a probe there means a good start.
            stack.enter_context(self._monitor.listening(settings.metrics))

    @property
    def _is_exposed(self) -> bool:
        return not is_local(self._settings.listen) and not self._settings.insecure

    async def _first_leadership(self, database: Database) -> Writer | None:
        """Whatever is wrong with the settings shows here, before anything is served. None means standing by."""
        if self._settings.mode is Mode.READ:
            return await leadership.begin_reading(self._settings.db, database, self._clock)
        if self._settings.mode is Mode.SERVE and database.has_standbys:
            if await leadership.stored_revision(database):
                # Refuse an older schema now, while the ledger that this one would replace still serves.
                await leadership.require_current(database)
            if not await database.try_lock():
                if obstacle := await database.obstacle_to_takeover():
                    raise SetupError(f"this standby could not take over {database.name}: {obstacle}")
                return None
        else:
            await leadership.lock(database)
        return await self._become_leader(database)

    async def _become_leader(self, database: Database) -> Writer:
        if self._last_commit:
            await _check_nothing_is_lost(database, *self._last_commit)
        writer = await leadership.become_leader(database, self._settings, self._clock)
        if self._is_exposed and not writer.state.tokens:
            raise SetupError(
                f"{self._settings.listen} can be reached from other machines, and no token exists.\n"
                "Make the first with `run-ledger tokens create NAME --role admin --db URL`."
            )
        return writer

    async def _lead(self, database: Database, writer: Writer | None) -> None:
        complaint = None
        while True:
            try:
                if not writer:
                    self.gateway.close("this ledger is standing by.")
                    if complaint is None:
                        logger.info("standing by", database=database.name)
                    await _stand_by(database)
                    writer = await self._become_leader(database)
                complaint = None
                await self._serve_as_leader(writer)
            except (SetupError, CorruptLog):
                raise
            except (*FAULTS, LedgerUnavailable) as error:
                if complaint != (complaint := describe_fault(error)):
                    logger.warning(
                        "the database failed; trying again", database=database.name, cause=complaint
                    )
            except Exception:
                logger.exception("the writer failed; loading its state again")
            finally:
                self.gateway.close("this ledger has lost its database, or is stopping.")
                await self._grpc.set_serving(False)
                await database.close()
            if self._settings.mode is not Mode.SERVE:
                # Loading the state again would take this command's own backfill for an interrupted one.
                cause = complaint or "its ledger failed"
                raise SetupError(
                    f"cannot go on with {database.name}: {cause}. Repeat the command to carry on."
                )
            await asyncio.sleep(leadership.RETRY_S)
            database, writer = open_database(self._settings.db), None

    async def _serve_as_leader(self, writer: Writer) -> None:
        self.gateway.writer, writer.on_commit = writer, self._monitor.note_commit
        await self._grpc.set_serving(True)
        logger.info("active", address=self.address, database=writer.database.name, position=writer.position)
        expiring = asyncio.create_task(log_expiry.keep_expiring(writer, self._keep_logs_us))
        try:
            await writer.run()
        finally:
            expiring.cancel()
            self._last_commit = writer.position, writer.hash

    async def _drain(self) -> None:
        """Let the calls under way finish, and leave the projections level with the log."""
        assert self._leading
        writer = self.gateway.writer
        self.gateway.close("this ledger is stopping.")
        await self._grpc.set_serving(False)
        with suppress(LedgerUnavailable, TimeoutError):
            async with asyncio.timeout(_DRAIN_S):
                await self.gateway.emptied()
                if writer:
                    await writer.committed()
                    await writer.projected(writer.state.position)
                    await writer.logs.tails_stored()
        self._leading.cancel()
        await asyncio.wait([self._leading])
        await self._grpc.server.stop(0.2)


async def _stand_by(database: Database) -> None:
    """Return with the lock. The active ledger may change meanwhile, to one that this one cannot replace."""
    known = None
    while not await database.try_lock():
        if (obstacle := await database.obstacle_to_takeover()) and obstacle != known:
            logger.error("this standby could not take over", database=database.name, cause=obstacle)
        known = obstacle
        await asyncio.sleep(leadership.RETRY_S)


async def _check_nothing_is_lost(database: Database, position: int, last_hash: bytes) -> None:
    await leadership.require_current(database)  # A ledger that has vanished must not start again, empty.
    if await database.read(lambda connection: event_log.hash_at(connection, position)) != last_hash:
        logger.error(
            "acknowledged events are gone: the database was restored, or a lagging replica was promoted",
            database=database.name,
            acknowledged=position,
        )


@asynccontextmanager
async def serving(settings: ServerSettings, clock: Clock | None = None) -> AsyncIterator[Server]:
    tune_interpreter()
    server = Server(settings, clock or Clock())
    async with AsyncExitStack() as stack:
        await server.start(stack)
        yield server
