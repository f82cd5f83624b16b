"""Manual runs, of a past partition, of the open one or of none."""

from run_ledger.errors import InvalidRange, InvalidRequest, InvalidState
from run_ledger.v1.events_pb2 import RunCreated
from run_ledger.v1.ledger_pb2 import TriggerRunRequest
from run_ledger.v1.terms_pb2 import RUN_TYPE_MANUAL
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions import ranges
from run_ledger_server.domain.partitions.history import (
    Interval,
    Partition,
    for_each,
    predecessors,
    read_written,
    superseded,
)
from run_ledger_server.domain.partitions.keys import required_timelines
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry, Outdated
from run_ledger_server.domain.runs import guards
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import RunRecord
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import checked_text, merged_json
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import show
from run_ledger_server.domain.workers import Workers


def trigger(journal: Journal, workers: Workers, request: TriggerRunRequest) -> Inquiry[list[RunRecord]]:
    """One run for each key."""
    state, pipeline = journal.state, journal.state.pipeline(request.pipeline)
    guards.check_rename_is_applied(state, pipeline)
    timelines = required_timelines(pipeline, request.keys)
    common = RunCreated(
        pipeline=pipeline.name,
        type=RUN_TYPE_MANUAL,
        params_json=merged_json(pipeline.config.definition.params_json, request.params_json),
        reason=checked_text(request.reason, "the reason"),
        forced=request.force,
        first=True,
        overrides_json=merged_json(request.params_json),
        side_effects_allowed=request.allow_side_effects,
    )
    if request.logical_date and request.no_partition:
        raise InvalidRequest(
            "--logical-date names a partition, and --no-partition asks for none. Choose one."
        )
    if request.logical_date or (isinstance(pipeline.config.schedule, Grid) and not request.no_partition):
        events = yield from _aim_at_partition(journal, workers, timelines, request, common)
    else:
        common.unpartitioned = common.per_params = True
        common.interval_start_us = common.interval_end_us = journal.now_us
        events = [RunCreated(key=timeline.key) for timeline in timelines]
    guards.check_room(state, len(events))
    events[0].followers = len(events) - 1
    for event in events:
        event.MergeFrom(common)
        event.run_id, event.run_after_us = state.last_run_id + 1, journal.now_us
        journal.record(event, pipeline.name, event.run_id)
    return state.changes.runs[-len(events) :]


def _aim_at_partition(
    journal: Journal,
    workers: Workers,
    timelines: list[Timeline],
    request: TriggerRunRequest,
    common: RunCreated,
) -> Inquiry[list[RunCreated]]:
    """Fill in what the runs have in common, and give what is each one's own."""
    pipeline, taint = timelines[0].pipeline, Taint(BadCode(journal.state))
    config = pipeline.config
    start_us, end_us = interval = _named_partition(pipeline, request.logical_date, journal.now_us)
    if start_us > journal.now_us:
        raise InvalidRange(
            f"{pipeline.name} {show(start_us, config.zone)} has not begun, so it has no data yet."
        )

    def read(timeline: Timeline) -> Inquiry[dict[int, list[Partition]]]:
        partitions = yield from read_written(timeline, *interval)
        yield from taint.mark(timeline, partitions)
        return predecessors(interval, partitions)

    with pipeline.watch_endings() as ended:
        histories = yield from for_each(timelines, read, end_us - start_us)
    if pipeline.config is not config or any(
        ended[timeline.key].overlaps(*interval) for timeline in timelines
    ):
        raise Outdated

    events, lacking = [], list[Partition]()
    for timeline, earlier in zip(timelines, histories, strict=True):
        for _, _, backfill in timeline.in_flight(*interval):
            if backfill:
                raise guards.already_running(backfill)
            raise InvalidState(
                f"{timeline.name_of(start_us)} has an unfinished run. See `run-ledger runs list {pipeline.name}`."
            )
        own = [item for item in earlier.get(0, ()) if guards.lacks_overrides(item, common.overrides_json)]
        events.append(RunCreated(key=timeline.key, supersedes=superseded(earlier, 0, 1), per_params=not own))
        lacking += own
    common.interval_start_us, common.interval_end_us = interval
    common.partial = end_us > config.due_before(journal.now_us)
    codes = workers.candidates(pipeline.name)
    guards.check_side_effects(pipeline, request.allow_side_effects)
    if common.partial:
        guards.check_partial_run(pipeline, codes, request.force)
    guards.check_rerun(pipeline, sum(bool(event.supersedes) for event in events), codes, request.force)
    guards.check_overrides(pipeline, lacking, request.force)
    return events


def _named_partition(pipeline: Pipeline, logical_date: str, now_us: int) -> Interval:
    """With no date, the one that is still open."""
    if not logical_date and not pipeline.config.is_key_only:
        return pipeline.grid.floor(now_us), pipeline.grid.ceil(now_us + 1)
    start_us, end_us = ranges.required_range(pipeline, logical_date, logical_date, now_us)
    if end_us != pipeline.grid.ceil(start_us + 1):
        raise InvalidRange(f"several partitions start on {logical_date}. Add the time and offset of one.")
    return start_us, end_us
