"""Planning, creating and following repairs."""

from dataclasses import dataclass, replace
from typing import Any

from run_ledger.methods.backfills import encode_with_options
from run_ledger.methods.commits import Folder, resolve_code
from run_ledger.methods.decorators import returns, returns_after_steps, takes_fields_of, yields
from run_ledger.models import Repair, RepairRequest
from run_ledger.transport.calls import Call, Steps, unary
from run_ledger.transport.decoding import decode
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2


@dataclass(frozen=True, kw_only=True)
class _PlanArguments(RepairRequest):
    repository: Folder | None = None


@dataclass(frozen=True, kw_only=True)
class _CreateArguments(_PlanArguments):
    plan_digest: str | None = None
    request_id: str | None = None


class RepairMethods:
    @returns_after_steps
    @takes_fields_of(_PlanArguments)
    def plan_repair(self, arguments: _PlanArguments) -> Steps[Repair]:
        """Say what `create_repair` would do, and record nothing."""
        return _send(api.PlanRepairRequest, arguments)

    @returns_after_steps
    @takes_fields_of(_CreateArguments)
    def create_repair(self, arguments: _CreateArguments) -> Steps[Repair]:
        """Revoke bad versions, and have the ledger rerun all that is tainted.

        With `repository`, a folder in a clone, any git revision names a commit, and the request carries the
        commits that the ledger lacks.
        """
        return _send(
            api.CreateRepairRequest,
            arguments,
            plan_digest=arguments.plan_digest,
            request_id=arguments.request_id,
        )

    @returns
    def get_repair(self, repair_id: int) -> Call[Repair]:
        """A repair as it stands."""
        return unary(encode(api.GetRepairRequest, repair_id=repair_id), _repair)

    @yields
    def watch_repair(self, repair: Repair | int, *, timeout: float | None = None) -> Call[Repair]:
        """Give a repair at once and as it changes, until it has ended or needs a person."""
        return _watch(repair, timeout)

    @returns
    def wait_for_repair(self, repair: Repair | int, *, timeout: float | None = None) -> Call[Repair]:
        """Return a repair once it has ended or needs a person. Its `state` says which.

        It takes an id, or what `create_repair` returned. Raises `TimeoutError` after `timeout` seconds.
        """
        return _watch(repair, timeout)


def _send(kind: type[Any], arguments: _PlanArguments, **more: Any) -> Steps[Repair]:
    pipelines = [arguments.pipelines] if isinstance(arguments.pipelines, str) else arguments.pipelines
    bad = [arguments.produced_by] if isinstance(arguments.produced_by, str) else arguments.produced_by
    chosen = [arguments.code_version] if arguments.code_version else []
    code = yield from resolve_code(
        arguments.repository,
        pipelines,
        introduced=arguments.introduced,
        fixed=arguments.fixed,
        versions=[*bad, *chosen],
    )
    resolved = replace(
        arguments,
        introduced=code.introduced,
        fixed=code.fixed,
        produced_by=code.versions[: len(bad)],
        code_version=code.versions[-1] if chosen else arguments.code_version,
    )
    spec = encode_with_options(terms_pb2.RepairSpec, resolved, RepairRequest)
    repairs: list[Repair] = yield unary(encode(kind, spec=spec, commits=code.commits, **more), _repair)
    return repairs[0]


def _repair(response: Any) -> Repair:
    return decode(Repair, response.repair)


def _watch(repair: Repair | int, timeout: float | None) -> Call[Repair]:
    request = encode(api.WatchRepairRequest, repair_id=repair.id if isinstance(repair, Repair) else repair)
    return Call(request, lambda response: [_repair(response)], timeout=timeout)
