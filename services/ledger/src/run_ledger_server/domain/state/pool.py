"""A pool: a limit on the open attempts of all the pipelines that name it."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Pool:
    name: str
    limit: int
    declared_limit: int

    # The live change, while `limit` differs from `declared_limit`.
    set_by: str = ""
    set_at_us: int | None = None
    reason: str = ""

    departed_fences: set[int] = field(default_factory=set)
    """The open attempts that keep their slots although their pipeline no longer names the pool."""

    # These follow from the pipelines and the open attempts.
    pipelines: set[str] = field(default_factory=set)
    running: int = 0
    trying: int = 0
    """Tries of `wait_for` that are under way. They are not in the log."""

    @property
    def free(self) -> int:
        return max(self.limit - self.running - self.trying, 0)
