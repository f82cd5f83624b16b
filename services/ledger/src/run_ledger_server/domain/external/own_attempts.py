"""Recognises the reports of executions that the ledger's own workers started, so that each is recorded once."""

import json

from run_ledger_server.domain.external.validation import Report
from run_ledger_server.domain.questions import Inquiry, RemoteAttempt, RemoteAttempts
from run_ledger_server.domain.state.attempt import Remote, run_id_in


def find_own_attempts(with_handles: list[tuple[str, Report]]) -> Inquiry[dict[str, int]]:
    """The ledger's run for each such report, by the report's identity.

    A handle stays on work that a person runs again in the other system. So once an attempt has ended, it
    stands only for the execution that its worker saw, and for none if it was abandoned.
    """
    run_ids = sorted({run_id for handle, _ in with_handles if (run_id := run_id_in(handle))})
    attempts: list[RemoteAttempt] = (yield RemoteAttempts(run_ids)) if run_ids else []
    by_handle = {}
    for attempt in attempts:
        remote = Remote(*json.loads(attempt.remote_json))
        by_handle[remote.handle, attempt.pipeline] = attempt, remote.external_id
    own = {}
    for handle, report in with_handles:
        if found := by_handle.get((handle, report.pipeline)):
            attempt, external_id = found
            if attempt.ended_position is None or external_id == report.run.external_id:
                own[report.identity] = attempt.run_id
    return own
