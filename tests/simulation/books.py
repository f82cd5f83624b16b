"""The referee's own records. They share no code with the ledger, and count time in whole hours.

A cell is a key and an hour. A pipeline without keys has the empty key, and one without dates has only hour 0.
"""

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
    return range(start_us // HOUR, -(-end_us // HOUR))


def cells(keys, some_hours):
    return [(key, hour) for key in keys for hour in some_hours]


def cells_in(fact):
    groups = [([""], fact.spans), *((group.keys, group.spans) for group in fact.key_spans)]
    spans = ((keys, span) for keys, own in groups for span in own)
    return {cell for keys, span in spans for cell in cells(keys, hours(span.start_us, span.end_us))}


def hour_of(text):
    return int(datetime.fromisoformat(text).timestamp()) // 3600 if text else 0


def date(hour):
    return datetime.fromtimestamp(hour * 3600, UTC).isoformat()


def duration(text):
    return int(text[:-1]) * {"s": SECOND, "m": MINUTE, "h": HOUR}[text[-1]] if text else 0


@dataclass
class Write:
    """The last attempt that ended on a cell."""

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
class KeyBook:
    start: int = 0
    """Its own first hour."""
    awaited_from: int = 0
    """The hour from which dependents without keys wait for it, even where it has never run."""
    until: int | None = None
    """Once it is retired, the first hour that is not expected of it."""


@dataclass
class PipelineBook:
    definition: object
    keys: dict = field(default_factory=dict)
    reshaped: bool = False
    """Its schedule has changed, so an hour no longer tells which partition holds it."""
    paused: bool = False
    running: int = 0
    written: dict = field(default_factory=dict)
    holders: dict = field(default_factory=dict)
    """By cell: the unfinished run on it, or the backfill that has reserved it."""
    scheduled: set = field(default_factory=set)
    touched: dict = field(default_factory=dict)
    """By cell: the position at which it was last written or let go."""
    owed: set = field(default_factory=set)
    """The cells that ran before they were due, and have had no full run."""
    ever_held: set = field(default_factory=set)
    late: set = field(default_factory=set)
    disproved: set = field(default_factory=set)
    has_reports: bool = False
    read_at: dict = field(default_factory=dict)
    """By cell: where its last full success started, or with none its last attempt."""
    succeeded_at: dict = field(default_factory=dict)
    invalidated_at: dict = field(default_factory=dict)

    @property
    def width(self):
        return int(self.definition.schedule.removesuffix("h") or 1)

    @property
    def is_keyed(self):
        return bool(self.definition.keys or self.definition.dynamic_keys)

    @property
    def has_dates(self):
        return bool(self.definition.schedule)

    @property
    def live_keys(self):
        return sorted(key for key, book in self.keys.items() if book.until is None) if self.is_keyed else [""]

    @property
    def all_keys(self):
        return sorted(self.keys) or [""]

    def expected_hours(self, key):
        own, definition = self.keys.get(key, KeyBook()), self.definition
        end = hour_of(definition.end_date) + 1
        return range(
            max(hour_of(definition.start_date), own.start), end if own.until is None else min(end, own.until)
        )

    def due_hour(self, time_us):
        """The end of the last partition that is due."""
        hour = (time_us - duration(self.definition.delay)) // HOUR
        return hour - hour % self.width

    def is_ready(self, cell):
        write = self.written.get(cell)
        return bool(write) and write.succeeded and not write.partial and cell not in self.holders

    def is_missing(self, cell):
        return cell not in self.written and cell not in self.holders

    def hand_down(self, keys):
        """These keys take over all that it did without any."""
        for book in (self.written, self.touched, self.read_at, self.succeeded_at, self.invalidated_at):
            book.update({(key, hour): value for (_, hour), value in book.items() for key in keys})
        for book in (self.scheduled, self.owed, self.ever_held, self.late):
            book.update(cells(keys, [hour for _, hour in book]))


@dataclass(eq=False)
class RunBook:
    created: object
    pipeline: PipelineBook
    backfill: "BackfillBook | None"
    hours: range
    attempts: list = field(default_factory=list)
    is_running: bool = False
    retry_at_us: int = 0

    @property
    def cells(self):
        return cells([self.created.key], self.hours)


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
    cells: set
    runs: dict = field(default_factory=dict)
    """The latest of each rank."""
    reached: dict = field(default_factory=dict)
    """By key: the first hour of its latest run."""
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
