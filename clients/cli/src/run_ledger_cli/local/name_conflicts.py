"""Checks that the pipeline made for `run -- COMMAND` does not conflict with one that the ledger has."""

import re
from typing import Any

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.models import PartitionStatus
from run_ledger.v1.terms_pb2 import PipelineDefinition

_GENERATED_NAME = re.compile(r"(\w+)-[0-9a-f]{8}")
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


def check_not_an_edit(ledger: Client, name: str, arguments: dict[str, Any]) -> None:
    """A command that is edited halfway gets a new pipeline name, so it would rewrite the finished partitions."""
    names = [pipeline.name for pipeline in ledger.list_pipelines()] if (stem := _stem(name)) else []
    if name in names:
        return
    for other in (other for other in names if _stem(other) == stem):
        partitions = ledger.list_partitions(
            other, from_date=arguments["from_date"], to_date=arguments["to_date"]
        )
        statuses = {partition.status for partition in partitions}
        if PartitionStatus.SUCCEEDED in statuses and statuses - {
            PartitionStatus.SUCCEEDED,
            PartitionStatus.MISSING,
        }:
            raise errors.NotIdempotent(
                f"another command line of {stem} has done part of this range, and this one would start again.\n"
                f"Add --name {other} to carry on from it, or a new --name if this is a different job."
            )


def _stem(name: str) -> str | None:
    return found[1] if (found := _GENERATED_NAME.fullmatch(name)) else None
