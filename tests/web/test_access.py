import ssl

import httpx
import pytest

from run_ledger import AsyncClient, SetupError
from run_ledger.transport.endpoint import Endpoint
from run_ledger_web.server import serve_console
from tests.support.certificates import self_signed
from tests.web.pages import Page

PAUSE = {"action": "pause"}


async def test_visitors_act_with_their_own_token_and_never_with_the_consoles(
    ledger, open_console, monkeypatch
):
    await ledger.apply()
    await ledger.apply("salaries")
    root = await ledger.client.create_token("root", role="admin")
    monkeypatch.setenv("RUN_LEDGER_TOKEN", root.secret)
    visitor = await open_console(root.secret)

    async def sign_in(token, wanted="/"):
        return await visitor.post("/sign-in", data={"token": token, "next": wanted})

    async with AsyncClient(ledger.address) as admin:
        reader = await admin.create_token("rita", role="reader")
        operator = await admin.create_token("omar", role="operator", pipelines="orders")

        assert (await visitor.get("/runs?state=failed")).headers[
            "location"
        ] == "/sign-in?next=%2Fruns%3Fstate%3Dfailed"
        assert (
            (await visitor.post("/pipelines/orders", data=PAUSE)).headers["location"].startswith("/sign-in")
        )
        del visitor.headers["origin"]
        assert (await visitor.post("/api/v1/lineage", json={})).status_code == 401
        visitor.headers["sec-fetch-site"] = "same-origin"
        for wrong in ("", "rl_wrong", "rl_é"):
            assert "Not signed in" in Page(await sign_in(wrong), 401).text

        for elsewhere in ("//example.test", "/\\example.test", "https://example.test", "/\t/example.test"):
            assert (await sign_in(reader.secret, elsewhere)).headers["location"] == "/"
        assert "Pause schedule" not in Page(await visitor.get("/pipelines/orders")).text
        assert "is reader" in Page(await visitor.post("/pipelines/orders", data=PAUSE), 403).text
        assert (await visitor.post("/api/v1/lineage", json={})).status_code == 401

        response = await sign_in(f" {operator.secret}\n", "/runs")
        assert response.headers["location"] == "/runs"
        assert "HttpOnly" in response.headers["set-cookie"]
        overview = await visitor.get("/")
        assert operator.secret not in response.headers["set-cookie"] + overview.text
        assert "salaries" not in Page(overview).text
        Page(await visitor.get("/pipelines/salaries"), 403)
        await visitor.post("/pipelines/orders", data=PAUSE)
        assert [event.actor async for event in admin.subscribe(types="pipeline_paused")] == ["omar"]

        kept = dict(visitor.cookies)
        await visitor.post("/sign-out")
        visitor.cookies = kept
        assert (await visitor.get("/")).status_code == 303
        visitor.cookies.clear()

        # A cookie alone, as another port of this host is sent it, cannot act.
        await visitor.post("/sign-in", data={"token": operator.secret, "proof": "kept in the browser"})
        response = await visitor.post("/pipelines/orders", data={"action": "resume"})
        assert response.headers["location"].startswith("/sign-in")
        assert (await admin.get_pipeline("orders")).paused

        await sign_in(operator.secret)
        Page(await visitor.get("/"))
        await admin.revoke_token("omar")
        assert (await visitor.get("/")).status_code == 303


async def test_other_sites_and_unknown_host_names_are_refused(ledger, visitor):
    await ledger.apply()
    own = visitor.headers.pop("origin")
    foreign = [
        {},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": own, "sec-fetch-site": "same-site"},
        {"sec-fetch-site": "cross-site"},
    ]
    for headers in foreign:
        for address in ("/pipelines/orders", "/sign-in", "/sign-out"):
            assert "Another site" in Page(await visitor.post(address, data=PAUSE, headers=headers), 403).text
    assert not (await ledger.client.get_pipeline("orders")).paused

    for host in ("example.test", "localhost.example.test", "192.0.2.1", "[", ""):
        for address in ("/", "/static/console.css", "/api/v1/lineage"):
            assert (await visitor.get(address, headers={"host": host})).status_code == 421
    for host in ("localhost:9000", "[::1]:7412"):
        response = await visitor.get("/", headers={"host": host})
        assert response.status_code == 200
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert "unsafe" not in response.headers["content-security-policy"]


async def test_a_console_that_other_machines_reach_needs_tls_and_tokens(ledger, open_console, tmp_path):
    endpoint = Endpoint((ledger.address,))
    certificate, key = self_signed(tmp_path)
    tls, proxied = (
        {"tls_cert": str(certificate), "tls_key": str(key)},
        {"allowed_hosts": ("Ledger.example.test",)},
    )
    refused = [
        ("0.0.0.0:0", {}, "needs --tls-cert"),
        ("0.0.0.0:0", tls, "has no token"),
        ("127.0.0.1:0", proxied, "has no token"),
        ("127.0.0.1:0", {"tls_cert": str(key)}, "cannot load"),
        (ledger.address, {}, "cannot listen"),
    ]
    for listen, settings, cause in refused:
        with pytest.raises(SetupError, match=cause):
            async with serve_console(endpoint, listen, **settings):
                pass

    in_a_mesh = await open_console(**proxied, insecure=True)
    Page(await in_a_mesh.get("/", headers={"host": "ledger.example.test"}))

    token = await ledger.client.create_token("root", role="admin")
    trust = ssl.create_default_context(cafile=certificate)
    async with (
        serve_console(endpoint, "127.0.0.1:0", **tls, **proxied) as url,
        httpx.AsyncClient(verify=trust, trust_env=False, timeout=60) as visitor,
    ):
        response = await visitor.post(f"{url}/sign-in", data={"token": token.secret}, headers={"origin": url})
        assert "Secure" in response.headers["set-cookie"]

        await ledger.stop()
        ledger.database_url = f"sqlite:///{tmp_path}/without-tokens.db"
        await ledger.start()
        visitor.cookies.clear()
        assert "has no token" in Page(await visitor.get(url), 500).text
