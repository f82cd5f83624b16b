"""The runs that a backfill's runs will supersede."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field


@dataclass(slots=True)
class Superseded:
    """Pairs of a partition's start and a run that wrote there last, by ascending start. There may be millions."""

    starts_us: "array[int]" = field(default_factory=lambda: array("q"))
    run_ids: "array[int]" = field(default_factory=lambda: array("q"))

    def within(self, start_us: int, end_us: int) -> dict[int, list[int]]:
        """By the start of each partition in these bounds that has any."""
        some = slice(bisect_left(self.starts_us, start_us), bisect_left(self.starts_us, end_us))
        found = defaultdict(list)
        for own_start_us, run_id in zip(self.starts_us[some], self.run_ids[some], strict=True):
            found[own_start_us].append(run_id)
        return found


@dataclass(slots=True)
class PlannedHistory:
    """What a planner read, so that creating the runs need not read it again."""

    basis: tuple[int, int]
    """The `history_basis` from before it read."""
    by_key: dict[str, Superseded] = field(default_factory=lambda: defaultdict(Superseded))
