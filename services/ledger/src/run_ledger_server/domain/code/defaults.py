"""Default parameters are part of a job's code, but a run has those of the definition that it was created under."""

from run_ledger_server.domain import limits
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import merged_json

_ANY_SIZE = 2 * limits.PARAMS_BYTES


def source_of_defaults(
    pipeline: Pipeline, params_json: str, overrides_json: str, in_file_json: str | None
) -> JobCode | None:
    """The other code from which a run's defaults came, if they are not those in the worker's file."""
    if in_file_json is None or in_file_json == params_json or not pipeline.file_defaults:
        return None
    if merged_json(in_file_json, overrides_json, largest=_ANY_SIZE) == params_json:
        return None
    for seen in reversed(pipeline.file_defaults):
        if merged_json(seen.params_json, overrides_json, largest=_ANY_SIZE) == params_json:
            return JobCode.of(seen.version, seen.fingerprint)
    return None
