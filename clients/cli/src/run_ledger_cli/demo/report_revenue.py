"""Sums one day's sales into the table `report`. It replaces that day, so a rerun is safe."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path


def report(day: str) -> int:
    with closing(sqlite3.connect("warehouse.db", timeout=60)) as warehouse, warehouse:
        cents: int = warehouse.execute("SELECT sum(cents) FROM sales WHERE day = ?", (day,)).fetchone()[0]
        warehouse.execute("CREATE TABLE IF NOT EXISTS report (day TEXT PRIMARY KEY, cents INTEGER)")
        warehouse.execute("REPLACE INTO report VALUES (?, ?)", (day, cents))
    return cents


if __name__ == "__main__":
    Path(os.environ["RUN_LEDGER_OUTPUT"]).write_text(json.dumps({"dollars": report(sys.argv[1]) // 100}))
