"""Entries of the log, and places in it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any


@dataclass(frozen=True)
class Checkpoint:
    """A place in the log, with proof of everything up to it."""

    position: int
    hash: str
    """In hexadecimal."""


@dataclass
class Event:
    position: int
    time: datetime
    type: str
    actor: str
    pipeline: str | None
    run_id: int | None
    request_id: str | None
    hash: str
    details: dict[str, Any]
    """The fields of its message in `events.proto`."""

    @property
    def checkpoint(self) -> Checkpoint:
        """Where a subscription goes on from, once this event is handled."""
        return Checkpoint(self.position, self.hash)
