"""What the lists of runs and backfills share."""

from collections.abc import AsyncIterator, Callable
from enum import StrEnum
from typing import Any

from starlette.responses import Response

from run_ledger_web.page_request import MISTAKES, PageRequest, as_list

_FIRST = 50
_MOST = 3_200


async def show_latest(
    request: PageRequest,
    template: str,
    listing: Callable[..., AsyncIterator[Any]],
    states: type[StrEnum],
) -> Response:
    """The newest that pass the filters, with the address of a view that holds more."""
    limit, items, problem = _FIRST, None, None
    try:
        limit = min(max(request.number("limit") or _FIRST, 1), _MOST)
        pipeline, wanted = request.text("pipeline"), request.texts("state")
        found = as_list(listing(pipeline, states=wanted, newest_first=True, limit=limit + 1))
        items = await request.unless_slow(found)
    except MISTAKES as mistake:
        problem = mistake
    return request.show(
        template,
        problem=problem,
        is_pending=items is None and not problem,
        items=(items or [])[:limit],
        is_cut=len(items or ()) > limit,
        more=request.here(limit=4 * limit) if limit < _MOST else None,
        states=list(states),
        pipelines=await pipeline_names(request),
    )


async def pipeline_names(request: PageRequest) -> list[str]:
    """Suggestions for a field that takes any name."""
    return [pipeline.name async for pipeline in request.ledger.list_pipelines(limit=1_000)]
