"""Refusing a repair that could only pass for one: it names nothing that ran, or a fix that is bad itself."""

from run_ledger.errors import InvalidRequest, InvalidState, UnknownCodeVersion
from run_ledger.v1.terms_pb2 import RepairSpec
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.usage import code_used, code_used_or_offered, fingerprints_of
from run_ledger_server.domain.code.versions import UNKNOWN, short
from run_ledger_server.domain.partitions.history import pages
from run_ledger_server.domain.partitions.selection import read_time_of_writing
from run_ledger_server.domain.partitions.taint import was_written_between
from run_ledger_server.domain.questions import NEVER, Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.workers import Workers


def check_that_it_ran(bad: BadCode, named: list[Pipeline], spec: RepairSpec) -> Inquiry[None]:
    """Finding nothing to repair must not pass for a repair."""
    for pipeline in named:
        for code in (yield from code_used(pipeline)):
            if any(bad.contains(pipeline.name, code, bug) is not False for bug in spec.introduced):
                return
    subject = "any pipeline that covers its files" if spec.all else ", ".join(spec.pipelines[:5])
    raise UnknownCodeVersion(
        f"no version that ran {subject} contains {short(spec.introduced[0])}. If it was squashed, rebased or "
        "cherry-picked, name the commit that was deployed. `run-ledger code log PIPELINE` lists them."
    )


def check_that_version_ran(bad: BadCode, workers: Workers, named: list[Pipeline], name: str) -> Inquiry[None]:
    versions = frozenset(["" if name == UNKNOWN else name])
    for pipeline in named:
        fingerprints = fingerprints_of(versions, (yield from code_used_or_offered(pipeline, workers)))
        if any(bad.is_same_code(code, versions, fingerprints) for code in (yield from code_used(pipeline))):
            return
    raise UnknownCodeVersion(
        f"neither {short(name)} nor a version with the same code has run {', '.join(item.name for item in named[:5])}. "
        "If it brought a bug that later commits ran, name it with --introduced."
    )


def check_that_something_was_written(named: list[Pipeline], spec: RepairSpec, now_us: int) -> Inquiry[None]:
    for pipeline in named:
        time = read_time_of_writing(spec.written_after, spec.written_before, pipeline.config.zone, now_us)
        for page in (page for timeline in pipeline.timelines for page in pages(timeline, EARLIEST, LATEST)):
            if time and any(row.fence != NEVER and was_written_between(row, *time) for row in (yield page)):
                return
    raise InvalidRequest(
        f"no partition of {', '.join(spec.pipelines[:5])} was written in that time. --written-after and "
        "--written-before take the times at which jobs ran. For logical dates, use `run-ledger backfill create`."
    )


def check_fixes(bad: BadCode, workers: Workers, pipeline: Pipeline, spec: RepairSpec) -> Inquiry[None]:
    """One of them must be free of the bug. A fix that is revoked for another bug can wait for a later commit."""
    if not spec.fixed or spec.options.code_version:
        return
    known, bugs = (
        {code.version: code for code in (yield from code_used_or_offered(pipeline, workers))},
        set(spec.introduced),
    )
    for fix in spec.fixed:
        matches = bad.matches(pipeline.name, known.get(fix) or JobCode.of(fix))
        own = [item for item, doubt in matches if doubt is None and bugs & {item.version, *item.introduced}]
        if not own:
            return
    if same := next((item for item in own if item.version), None):
        raise InvalidRequest(
            f"{short(fix)} has the same code for {pipeline.name} as {short(same.version)}, which brought the bug. "
            "Name the commit with the fix. If the fix lies outside the code, use --code-version."
        )
    bug = short(own[0].introduced[0])
    raise InvalidState(
        f"{short(fix)} is revoked for {pipeline.name}, since an earlier request named a later fix for {bug}. If that "
        f"was a mistake, cancel that repair's backfills, run `run-ledger code restore {bug}`, and repeat this."
    )
