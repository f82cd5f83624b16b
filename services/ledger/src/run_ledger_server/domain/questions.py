"""How the rules ask about the past without doing I/O.

A rule that needs history is a generator: it yields a question, and whoever drives it sends back the answer.
Answers reflect at least every event before its first question. Other work goes on while it waits, so it
records events only after its last question, or checks again first.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")

HistoryRow = Sequence[Any]
"""A partition's start and end; a run's id, the positions of its creation and cancellation, and whether it is
external; then, if it has an attempt, that one's fence, start time, end position, end time and outcome, the
run's state after it, its code version, any that the code changed to while it ran, and its number; last,
whether the run is partial."""


@dataclass(frozen=True)
class History:
    """The HistoryRows of partitions that overlap these bounds, in the order that their attempts wrote."""

    pipeline: str
    start_us: int
    end_us: int
    longest_run_us: int

    def widened(self) -> "History":
        """Far enough to show whether another schedule's partitions have replaced the last of these."""
        return replace(self, end_us=self.end_us + self.longest_run_us)


@dataclass(frozen=True)
class Invalidations:
    """The Invalidations that overlap these bounds."""

    pipeline: str
    start_us: int
    end_us: int


@dataclass(frozen=True)
class NextStart:
    """The start of the first run that follows about this many partitions' worth of runs. None at the end."""

    pipeline: str
    start_us: int
    partitions: int


@dataclass(frozen=True)
class VersionsUsed:
    """Each version that ran a run starting within these bounds, with when its first and last attempts started."""

    pipeline: str
    start_us: int
    end_us: int


@dataclass(frozen=True)
class FailedRuns:
    """The runs that count as a backfill's failures, in order: id, rank, whether first, and partitions' edges."""

    backfill_id: int


@dataclass(frozen=True)
class LastPlan:
    """The BackfillCreated and the state of the pipeline's latest backfill, if it has one."""

    pipeline: str


@dataclass(frozen=True)
class KnownReports:
    """The last ExternalRunReported of each of these keys that has one, after `note_first_report`."""

    keys: Sequence[str]


@dataclass(frozen=True)
class UnreportedLoss:
    """The run id, number, pipeline and start time of this worker's lost attempt, unless it has reported."""

    fence: int
    worker: str


Question = (
    History
    | Invalidations
    | NextStart
    | VersionsUsed
    | FailedRuns
    | LastPlan
    | KnownReports
    | UnreportedLoss
    | None
)
"""None asks nothing, and lets other work run."""

Inquiry = Generator[Question, Any, T]


class Outdated(Exception):
    """What a rule read has changed while it waited. It has recorded nothing, and is started again."""


def at_once(rule: Callable[[], T]) -> Inquiry[T]:
    """A rule that needs no history, as one that may."""
    yield from ()
    return rule()
