"""A cache of each pipeline's partition counts.

Counting may read a pipeline's whole history. So it runs in the background, one pipeline at a time, a page waits
only briefly for it, and counts that stay slow are reused for many times as long as they take.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from run_ledger import errors
from run_ledger.client import AsyncClient
from run_ledger.models import PartitionCounts

_WAIT_S = 0.15
_QUICK_S = 0.2
_REUSE_FACTOR = 20


@dataclass(kw_only=True)
class Counted(PartitionCounts):
    counted_at: datetime


@dataclass
class _Entry:
    counts: Counted | None = None
    took_s: float = 0
    counting: asyncio.Task[None] | None = None
    fresh_until: float = 0


class PartitionCountCache:
    def __init__(self) -> None:
        self._entries: dict[str, _Entry] = {}
        self._lock = asyncio.Lock()

    async def get(self, ledger: AsyncClient, pipelines: Sequence[str]) -> dict[str, Counted | None]:
        """The latest counts, or None before the first.

        The cache is shared between visitors, so name only pipelines that this client has just listed.
        """
        entries = {name: self._entries.setdefault(name, _Entry()) for name in pipelines}
        for name, entry in entries.items():
            if not entry.counting and entry.fresh_until <= time.monotonic():
                entry.counting = asyncio.create_task(self._count(ledger, name, entry))
        if counting := [entry.counting for entry in entries.values() if entry.counting]:
            await asyncio.wait(counting, timeout=_WAIT_S)
        return {name: entry.counts for name, entry in entries.items()}

    def stop(self) -> None:
        for entry in self._entries.values():
            if entry.counting:
                entry.counting.cancel()

    async def _count(self, ledger: AsyncClient, name: str, entry: _Entry) -> None:
        try:
            # The page's own calls report whatever is wrong with the ledger or the token.
            with suppress(errors.LedgerError):
                async with self._lock:
                    began, at = time.monotonic(), datetime.now(UTC)
                    entry.counts = Counted(**vars(await ledger.count_partitions(name)), counted_at=at)
                # The ledger keeps what it has counted, so one slow count does not mean that the next will be.
                earlier_s, entry.took_s = entry.took_s, time.monotonic() - began
                if (usual_s := min(earlier_s, entry.took_s)) > _QUICK_S:
                    entry.fresh_until = time.monotonic() + usual_s * _REUSE_FACTOR
        finally:
            entry.counting = None
