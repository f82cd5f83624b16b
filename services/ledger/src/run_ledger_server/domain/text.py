"""Names, free text and parameters, as users send them."""

import difflib
import json
import re
from collections.abc import Iterable
from typing import Any
from unicodedata import normalize

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger_server.domain import limits

_NAME = re.compile(r"\w[\w.-]*")


def quoted(text: str) -> str:
    """Users' text inside an error: short, and with no control character."""
    return repr(text if len(text) <= 80 else text[:80] + "…")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(typed: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(normalize("NFKC", typed[: limits.NAME_LENGTH]), known, n=1)
    return f" Did you mean {close[0]}?" if close else ""


def checked_name(name: str, what: str) -> str:
    if not _NAME.fullmatch(checked_text(name, what, limits.NAME_LENGTH)):
        raise InvalidRequest(f"{what} {quoted(name)} must be letters, digits, '_', '.' and '-'.")
    return name


def checked_text(text: str, what: str, longest: int = limits.TEXT_LENGTH) -> str:
    if len(text) > longest:
        raise LimitExceeded(f"{what} has {len(text):,} characters; the limit is {longest:,}.")
    if "\0" in text:
        raise InvalidRequest(f"{what} holds a NUL character.")
    return text


def clipped(text: str, longest: int = limits.TEXT_LENGTH) -> str:
    """Text that is recorded whatever it holds, because refusing it would lose a result."""
    return text[:longest].replace("\0", "\ufffd")


def merged_json(*objects: str, what: str = "the parameters", largest: int = limits.PARAMS_BYTES) -> str:
    """JSON objects as one, later keys over earlier ones. Empty text is the empty object."""
    merged: dict[str, Any] = {}
    try:
        for text in filter(None, objects):
            parsed = json.loads(checked_text(text, what, largest))
            if not isinstance(parsed, dict):
                raise ValueError(f"found {quoted(text)}")
            merged |= parsed
        if not merged:
            return ""
        encoded = json.dumps(merged, allow_nan=False, ensure_ascii=False, sort_keys=True)
        size = len(encoded.encode())
    except (ValueError, RecursionError) as error:
        raise InvalidRequest(f"{what} must be a JSON object: {error}.") from None
    if size > largest:
        raise LimitExceeded(f"{what} take {size:,} bytes; the limit is {largest:,}.")
    return encoded
