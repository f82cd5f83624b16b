"""The referee's own records. They share no code with the ledger, and count time in whole hours."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import accumulate

from run_ledger.v1.terms_pb2 import (
    REPROCESS_BEHAVIOR_COMPLETED,
    REPROCESS_BEHAVIOR_FAILED,
    REPROCESS_BEHAVIOR_NONE,
)

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE


class Violation(AssertionError):
    """A promise was broken."""


def require(condition, promise):
    if not condition:
        raise Violation(promise)


def hours(start_us, end_us):
    return range(start_us // HOUR, end_us // HOUR)


def date(hour):
    return datetime.fromtimestamp(hour * 3600, UTC).isoformat()


def duration(text):
    return int(text[:-1]) * {"s": SECOND, "m": MINUTE, "h": HOUR}[text[-1]] if text else 0


@dataclass
class Write:
    """The last attempt that ended on an hour."""

    order: tuple
    run_id: int
    succeeded: bool
    writers: frozenset
    """The versions that may have written what it holds."""
    partial: bool = False

    @property
    def behavior_to_rerun(self):
        if self.succeeded and self.partial:
            return REPROCESS_BEHAVIOR_NONE
        return REPROCESS_BEHAVIOR_COMPLETED if self.succeeded else REPROCESS_BEHAVIOR_FAILED


@dataclass
class PipelineBook:
    definition: object
    reshaped: bool = False
    """Its schedule has changed, so an hour no longer tells which partition holds it."""
    paused: bool = False
    running: int = 0
    written: dict = field(default_factory=dict)
    holders: dict = field(default_factory=dict)
    """By hour: the unfinished run on it, or the backfill that has reserved it."""
    scheduled: set = field(default_factory=set)
    touched: dict = field(default_factory=dict)
    """By hour: the position at which it was last written or let go."""
    owed: set = field(default_factory=set)
    """The hours that ran before they were due, and have had no full run."""
    ever_held: set = field(default_factory=set)
    late: set = field(default_factory=set)
    disproved: set = field(default_factory=set)

    @property
    def width(self):
        return int(self.definition.schedule.removesuffix("h"))

    def is_ready(self, hour):
        write = self.written.get(hour)
        return bool(write) and write.succeeded and not write.partial and hour not in self.holders


@dataclass(eq=False)
class RunBook:
    created: object
    pipeline: PipelineBook
    backfill: "BackfillBook | None"
    hours: range
    attempts: list = field(default_factory=list)
    is_running: bool = False
    retry_at_us: int = 0


@dataclass(eq=False)
class AttemptBook:
    fence: int
    run: RunBook
    started: object
    outcome: int | None = None
    late_outcome: int | None = None
    returned: bool = False
    closed_at: int | None = None
    """The position at which it ended or was returned."""
    digest: str = ""
    was_caught: bool = False
    """Its worker reported a success, with a digest that showed duplicates."""


@dataclass(eq=False)
class BackfillBook:
    plan: object
    options: object
    pipeline: PipelineBook
    hours: set
    runs: dict = field(default_factory=dict)
    """The latest of each rank."""
    ended: dict = field(default_factory=dict)
    """How each rank ended."""
    running: int = 0
    streak: int = 0
    tripped: bool = False
    paused: bool = False
    was_paused: bool = False
    cancelled: bool = False
    unproven: bool = False
    forced: bool = False
    consents: bool = False
    """Its last resumption accepted side effects."""
    repinned: bool = False
    chose_code_at: int = 0
    """The position at which a person pinned it to a version in spite of any revocation."""
    first_stage_versions: set = field(default_factory=set)
    approvals: int = 0
    stage: int = 1
    passed_at_us: int = 0
    last_start_us: int | None = None
    final_state: int | None = None

    def stage_of(self, rank):
        """Its stage, and the rank at which that begins."""
        options = self.options
        if options.chunk:
            return rank // options.chunk + 1, rank - rank % options.chunk
        sizes = map(int, options.stages.split(",")) if options.stages else ()
        begun = [start for start in accumulate(sizes, initial=0) if start <= rank]
        return len(begun), begun[-1]


@dataclass
class PoolBook:
    limits: dict = field(default_factory=dict)
    declared: dict = field(default_factory=dict)
    held: dict = field(default_factory=dict)
    """By running run: every pool that its pipeline has named since its attempt started."""

    def use(self, name):
        return sum(name in names for names in self.held.values())
