"""Runs, and each one's story."""

from starlette.responses import Response

from run_ledger.models import RunState
from run_ledger_web.page_request import Visit, go_to
from run_ledger_web.pages.listings import show_latest


async def show_all(visit: Visit) -> Response:
    filters = {"backfill_id": visit.number("backfill"), "code_version": visit.text("code_version")}
    return await show_latest(visit, "runs.html", visit.ledger.list_runs, RunState, **filters)


async def show(visit: Visit) -> Response:
    run = await visit.ledger.get_run(visit.request.path_params["id"])
    logs = await visit.ledger.get_run_logs(run.id, attempt=visit.number("attempt"))
    return visit.show("run.html", run=run, logs=logs)


async def cancel(visit: Visit) -> Response:
    await visit.ledger.cancel_run(visit.request.path_params["id"], request_id=visit.request_id)
    return go_to(visit.address)
