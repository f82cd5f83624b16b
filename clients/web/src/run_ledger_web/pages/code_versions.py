"""Code versions, and the workers that run them."""

from starlette.responses import Response

from run_ledger_web.page_request import Visit, go_to, listed
from run_ledger_web.pages.listings import pipeline_names
from run_ledger_web.rendering import link


async def show_versions(visit: Visit) -> Response:
    versions = await listed(visit.ledger.list_code_versions(visit.text("pipeline")))
    in_use = [version for version in versions if version.partitions or version.workers or version.revocations]
    shown = versions if visit.text("all") else in_use
    return visit.show(
        "code.html",
        versions=shown[::-1],
        hidden=len(versions) - len(shown),
        pipelines=await pipeline_names(visit),
    )


async def show_revocation(visit: Visit) -> Response:
    effect = await visit.ledger.revoke_code_version(
        visit.text("version") or "", pipeline=visit.text("pipeline"), reason="a preview", dry_run=True
    )
    return visit.show("revoke.html", effect=effect)


async def revoke(visit: Visit) -> Response:
    pipeline = visit.text("pipeline")
    await visit.ledger.revoke_code_version(
        visit.text("version") or "",
        pipeline=pipeline,
        reason=visit.text("reason") or "",
        request_id=visit.request_id,
    )
    return go_to(link("/code", pipeline=pipeline))


async def restore(visit: Visit) -> Response:
    await visit.ledger.restore_code_version(
        visit.text("version") or "", pipeline=visit.text("pipeline"), request_id=visit.request_id
    )
    return go_to(visit.address)


async def show_workers(visit: Visit) -> Response:
    return visit.show("workers.html", workers=await listed(visit.ledger.list_workers()))
