"""The demo's folder: a week of orders, the job that loads them, and the warehouse that it fills."""

import csv
import json
import random
import sqlite3
import sys
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from run_ledger import errors
from run_ledger_cli.embedded.ledger import EmbeddedLedger

DAYS = [f"2026-03-0{day}" for day in range(1, 8)]
FIXED_LINE = 'return 0 if order["status"] == "refunded" else int(order["cents"])'
FAULTY_LINE = 'return int(order["cents"])'

_MARK = ".made-by-run-ledger-demo"
_DATABASES = ("run-ledger.db", "warehouse.db")
_PIPELINES = """\
[pipelines.daily_orders]
schedule = "@daily"
idempotent = true
command = [{python}, "load_orders.py", "{{{{ ds }}}}"]
code_version = "{version}"  # Without this, it is the git commit, or a digest of the files.
"""


class Totals(NamedTuple):
    rows: int
    cents: int


def claim(folder: Path) -> None:
    """Make the folder, or clear the databases of one that an earlier demo made."""
    if folder.exists() and not (folder / _MARK).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise errors.SetupError(f"{folder} exists, and the demo did not make it. Move it, or run elsewhere.")
    folder.mkdir(exist_ok=True)
    (folder / _MARK).touch()
    if (folder / _DATABASES[0]).exists():
        # Taking the writer's lock shows that nobody is using it.
        with EmbeddedLedger(str(folder / _DATABASES[0]), "RUN"):
            pass
    for name in _DATABASES:
        for ending in ("", "-wal", "-shm", "-journal"):
            (folder / f"{name}{ending}").unlink(missing_ok=True)


def write_orders(folder: Path) -> Totals:
    """Return what a correct load of them comes to."""
    dice = random.Random(2026)
    orders = [
        (f"{day}/{number}", day, dice.randrange(500, 12_000), "refunded" if dice.random() < 0.1 else "paid")
        for day in DAYS
        for number in range(dice.randrange(120, 180))
    ]
    with (folder / "orders.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("id", "day", "cents", "status"), *orders])
    return Totals(len(orders), sum(cents for _, _, cents, status in orders if status == "paid"))


def deploy(folder: Path, version: str, line: str) -> None:
    job = files("run_ledger_cli.demo").joinpath("load_orders.py").read_text()
    (folder / "load_orders.py").write_text(job.replace(FIXED_LINE, line))
    python = json.dumps(sys.executable, ensure_ascii=False)
    (folder / "pipelines.toml").write_text(_PIPELINES.format(python=python, version=version), "utf-8")


def read_warehouse(folder: Path) -> Totals:
    with closing(sqlite3.connect(folder / "warehouse.db")) as warehouse:
        return Totals(*warehouse.execute("SELECT count(*), sum(cents) FROM revenue").fetchone())
