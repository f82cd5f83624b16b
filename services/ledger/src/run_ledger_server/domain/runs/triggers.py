"""Manual runs, of a past partition, of the open one or of none."""

from run_ledger.errors import InvalidRange, InvalidRequest, InvalidState
from run_ledger.v1.events_pb2 import RunCreated
from run_ledger.v1.ledger_pb2 import TriggerRunRequest
from run_ledger.v1.terms_pb2 import RUN_TYPE_MANUAL
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import Interval, predecessors, read_written, superseded
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry, Outdated
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import RunRecord
from run_ledger_server.domain.text import checked_text, merged_json
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import show
from run_ledger_server.domain.workers import Workers


def trigger(journal: Journal, workers: Workers, request: TriggerRunRequest) -> Inquiry[RunRecord]:
    pipeline = journal.state.pipeline(request.pipeline)
    event = RunCreated(
        pipeline=pipeline.name,
        type=RUN_TYPE_MANUAL,
        params_json=merged_json(pipeline.config.definition.params_json, request.params_json),
        reason=checked_text(request.reason, "the reason"),
        forced=request.force,
        first=True,
        per_params=True,
        overrides_json=merged_json(request.params_json),
        side_effects_allowed=request.allow_side_effects,
    )
    if request.logical_date and request.no_partition:
        raise InvalidRequest(
            "--logical-date names a partition, and --no-partition asks for none. Choose one."
        )
    if request.logical_date or (isinstance(pipeline.config.schedule, Grid) and not request.no_partition):
        yield from _aim_at_partition(journal, workers, pipeline, request, event)
    else:
        event.unpartitioned = True
        event.interval_start_us = event.interval_end_us = journal.now_us
    guards.check_room(journal.state, 1)
    event.run_id, event.run_after_us = journal.state.last_run_id + 1, journal.now_us
    journal.record(event, pipeline.name, event.run_id)
    return journal.state.changes.runs[-1]


def _aim_at_partition(
    journal: Journal, workers: Workers, pipeline: Pipeline, request: TriggerRunRequest, event: RunCreated
) -> Inquiry[None]:
    config = pipeline.config
    start_us, end_us = _named_partition(pipeline, request.logical_date, journal.now_us)
    named = f"{pipeline.name} {show(start_us, config.zone)}"
    if start_us > journal.now_us:
        raise InvalidRange(f"{named} has not begun, so it has no data yet.")
    with pipeline.timeline.watch_endings() as ended:
        partitions = yield from read_written(pipeline, start_us, end_us)
        yield from Taint(BadCode(journal.state)).mark(pipeline, partitions)
    if ended.overlaps(start_us, end_us) or pipeline.config is not config:
        raise Outdated

    for _, _, backfill in pipeline.in_flight(start_us, end_us):
        if backfill:
            raise guards.already_running(backfill)
        raise InvalidState(f"{named} has an unfinished run. See `run-ledger runs list {pipeline.name}`.")
    earlier = predecessors((start_us, end_us), partitions)
    event.supersedes.extend(superseded(earlier, 0, 1))
    event.interval_start_us, event.interval_end_us = start_us, end_us
    event.partial = end_us > pipeline.due_before(journal.now_us)
    codes = workers.candidates(pipeline.name)
    guards.check_side_effects(pipeline, request.allow_side_effects)
    if event.partial:
        guards.check_partial_run(pipeline, codes, request.force)
    guards.check_rerun(pipeline, min(len(event.supersedes), 1), codes, request.force)
    lacking = [item for item in earlier.get(0, ()) if guards.lacks_overrides(item, event.overrides_json)]
    guards.check_overrides(pipeline, lacking, request.force)
    event.per_params = not lacking


def _named_partition(pipeline: Pipeline, logical_date: str, now_us: int) -> Interval:
    """With no date, the one that is still open."""
    if not logical_date:
        return pipeline.grid.floor(now_us), pipeline.grid.ceil(now_us + 1)
    start_us, end_us = ranges.required_range(pipeline, logical_date, logical_date, now_us)
    if end_us != pipeline.grid.ceil(start_us + 1):
        raise InvalidRange(f"several partitions start on {logical_date}. Add the time and offset of one.")
    return start_us, end_us
