"""The console as it runs in production: behind a proxy that ends TLS, with tokens and a standby ledger."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from run_ledger import Client
from run_ledger.models import PipelineDefinition
from tests.faults.standby import Pair
from tests.support.certificates import self_signed
from tests.support.processes import Site
from tests.web.browser import CHROMIUM, console_url, open_page

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH, so no browser is tested")
expect.set_options(timeout=60_000)

HOST = "ledger.localhost"  # Browsers resolve this to loopback without asking anyone.


@asynccontextmanager
async def tls_proxy(folder, console_port):
    """It passes every header on, and adds none. Gives its own port."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*self_signed(folder))

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65_536):
                writer.write(data)
        writer.close()

    async def forward(from_browser, to_browser):
        from_console, to_console = await asyncio.open_connection("127.0.0.1", console_port)
        await asyncio.gather(copy(from_browser, to_console), copy(from_console, to_browser))

    async with await asyncio.start_server(forward, "127.0.0.1", 0, ssl=tls) as server:
        yield server.sockets[0].getsockname()[1]


async def test_a_visitor_behind_a_proxy_stays_signed_in_and_current_through_a_takeover(
    tmp_path, postgres_url
):
    with Site(tmp_path, postgres_url) as site:
        pair = Pair(site)
        with Client(site.address) as client:
            client.apply_pipelines([PipelineDefinition("orders", "@daily")])
            token = client.create_token("root", role="admin").secret
        web = site.start("web", "--listen", "127.0.0.1:0", "--allow-host", HOST)

        async with (
            tls_proxy(tmp_path, urlsplit(console_url(web)).port) as port,
            open_page(ignore_https_errors=True) as page,
        ):
            await page.goto(address := f"https://{HOST}:{port}/pipelines/orders")
            await page.get_by_label("Token").fill(token)
            await page.get_by_role("button", name="Sign in").click()
            await page.wait_for_url(address)
            assert [cookie["secure"] for cookie in await page.context.cookies()] == [True]

            pair.active.kill()
            with Client(site.env["RUN_LEDGER_ADDRESS"], token=token) as client:
                client.pause_pipeline("orders")
                await page.get_by_role("button", name="Resume schedule").click()
                await page.get_by_role("button", name="Resume", exact=True).click()
                await expect(page.get_by_role("button", name="Pause schedule")).to_be_visible()
                assert not client.get_pipeline("orders").paused
            assert page.url == address
