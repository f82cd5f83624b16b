"""How much of its work a ledger process does."""

from enum import Enum


class Mode(Enum):
    SERVE = "serve"
    """All of it."""
    RUN = "run"
    """For `run-ledger run` and `--db`: it never schedules, and dispatches only the backfills that it is given."""
    READ = "read"
    """It answers questions, beside a live ledger or with none. It holds `run`'s definitions in memory only."""
