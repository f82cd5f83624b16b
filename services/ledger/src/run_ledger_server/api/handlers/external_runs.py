"""The RPC that reports runs which another system executed."""

from run_ledger.errors import PermissionDenied
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1.terms_pb2 import (
    ROLE_WORKER,
)
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain.external.reports import record_reports


async def report_runs(call: Call, request: api.ReportRunsRequest) -> api.ReportRunsResponse:
    writer = call.writer
    for name in {run.pipeline for run in request.runs}.union(item.name for item in request.definitions):
        call.caller.require_pipeline(name)
        known = writer.state.known_as(name)
        # A worker speaks for the ledger's own runs only under a lease.
        if known and not known.config.definition.external and call.caller.role == ROLE_WORKER:
            raise PermissionDenied(f"{name} is not external, so only an operator may report runs of it.")
    if not request.dry_run:
        writer.require_writable()
    async with writer.reporting:
        await writer.room_for_work()
        return await writer.decide(lambda: record_reports(writer.journal, request), call.caller.actor)
