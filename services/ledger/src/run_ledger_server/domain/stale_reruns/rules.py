"""Which stale partitions `rerun_stale` runs again, and the runs that it creates for them."""

from typing import NamedTuple

from run_ledger.v1.events_pb2 import RunCreated
from run_ledger.v1.terms_pb2 import RUN_TYPE_SCHEDULED
from run_ledger_server.domain.dispatch.dependencies import find_blocker
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Interval, Partition, read_written
from run_ledger_server.domain.partitions.staleness import mark_stale
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import Origin, Run
from run_ledger_server.domain.state.timeline import Timeline


class OwedRerun(NamedTuple):
    timeline: Timeline
    interval: Interval
    last_run_id: int


def find_owed(
    state: State, taint: Taint, start_us: int, end_us: int, timeline: Timeline
) -> Inquiry[list[OwedRerun]]:
    """This also reads the taint of their inputs, for `may_run_now`."""
    partitions = yield from read_written(timeline, start_us, end_us)
    yield from mark_stale(state, timeline, partitions)
    owed = [
        OwedRerun(timeline, interval, partition.run_id)
        for interval, partition in sorted(partitions.items())
        if _is_owed(timeline, interval, partition)
    ]
    if owed:
        yield from taint.read_inputs(timeline, owed[0].interval[0], owed[-1].interval[1])
    return owed


def _is_owed(timeline: Timeline, interval: Interval, partition: Partition) -> bool:
    """Each change gets one run, so a rerun that fails or is cancelled is not made again."""
    given_up = (row.cancelled_position for row in partition.unstarted if not row.backfill_id)
    start_us, end_us = interval
    grid = timeline.config.grid
    return (
        partition.stale_position > max(partition.fence, *given_up, 0)
        # A run with the defaults would undo what a person asked for, or leave it old and call it fresh.
        and not any(write.overrides_json for write in partition.writes)
        and (grid.floor(start_us), grid.ceil(start_us + 1)) == (start_us, end_us)
        and not timeline.awaiting_full_run.overlaps(start_us, end_us)
    )


def may_run_now(state: State, taint: Taint, rerun: OwedRerun) -> bool:
    """Its run is created only once it could start, so that one run serves all the changes under way."""
    timeline, (start_us, end_us), _ = rerun
    origin = Origin(timeline.pipeline, RUN_TYPE_SCHEDULED, "", 0)
    run = Run(0, origin, timeline, start_us, end_us, partitions=1, rank=0, rerun=True, first=True)
    return (
        timeline.retired_at_us is None
        and timeline.is_in_range(start_us)
        and not timeline.is_in_flight(start_us, end_us)
        and not find_blocker(state, run)
        and not any(taint.tainted_inputs(timeline, start_us, end_us))
    )


def create_rerun(journal: Journal, rerun: OwedRerun) -> None:
    timeline, (start_us, end_us), last_run_id = rerun
    event = RunCreated(
        run_id=journal.state.last_run_id + 1,
        pipeline=timeline.pipeline.name,
        key=timeline.key,
        type=RUN_TYPE_SCHEDULED,
        interval_start_us=start_us,
        interval_end_us=end_us,
        run_after_us=journal.now_us,
        supersedes=[last_run_id],
        first=True,
        stale=True,
        reason="its partition was stale",
        params_json=timeline.config.definition.params_json,
        per_params=True,
    )
    journal.record(event, event.pipeline, event.run_id)
