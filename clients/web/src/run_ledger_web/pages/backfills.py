"""Following and steering backfills."""

from typing import Any

from starlette.responses import Response

from run_ledger import errors
from run_ledger.models import BACKFILL_OPTIONS, BackfillState
from run_ledger_web.page_request import Visit, go_to, listed
from run_ledger_web.pages.listings import show_latest


async def show_all(visit: Visit) -> Response:
    return await show_latest(visit, "backfills.html", visit.ledger.list_backfills, BackfillState)


async def show(visit: Visit, refusal: errors.LedgerError | None = None) -> Response:
    backfill = await visit.ledger.get_backfill(visit.request.path_params["id"])
    running = visit.ledger.list_runs(backfill_id=backfill.id, states="running", limit=10)
    return visit.show(
        "backfill.html",
        problem=refusal,
        backfill=backfill,
        running=await listed(running) if backfill.counts.running else [],
    )


async def steer(visit: Visit) -> Response:
    try:
        await _carry_out(visit, visit.request.path_params["id"])
    except (errors.InvalidRequest, errors.NotFound, errors.Refused) as refusal:
        return await show(visit, refusal)
    return go_to(visit.address)


async def _carry_out(visit: Visit, backfill_id: int) -> None:
    ledger, once, ticked = visit.ledger, visit.request_id, visit.fields.__contains__
    match visit.text("action"):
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
            # A page that was left open must not approve a stage that its reader has not seen.
            backfill = await ledger.get_backfill(backfill_id)
            if backfill.state == BackfillState.AWAITING_APPROVAL and backfill.stage != visit.number("stage"):
                raise errors.InvalidState(f"it has moved on since. Check stage {backfill.stage} first.")
            await ledger.approve_backfill(backfill_id, request_id=once)
        case "cancel":
            await ledger.cancel_backfill(backfill_id, stop_running=ticked("stop_running"), request_id=once)
        case "update":
            if changes := _changes(visit):
                await ledger.update_backfill(backfill_id, request_id=once, **changes)
        case _:
            raise errors.InvalidRequest("the form names no action. Load the page again.")


def _changes(visit: Visit) -> dict[str, Any]:
    """Only what was edited, so that a colleague's change to another option stands."""
    # A text field that was emptied turns its option off, which the ledger is told with empty text.
    asked = {
        name: (visit.text(name) or "") if option.kind == "text" else visit.backfill_option(option)
        for name, option in BACKFILL_OPTIONS.items()
        if option.is_updatable
    }
    return {name: value for name, value in asked.items() if visit.text(name) != visit.text(f"was_{name}")}
