"""What the jobs reported before a repair, and in it."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from run_ledger.v1.records_pb2 import NumberChange
from run_ledger_server.domain.partitions.history import Interval, for_each, pages
from run_ledger_server.domain.partitions.typical_numbers import reported_numbers
from run_ledger_server.domain.questions import Inquiry, Success, Successes
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.spans import SpanSet

_NUMBERS_SHOWN = 50


class Results(NamedTuple):
    rerun: int
    digests_changed: int
    numbers: list[NumberChange]
    versions: set[str]
    """Those that ran in it."""


def results_of(repair: Repair, pipeline: Pipeline, tainted: dict[str, SpanSet]) -> Inquiry[Results]:
    """For one that has ended. Only an amended report changes them, so the last are kept."""
    basis, kept = (repair.id, pipeline.rewrites), pipeline.kept.get("repair results")
    if not kept or kept[0] != basis:
        kept = pipeline.kept["repair results"] = basis, (yield from _compare(repair, pipeline, tainted))
    results: Results = kept[1]
    return results


def _compare(repair: Repair, pipeline: Pipeline, tainted: dict[str, SpanSet]) -> Inquiry[Results]:
    before: dict[tuple[str, int, int, str | None], Success] = {}
    after: dict[tuple[str, int, int, str | None], Success] = {}
    ended_position = repair.ended_position or 0

    def add(bounds: Interval, timeline: Timeline) -> Inquiry[None]:
        own = tainted[timeline.key]
        for page in pages(timeline, *bounds):
            for row in (yield Successes(page)):
                if row.ended_position <= ended_position and own.overlaps(row.start_us, row.end_us):
                    side = after if row.ended_position > repair.created_position else before
                    side[timeline.key, row.start_us, row.end_us, row.overrides_json] = row

    alike = defaultdict[Interval, list[Timeline]](list)
    for key, spans in tainted.items():
        alike[spans.edges[0], spans.edges[-1]].append(pipeline.timeline(key))
    for bounds, timelines in alike.items():
        yield from for_each(timelines, partial(add, bounds), bounds[1] - bounds[0])

    pairs = [(before.get(written), row) for written, row in after.items()]
    changed = {
        (row.key, row.start_us)
        for old, row in pairs
        if old and old.digest and row.digest and old.digest != row.digest
    }
    old_sums, new_sums = _sums([old for old, _ in pairs if old]), _sums(list(after.values()))
    return Results(
        rerun=len({(row.key, row.start_us) for _, row in pairs}),
        digests_changed=len(changed),
        numbers=[
            NumberChange(name=name, before=old_sums.get(name, 0), after=new_sums.get(name, 0))
            for name in sorted(old_sums.keys() | new_sums.keys())[:_NUMBERS_SHOWN]
        ],
        versions={row.code_version for row in after.values()},
    )


def _sums(rows: list[Success]) -> dict[str, float]:
    """A batch reports once for all of its partitions."""
    sums: dict[str, float] = {}
    for row in {row.run_id: row for row in rows}.values():
        for name, value in reported_numbers(row.output_json):
            sums[name] = sums.get(name, 0) + value
    return sums
