"""The console's routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from run_ledger import errors
from run_ledger.client import AsyncClient
from run_ledger_web import openlineage
from run_ledger_web.page_request import Console, PageRequest, page
from run_ledger_web.pages import (
    audit,
    backfill_form,
    backfills,
    by_hand,
    code_versions,
    graph,
    heat_map,
    output,
    overview,
    pipeline,
    repairs,
    runs,
    sign_in,
    waiting,
    workers,
)
from run_ledger_web.security import SecurityMiddleware
from run_ledger_web.settings import ConsoleSettings


def build_app(ledger: AsyncClient, settings: ConsoleSettings) -> ASGIApp:
    """`ledger` has no token. Each request adds its visitor's."""
    routes = [
        page("/", overview.show),
        page("/pipelines/{name}", pipeline.show),
        page("/pipelines/{name}", pipeline.steer, "POST"),
        page("/pipelines/{name}/backfill", backfill_form.show),
        page("/pipelines/{name}/backfill", backfill_form.start, "POST"),
        page("/pipelines/{name}/keys", heat_map.show),
        page("/pipelines/{name}/repair", repairs.plan),
        page("/pipelines/{name}/repair", repairs.start, "POST"),
        page("/pipelines/{name}/trigger", by_hand.show_trigger),
        page("/pipelines/{name}/trigger", by_hand.trigger, "POST"),
        page("/pipelines/{name}/mark", by_hand.show_marking),
        page("/pipelines/{name}/mark", by_hand.mark, "POST"),
        page("/repairs/{id:int}", repairs.show),
        page("/graph", graph.show),
        page("/waiting", waiting.show),
        page("/waiting", waiting.set_pool_limit, "POST"),
        page("/backfills", backfills.show_all),
        page("/backfills/{id:int}", backfills.show),
        page("/backfills/{id:int}", backfills.steer, "POST"),
        page("/runs", runs.show_all),
        page("/runs/{id:int}", runs.show),
        page("/runs/{id:int}", runs.cancel, "POST"),
        page("/runs/{id:int}/output", output.show),
        page("/runs/{id:int}/output.txt", output.download),
        page("/code", code_versions.show_versions),
        page("/code", code_versions.restore, "POST"),
        page("/code/revoke", code_versions.show_revocation),
        page("/code/revoke", code_versions.revoke, "POST"),
        page("/workers", workers.show),
        page("/audit", audit.show),
        page("/audit.csv", audit.download),
        page("/sign-in", sign_in.show, public=True),
        page("/sign-in", sign_in.submit, "POST", public=True),
        page("/sign-out", sign_in.sign_out, "POST", public=True),
        Route("/healthz", PlainTextResponse("ok\n")),
        Mount("/static", StaticFiles(packages=[("run_ledger_web", "static")])),
        *openlineage.routes(ledger.endpoint),
    ]
    app = Starlette(routes=routes, exception_handlers={404: _not_found}, lifespan=_lifespan)
    app.state.console = Console(ledger, settings)
    return SecurityMiddleware(app, settings)


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    yield
    app.state.console.partition_counts.stop()
    app.state.console.slow_answers.stop()


async def _not_found(request: Request, _: Exception) -> Response:
    return PageRequest(request).show(
        "problem.html", problem=errors.NotFound("the console has no page at this address.")
    )
