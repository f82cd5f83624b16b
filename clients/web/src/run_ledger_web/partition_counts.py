"""Pipelines' totals. Counting reads a whole history, so no page waits long for it or repeats it often."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from run_ledger import errors
from run_ledger.client import AsyncClient
from run_ledger.models import PartitionCounts

_WAIT_S = 0.5
_QUICK_S = 0.2
_REST_PER_SECOND_COUNTED = 20


@dataclass
class _Tally:
    counts: PartitionCounts | None = None
    counting: asyncio.Task[None] | None = None
    rests_until: float = 0


class Tallies:
    def __init__(self) -> None:
        self._tallies: dict[str, _Tally] = {}
        self._turn = asyncio.Lock()

    async def of(self, ledger: AsyncClient, pipelines: Sequence[str]) -> dict[str, PartitionCounts | None]:
        """The latest totals, or None before the first. Name only pipelines that this client has just listed."""
        tallies = {name: self._tallies.setdefault(name, _Tally()) for name in pipelines}
        for name, tally in tallies.items():
            if not tally.counting and tally.rests_until <= time.monotonic():
                tally.counting = asyncio.create_task(self._count(ledger, name, tally))
        if counting := [tally.counting for tally in tallies.values() if tally.counting]:
            await asyncio.wait(counting, timeout=_WAIT_S)
        return {name: tally.counts for name, tally in tallies.items()}

    def stop(self) -> None:
        for tally in self._tallies.values():
            if tally.counting:
                tally.counting.cancel()

    async def _count(self, ledger: AsyncClient, name: str, tally: _Tally) -> None:
        try:
            # The page's own calls report whatever is wrong with the ledger or the token.
            with suppress(errors.LedgerError):
                async with self._turn:
                    began = time.monotonic()
                    tally.counts = await ledger.count_partitions(name)
                if (took := time.monotonic() - began) > _QUICK_S:
                    tally.rests_until = time.monotonic() + took * _REST_PER_SECOND_COUNTED
        finally:
            tally.counting = None
