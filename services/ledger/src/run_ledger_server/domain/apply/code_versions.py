"""Events about code: versions, commits, environments and revocations."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import CodeVersion, Commit
from run_ledger_server.domain.state.changes import RecordedCommit
from run_ledger_server.domain.state.code_version import FileDefaults, Revocation, SeenVersion
from run_ledger_server.domain.state.commits import CommitNode
from run_ledger_server.domain.state.ledger import State

_COVERAGES_KEPT = 20
_DEFAULTS_KEPT = 10


def code_version_seen(state: State, event: events.CodeVersionSeen) -> None:
    code = CodeVersion()
    code.CopyFrom(event.code)
    state.versions[code.version] = seen = SeenVersion(code, state.time_us)
    state.changes.versions.append(seen)


def environment_seen(state: State, event: events.EnvironmentSeen) -> None:
    state.environments.add(event.environment.digest)
    state.changes.environments.append(event.environment)


def commits_recorded(state: State, event: events.CommitsRecorded) -> None:
    prose_only = set(event.prose_only)
    for commit in event.commits:
        node = to_node(commit, prose_only=commit.id in prose_only)
        state.commits.add(node)
        state.changes.commits.append(RecordedCommit(commit, node))
    if state.revocations:
        _bad_code_changed(state, "")


def checkout_committed(state: State, event: events.CheckoutCommitted) -> None:
    state.mark_changed(pipeline := state.pipelines[event.pipeline])
    pipeline.dirty_fingerprints[event.fingerprint] = event.commit
    state.code_changes += 1


def coverage_seen(state: State, event: events.CoverageSeen) -> None:
    state.mark_changed(pipeline := state.pipelines[event.pipeline])
    pipeline.coverages = [*pipeline.coverages, event.coverage][-_COVERAGES_KEPT:]


def defaults_seen(state: State, event: events.DefaultsSeen) -> None:
    state.mark_changed(pipeline := state.pipelines[event.pipeline])
    seen = FileDefaults(event.params_json, event.code.version, event.code.fingerprint)
    others = [item for item in pipeline.file_defaults if item.params_json != seen.params_json]
    pipeline.file_defaults = [*others, seen][-_DEFAULTS_KEPT:]


def code_version_revoked(state: State, event: events.CodeVersionRevoked) -> None:
    revocation = to_revocation(event, state.position, state.actor, state.time_us)
    state.revocations.setdefault(event.pipeline, []).append(revocation)
    _revocation_changed(state, revocation)


def code_version_restored(state: State, event: events.CodeVersionRestored) -> None:
    for revocation in state.revocations[event.pipeline]:
        named = (
            revocation.position == event.revocation
            if event.revocation
            else revocation.version == event.version
        )
        if named and revocation.restored_position is None:
            revocation.restored_position = state.position
            _revocation_changed(state, revocation)


def to_node(commit: Commit, *, prose_only: bool) -> CommitNode:
    return CommitNode(commit.id, tuple(commit.parents), commit.committed_at_us, prose_only)


def to_revocation(event: events.CodeVersionRevoked, position: int, actor: str, time_us: int) -> Revocation:
    has_time = event.HasField("written")
    return Revocation(
        position,
        event.version,
        event.pipeline,
        event.reason,
        actor,
        time_us,
        flows=event.flows,
        fingerprints=frozenset(event.fingerprints),
        introduced=tuple(event.introduced),
        fixed=tuple(event.fixed),
        any_version=event.any_version,
        written_after_us=event.written.start_us if has_time else None,
        written_before_us=event.written.end_us if has_time else None,
        written_until_now=event.written_until_now,
    )


def _revocation_changed(state: State, revocation: Revocation) -> None:
    state.changes.revocations[revocation.position] = revocation
    _bad_code_changed(state, revocation.pipeline)


def _bad_code_changed(state: State, pipeline: str) -> None:
    """Queued runs may have waited for a version that is now allowed. An empty name means every pipeline."""
    state.code_changes += 1
    state.changed_pipelines.update({pipeline: state.pipelines[pipeline]} if pipeline else state.pipelines)
