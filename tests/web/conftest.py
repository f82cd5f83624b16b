from contextlib import AsyncExitStack

import httpx
import pytest

from run_ledger.transport.endpoint import Endpoint
from run_ledger_web.server import serve_console


@pytest.fixture
async def open_console(ledger):
    """Serves a console for `ledger`, and gives a visitor whose forms come from the console's own pages."""
    async with AsyncExitStack() as stack:

        async def open_console(own_token=None, **settings):
            endpoint = Endpoint((ledger.address,), own_token)
            url = await stack.enter_async_context(serve_console(endpoint, "127.0.0.1:0", **settings))
            visitor = httpx.AsyncClient(base_url=url, headers={"origin": url}, trust_env=False, timeout=60)
            return await stack.enter_async_context(visitor)

        yield open_console


@pytest.fixture
async def visitor(open_console):
    return await open_console()
