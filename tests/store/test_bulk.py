"""Writing many rows."""

import sqlite3

from run_ledger_server.store import schema
from run_ledger_server.store.backends import bulk

STOCK_LIMIT = 32_766


def test_the_widest_table_takes_many_rows_on_a_sqlite_with_the_stock_limit():
    table = max(schema.metadata.tables.values(), key=lambda table: len(table.columns))
    driver = sqlite3.connect(":memory:")
    driver.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, STOCK_LIMIT)
    driver.execute(f"CREATE TABLE {table.name} ({', '.join(table.columns.keys())})")
    rows = [(number,) * len(table.columns) for number in range(2_345)]

    bulk.insert_with_sqlite(driver, table, rows)

    assert driver.execute(f"SELECT * FROM {table.name}").fetchall() == rows
