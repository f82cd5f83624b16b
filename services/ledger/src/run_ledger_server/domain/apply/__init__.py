"""What each event does to the state. Live decisions, recovery and rebuild all come through here."""

from collections.abc import Callable
from typing import Any

from google.protobuf.message import Message

from run_ledger.v1 import events_pb2
from run_ledger_server.domain.apply import backfills, code_versions, pipelines, runs
from run_ledger_server.domain.state.ledger import State

Handler = Callable[[State, Any], None]

EVENT_TYPES: dict[str, type[Message]] = {
    field.name: getattr(events_pb2, field.message_type.name)
    for field in events_pb2.Event.DESCRIPTOR.oneofs_by_name["fact"].fields
    if field.message_type
}

_functions = vars(backfills) | vars(pipelines) | vars(code_versions) | vars(runs)

HANDLERS: dict[str, Handler] = {name: _functions[name] for name in EVENT_TYPES}
"""The function that has each event's type name. An event without one fails here, at import."""
