"""Code versions that the ledger has seen, and revocations of them."""

import json
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple, Protocol

from run_ledger.v1.terms_pb2 import CodeVersion


class SeenVersion(NamedTuple):
    code: CodeVersion
    first_seen_us: int


class JobCode(NamedTuple):
    """What one pipeline's job was made of. Where no fingerprint is known, the version is its own."""

    version: str
    fingerprint: str

    @classmethod
    def of(cls, version: str, fingerprint: str | None = None) -> "JobCode":
        return cls(version, fingerprint or version)


class RanCode(Protocol):
    code_version: str
    fingerprint: str | None
    also_ran_json: str | None


def code_ran(attempt: RanCode) -> list[JobCode]:
    """Its own code, and any other that it may have run."""
    own = JobCode(attempt.code_version, attempt.fingerprint or attempt.code_version)
    return [own, *starmap(JobCode, json.loads(attempt.also_ran_json))] if attempt.also_ran_json else [own]


class FileDefaults(NamedTuple):
    """A pipeline's default parameters as a worker's file had them, and the code that brought them."""

    params_json: str
    version: str
    fingerprint: str


@dataclass
class Revocation:
    """`CodeVersionRevoked` in events.proto says what each of the fields means."""

    position: int
    version: str
    pipeline: str
    reason: str
    revoked_by: str
    revoked_at_us: int
    flows: bool = False
    fingerprints: frozenset[str] = frozenset()
    introduced: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    any_version: bool = False
    written_after_us: int | None = None
    written_before_us: int | None = None
    written_until_now: bool = False
    restored_position: int | None = None

    def is_in_force(self, position: int) -> bool:
        return self.position <= position and (
            self.restored_position is None or self.restored_position > position
        )
