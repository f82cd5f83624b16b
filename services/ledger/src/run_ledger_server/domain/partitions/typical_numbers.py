"""The median of each number that a pipeline's jobs reported, for each state of its code.

It is that of a sample: the latest partitions that the code wrote. Every state takes them from the same few keys, so
a jump comes from the code and not from the choice of keys. More keys are read only for code that seldom ran those.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from statistics import median
from zlib import crc32

from run_ledger_server.domain import limits
from run_ledger_server.domain.partitions.history import history_of
from run_ledger_server.domain.questions import Inquiry, Success, Successes, Together
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.summaries import VersionUse
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST

_KEYS_AT_ONCE = 50
_MOST_RUNS = 201
_ENOUGH_RUNS = 50

CodeState = tuple[str, str | None]
"""A fingerprint and an environment."""


@dataclass
class _Sample:
    # The code's partitions lie within these.
    earliest_us: int = LATEST
    latest_us: int = EARLIEST
    attempts: int = 0
    reports: dict[int, str | None] = field(default_factory=dict)
    """By run, since a batch reports once for all of its partitions."""

    def has_room_before(self, until_us: int) -> bool:
        return len(self.reports) < _MOST_RUNS and self.earliest_us < min(until_us, self.latest_us)

    def medians(self) -> dict[str, float]:
        values = defaultdict[str, list[float]](list)
        for report in self.reports.values():
            for name, value in reported_numbers(report):
                values[name].append(value)
        return {name: median(own) for name, own in values.items()}


def code_state(item: VersionUse | Success) -> CodeState:
    return item.fingerprint or item.code_version, item.environment


def reported_numbers(output_json: str | None) -> Iterator[tuple[str, float]]:
    """The numbers that a job reported, by name."""
    for name, value in json.loads(output_json).items() if output_json else ():
        if type(value) in (int, float) and abs(value) < 1e300:
            yield name, value


def typical_numbers(
    pipeline: Pipeline, uses: Iterable[VersionUse]
) -> Inquiry[dict[CodeState, dict[str, float]]]:
    samples = defaultdict[CodeState, _Sample](_Sample)
    for use in uses:
        sample = samples[code_state(use)]
        sample.earliest_us = min(sample.earliest_us, use.earliest_us)
        sample.latest_us = max(sample.latest_us, use.latest_us)
        sample.attempts += use.attempts
    timelines = sorted(pipeline.timelines, key=lambda timeline: crc32(timeline.key.encode()))
    for first in range(0, len(timelines), _KEYS_AT_ONCE):
        wanting = {
            code: own for code, own in samples.items() if len(own.reports) < min(own.attempts, _ENOUGH_RUNS)
        }
        yield from _read_latest(timelines[first : first + _KEYS_AT_ONCE], wanting)
    return {code: sample.medians() for code, sample in samples.items()}


def _read_latest(timelines: list[Timeline], samples: dict[CodeState, _Sample]) -> Inquiry[None]:
    """Go back in time, and pass over the stretches that hold nothing for a sample with room."""
    until_us, rows = LATEST, _MOST_RUNS
    while wanting := [own for own in samples.values() if own.has_room_before(until_us)]:
        until_us = min(until_us, max(own.latest_us for own in wanting))
        stride_us = (rows // len(timelines) + 1) * timelines[0].usual_step_us
        from_us = max(until_us - stride_us, min(own.earliest_us for own in wanting))
        found = yield Together([Successes(history_of(timeline, from_us, until_us)) for timeline in timelines])
        taken = 0
        for row in sorted(chain(*found), key=attrgetter("start_us"), reverse=True):
            if (own := samples.get(code_state(row))) and len(own.reports) < _MOST_RUNS:
                own.reports[row.run_id], taken = row.output_json, taken + 1
        # Longer steps cross a stretch of other code's partitions with fewer queries.
        until_us, rows = from_us, _MOST_RUNS if taken else min(2 * rows, limits.PAGE_ROWS)
