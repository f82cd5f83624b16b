"""Revoking a code version, and restoring it."""

from run_ledger.errors import (
    InvalidRequest,
    InvalidState,
)
from run_ledger.v1.events_pb2 import CodeVersionRestored, CodeVersionRevoked, StopRequested
from run_ledger_server.domain.code.versions import find_version
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.text import checked_text


def check_revocation(state: State, typed: str, pipeline: str, reason: str) -> tuple[str, list[Run]]:
    """The version in full, and the runs that revoking it would stop."""
    if not checked_text(reason, "the reason").strip():
        raise InvalidRequest("a revocation needs a reason, for the audit. Give one with --reason.")
    if pipeline:
        state.pipeline(pipeline)
    version = find_version(state, typed)
    return version, [
        run
        for run in state.running.values()
        if run.last
        and run.last.code_version == version
        and not run.last.stop
        and pipeline in ("", run.origin.pipeline.name)
    ]


def revoke(journal: Journal, typed: str, pipeline: str, reason: str) -> None:
    version, stopped = check_revocation(journal.state, typed, pipeline, reason)
    if pipeline not in _revoked_for(journal.state, version):
        journal.record(CodeVersionRevoked(version=version, pipeline=pipeline, reason=reason), pipeline)
    for run in stopped:
        journal.record(StopRequested(run_id=run.id), run.origin.pipeline.name, run.id)


def restore(journal: Journal, typed: str, pipeline: str) -> None:
    version = find_version(journal.state, typed)
    scopes = _revoked_for(journal.state, version)
    if pipeline and journal.state.pipeline(pipeline) and "" in scopes:
        raise InvalidState(f"{version} is revoked for every pipeline. Restore it without --pipeline.")
    for scope in scopes:
        if pipeline in ("", scope):
            journal.record(CodeVersionRestored(version=version, pipeline=scope), scope)


def _revoked_for(state: State, version: str) -> list[str]:
    return [item.pipeline for item in state.revocations.get(version, ()) if item.restored_position is None]
