"""What a Python function's return or exception means, in the worker and in its children alike."""

import hashlib
import json
import traceback
from collections.abc import Mapping
from typing import NamedTuple

CHECK = "check"
DIGEST = "digest"


class Reply(NamedTuple):
    """`error` is empty on success. `report` is JSON, and `log` belongs at the end of the job's output."""

    error: str = ""
    report: str = ""
    log: str = ""


def returned(value: object, role: str) -> Reply:
    """`role` is CHECK, DIGEST, or anything else for a part of the job."""
    try:
        if role == CHECK:
            return Reply() if value is None or value else Reply("returned a false value")
        if role == DIGEST:
            return _digest(value)
    except Exception as error:
        return raised(error)
    try:
        return Reply(report=json.dumps(dict(value), default=str)) if isinstance(value, Mapping) else Reply()
    except Exception as error:
        return Reply(log=f"run-ledger: the returned output is left out, as it is not JSON: {error}\n")


def raised(error: BaseException) -> Reply:
    if isinstance(error, SystemExit) and (error.code is None or isinstance(error.code, int)):
        return Reply(f"exit code {error.code}" if error.code else "")
    # The first frame is the worker's own.
    frames = error.__traceback__ and error.__traceback__.tb_next
    return Reply(
        type(error).__name__[:100], log="".join(traceback.format_exception(type(error), error, frames))
    )


def _digest(value: object) -> Reply:
    if value is None:
        return Reply("returned nothing")
    data = value if isinstance(value, bytes) else json.dumps(value, sort_keys=True, default=_plain).encode()
    return Reply(report=json.dumps({DIGEST: hashlib.sha256(data).hexdigest()}))


def _plain(value: object) -> object:
    # A set's order and an object's address differ between processes, and a table's text leaves out rows.
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    if isinstance(value, bytes) or type(value).__module__.partition(".")[0] in _PRINTED_WHOLE:
        return str(value)
    raise TypeError(f"a digest cannot be taken of a {type(value).__name__}. Return lists, texts and numbers")


_PRINTED_WHOLE = ("datetime", "decimal", "uuid", "pendulum")
