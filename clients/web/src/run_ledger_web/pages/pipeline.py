"""A pipeline's calendar, as it is or as it was."""

from contextlib import aclosing
from datetime import datetime, timedelta
from typing import Any

from starlette.responses import Response

from run_ledger.formatting import humanize
from run_ledger.models import Partition, Pipeline
from run_ledger_web.calendar import CONDITIONS, Calendar, scale_for
from run_ledger_web.page_request import Visit, go_to, listed
from run_ledger_web.rendering import link

MOST_CELLS = 50_000
_SHORT_HISTORY = 400
_SAMPLE = 9


async def show(visit: Visit) -> Response:
    ledger = visit.ledger
    pipeline = await ledger.get_pipeline(visit.request.path_params["name"])
    return visit.show(
        "pipeline.html",
        pipeline=pipeline,
        backfills=await listed(ledger.list_backfills(pipeline.name, newest_first=True, limit=5)),
        runs=await listed(ledger.list_runs(pipeline.name, newest_first=True, limit=8)),
        **await _picture(visit, pipeline) if pipeline.partitioned else {"calendar": None},
    )


async def steer(visit: Visit) -> Response:
    change = visit.ledger.pause_pipeline if visit.text("action") == "pause" else visit.ledger.resume_pipeline
    await change(visit.request.path_params["name"], request_id=visit.request_id)
    return go_to(visit.address)


async def _picture(visit: Visit, pipeline: Pipeline) -> dict[str, Any]:
    ledger, position = visit.ledger, visit.number("as_of_position")
    earliest = await listed(ledger.list_partitions(pipeline.name, limit=1))
    latest = await listed(ledger.list_partitions(pipeline.name, last=1))
    found = await listed(
        ledger.list_partitions(
            pipeline.name,
            **await _range(visit, pipeline, earliest),
            as_of=visit.text("as_of"),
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
        "position_time": await _time_of(visit, position) if position else None,
    }
    if not partitions:
        return values
    start, end = partitions[0].logical_date, partitions[-1].interval_end
    by_version = visit.text("by") == "version"
    return values | {
        "calendar": Calendar(partitions, link(f"/pipelines/{pipeline.name}/backfill"), by_version=by_version),
        "earlier": _between(visit, start - (end - start), start),
        "later": _between(visit, end, min(end + (end - start), latest[-1].interval_end))
        if latest and end < latest[-1].interval_end
        else None,
    }


async def _range(visit: Visit, pipeline: Pipeline, earliest: list[Partition]) -> dict[str, Any]:
    """The dates that were asked for. Without a first one, the recent past, and nothing before the first run."""
    ledger, from_date, to_date = visit.ledger, visit.text("from_date"), visit.text("to_date")
    if from_date:
        return {"from_date": from_date, "to_date": to_date}
    if earliest and visit.text("all"):
        return {"from_date": earliest[0].logical_date, "to_date": to_date}
    if earliest and not (to_date or pipeline.scheduled or pipeline.paused or pipeline.definition.external):
        # Nothing was meant to run after what was backfilled.
        history = await listed(ledger.list_partitions(pipeline.name, limit=_SHORT_HISTORY))
        if len(history) < _SHORT_HISTORY:
            return {"from_date": history[0].logical_date, "to_date": history[-1].logical_date}
    sample = await listed(ledger.list_partitions(pipeline.name, to_date=to_date, last=_SAMPLE))
    if not sample:
        return {"to_date": to_date}
    scale, last = scale_for(sample), sample[-1].logical_date
    start = last - scale.recent if earliest else sample[0].logical_date
    start = datetime.fromisoformat(start.strftime(scale.block_start)).replace(tzinfo=start.tzinfo)
    if earliest and start <= earliest[0].logical_date <= last:
        return {"from_date": earliest[0].logical_date, "to_date": to_date}
    # With no offset, the ledger reads it in the zone as that was then.
    return {"from_date": start.replace(tzinfo=None), "to_date": to_date}


def _between(visit: Visit, start: datetime, end: datetime) -> str:
    last = end - timedelta(seconds=1)
    whole_days = end - start >= timedelta(days=3)
    spell = (lambda at: at.date().isoformat()) if whole_days else humanize.minute
    return visit.here(from_date=spell(start), to_date=spell(last), all=None)


async def _time_of(visit: Visit, position: int) -> datetime | None:
    async with aclosing(visit.ledger.subscribe(after=position - 1)) as events:
        event = await anext(events, None)
    return event.time if event and event.position == position else None
