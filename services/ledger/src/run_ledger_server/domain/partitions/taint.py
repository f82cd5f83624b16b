"""Which partitions may hold what revoked code wrote."""

from run_ledger_server.domain.questions import NOW
from run_ledger_server.domain.state.ledger import State


def is_tainted(state: State, pipeline: str, writers: tuple[str, ...], as_of: int = NOW) -> bool:
    return any(state.is_revoked(version, pipeline, as_of) for version in writers)
