"""An access token, without its secret."""

from dataclasses import dataclass

from run_ledger.v1.terms_pb2 import Role


@dataclass
class Token:
    name: str
    role: Role
    pipelines: list[str]
    secret_sha256: bytes
    created_by: str
    created_at_us: int
    revoked_at_us: int | None = None
