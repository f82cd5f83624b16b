"""On what terms a repair may rerun each of its pipelines."""

import shlex

from run_ledger.errors import InvalidState, LedgerError
from run_ledger.v1.ledger_pb2 import BackfillSpec
from run_ledger.v1.terms_pb2 import BackfillOptions, RepairSpec
from run_ledger_server.domain.backfills.eligibility import CodeRequirement, pacing_for
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.defaults import source_of_defaults
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.config.pacing import Pacing
from run_ledger_server.domain.questions import NOW
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.workers import Workers


def backfill_spec(spec: RepairSpec, pipeline: Pipeline) -> BackfillSpec:
    """The requester's flags and options reach only the named pipelines."""
    if pipeline.name not in spec.pipelines:
        return BackfillSpec(reason=spec.reason, options=BackfillOptions())
    return BackfillSpec(
        reason=spec.reason, options=spec.options, force=spec.force, allow_side_effects=spec.allow_side_effects
    )


def pacing(state: State, workers: Workers, spec: RepairSpec, pipeline: Pipeline) -> Pacing:
    options = backfill_spec(spec, pipeline).options
    return pacing_for(state, workers, pipeline, options, overrides_revocations=bool(options.code_version))


def requirement(spec: RepairSpec, pipeline: Pipeline) -> CodeRequirement:
    if pipeline.name not in spec.pipelines:
        return CodeRequirement(is_repair=True)
    return CodeRequirement(
        is_repair=True, fixes=spec.fixed, exempt_through=NOW if spec.options.code_version else 0
    )


def connected_code(bad: BadCode, workers: Workers, spec: RepairSpec, pipeline: Pipeline) -> set[JobCode]:
    """The code that may run the pipeline's repair now."""
    pin, wanted = backfill_spec(spec, pipeline).options.code_version, requirement(spec, pipeline)
    offered = (code for code in workers.candidates(pipeline.name) if pin in ("", code.version))
    return {code for code in offered if not wanted.objection(bad, pipeline.name, code)}


def refusal(
    bad: BadCode, workers: Workers, spec: RepairSpec, pipeline: Pipeline, partitions: int
) -> LedgerError | None:
    """What the guards say to rerunning so many of its partitions."""
    flags = backfill_spec(spec, pipeline)
    try:
        guards.check_side_effects(pipeline, flags.allow_side_effects)
        guards.check_rerun(pipeline, partitions, connected_code(bad, workers, spec, pipeline), flags.force)
        pacing(bad.state, workers, spec, pipeline)
        _check_defaults(bad, pipeline)
    except LedgerError as error:
        return error
    return None


def _check_defaults(bad: BadCode, pipeline: Pipeline) -> None:
    in_file_json = pipeline.file_defaults[-1].params_json if pipeline.file_defaults else None
    code = source_of_defaults(pipeline, pipeline.config.definition.params_json, "", in_file_json)
    if code and bad.is_revoked(pipeline.name, code):
        raise InvalidState(
            f"the ledger has the default parameters of {pipeline.name} from {short(code.version)}, which is bad. "
            "Run `run-ledger pipelines apply` on the fixed file first."
        )


def why_left_out(
    bad: BadCode, workers: Workers, spec: RepairSpec, pipeline: Pipeline, partitions: int
) -> str | None:
    """With the way to mend it."""
    definition, name = pipeline.config.definition, shlex.quote(pipeline.name)
    if runs_elsewhere(workers, pipeline):
        return (
            "Another system runs it. Rerun these partitions there, and import or report those runs; "
            f"or say that they are mended with `run-ledger partitions mark {name}`. If that system is Airflow or "
            "Dagster, you can start `run-ledger worker --airflow URL` or `--dagster URL` instead, and repair again."
        )
    if pipeline.retired and not workers.candidates(pipeline.name):
        return f"It is retired. Apply it again, or accept its data with `run-ledger partitions mark {name}`."
    if not (error := refusal(bad, workers, spec, pipeline, partitions)):
        return None
    flags = " --force" * (not guards.may_rerun(pipeline, connected_code(bad, workers, spec, pipeline)))
    flags += " --allow-side-effects" * bool(definition.side_effects)
    return f"{str(error).splitlines()[0]} To repair it regardless: `run-ledger repair {name}{flags}`."


def runs_elsewhere(workers: Workers, pipeline: Pipeline) -> bool:
    return pipeline.config.definition.external and not workers.candidates(pipeline.name)
