"""Partitions as a calendar, at any scale from seconds to years.

The cells' markup is built here, since a template takes several times as long for two years of hours.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter, itemgetter
from statistics import median
from typing import cast

from markupsafe import Markup, escape

from run_ledger.formatting import describe, humanize
from run_ledger.models import Partition, PartitionStatus
from run_ledger.text import printable
from run_ledger_web.code_labels import Label
from run_ledger_web.rendering import MARKS, NEEDS

CONDITIONS = (
    "succeeded",
    "failed",
    "tainted",
    "unplaced",
    "stale",
    "partial",
    "running",
    "queued",
    "missing",
    "not_due",
    "out_of_range",
)
_fields_shown = attrgetter("status", "stale", "tainted", "unplaced", "late", "code_version")
_date = attrgetter("logical_date")


class DatedPartition(Partition):
    """What a type checker may assume of a partition whose pipeline has a schedule."""

    logical_date: datetime
    interval_end: datetime


async def as_dated_list(partitions: AsyncIterator[Partition]) -> list[DatedPartition]:
    return cast(list[DatedPartition], [partition async for partition in partitions])


@dataclass(frozen=True)
class Scale:
    name: str
    """What a column stands for."""
    column_length: timedelta
    for_shorter_than: timedelta
    recent: timedelta
    """How far back the first view reaches, before it is widened to a whole block."""
    heads: Sequence[str]
    block_title: str
    row_title: str
    place: Callable[[datetime], tuple[Hashable, int]]
    """The row and the column. An hour that the clocks repeat has a row of its own, or shares a cell."""
    block_start: str


def _heads(first: int, last: int, every: int) -> list[str]:
    return [
        str(number) if number % every == 0 or number == first else "" for number in range(first, last + 1)
    ]


_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)
_SCALES = (
    Scale(
        "seconds", _HOUR / 3600, _HOUR / 180, _HOUR, _heads(0, 59, 10), "%-d %B %Y, %H:00", "%H:%M",
        lambda at: ((at.toordinal(), at.hour, at.minute), at.second), "%Y-%m-%d %H:00",
    ),
    Scale(
        "minutes", _HOUR / 60, _HOUR / 4, 12 * _HOUR, _heads(0, 59, 10), "%A %-d %B %Y", "%H:00",
        lambda at: ((at.toordinal(), at.hour, at.tzinfo), at.minute), "%Y-%m-%d",
    ),
    Scale(
        "hours", _HOUR, 22 * _HOUR, 35 * _DAY, _heads(0, 23, 6), "%B %Y", "%-d",
        lambda at: (at.toordinal(), at.hour), "%Y-%m-01",
    ),
    Scale(
        "weekdays", _DAY, 4 * _DAY, 334 * _DAY, ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"), "%B %Y", "",
        lambda at: ((at.month, (at.toordinal() - 1) // 7), at.weekday()), "%Y-%m-01",
    ),
    Scale(
        "days", _DAY, 27 * _DAY, 730 * _DAY, _heads(1, 31, 5), "%Y", "%b",
        lambda at: ((at.year, at.month), at.day - 1), "%Y-01-01",
    ),
    Scale(
        "months", 30 * _DAY, timedelta.max, 3650 * _DAY,
        ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"), "", "%Y",
        lambda at: (at.year, at.month - 1), "%Y-01-01",
    ),
)  # fmt: skip


def scale_for(sample: Sequence[DatedPartition]) -> Scale:
    usual = median((partition.interval_end - partition.logical_date).total_seconds() for partition in sample)
    return next(scale for scale in _SCALES if timedelta(seconds=usual) < scale.for_shorter_than)


@dataclass
class Block:
    title: str
    rows: Markup


class Calendar:
    """Partitions of one schedule and one key, in order. `plan_address` is where a missing one leads.

    With `labels` it is coloured by code. `retired` are those of earlier schedules, which are not drawn.
    """

    def __init__(
        self,
        partitions: Sequence[DatedPartition],
        plan_address: str,
        *,
        labels: Mapping[str | None, Label] | None = None,
        retired: Sequence[DatedPartition] = (),
    ):
        self.partitions, self.labels = partitions, labels or {}
        self.retired_in_need = [each for each in retired if needs_of(each) and not each.replaced]
        self.scale = scale_for(partitions[:9])
        self._plan_address = escape(plan_address + ("&" if "?" in plan_address else "?"))
        self._appearances = list(map(_appearance_of, partitions))
        examples = dict(zip(self._appearances, partitions, strict=True))
        self.conditions, self.versions = Counter[str](), Counter[str | None]()
        self.needs = Counter(need for each in self.retired_in_need for need in needs_of(each))
        for appearance, count in Counter(self._appearances).items():
            example = examples[appearance]
            self.conditions[describe.partition_condition(example)] += count
            self.needs.update(dict.fromkeys(needs_of(example), count))
            self.versions.update(dict.fromkeys(versions_of(example), count))
        self._styles = {appearance: self._style(example) for appearance, example in examples.items()}

    def extent(self, need: str) -> dict[str, str]:
        """The first and the last date that a backfill must cover to meet this need."""
        found = [each for each in (*self.partitions, *self.retired_in_need) if need in needs_of(each)]
        first = bisect_right(self.partitions, min(map(_date, found)), key=_date) - 1
        last = bisect_left(self.partitions, max(each.interval_end for each in found), key=_date) - 1
        return {
            "from_date": date_of(self.partitions[max(first, 0)]),
            "to_date": date_of(self.partitions[max(last, 0)]),
        }

    def versions_with(self, label: Label) -> list[str | None]:
        return [version for version in self.versions if self.labels.get(version) == label]

    def strip(self) -> Markup:
        return Markup("".join(self._cells(most_marks=1)))

    def blocks(self) -> list[Block]:
        return [
            Block(title, Markup("".join(row for _, row in rows)))
            for title, rows in groupby(self._rows(), itemgetter(0))
        ]

    def _style(self, partition: DatedPartition) -> tuple[str, str, str]:
        """A cell's class, the end of its label, and its mark."""
        condition, doubts = describe.partition_condition(partition), describe.partition_doubts(partition)
        words = dict.fromkeys([condition.replace("_", " "), *["late"] * partition.late, *doubts])
        mark = "".join(
            MARKS.get(word, "") for word in dict.fromkeys([condition, *doubts[:1]]) if word != "succeeded"
        )
        label, kind = f" · {', '.join(words)}", condition
        if versions := versions_of(partition):
            label += f" · {humanize.version(versions[0])}"
            if partition.other_versions:
                label += f", and may still hold {humanize.versions(partition.other_versions)}"
        is_settled = partition.status in (PartitionStatus.SUCCEEDED, PartitionStatus.QUEUED)
        held = versions if is_settled else versions[1:]
        if code := held and self.labels.get(held[0]):
            kind, mark = f"v{code.colour}" if is_settled else kind, code.letter + mark
        if partition.tainted and kind != "tainted":
            kind += " also-tainted"
        return kind, str(escape(printable(label))), mark

    def _cells(self, *, numbered: bool = False, most_marks: int | None = None) -> Iterator[str]:
        styles, spell, plan = self._styles, humanize.logical_date, str(self._plan_address)
        for partition, appearance in zip(self.partitions, self._appearances, strict=True):
            kind, label, mark = styles[appearance]
            date = spell(partition.logical_date, partition.interval_end)
            if partition.run_id:
                address = f"/runs/{partition.run_id}"
            else:
                quoted = date.replace("+", "%2B").replace(" ", "+")
                address = f"{plan}from_date={quoted}&amp;to_date={quoted}"
            mark = mark[:most_marks]
            if numbered:
                mark = f"<b{' class=crowded' * (len(mark) > 2)}>{partition.logical_date.day}</b>{mark}"
            yield f'<a class="{kind}" href="{address}" aria-label="{date}{label}">{mark}</a>'

    def _rows(self) -> Iterator[tuple[str, str]]:
        """Each row's block, and its markup. A cell reaches to the next one, and cells in one column share it."""
        scale = self.scale
        places = map(scale.place, map(attrgetter("logical_date"), self.partitions))
        cells = zip(places, self._cells(numbered=scale.name == "weekdays"), self.partitions, strict=True)
        carried_over = ""
        for _, row in groupby(cells, lambda cell: cell[0][0]):
            pieces, column, content = [], 0, ""
            for (_, own_column), cell, last in row:  # noqa: B007
                if own_column > column:
                    pieces.append(_column(content or carried_over, own_column - column))
                    column, content = own_column, cell
                else:
                    content += cell
            at = last.logical_date
            reach = round((last.interval_end - at) / scale.column_length)
            pieces.append(_column(content, max(1, min(reach, len(scale.heads) - column))))
            # A week that runs into the next month also fills the start of that month's row.
            kind = self._styles[_appearance_of(last)][0]
            carried_over = f'<span class="{kind}"></span>' if scale.name == "days" else ""
            head = f'<th scope="row">{at:{scale.row_title}}' if scale.row_title else ""
            yield at.strftime(scale.block_title), f"<tr>{head}{''.join(pieces)}"


def date_of(partition: DatedPartition) -> str:
    return humanize.logical_date(partition.logical_date, partition.interval_end)


def _column(content: str, width: int) -> str:
    if "</a><a" in content:
        content = f"<div>{content}</div>"
    return f"<td>{content}" if width == 1 else f'<td colspan="{width}">{content}'


def _appearance_of(partition: DatedPartition) -> Hashable:
    return _fields_shown(partition), *partition.other_versions


def needs_of(partition: Partition) -> list[str]:
    """Each reason to repair it. A failed partition may be tainted too."""
    return [partition.status] * (partition.status in NEEDS) + describe.partition_doubts(partition)


def versions_of(partition: Partition) -> list[str | None]:
    """Those that may have written it, the last one first. An unknown one counts only where an attempt has ended."""
    has_ended = partition.status in (
        PartitionStatus.SUCCEEDED,
        PartitionStatus.PARTIAL,
        PartitionStatus.FAILED,
    )
    if not (partition.code_version or has_ended):
        return []
    return [partition.code_version, *(version or None for version in partition.other_versions)]
