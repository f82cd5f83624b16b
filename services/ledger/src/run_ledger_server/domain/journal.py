"""The one way that anything changes: record an event, which applies it and queues it for the log."""

from collections.abc import Iterable, Sequence
from typing import Any

from google.protobuf.message import DecodeError, Message

from run_ledger.errors import CorruptLog
from run_ledger_server.domain.apply import EVENT_TYPES, HANDLERS
from run_ledger_server.domain.state.ledger import State

LEDGER = "ledger"
"""The actor of the ledger's own decisions."""

Entry = tuple[int, int, int, str, str, str, str | None, str | None, bytes]
"""Position, time, run id, type, pipeline, actor, request id, request digest and payload."""

Request = tuple[str, str] | tuple[None, None]
"""A request's id and the digest of what it asked."""

NO_REQUEST = (None, None)

# A message is slow to find its own methods.
_WRITERS = {kind: (name, kind.SerializeToString, HANDLERS[name]) for name, kind in EVENT_TYPES.items()}
_READERS = {name: (kind.FromString, HANDLERS[name]) for name, kind in EVENT_TYPES.items()}


class Journal:
    def __init__(self, state: State) -> None:
        self.state = state
        self.entries: list[Entry] = []
        self.now_us = state.time_us
        self.actor = LEDGER
        self.request: Request = NO_REQUEST

    def record(self, event: Message, pipeline: str = "", run_id: int = 0) -> None:
        state = self.state
        name, serialize, apply = _WRITERS[type(event)]
        state.position = position = state.position + 1
        if self.now_us > state.time_us:
            state.time_us = self.now_us
        state.actor = actor = self.actor
        request_id, digest = self.request
        self.request = NO_REQUEST
        self.entries.append(
            (position, state.time_us, run_id, name, pipeline, actor, request_id, digest, serialize(event))
        )
        apply(state, event)

    def record_as_ledger(self, event: Message, pipeline: str) -> None:
        """Record a decision of the ledger's, whoever's request led to it."""
        actor, self.actor = self.actor, LEDGER
        self.record(event, pipeline)
        self.actor = actor

    def take_entries(self) -> list[Entry]:
        entries, self.entries = self.entries, []
        return entries


def decode(position: int, type_name: str, payload: bytes) -> Message:
    if type_name not in EVENT_TYPES:
        raise CorruptLog(
            f"event {position} has the unknown type {type_name!r}. A newer run-ledger may read it."
        )
    try:
        return EVENT_TYPES[type_name].FromString(payload)
    except DecodeError:
        raise CorruptLog(f"event {position} cannot be decoded. Run `run-ledger db verify`.") from None


def replay(state: State, rows: Iterable[Sequence[Any]]) -> None:
    """Apply events that are already in the log: entries, each with its hash."""
    for position, time_us, _, type_name, _, actor, _, _, payload, _ in rows:
        if position != state.position + 1:
            raise CorruptLog(f"event {state.position + 1} is missing from the log. Restore it from a backup.")
        state.position, state.time_us, state.actor = position, time_us, actor
        try:
            parse, apply = _READERS[type_name]
            apply(state, parse(payload))
        except Exception as error:
            decode(position, type_name, payload)  # It says more, if the fault is there.
            raise CorruptLog(
                f"event {position} ({type_name}) does not follow from those before it. "
                "Restore the log from a backup."
            ) from error
    state.clear_pending()
