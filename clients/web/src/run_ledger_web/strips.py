"""Rows of partitions on one axis of time, so that keys, pipelines and a chart line up whatever their schedules.

The markup is built here, since a template takes several times as long for thousands of cells.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from markupsafe import Markup, escape

from run_ledger.formatting import describe, humanize
from run_ledger.models import Partition, PartitionStatus
from run_ledger.text import printable
from run_ledger_web.calendar import DatedPartition, as_dated_list
from run_ledger_web.code_labels import Label
from run_ledger_web.page_request import PageRequest
from run_ledger_web.rendering import MARKS

_CELL_MARKS = MARKS | {"succeeded": ""}
_UNSETTLED = (PartitionStatus.RUNNING, PartitionStatus.FAILED)
_TICKS = 6
_NARROWEST_MARKED = 1.05
"""In percent of the axis."""


def condition(partition: Partition) -> str:
    """One word. Taint shows until it has gone, even while a rerun is queued."""
    if partition.tainted and partition.status == "queued":
        return "tainted"
    word = describe.partition_condition(partition)
    return "late" if partition.late and word in ("missing", "queued", "partial") else word


@dataclass
class Axis:
    first: DatedPartition
    last: DatedPartition

    @property
    def dates(self) -> dict[str, Any]:
        return {
            "from_date": self.first.logical_date,
            "to_date": self.last.interval_end - timedelta(microseconds=1),
        }

    def place(self, start: datetime, end: datetime) -> tuple[float, float]:
        """The left edge and the width, in percent."""
        origin = self.first.logical_date.timestamp()
        scale = 100 / (self.last.interval_end.timestamp() - origin)
        left = max((start.timestamp() - origin) * scale, 0)
        return left, min((end.timestamp() - origin) * scale, 100) - left

    def ticks(self, partitions: Sequence[DatedPartition]) -> Iterator[tuple[float, str]]:
        free_from = 0.0
        for item in partitions:
            left, _ = self.place(item.logical_date, item.interval_end)
            if free_from <= left < 90:
                yield left, humanize.logical_date(item.logical_date, item.interval_end)
                free_from = left + 100 / _TICKS - 2.5

    def earlier(self, request: PageRequest) -> str:
        before = self.first.logical_date - timedelta(seconds=1)
        return request.here(from_date=None, to_date=humanize.short_timestamp(before))

    def later(self, request: PageRequest) -> str:
        end = self.last.interval_end
        last = end + (end - self.first.logical_date) - timedelta(seconds=1)
        return request.here(from_date=None, to_date=humanize.short_timestamp(last))


@dataclass
class Strip:
    pipeline: str
    key: str | None
    partitions: Sequence[DatedPartition]

    @property
    def conditions(self) -> Counter[str]:
        return Counter(map(condition, self.partitions))

    def cells(self, axis: Axis) -> Markup:
        return Markup("".join(self._cells(axis)))

    def code(self, axis: Axis, labels: Mapping[str | None, Label]) -> Markup:
        """One bar for each stretch that the same code wrote, under however many commits."""
        stretches: list[tuple[Label, list[DatedPartition]]] = []
        for item in self.partitions:
            # After an attempt that has not succeeded, the data may be that of several.
            is_settled = item.code_version and not item.other_versions and item.status not in _UNSETTLED
            if not (label := is_settled and labels.get(item.fingerprint or item.code_version)):
                continue
            if (
                stretches
                and stretches[-1][0] == label
                and stretches[-1][1][-1].interval_end == item.logical_date
            ):
                stretches[-1][1].append(item)
            else:
                stretches.append((label, [item]))
        bars = []
        for label, own in stretches:
            versions = humanize.count(len({item.code_version for item in own}), "version")
            title = f"Code {label.letter} · {humanize.count(len(own), 'partition')} · {versions}"
            shape = _shape(*axis.place(own[0].logical_date, own[-1].interval_end), title, label.letter)
            bars.append(f'<g class="v{label.colour}">{shape}</g>')
        return Markup("".join(bars))

    def _cells(self, axis: Axis) -> Iterator[str]:
        for item in self.partitions:
            word = condition(item)
            words = dict.fromkeys(
                [word, item.status, *describe.partition_doubts(item), *["late"] * item.late]
            )
            if word != "succeeded":
                words.pop("succeeded", None)
            title = f"{humanize.logical_date(item.logical_date, item.interval_end)} · {', '.join(words)}"
            if item.code_version:
                title += f" · {escape(printable(humanize.version(item.code_version)))}"
            shape = _shape(
                *axis.place(item.logical_date, item.interval_end), title, _CELL_MARKS.get(word, "")
            )
            if item.run_id:
                yield f'<a class="{word}" href="/runs/{item.run_id}" tabindex="-1">{shape}</a>'
            else:
                yield f'<g class="{word}">{shape}</g>'


async def read_strips(
    request: PageRequest, pipeline: str, keys: Sequence[str], **filters: Any
) -> list[Strip]:
    """One for each key, in their order, or one for a pipeline without keys."""
    rows: dict[str | None, list[DatedPartition]] = {key: [] for key in keys} or {None: []}
    for item in await as_dated_list(request.ledger.list_partitions(pipeline, keys=keys or None, **filters)):
        if item.logical_date and not item.retired:
            rows.setdefault(item.key, []).append(item)
    return [Strip(pipeline, key, partitions) for key, partitions in rows.items()]


def axis_of(strips: Sequence[Strip]) -> Axis | None:
    drawn = [strip.partitions for strip in strips if strip.partitions]
    if not drawn:
        return None
    return Axis(
        min((row[0] for row in drawn), key=lambda item: item.logical_date),
        max((row[-1] for row in drawn), key=lambda item: item.interval_end),
    )


def _shape(left: float, width: float, title: str, text: str) -> str:
    gap = 0.2 if width > 0.6 else 0
    shape = (
        f'<title>{title}</title><rect x="{left:.2f}%" width="{max(width - gap, 0.1):.2f}%" height="100%"/>'
    )
    if text and width >= _NARROWEST_MARKED:
        shape += f'<text x="{left + (width - gap) / 2:.2f}%" y="50%">{text}</text>'
    return shape
