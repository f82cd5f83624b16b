"""A database in memory, with the real tables and queries, that is slow and fails when the seed says so."""

import asyncio
import sqlite3
from functools import cache

from sqlalchemy import StaticPool, create_engine

from run_ledger_server.store import schema
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.database import Database
from run_ledger_server.store.projections import batches


class InjectedFault(OSError):
    pass


@cache
def _connection():
    """One for all seeds, since compiling the queries again would cost more than a seed does."""
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(":memory:"), poolclass=StaticPool)
    schema.metadata.create_all(engine)
    return engine.connect()


def empty_disk():
    connection = _connection()
    with connection.begin():
        batches.clear(connection)
        connection.execute(schema.events.delete())
        connection.execute(schema.attempt_logs.delete())
    return connection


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

    async def append(self, events, tails):
        world, wall_us = self.world, self.world.clock.wall_us
        fault = self.next_fault if events else None
        if fault == "doubtful commit":
            world.remember_state()
        await self._travel()
        if self.deposed or fault == "failed commit":
            raise InjectedFault("nothing was committed")
        if events:
            with self.disk.begin():
                bulk.insert(self.disk, schema.events, events)
            world.judge(events, wall_us)
        await self._travel()
        if fault == "doubtful commit":
            raise InjectedFault("the commit was made, and its answer was lost")

    async def read(self, query):
        await self._travel()
        with self.disk.begin():
            answer = query(self.disk)
        await self._travel()
        return answer

    async def write(self, change, *, durable=True):
        await self._travel()
        with self.disk.begin():
            answer = change(self.disk)
        if self.next_fault == "doubtful projection":
            raise InjectedFault("the projections were written, and the answer was lost")
        return answer

    async def has_request(self, request_id):
        query = "SELECT 1 FROM events WHERE request_id = ?"
        return await self.read(lambda disk: bool(disk.exec_driver_sql(query, (request_id,)).first()))

    async def try_lock(self):
        return not self.deposed

    async def check_lock(self):
        """A deposed ledger does not know it until it appends."""

    async def replicate(self):
        """The simulated disk has no replica."""

    async def erase_deleted(self):
        return True

    async def close(self):
        self.severed = True

    async def _travel(self):
        """Now and then the way is long enough for whole runs to start and end meanwhile."""
        if self.world.strikes("slow database", 0.12):
            await self.world.steps(self.world.random.randint(1, 5))
        else:
            await asyncio.sleep(0)
        if self.severed:
            raise InjectedFault("the connection is gone")
