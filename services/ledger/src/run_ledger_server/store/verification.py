"""Proving that the projections follow from the log."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from sqlalchemy import Connection, NullPool, Select, Table, create_engine, func, or_, select, tuple_
from sqlalchemy.schema import CreateTable

from run_ledger.errors import CorruptLog
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.store import bulk, log, projections, schema
from run_ledger_server.store.log import Page
from run_ledger_server.store.replaying import checked_batches

_ROWS_IN_PAGE = 5_000


def verify(
    connection: Connection, checkpoint: Checkpoint | None, progress: Callable[[int, int], None]
) -> Checkpoint:
    projections.hold(connection)
    total = log.last_position(connection)
    projected = projections.position(connection)
    with _scratch() as replayed:
        # The projections may be a moment behind, and are compared at their own position.
        for batch in checked_batches(connection, projected, checkpoint):
            projections.write_batch(replayed, batch)
            progress(batch.position, total)
        if projected > total:
            raise CorruptLog(f"the log was cut short: events {total + 1} to {projected} are missing.")
        for table in (schema.progress, *schema.PROJECTIONS):
            for query in _whole_of(table):
                _compare(table, _pages(table, query, connection), _pages(table, query, replayed))
            _compare_counts(table, connection, replayed)
    progress(total, total)
    return log.head(connection)


@contextmanager
def _scratch() -> Iterator[Connection]:
    """Empty projections, in a file that SQLite deletes by itself, so that memory stays flat."""
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(""), poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = OFF")
        for table in (schema.progress, *schema.PROJECTIONS):
            connection.execute(CreateTable(table))
        projections.clear(connection)
        yield connection


def _whole_of(table: Table) -> Iterator[Select[*tuple[Any, ...]]]:
    rare = schema.rare_columns(table)
    yield select(*table.columns[: len(table.columns) - len(rare)])
    if rare:
        yield select(*table.primary_key, *rare).where(or_(*(column.is_not(None) for column in rare)))


def _compare(table: Table, stored: Iterable[Page], replayed: Iterable[Page]) -> None:
    for found, expected in zip_longest(stored, replayed, fillvalue=()):
        if found != expected:
            first = next(
                min(filter(None, pair), key=lambda row: row[0])
                for pair in zip_longest(found, expected)
                if pair[0] != pair[1]
            )
            raise CorruptLog(
                f"the log is intact, but the table {table.name} differs from it at {table.columns[0].name} "
                f"{first[0]}. Run `run-ledger db rebuild`."
            )


def _compare_counts(table: Table, connection: Connection, replayed: Connection) -> None:
    """Pages go by key, so they can pass over a row whose key is null or repeated, once its constraint is gone."""
    count = select(func.count()).select_from(table)
    if connection.scalar(count) != replayed.scalar(count):
        raise CorruptLog(
            f"the log is intact, but the table {table.name} has rows that do not follow from it. "
            "Run `run-ledger db rebuild`."
        )


def _pages(table: Table, query: Select[*tuple[Any, ...]], connection: Connection) -> Iterator[Page]:
    key = list(table.primary_key) or [table.columns[0]]
    query = page = query.order_by(*key).limit(_ROWS_IN_PAGE)
    while rows := bulk.fetch_suspect(connection, page):
        yield rows
        page = query.where(
            tuple_(*key) > tuple_(*rows[-1][: len(key)], types=[column.type for column in key])
        )
