"""The connected workers, and the pools that limit them."""

from starlette.responses import Response

from run_ledger_web.page_request import PageRequest, as_list


async def show(request: PageRequest) -> Response:
    workers, pools = await as_list(request.ledger.list_workers()), await as_list(request.ledger.list_pools())
    return request.show("workers.html", workers=workers, pools=pools)
