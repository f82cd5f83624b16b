"""A pipeline's calendar, as it is or as it was."""

from contextlib import aclosing
from datetime import datetime, timedelta
from typing import Any

from starlette.responses import Response

from run_ledger.formatting import humanize
from run_ledger.models import Partition, Pipeline
from run_ledger_web.calendar import CONDITIONS, Calendar, scale_for
from run_ledger_web.page_request import PageRequest, as_list, redirect
from run_ledger_web.rendering import link

MOST_CELLS = 50_000
_SHORT_HISTORY = 400
_SAMPLE = 9


async def show(request: PageRequest) -> Response:
    ledger = request.ledger
    pipeline = await ledger.get_pipeline(request.http.path_params["name"])
    return request.show(
        "pipeline.html",
        pipeline=pipeline,
        backfills=await as_list(ledger.list_backfills(pipeline.name, newest_first=True, limit=5)),
        runs=await as_list(ledger.list_runs(pipeline.name, newest_first=True, limit=8)),
        **await _calendar_values(request, pipeline) if pipeline.partitioned else {"calendar": None},
    )


async def steer(request: PageRequest) -> Response:
    change = (
        request.ledger.pause_pipeline if request.text("action") == "pause" else request.ledger.resume_pipeline
    )
    await change(request.http.path_params["name"], request_id=request.request_id)
    return redirect(request.address)


async def _calendar_values(request: PageRequest, pipeline: Pipeline) -> dict[str, Any]:
    ledger, position = request.ledger, request.number("as_of_position")
    earliest = await as_list(ledger.list_partitions(pipeline.name, limit=1))
    latest = await as_list(ledger.list_partitions(pipeline.name, last=1))
    found = await as_list(
        ledger.list_partitions(
            pipeline.name,
            **await _range(request, pipeline, earliest),
            as_of=request.text("as_of"),
            as_of_position=position,
            last=MOST_CELLS,
        )
    )
    partitions = [partition for partition in found if not partition.retired]
    values = {
        "calendar": None,
        "conditions": CONDITIONS,
        "retired": len(found) - len(partitions),
        "is_cut": len(partitions) >= MOST_CELLS,
        "log_end": (await ledger.get_checkpoint()).position,
        "position": position,
        "position_time": await _time_of(request, position) if position else None,
    }
    if not partitions:
        return values
    start, end = partitions[0].logical_date, partitions[-1].interval_end
    by_version = request.text("by") == "version"
    return values | {
        "calendar": Calendar(partitions, link(f"/pipelines/{pipeline.name}/backfill"), by_version=by_version),
        "earlier": _between(request, start - (end - start), start),
        "later": _between(request, end, min(end + (end - start), latest[-1].interval_end))
        if latest and end < latest[-1].interval_end
        else None,
    }


async def _range(request: PageRequest, pipeline: Pipeline, earliest: list[Partition]) -> dict[str, Any]:
    """The dates that were asked for. Without a first one, the recent past, and nothing before the first run."""
    ledger, from_date, to_date = request.ledger, request.text("from_date"), request.text("to_date")
    if from_date:
        return {"from_date": from_date, "to_date": to_date}
    if earliest and request.text("all"):
        return {"from_date": earliest[0].logical_date, "to_date": to_date}
    if earliest and not (to_date or pipeline.scheduled or pipeline.paused or pipeline.definition.external):
        # It has no active schedule, so end at its last run instead of showing later dates as missing.
        history = await as_list(ledger.list_partitions(pipeline.name, limit=_SHORT_HISTORY))
        if len(history) < _SHORT_HISTORY:
            return {"from_date": history[0].logical_date, "to_date": history[-1].logical_date}
    sample = await as_list(ledger.list_partitions(pipeline.name, to_date=to_date, last=_SAMPLE))
    if not sample:
        return {"to_date": to_date}
    scale, last = scale_for(sample), sample[-1].logical_date
    start = last - scale.recent if earliest else sample[0].logical_date
    start = datetime.fromisoformat(start.strftime(scale.block_start)).replace(tzinfo=start.tzinfo)
    if earliest and start <= earliest[0].logical_date <= last:
        return {"from_date": earliest[0].logical_date, "to_date": to_date}
    # With no offset, the ledger reads it in the zone as that was then.
    return {"from_date": start.replace(tzinfo=None), "to_date": to_date}


def _between(request: PageRequest, start: datetime, end: datetime) -> str:
    last = end - timedelta(seconds=1)
    whole_days = end - start >= timedelta(days=3)
    spell = (lambda at: at.date().isoformat()) if whole_days else humanize.short_timestamp
    return request.here(from_date=spell(start), to_date=spell(last), all=None)


async def _time_of(request: PageRequest, position: int) -> datetime | None:
    async with aclosing(request.ledger.subscribe(after=position - 1)) as events:
        event = await anext(events, None)
    return event.time if event and event.position == position else None
