"""RPCs that take in git history."""

from run_ledger.errors import LimitExceeded
from run_ledger.v1 import ledger_pb2 as api
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain import limits
from run_ledger_server.domain.code import commits
from run_ledger_server.domain.questions import Inquiry

_COMMITS_IN_TURN = 2_000


async def find_commits(call: Call, request: api.FindCommitsRequest) -> api.FindCommitsResponse:
    if len(request.ids) > limits.COMMITS_IN_REQUEST:
        raise LimitExceeded(
            f"one request asks about at most {limits.COMMITS_IN_REQUEST:,} commits. Send several."
        )

    def answer() -> api.FindCommitsResponse:
        graph, response = call.writer.state.commits, api.FindCommitsResponse()
        for commit in request.ids:
            if commit in graph.nodes:
                (response.complete if graph.is_complete(commit) else response.known).append(commit)
        return response

    return await call.read(answer)


async def record_commits(call: Call, request: api.RecordCommitsRequest) -> api.RecordCommitsResponse:
    writer = call.writer
    writer.require_writable()
    await writer.room_for_work()

    def decide() -> Inquiry[int]:
        new, recorded = commits.checked_commits(writer.state, request.commits), 0
        for offset in range(0, len(new), _COMMITS_IN_TURN):
            yield None
            recorded += commits.record_commits(writer.journal, new[offset : offset + _COMMITS_IN_TURN])
        return recorded

    return api.RecordCommitsResponse(recorded=await writer.decide(decide, call.caller.actor))
