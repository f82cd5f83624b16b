"""Which code has run a pipeline."""

import json
from collections import defaultdict
from functools import partial

from run_ledger_server.domain import limits
from run_ledger_server.domain.questions import Inquiry, NextStart, VersionsUsed, VersionUse
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.kept_answers import Kept, keep_current
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import in_groups
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.workers import Workers

_Uses = dict[tuple[str | None, ...], VersionUse]


def versions_used(pipeline: Pipeline) -> Inquiry[list[VersionUse]]:
    """In the order of their first attempts."""
    uses = yield from keep_current(
        "versions", [pipeline], pipeline.changed_position, None, partial(_find_uses, pipeline)
    )
    return sorted(uses.values(), key=lambda use: use.first_started_us)


def _find_uses(pipeline: Pipeline, last: Kept[_Uses] | None) -> Inquiry[_Uses]:
    if last and not all(use.code_version for use in last.answer.values()):
        last = None  # A later report may have named a version that was unknown.
    uses, rows = dict(last.answer if last else {}), 10 * limits.PAGE_ROWS
    wanted = {(EARLIEST, LATEST): [pipeline.unkeyed, *pipeline.keys.values()]}
    if last:
        wanted = defaultdict(list)
        for key, spans in last.changes[pipeline].items():
            wanted[spans.edges[0], spans.edges[-1]].append(pipeline.timeline(key))
    for (first_us, until_us), timelines in wanted.items():
        for group in in_groups(timelines, until_us - first_us, rows):
            keys, is_long, start_us = (
                tuple(timeline.key for timeline in group),
                group[0].size > rows and len(group) == 1,
                first_us,
            )
            while start_us < until_us:
                next_us = (yield NextStart(pipeline.first_name, keys, start_us, rows)) if is_long else None
                end_us = until_us if next_us is None else min(next_us, until_us)
                for use in (yield VersionsUsed(pipeline.first_name, keys, start_us, end_us)):
                    so_far = uses.get(
                        code := (use.code_version, use.fingerprint, use.environment, use.also_ran_json), use
                    )
                    use.first_started_us = min(so_far.first_started_us, use.first_started_us)
                    use.last_started_us = max(so_far.last_started_us, use.last_started_us)
                    uses[code] = use
                start_us = end_us
    return uses


def code_used(pipeline: Pipeline) -> Inquiry[set[JobCode]]:
    """With the code that was deployed under running attempts."""
    used = yield from versions_used(pipeline)
    also_ran = {JobCode(*code) for use in used for code in json.loads(use.also_ran_json or "[]")}
    return {JobCode.of(use.code_version, use.fingerprint) for use in used} | also_ran


def code_used_or_offered(pipeline: Pipeline, workers: Workers) -> Inquiry[set[JobCode]]:
    return (yield from code_used(pipeline)) | workers.candidates(pipeline.name)


def fingerprints_of(versions: frozenset[str], known: set[JobCode]) -> frozenset[str]:
    return frozenset(code.fingerprint for code in known if code.version in versions) - versions
