"""The Python client of run-ledger.

The ledger's domain and every job import this package for its errors and messages, so the names that
need gRPC are loaded on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from run_ledger.errors import *  # noqa: F403

if TYPE_CHECKING:
    from run_ledger.client import AsyncClient as AsyncClient
    from run_ledger.client import Client as Client
    from run_ledger.models import *  # noqa: F403
else:

    def __getattr__(name):
        # Python also asks here for submodules that it has yet to import. Their names are in lower case.
        if name[:1].isupper():
            for part in ("models", "client"):
                if found := getattr(import_module(f"run_ledger.{part}"), name, None):
                    return found
        raise AttributeError(f"module 'run_ledger' has no attribute {name!r}")
