"""Granting attempts to workers under a lease, and ending those whose worker has gone silent."""

from run_ledger.v1.terms_pb2 import (
    OUTCOME_LOST,
    OUTCOME_SUCCEEDED,
)
from run_ledger.v1.worker_pb2 import ResultDetails, WorkResponse
from run_ledger_server.domain.dispatch.attempts import (
    end_attempt,
    orphan_attempt,
)
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.attempt import Attempt
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.workers import Workers


def grant(reply: WorkResponse, runs: list[Run], journal: Journal) -> None:
    """Tell a worker of the open attempts of these runs, and start their leases."""
    origin, granted_at_us, monotonic_us = None, 0, journal.monotonic_us
    for run in runs:
        attempt = run.last
        assert attempt
        if run.origin is not origin or attempt.started_at_us != granted_at_us:
            origin, granted_at_us = run.origin, attempt.started_at_us
            terms = reply.grants.add(
                pipeline=origin.pipeline.name,
                timezone=origin.pipeline.config.zone.key,
                code_version=attempt.code_version,
                run_type=origin.type,
                params_json=origin.params_json,
                lease_timeout_us=attempt.lease_timeout_us,
                timeout_us=origin.pipeline.config.timeout_us,
                granted_at_us=granted_at_us,
            )
            assign = terms.assignments.add
        attempt.lease_ends_us = monotonic_us + attempt.lease_timeout_us
        assignment = assign()
        assignment.fence, assignment.run_id, assignment.attempt = attempt.fence, run.id, attempt.number
        assignment.interval_start_us, assignment.interval_end_us = run.start_us, run.end_us
        if key := run.timeline.key:
            assignment.key = key
            if run.timeline.config.is_key_only:
                assignment.interval_start_us = assignment.interval_end_us = origin.created_at_us
        if attempt.remote_json and (remote := attempt.remote):
            terms.remote, assignment.handle = remote.system, remote.handle
            if remote.was_adopted:
                terms.adopt, terms.elapsed_us = True, max(journal.now_us - attempt.started_at_us, 0)
        if attempt.previous:
            assignment.completed_tasks.extend(_completed_tasks(attempt.previous, attempt.code_version))


def _completed_tasks(previous: Attempt, version: str) -> list[str]:
    completed = []
    for attempt in previous.and_earlier():
        saw_a_deploy = attempt.code_changed and attempt.also_ran_json
        if attempt.code_version != version or saw_a_deploy or attempt.outcome == OUTCOME_SUCCEEDED:
            break
        completed += [task for task, outcome in attempt.tasks.items() if outcome == OUTCOME_SUCCEEDED]
    return completed


def expire_leases(journal: Journal, workers: Workers) -> int:
    """Gives the number of leases that were lost."""
    state = journal.state
    lost = [
        (run, run.last)
        for fence, run in state.running.items()
        if run.last and run.last.lease_ends_us <= journal.monotonic_us and fence not in state.orphans
    ]
    for run, attempt in lost:
        # A frozen worker still has credits, and would be given each retry and lose it in turn.
        if worker := workers.by_name.get(attempt.worker):
            workers.leave(worker)
        if attempt.remote:
            orphan_attempt(journal, run, released=False)
            if worker and attempt.fence not in worker.undelivered:  # It cannot adopt what it still holds.
                worker.stale.add(attempt.fence)
        else:
            state.stopping.append(run)
            end_attempt(journal, run, OUTCOME_LOST, ResultDetails(error="its worker went silent"))
    return len(lost)
