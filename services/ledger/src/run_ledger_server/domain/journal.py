"""The one way that anything changes: record an event, which applies it and queues it for the log."""

from collections.abc import Iterable

from google.protobuf.message import DecodeError, Message

from run_ledger.errors import CorruptLog
from run_ledger_server.domain.apply import APPLY, EVENT_TYPES
from run_ledger_server.domain.hash_chain import GENESIS, EventRow, hash_event, pack_labels
from run_ledger_server.domain.state.ledger import State

LEDGER = "ledger"
"""The actor of the ledger's own decisions."""

Request = tuple[str, str] | tuple[None, None]
"""A request's id and the digest of what it asked."""

NO_REQUEST = (None, None)

_WRITERS = {kind: (name, kind.SerializeToString, APPLY[kind]) for name, kind in EVENT_TYPES.items()}
_READERS = {name: (kind.FromString, APPLY[kind]) for name, kind in EVENT_TYPES.items()}


class Journal:
    def __init__(self, state: State, last_hash: bytes = GENESIS) -> None:
        self.state = state
        self.uncommitted: list[EventRow] = []
        self._last_hash = last_hash

        # The circumstances of what is being decided.
        self.now_us = state.time_us
        self.monotonic_us = 0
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
        time_us, payload = state.time_us, serialize(event)
        labels = pack_labels(name, pipeline, actor, request_id, digest)
        self._last_hash = own_hash = hash_event(self._last_hash, position, time_us, run_id, labels, payload)
        self.uncommitted.append(
            EventRow(position, time_us, run_id, name, pipeline, actor, request_id, digest, payload, own_hash)
        )
        apply(state, event)

    def record_as_ledger(self, event: Message, pipeline: str) -> None:
        """Record a decision of the ledger's, whoever's request led to it."""
        actor, self.actor = self.actor, LEDGER
        self.record(event, pipeline)
        self.actor = actor

    def take_uncommitted(self) -> list[EventRow]:
        rows, self.uncommitted = self.uncommitted, []
        return rows


def decode(position: int, type_name: str, payload: bytes) -> Message:
    if type_name not in EVENT_TYPES:
        raise CorruptLog(
            f"event {position} has the unknown type {type_name!r}. A newer run-ledger may read it."
        )
    try:
        return EVENT_TYPES[type_name].FromString(payload)
    except DecodeError:
        raise CorruptLog(f"event {position} cannot be decoded. Run `run-ledger db verify`.") from None


def replay(state: State, rows: Iterable[EventRow]) -> None:
    """Apply events that are already in the log."""
    for row in rows:
        position, type_name, payload = row.position, row.type, row.payload
        if position != state.position + 1:
            raise CorruptLog(f"event {state.position + 1} is missing from the log. Restore it from a backup.")
        state.position, state.time_us, state.actor = position, row.time_us, row.actor
        try:
            parse, apply = _READERS[type_name]
            apply(state, parse(payload))
        except Exception as error:
            decode(position, type_name, payload)  # This raises a clearer error if the bytes are at fault.
            raise CorruptLog(
                f"event {position} ({type_name}) does not follow from those before it. "
                "Restore the log from a backup."
            ) from error
    state.clear_pending()
