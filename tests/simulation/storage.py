"""A database in memory, with the real tables and queries, that is slow and fails when the seed says so."""

import asyncio
import sqlite3
from functools import cache

from sqlalchemy import StaticPool, create_engine

from run_ledger_server.domain.state.ledger import State
from run_ledger_server.store import schema
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.database import Database
from run_ledger_server.store.backends.rows import to_tuples
from run_ledger_server.store.migrations.revisions import REVISION, VERSION_TABLE
from run_ledger_server.store.projections import batches


class InjectedFault(OSError):
    pass


@cache
def _connection():
    """One for all seeds, since compiling the queries again would cost more than a seed does."""
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(":memory:"), poolclass=StaticPool)
    schema.metadata.create_all(engine)
    with engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {VERSION_TABLE} AS SELECT '{REVISION}' AS version_num")
    return engine.connect()


def empty_disk():
    connection = _connection()
    with connection.begin():
        batches.clear(connection)
        connection.execute(schema.events.delete())
        for table in schema.JOB_OUTPUT:
            connection.execute(table.delete())
    return connection


def cut_back(connection, position, ended_fences):
    """Leave what a replica at this position has. Projections that are past it go, and recovery rebuilds them."""
    with connection.begin():
        connection.execute(schema.events.delete().where(schema.events.c.position > position))
        for logs in (schema.attempt_logs, schema.log_chunks):
            connection.execute(logs.delete().where(logs.c.fence.not_in(ended_fences)))
        connection.execute(schema.log_purges.delete().where(schema.log_purges.c.position > position))
        if batches.position(connection) > position:
            batches.clear(connection)


def _fences_with_output(connection):
    return set(connection.exec_driver_sql("SELECT fence FROM attempt_logs").scalars())


def dump(connection):
    """Every row of every projection."""
    driver = connection.connection.dbapi_connection
    tables = (schema.progress, *schema.PROJECTIONS)
    return {table.name: set(driver.execute(f"SELECT * FROM {table.name}")) for table in tables}


class Session(Database):
    """What one term of one ledger has of the disk."""

    name, has_standbys = "simulation", True

    def __init__(self, world):
        self.world, self.disk = world, world.disk
        self.deposed = self.severed = False
        self.next_fault = None

    async def append(self, events):
        world, wall_us = self.world, self.world.clock.wall_us
        fault = self.next_fault if events else None
        if fault == "doubtful commit":
            world.remember_state()
        await self._travel()
        if self.deposed or fault == "failed commit":
            raise InjectedFault("nothing was committed")
        if events:
            with self.disk.begin():
                bulk.insert(self.disk, schema.events, to_tuples(schema.events, events))
            world.judge(events, wall_us)
        if fault == "doubtful commit":
            await self._travel()
            raise InjectedFault("the commit was made, and its wait for the replica was cut short")
        # As on PostgreSQL, a commit that changes nothing does not wait for the replica.
        await (self._wait_for_replica() if events else self._travel())

    async def replicate(self):
        await self._travel()
        self._require_lock()
        await self._wait_for_replica()

    async def read(self, query):
        await self._travel()
        with self.disk.begin():
            answer = query(self.disk)
        await self._travel()
        return answer

    async def write(self, change, *, durable=True):
        world = self.world
        while not durable and world.are_projections_stalled:
            await world.steps(1)
        await self._travel()
        with self.disk.begin():
            had_output = _fences_with_output(self.disk) if durable else None
            answer = change(self.disk)
            if had_output:
                world.check(lambda: world.referee.judge_deletion(had_output - _fences_with_output(self.disk)))
        if isinstance(answer, State):
            world.check_recovery(answer)
        if self.next_fault == "doubtful projection":
            raise InjectedFault("the projections were written, and the answer was lost")
        return answer

    async def has_request(self, request_id):
        def find(disk):
            self._require_lock()
            return disk.exec_driver_sql("SELECT 1 FROM events WHERE request_id = ?", (request_id,)).first()

        return bool(await self.read(find))

    async def has_report(self, identity_digests):
        def find(disk):
            self._require_lock()
            runs = schema.external_runs
            return disk.execute(runs.select().where(runs.c.identity_digest.in_(identity_digests))).first()

        return bool(await self.read(find))

    async def try_lock(self):
        return not self.deposed

    async def check_lock(self):
        """A deposed ledger does not know it until it appends."""

    async def erase_deleted(self):
        return True

    async def close(self):
        self.severed = True

    def _require_lock(self):
        """For what goes over the connection that holds the lock."""
        if self.deposed:
            raise InjectedFault("the lock's connection is gone")

    async def _wait_for_replica(self):
        head = len(self.world.referee.events)
        await self._travel()
        self.world.replicated = max(self.world.replicated, head)

    async def _travel(self):
        """Now and then the way is long enough for whole runs to start and end meanwhile."""
        if self.world.strikes("slow database", 0.12):
            await self.world.steps(self.world.random.randint(1, 5))
        else:
            await asyncio.sleep(0)
        if self.severed:
            raise InjectedFault("the connection is gone")
