"""How much of its work a ledger process does."""

from enum import Enum


class Mode(Enum):
    SERVE = "serve"
    """All of it."""
    RUN = "run"
    """For `run-ledger run`: it never schedules, and dispatches only the backfills that it is given."""
    ADMIN = "admin"
    """It records what it is asked to, and does nothing by itself."""
    READ = "read"
    """It answers questions, beside a live ledger or with none."""

    @property
    def decides(self) -> bool:
        return self in (Mode.SERVE, Mode.RUN)
