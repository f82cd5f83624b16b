"""The drivers' own paths for many rows. Core's `executemany` is two to three times slower."""

import sqlite3
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

import asyncpg
from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql

Rows = Sequence[Sequence[Any]]

_WORTH_A_COPY = 200
_ROWS_IN_STATEMENT = (500, 100, 16, 2, 1)


# The driver binds these types through a slow search for an adapter, unless it finds one at once.
sqlite3.register_adapter(bytes, bytes)
sqlite3.register_adapter(bool, int)
sqlite3.register_adapter(type(None), {None: None}.get)


def insert_with_sqlite(driver: sqlite3.Connection, table: Table, rows: Rows, verb: str = "INSERT") -> None:
    """Many rows to a statement, during which other threads may run. Few sizes, so that each is compiled once."""
    done = 0
    for size in _ROWS_IN_STATEMENT:
        while len(rows) - done >= size:
            values = list(chain.from_iterable(rows[done : (done := done + size)]))
            driver.execute(_sqlite_insert(table, size, verb), values)


@cache
def _sqlite_insert(table: Table, size: int, verb: str) -> str:
    row = f"({','.join('?' * len(table.columns))})"
    return f"{verb} INTO {table.name} VALUES {','.join([row] * size)}"


@cache
def postgres_insert(table: Table) -> str:
    """One statement for any number of rows, which takes an array for each column."""
    kinds = (column.type.compile(postgresql.dialect()).split()[0] for column in table.columns)  # type: ignore[no-untyped-call]
    arrays = ", ".join(f"${number}::{kind}[]" for number, kind in enumerate(kinds, 1))
    return f"INSERT INTO {table.name} SELECT * FROM unnest({arrays})"


async def insert_with_asyncpg(connection: "asyncpg.Connection[Any]", table: Table, rows: Rows) -> None:
    """Atomic by itself, so it needs no transaction around it."""
    if len(rows) >= _WORTH_A_COPY:
        await connection.copy_records_to_table(table.name, records=rows)
    else:
        await connection.execute(postgres_insert(table), *zip(*rows, strict=True))


def insert(connection: Connection, table: Table, rows: Rows) -> None:
    """Add rows inside a transaction that has already run a statement."""
    driver: Any = connection.connection.dbapi_connection
    if connection.dialect.name == "sqlite":
        insert_with_sqlite(driver, table, rows)
    else:
        driver.run_async(lambda raw: insert_with_asyncpg(raw, table, rows))


def fetch(connection: Connection, query: Executable) -> list[tuple[Any, ...]]:
    """A query's rows as plain tuples, with values as the driver gives them."""
    with connection.execute(query) as result:
        return list(map(tuple, result.cursor.fetchall()))
