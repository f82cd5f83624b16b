"""Where a ledger is, and how to reach it. The client and the worker connect the same way."""

import getpass
import ipaddress
import os
import socket
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

import grpc

from run_ledger import errors

DEFAULT_ADDRESS = "127.0.0.1:7411"
ACTOR_HEADER = "run-ledger-actor"

_OPTIONS = [
    # gRPC's own back-off grows to two minutes, which would outlast a lease.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
    ("grpc.min_reconnect_backoff_ms", 3_000),  # Despite its name, the time that one connect may take.
    # A frozen ledger keeps its connections open, so only an unanswered ping can detect it.
    ("grpc.keepalive_time_ms", 4_000),
    ("grpc.keepalive_timeout_ms", 5_000),
    ("grpc.http2.ping_timeout_ms", 5_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.enable_retries", 0),  # `Retries` does this, and gRPC's own slow every message.
    ("grpc.max_receive_message_length", 64 << 20),
]


@dataclass(frozen=True)
class Endpoint:
    """The addresses of a ledger and its standbys, and the credentials for them."""

    addresses: tuple[str, ...]
    token: str | None = field(default=None, repr=False)
    tls_ca: str | None = None
    tls_cert: str | None = None
    tls_key: str | None = None
    insecure: bool = False

    @classmethod
    def resolve(
        cls,
        address: str | Sequence[str] | None = None,
        *,
        token: str | None = None,
        tls_ca: str | None = None,
        tls_cert: str | None = None,
        tls_key: str | None = None,
        insecure: bool | None = None,
    ) -> "Endpoint":
        """Take what is given, and the rest from `RUN_LEDGER_*`."""
        address = address or _setting("ADDRESS") or DEFAULT_ADDRESS
        listed = address.split(",") if isinstance(address, str) else address
        addresses = tuple(item.strip() for item in listed if item.strip()) or (DEFAULT_ADDRESS,)
        for item in addresses:
            split_address(item)
        token = (_setting("TOKEN") if token is None else token.strip()) or None
        if token and not (token.isascii() and token.isprintable()):
            raise errors.Unauthenticated("the token holds characters that no token has. Copy it again.")
        return cls(
            addresses,
            token,
            tls_ca or _setting("TLS_CA"),
            tls_cert or _setting("TLS_CLIENT_CERT"),
            tls_key or _setting("TLS_CLIENT_KEY"),
            (_setting("INSECURE") or "").lower() in ("1", "true", "yes") if insecure is None else insecure,
        )

    def metadata(self, name: str | None = None) -> tuple[tuple[str, str], ...]:
        if self.token:
            return (("authorization", f"Bearer {self.token}"),)
        return ((ACTOR_HEADER, quote(name or f"{_user()}@{socket.gethostname()}", safe="@")),)

    def channel(self, address: str) -> grpc.Channel:
        if credentials := self._credentials(address):
            return grpc.secure_channel(address, credentials, _options(address))
        return grpc.insecure_channel(address, _options(address))

    def async_channel(self, address: str) -> grpc.aio.Channel:
        if credentials := self._credentials(address):
            return grpc.aio.secure_channel(address, credentials, _options(address))
        return grpc.aio.insecure_channel(address, _options(address))

    def _credentials(self, address: str) -> grpc.ChannelCredentials | None:
        # Any address beyond this machine gets TLS, so that a token is never sent in clear by default.
        if self.insecure or (is_local(address) and not self.tls_ca and not self.tls_cert):
            return None
        return grpc.ssl_channel_credentials(*map(read_pem, (self.tls_ca, self.tls_key, self.tls_cert)))


def split_address(address: str) -> tuple[str, int]:
    """The host and port of `HOST:PORT`. A Unix socket has port 0."""
    if address.startswith("unix:"):
        return address, 0
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or int(port) > 65535:
        raise errors.SetupError(f"{address!r} is not an address. Write HOST:PORT, such as {DEFAULT_ADDRESS}.")
    return host.strip("[]"), int(port)


def is_local(address: str) -> bool:
    """Whether only this machine can reach the address."""
    host, _ = split_address(address)
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost" or host.startswith("unix:")


def read_pem(path: str | None) -> bytes | None:
    try:
        return Path(path).read_bytes() if path else None
    except OSError as error:
        raise errors.SetupError(f"cannot read {path}: {error.strerror}.") from None


def _options(address: str) -> list[tuple[str, int]]:
    # Otherwise `http_proxy` captures loopback traffic.
    return [*_OPTIONS, ("grpc.enable_http_proxy", int(not is_local(address)))]


def _setting(name: str) -> str | None:
    return os.environ.get(f"RUN_LEDGER_{name}", "").strip() or None


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user often has no name.
        return str(os.getuid())
