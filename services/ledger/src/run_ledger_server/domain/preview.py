"""Answers that need no ledger."""

from collections.abc import Sequence
from dataclasses import dataclass

from run_ledger.errors import InvalidRange, InvalidSchedule
from run_ledger.v1.ledger_pb2 import BackfillSpec
from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_server.domain.backfills.requests import draft_plan
from run_ledger_server.domain.config.exclusions import check_excluded_crons, read_wanted
from run_ledger_server.domain.config.pipeline_checks import checked_config
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.pipelines.exclusion_changes import with_exclusions
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import checked_text
from run_ledger_server.domain.time.dates import read_date, read_zone
from run_ledger_server.domain.time.durations import checked_duration
from run_ledger_server.domain.time.exclusions import ExcludingGrid
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.schedules import (
    check_schedule,
    describe,
    read_schedule,
    without_zone_prefix,
)
from run_ledger_server.domain.workers import Workers


@dataclass(frozen=True)
class Preview:
    description: str
    timezone: str
    delay_us: int
    boundaries_us: Sequence[int]
    """Where its intervals start, and where the last one ends."""


def preview_schedule(
    schedule: str,
    *,
    now_us: int,
    timezone: str = "",
    from_date: str,
    to_date: str,
    start_date: str = "",
    delay: str = "",
    exclude: Sequence[str] = (),
    holidays: Sequence[str] = (),
) -> Preview:
    schedule, timezone = without_zone_prefix(schedule, timezone)
    zone = read_zone(timezone)
    anchor_us = read_date(start_date, zone, now_us).first_us if start_date else 0
    check_schedule(schedule)
    grid = read_schedule(schedule, zone, anchor_us)
    if not isinstance(grid, Grid):
        raise InvalidSchedule(
            f"{schedule or 'an empty schedule'} has no intervals to show. Give a cron or duration."
        )
    if exclude or holidays:
        wanted, last_year = read_wanted(tuple(exclude), tuple(holidays), zone)
        check_excluded_crons(grid, wanted.crons)
        grid = ExcludingGrid(grid, zone, [wanted], last_year)
    if not from_date or not to_date:
        raise InvalidRange("give both --from-date and --to-date.")
    start_us, end_us = ranges.snap(grid, *ranges.read_bounds(from_date, to_date, zone, (0, 0), now_us))
    boundaries_us = grid.between(start_us, end_us + 1) if ranges.check_size(grid, start_us, end_us) else []
    return Preview(describe(grid), zone.key, checked_duration(delay or "0"), boundaries_us)


def validate_backfill(definitions: Sequence[PipelineDefinition], spec: BackfillSpec, now_us: int) -> None:
    """Raise what any ledger would for these definitions and this request, whatever its history."""
    state = State()
    for definition in definitions:
        config = with_exclusions(checked_config(definition), None, now_us)
        pipeline = Pipeline(definition.name, config, reports_digest=True)
        state.pipelines[definition.name] = pipeline
        # Which other keys it has, or has had, is part of its history.
        for key in [*definition.keys, *(spec.keys or ["any"])] if pipeline.config.is_keyed else ():
            pipeline.keys[key] = Timeline(key, pipeline=pipeline, config=pipeline.config)
    journal = Journal(state)
    journal.now_us = now_us
    without_history = BackfillSpec()
    without_history.CopyFrom(spec)
    without_history.produced_by[:] = ["unknown"] * bool(spec.produced_by)
    checked_text(spec.reason, "the reason")
    draft_plan(journal, Workers(), state.pipeline(spec.pipeline), without_history)
