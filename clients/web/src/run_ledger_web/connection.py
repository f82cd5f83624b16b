"""The console's client, which can read years of partitions for one page."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from run_ledger.client import AsyncClient
from run_ledger.decoding import decode_all
from run_ledger.encoding import encode
from run_ledger.exchange import Exchange, answer
from run_ledger.methods import returns
from run_ledger.states import PartitionStatus
from run_ledger.v1.ledger_pb2 import ListPartitionsRequest, ListPartitionsResponse

_TIME_TO_SEND_S = 0.001


@dataclass(slots=True)
class Cell:
    """What a calendar needs of a `Partition`. The rest would take nearly as long again to decode."""

    logical_date: Annotated[datetime, "interval_start"]
    interval_end: datetime
    status: PartitionStatus
    code_version: str | None
    run_id: int
    stale: bool
    tainted: bool
    retired: bool


class Ledger(AsyncClient):
    async def list_cells(self, pipeline: str, **filters: Any) -> list[Cell]:
        """As `list_partitions`, but the ledger reads each page while this decodes the one before."""
        request = encode(ListPartitionsRequest, pipeline=pipeline, **filters)
        page = await self._page(request)
        partitions: list[Cell] = []
        while page.next_page_token:
            request.page_token = page.next_page_token
            page, decoded = await asyncio.gather(self._page(request), _decode_after_sending(page))
            partitions += decoded
        return partitions + decode_all(Cell, page.partitions, page.timezone)

    @returns
    def _page(self, request: ListPartitionsRequest) -> Exchange[ListPartitionsResponse]:
        return answer(request, lambda page: page)


async def _decode_after_sending(page: ListPartitionsResponse) -> list[Cell]:
    await asyncio.sleep(_TIME_TO_SEND_S)
    return decode_all(Cell, page.partitions, page.timezone)
