"""Turns what a function returned or raised into a result. Child processes import this too."""

import hashlib
import json
import traceback
from collections.abc import Mapping
from typing import NamedTuple

from run_ledger_worker.pipeline_file.steps import Role


class FunctionResult(NamedTuple):
    error: str = ""
    """Empty on success."""
    output_json: str = ""
    log: str = ""
    """Text to add to the job's log, such as a traceback."""


RETURNED_NOTHING = FunctionResult()
RETURNED_FALSE = FunctionResult("returned a false value")
_MAY_RETURN_NOTHING = (Role.JOB, Role.CHECK)


def returned(value: object, role: Role) -> FunctionResult:
    if value is None and role in _MAY_RETURN_NOTHING:
        return RETURNED_NOTHING
    try:
        if role is Role.CHECK or role is Role.WAIT:
            return FunctionResult() if value else RETURNED_FALSE
        if role is Role.DIGEST:
            return _digest(value)
    except Exception as error:
        return raised(error)
    try:
        return (
            FunctionResult(output_json=json.dumps(dict(value), default=str))
            if isinstance(value, Mapping)
            else FunctionResult()
        )
    except Exception as error:
        return FunctionResult(
            log=f"run-ledger: the returned output is left out, as it is not JSON: {error}\n"
        )


def raised(error: BaseException) -> FunctionResult:
    if isinstance(error, SystemExit) and (error.code is None or isinstance(error.code, int)):
        return FunctionResult(f"exit code {error.code}" if error.code else "")
    # The first frame is the worker's own.
    frames = error.__traceback__ and error.__traceback__.tb_next
    return FunctionResult(
        type(error).__name__[:100], log="".join(traceback.format_exception(type(error), error, frames))
    )


def _digest(value: object) -> FunctionResult:
    if value is None:
        return FunctionResult("returned nothing")
    data = (
        value
        if isinstance(value, bytes)
        else json.dumps(value, sort_keys=True, default=_stable_json).encode()
    )
    return FunctionResult(output_json=json.dumps({"digest": hashlib.sha256(data).hexdigest()}))


def _stable_json(value: object) -> object:
    # A digest must be the same for the same data. So sets are sorted, and `str` is used only where it is
    # complete: an object's text may include its address, and a data frame's leaves out rows.
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    if isinstance(value, bytes) or type(value).__module__.partition(".")[0] in _MODULES_WITH_COMPLETE_STR:
        return str(value)
    raise TypeError(f"a digest cannot be taken of a {type(value).__name__}. Return lists, texts and numbers")


_MODULES_WITH_COMPLETE_STR = ("datetime", "decimal", "uuid", "pendulum")
