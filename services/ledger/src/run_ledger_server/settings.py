"""How a ledger process is set up."""

from collections.abc import Callable
from dataclasses import dataclass, field

from run_ledger_server.domain.modes import Mode

__all__ = ["Mode", "ServerSettings"]


@dataclass(frozen=True)
class ServerSettings:
    db: str = field(repr=False)
    listen: str = "127.0.0.1:7411"
    mode: Mode = Mode.SERVE
    metrics: str | None = None
    tls_cert: str | None = None
    tls_key: str | None = None
    tls_client_ca: str | None = None
    insecure: bool = False
    """Serve beyond loopback without TLS or tokens, for a mesh that supplies both."""
    keep_logs: str | None = None
    """How long whole output is kept. Only `Mode.SERVE` has a default, since others cannot know the server's."""
    parent_sha256: str = field(default="", repr=False)
    """The SHA-256 of a secret that lets the process which started this ledger in, even once it has tokens."""
    is_worker_dead: Callable[[str], bool] = field(default=lambda _: False, repr=False)
    """For `Mode.RUN`: whether the worker of this name and all its jobs are known to have ended. It may block."""
