"""Recognises the reports of executions that the ledger's own workers started, so that each is recorded once."""

import json
from collections.abc import Iterable

from run_ledger.v1.records_pb2 import PARTITION_STATUS_FAILED
from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_server.domain.external.validation import Report
from run_ledger_server.domain.questions import HistoryRow, Inquiry, RemoteAttempt, RemoteAttempts
from run_ledger_server.domain.state.attempt import Remote, run_id_in, status_after
from run_ledger_server.domain.state.external_run import outcome_of


def find_own_attempts(
    reports: list[Report], nearby: Iterable[HistoryRow]
) -> Inquiry[dict[str, RemoteAttempt]]:
    """The attempt for each such report, by the report's identity. `nearby` is the history of their partitions.

    A handle stays on work that a person runs again in the other system, and a person can remove it. So once an
    attempt has ended, it stands only for the execution that its worker saw, and for none if it was abandoned.
    """
    run_ids = {run_id for report in reports if report.handle and (run_id := run_id_in(report.handle))}
    run_ids.update(row.run_id for row in nearby if not row.external)
    if not run_ids:
        return {}
    attempts: list[RemoteAttempt] = yield RemoteAttempts(sorted(run_ids))
    open_by_handle, ended_by_id = {}, {}
    for attempt in attempts:
        remote = Remote(*json.loads(attempt.remote_json))
        if attempt.ended_at_us is None:
            open_by_handle[attempt.pipeline, remote.handle] = attempt
        else:
            ended_by_id[attempt.pipeline, remote.external_id] = attempt
    own = {}
    for report in reports:
        name = report.pipeline
        if found := open_by_handle.get((name, report.handle)) or ended_by_id.get(
            (name, report.run.external_id)
        ):
            own[report.identity] = found
    return own


def overturns(report: Report, attempt: RemoteAttempt) -> bool:
    """Whether what the worker saw succeed has since been marked as failed.

    The reverse counts for nothing, since a worker has its own reasons to fail what the other system calls a success.
    """
    return (
        attempt.outcome == OUTCOME_SUCCEEDED
        and status_after(outcome_of(report.event)) == PARTITION_STATUS_FAILED
    )


def place_after(report: Report, attempt: RemoteAttempt) -> None:
    """The ledger's own attempts are ordered by their ends, so at its true start the report would come before."""
    report.event.started_at_us = max(report.event.started_at_us, attempt.ended_at_us or 0)
