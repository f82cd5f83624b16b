"""Holding partitions to their pipeline's deadline.

All keys of an interval share one deadline, so a pipeline has one cursor, and its keys are looked at only when
that moves.
"""

from collections.abc import Callable, Iterator
from functools import cache

from run_ledger.v1.events_pb2 import DeadlinesChecked, PartitionsLate
from run_ledger_server.domain import limits
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.lateness import has_deadlines
from run_ledger_server.domain.partitions.totals import partition_counter
from run_ledger_server.domain.state.key_spans import pack
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet

_MOST_TICKS_COUNTED = 100


def next_check_at(pipeline: Pipeline, now_us: int) -> int | None:
    """When `check_deadlines` next has something to record."""
    if not has_deadlines(pipeline):
        return None
    config, checked_us = pipeline.config, pipeline.health.checked_until_us
    # A clock that was wrongly ahead leaves the cursor in the future, where nothing would ever be late.
    if checked_us is None or checked_us > now_us:
        return EARLIEST
    if checked_us > config.last_us:
        return None
    return config.grid.ceil(max(checked_us, config.first_us) + 1) + config.delay_us + config.deadline_us


def check_deadlines(journal: Journal, pipeline: Pipeline) -> None:
    """Its events share a commit with the cursor's move, so a restart neither repeats nor misses one."""
    name, config, health, now_us = pipeline.name, pipeline.config, pipeline.health, journal.now_us
    if (check_us := next_check_at(pipeline, now_us)) is None or check_us > now_us:
        return
    from_us, until_us = health.checked_until_us, config.due_before(now_us - config.deadline_us)
    checked = DeadlinesChecked(pipeline=name, until_us=until_us)
    if from_us is None or from_us > now_us:
        checked.start_us = config.due_before(now_us)
    else:
        same_pause = pipeline.paused and health.late_in_pause
        count = partition_counter(pipeline, (EARLIEST, LATEST))
        for by_key in _in_events(_missed(pipeline, from_us, until_us)):
            spans, key_spans = pack(by_key)
            late = PartitionsLate(pipeline=name, spans=spans, key_spans=key_spans, paused=pipeline.paused)
            late.partitions, late.same_pause = sum(map(count, by_key.values())), same_pause
            journal.record(late, name)
    journal.record(checked, name)


def ticks_since_success(pipeline: Pipeline, now_us: int) -> int | None:
    """How often it has fallen due since it last succeeded or was resumed. None if nothing is expected of it."""
    config, health = pipeline.config, pipeline.health
    if pipeline.paused or not pipeline.expects_data:
        return None
    if config.is_keyed and all(timeline.retired_at_us is not None for timeline in pipeline.keys.values()):
        return None
    since_us = max(health.last_success_us or EARLIEST, health.expected_since_us) - config.delay_us
    if since_us < config.first_us:
        since_us = config.grid.ceil(config.first_us)
    until_us = now_us - config.delay_us
    if until_us > config.last_us:
        until_us = min(until_us, config.grid.ceil(config.last_us + 1))
    return len(config.grid.take(since_us + 1, until_us + 1, _MOST_TICKS_COUNTED))


def _missed(pipeline: Pipeline, from_us: int, until_us: int) -> Iterator[tuple[str, SpanSet]]:
    """For each key that has any, the partitions within these bounds that are expected and not complete."""
    # Most keys ask the grid the same questions.
    ceil, floor = cache(pipeline.grid.ceil), cache(pipeline.grid.floor)
    for timeline in pipeline.live_timelines:
        config = timeline.config
        start_us = ceil(max(from_us, config.first_us))
        end_us = until_us if until_us <= config.last_us else ceil(config.last_us + 1)
        if start_us >= end_us or not (lacking := _lacking(timeline, start_us, end_us)):
            continue
        if start_us < (expected_us := min(_expected_from(timeline, floor), end_us)):
            without_run = SpanSet([start_us, expected_us])
            for span in timeline.taken(start_us, expected_us):
                without_run.remove(*span)
            for span in without_run:
                lacking.remove(*span)
        if lacking:
            yield timeline.key, SpanSet.of((floor(low), ceil(high)) for low, high in lacking)


def _lacking(timeline: Timeline, start_us: int, end_us: int) -> SpanSet:
    lacking = SpanSet([start_us, end_us])
    for span in timeline.attempted.within(start_us, end_us):
        lacking.remove(*span)
    for spans in (timeline.failed, timeline.partial):
        for span in spans.within(start_us, end_us) if spans.edges else ():
            lacking.add(*span)
    return lacking


def _expected_from(timeline: Timeline, floor: Callable[[int], int]) -> int:
    """What fell due before the deadline was set, or before the key was added, was promised to nobody."""
    from_us = max(timeline.pipeline.health.watched_from_us, timeline.awaited_from_us)
    if timeline.key and not timeline.inherits:
        return max(from_us, floor(timeline.added_at_us - timeline.config.delay_us))
    return from_us


def _in_events(missed: Iterator[tuple[str, SpanSet]]) -> Iterator[dict[str, SpanSet]]:
    """One event holds them all, unless that would be too large for a message."""
    by_key: dict[str, SpanSet] = {}
    size = 0
    for key, spans in missed:
        by_key[key] = spans
        if (size := size + len(key.encode()) + 24 * len(spans)) > limits.PAGE_BYTES:
            yield by_key
            by_key, size = {}, 0
    if by_key:
        yield by_key
