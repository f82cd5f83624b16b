"""The API's enums. Each member is its lower-case name, so `run.state == "failed"` works."""

from enum import StrEnum, auto


class RunType(StrEnum):
    SCHEDULED = auto()
    BACKFILL = auto()
    MANUAL = auto()
    EXTERNAL = auto()


class RunState(StrEnum):
    QUEUED = auto()
    RUNNING = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    CANCELLED = auto()


class Extent(StrEnum):
    PART = auto()
    NOTHING = auto()


class Outcome(StrEnum):
    RUNNING = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    TIMED_OUT = auto()
    STOPPED = auto()
    LOST = auto()
    SKIPPED = auto()


class PartitionStatus(StrEnum):
    QUEUED = auto()
    RUNNING = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    MISSING = auto()
    PARTIAL = auto()
    NOT_DUE = auto()
    OUT_OF_RANGE = auto()


class BackfillState(StrEnum):
    RUNNING = auto()
    PAUSED = auto()
    AWAITING_APPROVAL = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    CANCELLED = auto()


class RepairState(StrEnum):
    RUNNING = auto()
    PAUSED = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    CANCELLED = auto()


class ReprocessBehavior(StrEnum):
    NONE = auto()
    FAILED = auto()
    COMPLETED = auto()


class Decision(StrEnum):
    RUN = auto()
    ALREADY_EXISTS = auto()
    IN_FLIGHT = auto()
    NOT_DUE = auto()
    NOT_SELECTED = auto()


class HoldKind(StrEnum):
    PAUSED = auto()
    STAGE = auto()
    RETRY_DELAY = auto()
    DEPENDENCY = auto()
    WINDOW = auto()
    RATE = auto()
    BACKFILL_LIMIT = auto()
    PIPELINE_LIMIT = auto()
    NO_WORKER = auto()
    WORKERS_BUSY = auto()
    POOL = auto()
    ADOPTION = auto()
    REMOTE = auto()
    DATA = auto()


class Catchup(StrEnum):
    NONE = auto()
    LATEST = auto()
    ALL = auto()


class ChangeAction(StrEnum):
    CREATED = auto()
    UPDATED = auto()
    UNCHANGED = auto()
    KEPT = auto()
    LEFT = auto()
    RETIRED = auto()


class Role(StrEnum):
    READER = auto()
    WORKER = auto()
    OPERATOR = auto()
    ADMIN = auto()
