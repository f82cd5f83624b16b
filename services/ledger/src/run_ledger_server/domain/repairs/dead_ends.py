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
    while blocker:
        if way_out := _way_out(dispatcher, blocker):
            hidden = (
                f"It waits for {nearest.describe()}. The cause is in a pipeline that this token may not see."
            )
            furthest = way_out if sees(blocker.pipeline.name) else hidden
        run = blocker.open_run
        is_waiting = run and run.state == RUN_STATE_QUEUED and not blocker.taint
        blocker = dispatcher.queue.blocker(run) if run and is_waiting else None
    return furthest


def needs_a_person(backfill: Backfill) -> bool:
    return backfill.paused or backfill.state == BACKFILL_STATE_AWAITING_APPROVAL


def describe_backfill(dispatcher: Dispatcher, backfill: Backfill) -> str:
    paused = f" is paused: {backfill.pause_reason}." if backfill.paused else ":"
    step = next_step(dispatcher, backfill, holds_on_backfill(dispatcher, backfill))
    return f"Backfill {backfill.id} of {backfill.pipeline.name}{paused} {step}"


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
        first = dispatcher.state.backfills.get(holder.follows or 0, holder)
        if stuck := next(filter(needs_a_person, (holder, first)), None):
            return f"It waits for other work. {describe_backfill(dispatcher, stuck)}"
    elif run and hold_on_run(dispatcher, run).kind == HOLD_KIND_PAUSED:
        return f"It waits for run {run.id}, whose pipeline is paused. Go on with `run-ledger pipelines resume {name}`."
    return None
