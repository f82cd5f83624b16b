"""The hash chain, written from docs/reference/sql.md alone. It shares no code and no encoder with the ledger."""

from hashlib import sha256

ESCAPES = {'"': '\\"', "\\": "\\\\", "\b": "\\b", "\f": "\\f", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def chained(events):
    """The same events, numbered from 1, with the hashes that they would then have."""
    previous, sealed = bytes(32), []
    for position, event in enumerate(events, 1):
        numbers = [
            number.to_bytes(8, signed=True) for number in (position, event["time_us"], event["run_id"])
        ]
        labels = [
            _label(event[name]) for name in ("type", "pipeline", "actor", "request_id", "request_digest")
        ]
        parts = [previous, *numbers, f"[{','.join(labels)}]".encode("ascii"), event["payload"]]
        previous = sha256(b"".join(parts)).digest()
        sealed.append({**event, "position": position, "hash": previous})
    return sealed


def _label(text):
    return "null" if text is None else f'"{"".join(map(_character, text))}"'


def _character(character):
    if character in ESCAPES or " " <= character <= "~":
        return ESCAPES.get(character, character)
    return "".join(f"\\u{unit}" for unit in character.encode("utf-16-be").hex(" ", 2).split())
