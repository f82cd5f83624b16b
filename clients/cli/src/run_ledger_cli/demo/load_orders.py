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
    rows = [(order["id"], day, int(order["cents"])) for order in orders if is_sale(order)]
    with closing(sqlite3.connect("warehouse.db", timeout=60)) as warehouse, warehouse:
        warehouse.execute("CREATE TABLE IF NOT EXISTS sales (order_id TEXT, day TEXT, cents INTEGER)")
        warehouse.execute("DELETE FROM sales WHERE day = ?", (day,))
        warehouse.executemany("INSERT INTO sales VALUES (?, ?, ?)", rows)
    return len(rows)


def is_sale(order: dict[str, str]) -> bool:
    return order["status"] in ("paid", "shipped")


if __name__ == "__main__":
    Path(os.environ["RUN_LEDGER_OUTPUT"]).write_text(json.dumps({"rows": load(sys.argv[1])}))
