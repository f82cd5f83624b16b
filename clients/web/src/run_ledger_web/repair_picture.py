"""What a repair's pages draw: the pipeline's numbers and code, over its partitions and those of its dependents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from run_ledger.models import CodeChange, Pipeline, PipelineRepair, Repair, RepairRequest
from run_ledger_web.code_labels import Label, label_code
from run_ledger_web.number_chart import NumberChart, chart_of
from run_ledger_web.page_request import PageRequest, as_list
from run_ledger_web.strips import Axis, Strip, axis_of, read_strips

_RECENT = 90
_AROUND = 14
_LONGEST = 730
_CELLS = 1_500
_KEYS = 4
_PIPELINES = 12


@dataclass
class RepairPicture:
    axis: Axis
    strips: list[Strip]
    chart: NumberChart | None
    labels: dict[str | None, Label]

    def tainted(self, pipeline: str) -> int:
        """How many of its tainted partitions are drawn."""
        return sum(
            item.tainted for strip in self.strips if strip.pipeline == pipeline for item in strip.partitions
        )


async def draw(
    request: PageRequest,
    pipeline: Pipeline,
    changes: Sequence[CodeChange],
    repair: Repair | None,
    supposing: RepairRequest | None = None,
) -> RepairPicture | None:
    """None for a pipeline that has no dates, or has not run."""
    if not pipeline.partitioned:
        return None
    parts = {part.pipeline: part for part in repair.pipelines} if repair else {}
    own = parts.pop(pipeline.name, None)
    keys = await _keys(request, pipeline, own)
    if pipeline.keyed and not keys:
        return None
    dates = await _dates(request, pipeline.name, keys, own)
    strips = await read_strips(
        request, pipeline.name, keys, supposing=supposing, within_history=True, **dates
    )
    if not (axis := axis_of(strips)):
        return None
    others = list(parts.values())[:_PIPELINES]
    for part in others:
        other = await request.ledger.get_pipeline(part.pipeline)
        other_keys = await _keys(request, other, part)
        if other.partitioned and (other_keys or not other.keyed):
            last = _CELLS // len(others) // (len(other_keys) or 1)
            strips += await read_strips(
                request, other.name, other_keys, supposing=supposing, last=last, **axis.dates
            )
    successes = request.ledger.list_audit(
        pipeline.name, keys=keys[:1] or None, outcomes="succeeded", limit=4 * _LONGEST, **axis.dates
    )
    labels, repaired_at = label_code(changes), repair.created_at if repair else None
    chart = chart_of(await as_list(successes), request.text("number"), axis, labels, repaired_at)
    return RepairPicture(axis, strips, chart, labels)


async def _keys(request: PageRequest, pipeline: Pipeline, part: PipelineRepair | None) -> list[str]:
    """The few to draw: those that are tainted, then those that the repair reached, or else the first."""
    if not pipeline.keyed:
        return []
    if shown := request.fields.get("show_key"):
        found = await as_list(request.ledger.list_keys(pipeline.name, search=shown, limit=200))
        if any(each.key == shown for each in found):
            return [shown]
    reached = [*part.tainted_keys, *(key for stretch in part.ranges for key in stretch.keys)] if part else []
    return list(dict.fromkeys(reached))[:_KEYS] or [
        each.key async for each in request.ledger.list_keys(pipeline.name, limit=_KEYS)
    ]


async def _dates(
    request: PageRequest, pipeline: str, keys: list[str], part: PipelineRepair | None
) -> dict[str, Any]:
    """Those that were asked for, or else the latest. If the repair reaches earlier ones, those with some around."""
    from_date, to_date = request.text("from_date"), request.text("to_date")
    most = min(_LONGEST, _CELLS // (len(keys) or 1))
    asked = {"from_date": from_date, "to_date": to_date, "last": most if from_date else _RECENT}
    reached = (
        [date for stretch in part.ranges for date in (stretch.first, stretch.last) if date] if part else []
    )
    if from_date or to_date or not reached:
        return asked
    recent = axis_of(await read_strips(request, pipeline, keys[:1], last=_RECENT, within_history=True))
    if not recent or recent.first.logical_date <= min(reached):
        return asked
    margin = _AROUND * (recent.last.interval_end - recent.last.logical_date)
    return {"from_date": min(reached) - margin, "to_date": max(reached) + margin, "last": most}
