"""A sensor that keeps the ledger up to date with a Dagster instance."""

import time
from typing import Any

from dagster import DefaultSensorStatus, SensorDefinition, SkipReason

from run_ledger.client import Client
from run_ledger.integrations.dagster.history import DagsterHistory
from run_ledger.integrations.importer import Importer

# Dagster ends a tick after a minute, and forgets its cursor.
_TICK_SECONDS = 20


def run_ledger_sensor(
    address: str | None = None, *, name: str = "run_ledger", minimum_interval_seconds: int = 30
) -> Any:
    """Reports the runs of its code location's partitioned assets and jobs, past ones included.

    What is not given comes from `RUN_LEDGER_*`.
    """

    def report(context: Any) -> Any:
        deadline = time.monotonic() + _TICK_SECONDS
        with Client(address, patience=5) as client:
            importer = Importer(client, corrects=False)
            for batch in DagsterHistory(context.instance, context.repository_def).read(context.cursor):
                # The cursor moves only past what is recorded, so an outage fails a tick and loses nothing.
                importer.send(batch)
                context.update_cursor(batch.cursor)
                if time.monotonic() > deadline:
                    break
        summary = importer.summary
        for message in (*summary.warnings, *summary.refusals):
            context.log.warning(message)
        return SkipReason(f"New runs in the ledger: {summary.created}. In no partition: {summary.unmatched}.")

    return SensorDefinition(
        name=name,
        evaluation_fn=report,
        minimum_interval_seconds=minimum_interval_seconds,
        default_status=DefaultSensorStatus.RUNNING,
        description="Records ended runs in run-ledger.",
    )
