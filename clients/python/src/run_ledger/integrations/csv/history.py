"""A CSV file as reports. A file that could mean two things is refused, with the row that shows it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from run_ledger import errors
from run_ledger.formatting.humanize import count
from run_ledger.integrations.csv.columns import read_table
from run_ledger.integrations.csv.dates import day_if_midnight, find_order, may_tell_order
from run_ledger.integrations.csv.intervals import Reading
from run_ledger.integrations.csv.rows import DATES, RowReader
from run_ledger.models import ExternalRun

LARGEST_FILE = 256 << 20

_ONLY_A_DATE = re.compile(r"[\d\sTWQZ:/._+-]+")


@dataclass
class CsvHistory:
    runs: list[ExternalRun]
    rows: list[int]
    """The row of each run."""
    warnings: list[str]
    notes: list[str]
    """How its dates were read, where a user might expect another partition."""


def read_history(
    path: Path,
    *,
    pipeline: str | None = None,
    source: str = "csv",
    date_order: str | None = None,
    interval: str | None = None,
) -> CsvHistory:
    """`pipeline` is for rows that name none. `interval` is `ending` or `starting`, for empty intervals."""
    text = _read_text(path)
    table = read_table(text)
    if not date_order and may_tell_order(text):
        date_order = find_order(
            (row, cells[name]) for row, cells in read_table(text).rows for name in DATES if name in cells
        )
    reader = RowReader(table.columns, pipeline, source, date_order, interval)
    found: dict[tuple[object, ...], tuple[int, ExternalRun]] = {}
    by_start: dict[tuple[object, ...], tuple[int, ExternalRun]] = {}
    untimed: set[int] = set()
    never_ran = 0
    for row, cells in table.rows:
        if table.is_from_airflow and _key_spells_date(cells):
            del cells["key"]
        try:
            run = reader.to_report(cells)
        except errors.InvalidRequest as error:
            raise type(error)(f"row {row}: {error}") from None
        if not run:
            never_ran += 1
            continue
        if "started_at" not in cells and "ended_at" not in cells:
            untimed.add(row)
        numbered = row, run
        other_row, other = by_start.setdefault(
            (run.pipeline, run.key, run.interval_start, run.started_at or run.ended_at, run.attempt), numbered
        )
        if (run.interval_start or run.key) and (other.state, other.code) != (run.state, run.code):
            raise errors.InvalidRequest(
                f"rows {other_row} and {row} differ on {_partition(run)}, and nothing says "
                "which ran last. Give each a started_at or an attempt, or remove one."
            )
        other_row, other = found.setdefault((run.pipeline, run.external_id, run.attempt), numbered)
        if (other.interval_start, other.started_at) != (run.interval_start, run.started_at):
            raise errors.InvalidRequest(
                f"rows {other_row} and {row} are different runs with one run_id. "
                "Give each an attempt, or remove that column."
            )

    _check_spellings("pipelines", ((row, "", run.pipeline) for row, run in found.values()))
    _check_spellings("keys", ((row, run.pipeline, run.key) for row, run in found.values() if run.key))
    _check_order(found.values(), untimed)
    warnings = [f"These columns are not read: {', '.join(table.ignored)}."] if table.ignored else []
    if never_ran:
        warnings.append(f"Rows that never started, and are left out: {never_ran:,}.")
    readings = Counter(reader.readings)
    in_doubt = table.is_from_airflow or Reading.ENDING in readings
    notes = [f"Read {count(rows, 'row')} {reading.value}." for reading, rows in readings.items() if in_doubt]
    # Report earlier attempts first, so that the audit shows each superseding the one before.
    ordered = sorted(found.values(), key=lambda item: item[1].attempt)
    return CsvHistory([run for _, run in ordered], [row for row, _ in ordered], warnings, notes)


def _key_spells_date(cells: dict[str, str]) -> bool:
    """Airflow gives each run of a partitioned cron a key, which is only its date."""
    return "partition_date" in cells and bool(_ONLY_A_DATE.fullmatch(cells.get("key", "")))


def _partition(run: ExternalRun) -> str:
    return " ".join(str(part) for part in (run.pipeline, run.key, run.interval_start) if part)


def _check_spellings(kind: str, names: Iterable[tuple[int, str, str]]) -> None:
    """A typo in one cell would otherwise create a second pipeline or key. Each name has a row and a scope."""
    spellings: dict[tuple[str, str], tuple[int, str]] = {}
    seen = set()
    for row, scope, name in names:
        if (scope, name) in seen:
            continue
        seen.add((scope, name))
        plain = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
        first_row, first = spellings.setdefault((scope, plain), (row, name))
        if first != name:
            raise errors.InvalidRequest(
                f"row {first_row} has {first!r} and row {row} has {name!r}. "
                f"Spell them alike, or if they are two {kind}, import them apart."
            )


def _check_order(runs: Collection[tuple[int, ExternalRun]], untimed: set[int]) -> None:
    """A row with no times counts as its partition's earliest, so a rerun noted without them would be lost."""
    if not untimed or all(row in untimed for row, _ in runs):
        return
    guessed = {
        (run.pipeline, run.key, run.started_at): (row, run)
        for row, run in sorted(runs, key=lambda item: item[1].attempt)
        if row in untimed
    }
    for row, run in runs:
        partition = (run.pipeline, run.key, day_if_midnight(str(run.interval_start)))
        if row not in untimed and partition in guessed:
            other_row, other = guessed[partition]
            if other.attempt >= run.attempt and (other.state, other.code) != (run.state, run.code):
                raise errors.InvalidRequest(
                    f"rows {row} and {other_row} differ on {_partition(run)}, and only "
                    f"row {row} says when it ran. Give row {other_row} a started_at, or remove one."
                )


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise errors.LimitExceeded(f"the file is over {LARGEST_FILE >> 20} MiB. Split it.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise errors.InvalidRequest(f"cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise errors.InvalidRequest(f"line {line} is not UTF-8 text. Save the file as CSV UTF-8.") from None
