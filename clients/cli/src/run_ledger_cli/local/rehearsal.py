"""`run --dry-run`: plans with the file's definitions and the database's history, and changes neither."""

import tempfile
from pathlib import Path

from run_ledger.client import Client
from run_ledger.records import DryRun
from run_ledger.states import ChangeAction
from run_ledger_cli.connection import database_file
from run_ledger_cli.embedded import EmbeddedLedger
from run_ledger_cli.local.request import Request
from run_ledger_cli.terminal import warn


def plan(request: Request, db: str, *, list_partitions: bool) -> DryRun:
    def plan_on(ledger: Client) -> DryRun:
        return ledger.plan_backfill(request.pipeline, list_partitions=list_partitions, **request.arguments)

    file = database_file(db)
    if not file or file.exists():
        with EmbeddedLedger(db, "READ") as embedded, embedded.client() as ledger:
            changes = request.apply(ledger, dry_run=True)
            if all(change.action == ChangeAction.UNCHANGED for change in changes):
                return plan_on(ledger)
            if not file and any(change.action != ChangeAction.CREATED for change in changes):
                warn("the file differs from the database. This plan uses the database's definitions.")
                return plan_on(ledger)

    # The definitions have to be recorded before they can be planned with, so they go into a copy.
    with tempfile.TemporaryDirectory(prefix="run-ledger-") as folder:
        copy = Path(folder, "copy.db")
        if file and file.exists():
            from run_ledger_server import maintenance

            maintenance.backup(db, copy)
        with EmbeddedLedger(str(copy), "RUN") as embedded, embedded.client() as ledger:
            request.apply(ledger)
            return plan_on(ledger)
