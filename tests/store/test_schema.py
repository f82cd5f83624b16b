"""Migrations, and databases that are not this version's."""

from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from run_ledger import errors
from run_ledger_server.store import schema
from run_ledger_server.store.migrations import revisions
from run_ledger_server.writer import leadership
from tests.store.direct import dump, execute, rebuild, upgrade, verify
from tests.support.ledger import Ledger


def layout(connection):
    """The tables, with what Alembic's own comparison skips, such as an index's condition."""
    inspector = inspect(connection)

    def index(found):
        return {
            **found,
            "dialect_options": {key: str(value) for key, value in found["dialect_options"].items()},
        }

    def table(name):
        on_sqlite = "SELECT wr FROM pragma_table_list WHERE name = ?"
        return {
            "columns": [{**column, "type": repr(column["type"])} for column in inspector.get_columns(name)],
            "key": inspector.get_pk_constraint(name),
            "indexes": list(map(index, inspector.get_indexes(name))),
            "without rowid": connection.dialect.name == "sqlite"
            and connection.exec_driver_sql(on_sqlite, (name,)).scalar(),
        }

    return {name: table(name) for name in inspector.get_table_names() if name != revisions.VERSION_TABLE}


async def test_the_migrated_schema_is_the_declared_one(database_url):
    def compare(connection):
        schema.metadata.create_all(connection)
        declared = layout(connection)
        schema.metadata.drop_all(connection)
        revisions.migrate(connection)
        assert set(declared) == set(schema.metadata.tables)
        assert layout(connection) == declared

    async with leadership.opened(database_url) as database:
        await leadership.lock(database)
        await database.write(compare)


def test_the_revision_that_start_up_expects_is_the_last_migration():
    scripts = ScriptDirectory(Path(revisions.__file__).parent)
    assert scripts.get_heads() == [revisions.REVISION]


async def assert_refused_by_all(url, message):
    for use in (
        lambda: Ledger(url).start(),
        lambda: upgrade(url),
        lambda: rebuild(url),
        lambda: verify(url),
    ):
        with pytest.raises(errors.SetupError, match=message):
            await use()


async def test_a_database_whose_tables_clash_is_refused_and_left_alone(database_url, server):
    await execute(database_url, "CREATE TABLE events (name text); INSERT INTO events VALUES ('launch')")
    before = dump(database_url, server)
    await assert_refused_by_all(database_url, "is not a ledger")
    assert dump(database_url, server) == before


async def test_another_programs_file_is_refused_and_keeps_every_byte(tmp_path):
    warehouse, notes = tmp_path / "warehouse.db", tmp_path / "pipelines.toml"
    await execute(f"sqlite:///{warehouse}", "CREATE TABLE orders (cents integer)")
    notes.write_text("[pipelines.orders]\n")
    for file, message in ((notes, "not a database"), (warehouse, "is not a ledger")):
        before = file.read_bytes()
        await assert_refused_by_all(f"sqlite:///{file}", message)
        assert file.read_bytes() == before


async def test_a_ledger_of_a_newer_version_is_refused(database_url):
    assert await upgrade(database_url) == revisions.REVISION
    await execute(database_url, f"UPDATE {revisions.VERSION_TABLE} SET version_num = '9999'")
    await assert_refused_by_all(database_url, "Upgrade run-ledger")
