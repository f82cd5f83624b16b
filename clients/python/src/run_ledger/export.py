"""Records as JSON and CSV, with RFC 3339 times and durations in seconds."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from datetime import datetime, timedelta
from itertools import islice
from operator import attrgetter
from typing import Any

from run_ledger.text import spreadsheet_text

_ROWS_PER_CHUNK = 1000


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, timedelta):
        return value.total_seconds()
    return vars(value)


to_json: Callable[[Any], str] = json.JSONEncoder(default=_plain, check_circular=False).encode
"""One line of ASCII, so no control character is left in it."""

to_indented_json: Callable[[Any], str] = json.JSONEncoder(default=_plain, indent=2).encode
_readable_json = json.JSONEncoder(default=_plain, ensure_ascii=False).encode


def csv_chunks(kind: type, records: Iterable[Any]) -> Iterator[str]:
    """Records of one class as CSV with a header, a piece at a time. A nested value is JSON in its cell."""
    yield csv_header(kind)
    rest = iter(records)
    while chunk := csv_rows(kind, islice(rest, _ROWS_PER_CHUNK)):
        yield chunk


def csv_header(kind: type) -> str:
    return ",".join(_column_names(kind)) + "\n"


def csv_rows(kind: type, records: Iterable[Any]) -> str:
    text, listed = io.StringIO(), list(records)
    columns = [map(_cell, map(attrgetter(name), listed)) for name in _column_names(kind)]
    csv.writer(text, lineterminator="\n").writerows(zip(*columns, strict=True))
    return text.getvalue()


def _column_names(kind: type) -> list[str]:
    """Scripts count columns, so a field that a base class gains is marked to follow those of its subclasses."""
    return [field.name for field in sorted(fields(kind), key=lambda field: "last_column" in field.metadata)]


def _cell(value: Any) -> Any:
    kind = type(value)
    if value is None or kind is int:
        return value
    if kind is datetime:
        return value.isoformat()
    if kind is bool:
        return "true" if value else "false"
    if isinstance(value, str):
        return spreadsheet_text(value)
    if kind is timedelta:
        return value.total_seconds()
    return spreadsheet_text(_readable_json(value)) if value else None
