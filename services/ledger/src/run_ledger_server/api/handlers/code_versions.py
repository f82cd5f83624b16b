"""RPCs about code versions."""

from contextlib import suppress

from run_ledger.errors import UnknownCodeVersion
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size, token_numbers
from run_ledger_server.domain.code import revocations, versions
from run_ledger_server.domain.partitions.totals import Totals, count_totals
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.text import quoted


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
            for item in state.revocations.get(version, ()):
                if item.restored_position is None and (not scope or item.pipeline in ("", *scope)):
                    use.revocations.add(
                        pipeline=item.pipeline,
                        reason=item.reason,
                        revoked_by=item.revoked_by,
                        revoked_at_us=item.revoked_at_us,
                    )
        return uses[version]

    for name, totals in (await call.inquire(lambda: _totals(call, scope))).items():
        for version, used in totals.used.items():
            first_us, last_us = used.first_started_us, used.last_started_us
            use = use_of(version)
            use.first_used_us = min(first_us, use.first_used_us) if use.pipelines else first_us
            use.last_used_us = max(last_us, use.last_used_us) if use.pipelines else last_us
            use.partitions += totals.holding[version]
            use.pipelines.append(name)
    for fleet in call.writer.engine.workers.fleets.values():
        for version in {version for name, version in fleet.versions.items() if not scope or name in scope}:
            use_of(version).workers += fleet.members
    for version in () if scope else state.versions:
        use_of(version)

    response = api.ListCodeVersionsResponse()
    ordered = sorted(uses.values(), key=lambda use: (use.first_seen_us, use.code.version))[max(offset, 0) :]

    def add(use: records.CodeVersionUse) -> records.CodeVersionUse:
        response.versions.append(use)
        return use

    if fill_page(ordered, page_size(request), add):
        response.next_page_token = str(offset + len(response.versions))
    return response


async def revoke_code_version(
    call: Call, request: api.RevokeCodeVersionRequest
) -> api.RevokeCodeVersionResponse:
    call.caller.require_pipeline(request.pipeline)
    await _require_own_version(call, request.version)
    asked, journal = (request.version, request.pipeline, request.reason), call.writer.journal
    version, stopped = await call.read(lambda: revocations.check_revocation(journal.state, *asked))
    if not request.dry_run:
        await call.write(request, lambda: revocations.revoke(journal, *asked))
    totals = await call.inquire(lambda: _totals(call, call.pipelines(request.pipeline)))
    tainted = {name: item.holding[version] for name, item in totals.items() if item.holding[version]}
    return api.RevokeCodeVersionResponse(
        version=version or versions.UNKNOWN, tainted=tainted, stopped=len(stopped)
    )


async def restore_code_version(
    call: Call, request: api.RestoreCodeVersionRequest
) -> api.RestoreCodeVersionResponse:
    call.caller.require_pipeline(request.pipeline)
    await _require_own_version(call, request.version)
    await call.write(
        request, lambda: revocations.restore(call.writer.journal, request.version, request.pipeline)
    )
    return api.RestoreCodeVersionResponse(
        version=versions.find_version(call.writer.state, request.version) or versions.UNKNOWN
    )


async def _require_own_version(call: Call, typed: str) -> None:
    """For a held token, a prefix must not be completed to a version that only other pipelines use."""
    state, scope = call.writer.state, call.caller.pipelines
    if not scope or typed.strip() in (versions.UNKNOWN, *state.versions):
        return
    totals = await call.inquire(lambda: _totals(call, scope))
    own = {version for item in totals.values() for version in item.used}
    own.update(version for name in scope for version in call.writer.engine.workers.candidates(name))
    with suppress(UnknownCodeVersion):
        if versions.find_version(state, typed) in own:
            return
    raise UnknownCodeVersion(
        f"no version of your pipelines starts with {quoted(typed)}. See `run-ledger code list`, or give it in full."
    )


def _totals(call: Call, scope: frozenset[str]) -> Inquiry[dict[str, Totals]]:
    state, totals = call.writer.state, {}
    for name in sorted(scope.intersection(state.pipelines) if scope else state.pipelines):
        totals[name] = yield from count_totals(state, state.pipelines[name])
    return totals
