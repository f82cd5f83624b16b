"""The secret that keeps `dev` connected to its own ledger once that ledger has tokens.

It is made for one start, and exists only in this process's memory. The ledger gets its SHA-256.
"""

import hashlib
import secrets

from run_ledger.transport.endpoint import Endpoint


class ParentEndpoint(Endpoint):
    """It sends the user's name beside the secret, which has no name of its own for the audit."""

    def metadata(self, name: str | None = None) -> tuple[tuple[str, str], ...]:
        return (*super().metadata(name), *Endpoint(self.addresses).metadata(name))


def new_parent_secret() -> tuple[str, str]:
    """The secret, and its SHA-256."""
    secret = secrets.token_urlsafe(32)
    return secret, hashlib.sha256(secret.encode()).hexdigest()
