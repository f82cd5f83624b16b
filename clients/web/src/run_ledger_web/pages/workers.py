"""The connected workers."""

from starlette.responses import Response

from run_ledger_web.page_request import PageRequest, as_list


async def show(request: PageRequest) -> Response:
    return request.show("workers.html", workers=await as_list(request.ledger.list_workers()))
