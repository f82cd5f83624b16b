"""Rerunning what an ended backfill left failed, on that backfill's terms."""

from run_ledger.errors import InvalidOptions, InvalidState, UnknownBackfill
from run_ledger.v1.ledger_pb2 import BackfillSpec
from run_ledger.v1.terms_pb2 import REPROCESS_BEHAVIOR_COMPLETED
from run_ledger_server.domain.backfills.eligibility import CodeRequirement, pacing_for
from run_ledger_server.domain.backfills.plan import Plan, Selection
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.config.pacing import with_defaults
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.keys import required_timelines
from run_ledger_server.domain.partitions.selection import WriteFilter
from run_ledger_server.domain.questions import NOW, Inquiry, PastTerms, TermsOf
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import checked_overrides, merged_json
from run_ledger_server.domain.workers import Workers

_OTHER_SELECTIONS = {
    "from_date",
    "to_date",
    "reprocess_behavior",
    "produced_by",
    "written_after",
    "written_before",
    "stale",
    "carry_on",
}


def draft_rerun(state: State, workers: Workers, pipeline: Pipeline, spec: BackfillSpec) -> Inquiry[Plan]:
    """The request, read and checked, with nothing decided yet."""
    if any(field.name in _OTHER_SELECTIONS for field, _ in spec.ListFields()):
        raise InvalidOptions("a rerun takes what its backfill left failed, so only --key can narrow it.")
    past = yield from _terms_of(pipeline, spec.rerun_of)
    earlier = past.plan

    keys, is_repair = spec.keys or earlier.named_keys, bool(earlier.produced_by or earlier.repair_id)
    timelines = required_timelines(pipeline, keys, retired_too=is_repair)
    bounds = pipeline.grid.floor(earlier.range.start_us), pipeline.grid.ceil(earlier.range.end_us)
    ranges.check_size(pipeline.grid, *bounds, len(timelines))
    failed = WriteFilter(failed_in=spec.rerun_of)
    selection = Selection(
        timelines, *bounds, REPROCESS_BEHAVIOR_COMPLETED, failed, named_keys=tuple(sorted(keys))
    )

    if past.pinned_fingerprint:  # The ledger chose that pin, and the rerun's own first stage chooses again.
        past.options.ClearField("code_version")
    options = with_defaults(spec.options, past.options)
    overrides = bool(options.code_version) and (
        spec.force
        or (is_repair if spec.options.code_version else _is_still_exempt(state, workers, pipeline, past))
    )
    pacing = pacing_for(state, workers, pipeline, options, overrides_revocations=overrides)
    requirement = CodeRequirement(
        earlier.produced_by,
        earlier.produced_by_fingerprints,
        earlier.same_code,
        fixes=earlier.fixes,
        exempt_through=NOW if overrides else 0,
    )
    overrides_json = checked_overrides(
        merged_json(earlier.overrides_json, spec.params_json), pipeline.config.definition.params_json
    )
    return Plan(pipeline, selection, pacing, overrides_json, requirement, earlier.reason)


def _terms_of(pipeline: Pipeline, backfill_id: int) -> Inquiry[PastTerms]:
    if backfill_id in pipeline.backfills:
        raise InvalidState(
            f"backfill {backfill_id} has not ended. "
            f"Rerun its failures with `run-ledger backfill resume {backfill_id} --retry-failed`."
        )
    past: PastTerms | None = yield TermsOf(pipeline.first_name, backfill_id)
    if not past:
        raise UnknownBackfill(
            f"{pipeline.name} has no backfill {backfill_id}. See `run-ledger backfill list`."
        )
    return past


def _is_still_exempt(state: State, workers: Workers, pipeline: Pipeline, past: PastTerms) -> bool:
    """A pin that overrode the revocations of its day does not override a later one."""
    bad, pin = BadCode(state), past.options.code_version
    codes = {JobCode.of(pin), *workers.candidates(pipeline.name, pin)}
    return past.exempt_through > 0 and not any(
        bad.is_revoked(pipeline.name, code, past.exempt_through) for code in codes
    )
