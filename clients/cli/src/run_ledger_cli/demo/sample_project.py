"""The demo's folder: a week of orders, a git repository with two jobs, and the warehouse that they fill."""

import csv
import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from run_ledger import errors
from run_ledger_cli.embedded.ledger import EmbeddedLedger


class Edit(NamedTuple):
    """A commit that replaces some text in one file."""

    subject: str
    path: str
    old: str
    new: str


DAYS = [f"2026-03-0{day}" for day in range(1, 8)]
FIRST_SUBJECT = "Load orders and report revenue"
BUG = Edit("Simplify the status check", "load_orders.py", 'in ("paid", "shipped")', '!= "cancelled"')
PROSE = Edit("Fix a typo", "README.md", "revenu.", "revenue.")
UNRELATED = Edit("Wait longer for the warehouse", "load_orders.py", "timeout=60", "timeout=120")
FIX = Edit("Leave out refunds again", "load_orders.py", BUG.new, BUG.old)

_MARK = ".made-by-run-ledger-demo"
_DATABASES = ("run-ledger.db", "warehouse.db")
_PIPELINES = """\
[pipelines.daily_orders]
schedule = "@daily"
idempotent = true
command = [{python}, "load_orders.py", "{{{{ ds }}}}"]

[pipelines.revenue_report]
schedule = "@daily"
idempotent = true
upstream = ["daily_orders"]
command = [{python}, "report_revenue.py", "{{{{ ds }}}}"]
"""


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


def write_orders(folder: Path) -> int:
    """Return their true revenue, in cents."""
    dice = random.Random(2026)
    statuses = ("paid", "paid", "shipped", "shipped", "refunded", "cancelled")
    orders = [
        (f"{day}/{number}", day, dice.randrange(500, 12_000), statuses[number % len(statuses)])
        for day in DAYS
        for number in range(dice.randrange(590, 610))
    ]
    with (folder / "orders.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("id", "day", "cents", "status"), *orders])
    return sum(cents for _, _, cents, status in orders if status in ("paid", "shipped"))


def commit_project(folder: Path) -> str:
    """Return the commit's id."""
    texts = {
        **{
            name: files(__package__).joinpath(name).read_text()
            for name in ("load_orders.py", "report_revenue.py")
        },
        "pipelines.toml": _PIPELINES.format(python=json.dumps(sys.executable, ensure_ascii=False)),
        "README.md": "Loads orders, and reports revenu.\n",
    }
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    _git(folder, "init")
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/exclude").write_text(f"*.csv\n*.db*\n*.log\n{_MARK}\n")
    return _commit(folder, FIRST_SUBJECT, *texts)


def commit_edit(folder: Path, edit: Edit) -> str:
    """Return the commit's id."""
    file = folder / edit.path
    file.write_text(file.read_text().replace(edit.old, edit.new))
    return _commit(folder, edit.subject, edit.path)


def reported_cents(folder: Path) -> int:
    with closing(sqlite3.connect(folder / "warehouse.db")) as warehouse:
        return int(warehouse.execute("SELECT sum(cents) FROM report").fetchone()[0])


def _commit(folder: Path, subject: str, *paths: str) -> str:
    _git(folder, "add", *paths)
    _git(folder, "commit", "--allow-empty", "--message", subject)
    return _git(folder, "rev-parse", "HEAD")


def _git(folder: Path, *arguments: str) -> str:
    # The user's own settings could sign commits or run hooks.
    env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-c", "user.name=run-ledger demo", "-c", "user.email=demo@example.com", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    except FileNotFoundError:
        raise errors.SetupError("the demo makes commits, and there is no git on the PATH.") from None
    if done.returncode:
        raise errors.SetupError(f"`git {arguments[0]}` failed in {folder}: {done.stderr.strip()}")
    return done.stdout.strip()
