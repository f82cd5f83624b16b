"""Which database a URL names."""

import os
from pathlib import Path

from sqlalchemy.exc import ArgumentError

from run_ledger.errors import SetupError
from run_ledger_server.store.backends.database import (
    Database,
)
from run_ledger_server.store.backends.postgres import Postgres
from run_ledger_server.store.backends.postgres_connections import url_for_each_host
from run_ledger_server.store.backends.sqlite import Sqlite


def open_database(url: str, *, read_only: bool = False) -> Database:
    """Nothing is touched until the database is used."""

    if os.path.isfile(url) or (":" not in url and "=" not in url and url.strip()):
        return Sqlite(Path(url), read_only=read_only)
    usage = "Write sqlite:///PATH or postgresql://USER:PASSWORD@HOST:PORT/NAME."
    try:
        urls = url_for_each_host(url)
    except (ArgumentError, ValueError):
        raise SetupError(f"the database URL cannot be read. {usage}") from None
    parsed = urls[0]
    backend = parsed.get_backend_name()
    if backend in ("postgresql", "postgres"):
        if any("@" in f"{each.host}{each.database}" for each in urls):
            raise SetupError("the database URL has a bare @ in its password. Write it as %40.")
        if not all(0 < (each.port or 1) < 65_536 for each in urls):
            raise SetupError(f"the database URL has no valid port. {usage}")
        return Postgres(urls)
    if backend != "sqlite":
        raise SetupError(f"run-ledger does not store in {backend}. {usage}")
    if parsed.host or parsed.database in (None, "", ":memory:"):
        raise SetupError("a SQLite ledger needs a file. Write sqlite:///PATH, with three slashes.")
    return Sqlite(Path(parsed.database), read_only=read_only)
