"""Events about code versions."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import CodeVersion
from run_ledger_server.domain.state.code_version import Revocation, SeenVersion
from run_ledger_server.domain.state.ledger import State


def code_version_seen(state: State, event: events.CodeVersionSeen) -> None:
    code = CodeVersion()
    code.CopyFrom(event.code)
    state.versions[code.version] = seen = SeenVersion(code, state.time_us)
    state.changes.versions.append(seen)


def code_version_revoked(state: State, event: events.CodeVersionRevoked) -> None:
    revocation = Revocation(
        state.position, event.version, event.pipeline, event.reason, state.actor, state.time_us
    )
    state.revocations.setdefault(event.version, []).append(revocation)
    state.changes.revocations[revocation.position] = revocation


def code_version_restored(state: State, event: events.CodeVersionRestored) -> None:
    for revocation in state.revocations[event.version]:
        if revocation.pipeline == event.pipeline and revocation.restored_position is None:
            revocation.restored_position = state.position
            state.changes.revocations[revocation.position] = revocation
    state.changed_pipelines.update(state.pipelines)  # Runs of any of them may have waited for this version.
