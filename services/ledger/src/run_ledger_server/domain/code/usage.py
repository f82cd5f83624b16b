"""Which code has run a pipeline."""

import json
from weakref import WeakKeyDictionary

from run_ledger_server.domain import limits
from run_ledger_server.domain.questions import Inquiry, NextStart, VersionsUsed, VersionUse
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import in_groups
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.workers import Workers

_known: WeakKeyDictionary[Pipeline, tuple[int, list[VersionUse]]] = WeakKeyDictionary()


def versions_used(pipeline: Pipeline) -> Inquiry[list[VersionUse]]:
    """In the order of their first attempts. This reads the whole history, so it is kept until that changes."""
    position, used = _known.get(pipeline, (None, []))
    if position == pipeline.changed_position:
        return used
    position, uses = pipeline.changed_position, dict[tuple[str | None, ...], VersionUse]()
    rows = 10 * limits.PAGE_ROWS
    for group in in_groups([pipeline.unkeyed, *pipeline.keys.values()], LATEST - EARLIEST, rows):
        keys, is_long = tuple(timeline.key for timeline in group), group[0].size > rows
        start_us = EARLIEST
        while start_us < LATEST:
            next_us = (yield NextStart(pipeline.first_name, keys, start_us, rows)) if is_long else None
            end_us = LATEST if next_us is None else next_us
            for use in (yield VersionsUsed(pipeline.first_name, keys, start_us, end_us)):
                so_far = uses.setdefault(
                    (use.code_version, use.fingerprint, use.environment, use.also_ran_json), use
                )
                so_far.first_started_us = min(so_far.first_started_us, use.first_started_us)
                so_far.last_started_us = max(so_far.last_started_us, use.last_started_us)
            start_us = end_us
    used = sorted(uses.values(), key=lambda use: use.first_started_us)
    _known[pipeline] = (position, used)
    return used


def code_used(pipeline: Pipeline) -> Inquiry[set[JobCode]]:
    """With the code that was deployed under running attempts."""
    used = yield from versions_used(pipeline)
    also_ran = {JobCode(*code) for use in used for code in json.loads(use.also_ran_json or "[]")}
    return {JobCode.of(use.code_version, use.fingerprint) for use in used} | also_ran


def code_used_or_offered(pipeline: Pipeline, workers: Workers) -> Inquiry[set[JobCode]]:
    return (yield from code_used(pipeline)) | workers.candidates(pipeline.name)


def fingerprints_of(versions: frozenset[str], known: set[JobCode]) -> frozenset[str]:
    return frozenset(code.fingerprint for code in known if code.version in versions) - versions
