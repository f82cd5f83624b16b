"""Reading the same stretch of time for many keys in one query."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol, TypeVar

from sqlalchemy import ARRAY, Column, Connection, Text, bindparam, func, literal_column, select, true

from run_ledger_server.domain.questions import History
from run_ledger_server.store import joins
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import Query, read


class _Keyed(Protocol):
    key: str


R = TypeVar("R", bound=_Keyed)


def read_windows(
    connection: Connection, kind: type[R], query: Query, key: Column[Any], windows: Sequence[History]
) -> list[list[R]]:
    """The rows of each window, in the query's order. The query takes `window_parameters`."""
    if len(windows) == 1:
        return [_read_keys(connection, kind, query, key, windows[0], windows[0].keys)]
    answers: list[list[R]] = [[] for _ in windows]
    alike: dict[tuple[str, int, int], tuple[History, dict[str, list[list[R]]]]] = {}
    for window, answer in zip(windows, answers, strict=True):
        if (bounds := (window.pipeline, window.start_us, window.end_us)) not in alike:
            alike[bounds] = window, defaultdict(list)
        for own in window.keys:
            alike[bounds][1][own].append(answer)

    for window, askers in alike.values():
        for row in _read_keys(connection, kind, query, key, window, list(askers)):
            for answer in askers[row.key]:
                answer.append(row)
    return answers


def _read_keys(
    connection: Connection,
    kind: type[R],
    query: Query,
    key: Column[Any],
    window: History,
    keys: Sequence[str],
) -> list[R]:
    parameters = joins.window_parameters(window)
    if len(keys) == 1:
        return read(connection, kind, _for_one_key(query, key), parameters | {"key": keys[0]})
    # A key that inherits needs its rows in one order with those that it took over.
    if connection.dialect.name == "sqlite" or "" in keys:
        return read(connection, kind, query.where(bulk.among(connection, key, keys)), parameters)
    return read(connection, kind, _for_each_key(query, key), {**parameters, "keys": list(keys)})


@cache
def _for_one_key(query: Query, key: Column[Any]) -> Query:
    """SQLAlchemy finds the compiled form of a statement that it has seen much sooner."""
    return query.where(key == bindparam("key"))


@cache
def _for_each_key(query: Query, key: Column[Any]) -> Query:
    """Given a list of keys, PostgreSQL reads every key of a pipeline that its statistics take for small."""
    keys = func.unnest(bindparam("keys", type_=ARRAY(Text))).table_valued("key").render_derived("keys")
    # The offset keeps the planner from merging the two queries.
    of_one = query.where(key == keys.c.key).offset(literal_column("0")).correlate(keys).lateral()
    return select(of_one).select_from(keys.join(of_one, true()))
