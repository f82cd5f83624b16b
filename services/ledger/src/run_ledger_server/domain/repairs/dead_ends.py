"""Whether a wait, followed from run to run, ends at something that only a person can move."""

import shlex
from collections.abc import Callable

from run_ledger.v1.records_pb2 import HOLD_KIND_PAUSED
from run_ledger.v1.terms_pb2 import BACKFILL_STATE_AWAITING_APPROVAL, RUN_STATE_QUEUED
from run_ledger_server.domain.dispatch.dependencies import FAILURES, Blocker, BlockerStatus
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.holds import hold_on_run, holds_on_backfill, next_step
from run_ledger_server.domain.state.backfill import Backfill


def dead_end(dispatcher: Dispatcher, nearest: Blocker, sees: Callable[[str], bool]) -> str | None:
    """The cause and the way out, as sentences. None if the wait can end by itself."""
    blocker: Blocker | None = nearest
    furthest = None  # What lies nearer cannot move before it does.
    seen = set[Blocker]()
    while blocker and blocker not in seen:
        seen.add(blocker)
        if way_out := _way_out(dispatcher, blocker):
            hidden = (
                f"It waits for {nearest.describe()}. The cause is in a pipeline that this token may not see."
            )
            furthest = way_out if sees(blocker.pipeline.name) else hidden
        blocker = _behind(dispatcher, blocker)
    return furthest


def blocker_of(dispatcher: Dispatcher, backfill: Backfill) -> Blocker | None:
    """What it waits for, if none of its runs can move."""
    lane = dispatcher.queue.lane(backfill.origin)
    if not lane.parked or backfill.running or backfill.cancelling or lane.delayed or lane.peek():
        return None
    run, _ = next(iter(lane.parked.values()))
    return dispatcher.queue.blocker(run)


def needs_a_person(backfill: Backfill) -> bool:
    return backfill.paused or backfill.state == BACKFILL_STATE_AWAITING_APPROVAL


def describe_backfill(dispatcher: Dispatcher, backfill: Backfill) -> str:
    paused = f" is paused: {backfill.pause_reason}." if backfill.paused else ":"
    step = next_step(dispatcher, backfill, holds_on_backfill(dispatcher, backfill))
    return f"Backfill {backfill.id} of {backfill.pipeline.name}{paused} {step}"


def _behind(dispatcher: Dispatcher, blocker: Blocker) -> Blocker | None:
    """What that partition waits for in its turn."""
    if blocker.taint:
        return None
    if run := blocker.open_run:
        return dispatcher.queue.blocker(run) if run.state == RUN_STATE_QUEUED else None
    _, holder = blocker.status()
    return blocker_of(dispatcher, _leader(dispatcher, holder)) if holder and holder.follows else None


def _leader(dispatcher: Dispatcher, backfill: Backfill) -> Backfill:
    """Of backfills that follow one another, the one whose turn it is."""
    while backfill.follows:
        backfill = dispatcher.state.backfills[backfill.follows]
    return backfill


def _way_out(dispatcher: Dispatcher, blocker: Blocker) -> str | None:
    (status, holder), run, name = blocker.status(), blocker.open_run, shlex.quote(blocker.pipeline.name)
    if status in FAILURES:
        flags = " --key" * bool(blocker.timeline.key) + " --logical-date" * (
            not blocker.pipeline.config.is_key_only
        )
        return f"It waits for {blocker.describe()}. Rerun that with `run-ledger runs trigger {name}{flags}`."
    if status is BlockerStatus.LACKING:
        return f"It waits for {blocker.describe()}. Give {name} that key, and backfill it."
    if status is BlockerStatus.TAINTED:
        return f"It waits for {blocker.describe()}. `run-ledger repair {name}` repairs it."
    if run and run.state != RUN_STATE_QUEUED:
        return None
    if holder:
        if stuck := next(filter(needs_a_person, (holder, _leader(dispatcher, holder))), None):
            return f"It waits for other work. {describe_backfill(dispatcher, stuck)}"
    elif run and hold_on_run(dispatcher, run).kind == HOLD_KIND_PAUSED:
        return f"It waits for run {run.id}, whose pipeline is paused. Go on with `run-ledger pipelines resume {name}`."
    return None
