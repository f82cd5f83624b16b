"""Every pipeline at a glance, and what needs a person."""

import asyncio

from markupsafe import Markup
from starlette.responses import Response

from run_ledger.models import UNFINISHED_STATES, Backfill, Pipeline
from run_ledger_web.calendar import Calendar, as_dated_list
from run_ledger_web.page_request import PageRequest, as_list
from run_ledger_web.rendering import link

_PAGE = 25
_STRIP = 30


async def show(request: PageRequest) -> Response:
    everything = await as_list(request.ledger.list_pipelines())
    wanted = (request.text("q") or "").casefold()
    found = [pipeline for pipeline in everything if wanted in pipeline.name.casefold()]
    pages = max(1, -(-len(found) // _PAGE))
    page = min(max(request.number("page") or 1, 1), pages)
    shown = found[(page - 1) * _PAGE : page * _PAGE]
    strips = await asyncio.gather(*(_strip(request, pipeline) for pipeline in shown))
    counted = [pipeline.name for pipeline in shown if pipeline.partitioned or pipeline.keyed]
    backfills = await as_list(
        request.ledger.list_backfills(states=UNFINISHED_STATES, newest_first=True, limit=200)
    )
    return request.show(
        "overview.html",
        everything=everything,
        rows=list(zip(shown, strips, strict=True)),
        page=page,
        pages=pages,
        waiting=[backfill for backfill in backfills if _needs_attention(backfill)],
        moving=[backfill for backfill in backfills if not _needs_attention(backfill)],
        stopped=[pool async for pool in request.ledger.list_pools() if not pool.limit and pool.waiting],
        unmanned=[each for each in everything if each.queued and each.workers == each.revoked_workers],
        totals=await request.console.partition_counts.get(request.ledger, counted),
    )


def _needs_attention(backfill: Backfill) -> bool:
    return backfill.needs_person or backfill.lacks_worker


async def _strip(request: PageRequest, pipeline: Pipeline) -> Markup | None:
    if not pipeline.partitioned or pipeline.keyed:  # One key's strip would pass for that of them all.
        return None
    # Start at its first run, so that earlier dates do not show as missing.
    earliest = await as_list(request.ledger.list_partitions(pipeline.name, limit=1))
    since = earliest[0].logical_date if earliest else None
    partitions = await as_dated_list(
        request.ledger.list_partitions(pipeline.name, from_date=since, last=_STRIP)
    )
    if partitions and partitions[-1].status == "out_of_range":  # It has ended, so show how.
        ended = request.ledger.list_partitions(pipeline.name, last=_STRIP, within_history=True)
        partitions = await as_dated_list(ended)
    recent = [partition for partition in partitions if not partition.retired]
    return Calendar(recent, link(f"/pipelines/{pipeline.name}/backfill")).strip() if recent else None
