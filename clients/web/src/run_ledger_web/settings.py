"""How a console is set up."""

from dataclasses import dataclass

from run_ledger.transport.endpoint import is_local

DEFAULT_LISTEN = "127.0.0.1:7412"


@dataclass(frozen=True)
class ConsoleSettings:
    listen: str = DEFAULT_LISTEN
    tls_cert: str | None = None
    tls_key: str | None = None
    allowed_hosts: tuple[str, ...] = ()
    """The names that visitors use for it, besides the one in `listen`."""
    insecure: bool = False
    """Serve beyond loopback without TLS or tokens, for a mesh that supplies both."""

    @property
    def needs_tls(self) -> bool:
        return not is_local(self.listen) and not self.insecure

    @property
    def needs_tokens(self) -> bool:
        """An allowed host implies a proxy, through which other machines reach even a loopback address."""
        return (not is_local(self.listen) or bool(self.allowed_hosts)) and not self.insecure
