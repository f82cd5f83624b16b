"""What a job knows of its run. Each value is worked out when it is read, so an unread one costs nothing."""

import json
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    import pendulum

    from run_ledger.v1.worker_pb2 import Assignment

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class GrantInfo(NamedTuple):
    """What the attempts of one grant have in common."""

    pipeline: str
    timezone: str
    code_version: str = ""
    run_type: str = "manual"
    params_json: str = ""
    lease_s: float = 0
    timeout_s: float = 0
    granted_at_us: int = 0
    heard_us: int = 0
    """When the worker sent the last message that the ledger had read by then."""
    remote: str = ""
    adopt: bool = False
    elapsed_s: float = 0


class AssignmentInfo(NamedTuple):
    """The fields of an Assignment message, for a child process, which does not load protobuf."""

    fence: int
    run_id: int
    attempt: int
    interval_start_us: int
    interval_end_us: int
    key: str = ""


class RunContext:
    """The argument of a pipeline's function. Its dates are in the pipeline's zone."""

    __slots__ = ("_assignment", "_grant")

    def __init__(self, grant: GrantInfo, assignment: "AssignmentInfo | Assignment") -> None:
        self._grant = grant
        self._assignment = assignment

    @classmethod
    def sample(
        cls,
        start: str,
        end: str,
        *,
        timezone: str = "UTC",
        params: dict[str, Any] | None = None,
        key: str | None = None,
    ) -> "RunContext":
        """A context with which to call a function in a test. The bounds are ISO 8601."""
        bounds = map(datetime.fromisoformat, (start, end))
        aware = (bound.replace(tzinfo=bound.tzinfo or ZoneInfo(timezone)) for bound in bounds)
        start_us, end_us = ((bound - _EPOCH) // _MICROSECOND for bound in aware)
        grant = GrantInfo("sample", timezone, params_json=json.dumps(params or {}))
        return cls(
            grant,
            AssignmentInfo(
                fence=1,
                run_id=1,
                attempt=1,
                interval_start_us=start_us,
                interval_end_us=end_us,
                key=key or "",
            ),
        )

    def __repr__(self) -> str:
        return f"<RunContext {self.pipeline} run {self.run_id} attempt {self.attempt}>"

    def __reduce__(self) -> tuple[type["RunContext"], tuple[GrantInfo, AssignmentInfo]]:
        fields = {name: getattr(self._assignment, name) for name in AssignmentInfo._fields}
        return RunContext, (self._grant, AssignmentInfo(**fields))

    @property
    def pipeline(self) -> str:
        return self._grant.pipeline

    @property
    def key(self) -> str | None:
        """The partition's key, or None if the pipeline has no keys."""
        return self._assignment.key or None

    @property
    def run_id(self) -> int:
        return self._assignment.run_id

    @property
    def run_type(self) -> str:
        """`scheduled`, `backfill` or `manual`."""
        return self._grant.run_type

    @property
    def attempt(self) -> int:
        """The attempt's number within its run, from 1."""
        return self._assignment.attempt

    @property
    def fence(self) -> int:
        """Larger for every later attempt, so that a target can reject a stale writer."""
        return self._assignment.fence

    @property
    def code_version(self) -> str:
        return self._grant.code_version

    @property
    def params(self) -> dict[str, Any]:
        """A fresh copy of the run's parameters."""
        params: dict[str, Any] = json.loads(self._grant.params_json) if self._grant.params_json else {}
        return params

    @property
    def interval(self) -> tuple[datetime, datetime]:
        """The data interval's start and end, as the standard library's datetimes."""
        return self._local(self._assignment.interval_start_us), self._local(self._assignment.interval_end_us)

    @property
    def ds(self) -> str:
        """The logical date's day, such as `2026-03-01`."""
        return self._local(self._assignment.interval_start_us).date().isoformat()

    @property
    def ds_nodash(self) -> str:
        return self.ds.replace("-", "")

    @property
    def data_interval_start(self) -> "pendulum.DateTime":
        return _to_pendulum(self._local(self._assignment.interval_start_us))

    @property
    def data_interval_end(self) -> "pendulum.DateTime":
        return _to_pendulum(self._local(self._assignment.interval_end_us))

    logical_date = data_interval_start

    def _local(self, moment_us: int) -> datetime:
        return (_EPOCH + moment_us * _MICROSECOND).astimezone(ZoneInfo(self._grant.timezone or "UTC"))


def _to_pendulum(moment: datetime) -> "pendulum.DateTime":
    import pendulum

    return pendulum.instance(moment)
