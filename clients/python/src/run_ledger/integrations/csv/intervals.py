"""Which interval a row loaded, and the words that tell the user how it was read."""

import re
from enum import Enum

from run_ledger import errors

_SECONDS = re.compile(r"T\d\d:\d\d:(?!00(?!\.))")


class Reading(Enum):
    INTERVAL = "from interval_start until interval_end"
    STARTING = "as the partition that starts at its date"
    ENDING = "as the partition that ends at its date (--interval starting picks the one that starts there)"
    UNDATED = "as a run with no date"
    UNTIL_RUN_AFTER = "from logical_date until run_after"
    MANUAL = (
        "as a manual run with an empty interval at its logical_date, since the file has no other "
        "(`import airflow` reads the real one)"
    )


def read_interval(
    dates: dict[str, str], run_id: str, interval: str | None
) -> tuple[str | None, str | None, Reading]:
    """Its start, its end if it has one, and which reading that is. `interval` is the option of that name."""
    if "partition_date" in dates:
        return dates["partition_date"], None, Reading.STARTING
    if not (start := dates.get("interval_start") or dates.get("logical_date")):
        if dates.keys().isdisjoint(("started_at", "ended_at")):
            raise errors.InvalidRequest(
                "it has no logical date and no started_at. Fill one in, or remove the row."
            )
        return None, dates.get("interval_end"), Reading.UNDATED
    end, reading = dates.get("interval_end"), Reading.INTERVAL
    if not end and "interval_start" not in dates and (run_after := dates.get("run_after")):
        # Airflow 3 lists no interval. A run that it scheduled falls due when its interval ends.
        if run_after != start and _is_manual(run_id, run_after):
            end, reading = start, Reading.MANUAL
        else:
            end, reading = run_after, Reading.UNTIL_RUN_AFTER

    if start == end and "T" not in start and not interval:
        raise errors.InvalidRequest(
            f"it starts and ends on {start}. If it loaded that day, add --interval starting. "
            "If it loaded the day before, as Airflow's runs do, add --interval ending."
        )
    if interval == "ending" and not end:
        raise errors.InvalidRequest(
            f"it has no interval_end, so it loaded the partition that starts at {start}. "
            "Remove --interval ending. If it loaded the one before, repeat its date as the interval_end."
        )
    if reading is not Reading.MANUAL and end in (None, start):
        reading = Reading.ENDING if end and interval != "starting" else Reading.STARTING
    return start, end, reading


def _is_manual(run_id: str, run_after: str) -> bool:
    """Whether `run_after` is only the moment at which someone asked for the run."""
    if run_id.startswith(("scheduled__", "backfill__")):
        return False
    if run_id.startswith("manual__") or _SECONDS.search(run_after):
        return True
    raise errors.InvalidRequest(
        "its run_after is not its logical_date, and no run_id says whether Airflow scheduled it. If it loaded "
        "the time between them, rename run_after to interval_end. Otherwise remove that column."
    )
