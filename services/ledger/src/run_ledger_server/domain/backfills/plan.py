"""A backfill's plan: which partitions a request selects, and what is decided for each."""

import hashlib
import re
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from run_ledger.v1.records_pb2 import (
    DECISION_ALREADY_EXISTS,
    DECISION_IN_FLIGHT,
    DECISION_NOT_DUE,
    DECISION_NOT_SELECTED,
    DECISION_RUN,
    Decision,
)
from run_ledger.v1.terms_pb2 import (
    REPROCESS_BEHAVIOR_COMPLETED,
    ReprocessBehavior,
)
from run_ledger_server.domain.backfills.eligibility import CodeRequirement
from run_ledger_server.domain.config.pacing import Pacing
from run_ledger_server.domain.partitions.history import Partition
from run_ledger_server.domain.partitions.selection import WriteFilter
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.pipeline import Endings, Pipeline
from run_ledger_server.domain.state.superseded import PlannedHistory
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import merged_json
from run_ledger_server.domain.time.spans import SpanSet

_ADVICE: dict[int, str] = {
    DECISION_IN_FLIGHT: "they have an unfinished run; ask again when it has ended",
    DECISION_NOT_DUE: "their interval or its delay is not over; ask again when it is",
}
_STRETCH = re.compile(
    b"|".join(re.escape(bytes([decision])) + b"+" for decision in Decision.values() if decision)
)


@dataclass(frozen=True)
class Selection:
    """Which partitions a request wants run."""

    timelines: Sequence[Timeline]
    start_us: int
    end_us: int
    behavior: ReprocessBehavior
    written: WriteFilter = field(default_factory=WriteFilter)
    stale: bool = False
    only: Mapping[Timeline, SpanSet] | None = None
    """The time that a downstream pipeline's upstreams rerun, or that a repair has found tainted."""
    replacing: tuple[Backfill, ...] = ()
    """Unfinished backfills whose place this one takes."""
    done_since: int | None = None
    """What has succeeded since this position is part of the same work, and is not repeated."""
    named_keys: tuple[str, ...] = ()

    @cached_property
    def is_selective(self) -> bool:
        """Whether it picks among what has been written, and so runs nothing for the first time."""
        return bool(self.written or self.stale)


@dataclass(eq=False)
class PlanPart:
    """What is decided for one timeline."""

    timeline: Timeline
    decisions: bytearray = field(default_factory=bytearray)
    """Unspecified where another plan of the same request speaks for the partition."""
    spans: SpanSet = field(default_factory=SpanSet)
    by_overrides: dict[str, SpanSet] = field(default_factory=dict)

    def stretches(self) -> Iterator[tuple[int, int, int]]:
        """Each decision with the indexes of the adjacent partitions that share it, oldest first."""
        return ((self.decisions[found.start()], *found.span()) for found in _STRETCH.finditer(self.decisions))


@dataclass(eq=False)
class Plan:
    pipeline: Pipeline
    selection: Selection
    pacing: Pacing
    overrides_json: str | None
    """None asks for those that each partition was written with, which `split_by_overrides` then gives it."""
    requirement: CodeRequirement = field(default_factory=CodeRequirement)
    default_reason: str = ""

    edges: "array[int]" = field(default_factory=lambda: array("q"))
    parts: list[PlanPart] = field(default_factory=list)
    reruns: int = 0
    failed: Counter[int] = field(default_factory=Counter)
    """By decision."""
    overwrites: Counter[str] = field(default_factory=Counter)
    leaves: Counter[str] = field(default_factory=Counter)
    held_by: Backfill | None = None
    history: PlannedHistory | None = None

    lacking_overrides: list[Partition] = field(default_factory=list)
    """The tainted partitions that it would run with other parameters than wrote them."""
    follows: list["Plan"] = field(default_factory=list)
    runs: int = 0
    longest_batch: int = 1

    @property
    def partitions(self) -> int:
        return self.count(DECISION_RUN)

    @property
    def key_count(self) -> int:
        return sum(bool(part.spans and part.timeline.key) for part in self.parts)

    def count(self, decision: int) -> int:
        return sum(part.decisions.count(decision) for part in self.parts)

    @property
    def params_json(self) -> str:
        return merged_json(self.pipeline.config.definition.params_json, self.overrides_json or "")

    @property
    def out_of_range(self) -> int:
        """How many of the partitions that run lie outside the pipeline's own dates."""
        inside = 0
        for part in self.parts:
            first = bisect_left(self.edges, part.timeline.expected_from_us)
            inside += part.decisions.count(
                DECISION_RUN, first, bisect_right(self.edges, part.timeline.config.last_us)
            )
        return self.partitions - inside

    def is_outdated(self, ended: Endings) -> bool:
        """Whether anything that it would run has had a run since it was decided."""
        if any(backfill.running or backfill.final_state for backfill in self.selection.replacing):
            return True
        return any(
            ended[part.timeline.key].overlaps(*span) or any(self.in_flight(part.timeline, *span))
            for part in self.parts
            for span in part.spans
        )

    def in_flight(
        self, timeline: Timeline, start_us: int, end_us: int
    ) -> Iterator[tuple[int, int, Backfill | None]]:
        replacing = self.selection.replacing
        return (busy for busy in timeline.in_flight(start_us, end_us) if busy[2] not in replacing)


def digest_of(plans: Sequence[Plan]) -> str:
    """It covers what would run, over what and on which terms. What is skipped may change freely."""
    digest = hashlib.sha256()
    for plan in (plan for plan in plans if plan.runs):
        facts = (
            plan.pipeline.name,
            [(part.timeline.key, part.spans.edges) for part in plan.parts if part.spans],
            (plan.runs, plan.partitions, plan.reruns, sorted(plan.overwrites.items())),
            plan.pacing.options.SerializeToString(deterministic=True),
            plan.params_json,
            list(plan.pipeline.config.definition.side_effects),
        )
        digest.update(repr(facts).encode())
    return digest.hexdigest()


def advice(plan: Plan, decision: int) -> str:
    """Why a plan skips these partitions, and what would run them."""
    if decision == DECISION_ALREADY_EXISTS:
        failed, total = plan.failed[decision], plan.count(decision)
        if plan.selection.behavior == REPROCESS_BEHAVIOR_COMPLETED:
            return "this command has already rerun them; once it has succeeded, repeating it starts afresh"
        if not failed:
            return "they have succeeded; --reprocess-behavior completed runs them again"
        if failed == total:
            return "they have failed; --reprocess-behavior failed runs them again"
        return f"{failed:,} of them failed; --reprocess-behavior failed runs those again"
    if decision == DECISION_NOT_SELECTED:
        if plan.selection.only is not None:
            return "nothing that they depend on runs"
        if plan.selection.written.failed_in:
            return f"backfill {plan.selection.written.failed_in} did not fail on them, or they have succeeded since"
        if not plan.selection.is_selective:
            return "they come before their key's start date; name the key with --key to run them"
        return "they are not what --produced-by, --stale or the time of writing selects"
    return _ADVICE.get(decision, "")
