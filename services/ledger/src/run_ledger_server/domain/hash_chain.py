"""An event as the log stores it, and the hash that ties it to the one before. docs/reference/sql.md has the format."""

import json
import struct
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

GENESIS = bytes(32)
"""What the first event has in place of a previous hash."""

_pack_head = struct.Struct(">32sqqq").pack


@dataclass(slots=True)
class EventRow:
    position: int
    time_us: int
    run_id: int
    type: str
    pipeline: str
    actor: str
    request_id: str | None
    request_digest: str | None
    payload: bytes
    hash: bytes


def hash_event(
    previous_hash: bytes, position: int, time_us: int, run_id: int, labels: bytes, payload: bytes
) -> bytes:
    return sha256(_pack_head(previous_hash, position, time_us, run_id) + labels + payload).digest()


@lru_cache(maxsize=1_024)
def pack_labels(
    type_name: str, pipeline: str, actor: str, request_id: str | None, request_digest: str | None
) -> bytes:
    return json.dumps(
        (type_name, pipeline, actor, request_id, request_digest), separators=(",", ":")
    ).encode()


def follows(row: EventRow, previous_hash: bytes) -> bool:
    """Whether a stored row has the hash of its own fields and of the event before."""
    try:
        labels = pack_labels(row.type, row.pipeline, row.actor, row.request_id, row.request_digest)
        return row.hash == hash_event(
            previous_hash, row.position, row.time_us, row.run_id, labels, row.payload
        )
    except (TypeError, struct.error):  # SQLite lets a column hold any type.
        return False
