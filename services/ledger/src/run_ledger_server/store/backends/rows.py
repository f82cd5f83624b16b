"""Rows are objects whose attributes are named after columns. They become tuples here, for the drivers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from functools import cache
from itertools import starmap
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Executable, FromClause, Select, Table, select

from run_ledger_server.store.backends import bulk

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

R = TypeVar("R")
Query = Select[*tuple[Any, ...]]


def select_fields(kind: type["DataclassInstance"], *tables: FromClause, **named: ColumnElement[Any]) -> Query:
    """Select each field of a dataclass: the expression given for it, or else the first table's column of that name."""

    def column(name: str) -> ColumnElement[Any]:
        return named[name].label(name) if name in named else next(t.c[name] for t in tables if name in t.c)

    return select(*(column(field.name) for field in fields(kind)))


def read(
    connection: Connection, kind: type[R], query: Executable, parameters: Mapping[str, Any] | None = None
) -> list[R]:
    """Run a query that `select_fields` began."""
    return list(starmap(kind, bulk.fetch(connection, query, parameters)))


def read_one(connection: Connection, kind: type[R], query: Executable) -> R | None:
    return next(iter(read(connection, kind, query)), None)


def to_tuples(table: Table, rows: Iterable[object]) -> list[tuple[Any, ...]]:
    return list(map(_getter(table), rows))


class LazyTuples(Sequence[tuple[Any, ...]]):
    """`to_tuples` for rows that will not change. Each is made as the driver reads it, and stays in the cache."""

    def __init__(self, table: Table, rows: Sequence[object]) -> None:
        self._table, self._rows = table, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return map(_getter(self._table), self._rows)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return LazyTuples(self._table, self._rows[index])
        return _getter(self._table)(self._rows[index])

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


@cache
def _getter(table: Table) -> Callable[[object], tuple[Any, ...]]:
    """`attrgetter` with the table's column names, compiled as dataclasses do, since that is three times as fast."""
    getter: Callable[[object], tuple[Any, ...]] = eval(
        f"lambda row: ({''.join(f'row.{column.name}, ' for column in table.columns)})"
    )
    return getter
