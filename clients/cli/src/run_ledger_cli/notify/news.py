"""What there is to tell, summed so that its size follows the number of pipelines and not of events."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

EXAMPLES = 3
_CAUSES = 20


class Topic(StrEnum):
    """In the order of a message: the most urgent first."""

    OUTAGE = "outage"
    FAILED = "failed"
    LATE = "late"
    ATTENTION = "attention"
    ENDED = "ended"
    RECOVERED = "recovered"


Subject = tuple[Topic, str]
"""A topic and a pipeline."""


@dataclass(frozen=True)
class News:
    """All on one subject. Its text is already safe to send."""

    topic: Topic
    pipeline: str
    count: int
    last_at: str
    examples: list[str] = field(default_factory=list)
    causes: dict[str, int] = field(default_factory=dict)
    next_step: str = ""
    is_good: bool = False

    @property
    def subject(self) -> Subject:
        return self.topic, self.pipeline

    def followed_by(self, later: "News") -> "News":
        causes = dict(self.causes)
        for cause, count in later.causes.items():
            if cause in causes or len(causes) < _CAUSES:
                causes[cause] = causes.get(cause, 0) + count
        # Only the latest news of an outage says whether it is over.
        if self.topic is Topic.OUTAGE:
            return replace(later, examples=[*self.examples, *later.examples][-EXAMPLES:])
        # A backfill that failed must not be lost among those that succeeded.
        first, second = (later, self) if self.is_good and not later.is_good else (self, later)
        return replace(
            later,
            count=self.count + later.count,
            examples=[*first.examples, *second.examples][:EXAMPLES],
            causes=causes,
            next_step=first.next_step or second.next_step,
            is_good=self.is_good and later.is_good,
        )
