"""The rows about code and its repair, each with its way from the live state and back."""

import json
from dataclasses import dataclass
from typing import Any

from run_ledger.v1.terms_pb2 import (
    CodeVersion,
    Commit,
    Environment,
    RepairSpec,
    RepairState,
)
from run_ledger_server.domain.state.changes import RecordedCommit
from run_ledger_server.domain.state.code_version import Revocation, SeenVersion
from run_ledger_server.domain.state.commits import CommitNode
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.domain.text import clipped


@dataclass
class CodeVersionRow:
    version: str
    commit: str
    dirty_digest: str
    repository: str
    first_seen_us: int
    only_prose_dirty: bool

    @classmethod
    def of(cls, seen: SeenVersion) -> "CodeVersionRow":
        code = seen.code
        return cls(
            code.version,
            code.commit,
            code.dirty_digest,
            code.repository,
            seen.first_seen_us,
            code.only_prose_dirty,
        )

    def restore(self) -> SeenVersion:
        code = CodeVersion(
            version=self.version,
            commit=self.commit,
            dirty_digest=self.dirty_digest,
            repository=self.repository,
        )
        code.only_prose_dirty = self.only_prose_dirty
        return SeenVersion(code, self.first_seen_us)


@dataclass
class RevocationRow:
    position: int
    version: str
    pipeline: str
    reason: str
    revoked_by: str
    revoked_at_us: int
    flows: bool
    any_version: bool
    written_after_us: int | None
    written_before_us: int | None
    written_until_now: bool
    restored_position: int | None
    fingerprints_json: str
    introduced_json: str
    fixed_json: str

    @classmethod
    def of(cls, revocation: Revocation) -> "RevocationRow":
        values = dict(vars(revocation))
        fingerprints, introduced, fixed = (
            sorted(values.pop("fingerprints")),
            values.pop("introduced"),
            values.pop("fixed"),
        )
        return cls(
            **values,
            fingerprints_json=json.dumps(fingerprints),
            introduced_json=json.dumps(introduced),
            fixed_json=json.dumps(fixed),
        )

    def restore(self) -> Revocation:
        return Revocation(
            **{name: value for name, value in vars(self).items() if not name.endswith("_json")},
            fingerprints=frozenset(json.loads(self.fingerprints_json)),
            introduced=tuple(json.loads(self.introduced_json)),
            fixed=tuple(json.loads(self.fixed_json)),
        )


@dataclass(slots=True)
class CommitNodeRow:
    """As much of a commit as the live state holds."""

    id: str
    parents: str
    """With spaces between them."""
    committed_at_us: int
    prose_only: bool

    def restore(self) -> CommitNode:
        return CommitNode(self.id, tuple(self.parents.split()), self.committed_at_us, self.prose_only)


@dataclass(slots=True)
class CommitRow(CommitNodeRow):
    subject: str
    paths_json: str
    more_paths: bool

    @classmethod
    def of(cls, recorded: RecordedCommit) -> "CommitRow":
        commit, node = recorded
        parents, paths_json = " ".join(node.parents), json.dumps(commit.paths[:])
        return cls(
            node.id,
            parents,
            node.committed_at_us,
            node.prose_only,
            commit.subject,
            paths_json,
            commit.more_paths,
        )

    def to_commit(self) -> Commit:
        return Commit(
            id=self.id,
            parents=self.parents.split(),
            committed_at_us=self.committed_at_us,
            subject=self.subject,
            paths=json.loads(self.paths_json),
            more_paths=bool(self.more_paths),
        )


@dataclass
class EnvironmentRow:
    digest: str
    python: str
    packages_json: str

    @classmethod
    def of(cls, environment: Environment) -> "EnvironmentRow":
        packages_json = json.dumps(dict(environment.packages), sort_keys=True)
        return cls(environment.digest, clipped(environment.python), packages_json)

    def restore(self) -> Environment:
        return Environment(digest=self.digest, python=self.python, packages=json.loads(self.packages_json))


@dataclass
class RepairRow:
    id: int
    spec: bytes
    targets_json: str
    backfill_ids_json: str
    requested_by: str
    created_position: int
    created_at_us: int
    cancelled: bool
    final_state: RepairState | None
    ended_position: int | None
    ended_at_us: int | None

    @classmethod
    def of(cls, repair: Repair) -> "RepairRow":
        values: dict[str, Any] = dict(vars(repair), spec=repair.spec.SerializeToString())
        targets, backfill_ids = list(values.pop("targets")), values.pop("backfill_ids")
        return cls(**values, targets_json=json.dumps(targets), backfill_ids_json=json.dumps(backfill_ids))

    def restore(self) -> Repair:
        return Repair(
            **{
                name: value
                for name, value in vars(self).items()
                if name != "spec" and not name.endswith("_json")
            },
            spec=RepairSpec.FromString(self.spec),
            targets=dict.fromkeys(json.loads(self.targets_json)),
            backfill_ids=json.loads(self.backfill_ids_json),
        )
