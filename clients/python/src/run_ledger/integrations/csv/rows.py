"""One row of a file as a report."""

import re
from collections.abc import Collection
from functools import lru_cache

from run_ledger import errors
from run_ledger.integrations.batch import id_for_key
from run_ledger.integrations.csv.dates import day_if_midnight, to_iso
from run_ledger.integrations.csv.intervals import Reading, read_interval
from run_ledger.models import CodeVersion, ExternalRun

_WORDS = {
    "succeeded": "succeeded success successful ok done complete completed passed",
    "failed": "failed failure fail error errored timedout timeout",
    "cancelled": "cancelled canceled aborted killed stopped",
    "running": "running started inprogress",
    "waiting": "queued scheduled pending skipped missing",
}
_STATES = {word: state for state, words in _WORDS.items() for word in words.split()}
DATES = (
    "logical_date",
    "partition_date",
    "interval_start",
    "interval_end",
    "run_after",
    "started_at",
    "ended_at",
)
_WHOLE_NUMBER = re.compile(r"\d{1,9}(\.0+)?")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+")
_code_version = lru_cache(CodeVersion)


class RowReader:
    def __init__(
        self,
        columns: Collection[str],
        pipeline: str | None,
        source: str,
        date_order: str | None,
        interval: str | None,
    ) -> None:
        self.readings: list[Reading] = []
        """How the interval of each row so far was read."""
        self._pipeline, self._source, self._order, self._interval = pipeline, source, date_order, interval
        self._dates = [name for name in DATES if name in columns]
        self._names = [name for name in ("code_version", "run_id", "key") if name in columns]
        self._lists_queued_runs = "run_after" in columns and "started_at" in columns

    def to_report(self, cells: dict[str, str]) -> ExternalRun | None:
        """None for a row that never ran."""
        if (state := _read_state(cells.get("state", ""))) == "waiting":
            return None
        run_id, key = cells.get("run_id"), cells.get("key")
        dates = {name: to_iso(cells[name], self._order) for name in self._dates if name in cells}
        start, end, reading = read_interval(dates, run_id or "", self._interval)
        self.readings.append(reading)
        if not (pipeline := cells.get("pipeline", self._pipeline)):
            raise errors.InvalidRequest("it names no pipeline. Fill in a pipeline column, or add --pipeline.")
        attempt = _read_attempt(cells.get("attempt", "1"))
        for name in self._names:
            if _ROUNDED_NUMBER.fullmatch(cells.get(name, "")):
                raise errors.InvalidRequest(
                    f"a spreadsheet has rounded the {name} to {cells[name]}. Export that column as text."
                )

        started_at, ended_at = dates.get("started_at"), dates.get("ended_at")
        own_id = run_id or "@".join(map(day_if_midnight, filter(None, (start, started_at or ended_at))))
        if state == "failed" and not started_at and self._lists_queued_runs:
            state = (
                "cancelled"  # Airflow 3 fails a cancelled backfill's queued runs, which have written nothing.
            )
        if start and state != "cancelled" and not (started_at or ended_at):
            # With no time, the ledger would date it now, and it would supersede every real run since.
            started_at = day_if_midnight(start)
        return ExternalRun(
            source=self._source,
            external_id=id_for_key(own_id, key),
            attempt=attempt,
            pipeline=pipeline,
            key=key,
            state=state,
            interval_start=start,
            interval_end=end,
            empty_interval_starts=self._interval == "starting",
            started_at=started_at,
            ended_at=None if state == "running" else ended_at or started_at,
            code=_code_version(cells["code_version"]) if "code_version" in cells else None,
            requested_by=cells.get("requested_by"),
            source_run_id=run_id if key else None,
            source_date=dates.get("logical_date") if "run_after" in dates else None,
            drifts=own_id.startswith("scheduled__"),
            reason=cells.get("reason"),
            worker=cells.get("worker"),
        )


@lru_cache
def _read_state(text: str) -> str:
    if state := _STATES.get(re.sub(r"[\s_-]", "", text.lower())):
        return state
    raise errors.InvalidRequest(
        f"{text[:40]!r} is not a state. Write succeeded, failed, cancelled or running."
    )


@lru_cache
def _read_attempt(text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text):
        raise errors.InvalidRequest(f"the attempt {text[:40]!r} is not a whole number.")
    return int(float(text)) or 1
