"""Callers go before background work, which still gets a third of the time."""

import asyncio
from contextlib import suppress

from run_ledger_server.writer.signals import Signal

_WAIT_FOR_EACH_SECOND_S = 2
_SHORTEST_WAIT_S = 0.005
_LONGEST_WAIT_S = 0.2


class CallerPriority:
    """A caller holds it, with `with`, until it has its answer."""

    def __init__(self) -> None:
        self._callers = 0
        self._gone = Signal()
        self._allowance_s = self._resumed_at = 0.0

    def __enter__(self) -> None:
        self._callers += 1

    def __exit__(self, *_: object) -> None:
        self._callers -= 1
        if not self._callers:
            self._gone.fire()

    async def give_way(self) -> None:
        await asyncio.sleep(0)
        if not self._callers:
            return
        now = asyncio.get_running_loop().time
        began = now()
        earned_s = (began - self._resumed_at) * _WAIT_FOR_EACH_SECOND_S
        self._allowance_s = min(self._allowance_s + earned_s, _LONGEST_WAIT_S)
        if self._allowance_s >= _SHORTEST_WAIT_S:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._allowance_s):
                    await self._gone.next().wait()
        self._resumed_at = now()
        self._allowance_s -= self._resumed_at - began
