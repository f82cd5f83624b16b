"""A pipeline's keys by its dates, a page of keys at a time."""

from datetime import UTC, datetime

from starlette.responses import Response

from run_ledger import errors
from run_ledger.models import Key, Partition
from run_ledger_web.page_request import PageRequest, as_list
from run_ledger_web.strips import Strip, axis_of, read_strips

_KEYS = 25
_DATES = 45


async def show(request: PageRequest) -> Response:
    ledger = request.ledger
    pipeline = await ledger.get_pipeline(request.http.path_params["name"])
    if not pipeline.keyed:
        raise errors.NotFound(f"the pipeline {pipeline.name} has no keys.")
    search, by_name = request.text("q"), request.text("order") == "name"
    page = min(max(request.number("page") or 1, 1), 1_000_000)

    async def listing(*, count_doubts: bool) -> tuple[datetime, list[Key]]:
        return datetime.now(UTC), await as_list(
            ledger.list_keys(
                pipeline.name,
                search=search,
                worst_first=not by_name,
                count_doubts=count_doubts,
                skip=(page - 1) * _KEYS,
                limit=_KEYS + 1,
            )
        )

    question = (request.session_key, "keys", pipeline.name, search, by_name, page)
    counted = await request.console.slow_answers.get(question, lambda: listing(count_doubts=True))
    counted_at, keys = counted or await listing(count_doubts=False)
    names, problem = [each.key for each in keys[:_KEYS]], None
    strips: list[Strip] = []
    undated: dict[str | None, Partition] = {}
    if names and pipeline.has_only_keys:
        undated = {item.key: item async for item in ledger.list_partitions(pipeline.name, keys=names)}
    elif names:
        # With no schedule at work, the dates since its last run are not expected.
        is_expected = pipeline.scheduled or pipeline.paused or pipeline.definition.external
        try:
            strips = await read_strips(
                request,
                pipeline.name,
                names,
                to_date=request.text("to_date"),
                last=_DATES,
                within_history=not is_expected,
            )
        except errors.InvalidRequest as refusal:
            problem = refusal
    return request.show(
        "heat_map.html",
        problem=problem,
        pipeline=pipeline,
        keys=keys[:_KEYS],
        strips=strips,
        undated=undated,
        axis=axis_of(strips),
        is_counting=counted is None,
        counted_at=counted_at,
        page=page,
        first=(page - 1) * _KEYS + 1,
        has_more=len(keys) > _KEYS,
    )
