"""A try of `wait_for`. It runs like an attempt, and its output goes to the ledger with its result."""

import threading

from run_ledger.v1.worker_pb2 import Assignment, TryResult
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.job_logs.backlog import LogBacklog
from run_ledger_worker.masking import Masker, Secrets
from run_ledger_worker.run_context import GrantInfo

_OUTPUT_BYTES = 4 << 10


class Try(Attempt):
    def __init__(
        self, assignment: Assignment, grant: GrantInfo, renewed_at: float, secrets: Secrets, logs: LogBacklog
    ) -> None:
        super().__init__(assignment, grant, renewed_at, secrets, logs)
        self._masker = Masker(secrets)
        self._output = b""
        self._lock = threading.RLock()

    def write(self, output: bytes, task: str | None = None) -> None:
        with self._lock:
            self._output = (self._output + self._masker.mask(output))[-_OUTPUT_BYTES:]

    def report(self, result: Result) -> TryResult:
        with self._lock:
            output = (self._output + self._masker.rest())[-_OUTPUT_BYTES:]
        return TryResult(
            fence=self.fence,
            run_id=self.assignment.run_id,
            outcome=result.outcome,
            error=result.error,
            output=output,
        )
