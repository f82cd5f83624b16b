"""A code version that the ledger has seen, and a revocation of one."""

from dataclasses import dataclass
from typing import NamedTuple

from run_ledger.v1.terms_pb2 import CodeVersion


class SeenVersion(NamedTuple):
    code: CodeVersion
    first_seen_us: int


@dataclass
class Revocation:
    position: int
    version: str
    pipeline: str
    reason: str
    revoked_by: str
    revoked_at_us: int
    restored_position: int | None = None

    def applies(self, pipeline: str, position: int) -> bool:
        restored = self.restored_position is not None and self.restored_position <= position
        return self.pipeline in ("", pipeline) and self.position <= position and not restored
