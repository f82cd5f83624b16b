"""Reaching a ledger's database behind its back, with the drivers alone."""

import asyncio
import re
import sqlite3
from contextlib import closing

import asyncpg

from run_ledger_server import maintenance

REFUSALS = (sqlite3.IntegrityError, asyncpg.RaiseError)


def is_sqlite(url):
    return url.startswith("sqlite:")


def connect_sqlite(url):
    return closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None))


async def select(url, query):
    """The rows, as dictionaries."""
    if is_sqlite(url):
        with connect_sqlite(url) as connection:
            connection.row_factory = sqlite3.Row
            return list(map(dict, connection.execute(query)))
    connection = await asyncpg.connect(url)
    try:
        return list(map(dict, await connection.fetch(query)))
    finally:
        await connection.close()


async def execute(url, script):
    if is_sqlite(url):
        with connect_sqlite(url) as connection:
            connection.executescript(script)
        return
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(script)
    finally:
        await connection.close()


async def drop_guards(url):
    """What the database's owner can always do."""
    if is_sqlite(url):
        for trigger in await select(url, "SELECT name FROM sqlite_master WHERE type = 'trigger'"):
            await execute(url, f"DROP TRIGGER {trigger['name']}")
    else:
        await execute(url, "ALTER TABLE events DISABLE TRIGGER USER")


async def read_log(url):
    return await select(url, "SELECT * FROM events ORDER BY position")


async def replace_log(url, events):
    def literal(value):
        if isinstance(value, bytes):
            return f"x'{value.hex()}'" if is_sqlite(url) else f"'\\x{value.hex()}'"
        return "NULL" if value is None else "'{}'".format(str(value).replace("'", "''"))

    rows = ", ".join(f"({', '.join(map(literal, event.values()))})" for event in events)
    await execute(url, f"DELETE FROM events; INSERT INTO events ({', '.join(events[0])}) VALUES {rows}")


def dump(url, postgres):
    """The whole database as plain SQL."""
    if is_sqlite(url):
        with connect_sqlite(url) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    script = postgres.run("pg_dump", "--inserts", "--no-owner", "--no-privileges", url)
    return re.sub(r"(?m)^(--.*|\\.*|SET .*|)\n", "", script)


def restore(url, script, postgres):
    if is_sqlite(url):
        with connect_sqlite(url) as connection:
            connection.executescript(script)
    else:
        postgres.sql(url, f"BEGIN;\n{script}COMMIT;")


async def verify(url, checkpoint=None):
    return await asyncio.to_thread(maintenance.verify, url, checkpoint, lambda *_: None)


async def upgrade(url):
    return await asyncio.to_thread(maintenance.upgrade, url, lambda *_: None)


async def rebuild(url, **options):
    return await asyncio.to_thread(maintenance.rebuild, url, lambda *_: None, **options)
