"""Listing, revoking and restoring code versions."""

from starlette.responses import Response

from run_ledger import errors
from run_ledger_web.page_request import MISTAKES, PageRequest, as_list, redirect
from run_ledger_web.pages.listings import pipeline_names
from run_ledger_web.rendering import link


async def show_versions(request: PageRequest) -> Response:
    versions, problem = [], None
    try:
        versions = await as_list(request.ledger.list_code_versions(request.text("pipeline")))
    except MISTAKES as mistake:
        problem = mistake
    in_use = [version for version in versions if version.partitions or version.workers or version.revocations]
    shown = versions if request.text("all") else in_use
    return request.show(
        "code_versions.html",
        problem=problem,
        versions=shown[::-1],
        hidden=len(versions) - len(shown),
        pipelines=await pipeline_names(request),
    )


async def show_revocation(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    effect = await request.ledger.revoke_code_version(
        request.text("version") or "", pipeline=request.text("pipeline"), reason="a preview", dry_run=True
    )
    return request.show("revoke.html", problem=refusal, effect=effect)


async def revoke(request: PageRequest) -> Response:
    pipeline = request.text("pipeline")
    try:
        await request.ledger.revoke_code_version(
            request.text("version") or "",
            pipeline=pipeline,
            reason=request.text("reason") or "",
            request_id=request.request_id,
        )
    except MISTAKES as refusal:
        return await show_revocation(request, refusal)
    return redirect(link("/code", pipeline=pipeline))


async def restore(request: PageRequest) -> Response:
    await request.ledger.restore_code_version(
        request.text("version") or "", pipeline=request.text("pipeline"), request_id=request.request_id
    )
    return redirect(request.address)
