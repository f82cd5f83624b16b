"""A CSV file as reports. A file that could mean two things is refused, with the row that shows it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from run_ledger import errors
from run_ledger.formatting.humanize import count
from run_ledger.integrations.batch import id_for_key
from run_ledger.integrations.csv.columns import read_table
from run_ledger.integrations.csv.dates import find_order, to_iso
from run_ledger.integrations.csv.intervals import Reading, read_interval
from run_ledger.models import CodeVersion, ExternalRun

LARGEST_FILE = 256 << 20

_WORDS = {
    "succeeded": "succeeded success successful ok done complete completed passed",
    "failed": "failed failure fail error errored timedout timeout",
    "cancelled": "cancelled canceled aborted killed stopped",
    "running": "running started inprogress",
    "waiting": "queued scheduled pending skipped missing",
}
_STATES = {word: state for state, words in _WORDS.items() for word in words.split()}
_DATES = (
    "logical_date",
    "partition_date",
    "interval_start",
    "interval_end",
    "run_after",
    "started_at",
    "ended_at",
)
_BLANKS = ("", "NULL", "null", "None", "N/A")
_ONLY_A_DATE = re.compile(r"[\d\sTWQZ:/._+-]+")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+")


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
    order = date_order or find_order(
        (row, cells[name]) for row, cells in read_table(text).rows for name in _DATES if name in cells
    )
    found: dict[tuple[object, ...], tuple[int, ExternalRun]] = {}
    by_start: dict[tuple[object, ...], tuple[int, ExternalRun]] = {}
    untimed: set[int] = set()
    readings = Counter[Reading]()
    never_ran = 0
    for row, cells in table.rows:
        if table.is_from_airflow and _key_spells_date(cells):
            del cells["key"]
        try:
            run = _to_report(cells, pipeline, source, order, interval, readings)
        except errors.InvalidRequest as error:
            raise type(error)(f"row {row}: {error}") from None
        if not run:
            never_ran += 1
            continue
        if all(cells.get(name, "") in _BLANKS for name in ("started_at", "ended_at")):
            untimed.add(row)
        other_row, other = by_start.setdefault(
            (run.pipeline, run.key, run.interval_start, run.started_at or run.ended_at, run.attempt),
            (row, run),
        )
        if (run.interval_start or run.key) and (other.state, other.code) != (run.state, run.code):
            raise errors.InvalidRequest(
                f"rows {other_row} and {row} differ on {_partition(run)}, and nothing says "
                "which ran last. Give each a started_at or an attempt, or remove one."
            )
        other_row, other = found.setdefault((run.pipeline, run.external_id, run.attempt), (row, run))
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
    in_doubt = table.is_from_airflow or Reading.ENDING in readings
    notes = [f"Read {count(rows, 'row')} {reading.value}." for reading, rows in readings.items() if in_doubt]
    # Report earlier attempts first, so that the audit shows each superseding the one before.
    ordered = sorted(found.values(), key=lambda item: item[1].attempt)
    return CsvHistory([run for _, run in ordered], [row for row, _ in ordered], warnings, notes)


def _key_spells_date(cells: dict[str, str]) -> bool:
    """Airflow gives each run of a partitioned cron a key, which is only its date."""
    return cells.get("partition_date", "") not in _BLANKS and bool(
        _ONLY_A_DATE.fullmatch(cells.get("key", ""))
    )


def _partition(run: ExternalRun) -> str:
    return " ".join(str(part) for part in (run.pipeline, run.key, run.interval_start) if part)


def _check_spellings(kind: str, names: Iterable[tuple[int, str, str]]) -> None:
    """A typo in one cell would otherwise create a second pipeline or key. Each name has a row and a scope."""
    spellings: dict[tuple[str, str], tuple[int, str]] = {}
    for row, scope, name in names:
        plain = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
        first_row, first = spellings.setdefault((scope, plain), (row, name))
        if first != name:
            raise errors.InvalidRequest(
                f"row {first_row} has {first!r} and row {row} has {name!r}. "
                f"Spell them alike, or if they are two {kind}, import them apart."
            )


def _check_order(runs: Collection[tuple[int, ExternalRun]], untimed: set[int]) -> None:
    """A row with no times counts as its partition's earliest, so a rerun noted without them would be lost."""
    guessed = {
        (run.pipeline, run.key, run.started_at): (row, run)
        for row, run in sorted(runs, key=lambda item: item[1].attempt)
        if row in untimed
    }
    for row, run in runs:
        partition = (run.pipeline, run.key, _day_if_midnight(str(run.interval_start)))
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


def _to_report(
    cells: dict[str, str],
    pipeline: str | None,
    source: str,
    order: str | None,
    interval: str | None,
    readings: Counter[Reading],
) -> ExternalRun | None:
    """None for a row that never ran. It counts the reading that it takes in `readings`."""
    if (state := _read_state(cells["state"])) == "waiting":
        return None
    given = {name: text for name, text in cells.items() if text not in _BLANKS}
    dates = {name: to_iso(given[name], order) for name in _DATES if name in given}
    start, end, reading = read_interval(dates, given.get("run_id", ""), interval)
    readings[reading] += 1
    if not (pipeline := given.get("pipeline", pipeline)):
        raise errors.InvalidRequest("it names no pipeline. Fill in a pipeline column, or add --pipeline.")
    if not re.fullmatch(r"\d{1,9}(\.0+)?", attempt := given.get("attempt", "1")):
        raise errors.InvalidRequest(f"the attempt {attempt[:40]!r} is not a whole number.")
    for name in ("code_version", "run_id", "key"):
        if _ROUNDED_NUMBER.fullmatch(given.get(name, "")):
            raise errors.InvalidRequest(
                f"a spreadsheet has rounded the {name} to {given[name]}. Export that column as text."
            )

    started_at, ended_at = dates.get("started_at"), dates.get("ended_at")
    derived_id = "@".join(_day_if_midnight(date) for date in (start, started_at or ended_at) if date)
    if state == "failed" and not started_at and {"run_after", "started_at"} <= cells.keys():
        state = "cancelled"  # Airflow 3 fails a cancelled backfill's queued runs, which have written nothing.
    if start and state != "cancelled" and not (started_at or ended_at):
        # With no time, the ledger would date it now, and it would supersede every real run since.
        started_at = _day_if_midnight(start)
    return ExternalRun(
        source=source,
        external_id=id_for_key(given.get("run_id", derived_id), given.get("key")),
        attempt=int(float(attempt)) or 1,
        pipeline=pipeline,
        key=given.get("key"),
        state=state,
        interval_start=start,
        interval_end=end,
        empty_interval_starts=interval == "starting",
        started_at=started_at,
        ended_at=None if state == "running" else ended_at or started_at,
        code=CodeVersion(given["code_version"]) if "code_version" in given else None,
        requested_by=given.get("requested_by"),
        source_run_id=given.get("run_id") if "key" in given else None,
        source_date=dates.get("logical_date") if "run_after" in dates else None,
        drifts=given.get("run_id", "").startswith("scheduled__"),
        reason=given.get("reason"),
        worker=given.get("worker"),
    )


def _read_state(text: str) -> str:
    if state := _STATES.get(re.sub(r"[\s_-]", "", text.lower())):
        return state
    raise errors.InvalidRequest(
        f"{text[:40]!r} is not a state. Write succeeded, failed, cancelled or running."
    )


def _day_if_midnight(date: str) -> str:
    return date.removesuffix("T00:00:00")
