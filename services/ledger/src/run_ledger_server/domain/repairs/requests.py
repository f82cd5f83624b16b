"""From a request to a repair: which code is bad, for which pipelines, and whether the guards allow it."""

import hashlib
import json
from dataclasses import dataclass

from run_ledger.errors import InvalidRequest, LedgerError, LimitExceeded, PlanChanged
from run_ledger.formatting import humanize
from run_ledger.v1.events_pb2 import CodeVersionRevoked, RepairCreated, RepairTarget
from run_ledger.v1.terms_pb2 import Commit, RepairSpec
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.backfills.requests import with_dependents
from run_ledger_server.domain.code import revocations
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.commits import graph_with, record_commits
from run_ledger_server.domain.code.files import CoveredFiles, read_commits
from run_ledger_server.domain.code.usage import code_used_or_offered
from run_ledger_server.domain.code.versions import UNKNOWN, find_versions, pinned_version
from run_ledger_server.domain.config.keys import check_keys
from run_ledger_server.domain.journal import NO_REQUEST, Journal
from run_ledger_server.domain.partitions.keys import unknown_key
from run_ledger_server.domain.partitions.selection import read_time_of_writing
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.repairs import checks, rules
from run_ledger_server.domain.repairs.assessment import Assessment, assess
from run_ledger_server.domain.repairs.cautions import still_revoked_elsewhere
from run_ledger_server.domain.state.commits import CommitGraph
from run_ledger_server.domain.state.key_spans import pack
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.workers import Workers


@dataclass
class RepairPlan:
    spec: RepairSpec
    commits: list[Commit]
    revocations: list[CodeVersionRevoked]
    bad: BadCode
    """With those commits and revocations counted."""
    assessments: list[Assessment]
    refusal: LedgerError | None

    def digest(self) -> str:
        covered = [
            (found.pipeline.name, found.runs, sorted((key, own.edges) for key, own in found.tainted.items()))
            for found in self.assessments
            if found.partitions
        ]
        return hashlib.sha256(json.dumps(covered).encode()).hexdigest()


def plan_repair(
    journal: Journal, workers: Workers, caller: Caller, asked: RepairSpec, commits: list[Commit]
) -> Inquiry[RepairPlan]:
    state = journal.state
    graph = graph_with(state, commits)
    spec = _read_spec(state, caller, graph, asked)
    if spec.introduced and not spec.fixed and not spec.options.code_version:
        raise InvalidRequest(
            "a repair needs --fixed, the commit with the fix, or --code-version for a rollback. To stop the damage "
            "until there is one, use `run-ledger code revoke --introduced`."
        )
    if spec.all:
        spec.pipelines.extend((yield from _affected_pipelines(state, workers, caller, graph, spec, commits)))
    named = [state.pipelines[name] for name in spec.pipelines]
    if spec.introduced:
        yield from checks.check_that_it_ran(BadCode(state, commits=graph), named, spec)
    for version in spec.produced_by:
        yield from checks.check_that_version_ran(BadCode(state, commits=graph), workers, named, version)
    targets = [
        item
        for item in with_dependents(state, set(spec.pipelines))
        if item in named or not spec.no_downstream
    ]
    for pipeline in targets:
        caller.require_pipeline(pipeline.name, " Leave out its dependents with --no-downstream.")
    _check_keys(spec, targets)

    for pipeline in named:
        rules.pacing(state, workers, spec, pipeline)
    events = yield from _all_revocations(journal, workers, caller, graph, spec, commits)
    taint = Taint(revocations.supposing(state, graph, events))
    for pipeline in named:
        yield from checks.check_fixes(taint.bad, workers, pipeline, spec)
    if spec.written_after or spec.written_before:
        yield from checks.check_that_something_was_written(named, spec, journal.now_us)
    assessments, refusal = [], None
    for pipeline in targets:
        assessments.append(found := (yield from assess(taint, spec, pipeline, set(), journal.now_us)))
        if (
            pipeline.name in spec.pipelines
            and found.partitions
            and not rules.runs_elsewhere(workers, pipeline)
        ):
            refusal = refusal or rules.refusal(taint.bad, workers, spec, pipeline, found.partitions)
    return RepairPlan(spec, commits, events, taint.bad, assessments, refusal)


