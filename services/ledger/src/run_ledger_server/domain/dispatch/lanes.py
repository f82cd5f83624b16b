"""A lane holds the queued runs that wait under the same conditions: a backfill's, or one kind of a pipeline's."""

from collections import OrderedDict
from typing import NamedTuple

from run_ledger.v1.records_pb2 import (
    HOLD_KIND_BACKFILL_LIMIT,
    HOLD_KIND_PAUSED,
    HOLD_KIND_PIPELINE_LIMIT,
    HOLD_KIND_RATE,
    HOLD_KIND_WINDOW,
    HoldKind,
)
from run_ledger.v1.terms_pb2 import RUN_TYPE_SCHEDULED
from run_ledger_server.domain.backfills.eligibility import CodeRequirement
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.dispatch.dependencies import Blocker
from run_ledger_server.domain.dispatch.lines import Line, LinesInTurn, LineWithTries
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.run import Origin, Run
from run_ledger_server.domain.workers import Job

LaneKey = int | tuple[int, bool, bool]

_ANY_CODE = CodeRequirement()


class LaneClosed(NamedTuple):
    """Why nothing in a lane may start, and when that ends by itself."""

    kind: HoldKind
    until_us: int | None = None


def lane_key(origin: Origin) -> LaneKey:
    return origin.backfill.id if origin.backfill else (origin.type, origin.lookback, origin.rerun)


class Lane:
    def __init__(self, origin: Origin) -> None:
        self.pipeline, self.backfill, self.type = origin.pipeline, origin.backfill, origin.type
        self.delayed: dict[int, Run] = {}
        self.parked: OrderedDict[int, tuple[Run, Blocker]] = OrderedDict()
        self.trying: dict[int, Run] = {}
        self.between_tries: dict[int, tuple[Run, int]] = {}
        """Each with the time of its next try."""
        self.alarm_us: int | None = None
        self.last_start_us = origin.backfill.last_start_us if origin.backfill else None
        """By the raw clock, since events' times never go back."""
        # A backfill's ranks already take turns.
        self._line: Line | LinesInTurn | LineWithTries = Line() if origin.backfill else LinesInTurn()
        self.push, self.pop = self._line.push, self._line.pop
        self.interrupted = Line()
        """These go first, but stand apart: new code may be unable to repeat them, and must still get the rest."""

    def push_for_another_try(self, run: Run) -> None:
        if not isinstance(self._line, LineWithTries):
            self._line = LineWithTries(self._line)
            self.pop = self._line.pop
        self._line.push_for_another_try(run)

    def peek(self) -> Run | None:
        """The first in line, or else the first that was interrupted."""
        return self._line.peek(self.open_ranks) or self.interrupted.peek(self.open_ranks)

    def heads(self) -> list[Run]:
        """The runs that could start next."""
        return [run for line in (self.interrupted, self._line) if (run := line.peek(self.open_ranks))]

    def oldest(self) -> Run | None:
        parked = (run for run, _ in self.parked.values())
        waiting = [*self.heads(), next(parked, None), next(iter(self.delayed.values()), None)]
        return min(filter(None, waiting), key=lambda run: run.id, default=None)

    @property
    def ready(self) -> int:
        """About how many runs wait only for room: cancelled ones stay in line until they reach its head."""
        in_line = sum(len(line) for line in (self.interrupted, self._line) if line.peek(self.open_ranks))
        backfill = self.backfill
        return (
            min(in_line, backfill.open_ranks - backfill.ended_runs - backfill.running)
            if backfill
            else in_line
        )

    @property
    def open_ranks(self) -> int:
        return self.backfill.open_ranks if self.backfill else 1 << 63

    def room(self, now_us: int) -> int | LaneClosed:
        """How many of its runs may start now."""
        pipeline, backfill = self.pipeline, self.backfill
        room = pipeline.config.max_active_runs - pipeline.running - pipeline.trying
        if backfill:
            pacing, zone = backfill.pacing, pipeline.config.zone
            if backfill.paused or backfill.cancelling:
                return LaneClosed(HOLD_KIND_PAUSED)
            if pacing.window and not pacing.window.is_open(now_us, zone):
                return LaneClosed(HOLD_KIND_WINDOW, pacing.window.next_change(now_us, zone))
            if pacing.spacing_us:
                if self.last_start_us is not None:
                    self.last_start_us = min(self.last_start_us, now_us)  # The clock may have been set back.
                    if now_us < self.last_start_us + pacing.spacing_us:
                        return LaneClosed(HOLD_KIND_RATE, self.last_start_us + pacing.spacing_us)
                room = min(room, 1)
            if (active := backfill.running + len(self.trying)) >= pacing.max_active_runs:
                return LaneClosed(HOLD_KIND_BACKFILL_LIMIT)
            room = min(room, pacing.max_active_runs - active)
        elif pipeline.paused and self.type == RUN_TYPE_SCHEDULED:
            return LaneClosed(HOLD_KIND_PAUSED)
        return room if room > 0 else LaneClosed(HOLD_KIND_PIPELINE_LIMIT)

    def objection(self, bad: BadCode, code: JobCode) -> str | None:
        """Why none of its runs may go to a worker on this code, in words that follow the version's name."""
        if not (backfill := self.backfill):
            return _ANY_CODE.objection(bad, self.pipeline.name, code)
        if not backfill.keeps_to(code):
            return f"is not {short(backfill.pacing.code_version)}, to which it keeps"
        return CodeRequirement.of(backfill).objection(bad, self.pipeline.name, code)


def objection_to_run(run: Run, job: Job) -> str | None:
    """Why this run may not go to a worker that may have others of its lane. Rules travel with the code."""
    origin, backfill = run.origin, run.origin.backfill
    if job.hold:
        return job.hold
    if job.is_keyed != bool(run.timeline.key):
        # The job would write every key's data in the name of one, or the reverse.
        return "has keys by its own pipeline file" if job.is_keyed else "does not know this pipeline's keys"
    if job.has_wait_for != (origin.pipeline.config.wait_every_us > 0):
        return (
            "has a wait_for by its own pipeline file, which `pipelines apply` has yet to record"
            if job.has_wait_for
            else "does not know this pipeline's wait_for"
        )
    # A partial run will be repeated.
    repeats = run.rerun or origin.partial or (run.last and run.was_interrupted)
    if repeats and not (backfill.overridden if backfill else origin.forced):
        if run.rerun and origin.pipeline.is_disproved(job.code):
            return "was caught duplicating data"
        if job.not_idempotent:
            return "is not idempotent by its own pipeline file, and this run would write again"
    consents = backfill.side_effects_allowed if backfill else origin.side_effects_allowed
    if job.has_side_effects and run.partitions and origin.type != RUN_TYPE_SCHEDULED and not consents:
        return "has side effects by its own pipeline file, which nobody allowed for this run"
    if job.has_side_effects and run.rerun and origin.pipeline.config.definition.rerun_stale and not consents:
        return "has side effects by its own pipeline file, so it does not rerun stale partitions"
    if job.not_batchable and run.partitions > 1:
        return "is not batchable by its own pipeline file, and this run is a batch"
    return None
