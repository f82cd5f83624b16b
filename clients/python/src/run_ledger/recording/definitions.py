"""The pipeline that a report creates when the ledger does not know it."""

from run_ledger.models import Duration, PipelineDefinition


def offered_definition(
    name: str, schedule: Duration, timezone: str | None, *, keyed: bool
) -> PipelineDefinition:
    """The schedule `none` gives it no dates. A keyed one takes its keys from its reports."""
    return PipelineDefinition(name, None if schedule == "none" else schedule, timezone, dynamic_keys=keyed)