def supposed_bad_code(
    journal: Journal, workers: Workers, caller: Caller, asked: RepairSpec
) -> Inquiry[BadCode]:
    """What would be bad once this repair had begun. Unlike its plan, this assesses no partitions."""
    state, graph = journal.state, graph_with(journal.state, [])
    spec = _read_spec(state, caller, graph, asked)
    if spec.all:
        spec.pipelines.extend((yield from _affected_pipelines(state, workers, caller, graph, spec, [])))
    events = yield from _all_revocations(journal, workers, caller, graph, spec, [])
    return revocations.supposing(state, graph, events)


def create_repair(journal: Journal, caller: Caller, plan: RepairPlan, shown_digest: str = "") -> Repair:
    """If the same repair is under way, that one."""
    state = journal.state
    if plan.refusal:
        raise plan.refusal
    if shown_digest and shown_digest != plan.digest():
        partitions = humanize.count(sum(found.partitions for found in plan.assessments), "partition")
        raise PlanChanged(
            f"the plan has changed since it was shown, so nothing was started. It now covers {partitions}. "
            "Check it again."
        )
    if len(state.repairs) >= limits.UNFINISHED_BACKFILLS:
        raise LimitExceeded(f"{len(state.repairs):,} repairs are unfinished. Let some end.")
    request, journal.request = journal.request, NO_REQUEST
    record_commits(journal, plan.commits)
    revocations.revoke(journal, plan.revocations, plan.spec.reason)
    for repair in state.repairs.values():
        if _without_reason(repair.spec) == _without_reason(plan.spec) and not repair.cancelled:
            return repair

    targets = []
    for found in plan.assessments:
        unkeyed, keyed = pack(found.tainted)
        targets.append(
            RepairTarget(
                pipeline=found.pipeline.name, partitions=found.partitions, tainted=unkeyed, tainted_keys=keyed
            )
        )
    journal.request = request  # A repeat of the request finds its answer in this event.
    journal.record(RepairCreated(repair_id=state.last_repair_id + 1, spec=plan.spec, targets=targets))
    return state.repairs[state.last_repair_id]


def _read_spec(state: State, caller: Caller, graph: CommitGraph, asked: RepairSpec) -> RepairSpec:
    """The request, checked, with its commits and versions in full."""
    spec, by_time = RepairSpec(), bool(asked.written_after or asked.written_before)
    spec.CopyFrom(asked)
    if bool(asked.pipelines) == asked.all:
        raise InvalidRequest("name the pipelines to repair, or give --all and no names.")
    for name in asked.pipelines:
        caller.require_pipeline(name)
        state.pipeline(name)
    if asked.all and not asked.introduced:
        raise InvalidRequest(
            "--all finds pipelines by the files that a commit changed, so it needs --introduced."
        )
    if asked.introduced and by_time:
        raise InvalidRequest(
            "--introduced selects by commit, and does not go with a time of writing. Choose one."
        )
    check_keys(asked.keys)
    spec.pipelines[:], spec.keys[:] = sorted(set(asked.pipelines)), sorted(asked.keys)
    spec.introduced[:], spec.fixed[:] = revocations.checked_range(graph, asked.introduced, asked.fixed)
    spec.produced_by[:] = sorted(
        version or UNKNOWN for version in find_versions(state, asked.produced_by, graph)
    )
    if spec.options.code_version:
        spec.options.code_version = pinned_version(state, spec.options.code_version)
    checked_text(spec.reason, "the reason")
    if spec.introduced or spec.produced_by or by_time:
        revocations.checked_reason(spec.reason)
    return spec


def _check_keys(spec: RepairSpec, targets: list[Pipeline]) -> None:
    keyed = [pipeline for pipeline in targets if pipeline.config.is_keyed]
    if spec.keys and not keyed:
        raise InvalidRequest("none of these pipelines has keys, so --key selects nothing. Leave it out.")
    for key in spec.keys:
        if not any(key in pipeline.keys for pipeline in keyed):
            raise unknown_key(keyed[0], key)


