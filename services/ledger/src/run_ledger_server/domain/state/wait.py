"""An unfinished run's wait for data."""

from dataclasses import dataclass


@dataclass(slots=True)
class WaitRecord:
    """What the projections keep of it."""

    run_id: int
    since_us: int
    passed: bool


@dataclass(slots=True)
class LastTry:
    """A try that did not pass."""

    ended_at_us: int
    error: str
    output: bytes
    was_lost: bool


@dataclass(slots=True)
class Wait(WaitRecord):
    last_try: LastTry | None = None
    """It is not in the log, so a ledger that starts tries every wait at once."""
