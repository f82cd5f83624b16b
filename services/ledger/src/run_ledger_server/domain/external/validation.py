"""Checking one report, and finding its partitions."""

import re
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger.v1.events_pb2 import ExternalRun, ExternalRunReported
from run_ledger.v1.terms_pb2 import RUN_STATE_RUNNING, RUN_STATE_SUCCEEDED, CodeVersion, Extent
from run_ledger_server.domain import limits
from run_ledger_server.domain.code.versions import without_secrets
from run_ledger_server.domain.config.keys import check_key
from run_ledger_server.domain.config.pipeline import KEY_ONLY_INTERVAL, PipelineConfig
from run_ledger_server.domain.state.external_run import OUTCOMES, report_identity
from run_ledger_server.domain.text import checked_name, checked_text, merged_json, quoted
from run_ledger_server.domain.time.dates import read_date_quickly
from run_ledger_server.domain.time.grids import DayGrid, DurationGrid, Grid

OLD_CORRECTION_SUFFIX = re.compile(r" corrected(?: [1-9]\d*)?\Z")
"""Version 0.1.0 stored a correction with this after its external id."""

_STATES = {RUN_STATE_RUNNING, *OUTCOMES}
_FREE_TEXTS = ("requested_by", "reason", "worker", "error", "source_run_id", "source_date")
_free_texts = attrgetter(*_FREE_TEXTS)
_checked_source = lru_cache(maxsize=16)(checked_name)


@dataclass(slots=True)
class Report:
    """An event, with what is often needed of it and is slow to read from a message."""

    event: ExternalRunReported
    run: ExternalRun
    pipeline: str
    key: str
    identity: str
    edges: list[int]
    handle: str = ""
    """It is not recorded."""

    @classmethod
    def of(cls, event: ExternalRunReported) -> "Report":
        return cls(
            event,
            event.run,
            event.run.pipeline,
            event.run.key,
            report_identity(event.run),
            event.boundaries_us[:],
        )


def read_report(given: ExternalRun, pipeline: str, config: PipelineConfig) -> Report:
    event = ExternalRunReported()
    run, zone = event.run, config.zone
    run.CopyFrom(given)
    run.pipeline = pipeline
    run.ClearField("handle")
    _check(run)
    if started_at := run.started_at:
        event.started_at_us = read_date_quickly(started_at, zone)[0]
    if ended_at := run.ended_at:
        event.ended_at_us = read_date_quickly(ended_at, zone)[0]
    edges: list[int] = []
    start, end = run.interval_start, run.interval_end
    if key := run.key:
        check_key(key)
        if not config.is_keyed:
            raise InvalidRequest(f"it has the key {quoted(key)}, and {run.pipeline} has no keys.")
    if config.is_key_only:
        event.boundaries_us.extend(edges := list(KEY_ONLY_INTERVAL) if key else [])
    elif start:
        first_us, last_us = read_date_quickly(start, zone)
        end_us = read_date_quickly(end, zone)[0] if end else None
        if end_us is not None and end_us < first_us:
            raise InvalidRequest("its interval ends before it starts.")
        interval = event.interval
        interval.start_us, interval.end_us = first_us, first_us if end_us is None else end_us
        if isinstance(grid := config.schedule, Grid) and config.is_keyed == bool(key):
            if run.drifts and _has_fixed_steps(grid):
                first_us = last_us = grid.floor(first_us)
                end_us = None if end_us is None else grid.floor(end_us)
            edges = _partition_edges(grid, first_us, last_us, end_us, run.empty_interval_starts)
            event.boundaries_us.extend(edges)
    elif end:
        raise InvalidRequest("its interval has an end and no start.")
    return Report(event, run, run.pipeline, key, report_identity(run), edges, given.handle)


def _check(run: ExternalRun) -> None:
    """Refuse it, or put it in the form that is recorded."""
    _checked_source(run.source, "the source")
    if not checked_text(run.external_id, "the external id", 2 * limits.NAME_LENGTH):
        raise InvalidRequest("it needs an external id, by which repeats are told.")
    if (attempt := run.attempt) < 0 or run.state not in _STATES:
        raise InvalidRequest(
            "its state is running, succeeded, failed or cancelled, and its attempt counts from 1."
        )
    if not attempt:
        run.attempt = 1
    if run.HasField("correction"):
        raise InvalidRequest("the ledger numbers corrections itself. Leave `correction` unset.")
    if OLD_CORRECTION_SUFFIX.search(run.external_id):
        run.correction = 0  # This tells it from a correction that 0.1.0 stored.
    if any(texts := _free_texts(run)):
        for field, text in zip(_FREE_TEXTS, texts, strict=True):
            checked_text(text, field)
    if (wrote := run.wrote) and (wrote not in Extent.values() or run.state != RUN_STATE_SUCCEEDED):
        raise InvalidRequest("`wrote` is part or nothing, and only for a run that succeeded.")
    if run.also_ran:
        if len(run.also_ran) > limits.LIST_ITEMS:
            raise LimitExceeded(f"`also_ran` holds at most {limits.LIST_ITEMS:,} versions.")
        run.also_ran[:] = sorted(
            {without_secrets(CodeVersion(version=each)).version for each in run.also_ran}
        )
    if run.params_json:
        run.params_json = merged_json(run.params_json)
    if run.output_json:
        run.output_json = merged_json(
            run.output_json, what="the output's values", largest=limits.OUTPUT_BYTES
        )
    if run.HasField("code") and (cleaned := _cleaned(CodeVersion.SerializeToString(run.code))) is not None:
        run.code.CopyFrom(cleaned)


@lru_cache(maxsize=4)
def _cleaned(serialized: bytes) -> CodeVersion | None:
    """None if it can be recorded as it is. Reports that follow each other mostly share their code."""
    given = CodeVersion.FromString(serialized)
    return None if (cleaned := without_secrets(given)) == given else cleaned


def _has_fixed_steps(grid: Grid) -> bool:
    """Only then do runs that are one step apart never fall on one partition."""
    return isinstance(grid, DurationGrid) or (isinstance(grid, DayGrid) and bool(grid.in_elapsed_time()))


def _partition_edges(grid: Grid, first_us: int, last_us: int, end_us: int | None, starts: bool) -> list[int]:
    tick_us = grid.ceil(first_us)
    if end_us is None:  # A logical date, which may be a bare day that holds one tick.
        next_us = grid.ceil(tick_us + 1)
        return [tick_us, next_us] if tick_us <= last_us < next_us else []
    if tick_us != first_us:
        return []
    if end_us == first_us:
        return [tick_us, grid.ceil(tick_us + 1)] if starts else [grid.floor(tick_us - 1), tick_us]
    if grid.ceil(tick_us + 1) == end_us:
        return [tick_us, end_us]
    edges = grid.take(tick_us, end_us + 1, limits.PARTITIONS_IN_RUN + 2)
    if len(edges) > limits.PARTITIONS_IN_RUN + 1:
        raise LimitExceeded(
            f"a run covers at most {limits.PARTITIONS_IN_RUN:,} partitions. Report it in parts."
        )
    return edges if edges[-1] == end_us else []
