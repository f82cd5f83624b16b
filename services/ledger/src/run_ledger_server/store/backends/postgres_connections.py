"""Connecting to PostgreSQL with a libpq URL, including the parameters that asyncpg does not know."""

import asyncio
import os
import re
import socket
import ssl
from typing import Any, TypeAlias

import asyncpg
from sqlalchemy import URL, make_url

from run_ledger.errors import SetupError

Session: TypeAlias = "asyncpg.Connection[Any]"

_AROUND_HOSTS = re.compile(r"([\w+]+://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)", re.DOTALL)
_VARIABLES = {
    "channel_binding": "PGCHANNELBINDING",
    "connect_timeout": "PGCONNECT_TIMEOUT",
    "gssencmode": "PGGSSENCMODE",
    "sslmode": "PGSSLMODE",
    "sslrootcert": "PGSSLROOTCERT",
}
# As in libpq, an option that the operating system lacks has no effect. macOS has its own name for the first.
_TCP_OPTIONS = {
    "keepalives_idle": "TCP_KEEPIDLE" if hasattr(socket, "TCP_KEEPIDLE") else "TCP_KEEPALIVE",
    "keepalives_interval": "TCP_KEEPINTVL",
    "keepalives_count": "TCP_KEEPCNT",
    "tcp_user_timeout": "TCP_USER_TIMEOUT",
}
_WITHOUT_EFFECT = ("application_name", "fallback_application_name", "load_balance_hosts", "sslcompression")
_CONNECT_TIMEOUT_S = 10
_POOLER_PROBES = 4


def url_for_each_host(url: str) -> list[URL]:
    """Raises ValueError or SQLAlchemy's ArgumentError if the URL cannot be read."""
    if not (parts := _AROUND_HOSTS.fullmatch(url)):
        raise ValueError
    urls = [make_url(parts[1] + host + parts[3]) for host in parts[2].split(",")]
    query = urls[0].normalized_query
    hosts, ports = (",".join(query.get(key, ())).split(",") for key in ("host", "port"))
    if len(hosts) == 1:
        return urls
    pairs = zip(hosts, ports * len(hosts) if len(ports) == 1 else ports, strict=True)
    return [urls[0].update_query_dict({"host": host, "port": port}) for host, port in pairs]


