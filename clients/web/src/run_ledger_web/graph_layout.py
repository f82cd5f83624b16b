"""Placing pipelines in columns, each to the right of its upstreams."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean

WIDTH, HEIGHT = 240, 104
_ACROSS, _DOWN, _LANE = 64, 16, 8

Upstreams = Mapping[str, Sequence[str]]
_Slot = str | tuple[str, int]
"""A pipeline, or the lane in which the edges from one pass a column, so that none runs behind another pipeline."""


@dataclass
class Layout:
    width: int
    height: int
    places: dict[str, tuple[int, int]]
    edges: list[tuple[str, str, str]]
    """The upstream, the dependent, and an SVG path."""


def dependents_of(upstreams: Upstreams) -> Upstreams:
    dependents: dict[str, list[str]] = {name: [] for name in upstreams}
    for name, sources in upstreams.items():
        for source in sources:
            dependents[source].append(name)
    return dependents


def reached_from(name: str, *links: Upstreams) -> set[str]:
    found = {name}
    for current in (queue := [name]):  # It grows while it is walked.
        new = {other for each in links for other in each[current]} - found
        found |= new
        queue += new
    return found


def lay_out(upstreams: Upstreams) -> Layout:
    column_of: dict[str, int] = {}
    for name in TopologicalSorter(upstreams).static_order():
        column_of[name] = 1 + max((column_of[source] for source in upstreams[name]), default=-1)
    columns: dict[int, dict[_Slot, list[_Slot]]] = defaultdict(dict)
    routes: list[list[_Slot]] = []
    for name in sorted(upstreams):
        columns[column_of[name]].setdefault(name, [])
        for source in upstreams[name]:
            lanes = [(source, column) for column in range(column_of[source] + 1, column_of[name])]
            route: list[_Slot] = [source, *lanes, name]
            routes.append(route)
            for column, (before, slot) in enumerate(pairwise(route), column_of[source] + 1):
                columns[column].setdefault(slot, []).append(before)

    middles: dict[_Slot, tuple[int, int]] = {}
    height = 0
    for column, slots in sorted(columns.items()):
        wanted = {slot: fmean([middles[each][1] for each in own] or [0]) for slot, own in slots.items()}
        free = 0
        for slot in sorted(slots, key=wanted.__getitem__):
            half = (HEIGHT if isinstance(slot, str) else _LANE) // 2
            middles[slot] = column * (WIDTH + _ACROSS), (middle := max(round(wanted[slot]), free + half))
            free = middle + half + _DOWN
        height = max(height, free - _DOWN)
    return Layout(
        len(columns) * (WIDTH + _ACROSS) - _ACROSS,
        height,
        {name: (middles[name][0], middles[name][1] - HEIGHT // 2) for name in column_of},
        [(str(route[0]), str(route[-1]), _path([middles[slot] for slot in route])) for route in routes],
    )


def _path(points: list[tuple[int, int]]) -> str:
    steps = [f"M{points[0][0] + WIDTH} {points[0][1]}"]
    for (_, from_y), (x, y) in pairwise(points):
        bend = x - _ACROSS // 2
        steps.append(f"H{x - _ACROSS}C{bend} {from_y} {bend} {y} {x} {y}")
    return "".join(steps) + "m-7-4l7 4-7 4"
