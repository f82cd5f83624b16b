"""Repeating `run-ledger run` continues from where the last one stopped, with the new options and code."""

from dataclasses import replace

from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.terms_pb2 import (
    BACKFILL_STATE_CANCELLED,
    BACKFILL_STATE_FAILED,
    BACKFILL_STATE_SUCCEEDED,
    REPROCESS_BEHAVIOR_COMPLETED,
    BackfillOptions,
)
from run_ledger_server.domain.backfills.plan import Plan, Selection
from run_ledger_server.domain.config.pacing import Pacing, read_pacing, with_defaults
from run_ledger_server.domain.questions import Inquiry, LastPlan
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.pipeline import Pipeline


def interrupted(pipeline: Pipeline) -> list[Backfill]:
    return [item for item in pipeline.backfills.values() if item.is_from_run_command and not item.running]


def continue_interrupted(plan: Plan, dependents: list[Pipeline], versions: set[str]) -> Inquiry[None]:
    """Take the place of interrupted backfills of the range, and keep what the same command has done."""
    pipeline, selection = plan.pipeline, plan.selection
    reruns_successes = selection.behavior == REPROCESS_BEHAVIOR_COMPLETED
    failed = (yield from _left_undone(pipeline, dependents)) if reruns_successes else None
    done_since = failed.begun_position if failed and _is_same_work(failed, selection) else None

    replacing = tuple(backfill for backfill in interrupted(pipeline) if _overlaps(backfill, selection))
    for backfill in replacing:
        if _is_same_work(backfill.plan, selection):
            done_since = backfill.plan.begun_position
            # Stages that other code has passed say nothing of this.
            if not versions or backfill.last_good_version in ("", *versions):
                plan.pacing = _later_stages(plan.pacing, backfill)
    plan.selection = replace(selection, replacing=replacing, done_since=done_since)


def _overlaps(backfill: Backfill, selection: Selection) -> bool:
    parts = (backfill.parts.get(timeline.key) for timeline in selection.timelines)
    return any(part and part.spans.overlaps(selection.start_us, selection.end_us) for part in parts)


def _left_undone(pipeline: Pipeline, dependents: list[Pipeline]) -> Inquiry[BackfillCreated | None]:
    """The plan of its latest backfill, if that failed or what it owed a dependent is not done."""
    if not (last := (yield LastPlan(pipeline.first_name))):
        return None
    plan: BackfillCreated = last.plan
    if last.state == BACKFILL_STATE_FAILED:
        return plan
    for dependent in dependents:
        owed = yield LastPlan(dependent.first_name)
        if (
            owed
            and owed.plan.parent_id
            and owed.plan.backfill_id > plan.backfill_id
            and owed.state not in (BACKFILL_STATE_SUCCEEDED, BACKFILL_STATE_CANCELLED)
        ):
            return plan
    return None


def _is_same_work(earlier: BackfillCreated, selection: Selection) -> bool:
    same_range = (earlier.range.start_us, earlier.range.end_us) == (selection.start_us, selection.end_us)
    same_choice = (frozenset(earlier.produced_by), earlier.stale, tuple(earlier.named_keys)) == (
        selection.written.versions,
        selection.stale,
        selection.named_keys,
    )
    as_thorough = earlier.reprocess_behavior >= selection.behavior
    return earlier.begun_position > 0 and same_range and same_choice and as_thorough


def _later_stages(pacing: Pacing, earlier: Backfill) -> Pacing:
    """The same pacing, less the stages that have passed already."""
    had = earlier.pacing.stage_sizes
    if not pacing.stage_sizes or pacing.stage_sizes[len(pacing.stage_sizes) - len(had) :] != had:
        return pacing
    left = had[earlier.stage - (earlier.rest_until_us is None) :]
    return read_pacing(with_defaults(BackfillOptions(stages=",".join(map(str, left))), pacing.options))
