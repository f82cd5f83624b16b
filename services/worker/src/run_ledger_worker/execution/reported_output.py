"""What a job reports: the JSON in its OUTPUT file, or the mapping that its function returns."""

import hashlib
import json
import os
from collections.abc import Mapping
from typing import Any

from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_worker.execution.attempt import SUCCESS, Attempt, Result
from run_ledger_worker.execution.function_results import RETURNED_NOTHING, FunctionResult

OUTPUT_BYTES = 16 << 10
_FILE_BYTES = 1 << 20
_DIGEST_CHARACTERS = 256


def take_output_file(path: str) -> bytes:
    if not os.access(path, os.F_OK):  # Most jobs write none, and this is far quicker than failing to open it.
        return b""
    try:
        with open(path, "rb") as file:
            os.unlink(path)
            return file.read(_FILE_BYTES)
    except OSError:
        return b""


def from_function(attempt: Attempt, result: FunctionResult, output_file: bytes = b"") -> Result:
    """The result of a function's step. What it returned takes precedence over its output file."""
    if result == RETURNED_NOTHING and not output_file:
        return SUCCESS
    if result.log:
        attempt.write(result.log.encode(errors="replace"))
    if result.error:
        return attempt.failure(result.error)
    return success(attempt, result.output_json or output_file)


def success(attempt: Attempt, output_json: str | bytes) -> Result:
    """The result of a step that succeeded. Its data is written, so bad output does not fail it."""
    if not output_json.strip():
        return SUCCESS
    try:
        output = json.loads(output_json, parse_constant=str, parse_float=_finite)
        if not isinstance(output, dict):
            raise ValueError(f"it is a {type(output).__name__}")
    except (ValueError, RecursionError) as error:
        attempt.note(f"the reported output is left out, as it is not a JSON object of up to 16 KiB: {error}")
        return SUCCESS
    return Result(OUTCOME_SUCCEEDED, "", _within_limit(attempt, output), _digest(output.get("digest")))


def combine_tasks(attempt: Attempt, tasks: Mapping[str, Result]) -> Result:
    """The success of a job made of tasks: their outputs by name, and a digest of their digests."""
    outputs = {name: json.loads(task.output_json) for name, task in tasks.items() if task.output_json}
    digests = {name: task.digest for name, task in tasks.items() if task.digest}
    digest = _digest(digests if len(digests) > 1 else next(iter(digests.values()), None))
    return Result(OUTCOME_SUCCEEDED, "", _within_limit(attempt, outputs), digest)


def _within_limit(attempt: Attempt, output: dict[str, Any]) -> str:
    text = json.dumps(output, ensure_ascii=False).encode(errors="replace") if output else b""
    if len(text) > OUTPUT_BYTES:
        attempt.note(f"the reported output is left out, as its {len(text):,} bytes are more than 16 KiB")
        return ""
    return text.decode()


def _digest(value: object) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, sort_keys=True)
    fits = len(text) <= _DIGEST_CHARACTERS and text.isascii() and text.isprintable()
    return text if fits else hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def _finite(text: str) -> float | str:
    return text if abs(number := float(text)) == float("inf") else number
