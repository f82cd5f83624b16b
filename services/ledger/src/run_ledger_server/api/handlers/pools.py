"""RPCs about pools."""

from bisect import bisect_left
from heapq import nsmallest

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size
from run_ledger_server.domain import limits
from run_ledger_server.domain.dispatch.demand import waiting_runs
from run_ledger_server.domain.pipelines.pool_changes import sees_pool, set_limit
from run_ledger_server.domain.state.pool import Pool


async def list_pools(call: Call, request: api.ListPoolsRequest) -> api.ListPoolsResponse:
    def answer() -> api.ListPoolsResponse:
        response, pools = api.ListPoolsResponse(), call.writer.state.pools
        names = sorted(name for name, pool in pools.items() if sees_pool(call.caller, pool))
        left_out = fill_page(
            names[bisect_left(names, request.page_token) :],
            min(page_size(request), 500),
            lambda name: _fill(response.pools.add(), call, pools[name]),
        )
        response.next_page_token = left_out or ""
        return response

    return await call.read(answer)


async def set_pool_limit(call: Call, request: api.SetPoolLimitRequest) -> api.SetPoolLimitResponse:
    writer, limit = call.writer, request.limit if request.HasField("limit") else None
    await call.write(
        request, lambda: set_limit(writer.journal, call.caller, request.pool, limit, request.reason)
    )
    view = await call.read(lambda: _fill(records.Pool(), call, writer.state.pools[request.pool]))
    return api.SetPoolLimitResponse(pool=view)


def _fill(view: records.Pool, call: Call, pool: Pool) -> records.Pool:
    view.name, view.limit, view.declared_limit = pool.name, pool.limit, pool.declared_limit
    view.running, view.waiting = pool.running, waiting_runs(call.writer.engine.dispatcher, pool)
    view.pipelines.extend(nsmallest(limits.LIST_ITEMS, filter(call.caller.sees, pool.pipelines)))
    if pool.set_at_us is not None:
        view.set_by, view.set_at_us, view.reason = pool.set_by, pool.set_at_us, pool.reason
    return view
