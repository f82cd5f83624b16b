"""What one URL has yet to be told, and when to tell it. Times are seconds on a monotonic clock."""

from collections.abc import Iterable
from dataclasses import dataclass

from run_ledger_cli.notify.news import EXAMPLES, News, Subject, Topic

_GATHERINGS = 6
_FIRST_RETRY_S = 2
_LONGEST_RETRY_S = 300
_REPEATING = (Topic.FAILED, Topic.LATE, Topic.RECOVERED)


@dataclass(frozen=True)
class Pace:
    gather_s: float = 10
    """A message waits until nothing has been added for so long, and at most six times that."""
    repeat_s: float = 900
    """More on a subject that has just been sent waits so long."""


class Outbox:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._waiting: dict[Subject, News] = {}
        self._added_at: dict[Subject, tuple[float, float]] = {}
        """When each waiting subject was first and last added to."""
        self._sending: list[News] = []
        self._quiet_until: dict[Subject, float] = {}
        self._retry_at: float | None = None
        self.retry_delay_s = 0

    @property
    def unsent(self) -> list[News]:
        return [*self._sending, *self._waiting.values()]

    def wants_example(self, subject: Subject) -> bool:
        return subject not in self._waiting or len(self._waiting[subject].examples) < EXAMPLES

    def add(self, news: News, now: float) -> None:
        earlier = self._waiting.get(subject := news.subject)
        self._waiting[subject] = earlier.followed_by(news) if earlier else news
        self._added_at[subject] = self._added_at.get(subject, (now,))[0], now

    def is_due(self, now: float) -> bool:
        if self._retry_at is not None:
            return now >= self._retry_at
        times = [at for subject, at in self._added_at.items() if self._quiet_until.get(subject, now) <= now]
        if not times:
            return False
        gather_s, first, last = self._pace.gather_s, min(at[0] for at in times), max(at[1] for at in times)
        return now >= min(last + gather_s, first + _GATHERINGS * gather_s)

    def take(self) -> list[News]:
        """All that waits, due or not, so that a recovery is never told without the failure that followed it."""
        self._sending, self._waiting, self._added_at = list(self._waiting.values()), {}, {}
        return self._sending

    def note_sent(self, now: float) -> None:
        quiet = {subject: until for subject, until in self._quiet_until.items() if until > now}
        for pipeline in _pipelines(self._sending, Topic.RECOVERED):  # Trouble after a recovery is new.
            quiet.pop((Topic.FAILED, pipeline), None)
            quiet.pop((Topic.LATE, pipeline), None)
        for news in self._sending:
            if news.topic in _REPEATING:
                quiet[news.subject] = now + self._pace.repeat_s
        self._quiet_until, self._sending, self._retry_at, self.retry_delay_s = quiet, [], None, 0

    def note_refused(self, now: float) -> None:
        unsent, self._sending, self._waiting = self.unsent, [], {}
        for news in unsent:
            self.add(news, now)
        self.retry_delay_s = min(2 * self.retry_delay_s or _FIRST_RETRY_S, _LONGEST_RETRY_S)
        self._retry_at = now + self.retry_delay_s


def _pipelines(items: Iterable[News], topic: Topic) -> list[str]:
    return [news.pipeline for news in items if news.topic is topic]
