"""Triggering a run, and invalidating or marking partitions. The last two first show what they would cover."""

from collections import Counter

from starlette.responses import Response

from run_ledger import errors
from run_ledger_web.page_request import MISTAKES, PageRequest, as_list, redirect
from run_ledger_web.pages.backfill_form import read_parameters
from run_ledger_web.rendering import link
from run_ledger_web.strips import condition

_MOST_PREVIEWED = 2_000


async def show_trigger(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    pipeline = await request.ledger.get_pipeline(request.http.path_params["name"])
    return request.show("trigger.html", problem=refusal, pipeline=pipeline)


async def trigger(request: PageRequest) -> Response:
    name = request.http.path_params["name"]
    try:
        run = await request.ledger.trigger_run(
            name,
            logical_date=request.text("logical_date"),
            keys=request.keys or None,
            no_partition=bool(request.switch("no_partition")),
            params=read_parameters(request.text("params") or "") or None,
            reason=request.text("reason"),
            force=bool(request.switch("force")),
            allow_side_effects=bool(request.switch("allow_side_effects")),
            request_id=request.request_id,
        )
    except MISTAKES as refusal:
        return await show_trigger(request, refusal)
    return redirect(link("/runs", pipeline=name) if run.run_ids[1:] else f"/runs/{run.id}")


async def show_marking(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    pipeline = await request.ledger.get_pipeline(request.http.path_params["name"])
    from_date, to_date = request.text("from_date"), request.text("to_date")
    covered = None
    try:
        if pipeline.has_only_keys or (from_date and to_date):
            listing = request.ledger.list_partitions(
                pipeline.name,
                from_date=from_date,
                to_date=to_date,
                keys=request.keys or None,
                limit=_MOST_PREVIEWED + 1,
            )
            covered = await as_list(listing)
    except MISTAKES as problem:
        refusal = problem
    return request.show(
        "mark.html",
        problem=refusal,
        pipeline=pipeline,
        covered=covered
        and Counter(condition(item) for item in covered[:_MOST_PREVIEWED] if not item.retired),
        is_cut=len(covered or ()) > _MOST_PREVIEWED,
    )


async def mark(request: PageRequest) -> Response:
    name, status = request.http.path_params["name"], request.text("status") or ""
    from_date, to_date, keys = request.text("from_date"), request.text("to_date"), request.keys or None
    reason, request_id = request.text("reason") or "", request.request_id
    try:
        if status == "stale":
            await request.ledger.invalidate_partitions(
                name, from_date=from_date, to_date=to_date, keys=keys, reason=reason, request_id=request_id
            )
        else:
            await request.ledger.mark_partitions(
                name,
                from_date=from_date,
                to_date=to_date,
                keys=keys,
                status=status,
                reason=reason,
                request_id=request_id,
            )
    except MISTAKES as refusal:
        return await show_marking(request, refusal)
    return redirect(link(f"/pipelines/{name}", key=request.keys[:1], from_date=from_date, to_date=to_date))
