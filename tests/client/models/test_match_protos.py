"""A field that is added to a proto must also reach the client's models, with the right type."""

import dataclasses
from datetime import datetime, timedelta
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest

from run_ledger import models
from run_ledger.transport.decoding import decode_events, find_field
from run_ledger.transport.time_fields import time_type
from run_ledger.v1 import events_pb2, ledger_pb2, records_pb2, terms_pb2

# Only events, workers and the loader of pipeline files have these.
NEVER_RETURNED = {"Code", "Coverage", "ExclusionPeriod", "Exclusions", "KeySpans", "PipelineSource", "Span"}
MODELS = {
    **{
        message: getattr(models, name, None)
        for module in (records_pb2, terms_pb2)
        for name, message in module.DESCRIPTOR.message_types_by_name.items()
        if name not in NEVER_RETURNED
    },
    events_pb2.ExternalRun.DESCRIPTOR: models.ExternalRun,
    ledger_pb2.AddKeysResponse.DESCRIPTOR: models.AddedKeys,
    ledger_pb2.BackfillSpec.DESCRIPTOR: models.BackfillSpec,
    ledger_pb2.CountPartitionsResponse.DESCRIPTOR: models.PartitionCounts,
    ledger_pb2.GetCallerResponse.DESCRIPTOR: models.Caller,
    ledger_pb2.GetRunLogsResponse.DESCRIPTOR: models.RunLogs,
    ledger_pb2.ReportRunsResponse.DESCRIPTOR: models.Report,
    ledger_pb2.RevokeCodeVersionResponse.DESCRIPTOR: models.RevocationEffect,
}
LEFT_OUT = {
    "BackfillSpec": {"options"},  # The model inherits them.
    "ExternalRun": {"correction"},  # Only the ledger sets it.
    "Partition": {"basic_status"},  # It is for clients of release 0.1.0.
    "PipelineDefinition": {"exclusions"},  # Only events have it.
}


def sources(message, model):
    """The proto field and the type hint of each field of the model."""
    for name, hint in get_type_hints(model, include_extras=True).items():
        if hint is dataclasses.KW_ONLY or (model is models.BackfillSpec and name in models.BACKFILL_OPTIONS):
            continue
        hint, path = get_args(hint) if get_origin(hint) is Annotated else (hint, name)
        yield find_field(message, path.partition(".")[0]), hint


@pytest.mark.parametrize("message", MODELS, ids=lambda message: message.name)
def test_a_model_has_every_field_of_its_message(message):
    assert MODELS[message], f"run_ledger.models has no {message.name}"
    covered = {field.name for field, _ in sources(message, MODELS[message])}
    assert set(message.fields_by_name) - covered == LEFT_OUT.get(message.name, set())


def test_every_microsecond_field_is_a_time_or_a_duration_as_its_model_says():
    for module in (events_pb2, ledger_pb2, records_pb2, terms_pb2):
        for message in module.DESCRIPTOR.message_types_by_name.values():
            hints = dict(sources(message, MODELS[message])) if MODELS.get(message) else {}
            for field in (field for field in message.fields if field.name.endswith("_us")):
                expected = hints.get(field, datetime | timedelta)
                assert time_type(field.name) in (expected, *get_args(expected)), field.full_name


def test_a_microsecond_field_that_is_not_listed_is_never_taken_for_a_date():
    with pytest.raises(LookupError, match="queue_wait_us"):
        time_type("queue_wait_us")


def test_an_events_duration_is_a_timedelta():
    [event] = decode_events([events_pb2.Event(attempt_started={"lease_timeout_us": 5_000_000})])
    assert event.details["lease_timeout"] == timedelta(seconds=5)
