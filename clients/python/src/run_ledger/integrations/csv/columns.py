"""Finding a file's header, and what each of its columns means."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from run_ledger import errors
from run_ledger.integrations.csv import airflow_listing

# Headers are compared by their letters and digits, in lower case.
_NAMES = {
    "pipeline": "pipeline pipelinename dagid dag job jobname workflow",
    "logical_date": "logicaldate executiondate date day ds partition businessdate",
    "partition_date": "partitiondate",
    "key": "key partitionkey",
    "interval_start": "intervalstart dataintervalstart",
    "interval_end": "intervalend dataintervalend",
    "run_after": "runafter",
    "state": "state status outcome result",
    "run_id": "runid dagrunid externalid",
    "attempt": "attempt trynumber try",
    "started_at": "startedat started startdate starttime start",
    "ended_at": "endedat ended enddate endtime end finishedat finished",
    "code_version": "codeversion version commit gitsha bundleversion",
    "requested_by": "requestedby user triggeringusername",
    "reason": "reason",
    "worker": "worker host hostname",
}
_MEANINGS = {name: meaning for meaning, names in _NAMES.items() for name in names.split()}
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 50
_BLANKS = {"", "NULL", "null", "None", "N/A"}


@dataclass
class Table:
    columns: dict[str, int]
    """The place of each column that has a meaning."""
    ignored: list[str]
    is_from_airflow: bool
    rows: Iterator[tuple[int, dict[str, str]]]
    """Each row's number, as a spreadsheet shows it, and its cells that are not blank, by meaning."""


def read_table(text: str) -> Table:
    for rows in _readings(text):
        if header := next(((n, row) for n, row in islice(rows, _TITLE_ROWS) if _is_header(row)), None):
            number, titles = header
            columns = _columns(number, titles)
            ignored = [title for title in titles if title and not _meaning(title)]
            is_from_airflow = not {"dagid", "runafter"}.isdisjoint(map(_simplified, titles))
            return Table(columns, ignored, is_from_airflow, _records(rows, titles, columns))
    raise errors.InvalidRequest(
        "no row names the columns. The header needs at least state, and logical_date or key, "
        "with commas, semicolons or tabs between them."
    )


def _readings(text: str) -> Iterator[airflow_listing.Rows]:
    """The ways in which the text may be rows, the likeliest first."""
    if airflow_listing.is_table(text):
        yield airflow_listing.table_rows(text)
    for separator in _SEPARATORS:
        try:
            has_header = any(
                _is_header(row) for _, row in islice(_numbered_rows(text, separator), _TITLE_ROWS)
            )
        except errors.InvalidRequest:
            continue  # Quotes only make sense with the right separator.
        if has_header:
            yield _numbered_rows(text, separator)
    yield airflow_listing.json_rows(text)


def _numbered_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # Without `strict`, one stray quote silently swallows every row after it.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 0
    try:
        for number, row in enumerate(reader, 1):
            yield number, list(map(str.strip, row))
    except csv.Error as error:
        raise errors.InvalidRequest(f"row {number + 1}: {error}. Check its quotes.") from None


def _meaning(title: str) -> str | None:
    return _MEANINGS.get(_simplified(title))


def _simplified(title: str) -> str:
    return re.sub(r"[\W_]", "", title.lower())


def _is_header(row: list[str]) -> bool:
    meanings = set(map(_meaning, row))
    return "state" in meanings and not meanings.isdisjoint(
        ("logical_date", "interval_start", "partition_date", "key")
    )


def _columns(number: int, titles: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, title in enumerate(titles):
        if (meaning := _meaning(title)) and (first := columns.setdefault(meaning, place)) != place:
            raise errors.InvalidRequest(
                f"row {number}: {titles[first]!r} and {title!r} could each be the {meaning}. Rename one."
            )
    return columns


def _records(
    rows: Iterator[tuple[int, list[str]]], titles: list[str], columns: dict[str, int]
) -> Iterator[tuple[int, dict[str, str]]]:
    width = max(place for place, title in enumerate(titles, 1) if title)
    for number, row in rows:
        if not any(row) or row == titles:
            continue
        if len(row) < width:
            row += [""] * (width - len(row))
        elif any(row[width:]):
            raise errors.InvalidRequest(
                f"row {number} has more cells than the header. Quote any cell that holds a separator."
            )
        yield number, {meaning: row[place] for meaning, place in columns.items() if row[place] not in _BLANKS}
