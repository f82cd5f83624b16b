"""Every error of run-ledger. The ledger raises these, and the client raises them again by name."""


class LedgerError(Exception):
    """A refusal or a fault, with its cause and the way out."""

    status = "UNKNOWN"
    """The name of the gRPC status code that carries it."""

    def describe(self) -> str:
        return f"{type(self).__name__}: {self}"


class InvalidRequest(LedgerError):
    """The request makes no sense, whatever the ledger holds."""

    status = "INVALID_ARGUMENT"


class InvalidSchedule(InvalidRequest):
    """A cron, duration or time zone cannot be read."""


class InvalidDate(InvalidRequest):
    """A date cannot be read, or is ambiguous."""


class InvalidRange(InvalidRequest):
    """A range of dates is reversed, in the future, or holds no partition."""


class InvalidPipeline(InvalidRequest):
    """A pipeline's definition is wrong."""


class InvalidOptions(InvalidRequest):
    """A backfill's options cannot be read, or contradict each other."""


class AmbiguousCodeVersion(InvalidRequest):
    """A prefix fits several code versions."""


class AmbiguousRevision(InvalidRequest):
    """A git revision fits several commits, branches or tags."""


class WrongRepository(InvalidRequest):
    """The clone is not of the repository that the pipelines' code comes from."""


class ShallowClone(InvalidRequest):
    """The clone lacks the history that says which commit contains which."""


class LimitExceeded(InvalidRequest):
    """The request is past one of the stated limits."""


class NotFound(LedgerError):
    """The ledger has no such thing."""

    status = "NOT_FOUND"


class UnknownPipeline(NotFound):
    """No pipeline has this name."""


class UnknownKey(NotFound):
    """The pipeline has no such key."""


class UnknownPool(NotFound):
    """No pool has this name."""


class UnknownBackfill(NotFound):
    """No backfill has this id."""


class UnknownRun(NotFound):
    """No run has this id."""


class UnknownCodeVersion(NotFound):
    """No worker or report has named this version."""


class UnknownRevision(NotFound):
    """No commit has this id or name."""


class UnknownToken(NotFound):
    """No token has this name."""


class Refused(LedgerError):
    """The request makes sense, and what the ledger holds forbids it."""

    status = "FAILED_PRECONDITION"


class AlreadyRunningBackfill(Refused):
    """Another backfill has yet to finish some of these partitions."""


class NotIdempotent(Refused):
    """Running these partitions again could duplicate their data."""


class HasSideEffects(Refused):
    """The pipeline does more than write data."""


class PlanChanged(Refused):
    """The request would no longer run what its dry run showed."""


class ScheduleChanged(Refused):
    """The new schedule would move the boundaries of partitions that have history."""


class InvalidState(Refused):
    """The run, backfill or pipeline is not in a state that allows this."""


class RequestIdReused(Refused):
    """A different request already had this id."""


class HistoryChanged(Refused):
    """The log no longer holds the event that a cursor or checkpoint names."""


class Unauthenticated(LedgerError):
    """The token is missing, unknown or revoked."""

    status = "UNAUTHENTICATED"


class PermissionDenied(LedgerError):
    """The token's role or pipelines do not allow this."""

    status = "PERMISSION_DENIED"


class Overloaded(LedgerError):
    """The ledger has too much to do. Trying again later is safe."""

    status = "RESOURCE_EXHAUSTED"


class LedgerUnavailable(LedgerError):
    """No active ledger answered."""

    status = "UNAVAILABLE"


class SourceUnavailable(LedgerError):
    """The orchestrator whose history is imported does not answer."""


class SetupError(LedgerError):
    """A process cannot start with these settings: its database, address or certificates."""


class CorruptLog(LedgerError):
    """The stored log cannot be read, or is not what was written."""

    status = "DATA_LOSS"
