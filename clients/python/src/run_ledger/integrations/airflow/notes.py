"""A worker keeps an attempt's handle in the note of the DAG run, since a clear can set that and nothing else."""

import re

_HANDLE_LINE = re.compile(r"(?:^|\n)Run by run-ledger as (run-ledger-[0-9a-f-]+)$", re.MULTILINE)


def handle_in(note: str | None) -> str | None:
    found = _HANDLE_LINE.search(note or "")
    return found[1] if found else None


def with_handle(note: str | None, handle: str) -> str:
    """What people wrote stays, and any earlier handle goes."""
    kept = _HANDLE_LINE.sub("", note or "")
    return f"{kept}\nRun by run-ledger as {handle}".removeprefix("\n")