def _affected_pipelines(
    state: State,
    workers: Workers,
    caller: Caller,
    graph: CommitGraph,
    spec: RepairSpec,
    unrecorded: list[Commit],
) -> Inquiry[list[str]]:
    """Those whose fingerprints cover a file that an introducing commit changed."""
    introduced = yield from read_commits(spec.introduced, unrecorded)
    paths = sorted({path for commit in introduced for path in commit.paths})
    files, bad, names = CoveredFiles(state), BadCode(state, commits=graph), []
    for pipeline in [item for name, item in sorted(state.pipelines.items()) if caller.sees(name)]:
        if not (any(commit.more_paths for commit in introduced) or files.among(pipeline, paths)):
            continue
        known = yield from code_used_or_offered(pipeline, workers)
        answers = {
            code: {bad.contains(pipeline.name, code, bug) for bug in spec.introduced} for code in known
        }
        # A change to the pipeline file concerns only the pipelines whose jobs it changed.
        before = {code.fingerprint for code, answer in answers.items() if answer == {False}}
        suspect = {True, None} if pipeline.coverages else {True}
        if any(answer & suspect and code.fingerprint not in before for code, answer in answers.items()):
            names.append(pipeline.name)
    return names


def _all_revocations(
    journal: Journal,
    workers: Workers,
    caller: Caller,
    graph: CommitGraph,
    spec: RepairSpec,
    unrecorded: list[Commit],
) -> Inquiry[list[CodeVersionRevoked]]:
    state, events = journal.state, []
    for name in spec.pipelines:
        events += yield from _revocations(journal, workers, graph, spec, state.pipelines[name], unrecorded)
    if spec.all and spec.fixed and not caller.pipelines and still_revoked_elsewhere(BadCode(state), spec):
        events.append(revocations.of_range(state, graph, "", [*spec.introduced], [*spec.fixed], set()))
    return events


def _revocations(
    journal: Journal,
    workers: Workers,
    graph: CommitGraph,
    spec: RepairSpec,
    pipeline: Pipeline,
    unrecorded: list[Commit],
) -> Inquiry[list[CodeVersionRevoked]]:
    name, known = pipeline.name, (yield from code_used_or_offered(pipeline, workers))
    events = [
        revocations.of_version(name, "" if item == UNKNOWN else item, known) for item in spec.produced_by
    ]
    if time := read_time_of_writing(
        spec.written_after, spec.written_before, pipeline.config.zone, journal.now_us
    ):
        events = events or [CodeVersionRevoked(pipeline=name, any_version=True, flows=True)]
        # It ends no later than now, or the repair's own runs would fall within it.
        now_us = max(journal.now_us, journal.state.time_us)
        for event in events:
            event.written.start_us, event.written.end_us = time[0], min(time[1], now_us)
            event.written_until_now = time[1] > now_us
    if not any(name in repair.targets for repair in journal.state.repairs.values()):
        # These cover no later run of the same code, so a new reason is a new revocation, and not a repeat.
        for event in events:
            event.reason = spec.reason if event.written_until_now or spec.options.code_version else ""
    if spec.introduced:
        bad, files = BadCode(journal.state, commits=graph), CoveredFiles(journal.state)
        for commit in (yield from read_commits(spec.introduced, unrecorded)):
            # The same code has the same bug under any id, as after an amend or a fix that fixed nothing.
            same = revocations.of_version(name, commit.id, known)
            older = (
                code
                for code in known
                if (own := bad.commit_of(name, code))
                and own != commit.id
                and "+" not in code.version
                and graph.contains(commit.id, own)
            )
            if files.among(pipeline, commit.paths) and not any(
                code.fingerprint in same.fingerprints for code in older
            ):
                events.append(same)
        events.append(
            revocations.of_range(journal.state, graph, name, [*spec.introduced], [*spec.fixed], known)
        )
    return events


def _without_reason(spec: RepairSpec) -> RepairSpec:
    copy = RepairSpec()
    copy.CopyFrom(spec)
    copy.reason = ""
    return copy
