"""How the rules ask about the past without doing I/O.

A rule that needs history is a generator: it yields a question, and whoever drives it sends back the answer.
Answers reflect at least every event before its first question. Other work goes on while it waits, so it
records events only after its last question, or checks again first.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.records_pb2 import PartitionStatus
from run_ledger.v1.terms_pb2 import BackfillOptions, BackfillState, Outcome, RunState

T = TypeVar("T")

NOW = 1 << 62
"""A position after every event so far."""
NEVER = NOW + 1
"""The position of what has not happened."""


@dataclass(slots=True)
class HistoryRow:
    """One partition of a run, with one of the run's attempts.

    With no attempt yet, its fence and end position are NEVER, and the attempt's other fields must not be read.
    """

    start_us: int
    end_us: int
    run_id: int
    created_position: int
    cancelled_position: int
    external: bool
    partial: bool
    fence: int
    started_at_us: int
    ended_position: int
    ended_at_us: int
    run_state: RunState
    partition_status: PartitionStatus
    code_version: str
    fingerprint: str | None
    also_ran_json: str | None
    exempt_through: int
    backfill_id: int | None
    overrides_json: str | None
    has_tasks: bool
    keeps_earlier: bool | None
    per_params: bool
    order_time_us: int
    order_number: int
    order_position: int
    key: str
    timed_out: bool = False
    """Its run ended without an attempt, since its `wait_for` never passed."""


@dataclass(slots=True)
class Success:
    """What a successful attempt reported, for one of its partitions."""

    start_us: int
    end_us: int
    run_id: int
    ended_position: int
    overrides_json: str | None
    code_version: str
    fingerprint: str | None
    environment: str | None
    digest: str | None
    output_json: str | None
    key: str


@dataclass(slots=True)
class Failure:
    """A run that counts among its backfill's failures."""

    run_id: int
    key: str
    rank: int
    first: bool
    edges: list[int]


@dataclass(slots=True)
class PastPlan:
    plan: BackfillCreated
    state: BackfillState


@dataclass(slots=True)
class PastTerms:
    """A backfill's plan, and what has been changed about it since."""

    plan: BackfillCreated
    options: BackfillOptions
    pinned_fingerprint: str
    exempt_through: int


@dataclass(slots=True)
class LostAttempt:
    run_id: int
    number: int
    pipeline: str
    started_at_us: int


@dataclass(slots=True)
class RemoteAttempt:
    run_id: int
    pipeline: str
    ended_at_us: int | None
    outcome: Outcome
    remote_json: str


@dataclass(frozen=True)
class RemoteAttempts:
    """Each RemoteAttempt of these runs."""

    run_ids: Sequence[int]


@dataclass(frozen=True)
class History:
    """The HistoryRows of partitions that overlap these bounds, in the order that their attempts wrote."""

    pipeline: str
    keys: tuple[str, ...]
    """The empty one stands for runs that have none."""
    start_us: int
    end_us: int
    longest_run_us: int

    def widened(self) -> "History":
        """Far enough to show whether another schedule's partitions have replaced the last of these."""
        return replace(self, end_us=self.end_us + self.longest_run_us)


@dataclass(frozen=True)
class Successes:
    """The Successes of the partitions that start within a window, in the order that they wrote."""

    window: History


@dataclass(frozen=True)
class Commits:
    """The Commits that have these ids, in any order."""

    ids: Sequence[str]


@dataclass(frozen=True)
class Environments:
    """The Environments that have these digests, in any order."""

    digests: Sequence[str]


@dataclass(frozen=True)
class Invalidations:
    """The Invalidations that overlap a window."""

    window: History


@dataclass(frozen=True)
class NextStart:
    """The start of the first run that follows about this many partitions' worth of runs. None at the end."""

    pipeline: str
    keys: tuple[str, ...]
    start_us: int
    partitions: int


@dataclass(frozen=True)
class VersionsUsed:
    """The pipeline's VersionUses, but for the attempts of its own runs that have yet to end."""

    pipeline: str


@dataclass(frozen=True)
class Holdings:
    """The written spans that overlap these bounds, and perhaps some near them, each with its Holders."""

    pipeline: str
    start_us: int
    end_us: int


@dataclass(frozen=True)
class CatchUp:
    """It has no answer, but later ones reflect the events up to this position."""

    position: int


@dataclass(frozen=True)
class FailedRuns:
    """A backfill's Failures, in the order of their ranks."""

    backfill_id: int


@dataclass(frozen=True)
class LastPlan:
    """The PastPlan of the pipeline's latest backfill, if it has one."""

    pipeline: str


@dataclass(frozen=True)
class TermsOf:
    """The PastTerms of this backfill, if the pipeline has it and it has ended."""

    pipeline: str
    backfill_id: int


@dataclass(frozen=True)
class KnownReports:
    """The last ExternalRunReported of each of these identities that has one, after `note_first_report`."""

    identities: Sequence[str]


@dataclass(frozen=True)
class ReportsOf:
    """The ExternalRun of each of these external runs, by id."""

    run_ids: Sequence[int]


@dataclass(frozen=True)
class UnreportedLoss:
    """This worker's LostAttempt with this fence, unless it has reported since."""

    fence: int
    worker: str


@dataclass(frozen=True)
class Together:
    """The answer to each of these, in order. Those that differ only in their keys share one query."""

    questions: Sequence["Question"]


Question = (
    History
    | Together
    | Successes
    | Commits
    | Environments
    | Invalidations
    | NextStart
    | VersionsUsed
    | Holdings
    | CatchUp
    | FailedRuns
    | LastPlan
    | TermsOf
    | KnownReports
    | ReportsOf
    | RemoteAttempts
    | UnreportedLoss
    | None
)
"""None asks nothing, and lets other work run."""

Inquiry = Generator[Question, Any, T]


class Outdated(Exception):
    """What a rule read has changed while it waited. It has recorded nothing, and is started again."""


def at_once(rule: Callable[[], T]) -> Inquiry[T]:
    """Wrap a rule that needs no history, so that it can be driven like one that does."""
    yield from ()
    return rule()


def together(inquiries: Sequence[Inquiry[T]]) -> Inquiry[list[T]]:
    """Drive rules side by side, so that a rule about one key can serve many with few queries."""
    if len(inquiries) == 1:
        return [(yield from inquiries[0])]
    results: list[Any] = [None] * len(inquiries)
    answers: dict[int, Any] = dict.fromkeys(range(len(inquiries)))
    try:
        while answers:
            asked = {}
            for index, answer in answers.items():
                try:
                    asked[index] = inquiries[index].send(answer)
                except StopIteration as finished:
                    results[index] = finished.value
            answers = dict.fromkeys(asked)
            if any(asked.values()):
                answers.update(zip(asked, (yield Together(list(asked.values()))), strict=True))
            elif asked:
                yield None
    finally:
        for index in answers:
            inquiries[index].close()
    return results
