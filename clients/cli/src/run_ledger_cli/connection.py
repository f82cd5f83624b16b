"""How a command finds its ledger: at an address, or by opening a database itself."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from run_ledger import errors

if TYPE_CHECKING:
    from run_ledger import Client
    from run_ledger.transport.endpoint import Endpoint

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_DB_FILE = "run-ledger.db"
_KEY = "run_ledger.connection"


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _given() -> dict[str, Any]:
    """The connection flags, from before the command and after it."""
    given: dict[str, Any] = click.get_current_context().meta.setdefault(_KEY, {})
    return given


def _remember(_: click.Context, option: click.Parameter, value: Any) -> None:
    if value == "":
        raise click.BadParameter("it is empty.")
    if value and option.name:
        _given()[option.name] = value


def _flag(*names: str, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, expose_value=False, callback=_remember, **settings)


def address_options(*, hidden: bool = True) -> Callable[[F], F]:
    return together(
        _flag("--address", metavar="HOST:PORT", help="The ledger, and any standbys after commas."),
        _flag("--tls-ca", metavar="FILE", hidden=hidden, help="Trust this authority for the ledger."),
        _flag("--tls-client-cert", "tls_cert", metavar="FILE", hidden=hidden, help="Show this certificate."),
        _flag("--tls-client-key", "tls_key", metavar="FILE", hidden=hidden, help="That certificate's key."),
        _flag("--insecure", is_flag=True, hidden=hidden, help="Use no TLS, even to another machine."),
    )


def ledger_options(command: F) -> F:
    """For a command that works through a ledger, or on a database with no server."""
    db = _flag("--db", metavar="URL", help="Open this database instead, with no server.")
    return together(address_options(), db)(command)


def db_option(command: F) -> F:
    """For a command that always opens the database."""
    return click.option(
        "--db",
        metavar="URL",
        envvar="RUN_LEDGER_DB",
        default=f"sqlite:///{DEFAULT_DB_FILE}",
        show_default=True,
        callback=_own_database,
        help="A file, sqlite:///FILE or postgresql://…",
    )(command)


def _own_database(_: click.Context, __: click.Parameter, db: str) -> str:
    if "address" in _given():
        raise click.UsageError("This command opens a database itself, so it takes --db and no --address.")
    return db


def database_file(db: str) -> Path | None:
    """The file that a `--db` names, unless it names a server."""
    path = db.removeprefix("sqlite:///")
    return None if "://" in path else Path(path).expanduser()


def endpoint() -> "Endpoint":
    from run_ledger.transport.endpoint import Endpoint

    return Endpoint.resolve(**{name: value for name, value in _given().items() if name != "db"})


def reader() -> "Client":
    """A client for a command that only reads."""
    return _client(_database(from_environment=True), "READ")


def writer(*, dry_run: bool = False) -> "Client":
    """A client for a command that records something."""
    return reader() if dry_run else _client(_database(from_environment=False), "RUN")


def administrator() -> "Client":
    """A client for a command that changes tokens, as happens before a server first starts."""
    return _client(_database(from_environment=True), "RUN")


def live_client(option: str) -> "Client":
    """A client for a command that waits for what only a running ledger does."""
    if "db" in _given():
        raise click.UsageError(f"{option} needs a running ledger, so it cannot be used with --db.")
    return _client(None, "")


def advice_for(error: errors.LedgerError) -> str:
    """Someone who has only used `run` or `demo` has a database and no server."""
    from run_ledger.transport.failover import NOT_LISTENING

    if (
        isinstance(error, errors.LedgerUnavailable)
        and NOT_LISTENING in str(error)
        and Path(DEFAULT_DB_FILE).exists()
    ):
        return f" To use this folder's ledger with no server, add `--db {DEFAULT_DB_FILE}`."
    return ""


def _database(*, from_environment: bool) -> str | None:
    given = _given()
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
