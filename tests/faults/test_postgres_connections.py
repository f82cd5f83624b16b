"""URLs as providers hand them out, poolers, and standbys under other roles."""

import asyncio
import secrets
import socket
import subprocess

import pytest

from run_ledger.errors import SetupError
from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_server.server import serving
from run_ledger_server.settings import ServerSettings
from run_ledger_server.store.backends import postgres as store
from run_ledger_server.store.backends.urls import open_database
from run_ledger_server.writer import leadership
from tests.faults.pgbouncer import pgbouncer
from tests.store.direct import select
from tests.support.ledger import Ledger
from tests.support.postgres import Postgres
from tests.support.processes import eventually, free_port


async def ask(url, query):
    async with leadership.opened(url) as database:
        return await database.read(lambda connection: connection.exec_driver_sql(query).scalar())


@pytest.fixture(scope="module")
def with_tls(postgres, pytestconfig):
    """The URL of a server whose certificate names 127.0.0.1, and the file of its authority."""
    with Postgres() as server:
        script = (pytestconfig.rootpath / "deploy" / "certificates.sh").read_text()
        command = [*server.as_user, "sh", "-c", script, "sh", server.folder, "server", "127.0.0.1"]
        subprocess.run(command, cwd=server.folder, check=True, capture_output=True)
        server.configure(ssl="on", ssl_cert_file="../server.crt", ssl_key_file="../server.key")
        url = server.url("postgres")
        eventually(lambda: server.sql(url, "SHOW ssl") == "on\n")
        yield url, str(server.folder / "ca.crt")


@pytest.mark.parametrize(
    "query",
    [
        "sslrootcert=system",
        "sslmode=verify-full&sslrootcert=system",
        "sslmode=require&channel_binding=require",
    ],
)
async def test_these_parameters_accept_only_a_certificate_that_the_system_trusts(
    with_tls, monkeypatch, query
):
    url, authority = with_tls
    is_encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    with pytest.raises(SetupError, match="certificate"):
        await ask(f"{url}?{query}", is_encrypted)
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert await ask(f"{url}?{query}", is_encrypted)
    with pytest.raises(SetupError, match="mismatch"):
        await ask(f"{url.replace('127.0.0.1', 'localhost')}?{query}", is_encrypted)


async def test_channel_binding_takes_a_private_authority_and_never_goes_without_tls(with_tls, postgres_url):
    url, authority = with_tls
    query = f"channel_binding=require&sslrootcert={authority}"
    assert await ask(f"{url}?{query}", "SELECT 1")
    with pytest.raises(SetupError, match="rejected SSL"):
        await ask(f"{postgres_url}?{query}", "SELECT 1")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("gssencmode=require", "GSSAPI"),
        ("sslrootcert=system&sslmode=require", "needs sslmode=verify-full"),
        ("channel_binding=required", "disable, prefer or require"),
        ("keepalives_idle=soon", "whole number"),
    ],
)
def test_a_parameter_that_cannot_be_honoured_is_refused(query, cause):
    with pytest.raises(SetupError, match=cause):
        open_database(f"postgresql://127.0.0.1/ledger?{query}")


@pytest.mark.parametrize("keepalives", [0, 1])
async def test_keepalives_reach_the_socket(postgres_url, keepalives):
    query = f"keepalives={keepalives}&keepalives_count=7&gssencmode=disable&channel_binding=prefer"
    async with leadership.opened(f"{postgres_url}?{query}") as database:
        assert await database.try_lock()
        tcp = database._log._transport.get_extra_info("socket")
        assert bool(tcp.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)) == keepalives
        assert (tcp.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT) == 7) == keepalives


async def test_of_several_hosts_the_one_that_answers_is_used(postgres):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hosts = ",".join(
            f"127.0.0.1:{port}" for port in (free_port(), silent.getsockname()[1], postgres.port)
        )
        for url in (
            f"postgres://postgres:a/b#c,d@{hosts}/postgres?connect_timeout=1",
            f"postgresql://postgres@/postgres?host=127.0.0.1,127.0.0.1&port={free_port()},{postgres.port}",
        ):
            assert await ask(url, "SELECT inet_server_port()") == postgres.port


async def test_pgbouncer_in_session_mode_serves_one_ledger_at_a_time(postgres, postgres_url):
    with pgbouncer(postgres, postgres_url, pool_mode="session") as url:
        async with leadership.opened(url) as standby:
            async with Ledger(url) as ledger:
                await ledger.apply()
                await ledger.backfill(1, 20)
                assert len(await (await ledger.worker(slots=16)).drain()) == 20
                assert not await standby.try_lock()
            await leadership.lock(standby)
        assert await ask(url, "SHOW enable_seqscan") == "off"


@pytest.mark.parametrize(
    "pool", [{}, {"server_round_robin": 1, "min_pool_size": 3}, {"default_pool_size": 1}], ids=str
)
async def test_pgbouncer_in_transaction_mode_is_refused_and_left_as_it_was(postgres, postgres_url, pool):
    with pgbouncer(postgres, postgres_url, pool_mode="transaction", **pool) as url:
        await asyncio.gather(
            *(asyncio.to_thread(postgres.sql, url, "SELECT pg_sleep(0.1)") for _ in range(3))
        )
        with pytest.raises(SetupError, match="transaction mode"):
            async with Ledger(url):
                pass
        assert postgres.sql(url, "SHOW enable_seqscan") == "on\n"


async def test_a_standby_under_another_role_says_at_its_start_what_it_lacks_and_then_takes_over(
    postgres, postgres_url, monkeypatch
):
    owner, first, second = (f"{name}_{secrets.token_hex(4)}" for name in ("owner", "first", "second"))
    database = postgres_url.rpartition("/")[2]
    postgres.sql(
        postgres_url,
        f"CREATE ROLE {owner}; CREATE ROLE {first} LOGIN IN ROLE {owner}; CREATE ROLE {second} LOGIN;"
        f"ALTER ROLE {first} SET role = {owner}; ALTER DATABASE {database} OWNER TO {owner}",
    )
    active_url, standby_url = (postgres_url.replace("postgres@", f"{role}@") for role in (first, second))
    async with Ledger(active_url):
        pass

    async with leadership.opened(active_url) as frozen:
        await leadership.lock(frozen)
        for lack, grant in [
            ("permission denied", "SELECT ON ALL TABLES IN SCHEMA public"),
            (f"Connect as {owner}", owner),
            (f"may not end the connections of {first}", "pg_signal_backend, pg_read_all_stats"),
        ]:
            with pytest.raises(SetupError, match=lack):
                async with serving(ServerSettings(standby_url, "127.0.0.1:0")):
                    pass
            postgres.sql(postgres_url, f"GRANT {grant} TO {second}")

        eviction = store._EVICT_SILENT_HOLDER.replace(
            f"{store.SILENCE_BEFORE_EVICTION_S} seconds", "1 second"
        )
        monkeypatch.setattr(store, "_EVICT_SILENT_HOLDER", eviction)
        postgres.sql(postgres_url, f"ALTER ROLE {second} SET role = {owner}")
        frozen._keep_alive.cancel()
        standby = Ledger(standby_url)
        async with serving(ServerSettings(standby_url, standby.address)), standby.client as client:
            await client.apply_pipelines([PipelineDefinition(name="orders")])
    assert await select(postgres_url, "SELECT 1 FROM events WHERE type = 'pipeline_applied'")
