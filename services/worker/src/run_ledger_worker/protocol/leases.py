"""One timer that asks for heartbeats, and kills the attempts that are past their lease or timeout."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from run_ledger_worker.execution.attempt import RENEW_AT, Attempt

_TICKS_PER_LEASE = 30
_LONGEST_TICK_S = 0.1


class _Heartbeat(NamedTuple):
    sent_us: int
    attempts: list[Attempt]


class Leases:
    def __init__(self, on_heartbeat_due: Callable[[], None], on_tick: Callable[[], None]) -> None:
        self.attempts: dict[int, Attempt] = {}
        """The attempts whose leases are being renewed, by fence."""
        self.heartbeat_due = False
        """Whether the next message should carry a heartbeat."""
        self.last_tick = 0.0
        self._on_heartbeat_due = on_heartbeat_due
        self._on_tick = on_tick
        self._unanswered: deque[_Heartbeat] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._tick_s = _LONGEST_TICK_S

    def add(self, attempts: list[Attempt], lease_s: float) -> None:
        for attempt in attempts:
            self.attempts[attempt.fence] = attempt
        self._tick_s = min(self._tick_s, lease_s / _TICKS_PER_LEASE)
        if not self._timer:
            self._schedule()

    def request_heartbeat(self) -> None:
        self.heartbeat_due = True
        self._on_heartbeat_due()

    def take_heartbeat(self, sent_us: int) -> list[int]:
        """The fences to renew in the message that is sent at `sent_us`."""
        self.heartbeat_due = False
        self._unanswered.append(_Heartbeat(sent_us, list(self.attempts.values())))
        return list(self.attempts)

    def confirm_heartbeats(self, heard_us: int) -> bool:
        """Renew the leases of the heartbeats sent up to `heard_us`. Returns whether there were any.

        A lease counts from when its heartbeat was sent, so it never ends later here than in the ledger.
        """
        answered = False
        while self._unanswered and self._unanswered[0].sent_us <= heard_us:
            heartbeat = self._unanswered.popleft()
            for attempt in heartbeat.attempts:
                attempt.renewed_at = heartbeat.sent_us / 1e6
            answered = True
        return answered

    def forget_heartbeats(self) -> None:
        """The stream has ended. An answer on the next one does not confirm what was sent on this one."""
        self._unanswered.clear()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _schedule(self) -> None:
        self.last_tick = time.monotonic()
        self._timer = asyncio.get_running_loop().call_later(self._tick_s, self._tick)

    def _tick(self) -> None:
        self._timer = None
        if not self.attempts:
            self._tick_s = _LONGEST_TICK_S
            return
        self._schedule()
        now = self.last_tick
        for attempt in list(self.attempts.values()):
            if reason := attempt.reason_to_stop(now):
                attempt.kill(reason)
            if now > attempt.lease_time(RENEW_AT) and not self._unanswered:
                self.request_heartbeat()
        self._on_tick()
