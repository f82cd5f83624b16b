"""A ledger passes over the fields that it does not know, so one that predates exclusions would run on those days."""

from run_ledger.v1.terms_pb2 import PipelineDefinition

EXCLUSIONS_MARK = "[upgrade the ledger for exclude and holidays] "
"""Put before a schedule. An older ledger refuses it and quotes it; a newer one takes it off."""


def marked(definition: PipelineDefinition) -> PipelineDefinition:
    if not (definition.exclude or definition.holidays) or definition.schedule.startswith(EXCLUSIONS_MARK):
        return definition
    copy = PipelineDefinition()
    copy.CopyFrom(definition)
    copy.schedule = EXCLUSIONS_MARK + definition.schedule
    return copy
