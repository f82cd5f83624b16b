"""A repair: what it covers, and the backfills that it has made."""

from collections.abc import Callable
from dataclasses import dataclass, field

from run_ledger.v1.terms_pb2 import RepairSpec, RepairState


@dataclass(eq=False)
class Repair:
    id: int
    spec: RepairSpec
    targets: dict[str, None]
    """The pipelines that it covers, each after its upstreams."""
    requested_by: str
    created_position: int
    created_at_us: int
    backfill_ids: list[int] = field(default_factory=list)
    cancelled: bool = False
    """One of its backfills was cancelled, so it makes no more."""
    final_state: RepairState | None = None
    ended_position: int | None = None
    ended_at_us: int | None = None

    def rename(self, present_name: Callable[[str], str]) -> None:
        self.targets = dict.fromkeys(map(present_name, self.targets))
        self.spec.pipelines[:] = sorted(map(present_name, self.spec.pipelines))
