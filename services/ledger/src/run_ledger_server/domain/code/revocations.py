"""Revoking versions and ranges of commits, and restoring them."""

from collections.abc import Iterable, Sequence

from run_ledger.errors import InvalidRequest, InvalidState
from run_ledger.v1.events_pb2 import CodeVersionRestored, CodeVersionRevoked, StopRequested
from run_ledger.v1.ledger_pb2 import RevokeCodeVersionRequest
from run_ledger_server.domain.apply.code_versions import to_revocation
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.usage import code_used_or_offered, fingerprints_of
from run_ledger_server.domain.code.versions import find_commits, find_version, short
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.questions import NOW, Inquiry
from run_ledger_server.domain.state.code_version import JobCode, Revocation
from run_ledger_server.domain.state.commits import CommitGraph
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.workers import Workers


def read_request(
    state: State, workers: Workers, commits: CommitGraph, request: RevokeCodeVersionRequest
) -> Inquiry[CodeVersionRevoked]:
    checked_reason(request.reason)
    known = (
        (yield from code_used_or_offered(state.pipeline(request.pipeline), workers))
        if request.pipeline
        else set()
    )
    bugs, fixes = checked_range(commits, request.introduced, request.fixed)
    if not bugs:
        return of_version(request.pipeline, find_version(state, request.version, commits), known)
    if request.version:
        raise InvalidRequest("revoke either a version, or with --introduced all that contain a commit.")
    return of_range(state, commits, request.pipeline, bugs, fixes, known)


def checked_reason(reason: str) -> str:
    if not checked_text(reason, "the reason").strip():
        raise InvalidRequest("a revocation needs a reason, for the audit. Give one with --reason.")
    return reason


def checked_range(
    commits: CommitGraph, introduced: Sequence[str], fixed: Sequence[str]
) -> tuple[list[str], list[str]]:
    """The commits that brought a bug and those that fixed it, in full."""
    if fixed and not introduced:
        raise InvalidRequest("--fixed needs --introduced, the commit that brought the bug.")
    bugs, fixes = find_commits(commits, introduced, "--introduced"), find_commits(commits, fixed, "--fixed")
    for fix in fixes:
        if fix in bugs:
            raise InvalidRequest(f"{short(fix)} cannot both bring the bug and fix it.")
        answers = [commits.contains(fix, bug) for bug in bugs]
        if any(answers):
            continue
        if any(commits.contains(bug, fix) for bug in bugs):
            cause = "it came first. Swap --introduced and --fixed"
        elif None in answers:
            cause = "the ledger lacks part of its history. Run `run-ledger code sync` in a full clone"
        else:
            cause = (
                "they are on other branches, or in other repositories. "
                "After a squash or a rebase, name the commit that was deployed. For a cherry-pick, repeat --introduced"
            )
        raise InvalidRequest(f"the fix {short(fix)} does not contain {short(bugs[0])}: {cause}.")
    return bugs, fixes


def of_version(pipeline: str, version: str, known: set[JobCode]) -> CodeVersionRevoked:
    """`known` is the code that has run that pipeline or is offered for it. For every pipeline it is empty."""
    fingerprints = sorted(fingerprints_of(frozenset([version]), known))
    return CodeVersionRevoked(pipeline=pipeline, version=version, flows=True, fingerprints=fingerprints)


def of_range(
    state: State, commits: CommitGraph, pipeline: str, bugs: list[str], fixes: list[str], known: set[JobCode]
) -> CodeVersionRevoked:
    event = CodeVersionRevoked(pipeline=pipeline, introduced=bugs, fixed=fixes, flows=True)
    bad = supposing(state, commits, [event], alone=True)
    committed = [code for code in known if "+" not in code.version and code.fingerprint != code.version]
    good = {code.fingerprint for code in committed if not bad.is_revoked(pipeline, code)}
    event.fingerprints.extend(sorted({code.fingerprint for code in committed} - good))
    return event