class Connector:
    def __init__(self, urls: list[URL], application: str) -> None:
        options = {key: os.environ[name] for key, name in _VARIABLES.items() if os.environ.get(name)}
        options |= {key: values[-1] for key, values in urls[0].normalized_query.items()}
        for key in (*_WITHOUT_EFFECT, "host", "port"):
            options.pop(key, None)
        self._timeout_s = _take_number(options, "connect_timeout") or _CONNECT_TIMEOUT_S
        self._keeps_alive = _take_number(options, "keepalives", default=1) != 0
        self._tcp_options = {name: _take_number(options, key) for key, name in _TCP_OPTIONS.items()}
        if _take_requirement(options, "gssencmode"):
            raise SetupError(
                "run-ledger cannot encrypt with GSSAPI, which gssencmode=require asks for. "
                "Use sslmode=verify-full in its place."
            )
        self._replaces_channel_binding = _take_requirement(options, "channel_binding")
        if self._replaces_channel_binding:
            # asyncpg has no channel binding. Checking the certificate keeps out the same man in the middle.
            options["sslmode"] = "verify-full"
            options.setdefault("sslrootcert", "system")
        self._tls = _trusting_the_system(options) if options.get("sslrootcert") == "system" else None
        if len(urls) > 1 and options.get("target_session_attrs", "any") == "any":
            options["target_session_attrs"] = "primary"
        self._dsns = [_dsn(url, options) for url in urls]
        self._application = application
        self._has_checked_pooler = False

    async def connect(self, settings: dict[str, str]) -> Session:
        session = await self._connect_to_any_host()
        try:
            async with asyncio.timeout(self._timeout_s):
                if not self._has_checked_pooler:
                    await self._refuse_transaction_pooler(session)
                    self._has_checked_pooler = True
                # PgBouncer would refuse these as start-up parameters.
                await session.execute(";".join(f"SET {name} = {value}" for name, value in settings.items()))
        except BaseException:
            session.terminate()
            raise
        return session

    async def _connect_to_any_host(self, **arguments: Any) -> Session:
        """One at a time, since asyncpg would spend its whole timeout on a host that does not answer."""
        failures = []
        for dsn in self._dsns:
            try:
                session = await self._connect_to(dsn, **arguments)
            except (OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched) as error:
                failures.append(error)
            else:
                self._dsns = [dsn, *(other for other in self._dsns if other != dsn)]
                return session
        raise failures[0]

    async def _connect_to(self, dsn: str, **arguments: Any) -> Session:
        try:
            session: Session = await asyncpg.connect(
                dsn,
                ssl=self._tls,
                timeout=self._timeout_s,
                server_settings={"application_name": self._application},
                **arguments,
            )
        except ssl.SSLCertVerificationError as error:
            if not self._replaces_channel_binding:
                raise
            raise ConnectionError(
                "run-ledger meets channel_binding=require by checking the server's certificate, which failed "
                f"({error.verify_message}). Name its authority with sslrootcert=FILE."
            ) from None
        tcp = session._transport.get_extra_info("socket")  # type: ignore[attr-defined]
        if self._keeps_alive and tcp.family != socket.AF_UNIX:
            tcp.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            for name, value in self._tcp_options.items():
                if value and hasattr(socket, name):
                    tcp.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
        return session

    async def _refuse_transaction_pooler(self, session: Session) -> None:
        """Such a pooler moves a client between backends, or gives two clients the same one."""
        # A pooler makes up the process id that it greets a client with.
        if await session.execute(f"SELECT WHERE pg_backend_pid() = {session.get_server_pid()}") == "SELECT 1":
            return
        probes: list[Session] = []
        try:
            for _ in range(2):
                probes.append(await self._connect_to_any_host(statement_cache_size=0))
            seen = {
                (number, await probes[number].fetchval("SELECT pg_backend_pid()"))
                for number in (0, 0, 1) * _POOLER_PROBES
            }
        finally:
            for probe in probes:
                probe.terminate()
        if len(seen) != 2 or len({backend for _, backend in seen}) != 2:
            raise SetupError(
                "the database URL leads to a pooler in transaction mode, where the lock that keeps out a second "
                "ledger would not hold.\nUse the database's direct address, or a pool in session mode."
            )


def _dsn(url: URL, options: dict[str, str]) -> str:
    address = {key: value for key, value in url.query.items() if key in ("host", "port")}
    return url.set(drivername="postgresql", query=address | options).render_as_string(hide_password=False)


def _take_number(options: dict[str, str], key: str, default: int = 0) -> int:
    try:
        return max(int(options.pop(key, default)), 0)
    except ValueError:
        raise SetupError(f"{key} in the database URL must be a whole number.") from None


def _take_requirement(options: dict[str, str], key: str) -> bool:
    value = options.pop(key, "prefer")
    if value not in ("disable", "prefer", "require"):
        raise SetupError(f"{key} in the database URL must be disable, prefer or require.")
    return value == "require"


def _trusting_the_system(options: dict[str, str]) -> ssl.SSLContext:
    """asyncpg takes authorities only from a file, and leaves every TLS parameter to a context that it is given."""
    if options.get("sslmode", "verify-full") != "verify-full":
        raise SetupError(
            "sslrootcert=system needs sslmode=verify-full, since anyone can get such a certificate."
        )
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    try:
        if certificate := options.get("sslcert"):
            context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword", ""))
        if revoked := options.get("sslcrl"):
            context.load_verify_locations(revoked)
            context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
        if version := options.get("ssl_min_protocol_version"):
            context.minimum_version = ssl.TLSVersion[version.replace(".", "_")]
    except (OSError, KeyError) as error:
        raise SetupError(f"the TLS parameters of the database URL cannot be used: {error}") from None
    return context
