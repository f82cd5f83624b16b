"""Following and steering backfills."""

from typing import Any

from starlette.responses import Response

from run_ledger import errors
from run_ledger.models import BACKFILL_OPTIONS, BackfillState
from run_ledger_web.page_request import MISTAKES, PageRequest, as_list, redirect
from run_ledger_web.pages.listings import show_latest


async def show_all(request: PageRequest) -> Response:
    return await show_latest(request, "backfills.html", request.ledger.list_backfills, BackfillState)


async def show(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    backfill = await request.ledger.get_backfill(request.http.path_params["id"])
    running = request.ledger.list_runs(backfill_id=backfill.id, states="running", limit=10)
    return request.show(
        "backfill.html",
        problem=refusal,
        backfill=backfill,
        running=await as_list(running) if backfill.counts.running else [],
    )


async def steer(request: PageRequest) -> Response:
    try:
        await _carry_out(request, request.http.path_params["id"])
    except MISTAKES as refusal:
        return await show(request, refusal)
    return redirect(request.address)


async def _carry_out(request: PageRequest, backfill_id: int) -> None:
    ledger, once, ticked = request.ledger, request.request_id, request.fields.__contains__
    match request.text("action"):
        case "pause":
            await ledger.pause_backfill(backfill_id, request_id=once)
        case "resume":
            await ledger.resume_backfill(
                backfill_id,
                retry_failed=ticked("retry_failed"),
                force=ticked("force"),
                allow_side_effects=ticked("allow_side_effects"),
                request_id=once,
            )
        case "approve":
            await ledger.approve_backfill(backfill_id, stage=request.number("stage"), request_id=once)
        case "cancel":
            await ledger.cancel_backfill(backfill_id, stop_running=ticked("stop_running"), request_id=once)
        case "update":
            if changes := _changes(request):
                await ledger.update_backfill(backfill_id, request_id=once, **changes)
        case _:
            raise errors.InvalidRequest("the form names no action. Load the page again.")


def _changes(request: PageRequest) -> dict[str, Any]:
    """Only what was edited, so that a colleague's change to another option stands."""
    # A text field that was emptied turns its option off, which the ledger is told with empty text.
    asked = {
        name: (request.text(name) or "") if option.kind == "text" else request.backfill_option(option)
        for name, option in BACKFILL_OPTIONS.items()
        if option.is_updatable
    }
    return {name: value for name, value in asked.items() if request.text(name) != request.text(f"was_{name}")}
