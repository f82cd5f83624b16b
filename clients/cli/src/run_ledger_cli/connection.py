"""A command's client: for the ledger at an address, or for an embedded one on the database in `--db`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from run_ledger import errors
from run_ledger_cli.options.connection import DEFAULT_DB_FILE, connection_flags

if TYPE_CHECKING:
    from run_ledger import Client
    from run_ledger.transport.endpoint import Endpoint


def database_file(db: str) -> Path | None:
    """The file that a `--db` names, unless it names a server."""
    path = db.removeprefix("sqlite:///")
    return None if "://" in path else Path(path).expanduser()


def endpoint() -> "Endpoint":
    from run_ledger.transport.endpoint import Endpoint

    return Endpoint.resolve(**{name: value for name, value in connection_flags().items() if name != "db"})


def reader() -> "Client":
    """A client for a command that only reads."""
    return _client(_database(from_environment=True), "READ")


def reads_database() -> bool:
    """Whether `reader()` opens a database itself, and so cannot see a ledger's workers."""
    return _database(from_environment=True) is not None


def writer(*, dry_run: bool = False) -> "Client":
    """A client for a command that records something."""
    return reader() if dry_run else _client(_database(from_environment=False), "RUN")


def administrator() -> "Client":
    """A client for a command that changes tokens, as happens before a server first starts."""
    return _client(_database(from_environment=True), "RUN")


def live_client(option: str) -> "Client":
    """A client for a command that waits for what only a running ledger does."""
    if "db" in connection_flags():
        raise click.UsageError(f"{option} needs a running ledger, so it cannot be used with --db.")
    return _client(None, "")


def advice_for(error: errors.LedgerError) -> str:
    """Suggest `--db` when no ledger is listening and this folder has a database, as after `run` or `demo`."""
    from run_ledger.transport.failover import NOT_LISTENING

    if (
        isinstance(error, errors.LedgerUnavailable)
        and NOT_LISTENING in str(error)
        and Path(DEFAULT_DB_FILE).exists()
    ):
        return f" To use this folder's ledger with no server, add `--db {DEFAULT_DB_FILE}`."
    return ""


def _database(*, from_environment: bool) -> str | None:
    given = connection_flags()
    if "db" in given and "address" in given:
        raise click.UsageError("--db and --address each name a ledger. Give one of them.")
    if "db" in given:
        return str(given["db"])
    has_address = "address" in given or os.environ.get("RUN_LEDGER_ADDRESS")
    return os.environ.get("RUN_LEDGER_DB") if from_environment and not has_address else None


def _client(db: str | None, mode: str) -> "Client":
    from run_ledger.client import Client

    keep = click.get_current_context().with_resource
    if not db:
        return keep(Client(endpoint()))

    from run_ledger_cli.embedded.ledger import EmbeddedLedger

    return keep(keep(EmbeddedLedger(db, mode)).client())
