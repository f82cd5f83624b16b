"""What `airflow dags list-runs` prints, as numbered rows with the header first.

Airflow's log lines go to the same output, and a file may hold the listings of several DAGs.
"""

import json
import re
from collections.abc import Iterator

from run_ledger import errors

Rows = Iterator[tuple[int, list[str]]]

_RULE = re.compile(r"^=+(\+=+)+ *$", re.MULTILINE)
_BORDER = re.compile(r" \|(?: |$)")
_JSON_LIST = re.compile(r"^\[\s*[{\]]", re.MULTILINE)


def is_table(text: str) -> bool:
    return bool(_RULE.search(text))


def table_rows(text: str) -> Rows:
    """Each has its line's number. A cell that is too wide goes on in the next line, which has no state."""
    header: list[str] = []
    last: tuple[int, list[str]] | None = None
    for number, line in enumerate(text.split("\n"), 1):
        cells = [cell.strip() for cell in _BORDER.split(line)]
        header = header or (cells if "state" in cells else [])
        if len(cells) == 1 or not header:
            continue
        if len(cells) != len(header):
            raise errors.InvalidRequest(f"row {number} does not fit the table. List the runs with `-o json`.")
        if last and not cells[header.index("state")]:
            last[1][:] = [start + rest for start, rest in zip(last[1], cells, strict=True)]
            continue
        if last:
            yield last
        last = number, cells[:]
    if last:
        yield last


def json_rows(text: str) -> Rows:
    """Each has its place among the runs, from 1."""
    runs = []
    for found in _JSON_LIST.finditer(text):
        try:
            runs += json.JSONDecoder().raw_decode(text, found.start())[0]
        except (ValueError, RecursionError) as error:
            raise errors.InvalidRequest(f"its JSON cannot be read: {error}.") from None
    if not all(isinstance(run, dict) for run in runs):
        raise errors.InvalidRequest("its JSON is not a list of runs.")
    header = list({name: None for run in runs for name in run})
    yield 0, header
    for number, run in enumerate(runs, 1):
        yield number, ["" if run.get(name) is None else str(run[name]).strip() for name in header]
