"""Listing runs, showing one, and cancelling it."""

from collections.abc import AsyncIterator
from typing import Any

from starlette.responses import Response

from run_ledger.models import Run, RunState
from run_ledger_web.page_request import PageRequest, redirect
from run_ledger_web.pages.listings import show_latest


async def show_all(request: PageRequest) -> Response:
    def listing(pipeline: str | None, **filters: Any) -> AsyncIterator[Run]:
        return request.ledger.list_runs(
            pipeline,
            backfill_id=request.number("backfill"),
            code_version=request.text("code_version"),
            keys=request.keys or None,
            **filters,
        )

    return await show_latest(request, "runs.html", listing, RunState)


async def show(request: PageRequest) -> Response:
    run = await request.ledger.get_run(request.http.path_params["id"])
    logs = await request.ledger.get_run_logs(run.id, attempt=request.number("attempt"))
    tasks = () if run.ended_at else (await request.ledger.get_pipeline(run.pipeline)).definition.tasks
    return request.show("run.html", run=run, tasks=tasks, logs=logs)


async def cancel(request: PageRequest) -> Response:
    await request.ledger.cancel_run(request.http.path_params["id"], request_id=request.request_id)
    return redirect(request.address)
