"""Which code may run a backfill."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from run_ledger.errors import InvalidOptions
from run_ledger.v1.terms_pb2 import BackfillOptions
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.versions import pinned_version, short
from run_ledger_server.domain.config.pacing import Pacing, checked_pacing, with_defaults
from run_ledger_server.domain.config.pipeline_checks import check_pacing_suits
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.workers import Workers


class CodeRequirement(NamedTuple):
    """What a backfill asks of code, besides that it is not revoked and fits any pin."""

    repaired_versions: Collection[str] = ()
    repaired_fingerprints: Collection[str] = ()
    same_code: bool = True
    """Otherwise it avoids exactly those versions, as the backfills of release 0.1.0 do."""
    is_repair: bool = False
    fixes: Sequence[str] = ()
    exempt_through: int = 0

    @classmethod
    def of(cls, backfill: Backfill) -> "CodeRequirement":
        plan = backfill.plan
        return cls(
            plan.produced_by,
            plan.produced_by_fingerprints,
            plan.same_code,
            plan.repair_id > 0,
            plan.fixes,
            backfill.exempt_through,
        )

    def objection(self, bad: BadCode, pipeline: str, code: JobCode) -> str | None:
        """Why this code may not run it, in words that follow the version's name."""
        if bad.is_revoked(pipeline, code, self.exempt_through):
            return "is revoked"
        if self.exempt_through:
            return None
        if (versions := self.repaired_versions) and (
            bad.is_same_code(code, versions, self.repaired_fingerprints)
            if self.same_code
            else code.version in versions
        ):
            return "has the code that is being repaired"
        if self.is_repair and bad.is_unplaced(pipeline, code):
            return "cannot be placed before or after the bug until `run-ledger code sync` sends its commit"
        if self.fixes and not any(bad.contains(pipeline, code, fix) for fix in self.fixes):
            return f"does not contain the fix {short(self.fixes[0])}"
        return None


def pacing_for(
    state: State,
    workers: Workers,
    pipeline: Pipeline,
    asked: BackfillOptions,
    *,
    overrides_revocations: bool = False,
) -> Pacing:
    definition = pipeline.config.definition
    options = with_defaults(asked, definition.backfill)
    if options.code_version:
        options.code_version = pinned_version(state, options.code_version)
        if not overrides_revocations:
            check_pin(BadCode(state), workers, pipeline, options.code_version)
    pacing = checked_pacing(options)
    check_pacing_suits(pacing, pipeline.config, has_digest=definition.has_digest or pipeline.reports_digest)
    return pacing


def check_pin(bad: BadCode, workers: Workers, pipeline: Pipeline, version: str) -> None:
    """For a pin that does not override revocations."""
    if any(bad.is_revoked(pipeline.name, code) for code in workers.candidates(pipeline.name, version)):
        raise InvalidOptions(
            f"version {short(version)} is revoked, so it gets no work. Choose another, or restore it. "
            "A repair's --code-version overrides that, and so does a new backfill's with --force."
        )
