"""Turns the ledger's grants into running attempts, and their results into messages."""

import json
import os
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from time import monotonic

import structlog

from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED, CodeVersion, Outcome, RunType
from run_ledger.v1.worker_pb2 import AttemptResult, Grant, ResultDetails, TaskResult, WorkRequest
from run_ledger_worker import environment
from run_ledger_worker.execution.attempt import RELEASED, SUCCESS, Attempt, Result
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.execution.runner import AttemptRunner, RunnerCallbacks
from run_ledger_worker.execution.wait_try import Try
from run_ledger_worker.job_logs.backlog import LogBacklog
from run_ledger_worker.masking import Secrets
from run_ledger_worker.protocol.leases import Leases
from run_ledger_worker.protocol.outbox import Outbox
from run_ledger_worker.run_context import GrantInfo
from run_ledger_worker.versioning.release import Release, ReleaseSource

# Fractions of a lease. An attempt that arrives with more of its lease gone waits for a renewal to start.
_FRESH_ON_ARRIVAL = 0.2
_FRESH_AFTER_RENEWAL = 0.4

_RUN_TYPES = {number: name.removeprefix("RUN_TYPE_").lower() for name, number in RunType.items()}

log = structlog.get_logger()


class ActiveAttempts:
    """The attempts that were granted to this worker and have not ended. They outlast any one stream."""

    def __init__(
        self,
        code: ReleaseSource,
        outbox: Outbox,
        on_crash: Callable[[Exception], None],
        *,
        own_checkouts: bool,
    ) -> None:
        self.leases = Leases(on_heartbeat_due=outbox.ready.set, on_tick=self._on_tick)
        self.watchdog = Watchdog()
        self.logs = LogBacklog()
        self._code = code
        self._outbox = outbox
        self.runner = AttemptRunner(
            code,
            self.watchdog,
            RunnerCallbacks(
                on_result=self._send_result,
                on_task_result=self._send_task_result,
                on_lease_too_old=self._await_renewal,
                on_not_runnable=self._on_not_runnable,
                on_crash=on_crash,
            ),
            own_checkouts=own_checkouts,
        )
        self._variables = dict(os.environ)
        # Searching the environment is slow, so it is not repeated for each set of parameters.
        self._own_secrets = lru_cache(maxsize=256)(partial(Secrets, self._variables))
        self._secrets = lru_cache(maxsize=256)(self._find_secrets)
        self._awaiting_renewal: list[Attempt] = []
        code.listeners.append(self._learn_secrets)

    def accept(self, grant: Grant, heard_us: int, kind: type[Attempt] = Attempt) -> None:
        """Start a grant's attempts, or its tries. Their leases count from `heard_us`."""
        info = GrantInfo(
            pipeline=grant.pipeline,
            timezone=grant.timezone,
            code_version=grant.code_version,
            run_type=_RUN_TYPES.get(grant.run_type, ""),
            params_json=grant.params_json,
            lease_s=grant.lease_timeout_us / 1e6,
            timeout_s=grant.timeout_us / 1e6,
            granted_at_us=grant.granted_at_us,
            heard_us=heard_us,
            remote=grant.remote,
            adopt=grant.adopt,
            elapsed_s=grant.elapsed_us / 1e6,
        )
        pipeline = self._code.release.file.pipelines.get(grant.pipeline)
        secrets = self._secrets(pipeline.secrets if pipeline else (), grant.params_json)
        renewed_at = heard_us / 1e6
        attempts = [
            kind(assignment, info, renewed_at, secrets, self.logs) for assignment in grant.assignments
        ]
        if info.adopt:  # A release that reached the ledger twice gives an attempt back twice.
            attempts = [attempt for attempt in attempts if attempt.fence not in self.leases.attempts]
        self.leases.add(attempts, info.lease_s)
        is_fresh = monotonic() < renewed_at + info.lease_s * _FRESH_ON_ARRIVAL
        start = self.runner.start if is_fresh else self._await_renewal
        for attempt in attempts:
            start(attempt)

    def hand_back(self, fence: int, granted_at_us: int) -> None:
        """Return an attempt that has not started, so that the ledger can grant its run again."""
        self.leases.attempts.pop(fence, None)
        self._outbox.send_end(fence, granted_at_us, WorkRequest(returned=[fence]))

    def confirm_heartbeats(self, heard_us: int) -> None:
        if self.leases.confirm_heartbeats(heard_us):
            self.watchdog.extend_deadlines()
            self._start_renewed()

    def stop(self, fence: int) -> None:
        if attempt := self.leases.attempts.get(fence):
            attempt.kill(OUTCOME_STOPPED)

    def let_go(self, fences: Iterable[int]) -> None:
        """Leave to another worker those of these attempts whose remote work has not ended."""
        for fence in fences:
            if (attempt := self.leases.attempts.get(fence)) and attempt.let_go:
                attempt.let_go.set()

    def stop_tries(self) -> None:
        """They write nothing, so the ledger can have them made again elsewhere."""
        for fence in [fence for fence in self.leases.attempts if fence < 0]:
            self.stop(fence)

    def kill_all(self) -> None:
        self.logs.hurry()
        self.let_go(self.leases.attempts)
        for attempt in list(self.leases.attempts.values()):
            if not attempt.let_go:
                attempt.kill(OUTCOME_STOPPED, force=True)
        self._start_renewed()

    async def close(self) -> None:
        self.kill_all()
        await self.runner.close()
        self.leases.close()
        self.logs.close()

    def _learn_secrets(self, release: Release) -> None:
        """A Python file may set variables as it loads."""
        self._variables |= os.environ
        self._own_secrets.cache_clear()
        self._secrets.cache_clear()

    def _find_secrets(self, listed: tuple[str, ...], params_json: str) -> Secrets:
        params = environment.param_variables(json.loads(params_json or "{}"))
        return Secrets(params, listed, known=self._own_secrets(listed))

    def _on_tick(self) -> None:
        self._start_renewed()
        self.watchdog.track_new_groups()

    def _await_renewal(self, attempt: Attempt) -> None:
        self._awaiting_renewal.append(attempt)
        self.leases.request_heartbeat()

    def _start_renewed(self) -> None:
        """Pass on the waiting attempts whose leases are fresh. The runner hands back those that were killed."""
        waiting, self._awaiting_renewal = self._awaiting_renewal, []
        now = monotonic()
        for attempt in waiting:
            is_unwanted = attempt.let_go.is_set() if attempt.let_go else attempt.killed
            if is_unwanted or now < attempt.lease_time(_FRESH_AFTER_RENEWAL):
                self.runner.start(attempt)
            else:
                self._awaiting_renewal.append(attempt)

    def _on_not_runnable(self, attempt: Attempt) -> None:
        if isinstance(attempt, Try):
            self._send_result(attempt, Result(OUTCOME_STOPPED))
        else:
            self.hand_back(attempt.fence, attempt.grant.granted_at_us)

    def _send_task_result(self, task: TaskResult) -> None:
        self._outbox.send_until_acknowledged(task.fence, WorkRequest(tasks=[task]))

    def _send_result(self, attempt: Attempt, result: Result) -> None:
        if job_log := attempt.log:
            attempt.log = None
            self.logs.finish(job_log, partial(self._send_result, attempt, result))
            return
        del self.leases.attempts[attempt.fence]
        if isinstance(attempt, Try):
            self._outbox.send_once(WorkRequest(tries=[attempt.report(result)]))
            return
        code_changed = attempt.also_ran is not None
        if result is SUCCESS and not code_changed:
            self._outbox.send_bare_success(attempt.fence, attempt.grant.granted_at_us)
            return
        if result is RELEASED:
            log.info("left remote work to another worker", **attempt.log_fields, handle=attempt.handle)
            released = WorkRequest(released=[attempt.fence])
            self._outbox.send_end(attempt.fence, attempt.grant.granted_at_us, released)
            return
        if not result.succeeded:
            log.warning(
                "an attempt did not succeed",
                **attempt.log_fields,
                attempt=attempt.assignment.attempt,
                outcome=Outcome.Name(result.outcome).removeprefix("OUTCOME_").lower(),
                error=result.error,
            )
        message = AttemptResult(fence=attempt.fence, outcome=result.outcome)
        if result.error or result.output_json or result.digest or code_changed:
            details = ResultDetails(
                error=result.error,
                output_json=result.output_json,
                digest=result.digest,
                code_changed=code_changed,
                also_ran=attempt.also_ran,
            )
            message.details.CopyFrom(details)
        if result.external_id:
            message.details.external_id = result.external_id
        if result.ran is not None and result.ran != attempt.grant.code_version:
            message.details.ran.CopyFrom(CodeVersion(version=result.ran))
        self._outbox.send_end(attempt.fence, attempt.grant.granted_at_us, WorkRequest(results=[message]))
