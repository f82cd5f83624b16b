"""Which version of the schema a database has, and moving it to this one."""

from sqlalchemy import Connection, inspect, text

from run_ledger.errors import SetupError
from run_ledger_server.store.schema import metadata

REVISION = "0002"
VERSION_TABLE = "run_ledger_version"


def stored_revision(connection: Connection, name: str) -> str | None:
    """None for a database that holds no ledger. One that this version must not touch is refused."""
    tables = set(inspect(connection).get_table_names())
    if VERSION_TABLE not in tables:
        # A mistyped path must not add tables to someone's file. A server's database may hold an extension's.
        is_file = connection.dialect.name == "sqlite"
        if taken := sorted(tables if is_file else tables.intersection(metadata.tables)):
            raise SetupError(
                f"{name} is not a ledger, and has a table {taken[0]}. Give the ledger its own database."
            )
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision and revision > REVISION:
        raise SetupError(f"{name} was written by a newer run-ledger (schema {revision}). Upgrade run-ledger.")
    return revision


def require_current(revision: str | None, name: str) -> None:
    if revision is None:
        raise SetupError(f"there is no ledger at {name}. Check --db.")
    if revision != REVISION:
        raise SetupError(
            f"{name} has the older schema {revision}. Back it up, then run `run-ledger db upgrade`."
        )


def migrate(connection: Connection) -> None:
    # Alembic takes a fifth of a second to import, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    # Pass the connection, since a % in a URL would break Alembic's configuration.
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "run_ledger_server.store:migrations")
    command.upgrade(config, "head")
