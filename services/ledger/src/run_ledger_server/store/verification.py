"""Proving that the log is what was written, and that the projections follow from it."""

import sqlite3
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from sqlalchemy import Connection, NullPool, Table, create_engine, select, tuple_
from sqlalchemy.schema import CreateTable

from run_ledger.errors import CorruptLog
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.domain.state import State
from run_ledger_server.store import bulk, log, projections, recovery, schema

Page = list[tuple[Any, ...]]

_ROWS_IN_PAGE = 10_000


def checked(pages: Iterable[Page], checkpoint: Checkpoint | None) -> Iterator[Page]:
    """The whole log's pages, each once its hashes are known to be right."""
    position, last_hash, checkpoint = 0, log.GENESIS, checkpoint or Checkpoint()
    for rows in pages:
        try:
            sealed = log.seal([row[:-1] for row in rows], last_hash)
        except (TypeError, struct.error):  # SQLite lets a column hold any type.
            sealed = []
        if sealed != rows or rows[-1][0] != position + len(rows):
            raise _first_fault(rows, position, last_hash)
        in_page = rows[checkpoint.position - position - 1 :] if checkpoint.position > position else ()
        if in_page and in_page[0][-1] != checkpoint.hash:
            raise CorruptLog(
                f"event {checkpoint.position} does not have the checkpoint's hash: the log was rewritten at "
                "or before it, or the checkpoint is another ledger's."
            )
        position, last_hash = rows[-1][0], rows[-1][-1]
        yield rows
    if position < checkpoint.position:
        raise CorruptLog(
            f"the log was cut short: events {position + 1} to {checkpoint.position} are missing."
        )


def _first_fault(rows: list[tuple[Any, ...]], position: int, last_hash: bytes) -> CorruptLog:
    for position, row in enumerate(rows, position + 1):  # noqa: B020
        if row[0] != position:
            return CorruptLog(f"event {position} is missing. Restore the log from a backup.")
        try:
            if log.seal([row[:-1]], last_hash) != [row]:
                break
        except (TypeError, struct.error):
            break
        last_hash = row[-1]
    return CorruptLog(f"event {position} is not what was written. Restore the log from a backup.")


def verify(
    connection: Connection, checkpoint: Checkpoint | None, progress: Callable[[int, int], None]
) -> Checkpoint:
    head = log.head(connection)
    projected = projections.position(connection)
    # The projections may be a moment behind, and are compared at their own position.
    pages = (
        page[: max(projected - page[0][0] + 1, 0)]
        for page in checked(log.pages(connection, -1 << 63), checkpoint)
    )
    with _scratch() as replayed:
        recovery.project(replayed, State(), pages, lambda done: progress(done, head.position))
        if projected > head.position:
            raise CorruptLog(f"the log was cut short: events {head.position + 1} to {projected} are missing.")
        for table in (schema.progress, *schema.PROJECTIONS):
            _compare(table, connection, replayed)
    progress(head.position, head.position)
    return head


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


def _compare(table: Table, stored: Connection, replayed: Connection) -> None:
    for found, expected in zip_longest(_pages(table, stored), _pages(table, replayed), fillvalue=()):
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


def _pages(table: Table, connection: Connection) -> Iterator[list[tuple[Any, ...]]]:
    key = list(table.primary_key) or [table.columns[0]]
    query = page = select(table).order_by(*key).limit(_ROWS_IN_PAGE)
    while rows := bulk.fetch(connection, page):
        yield rows
        page = query.where(
            tuple_(*key) > tuple_(*rows[-1][: len(key)], types=[column.type for column in key])
        )
