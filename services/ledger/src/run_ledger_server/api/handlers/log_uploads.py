"""The stream on which a worker sends job output."""

from functools import partial

from run_ledger.errors import InvalidRequest
from run_ledger.v1.worker_pb2 import SendLogsRequest, SendLogsResponse
from run_ledger_server.api.transport.calls import Call, Context
from run_ledger_server.domain.dispatch.worker_protocol import log_owner
from run_ledger_server.domain.job_logs import Append, LogOwner, check_sent_logs
from run_ledger_server.domain.workers import worker_name
from run_ledger_server.store.queries.job_logs import owners_among
from run_ledger_server.writer.writer import Writer


async def send_logs(call: Call, context: Context) -> None:
    writer, worker = call.writer, ""
    writer.require_writable()
    while isinstance(data := await context.read(), bytes):
        request = SendLogsRequest.FromString(data)
        if not worker and not request.HasField("hello"):
            raise InvalidRequest("a stream's first message needs a hello.")
        worker = worker or worker_name(request.hello, call.caller.actor)
        check_sent_logs(request)
        owners = await _owners(writer, worker, request)
        # A log that was restored gives fences again, and the time of the grant tells such attempts apart.
        appends = [
            Append.of(owner, log)
            for log in request.logs
            if (owner := owners.get(log.fence)) and log.granted_at_us == owner.started_at_us
        ]
        if appends:
            await writer.logs.append(appends)
        await context.write(SendLogsResponse())


async def _owners(writer: Writer, worker: str, request: SendLogsRequest) -> dict[int, LogOwner]:
    """Those of the message's attempts that are this worker's, by fence."""
    owners, ended_runs = [], set()
    for log in request.logs:
        if not (run := writer.state.running.get(log.fence)):
            ended_runs.add(log.run_id)
        elif run.last and run.last.worker == worker:
            owners.append(log_owner(run))
    if ended_runs:
        owners += await writer.query(partial(owners_among, run_ids=ended_runs, worker=worker))
    return {owner.fence: owner for owner in owners}
