"""The secret that keeps `dev` connected to its own ledger once that ledger has tokens.

It is made for one start, and exists only in this process's memory. The ledger gets its SHA-256.
"""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from run_ledger.channel import Endpoint
from run_ledger_server.domain.access import PARENT_SHA256_VARIABLE


class ParentEndpoint(Endpoint):
    """It sends the user's name beside the secret, which has no name of its own for the audit."""

    def metadata(self, name: str | None = None) -> tuple[tuple[str, str], ...]:
        return (*super().metadata(name), *Endpoint(self.addresses).metadata(name))


@contextmanager
def parent_secret() -> Iterator[str]:
    """Give a secret that any ledger started in this block will accept."""
    secret = secrets.token_urlsafe(32)
    os.environ[PARENT_SHA256_VARIABLE] = hashlib.sha256(secret.encode()).hexdigest()
    try:
        yield secret
    finally:
        del os.environ[PARENT_SHA256_VARIABLE]
