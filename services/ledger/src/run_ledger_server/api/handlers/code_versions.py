"""RPCs about code versions."""

from contextlib import suppress
from functools import partial

from run_ledger.errors import UnknownCodeVersion
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import CodeVersionRevoked
from run_ledger.v1.terms_pb2 import Commit
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size, token_numbers
from run_ledger_server.domain.code import revocations, versions
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.commits import checked_commits, graph_with, record_commits
from run_ledger_server.domain.code.usage import code_used_or_offered, versions_used
from run_ledger_server.domain.partitions.code_log import code_changes
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.partitions.totals import by_version, count_by_code, count_supposed
from run_ledger_server.domain.questions import NOW, Inquiry
from run_ledger_server.domain.state.code_version import JobCode, Revocation
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.instants import EARLIEST, LATEST

_CHANGES_IN_PAGE = 100


async def list_code_versions(
    call: Call, request: api.ListCodeVersionsRequest
) -> api.ListCodeVersionsResponse:
    state, scope = call.writer.state, call.pipelines(request.pipeline)
    [offset] = token_numbers(request, 1) or [0]
    uses: dict[str, records.CodeVersionUse] = {}

    def use_of(version: str) -> records.CodeVersionUse:
        if version not in uses:
            uses[version] = use = records.CodeVersionUse()
            if seen := state.versions.get(version):
                use.code.CopyFrom(seen.code)
                use.first_seen_us = seen.first_seen_us
        return uses[version]

    def gather() -> Inquiry[None]:
        bad, workers, revoked = BadCode(state), call.writer.engine.workers, dict[str, dict[int, Revocation]]()
        for name in () if request.only_code and not scope else _names(state, scope):
            pipeline = state.pipelines[name]
            for used in (yield from versions_used(pipeline)):
                use = use_of(used.code_version)
                use.first_used_us = min(used.first_started_us, use.first_used_us if use.pipelines else LATEST)
                use.last_used_us = max(used.last_started_us, use.last_used_us if use.pipelines else EARLIEST)
                if name not in use.pipelines[-1:]:
                    use.pipelines.append(name)
            for version, partitions in by_version((yield from count_by_code(pipeline, state))).items():
                use_of(version).partitions += partitions
            for code in (yield from code_used_or_offered(pipeline, workers)) if bad.in_force(name) else ():
                revoked.setdefault(code.version, {}).update(_covering(bad, name, code))
        for fleet in workers.fleets.values():
            for version in {
                job.code.version for name, job in fleet.jobs.items() if not scope or name in scope
            }:
                use_of(version).workers += fleet.members
        for version in () if scope else state.versions:
            use_of(version)
        by_name = [item for name in ("", *_names(state, scope)) for item in state.revocations.get(name, ())]
        for item in by_name:  # A version may be revoked for a pipeline that it has never run.
            if item.is_in_force(NOW) and not (item.introduced or item.any_version):
                revoked.setdefault(item.version, {})[item.position] = item
        for version, use in uses.items():
            for _, item in sorted(
                (revoked.get(version, {}) | _covering(bad, "", JobCode.of(version))).items()
            ):
                use.revocations.add(
                    pipeline=item.pipeline,
                    reason=item.reason,
                    revoked_by=item.revoked_by,
                    revoked_at_us=item.revoked_at_us,
                    introduced=item.introduced,
                    fixed=item.fixed,
                    version=item.version,
                )

    await call.inquire(gather)
    response = api.ListCodeVersionsResponse()
    ordered = sorted(uses.values(), key=lambda use: (use.first_seen_us, use.code.version))[max(offset, 0) :]

    def add(use: records.CodeVersionUse) -> records.CodeVersionUse:
        response.versions.append(use)
        return use

    if fill_page(ordered, page_size(request), add):
        response.next_page_token = str(offset + len(response.versions))
    return response


