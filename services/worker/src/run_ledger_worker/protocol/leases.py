"""Renews the leases of the attempts in hand, and kills those past their lease or timeout, on one timer."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from run_ledger_worker.execution.attempt import RENEW_AT, Attempt

_TICKS_PER_LEASE = 30
_LONGEST_TICK_S = 0.1


class Leases:
    def __init__(self, on_due: Callable[[], None], on_tick: Callable[[], None]) -> None:
        self.held: dict[int, Attempt] = {}
        self.due = False
        """The next message should carry a heartbeat."""
        self.last_tick = 0.0
        self._on_due = on_due
        self._on_tick = on_tick
        self._unanswered: deque[tuple[int, list[Attempt]]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._tick_s = _LONGEST_TICK_S

    def hold(self, attempts: list[Attempt]) -> None:
        """Take the attempts of one grant."""
        for attempt in attempts:
            self.held[attempt.fence] = attempt
        self._tick_s = min(self._tick_s, attempts[0].terms.lease_s / _TICKS_PER_LEASE)
        if not self._timer:
            self._schedule()

    def renew_soon(self) -> None:
        self.due = True
        self._on_due()

    def heartbeat(self, sent_us: int) -> list[int]:
        """The fences to renew, in the message with this stamp."""
        self.due = False
        self._unanswered.append((sent_us, list(self.held.values())))
        return list(self.held)

    def heard(self, heard_us: int) -> bool:
        """Count from when each answered heartbeat was sent. Returns whether there was one."""
        answered = False
        while self._unanswered and self._unanswered[0][0] <= heard_us:
            sent_us, attempts = self._unanswered.popleft()
            for attempt in attempts:
                attempt.renewed = sent_us / 1e6
            answered = True
        return answered

    def disconnected(self) -> None:
        """An answer on the next stream says nothing of what was sent on this one."""
        self._unanswered.clear()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _schedule(self) -> None:
        self.last_tick = time.monotonic()
        self._timer = asyncio.get_running_loop().call_later(self._tick_s, self._tick)

    def _tick(self) -> None:
        self._timer = None
        if not self.held:
            self._tick_s = _LONGEST_TICK_S
            return
        self._schedule()
        now = self.last_tick
        for attempt in list(self.held.values()):
            if cause := attempt.overdue(now):
                attempt.kill(cause)
            if now > attempt.renewed + attempt.terms.lease_s * RENEW_AT and not self._unanswered:
                self.renew_soon()
        self._on_tick()
