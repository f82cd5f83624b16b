"""How a pipeline has fared: its last results, and how far its deadlines have been checked."""

from dataclasses import dataclass

from run_ledger_server.domain.time.instants import EARLIEST


@dataclass(slots=True)
class Health:
    last_success_us: int | None = None
    last_failure_us: int | None = None
    """Of a run outside any backfill."""
    failed_runs: int = 0
    failed_without_partition: bool = False
    """Of its runs that belong to no partition, the last one failed."""
    expected_since_us: int = 0
    """When it was last resumed, or began to be scheduled here or elsewhere."""

    checked_until_us: int | None = None
    """The partitions before this have been held to their deadline. None until the checks begin."""
    watched_from_us: int = EARLIEST
    """A partition before this fell due before there was a deadline, so it can be late only if it has a run."""
    late_in_pause: bool = False
