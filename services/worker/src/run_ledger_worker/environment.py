"""A job's environment variables: what it is told, and what is kept from it."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from run_ledger_worker.run_context import RunContext

PREFIX = "RUN_LEDGER_"
OUTPUT = "RUN_LEDGER_OUTPUT"

# Jobs inherit only these RUN_LEDGER_ variables. Any other may be a secret, or may describe another run.
_SHARED = {"RUN_LEDGER_ADDRESS", "RUN_LEDGER_INSECURE", "RUN_LEDGER_TLS_CA"}


def inherited() -> dict[str, str]:
    """The worker's variables that a job may see."""
    return {name: value for name, value in os.environ.items() if not _is_private(name)}


@contextmanager
def secrets_hidden() -> Iterator[None]:
    """Hide the worker's private variables from users' code that runs in this process."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if _is_private(name)}
    try:
        yield
    finally:
        os.environ.update(hidden)


def run_variables(run: RunContext, output_path: str) -> dict[str, str]:
    """The variables that tell a job about its run."""
    start, end = map(datetime.isoformat, run.interval)
    return {
        "RUN_LEDGER_PIPELINE": run.pipeline,
        "RUN_LEDGER_RUN_ID": str(run.run_id),
        "RUN_LEDGER_RUN_TYPE": run.run_type,
        "RUN_LEDGER_ATTEMPT": str(run.attempt),
        "RUN_LEDGER_FENCE": str(run.fence),
        "RUN_LEDGER_CODE_VERSION": run.code_version,
        "RUN_LEDGER_DS": start[:10],
        "RUN_LEDGER_LOGICAL_DATE": start,
        "RUN_LEDGER_INTERVAL_START": start,
        "RUN_LEDGER_INTERVAL_END": end,
        OUTPUT: output_path,
        **({"RUN_LEDGER_KEY": run.key} if run.key else {}),
        **param_variables(run.params),
    }


def param_variables(params: dict[str, Any]) -> dict[str, str]:
    # Linux allows 128 KiB in a variable. Escaping accented letters could take the parameters over that.
    variables = {"RUN_LEDGER_PARAMS": json.dumps(params, ensure_ascii=False) if params else "{}"}
    for name, value in params.items():
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        variables[f"{PREFIX}PARAM_{re.sub('[^A-Z0-9]', '_', name.upper())}"] = text
    return variables


def encode(variables: dict[str, str]) -> dict[bytes, bytes]:
    return {os.fsencode(name): os.fsencode(value) for name, value in variables.items()}


def _is_private(name: str) -> bool:
    return name.startswith(PREFIX) and name not in _SHARED
