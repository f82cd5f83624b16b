"""Every pipeline at a glance, and what needs a person."""

import asyncio

from markupsafe import Markup
from starlette.responses import Response

from run_ledger.models import BackfillState, Pipeline
from run_ledger_web.calendar import Calendar
from run_ledger_web.page_request import Visit, listed
from run_ledger_web.rendering import link

_PAGE = 25
_STRIP = 30
_UNFINISHED = (BackfillState.RUNNING, BackfillState.PAUSED, BackfillState.AWAITING_APPROVAL)


async def show(visit: Visit) -> Response:
    everything = await listed(visit.ledger.list_pipelines())
    wanted = (visit.text("q") or "").casefold()
    found = [pipeline for pipeline in everything if wanted in pipeline.name.casefold()]
    pages = max(1, -(-len(found) // _PAGE))
    page = min(max(visit.number("page") or 1, 1), pages)
    shown = found[(page - 1) * _PAGE : page * _PAGE]
    strips = await asyncio.gather(*(_strip(visit, pipeline) for pipeline in shown))
    counted = [pipeline.name for pipeline in shown if pipeline.partitioned]
    return visit.show(
        "overview.html",
        everything=everything,
        rows=list(zip(shown, strips, strict=True)),
        page=page,
        pages=pages,
        backfills=await listed(visit.ledger.list_backfills(states=_UNFINISHED, newest_first=True, limit=200)),
        totals=await visit.console.tallies.of(visit.ledger, counted),
    )


async def _strip(visit: Visit, pipeline: Pipeline) -> Markup | None:
    if not pipeline.partitioned:
        return None
    # What came before its first run is no gap.
    earliest = await listed(visit.ledger.list_partitions(pipeline.name, limit=1))
    since = earliest[0].logical_date if earliest else None
    partitions = await listed(visit.ledger.list_partitions(pipeline.name, from_date=since, last=_STRIP))
    recent = [partition for partition in partitions if not partition.retired]
    return Calendar(recent, link(f"/pipelines/{pipeline.name}/backfill")).strip() if recent else None
