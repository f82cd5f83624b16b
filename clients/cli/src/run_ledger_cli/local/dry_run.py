"""`run --dry-run`: plans with the file's definitions and the database's history, and changes neither."""

import tempfile
from pathlib import Path

from run_ledger.models import DryRun
from run_ledger_cli.connection import database_file
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.local.request import Request
from run_ledger_server import maintenance


def plan(request: Request, db: str, *, list_partitions: bool) -> DryRun:
    def plan_on(db: str, mode: str) -> DryRun:
        with EmbeddedLedger(db, mode) as embedded, embedded.client() as ledger:
            request.apply(ledger, dry_run=True)
            return ledger.plan_backfill(
                request.pipeline, list_partitions=list_partitions, **request.arguments
            )

    file = database_file(db)
    if (not file or file.exists()) and maintenance.holds_ledger(db):
        return plan_on(db, "READ")
    with tempfile.TemporaryDirectory(prefix="run-ledger-") as folder:
        return plan_on(str(Path(folder, "empty.db")), "RUN")
