"""A pipeline's calendar, as it is or as it was."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing
from datetime import datetime, timedelta
from typing import Any

from starlette.responses import Response

from run_ledger.formatting import humanize
from run_ledger.models import Pipeline
from run_ledger_web.calendar import (
    CONDITIONS,
    Calendar,
    DatedPartition,
    as_dated_list,
    scale_for,
)
from run_ledger_web.code_changes import read_code_changes
from run_ledger_web.code_labels import label_versions
from run_ledger_web.page_request import MISTAKES, PageRequest, as_list, redirect
from run_ledger_web.rendering import link

MOST_CELLS = 50_000
_SHORT_HISTORY = 400
_SAMPLE = 9
_MOST_KEYS = 1_000
_KEYS_OFFERED = 200

Listing = Callable[..., Awaitable[list[DatedPartition]]]
"""`list_partitions` for the pipeline and the key in view."""


async def show(request: PageRequest) -> Response:
    ledger = request.ledger
    pipeline = await ledger.get_pipeline(request.http.path_params["name"])
    # The worst come first, so that no key with failures is among those that are cut off.
    listing = ledger.list_keys(pipeline.name, worst_first=True, limit=_KEYS_OFFERED + 1)
    keys = await as_list(listing) if pipeline.keyed else []
    key = next(iter(request.keys), None)
    if keys and not key and not pipeline.has_only_keys:
        # A calendar is of one key. With that key in the address, a page that refreshes itself keeps to it.
        first = min(keys, key=lambda each: (bool(each.retired_at), not each.failed))
        return redirect(request.here(key=first.key))
    has_calendar = pipeline.partitioned and not pipeline.has_only_keys and (bool(key) or not pipeline.keyed)
    totals = await request.console.partition_counts.get(ledger, [pipeline.name]) if keys else {}
    in_view: dict[str, Any] = {"undated": [], "runs": [], "calendar": None, "retired": 0, "position": None}
    try:
        if keys and pipeline.has_only_keys:
            in_view["undated"] = await as_list(
                ledger.list_partitions(pipeline.name, keys=key, limit=_MOST_KEYS)
            )
        in_view["runs"] = await as_list(ledger.list_runs(pipeline.name, keys=key, newest_first=True, limit=8))
        if has_calendar:
            in_view |= await _calendar_values(request, pipeline, key)
    except MISTAKES as mistake:
        in_view["problem"] = mistake
    return request.show(
        "pipeline.html",
        pipeline=pipeline,
        key=key,
        keys=keys[:_KEYS_OFFERED],
        has_more_keys=len(keys) > _KEYS_OFFERED,
        totals=totals.get(pipeline.name),
        has_calendar=has_calendar,
        log_end=(await ledger.get_checkpoint()).position,
        backfills=await as_list(ledger.list_backfills(pipeline.name, newest_first=True, limit=5)),
        **in_view,
    )


async def steer(request: PageRequest) -> Response:
    change = (
        request.ledger.pause_pipeline if request.text("action") == "pause" else request.ledger.resume_pipeline
    )
    await change(request.http.path_params["name"], request_id=request.request_id)
    return redirect(request.address)


async def _calendar_values(request: PageRequest, pipeline: Pipeline, key: str | None) -> dict[str, Any]:
    # The date form keeps the slider's position, which a time that is typed into it replaces.
    ledger, position = request.ledger, None if request.text("as_of") else request.number("as_of_position")

    def listing(**filters: Any) -> Awaitable[list[DatedPartition]]:
        return as_dated_list(ledger.list_partitions(pipeline.name, keys=key, **filters))

    latest = await listing(last=1)
    found = await listing(
        **await _range(request, pipeline, listing),
        as_of=request.text("as_of"),
        as_of_position=position,
        last=MOST_CELLS,
    )
    partitions = [partition for partition in found if not partition.retired]
    retired = [partition for partition in found if partition.retired]
    values = {
        "conditions": CONDITIONS,
        "retired": len(retired),
        "is_cut": len(partitions) >= MOST_CELLS,
        "position": position,
        "position_time": await _time_of(request, position) if position else None,
    }
    if not partitions:
        return values
    start, end = partitions[0].logical_date, partitions[-1].interval_end
    changes = await read_code_changes(request, pipeline.name) if request.text("by") == "version" else []
    plan_address = link(f"/pipelines/{pipeline.name}/backfill", key=key)
    return values | {
        "calendar": Calendar(partitions, plan_address, labels=label_versions(changes or []), retired=retired),
        "lacks_labels": changes is None,
        "earlier": _between(request, start - (end - start), start),
        "later": _between(request, end, min(end + (end - start), latest[-1].interval_end))
        if latest and end < latest[-1].interval_end
        else None,
    }


async def _range(request: PageRequest, pipeline: Pipeline, listing: Listing) -> dict[str, Any]:
    """The dates that were asked for. Without a first one, the recent past, and nothing before the first run."""
    from_date, to_date = request.text("from_date"), request.text("to_date")
    if from_date:
        return {"from_date": from_date, "to_date": to_date}
    earliest = await listing(limit=1)
    if earliest and not (to_date or pipeline.scheduled or pipeline.paused or pipeline.definition.external):
        # It has no active schedule, so end at its last run instead of showing later dates as missing.
        history = await listing(limit=(most := MOST_CELLS if request.text("all") else _SHORT_HISTORY))
        if len(history) < most:
            return {"from_date": history[0].logical_date, "to_date": history[-1].logical_date}
    if earliest and request.text("all"):
        return {"from_date": earliest[0].logical_date, "to_date": to_date}
    sample = await listing(to_date=to_date, last=_SAMPLE)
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
