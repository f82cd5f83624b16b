"""The drivers' own paths for many rows. Core's `executemany` is two to three times slower."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from functools import cache, partial, reduce
from itertools import chain, count, islice
from operator import iadd
from typing import Any

import asyncpg
from sqlalchemy import (
    ARRAY,
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Executable,
    Table,
    Text,
    any_,
    cast,
    func,
    literal,
    select,
)
from sqlalchemy.dialects import postgresql

Rows = Sequence[Sequence[Any]]

_NUMBERS: ARRAY[Any] = ARRAY(BigInteger)
_TEXTS: ARRAY[Any] = ARRAY(Text)
_WORTH_A_COPY = 8
_ROWS_IN_STATEMENT = (900, 200, 50, 16, 2, 1)
_VALUES_IN_STATEMENT = 32_766  # Unless SQLite was built for more.


# The driver binds these types through a slow search for an adapter, unless it finds one at once.
sqlite3.register_adapter(bytes, bytes)
sqlite3.register_adapter(bool, int)
sqlite3.register_adapter(type(None), {None: None}.get)


def insert_with_sqlite(driver: sqlite3.Connection, table: Table, rows: Rows, verb: str = "INSERT") -> None:
    """Put many rows in each statement, since other threads can run during one. Using few sizes spares compiling."""
    done = 0
    for size in _ROWS_IN_STATEMENT:
        while len(rows) - done >= size and size * len(table.columns) <= _VALUES_IN_STATEMENT:
            values: list[Any] = reduce(iadd, rows[done : (done := done + size)], [])
            driver.execute(_insert_values(table, size, verb, "?"), values)


async def insert_with_asyncpg(connection: "asyncpg.Connection[Any]", table: Table, rows: Rows) -> None:
    """Atomic by itself, so it needs no transaction around it."""
    if len(rows) >= _WORTH_A_COPY:
        await connection.copy_records_to_table(table.name, records=rows, columns=table.columns.keys())
    else:
        await connection.execute(
            _insert_values(table, len(rows), "INSERT", "${}"), *chain.from_iterable(rows)
        )


async def replace_with_asyncpg(connection: "asyncpg.Connection[Any]", table: Table, rows: Rows) -> None:
    await connection.execute(_replace_arrays(table), *zip(*rows, strict=True))


@cache
def _replace_arrays(table: Table) -> str:
    """One statement for any number of rows, which takes an array for each column."""
    kinds = (column.type.compile(postgresql.dialect()).split()[0] for column in table.columns)  # type: ignore[no-untyped-call]
    arrays = ", ".join(f"${number}::{kind}[]" for number, kind in enumerate(kinds, 1))
    key = ", ".join(f'"{column.name}"' for column in table.primary_key)
    changes = ", ".join(
        f'"{item.name}" = excluded."{item.name}"' for item in table.columns if not item.primary_key
    )
    return (
        f"INSERT INTO {table.name} SELECT * FROM unnest({arrays}) ON CONFLICT ({key}) DO UPDATE SET {changes}"
    )


@cache
def _insert_values(table: Table, size: int, verb: str, mark: str) -> str:
    marks = map(mark.format, count(1))
    rows = ",".join(f"({','.join(islice(marks, len(table.columns)))})" for _ in range(size))
    names = ",".join(f'"{column.name}"' for column in table.columns)
    return f"{verb} INTO {table.name} ({names}) VALUES {rows}"


def insert(connection: Connection, table: Table, rows: Rows) -> None:
    """Add rows inside a transaction that has already run a statement."""
    driver: Any = connection.connection.dbapi_connection
    if connection.dialect.name == "sqlite":
        insert_with_sqlite(driver, table, rows)
    elif rows:
        driver.run_async(partial(insert_with_asyncpg, table=table, rows=rows))


def replace(connection: Connection, table: Table, rows: Rows) -> None:
    """As `insert`, but each row takes the place of any that has its primary key."""
    driver: Any = connection.connection.dbapi_connection
    if connection.dialect.name == "sqlite":
        insert_with_sqlite(driver, table, rows, "REPLACE")
    elif rows:
        driver.run_async(partial(replace_with_asyncpg, table=table, rows=rows))


def among(
    connection: Connection, column: Column[Any], values: Sequence[int] | Sequence[str]
) -> ColumnElement[bool]:
    """`in_` with one parameter, so that any number of values share a compiled statement."""
    if len(values) == 1:
        return column == values[0]
    if connection.dialect.name == "sqlite":
        return column.in_(select(func.json_each(json.dumps(values)).table_valued("value")))
    kind = _TEXTS if isinstance(column.type, Text) else _NUMBERS
    # Behind a subquery, or the planner would weigh each value.
    return column == any_(cast(select(literal(values, kind)).scalar_subquery(), kind))


def fetch(connection: Connection, query: Executable, parameters: Mapping[str, Any] | None = None) -> Rows:
    """A query's rows as the driver gives them, so on SQLite a boolean is 0 or 1."""
    with connection.execute(query, parameters) as result:
        return result.cursor.fetchall()


def fetch_unverified(connection: Connection, query: Executable) -> Rows:
    """The same for rows that may be damaged. SQLite can hold text that is not UTF-8, which its driver refuses."""
    try:
        return fetch(connection, query)
    except sqlite3.OperationalError:
        driver: Any = connection.connection.dbapi_connection
        driver.text_factory = partial(bytes.decode, errors="surrogateescape")
        try:
            return fetch(connection, query)
        finally:
            driver.text_factory = str
