"""Loads one day of orders.csv into warehouse.db. It replaces that day, so a rerun is safe."""

import csv
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path


def load(day: str) -> int:
    with open("orders.csv", newline="") as source:
        orders = [order for order in csv.DictReader(source) if order["day"] == day]
    rows = [(order["id"], day, revenue_cents(order)) for order in orders]
    with closing(sqlite3.connect("warehouse.db", timeout=30)) as warehouse, warehouse:
        warehouse.execute("CREATE TABLE IF NOT EXISTS revenue (order_id TEXT, day TEXT, cents INTEGER)")
        warehouse.execute("DELETE FROM revenue WHERE day = ?", (day,))
        warehouse.executemany("INSERT INTO revenue VALUES (?, ?, ?)", rows)
    return len(rows)


def revenue_cents(order: dict[str, str]) -> int:
    return 0 if order["status"] == "refunded" else int(order["cents"])


if __name__ == "__main__":
    loaded = load(sys.argv[1])
    print(f"loaded {loaded} orders for {sys.argv[1]}")
    Path(os.environ["RUN_LEDGER_OUTPUT"]).write_text(json.dumps({"rows": loaded}))
