"""Keeps a command line from being confused with what the ledger already holds."""

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.v1.terms_pb2 import PipelineDefinition

_SET_BY_OPTIONS = {"schedule", "timezone", "idempotent", "max_active_runs", "reads_only_ds"}


def check_name_is_free(ledger: Client, definition: PipelineDefinition) -> None:
    """Recording a command line over a file's pipeline would drop its guards, catchup and dependencies."""
    name = definition.name
    try:
        known = ledger.get_pipeline(name)
    except errors.UnknownPipeline:
        return
    [change] = ledger.apply_pipelines([definition], keep_existing=True, backfill_only=True, dry_run=True)
    keys = {difference.partition(":")[0] for difference in change.differences}
    if known.scheduled or keys - _SET_BY_OPTIONS:
        raise errors.InvalidState(
            f"{name} is already a pipeline with settings of its own, which a command line would replace.\n"
            f"Use `run-ledger run FILE {name}`, or another --name."
        )
