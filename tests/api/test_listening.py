"""Where a ledger agrees to listen, and whom TLS lets in."""

import asyncio
import subprocess
from pathlib import Path

import pytest

from run_ledger import AsyncClient, errors
from run_ledger.transport.endpoint import Endpoint, is_local
from run_ledger_cli.commands.serve import serve
from run_ledger_server.server import serving
from run_ledger_server.settings import ServerSettings
from tests.support.processes import free_port, is_listening

CERTIFICATES = Path(__file__).parents[2] / "deploy/certificates.sh"


@pytest.fixture
def exposed(monkeypatch):
    """The ledger takes loopback for an address that other machines can reach, so no test opens a real one."""
    monkeypatch.setattr("run_ledger_server.server.is_local", lambda _: False)


@pytest.fixture(scope="module")
def authorities(tmp_path_factory):
    folders = [tmp_path_factory.mktemp(name) for name in ("ours", "theirs")]
    for folder in folders:
        subprocess.run([CERTIFICATES, folder, "tls", "127.0.0.1"], check=True, capture_output=True)
    return folders


def identity(folder):
    return {"tls_cert": str(folder / "tls.crt"), "tls_key": str(folder / "tls.key")}


async def caller_at(port, **endpoint):
    async with AsyncClient(Endpoint((f"127.0.0.1:{port}",), **endpoint)) as client:
        return await client.get_caller()


async def first_token(url):
    async with (
        serving(ServerSettings(url, "127.0.0.1:0", insecure=True)) as server,
        AsyncClient(server.address, token="") as client,
    ):
        return (await client.create_token("root", role="admin")).secret


def test_only_loopback_is_the_default_and_only_loopback_counts_as_local(monkeypatch):
    for name in ("LISTEN", "METRICS", "INSECURE"):
        monkeypatch.delenv(f"RUN_LEDGER_{name}", raising=False)
    defaults = serve.make_context("serve", []).params
    assert (defaults["listen"], defaults["metrics"], defaults["insecure"]) == ("127.0.0.1:7411", None, False)
    assert all(is_local(f"{host}:1") for host in ("127.0.0.1", "127.8.8.8", "[::1]", "localhost"))
    others = ("0.0.0.0", "[::]", "0", "192.0.2.1", "ledger", "localhost.example", "127.0.0.1.example")
    assert not any(is_local(f"{host}:1") for host in others)


async def test_another_address_needs_tls_and_a_token_or_the_ledger_does_not_start(
    database_url, authorities, exposed
):
    port, ours = free_port(), authorities[0]
    listen = f"127.0.0.1:{port}"

    async def assert_refused(cause, **tls):
        with pytest.raises(errors.SetupError, match=cause):
            async with serving(ServerSettings(database_url, listen, **tls)):
                pass

    await assert_refused("needs --tls-cert")
    assert not is_listening(f"127.0.0.1:{port}")
    await assert_refused("no token exists", **identity(ours))
    token = await first_token(database_url)
    await assert_refused("needs --tls-cert")

    port = free_port()
    async with serving(ServerSettings(database_url, f"127.0.0.1:{port}", **identity(ours))):
        assert (await caller_at(port, token=token, tls_ca=str(ours / "ca.crt"))).actor == "root"
        with pytest.raises(errors.Unauthenticated):
            await caller_at(port, tls_ca=str(ours / "ca.crt"))


async def test_insecure_lifts_the_need_for_tls_and_still_honours_tokens(sqlite_url, exposed):
    port = free_port()
    async with serving(ServerSettings(sqlite_url, f"127.0.0.1:{port}", insecure=True)):
        assert not (await caller_at(port)).verified
        async with AsyncClient(f"127.0.0.1:{port}", token="") as client:
            await client.create_token("root", role="admin")
        with pytest.raises(errors.Unauthenticated):
            await caller_at(port)


async def test_tls_lets_in_only_clients_that_trust_the_ledger_and_show_its_authoritys_certificate(
    sqlite_url, authorities
):
    (ours, theirs), port = authorities, free_port()
    token, trust = await first_token(sqlite_url), {"tls_ca": str(ours / "ca.crt")}
    settings = ServerSettings(
        sqlite_url, f"127.0.0.1:{port}", tls_client_ca=trust["tls_ca"], **identity(ours)
    )
    strangers = [{}, trust, trust | identity(theirs), {"tls_ca": str(theirs / "ca.crt"), **identity(ours)}]
    async with serving(settings):
        assert (await caller_at(port, token=token, **trust, **identity(ours))).verified
        calls = [caller_at(port, token=token, **stranger) for stranger in strangers]
        refusals = await asyncio.gather(*calls, return_exceptions=True)
        assert [type(refusal) for refusal in refusals] == [errors.LedgerUnavailable] * len(strangers)
        assert "untrusted certificate" in str(refusals[-1])
        with pytest.raises(errors.Unauthenticated):
            await caller_at(port, **trust, **identity(ours))


async def test_wrong_tls_files_are_refused_with_their_cause(sqlite_url, authorities, tmp_path):
    ours, theirs = map(identity, authorities)
    (empty := tmp_path / "empty").touch()
    for tls, cause in [
        ({"tls_cert": ours["tls_cert"]}, "needs both"),
        ({"tls_client_ca": ours["tls_cert"]}, "needs both"),
        ({**ours, "tls_key": theirs["tls_key"]}, "must fit"),
        ({**ours, "tls_key": str(tmp_path / "absent")}, "cannot read"),
        ({**ours, "tls_client_ca": ours["tls_key"]}, "PEM"),
        ({**ours, "tls_client_ca": str(empty)}, "PEM|empty"),
        # As a secret that was mounted before it was filled. It must not mean a ledger in clear.
        ({"tls_cert": str(empty), "tls_key": str(empty)}, "PEM|empty"),
    ]:
        with pytest.raises(errors.SetupError, match=cause):
            async with serving(ServerSettings(sqlite_url, "127.0.0.1:0", **tls)):
                pass
