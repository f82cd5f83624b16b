"""Pools: limits on running attempts that pipelines share."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class PoolDefinition:
    name: str
    limit: int


@dataclass
class Pool:
    name: str
    limit: int
    declared_limit: int
    running: int
    waiting: int
    pipelines: list[str]
    set_by: str | None
    set_at: datetime | None
    reason: str | None
