"""What is late, what waits for data, and the pools that hold runs back."""

import asyncio

from starlette.responses import Response

from run_ledger import errors
from run_ledger.models import Partition, Pipeline
from run_ledger_web.page_request import MISTAKES, PageRequest, as_list, redirect

_PIPELINES = 8
_LATE_OF_EACH = 5
_LATE_OF_ONE = 100
_RUNS = 15


async def show(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    ledger, chosen = request.ledger, request.http.query_params.get("pipeline") or None
    pipelines = await as_list(ledger.list_pipelines())
    names = [each.name for each in pipelines]
    late = [each for each in pipelines if each.late and chosen in (None, each.name)]
    late.sort(key=lambda each: each.late, reverse=True)
    most = _LATE_OF_ONE if chosen else _LATE_OF_EACH
    try:
        runs = await as_list(ledger.list_runs(chosen, waiting_for_data=True, limit=_RUNS + 1))
    except MISTAKES as mistake:
        return request.show("waiting.html", problem=mistake, chosen=chosen, names=names, runs=None)
    return request.show(
        "waiting.html",
        problem=refusal,
        chosen=chosen,
        names=names,
        late=late,
        partitions={each.name: await _late(request, each, most) for each in late[:_PIPELINES]},
        runs=await asyncio.gather(*(ledger.get_run(run.id) for run in runs[:_RUNS])),
        has_more_runs=len(runs) > _RUNS,
        pools=[pool async for pool in ledger.list_pools() if not chosen or chosen in pool.pipelines],
    )


async def set_pool_limit(request: PageRequest) -> Response:
    try:
        if (limit := request.number("limit")) is None:
            raise errors.InvalidRequest("give a limit. 0 stops new starts.")
        await request.ledger.set_pool_limit(
            request.text("pool") or "", limit, reason=request.text("reason"), request_id=request.request_id
        )
    except MISTAKES as refusal:
        return await show(request, refusal)
    return redirect(request.address)


async def _late(request: PageRequest, pipeline: Pipeline, most: int) -> list[Partition]:
    return await as_list(request.ledger.list_partitions(pipeline.name, late=True, limit=most))
