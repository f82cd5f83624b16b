"""The drivers' own paths for many rows. Core's `executemany` is two to three times slower."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import asyncpg
from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

Rows = Sequence[Sequence[Any]]

_WORTH_A_COPY = 200


@cache
def sqlite_insert(table: Table, *prefixes: str) -> str:
    return str(table.insert().prefix_with(*prefixes).compile(dialect=sqlite.dialect()))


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
        driver.executemany(sqlite_insert(table), rows)
    else:
        driver.run_async(lambda raw: insert_with_asyncpg(raw, table, rows))
