"""Connected workers, grouped by what they can run. None of this is in the log."""

import hashlib
import re
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from run_ledger.errors import InvalidRequest
from run_ledger.v1.worker_pb2 import Hello, WorkResponse
from run_ledger_server.domain import limits
from run_ledger_server.domain.state.code_version import JobCode


class Job(NamedTuple):
    """One pipeline's job, as a worker offers it."""

    code: JobCode
    environment: str = ""
    # What the worker's own file says, which may be stricter than the ledger's definition.
    not_idempotent: bool = False
    has_side_effects: bool = False
    not_batchable: bool = False
    params_json: str | None = None
    is_keyed: bool = False
    remote: str = ""
    """The system in which it runs and outlives the worker, if any."""
    hold: str = ""
    """Why that system can start nothing now."""
    has_wait_for: bool = False


@dataclass(eq=False)
class Fleet:
    """Workers that offer the same code. Dispatch works by fleet, so its cost does not follow their number."""

    jobs: dict[str, Job]
    """By pipeline."""
    members: int = 0
    slots: int = 0
    credits: int = 0
    idle: OrderedDict["Worker", None] = field(default_factory=OrderedDict)


@dataclass(eq=False)
class Worker:
    name: str
    actor: str
    slots: int
    connected_at_us: int
    last_heard_us: int = 0
    heard: int = 0
    credits: int = 0
    draining: bool = False
    connected: bool = True
    fleet: Fleet | None = None
    offer: dict[str, Job] = field(default_factory=dict)

    # How its hello differed from the log.
    undelivered: list[int] = field(default_factory=list)
    """The fences of its open attempts that it does not hold. They are sent again."""
    stale: set[int] = field(default_factory=set)
    """The fences that it still holds of attempts that are not open, or not its own. Their jobs may be running."""
    foreign: set[int] = field(default_factory=set)
    """The stale fences that came from a lost tail of the log, and that this log has given or may give again."""
    granted_at_us: dict[int, int] = field(default_factory=dict)
    """When its stale attempts started, if it said."""

    @property
    def may_be_granted(self) -> bool:
        return not self.stale and not self.foreign

    @property
    def must_reconnect(self) -> bool:
        """Only a new hello proves that it has let go of a foreign fence, as an acknowledgement can be lost."""
        return bool(self.foreign) and not self.stale

    def add_credits(self, credits: int) -> None:
        """Negative credits are spent. A resent attempt may leave a debt."""
        before = max(self.credits, 0)
        self.credits = 0 if self.draining else min(self.credits + credits, limits.SLOTS)
        if fleet := self.fleet:
            fleet.credits += max(self.credits, 0) - before
            if self.credits > 0:
                fleet.idle[self] = None
            else:
                fleet.idle.pop(self, None)


def worker_name(hello: Hello, actor: str) -> str:
    """Only who knows the id can be this worker, so only it can report its attempts."""
    if not 16 <= len(hello.worker_id) <= 128:
        raise InvalidRequest("a worker's id is a random secret of 16 to 128 characters.")
    host = re.sub(r"[^\w.-]", "", hello.host[:63]) or "worker"
    return f"{host}-{hashlib.sha256(f'{actor}/{hello.worker_id}'.encode()).hexdigest()[:16]}"


class Workers:
    def __init__(self) -> None:
        self.by_name: dict[str, Worker] = {}
        self.fleets: dict[frozenset[tuple[str, Job]], Fleet] = {}
        self.replies: dict[Worker, WorkResponse] = {}
        self.no_longer_offered: set[str] = set()
        """The pipelines that have lost a fleet since the engine last looked."""
        self._serving: dict[str, list[Fleet]] = {}

    def serving(self, pipeline: str) -> Iterable[Fleet]:
        return self._serving.get(pipeline, ())

    def slots(self, pipeline: str) -> int:
        return sum(fleet.slots for fleet in self.serving(pipeline))

    def candidates(self, pipeline: str, pinned: str = "") -> set[JobCode]:
        """The code that a run would go to now."""
        offered = {fleet.jobs[pipeline].code for fleet in self.serving(pipeline)}
        return (
            ({code for code in offered if code.version == pinned} or {JobCode.of(pinned)})
            if pinned
            else offered
        )

    def reply(self, worker: Worker) -> WorkResponse:
        """What the worker will be told after the next commit."""
        return self.replies.get(worker) or self.replies.setdefault(worker, WorkResponse())

    def take_replies(self) -> dict[Worker, WorkResponse]:
        replies, self.replies = self.replies, {}
        for worker, reply in replies.items():
            reply.heard = worker.heard
        return replies

    def join(self, worker: Worker, jobs: dict[str, Job]) -> Fleet:
        self.leave(worker)
        key = frozenset(jobs.items())
        if key not in self.fleets:
            self.fleets[key] = Fleet(jobs)
            for pipeline in jobs:
                self._serving.setdefault(pipeline, []).append(self.fleets[key])
        worker.fleet = fleet = self.fleets[key]
        worker.offer = fleet.jobs
        fleet.members += 1
        fleet.slots += worker.slots
        credits, worker.credits = worker.credits, 0
        worker.add_credits(credits)
        return fleet

    def leave(self, worker: Worker) -> None:
        """It gets no work until it joins again, and keeps its credits for then."""
        fleet, worker.fleet = worker.fleet, None
        if not fleet:
            return
        fleet.credits -= max(worker.credits, 0)
        fleet.idle.pop(worker, None)
        fleet.members -= 1
        fleet.slots -= worker.slots
        if not fleet.members:
            del self.fleets[frozenset(fleet.jobs.items())]
            self.no_longer_offered.update(fleet.jobs)
            for pipeline in fleet.jobs:
                self._serving[pipeline].remove(fleet)
                if not self._serving[pipeline]:
                    del self._serving[pipeline]

    def disconnect(self, worker: Worker) -> None:
        """Its leases stand: it may be back before they end."""
        self.leave(worker)
        worker.connected = False
        if self.by_name.get(worker.name) is worker:
            del self.by_name[worker.name]
