"""What the worker sends a child process, to have it call a function."""

from typing import NamedTuple

from run_ledger_worker.pipeline_file.steps import Role
from run_ledger_worker.run_context import RunContext


class CallRequest(NamedTuple):
    keys: tuple[str, ...]
    """Where the function is in its pipeline's table."""
    role: Role
    run: RunContext
    variables: dict[str, str]
