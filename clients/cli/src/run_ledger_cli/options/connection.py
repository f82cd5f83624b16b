"""The flags that say where the ledger is: `--address` with its TLS flags, and `--db`."""

from collections.abc import Callable
from typing import Any

import click

from run_ledger_cli.options.common import F, together

DEFAULT_DB_FILE = "run-ledger.db"
_KEY = "run_ledger.connection"


def connection_flags() -> dict[str, Any]:
    """The connection flags, from before the command and after it."""
    given: dict[str, Any] = click.get_current_context().meta.setdefault(_KEY, {})
    return given


def _remember(_: click.Context, option: click.Parameter, value: Any) -> None:
    if value == "":
        raise click.BadParameter("it is empty.")
    if value and option.name:
        connection_flags()[option.name] = value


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
    if "address" in connection_flags():
        raise click.UsageError("This command opens a database itself, so it takes --db and no --address.")
    return db