async def list_code_changes(call: Call, request: api.ListCodeChangesRequest) -> api.ListCodeChangesResponse:
    pipeline, size = call.pipeline(request.pipeline), min(page_size(request), _CHANGES_IN_PAGE)
    [offset] = token_numbers(request, 1) or [0]
    changes, has_more = await call.inquire(
        lambda: code_changes(call.writer.state, pipeline, max(offset, 0), size)
    )
    return api.ListCodeChangesResponse(
        changes=changes,
        timezone=pipeline.config.zone.key,
        next_page_token=str(offset + size) if has_more else "",
    )


async def revoke_code_version(
    call: Call, request: api.RevokeCodeVersionRequest
) -> api.RevokeCodeVersionResponse:
    call.caller.require_pipeline(request.pipeline)
    if request.version:
        await _require_own_version(call, request.version)
    journal, state = call.writer.journal, call.writer.state
    response = api.RevokeCodeVersionResponse()

    def read() -> Inquiry[tuple[list[Commit], CodeVersionRevoked, BadCode]]:
        commits = checked_commits(state, request.commits)
        graph = graph_with(state, commits)
        event = yield from revocations.read_request(state, call.writer.engine.workers, graph, request)
        return commits, event, revocations.supposing(state, graph, [event], alone=True)

    def revoke() -> Inquiry[None]:
        commits, event, bad = yield from read()
        response.stopped = len(revocations.attempts_to_stop(bad))
        if not request.dry_run:
            record_commits(journal, commits)
            revocations.revoke(journal, [event], request.reason)

    def count() -> Inquiry[None]:
        _, event, bad = yield from read()
        response.version = event.version or (event.introduced[0] if event.introduced else versions.UNKNOWN)
        taint = Taint(bad)
        for name in _names(state, call.caller.pipelines):
            if taint.may_reach(pipeline := state.pipelines[name]):
                totals = yield from count_supposed(taint, pipeline, pipeline.timelines)
                response.tainted.update({name: totals.tainted} if totals.tainted else {})
                response.unplaced.update({name: totals.unplaced} if totals.unplaced else {})

    await (call.inquire(revoke) if request.dry_run else call.inquire_and_write(request, revoke))
    await call.inquire(count)
    return response


async def restore_code_version(
    call: Call, request: api.RestoreCodeVersionRequest
) -> api.RestoreCodeVersionResponse:
    call.caller.require_pipeline(request.pipeline)
    journal = call.writer.journal
    if not request.written:
        await _require_own_version(call, request.version)
    await call.write(
        request,
        lambda: revocations.restore(journal, request.version, request.pipeline, written=request.written),
    )
    version = (
        "" if request.written else versions.find_version(journal.state, request.version) or versions.UNKNOWN
    )
    return api.RestoreCodeVersionResponse(version=version)


async def _require_own_version(call: Call, typed: str) -> None:
    """For a held token, a prefix must not be completed to a version that only other pipelines use."""
    state, scope = call.writer.state, call.caller.pipelines
    if (
        not scope
        or typed.strip() in (versions.UNKNOWN, *state.versions)
        or typed.strip() in state.commits.nodes
    ):
        return
    own = set[str]()
    for name in _names(state, scope):
        read = partial(code_used_or_offered, state.pipelines[name], call.writer.engine.workers)
        own.update(code.version for code in await call.inquire(read))
    with suppress(UnknownCodeVersion):
        if versions.find_version(state, typed) in own:
            return
    raise UnknownCodeVersion(
        f"no version of your pipelines starts with {quoted(typed)}. See `run-ledger code list`, or give it in full."
    )


def _names(state: State, scope: frozenset[str]) -> list[str]:
    return sorted(scope.intersection(state.pipelines) if scope else state.pipelines)


def _covering(bad: BadCode, pipeline: str, code: JobCode) -> dict[int, Revocation]:
    """The revocations that cover this code, by position."""
    matches = bad.matches(pipeline, code)
    return {
        item.position: item
        for item, unplaced_since_us in matches
        if unplaced_since_us is None and not item.any_version
    }
