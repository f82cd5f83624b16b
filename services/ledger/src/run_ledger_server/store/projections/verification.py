"""Proving that the projections follow from the log."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from sqlalchemy import Connection, NullPool, Table, create_engine, func, select, tuple_
from sqlalchemy.schema import CreateTable

from run_ledger.errors import CorruptLog
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.store import schema
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections import batches
from run_ledger_server.store.projections.replay import checked_batches

Progress = Callable[[str, int, int], None]
"""Called with what is being counted, how much is done, and how much there is."""

_ROWS_IN_PAGE = 5_000


def verify(connection: Connection, checkpoint: Checkpoint | None, progress: Progress) -> Checkpoint:
    batches.lock_tables(connection)
    total = event_log.last_position(connection)
    projected = batches.position(connection)
    with _scratch() as replayed:
        # The projections may be a moment behind, and are compared at their own position.
        for batch in checked_batches(connection, projected, checkpoint):
            batches.write_batch(replayed, batch)
            progress("Events checked", batch.position, total)
        if projected > total:
            raise CorruptLog(f"the log was cut short: events {total + 1} to {projected} are missing.")
        progress("Events checked", total, total)
        _compare_tables(connection, replayed, progress)
    return event_log.head(connection)


def _compare_tables(stored: Connection, replayed: Connection, progress: Progress) -> None:
    sizes = {table: _size(table, replayed) for table in (schema.progress, *schema.PROJECTIONS)}
    done, total = 0, sum(sizes.values())
    for table, size in sizes.items():
        for rows in _equal_pages(table, stored, replayed):
            progress("Rows compared", done := done + rows, total)
        # Pages go by key, so they can pass over a row whose key is null or repeated, once its constraint is gone.
        if _size(table, stored) != size:
            raise _mismatch(table, "has rows that do not follow from it")


@contextmanager
def _scratch() -> Iterator[Connection]:
    """Empty projections, in a file that SQLite deletes by itself, so that memory stays flat."""
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(""), poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = OFF")
        for table in (schema.progress, *schema.PROJECTIONS):
            connection.execute(CreateTable(table))
        batches.clear(connection)
        yield connection


def _equal_pages(table: Table, stored: Connection, replayed: Connection) -> Iterator[int]:
    """The size of each page, once it is known to be the same on both sides."""
    for found, expected in zip_longest(_pages(table, stored), _pages(table, replayed), fillvalue=()):
        if found != expected:
            pair = next(pair for pair in zip_longest(found, expected) if pair[0] != pair[1])
            # By type first, since SQLite lets a column hold any.
            _, first = min((type(row[0]).__name__, row[0]) for row in pair if row)
            raise _mismatch(table, f"differs from it at {table.columns[0].name} {first}")
        yield len(found)


def _mismatch(table: Table, how: str) -> CorruptLog:
    return CorruptLog(f"the log is intact, but the table {table.name} {how}. Run `run-ledger db rebuild`.")


def _size(table: Table, connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0


def _pages(table: Table, connection: Connection) -> Iterator[list[tuple[Any, ...]]]:
    """Every column of every row, in the order of the key, whose columns come first in each table."""
    key = list(table.primary_key) or [table.columns[0]]
    query = page = select(table).order_by(*key).limit(_ROWS_IN_PAGE)
    while rows := list(map(tuple, bulk.fetch_unverified(connection, page))):
        yield rows
        page = query.where(
            tuple_(*key) > tuple_(*rows[-1][: len(key)], types=[column.type for column in key])
        )
