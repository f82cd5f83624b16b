"""A ledger passes over the fields that it does not know, so that of release 0.1.0 would ignore keys or a pool."""

from run_ledger.v1.terms_pb2 import PipelineDefinition

UPGRADE_MARK = "[upgrade the ledger to apply this definition] "
"""Put before a schedule. That ledger refuses it and quotes it; a newer one takes it off."""

_LAST_FIELD_OF_FIRST_RELEASE = PipelineDefinition.BACKFILL_FIELD_NUMBER


def marked(definition: PipelineDefinition) -> PipelineDefinition:
    is_newer = any(field.number > _LAST_FIELD_OF_FIRST_RELEASE for field, _ in definition.ListFields())
    if not is_newer or definition.schedule.startswith(UPGRADE_MARK):
        return definition
    copy = PipelineDefinition()
    copy.CopyFrom(definition)
    copy.schedule = UPGRADE_MARK + definition.schedule
    return copy
