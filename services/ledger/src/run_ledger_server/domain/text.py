"""Names, free text and parameters, as users send them."""

import json
import re
from typing import Any

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger_server.domain import limits

_NAME = re.compile(r"\w[\w.-]*")
_LONGEST_ESCAPE = len(r"\u00e9")


def quoted(text: str) -> str:
    """Users' text inside an error: short, and with no control character."""
    return repr(text if len(text) <= 80 else text[:80] + "…")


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


def merged_json(
    base: str, overrides: str = "", *, what: str = "the parameters", largest: int = limits.PARAMS_BYTES
) -> str:
    """Two JSON objects as one. Empty text is the empty object.

    `base` may come from the log, which must always open, so only `overrides` is checked for NUL.
    """
    merged: dict[str, Any] = {}
    try:
        for text in filter(None, (base, overrides)):
            parsed = json.loads(checked_text(text, what, largest * _LONGEST_ESCAPE))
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
    check_fit_for_environment(overrides)
    return encoded


def checked_overrides(overrides_json: str, defaults_json: str) -> str:
    """Overrides must be within the limits once they are merged with the defaults, too."""
    merged_json(defaults_json, overrides_json)
    return overrides_json


def check_fit_for_environment(params_json: str, what: str = "the parameter") -> None:
    """Each parameter reaches its job as an environment variable."""
    for name, value in json.loads(params_json or "{}").items():
        if isinstance(value, str) and "\0" in value:
            raise InvalidRequest(
                f"{what} {quoted(name)} holds a NUL character, which a job's environment cannot."
            )


def overrides_in(params_json: str, defaults_json: str) -> str:
    """The parameters that differ from the defaults, for an event that does not say which were given."""
    if params_json == defaults_json:
        return ""
    params, defaults = json.loads(params_json or "{}"), json.loads(defaults_json or "{}")
    changed = {name: value for name, value in params.items() if (name, value) not in defaults.items()}
    return json.dumps(changed, ensure_ascii=False, sort_keys=True) if changed else ""
