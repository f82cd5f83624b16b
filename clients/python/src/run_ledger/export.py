"""Records as JSON and CSV, with RFC 3339 times and durations in seconds."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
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
    names = [field.name for field in fields(kind)]
    yield csv_text([names])
    rows = map(attrgetter(*names), records)
    while chunk := list(islice(rows, _ROWS_PER_CHUNK)):
        yield csv_text(chunk)


def csv_text(rows: Iterable[Sequence[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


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