def supposing(
    state: State, commits: CommitGraph, events: Sequence[CodeVersionRevoked], *, alone: bool = False
) -> BadCode:
    """What would be bad once these were recorded. With `alone`, by these alone."""
    proposed, recorded = [], [] if alone else list(_in_force(state))
    for event in events:
        same = _recorded_as(state, event)
        # A repeat keeps its first position, so that a person's later choice of code still overrides it.
        proposed.append(same or to_revocation(event, state.position + 1, "", state.time_us))
    return BadCode(state, commits=commits, proposed=[*proposed, *recorded], only_proposed=True)


def attempts_to_stop(bad: BadCode) -> list[Run]:
    return [
        run
        for run in bad.state.running.values()
        if run.last
        and not run.last.stop
        and bad.is_revoked(run.origin.pipeline.name, run.last.code, run.last.exempt_through)
    ]


def revoke(journal: Journal, events: Sequence[CodeVersionRevoked], reason: str) -> None:
    state = journal.state
    for event in events:
        if not _recorded_as(state, event):
            event.reason = reason
            journal.record(event, event.pipeline)
    for run in attempts_to_stop(BadCode(state)):
        journal.record(StopRequested(run_id=run.id), run.origin.pipeline.name, run.id)


def restore(journal: Journal, typed: str, pipeline: str, *, written: bool) -> None:
    """Undo the revocations that name a version, or else those by time alone."""
    state = journal.state
    version = "" if written else find_version(state, typed)
    named = [item for item in _in_force(state) if (item.any_version if written else _names(item, version))]
    if pipeline and state.pipeline(pipeline) and any(not item.pipeline for item in named):
        raise InvalidState(f"{version} is revoked for every pipeline. Restore it without --pipeline.")
    if not named and not written:
        _refuse_if_covered(state, version, pipeline)
    for item in named:
        if pipeline in ("", item.pipeline):
            event = CodeVersionRestored(version=version, pipeline=item.pipeline, revocation=item.position)
            journal.record(event, item.pipeline)


def _names(item: Revocation, version: str) -> bool:
    return version in item.introduced if item.introduced or item.any_version else version == item.version


def _refuse_if_covered(state: State, version: str, pipeline: str) -> None:
    """Restoring it would otherwise succeed and change nothing."""
    bad = BadCode(state)
    for scope in [pipeline] if pipeline else state.revocations:
        for item, unplaced_since_us in bad.matches(scope, JobCode.of(version)):
            if unplaced_since_us is None and not item.any_version:
                named = short(item.introduced[0] if item.introduced else item.version)
                raise InvalidState(f"{short(version)} is revoked along with {named}. Restore that one.")


def _in_force(state: State) -> Iterable[Revocation]:
    return (item for items in state.revocations.values() for item in items if item.is_in_force(NOW))


def _recorded_as(state: State, event: CodeVersionRevoked) -> Revocation | None:
    """The revocation in force that says the same, if there is one. An event that has a reason must share it."""
    new = to_revocation(event, 0, "", 0)

    def subject(item: Revocation) -> tuple[object, ...]:
        before_us = None if item.written_until_now else item.written_before_us
        return (
            item.version,
            item.flows,
            item.introduced,
            item.fixed,
            item.any_version,
            item.written_after_us,
            before_us,
        )

    for item in reversed(state.revocations.get(event.pipeline, ())):
        knows_as_much = item.introduced or item.fingerprints >= new.fingerprints
        is_same = subject(item) == subject(new) and event.reason in ("", item.reason)
        if item.is_in_force(NOW) and is_same and knows_as_much:
            return None if _was_amended(state, item) else item
    return None


def _was_amended(state: State, item: Revocation) -> bool:
    """Whether a later revocation has named other fixes for one of its commits."""
    return any(
        other.position > item.position
        and other.fixed != item.fixed
        and not set(other.introduced).isdisjoint(item.introduced)
        and (other.pipeline == item.pipeline or not (other.pipeline and item.pipeline))
        for other in (_in_force(state) if item.introduced else ())
    )
