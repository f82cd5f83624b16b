"""Exit codes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

import click

if TYPE_CHECKING:
    from run_ledger.models import Backfill, Repair

DONE = 0
FAILED = 1
USAGE = 2
NEEDS_PERSON = 3
INTERRUPTED = 130
BROKEN_PIPE = 141


def leave(status: int) -> NoReturn:
    raise click.exceptions.Exit(status)


def for_backfills(backfills: "Sequence[Backfill]") -> int:
    """For backfills that were waited for. One that has not ended by then needs a person."""
    if any(backfill.state in ("failed", "cancelled") for backfill in backfills):
        return FAILED
    return DONE if all(backfill.state == "succeeded" for backfill in backfills) else NEEDS_PERSON


def for_repair(repair: "Repair") -> int:
    """For a repair that was waited for, likewise."""
    if repair.state in ("failed", "cancelled"):
        return FAILED
    return DONE if repair.state == "succeeded" else NEEDS_PERSON
