"""Tokens, and who a caller is."""

from dataclasses import dataclass, field
from datetime import datetime

from run_ledger.models.enums import Role


@dataclass
class Token:
    name: str
    role: Role
    pipelines: list[str]
    created_by: str
    created_at: datetime
    revoked_at: datetime | None


@dataclass
class CreatedToken(Token):
    secret: str = field(repr=False)
    """The ledger holds only its hash, so it cannot be shown again."""


@dataclass
class Caller:
    actor: str
    role: Role
    pipelines: list[str]
    verified: bool
