"""Alembic runs this inside the transaction that `revisions.migrate` was given."""

from alembic import context

from run_ledger_server.store.migrations.revisions import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
